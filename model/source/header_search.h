#pragma once

#include "model/source/block.h"

namespace rowgate {

/// The first records of a source, split with one separator.
struct HeaderSample {
    Block block;
    std::size_t headerIndex = 0;  // The first header record, or the first row if there is no header.
};

/// Detects the separator and the header row, unless `options` sets them.
HeaderSample findHeader(const Source& source, const ReadOptions& options, RecordOffset start);

/// Joins `count` header records from index `first`. An upper name also applies to the blank cells to its right.
std::vector<std::string> getHeaderNames(const Records& records, std::size_t first, std::size_t count);

/// `ReadOptions::expectedNames`, with `toNameKey` applied.
std::vector<std::vector<std::string>> getExpectedKeys(const ReadOptions& options);

std::size_t countExpectedNames(const std::vector<std::string>& names,
                               const std::vector<std::vector<std::string>>& expectedKeys);

/// Whether `cell` is a number, a date or an email address, and so probably not a column name.
bool isValueLike(const std::string& cell);

std::size_t countFilledCells(const Records& records, const Record& record);

}  // namespace rowgate
