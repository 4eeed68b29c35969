#pragma once

#include "model/execution/measurement.h"

namespace rowgate {

/// Pads each short row that a `valid_row_shape` waiver covers, so that the other tests check it.
std::shared_ptr<const Table> padWaivedRows(const Suite& suite, std::shared_ptr<const Table> table, Progress& progress);

/// Moves rows from each test's `failing` to its `waived` and `accepted`.
void applyWaivers(const Suite& suite, const Table& table, Measurement& measurement, Progress& progress);

}  // namespace rowgate
