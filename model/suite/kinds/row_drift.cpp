#include "model/base/text.h"
#include "model/suite/kinds/kinds.h"
#include "model/suite/statistics.h"

namespace rowgate::kinds {
namespace {

/// Doubles `count` to make it an integer, as a median may end in .5.
std::uint64_t countHalves(const Decimal& count) {
    return static_cast<std::uint64_t>(count.toDouble() * 2);
}

LoweredTest lowerRowDrift(const TestDefinition& test) {
    const Settings& settings = test.settings;
    settings.requireOneOf({"max_drop", "max_rise"});
    const auto baseline = Baseline::parse(settings.getText("baseline"));
    if (!baseline) settings.throwError("baseline", baseline.error());
    const RowDriftRule drift{settings.getCappedLimit("max_drop"), settings.getLimit("max_rise"), *baseline};
    const Message fall = drift.maxDrop ? Message::tr("fall more than %1").arg(drift.maxDrop->describe()) : Message();
    const Message rise = drift.maxRise ? Message::tr("rise more than %1").arg(drift.maxRise->describe()) : Message();
    const Message changes =
        fall.empty() || rise.empty() ? Message::join({fall, rise}) : Message::tr("%1 or %2").arg(fall).arg(rise);
    const bool allowsAll = !drift.maxRise && drift.maxDrop->isPercent && drift.maxDrop->amount == Decimal(100);
    return {.sentence = Message::tr("The row count must not %1 from %2").arg(changes).arg(baseline->describe()),
            .rule = drift,
            .satisfiability = allowsAll ? Satisfiability::CannotFail : Satisfiability::Undetermined};
}

}  // namespace

TableRuleResult evaluateRule(const RowDriftRule& rule, const TableMetrics& metrics) {
    const auto& [maxDrop, maxRise, baseline] = rule;
    const Decimal rows(metrics.rowCount);
    const std::optional<Decimal> baselineCount = baseline.computeRowCount(metrics.baselineRuns.rowCounts);
    if (!baselineCount) {
        return {Status::Skipped, Message::tr("There is no baseline yet."), rows,
                Message::tr("It has no baseline, so the row count was not compared. A recorded run that passes the "
                            "gate becomes the baseline for the next delivery.")};
    }
    const bool increased = rows > *baselineCount;
    const Decimal change = (increased ? add(rows, -*baselineCount) : add(*baselineCount, -rows)).value_or(rows);
    const std::optional<Limit>& limit = increased ? maxRise : maxDrop;
    const Message message = change.isZero() ? Message::tr("It has %# [row|rows], as the baseline does.", nullptr,
                                                          static_cast<std::int64_t>(metrics.rowCount))
                            : increased ? Message::tr("It has %# [row|rows], %1 more than the baseline of %2 (%3).",
                                                      nullptr, static_cast<std::int64_t>(metrics.rowCount))
                                        : Message::tr("It has %# [row|rows], %1 fewer than the baseline of %2 (%3).",
                                                      nullptr, static_cast<std::int64_t>(metrics.rowCount));
    const NumberText percent =
        baselineCount->isZero() ? NumberText("∞") : formatPercent(countHalves(change), countHalves(*baselineCount));
    return {limit && change > limit->toAbsolute(*baselineCount) ? Status::Failed : Status::Passed,
            message.arg(formatStatistic(change)).arg(formatStatistic(*baselineCount)).arg(percent),
            rows,
            {},
            maxDrop ? add(*baselineCount, -maxDrop->toAbsolute(*baselineCount)) : std::nullopt,
            maxRise ? add(*baselineCount, maxRise->toAbsolute(*baselineCount)) : std::nullopt};
}

TestKind createRowDriftKind() {
    return {"row_drift",
            Message::tr("Row-number drift"),
            false,
            {{"max_drop", Shape::Limit, Message::tr("May fall by")},
             {"max_rise", Shape::Limit, Message::tr("May rise by")},
             {"baseline", Shape::Text, Message::tr("Compared with"), "", "previous"}},
            lowerRowDrift};
}

}  // namespace rowgate::kinds
