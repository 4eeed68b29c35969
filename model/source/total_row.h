#pragma once

#include "model/source/table.h"

namespace rowgate {

/// Whether one of the first two non-empty cells is a label such as "Total".
bool isLabelledTotal(const Row& row);

/// Whether `row` is labelled as a total, or has an empty first cell and only numbers.
bool looksLikeTotal(const Row& row);

}  // namespace rowgate
