#pragma once

#include "model/execution/measurement.h"

namespace rowgate {

/// Runs the `sql` tests at `indexes` in a temporary database. Throws if a query is invalid for its lookups' columns.
void runQueries(const Suite& suite, const Table& table, const std::vector<std::size_t>& indexes,
                Measurement& measurement, Progress& progress);

}  // namespace rowgate
