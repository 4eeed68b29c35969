#pragma once

#include "model/base/message.h"
#include "model/value/vector.h"

namespace rowgate {

/// Formats `value` for display: a number with grouped digits, or an ISO date.
NumberText formatStatistic(const Decimal& value, Type type = Type::Decimal);
/// Formats `value - target` with an explicit sign.
NumberText formatDifference(const Decimal& value, const Decimal& target);
/// `values` must not be empty. Returns null on overflow.
std::optional<Decimal> computeMedian(std::vector<Decimal> values);

}  // namespace rowgate
