#include "model/profile/robust_bounds.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/value/calendar.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

/// The distance from the median to a quartile of a normal distribution, in standard deviations.
constexpr double quartileDeviationCount = 0.6745;

/// Reorders `values`. `transform` must be monotonic.
RobustSpread computeRobustSpread(
    std::vector<double>& values, double (*transform)(double) = [](double value) { return value; }) {
    const auto last = static_cast<double>(values.size() - 1);
    // Interpolates between the two nearest values.
    const auto getValueAtRank = [&](double rank) {
        const auto value = values.begin() + static_cast<std::ptrdiff_t>(rank);
        std::ranges::nth_element(values, value);
        const double fraction = rank - std::floor(rank);
        return fraction == 0
                   ? transform(*value)
                   : std::lerp(transform(*value), transform(*std::min_element(value + 1, values.end())), fraction);
    };
    const double median = getValueAtRank(std::floor(last / 2));
    const double lowerQuartile = getValueAtRank(last / 4);
    const double upperQuartile = getValueAtRank(last * 3 / 4);
    // A quartile can coincide with the median, so neither side counts as narrower than the mean of the two.
    const double minDistance = (upperQuartile - lowerQuartile) / 2;
    return {median, std::max(median - lowerQuartile, minDistance) / quartileDeviationCount,
            std::max(upperQuartile - median, minDistance) / quartileDeviationCount};
}

/// Whether the sorted `values` lie on both sides of `center`, and none of them is frequent.
bool areScatteredAround(const std::vector<double>& values, double center) {
    const auto lowerCount = static_cast<std::size_t>(std::ranges::lower_bound(values, center) - values.begin());
    if (std::min(lowerCount, values.size() - lowerCount) * 8 < values.size()) return false;
    const std::size_t maxRepeatCount = std::max<std::size_t>(3, values.size() / 8);
    for (std::size_t index = maxRepeatCount; index < values.size(); ++index) {
        if (values[index] == values[index - maxRepeatCount]) return false;
    }
    return true;
}

/// The smallest difference between two values of `type`; 0 if it is continuous.
double getTypeResolution(Type type) {
    if (type == Type::Date) return secondsPerDay;
    return type == Type::Integer ? 1 : 0;
}

}  // namespace

RobustStatistics RobustStatistics::compute(std::vector<double> values, Type type) {
    RobustStatistics result{type, computeRobustSpread(values)};
    if (result.spread.upperDeviation == 0) {
        // The quartiles give no spread, so it is taken from the other values, unless they look like errors.
        const double dominant = result.spread.median;
        result.dominantValue = dominant;
        std::erase(values, dominant);
        if (values.size() < minValueCount) return result;
        std::ranges::sort(values);
        result.isConstantWithErrors = dominant != 0 && areScatteredAround(values, dominant);
        if (result.isConstantWithErrors) return result;
        result.spread = computeRobustSpread(values);
        if (result.spread.upperDeviation == 0)
            result.spread.lowerDeviation = result.spread.upperDeviation = std::abs(result.spread.median - dominant);
    }
    // The quartiles of a few values are often close together by chance.
    const double smallSampleFactor = 1 + static_cast<double>(minValueCount) / static_cast<double>(values.size());
    result.spread.lowerDeviation *= smallSampleFactor;
    result.spread.upperDeviation *= smallSampleFactor;
    if (!isNumber(type)) return result;
    std::erase(values, 0.0);
    for (double& value : values) value = std::abs(value);
    result.logSpread = computeRobustSpread(values, [](double value) { return std::log(value); });
    return result;
}

RobustBounds RobustStatistics::getBounds(double deviationCount, bool allowsSkew) const {
    RobustBounds bounds{spread.median - deviationCount * spread.lowerDeviation,
                        spread.median + deviationCount * spread.upperDeviation};
    if (allowsSkew && logSpread) {
        const double maxMagnitude = std::exp(logSpread->median + deviationCount * logSpread->upperDeviation);
        // In strongly skewed amounts, the rarer sign is allowed the full magnitude too: credits are as skewed as
        // debits.
        const bool isSkewed = maxMagnitude > 4 * std::max(bounds.max, -bounds.min);
        if (bounds.max > 0 && (isSkewed || spread.median >= 0)) bounds.max = std::max(bounds.max, maxMagnitude);
        if (bounds.min < 0 && (isSkewed || spread.median <= 0)) bounds.min = std::min(bounds.min, -maxMagnitude);
    }
    if (dominantValue) {
        bounds.min = std::min(bounds.min, *dominantValue - getTypeResolution(type));
        bounds.max = std::max(bounds.max, *dominantValue + getTypeResolution(type));
    }
    return bounds;
}

Message RobustStatistics::describeBounds(const RobustBounds& bounds) const {
    const double width = bounds.max - bounds.min;
    const auto formatBound = [&](double bound, Rounding rounding) {
        if (isNumber(type)) {
            const int decimalPlaces = type == Type::Integer ? 0
                                      : width > 0
                                          ? static_cast<int>(std::clamp(3 - std::floor(std::log10(width)), 0.0, 30.0))
                                          : maxDigits;
            const Decimal exact = toShortestDecimal(bound);
            return (exact.getScale() > decimalPlaces ? roundDecimal(exact, decimalPlaces, rounding) : exact)
                .normalize()
                .toString();
        }
        constexpr double firstSecond = -62'135'596'800;  // 0001-01-01
        constexpr double lastSecond = 253'402'214'400;   // 9999-12-31
        const double unit = std::max(getTypeResolution(type), 1.0);
        const double seconds = (rounding == Rounding::Up ? std::ceil(bound / unit) : std::floor(bound / unit)) * unit;
        return formatIso(Decimal(std::llround(type == Type::Time ? std::clamp(seconds, 0.0, secondsPerDay - 1.0)
                                                                 : std::clamp(seconds, firstSecond, lastSecond))),
                         type);
    };
    const std::string min = formatBound(bounds.min, Rounding::Up);
    const std::string max = formatBound(bounds.max, Rounding::Down);
    return min == max ? Message::tr("exactly %1").arg(min) : Message::tr("from %1 to %2").arg(min).arg(max);
}

Decimal toShortestDecimal(double value) {
    constexpr double maxMagnitude = 1e30;
    std::array<char, 400> buffer{};
    const char* const end = std::to_chars(buffer.begin(), buffer.end(), std::clamp(value, -maxMagnitude, maxMagnitude),
                                          std::chars_format::fixed)
                                .ptr;
    return parsePlainNumber(std::string_view(buffer.data(), end)).value_or(Decimal(0));
}

}  // namespace rowgate
