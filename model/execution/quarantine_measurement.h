#pragma once

#include "model/execution/measurement.h"

namespace rowgate {

/// Sums a column over all rows, and over the `quarantined` rows. Excludes `totalRow`.
MoneyTotals sumMoney(const ColumnReadSpec& reading, const Table& table, const RowSet& quarantined,
                     std::optional<RowNumber> totalRow, Progress& progress);

/// Measures keep-together and `money`, which need an extra scan after the tests. Reuses `previous` if still valid.
void measureQuarantine(const Suite& suite, const Table& table, Measurement& measurement, const Measurement* previous,
                       Progress& progress);

}  // namespace rowgate
