#pragma once

#include <cstdint>

#include "model/source/records.h"

// SIMD scans of delimited text, dispatched to the widest available instruction set.

namespace rowgate {

struct ScanResult {
    std::size_t lineEndCount;
    bool hasQuotedLineBreak;
};

/// Scans from a record's start up to `to`, or up to the first quote that neither opens nor closes a cell.
/// Appends to `marks` the offset of each separator, CR and LF outside quotes, and writes to `lineEnds` the index of
/// each mark that ends a record. Both arrays need `scanPadding` spare elements.
ScanResult scanDelimiters(const char* text, std::size_t from, std::size_t to, const Dialect& dialect,
                          std::uint32_t* marks, std::uint32_t markCount, std::uint32_t* lineEnds);

/// Sets a bit for each quote, non-ASCII byte, and space or control byte at a cell's edge, since such a cell may need
/// normalizing. Returns false if `text` is all ASCII.
bool markSpecialBytes(std::string_view text, const Dialect& dialect, std::uint64_t* bits);

}  // namespace rowgate
