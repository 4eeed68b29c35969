#pragma once

#include "model/source/table.h"

namespace rowgate {

/// Applies `overlay` to each block as it is read, keeping row numbers. Throws if its fingerprint is not `original`'s.
std::shared_ptr<const Table> applyOverlay(std::shared_ptr<const Table> original, CellEditOverlay overlay,
                                          Progress& progress);

}  // namespace rowgate
