#pragma once

#include "model/execution/key_store.h"
#include "model/profile/profile.h"

namespace rowgate {

/// Pairs each row that equals an earlier row in all of `columns` with the first such row. Empty cells are equal, and a
/// row with an unreadable cell equals no other. If `filterIndex` is set, that column is compared first in a scan of
/// its own, which is faster when its values rarely repeat.
std::vector<RowPair> findDuplicateRows(const Table& table, std::span<const ColumnReadSpec> columns,
                                       std::optional<std::size_t> filterIndex, Progress& progress);

}  // namespace rowgate
