#pragma once

#include "model/source/row_index.h"
#include "model/suite/suite.h"

namespace rowgate::ui {

/// A table with its row index. Immutable; any thread.
struct LoadedTable {
    ReadOptions options{};
    std::shared_ptr<const Table> table{};
    std::shared_ptr<const RowIndex> index{};
    /// The complete index of the table without corrections. Null while `index` covers only the first rows.
    std::shared_ptr<const RowIndex> originalIndex{};
    /// The columns whose cells can differ from those of the previously loaded table, if `hasSameLayout` holds.
    std::vector<std::size_t> changedPositions{};

    /// Whether reading `path` with `newOptions` needs no other source than that of `table`.
    [[nodiscard]] bool canReuseSource(const Path& path, const ReadOptions& newOptions) const;
    /// Whether `table` and `other` have the same source, columns and rows, apart from corrections and fixed values.
    [[nodiscard]] bool hasSameLayout(const Table& other) const;
};

/// Opens the table at `path` with the read options and fixes of `suite`, and applies `overlay`, unless null.
/// Reuses the parts of `previous` that are valid.
LoadedTable loadTable(const Path& path, const Suite& suite, const CellEditOverlay* overlay, const LoadedTable& previous,
                      Progress& progress);

}  // namespace rowgate::ui
