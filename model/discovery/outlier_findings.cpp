#include <algorithm>
#include <array>
#include <cmath>

#include "model/base/text.h"
#include "model/discovery/cell_findings.h"
#include "model/discovery/column_advice.h"
#include "model/expr/tokens.h"
#include "model/profile/identifiers.h"
#include "model/profile/robust_bounds.h"

namespace rowgate {
namespace {

constexpr int defaultDeviationCount = 4;

/// The settings of an `outlier` test.
struct OutlierSettings {
    int deviationCount = defaultDeviationCount;
    bool allowsSkew = true;
    double confidence = 0.7;
};

/// Chooses the settings under which the test fails only values that are separated from the column's distribution.
class OutlierAdviser {
public:
    /// `samplingRatio` is the number of the table's rows for each sampled row.
    OutlierAdviser(std::vector<double> values, Type type, double samplingRatio)
        : statistics(RobustStatistics::compute(values, type)),
          values_(std::move(values)),
          samplingRatio_(samplingRatio) {}

    /// Empty if the column has no such values.
    [[nodiscard]] std::optional<OutlierSettings> chooseSettings() const {
        if (statistics.isConstantWithErrors) return OutlierSettings{.confidence = 0.9};
        if (statistics.dominantValue && statistics.spread.upperDeviation == 0)
            return hasStrayValues() ? std::optional(OutlierSettings()) : std::nullopt;
        if (isNarrow() && hasContaminatedTails()) return OutlierSettings{3, false};
        for (const int deviationCount : {defaultDeviationCount, 6, 10, 20, 50}) {
            const OutlierSettings settings{deviationCount, !isNarrow()};
            const Partition partition = partitionValues(statistics.getBounds(deviationCount, settings.allowsSkew));
            if (partition.outlierCount == 0) break;
            if (isSmallFraction(partition.outlierCount, values_.size(), 2) && hasGap(partition)) return settings;
        }
        return {};
    }

    const RobustStatistics statistics;

private:
    /// Distances are from the median.
    struct Partition {
        std::size_t outlierCount = 0;
        double maxInlierDistance = 0;
        double minOutlierDistance = INFINITY;
    };

    [[nodiscard]] Partition partitionValues(const RobustBounds& bounds) const {
        Partition partition;
        for (const double value : values_) {
            const double distance = std::abs(value - statistics.spread.median);
            if (bounds.contains(value)) {
                partition.maxInlierDistance = std::max(partition.maxInlierDistance, distance);
            } else {
                ++partition.outlierCount;
                partition.minOutlierDistance = std::min(partition.minOutlierDistance, distance);
            }
        }
        return partition;
    }

    [[nodiscard]] std::vector<double> getSortedOutliers(const RobustBounds& bounds) const {
        std::vector<double> outliers;
        std::ranges::copy_if(values_, std::back_inserter(outliers),
                             [&](double value) { return !bounds.contains(value); });
        std::ranges::sort(outliers);
        return outliers;
    }

    /// Whether the few values that differ from a constant look like errors rather than a rare category.
    [[nodiscard]] bool hasStrayValues() const {
        constexpr double maxSmallCount = 100;
        const double constant = std::abs(*statistics.dominantValue);
        const RobustBounds bounds = statistics.getBounds(defaultDeviationCount, false);
        const std::vector<double> outliers = getSortedOutliers(bounds);
        if (outliers.empty() || constant == 0) return false;
        const double distance = partitionValues(bounds).minOutlierDistance;
        if (hasDate(statistics.type)) return distance > 366.0 * secondsPerDay;
        if (distance >= maxSmallCount * constant) return true;
        const bool isSmallCount = statistics.type == Type::Integer && constant < maxSmallCount;
        return !isSmallCount && std::ranges::adjacent_find(outliers) == outliers.end();
    }

    /// Whether the numbers are symmetric and close to their median relative to its size, as measurements are.
    [[nodiscard]] bool isNarrow() const {
        const auto [min, max] = std::minmax(statistics.spread.lowerDeviation, statistics.spread.upperDeviation);
        return isNumber(statistics.type) && !statistics.dominantValue && max <= 1.5 * min &&
               max <= 0.4 * std::abs(statistics.spread.median);
    }

    /// Whether many different values lie beyond 3 deviations although few lie just inside, unlike in any smooth tail.
    [[nodiscard]] bool hasContaminatedTails() const {
        constexpr std::size_t minOutlierCount = 4;
        std::vector<double> outliers = getSortedOutliers(statistics.getBounds(3, false));
        const std::size_t count = outliers.size();
        const std::size_t shoulderCount = partitionValues(statistics.getBounds(2.5, false)).outlierCount - count;
        if (count < minOutlierCount || shoulderCount * 3 > count) return false;
        // Repeated values are a rare category.
        return std::ranges::unique(outliers).size() * 3 <= count;
    }

    [[nodiscard]] bool hasGap(const Partition& partition) const {
        constexpr double symmetricGapFactor = 2.5;
        constexpr double skewedGapFactor = 10;
        // The maximum of a heavy tail grows with the number of rows, and the sample has only some of them.
        const double factor = isNarrow() || hasDate(statistics.type) ? symmetricGapFactor : skewedGapFactor;
        return partition.minOutlierDistance >= factor * std::sqrt(samplingRatio_) * partition.maxInlierDistance;
    }

    std::vector<double> values_;
    double samplingRatio_;
};

/// The value of each valid sampled cell, and the column's extremes if the sample may have missed them.
std::vector<double> getSampledNumbers(const DiscoveryColumn& column, bool isComplete) {
    const Vector& cells = column.sample.values;
    std::vector<double> values;
    values.reserve(column.sample.codes.size() + 2);
    for (std::size_t code = 0; code < cells.size(); ++code) {
        if (cells.state[code] == State::Valid)
            values.insert(values.end(), column.sample.counts[code], cells.number[code].toDouble());
    }
    if (!isComplete && column.profile.min && column.profile.max)
        values.insert(values.end(), {column.profile.min->toDouble(), column.profile.max->toDouble()});
    return values;
}

/// Whether a mostly positive column has negative values of an ordinary size, which are credits rather than errors.
bool hasCredits(const std::vector<double>& values, Type type) {
    if (!isNumber(type) || std::ranges::none_of(values, [](double value) { return value < 0; })) return false;
    const RobustStatistics statistics = RobustStatistics::compute(values, type);
    const RobustBounds bounds = statistics.getBounds(3, false);
    const double maxMagnitude = statistics.getBounds(defaultDeviationCount, true).max;
    return bounds.min > 0 &&
           std::ranges::any_of(values, [&](double value) { return value < 0 && -value <= maxMagnitude; });
}

Message describeOutliers(const DiscoveryColumn& column, const RobustStatistics& statistics,
                         const RobustBounds& bounds) {
    if (column.isSensitive)
        return Message::tr("Some values of %1 are far from all the others.").arg(quote(column.field.name));
    if (statistics.isConstantWithErrors) {
        return Message::tr("%1 is %2 in most rows, and its other values are scattered around that.")
            .arg(quote(column.field.name))
            .arg(column.profile.formatValue(toShortestDecimal(statistics.spread.median)));
    }
    return Message::tr("Some values of %1 are far from all the others: the median is %2, and a plausible value is %3.")
        .arg(quote(column.field.name))
        .arg(column.profile.formatValue(toShortestDecimal(statistics.spread.median)))
        .arg(statistics.describeBounds(bounds));
}

}  // namespace

std::optional<Finding> detectOutliers(const DiscoveryColumn& column, const RowSample& sample) {
    constexpr std::size_t minValueCount = 20;
    const Type type = column.field.format.type;
    if (isNumber(type) && getIdentifierKind(column.field.name) != IdentifierKind::None) return {};
    std::vector<double> values = getSampledNumbers(column, sample.isComplete());
    if (values.size() < minValueCount) return {};
    const bool excludesCredits = hasCredits(values, type);
    if (excludesCredits) std::erase_if(values, [](double value) { return value < 0; });
    const OutlierAdviser adviser(std::move(values), type,
                                 static_cast<double>(sample.tableRowCount) / static_cast<double>(sample.rows.size()));
    const std::optional<OutlierSettings> settings = adviser.chooseSettings();
    if (!settings) return {};

    const RobustBounds bounds = adviser.statistics.getBounds(settings->deviationCount, settings->allowsSkew);
    Finding finding{.kind = "outlier",
                    .columns = {column.index},
                    .sentence = describeOutliers(column, adviser.statistics, bounds),
                    .test = createTestNode("outlier", {column.field.name}),
                    .confidence = settings->confidence,
                    .isSpeculative = true};
    if (settings->deviationCount != defaultDeviationCount)
        finding.test.set("deviations", YamlNode::makeScalar(std::to_string(settings->deviationCount)));
    if (!settings->allowsSkew) finding.test.set("scale", YamlNode::makeScalar("linear"));
    if (excludesCredits) finding.test.set("where", YamlNode::makeScalar(quoteColumnName(column.field.name) + " >= 0"));

    const Vector& cells = column.sample.values;
    std::vector<bool> isFlagged(cells.size());
    for (std::size_t code = 0; code < cells.size(); ++code) {
        isFlagged[code] = cells.state[code] == State::Valid && !bounds.contains(cells.number[code].toDouble()) &&
                          !(excludesCredits && cells.number[code].isNegative());
    }
    // If the sample has none of the outliers, `rows` stays unset, so that the test runs on the entire table.
    if (RowSet rows = selectRowsByCode(sample, column.sample, isFlagged); rows.size() > 0)
        finding.rows = std::move(rows);
    return finding;
}

}  // namespace rowgate
