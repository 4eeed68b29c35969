#pragma once

#include "model/source/table.h"
#include "model/suite/suite.h"

namespace rowgate {

/// Returns `table` as the tests of `suite` see it: with the suite's fixes in place of any that it had.
/// A fix of a missing or duplicated column is omitted, as the schema test reports that column.
std::shared_ptr<const Table> applyFixes(const Suite& suite, std::shared_ptr<const Table> table);

/// Throws if the overlay of `table` edits a column that the current fixes do not add at the same position.
void checkEditedColumns(const Table& table);

}  // namespace rowgate
