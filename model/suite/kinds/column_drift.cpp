#include <map>

#include "model/suite/kinds/kinds.h"
#include "model/suite/statistics.h"

namespace rowgate::kinds {

namespace {

using Summaries = std::span<const ColumnSummary>;

Decimal computePercent(std::uint64_t part, std::uint64_t total) {
    return divide(Decimal(static_cast<Int128>(part) * 100), Decimal(total)).value_or(Decimal(0));
}

NumberText formatRounded(const Decimal& value) {
    const Decimal shortened = roundDecimal(value, 2);
    return formatStatistic((shortened.isZero() ? roundDecimal(value, 9) : shortened).normalize());
}

/// Returns a percentage: the Kolmogorov-Smirnov statistic if `isOrdered`, otherwise the total variation distance.
std::optional<Decimal> computeDistance(const ColumnSummary& left, const ColumnSummary& right, bool isOrdered) {
    const Int128 leftCount = left.rowCount - left.emptyCount;
    const Int128 rightCount = right.rowCount - right.emptyCount;
    if (rightCount == 0 || right.buckets.empty()) return {};
    if (leftCount == 0) return Decimal(100);
    std::map<std::int64_t, Int128> gaps;
    for (const auto& [bucket, count] : left.buckets) gaps[bucket] += count * rightCount;
    for (const auto& [bucket, count] : right.buckets) gaps[bucket] -= count * leftCount;
    Int128 cumulative = 0;
    Int128 distance = 0;
    for (const auto& [bucket, gap] : gaps) {
        cumulative += gap;
        distance = isOrdered ? std::max({distance, cumulative, -cumulative}) : distance + std::max<Int128>(gap, 0);
    }
    return divide(Decimal(distance * 100), Decimal(leftCount * rightCount));
}

/// The median of the non-null results of `getValue` over `history`.
std::optional<Decimal> computeBaseline(Summaries history, const auto& getValue) {
    std::vector<Decimal> values;
    for (const ColumnSummary& summary : history) {
        if (const std::optional<Decimal> value = getValue(summary)) values.push_back(*value);
    }
    return values.empty() ? std::nullopt : computeMedian(std::move(values));
}

std::optional<Limit> parsePercentage(const Settings& settings, std::string_view key) {
    const std::optional<Limit> percent = settings.getTolerance(key);
    if (percent && !percent->amount.isZero() && (!percent->isPercent || percent->amount > Decimal(100)))
        settings.throwError(key, Message::tr("Write a percentage of up to 100%, such as 5%."));
    return percent;
}

LoweredTest lowerColumnDrift(const TestDefinition& test) {
    const Settings& settings = test.settings;
    const Type type = test.getField().format.type;
    settings.requireOneOf({"max_empty_change", "max_mean_change", "max_distribution_change"});
    const auto baseline = Baseline::parse(settings.getText("baseline"));
    if (!baseline || baseline->fixedCount)
        settings.throwError("baseline", Message::tr("Write previous, or a median such as median 7."));
    if (settings.hasKey("max_mean_change") && !isNumber(type))
        settings.throwError("max_mean_change",
                            Message::tr("%1 needs a number type in the schema.").arg(quote(test.getField().name)));
    if (settings.hasKey("max_distribution_change") && (hasDate(type) || type == Type::Time))
        settings.throwError(
            "max_distribution_change",
            Message::tr("Dates and times move with every delivery. Use an aggregate for their min or max."));

    for (const std::string_view key : {"max_mean_change", "max_distribution_change"}) {
        if (settings.hasKey(key) && test.suite.isSensitive(test.columns))
            settings.throwError(
                key, Message::tr(
                         "History would show too much of a sensitive column. Use an aggregate test with min and max."));
    }

    const ColumnDriftRule drift{getSummaryName(test.getField()),
                                isNumber(type),
                                baseline->runCount,
                                parsePercentage(settings, "max_empty_change"),
                                settings.getTolerance("max_mean_change"),
                                parsePercentage(settings, "max_distribution_change")};
    std::vector<Message> limits;
    if (drift.maxEmptyChange)
        limits.push_back(Message::tr("empty share within %1").arg(drift.maxEmptyChange->toText()));
    if (drift.maxMeanChange) limits.push_back(Message::tr("mean within %1").arg(drift.maxMeanChange->toText()));
    if (drift.maxDistance) limits.push_back(Message::tr("distribution within %1").arg(drift.maxDistance->toText()));
    const auto isUnbounded = [](const std::optional<Limit>& percent) {
        return !percent || percent->amount == Decimal(100);
    };
    return {
        .sentence = Message::tr("%1 must stay close to %2: %3")
                        .arg(test.joinColumnNames())
                        .arg(baseline->describe())
                        .arg(Message::join(limits, ", ")),
        .rule = drift,
        .satisfiability = !drift.maxMeanChange && isUnbounded(drift.maxEmptyChange) && isUnbounded(drift.maxDistance)
                              ? Satisfiability::CannotFail
                              : Satisfiability::Undetermined};
}

}  // namespace

TableRuleResult evaluateRule(const ColumnDriftRule& rule, const TableMetrics& metrics) {
    const auto& current = metrics.getMeasure<ColumnSummary>();
    const auto match = metrics.baselineRuns.columns.find(rule.column);
    const Summaries summaries = match == metrics.baselineRuns.columns.end() ? Summaries() : Summaries(match->second);
    const Summaries history = summaries.first(std::min(summaries.size(), rule.runCount));

    TableRuleResult result{Status::Skipped, {}};
    std::vector<Message> phrases;
    const auto addCheck = [&](const std::optional<Decimal>& value, bool passed, Message text) {
        if (!result.observed || (!passed && result.status != Status::Failed)) result.observed = value;
        if (result.status != Status::Failed) result.status = passed ? Status::Passed : Status::Failed;
        phrases.push_back(std::move(text));
    };
    const auto getEmptyPercent = [](const ColumnSummary& summary) {
        return summary.rowCount == 0 ? std::nullopt
                                     : std::optional(computePercent(summary.emptyCount, summary.rowCount));
    };
    if (const auto baseline = computeBaseline(history, getEmptyPercent); rule.maxEmptyChange && baseline) {
        const Decimal percent = computePercent(current.emptyCount, current.rowCount);
        addCheck(percent, Limit{rule.maxEmptyChange->amount}.isWithin(percent, *baseline),
                 Message::tr("%1% of the cells are empty; the baseline is %2%.")
                     .arg(formatRounded(percent))
                     .arg(formatRounded(*baseline)));
    }
    if (const auto baseline = computeBaseline(history, std::mem_fn(&ColumnSummary::mean));
        rule.maxMeanChange && baseline) {
        addCheck(current.mean, current.mean && rule.maxMeanChange->isWithin(*current.mean, *baseline),
                 Message::tr("The mean is %1; the baseline is %2.")
                     .arg(current.mean ? Message::fromText(formatRounded(*current.mean)) : Message::tr("unknown"))
                     .arg(formatRounded(*baseline)));
    }
    const auto getDistance = [&](const ColumnSummary& previous) {
        return computeDistance(current, previous, rule.isOrdered);
    };
    if (const auto distance = rule.maxDistance ? computeBaseline(history, getDistance) : std::nullopt)
        addCheck(distance, *distance <= rule.maxDistance->amount,
                 Message::tr("The distribution has moved by %1%.").arg(formatRounded(*distance)));

    if (std::ssize(phrases) <
        (rule.maxEmptyChange ? 1 : 0) + (rule.maxMeanChange ? 1 : 0) + (rule.maxDistance ? 1 : 0)) {
        result.doubt = Message::tr(
            "It has no baseline, so the column was not compared in full. A recorded run that passes the gate becomes "
            "the baseline for the next delivery.");
    }
    result.message = phrases.empty() ? Message::tr("There is no baseline yet.") : Message::join(phrases);
    return result;
}

TestKind createColumnDriftKind() {
    return {"column_drift",
            Message::tr("Column drift"),
            false,
            {getColumnParameter(),
             {"max_empty_change", Shape::Text, Message::tr("Max. empty rate change")},
             {"max_mean_change", Shape::Text, Message::tr("Max. mean change")},
             {"max_distribution_change", Shape::Text, Message::tr("Max. distribution change")},
             {"baseline", Shape::Text, Message::tr("Compared with"), "", "previous"}},
            lowerColumnDrift};
}

}  // namespace rowgate::kinds
