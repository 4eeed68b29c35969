#pragma once

#include <functional>

#include "model/profile/profile.h"

namespace rowgate {

using CellPredicate = std::function<bool(const Vector& cells, std::size_t row)>;

/// Skips malformed rows. `predicate` is called concurrently.
RowSet findRowsWhere(const Table& table, const ColumnReadSpec& column, const CellPredicate& predicate,
                     Progress& progress);

/// Searches every cell for `text`, ignoring case.
RowSet findRowsContaining(const Table& table, std::string_view text, Progress& progress);

}  // namespace rowgate
