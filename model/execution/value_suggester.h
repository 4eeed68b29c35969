#pragma once

#include "model/execution/run.h"

// Replacement values for failing cells. No function reads the table, and all are thread-safe.

namespace rowgate {

struct CellSuggestion {
    std::size_t position;  // In the table.
    std::string text;
};

/// Suggests a replacement for the cell of `row` that the test at `testIndex` blames. Returns nullopt if the row does
/// not fail it, the cell is masked or the evidence is weak.
std::optional<CellSuggestion> suggestValue(const Run& run, std::size_t testIndex, const Row& row);

/// At most one suggestion per cell of `row`, from the tests at `testIndexes`. Omits a cell if they disagree.
std::vector<CellSuggestion> suggestRowValues(const Run& run, const Row& row, std::span<const std::size_t> testIndexes);

/// The entry of `suggestRowValues`, over all tests, for the cell at `position`.
std::optional<std::string> suggestCellValue(const Run& run, const Row& row, std::size_t position);

}  // namespace rowgate
