#pragma once

#include "model/source/table.h"

namespace rowgate {

struct CombinedDeliveries {
    Table table;
    std::vector<bool> isInEveryDelivery;  // By position in `table`.
};

/// Concatenates the well-formed rows of `deliveries` in a temporary file, matching their columns by name.
/// The result has the path of the last delivery.
CombinedDeliveries combineDeliveries(std::span<const Table> deliveries, Progress& progress);

}  // namespace rowgate
