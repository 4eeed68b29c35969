#pragma once

#include "model/execution/binding.h"
#include "model/execution/lookup_table.h"

namespace rowgate {

/// Profiles `table` and `lookup` in full, for `schema_match`.
ColumnLists listColumns(const Suite& suite, const Table& table, const Binding& binding, const LookupTable& lookup,
                        Progress& progress);

}  // namespace rowgate
