#pragma once

#include <optional>
#include <vector>

#include "model/base/message.h"
#include "model/value/vector.h"

namespace rowgate {

/// Inclusive.
struct RobustBounds {
    double min;
    double max;

    [[nodiscard]] bool contains(double value) const { return value >= min && value <= max; }
};

/// A median, and an estimate of the standard deviation on each side of it, from the quartiles.
struct RobustSpread {
    double median = 0;
    double lowerDeviation = 0;
    double upperDeviation = 0;
};

/// The location and spread of a column, which up to a quarter of extreme values on each side cannot distort.
struct RobustStatistics {
    static constexpr std::size_t minValueCount = 5;

    Type type = Type::Decimal;
    RobustSpread spread{};
    /// Of the logarithms of the absolute non-zero values. Absent for dates and times, and for a constant.
    std::optional<RobustSpread> logSpread{};
    /// The value that fills the middle half of the column, if one does.
    std::optional<double> dominantValue{};
    /// Whether the other values are scattered on both sides of `dominantValue`, which makes it the correct value.
    bool isConstantWithErrors = false;

    /// Requires `minValueCount` values. Independent of their order.
    static RobustStatistics compute(std::vector<double> values, Type type);

    /// With `allowsSkew`, the bounds also cover `deviationCount` deviations on a logarithmic scale.
    [[nodiscard]] RobustBounds getBounds(double deviationCount, bool allowsSkew) const;

    /// "from 3 to 20", with the bounds rounded inwards.
    [[nodiscard]] Message describeBounds(const RobustBounds& bounds) const;
};

/// The shortest decimal that converts back to `value`, limited to the range of 30 digits.
Decimal toShortestDecimal(double value);

}  // namespace rowgate
