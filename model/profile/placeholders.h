#pragma once

#include "model/value/vector.h"

// Recognizes values that stand in for a missing value.

namespace rowgate {

/// Whether `text` is a word such as `unknown`, or filler such as `???`. `NA` and `none` are often real values.
bool isPlaceholderText(std::string_view text);

/// Whether `text` is a code of five or more digits that are all 0 or all 9, such as `000-000-0000`.
bool isPlaceholderCode(std::string_view text);

/// Whether `text` is an error value such as `#REF!`.
bool isSpreadsheetError(std::string_view text);

/// Whether `count` placeholders among `cellCount` cells are the column's convention, rather than errors.
bool isPlaceholderConvention(std::uint64_t count, std::uint64_t cellCount);

/// Returns the placeholders, such as `-9999` or `1900-01-01`, at either end of a number or date column. A placeholder
/// has a conventional form and is far from the other values. `values` are the column's values, in any order.
std::vector<Decimal> findSentinelValues(const std::vector<Decimal>& values, Type type);

}  // namespace rowgate
