#include "model/profile/histogram.h"

#include <cmath>

#include "model/value/calendar.h"

namespace rowgate {
namespace {

constexpr int maxBinCount = 30;

/// 1, 2 or 5 times a power of ten, and not less than `minStep`.
Decimal roundStep(double minStep) {
    const int exponent = static_cast<int>(std::floor(std::log10(minStep)));
    const double leading = minStep / std::pow(10.0, exponent);
    return Decimal(leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10, -exponent);
}

Decimal chooseStep(double span, Type type) {
    const double minStep = span / maxBinCount;
    if (type == Type::Decimal) return roundStep(minStep > 0 ? minStep : 1);
    if (type == Type::Text || type == Type::Integer) return roundStep(std::max(minStep, 1.0));
    for (const int seconds : {1, 10, 60, 300, 900, 3600, 21600}) {
        if (type != Type::Date && seconds >= minStep) return Decimal(seconds);
    }
    return multiply(roundStep(std::max(minStep / secondsPerDay, 1.0)), Decimal(secondsPerDay)).value_or(Decimal(1));
}

}  // namespace

std::size_t Histogram::findBin(const Decimal& value) const {
    // The edges are evenly spaced, so a division usually avoids the binary search.
    if (edges.size() > 1) {
        const auto [units, first] = Decimal::alignScales(value, edges[0]);
        const auto step = static_cast<std::uint64_t>(Decimal::alignScales(value, edges[1]).second) -
                          static_cast<std::uint64_t>(first);
        const std::uint64_t edgeIndex =
            step == 0 ? 0 : (static_cast<std::uint64_t>(units) - static_cast<std::uint64_t>(first)) / step;
        if (edgeIndex < edges.size() - 1 && edges[edgeIndex] <= value && value < edges[edgeIndex + 1])
            return edgeIndex + 1;
    }
    return static_cast<std::size_t>(std::ranges::upper_bound(edges, value) - edges.begin());
}

Histogram Histogram::fromSample(const std::vector<Decimal>& sorted, Type type) {
    if (sorted.empty()) return {{}, {0}};
    const std::size_t tail = sorted.size() / 100;
    const Decimal& low = sorted[tail];
    const Decimal& high = sorted[sorted.size() - 1 - tail];
    const double span = high.toDouble() - low.toDouble();
    const Decimal& first = low.toDouble() - sorted.front().toDouble() > span ? low : sorted.front();
    const Decimal& last = sorted.back().toDouble() - high.toDouble() > span ? high : sorted.back();
    const Decimal step = chooseStep(last.toDouble() - first.toDouble(), type);

    Histogram histogram;
    std::optional<Decimal> edge =
        multiply(roundDecimal(divide(first, step).value_or(Decimal(0)), 0, Rounding::Down), step);
    for (; edge && histogram.edges.size() <= maxBinCount + 2; edge = add(*edge, step)) {
        const bool isInRange =
            type == Type::Time ? *edge < Decimal(secondsPerDay) : !hasDate(type) || isInDateRange(*edge);
        if (isInRange) histogram.edges.push_back(*edge);
        if (*edge > last) break;
    }
    histogram.counts.resize(histogram.edges.size() + 1);
    return histogram;
}

}  // namespace rowgate
