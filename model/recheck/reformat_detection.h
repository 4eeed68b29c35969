#pragma once

#include "model/value/vector.h"

namespace rowgate {

/// Whether opening and saving a file in a spreadsheet could turn `sent` into `returned`.
/// With `isTextCell` (a workbook's text cell), numbers match only if they lost leading zeros or digits.
bool mayBeReformatted(std::string_view sent, std::string_view returned, bool isTextCell);

/// Whether `returned` lacks a unit or time of day of `sent`, which the user may have moved to another cell.
bool losesContent(std::string_view sent, std::string_view returned);

}  // namespace rowgate
