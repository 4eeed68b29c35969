#pragma once

#include "model/profile/profile.h"

namespace rowgate {

/// One dictionary-encoded column of a `RowSample`. A code is an index into `values` and `counts`.
struct SampleColumn {
    /// The distinct cell texts, parsed, in order of first appearance. Empty and unreadable cells have entries too.
    /// Two spellings of one number or date are two entries.
    Vector values;
    std::vector<std::uint32_t> counts;
    std::vector<std::uint32_t> codes;          // Parallel to `RowSample::rows`.
    std::vector<std::uint32_t> paddedIndexes;  // Indexes into `codes` of non-blank cells with outer white space.

    [[nodiscard]] std::string_view getText(std::size_t index) const { return values.text[codes[index]]; }
    [[nodiscard]] State getState(std::size_t index) const { return values.state[codes[index]]; }
    /// Requires a valid cell of a number, date or time type.
    [[nodiscard]] const Decimal& getNumber(std::size_t index) const { return values.number[codes[index]]; }
};

/// Well-formed rows spread evenly across a table. Independent of block size and thread count.
struct RowSample {
    std::vector<RowNumber> rows;  // Ascending.
    std::vector<SampleColumn> columns;
    std::uint64_t tableRowCount = 0;  // Excludes malformed rows.

    [[nodiscard]] bool isComplete() const { return rows.size() == tableRowCount; }
};

/// Scans `table` once. `rowCount`, the number of its well-formed rows, determines the sampling rate.
RowSample sampleRows(const Table& table, const std::vector<ColumnReadSpec>& columns, std::uint64_t rowCount,
                     Progress& progress);

}  // namespace rowgate
