#pragma once

#include "model/source/fix.h"
#include "model/source/table.h"

namespace rowgate {

/// What a fix would do to a column. Independent of block size and thread count.
struct FixPreview {
    static constexpr std::size_t maxExamples = 100;

    struct Example {
        RowNumber row;
        std::string before;
        std::vector<std::string> after;  // Two texts for a split, otherwise one.
    };

    std::uint64_t rowCount = 0;         // The well-formed rows.
    std::uint64_t changedRowCount = 0;  // For a split, the rows that have the separator.
    std::vector<Example> examples;      // The first distinct values among those rows.
};

/// Scans the column of `table` at `position`, without the rows in `ignoredRows`.
FixPreview previewFix(const Table& table, std::size_t position, const Fix& fix, bool trim, Progress& progress,
                      const RowSet& ignoredRows = {});

}  // namespace rowgate
