#pragma once

#include <algorithm>
#include <vector>

#include "model/value/vector.h"

namespace rowgate {

/// Bin `i` counts values in [edges[i - 1], edges[i]); the first and last are unbounded. Text is binned by length.
struct Histogram {
    std::vector<Decimal> edges;
    std::vector<std::uint64_t> counts;

    /// Empty bins with round edges that fit the sample `sorted`. Outliers fall into the unbounded bins.
    static Histogram fromSample(const std::vector<Decimal>& sorted, Type type);

    [[nodiscard]] std::size_t findBin(const Decimal& value) const;

    bool operator==(const Histogram&) const = default;
};

}  // namespace rowgate
