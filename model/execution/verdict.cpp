#include "model/execution/verdict.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/suite/kinds/kinds.h"
#include "model/suite/statistics.h"
#include "model/value/format_inference.h"

namespace rowgate {
namespace {

std::int64_t toSigned(std::uint64_t count) {
    return static_cast<std::int64_t>(count);
}

class VerdictEvaluator {
public:
    VerdictEvaluator(const Suite& suite, const Layout& layout, const Measurement& measurement,
                     const BaselineRuns& baseline, const std::vector<Notice>& notices)
        : suite_(suite), layout_(layout), measurement_(measurement), metrics_{measurement.rowCount, baseline} {
        result_.notices = layout.notices;
        result_.notices.append_range(measurement.footerNotices);
        result_.notices.append_range(measurement.doubts);
        result_.notices.append_range(suite.notices);
        result_.notices.append_range(notices);
        if (const auto expiredCount = std::ranges::count_if(suite.waivers, &Waiver::isExpired); expiredCount > 0)
            result_.notices.push_back({Message::tr("%# [waiver has|waivers have] expired.", nullptr, expiredCount)});
        for (const auto& lookup : measurement.lookups) {
            for (const Notice& notice : lookup ? lookup->getDoubts() : std::vector<Notice>()) {
                result_.notices.push_back(
                    {Message::tr("Lookup %1: %2").arg(lookup->getDefinition().name).arg(notice.text), true});
            }
        }
        for (const std::size_t position : measurement.newColumns)
            newNames_.push_back(measurement.binding.hidesHeader ||
                                        suite.mayContainSensitiveRows(layout.getName(position))
                                    ? std::string(maskText)
                                    : layout.getName(position));
        for (std::size_t position = 0; position < layout.getWidth(); ++position) {
            if (std::ranges::binary_search(measurement.binding.unmatched, position) ==
                std::ranges::binary_search(measurement.newColumns, position))
                headers_.push_back(layout.getName(position));
        }
    }

    RunResult evaluate() {
        for (std::size_t index = 0; index < suite_.tests.size(); ++index)
            result_.tests.push_back(evaluateTest(suite_.tests[index], measurement_.tests[index]));
        result_.accepted -= result_.quarantined;
        addBlockingReasons();
        const bool blocked = !result_.reasons.empty();
        if (!blocked) addWarningReasons();
        result_.verdict = blocked ? Verdict::Blocked : result_.reasons.empty() ? Verdict::Passed : Verdict::Warned;
        const std::uint64_t removed = layout_.removed ? layout_.removed->size() : 0;
        result_.summary =
            Message::join({formatSummary(), describeWaived(result_.accepted, result_.waived, Message::tr("%1")),
                           removed == 0 ? Message() : Message::tr("%1 removed").arg(removed)},
                          "; ");
        return std::move(result_);
    }

private:
    TestResult evaluateTest(const Test& test, const TestMeasure& measure) {
        if (test.isExcluded) return {Status::Skipped, Message::tr("Its tags leave it out of this run.")};
        if (!test.enabled) return {Status::Skipped, Message::tr("It is switched off.")};
        if (const std::optional<std::size_t> column = measurement_.binding.findUnboundColumn(suite_, test)) {
            const std::string name = quote(suite_.fields[*column].name);
            if (!measurement_.binding.matches[*column].empty())
                return {Status::Error, Message::tr("The table has more than one column %1.").arg(name)};
            return {suite_.columns[*column].presence == Presence::Optional ? Status::Skipped : Status::Error,
                    Message::tr("The table has no column %1.").arg(name)};
        }
        if (!measure.doubt.empty()) addDoubt(test, measure.doubt);
        if (!measure.error.empty()) return {Status::Error, measure.error};
        return visitRule(
            test.rule, [&](const SchemaRule&) { return evaluateSchema(); },
            [&](const OneOf<RowShapeRule, PendingRule, RowRule, KeyRule, ReferenceRule, OrderRule, DependencyRule,
                            SpellingRule, OutlierRule> auto&) { return evaluateRows(test, measure); },
            [&](const QueryRule& rule) {
                return rule.rowColumn ? evaluateRows(test, measure) : evaluateQuery(test, measure);
            },
            [&](const TogetherRule&) { return evaluateTogether(test, measure); },
            [&](const OneOf<AggregateRule, RowCountRule, RowDriftRule, ColumnDriftRule, HeaderRule,
                            SchemaMatchRule> auto& rule) {
                TableRuleResult result = kinds::evaluateRule(
                    rule, {metrics_.rowCount, metrics_.baselineRuns, measure.table.get(), headers_});
                if (!result.doubt.empty()) addDoubt(test, result.doubt);
                return result;
            },
            [](const UnresolvedRule&) -> TestResult {
                throw std::logic_error("A test with an UnresolvedRule is enabled.");
            });
    }

    TestResult evaluateTogether(const Test& test, const TestMeasure& measure) {
        if (const RowSet& malformed = measurement_.tests[Suite::shapeTestIndex].failing; malformed.size() > 0) {
            addDoubt(test, Message::tr("Row %1 is malformed, so its group is not known for sure. Have it corrected.")
                               .arg(std::to_string(malformed.at(0))));
        }
        TestResult result = evaluateRows(test, measure);
        if (measure.failing.size() > 0)
            result.message = Message::tr("%# [row is|rows are] quarantined with the failing rows of [its|their] group.",
                                         nullptr, toSigned(measure.failing.size()));
        return result;
    }

    TestResult evaluateRows(const Test& test, const TestMeasure& measure) {
        if (test.quarantinesRows()) result_.quarantined |= measure.failing;
        result_.waived |= measure.waived;
        result_.accepted |= measure.accepted;
        if (measure.checkedCount == 0 && metrics_.rowCount > 0 && !test.allowNoRows) {
            addDoubt(test, Message::tr("It checked no rows. Correct its where, or set allow_no_rows: true on it."));
        }
        return {
            test.threshold.isExceeded(measure.failing.size(), measure.checkedCount) ? Status::Failed : Status::Passed,
            Message::join(
                {describeRowFailures(test, measure),
                 describeWaived(measure.accepted, measure.waived, Message::tr("Not counted as failures: %1."))})};
    }

    /// Fills `pattern` with text such as "2 accepted, 1 waived". Empty if both sets are.
    static Message describeWaived(const RowSet& accepted, const RowSet& waived, const Message& pattern) {
        const Message counts =
            Message::join({accepted.size() == 0 ? Message() : Message::tr("%1 accepted").arg(accepted.size()),
                           waived.size() == 0 ? Message() : Message::tr("%1 waived").arg(waived.size())},
                          ", ");
        return counts.empty() ? counts : pattern.arg(counts);
    }

    static TestResult evaluateQuery(const Test& test, const TestMeasure& measure) {
        std::vector<std::string> cells;
        for (const auto& sample : measure.samples) cells.push_back(sample.second);
        const Message count = Message::tr("The query returned %# [row|rows]; the threshold is %1.", nullptr,
                                          toSigned(measure.queryRowCount))
                                  .arg(test.threshold.toText());
        return {
            test.threshold.isExceeded(measure.queryRowCount, measure.checkedCount) ? Status::Failed : Status::Passed,
            Message::join(
                {count, cells.empty() ? Message() : Message::tr("The first row has %1.").arg(formatList(cells))}),
            Decimal(measure.queryRowCount)};
    }

    void addDoubt(const Test& test, const Message& text) {
        result_.notices.push_back({Message::tr("%1: %2").arg(test.name).arg(text), true});
    }

    TestResult evaluateSchema() {
        std::vector<Message> errors;
        for (std::size_t column = 0; column < suite_.columns.size(); ++column) {
            const std::string& name = suite_.fields[column].name;
            const std::size_t matchCount = measurement_.binding.matches[column].size();
            const Presence presence = suite_.columns[column].presence;
            if (matchCount > 0 && presence == Presence::Forbidden) {
                errors.push_back(Message::tr("The forbidden column %1 is present.").arg(quote(name)));
            } else if (matchCount > 1) {
                errors.push_back(Message::tr("The table has %1 columns named %2; choose one with position.")
                                     .arg(matchCount)
                                     .arg(quote(name)));
            } else if (matchCount == 0 && presence == Presence::Required) {
                const std::string closest = findClosestMatch(name, newNames_);
                errors.push_back(
                    closest.empty() ? Message::tr("The column %1 is missing.").arg(quote(name))
                                    : Message::tr("The column %1 is missing; if %2 is the same, list it under aliases.")
                                          .arg(quote(name))
                                          .arg(quote(closest)));
            }
        }
        if (!newNames_.empty()) {
            const Message newColumns = Message::tr("The table has %# [column|columns] that the schema does not: %1.",
                                                   nullptr, std::ssize(newNames_))
                                           .arg(formatList(newNames_, 50));
            if (suite_.allowNewColumns) {
                result_.notices.push_back({newColumns});
            } else {
                errors.push_back(newColumns);
            }
        }
        const std::size_t width = headers_.size();
        if (!errors.empty()) return {Status::Failed, Message::join(errors), Decimal(width)};
        return {Status::Passed, Message::tr("The table has %# [column|columns].", nullptr, toSigned(width)),
                Decimal(width)};
    }

    [[nodiscard]] Message describeRowFailures(const Test& test, const TestMeasure& measure) const {
        const std::uint64_t failedCount = measure.failing.size();
        if (failedCount == 0) return Message::tr("No row fails, of %1 checked.").arg(measure.checkedCount);
        std::vector<Message> parts{
            Message::tr("%# [row|rows] of %1 [fails|fail] (%2); the threshold is %3.", nullptr, toSigned(failedCount))
                .arg(measure.checkedCount)
                .arg(formatPercent(failedCount, measure.checkedCount))
                .arg(test.threshold.toText())};
        if (measure.unknownCount > 0) {
            parts.push_back(Message::tr(
                "In %# [row|rows] the result is unknown, as a value is empty, unreadable or cannot be computed.",
                nullptr, toSigned(measure.unknownCount)));
        }
        if (measure.invalidKeyCount > 0)
            parts.push_back(Message::tr("In %# [row|rows] the key is empty or unreadable.", nullptr,
                                        toSigned(measure.invalidKeyCount)));
        if (const RowSet& invalid = measure.invalidLookupRows; invalid.size() > 0) {
            parts.push_back(Message::tr("In %1, %# [row is|rows are] malformed or [has|have] an unreadable key, first "
                                        "row %2. If its keys have another format, set that format under its columns.",
                                        nullptr, toSigned(invalid.size()))
                                .arg(suite_.lookups[test.lookups.front().lookup].name)
                                .arg(std::to_string(invalid.at(0))));
        }
        if (test.isTypeTest() && !suite_.isSensitive(test.columns)) {
            std::vector<std::string> cells;
            for (const auto& [row, cell] : measure.samples) {
                if ((!suite_.hasSensitiveColumn() || !measurement_.isPadded(row)) &&
                    !suite_.mayContainSensitiveRows(cell))
                    cells.push_back(cell);
            }
            parts.push_back(describeFormatSuggestions(cells, suite_.fields[test.columns.front()].format));
        }
        return Message::join(parts);
    }

    /// Filters by `status` and, if `blocking` is set, by whether the action is `Action::Fail`.
    [[nodiscard]] std::vector<std::string> getTestNames(Status status, std::optional<bool> blocking) const {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < suite_.tests.size(); ++index) {
            const bool blocks = suite_.tests[index].action == Action::Fail;
            if (result_.tests[index].status == status && blocking.value_or(blocks) == blocks)
                names.push_back(suite_.tests[index].name);
        }
        return names;
    }

    void addBlockingReasons() {
        const std::uint64_t quarantinedCount = result_.quarantined.size();
        if (const auto names = getTestNames(Status::Failed, true); !names.empty()) {
            result_.reasons.push_back(
                Message::tr("%# [test|tests] that [stops|stop] the delivery failed: %1.", nullptr, std::ssize(names))
                    .arg(formatList(names, 4)));
        }
        if (const auto names = getTestNames(Status::Error, {}); !names.empty()) {
            result_.reasons.push_back(
                Message::tr("%# [test|tests] could not be evaluated: %1.", nullptr, std::ssize(names))
                    .arg(formatList(names, 4)));
        }
        for (const Notice& notice : result_.notices) {
            if (notice.isBlocking) result_.reasons.push_back(notice.text);
        }
        if (suite_.gate.maxBadRows && suite_.gate.maxBadRows->isExceeded(quarantinedCount, metrics_.rowCount)) {
            result_.reasons.push_back(Message::tr("More rows are quarantined than the gate allows."));
        }
        if (metrics_.rowCount > 0 && quarantinedCount == metrics_.rowCount)
            result_.reasons.push_back(Message::tr("No clean row is left."));
        if (metrics_.rowCount == 0 && !suite_.gate.allowEmpty) {
            result_.reasons.push_back(
                Message::tr("The table has no rows. If that is expected, set gate.allow_empty: true."));
        }
    }

    void addWarningReasons() {
        if (const auto names = getTestNames(Status::Failed, false); !names.empty()) {
            result_.reasons.push_back(
                Message::tr("%# [test|tests] failed: %1.", nullptr, std::ssize(names)).arg(formatList(names, 4)));
        } else if (result_.quarantined.size() > 0) {
            result_.reasons.push_back(Message::tr("Rows are quarantined, within each test's threshold."));
        }
        if (result_.accepted.size() > 0)
            result_.reasons.push_back(
                Message::tr("%# failing [row passes|rows pass] the gate because the client accepted [it|them].",
                            nullptr, toSigned(result_.accepted.size())));
        if (const auto doubtCount = std::ranges::count_if(result_.notices, &Notice::isDoubt); doubtCount > 0) {
            result_.reasons.push_back(Message::tr("There [is|are] %# [doubt|doubts] to resolve.", nullptr, doubtCount));
        }
    }

    [[nodiscard]] Message formatSummary() const {
        const std::uint64_t quarantinedCount = result_.quarantined.size();
        Message clean = Message::tr("%1 of %# [row|rows] clean", nullptr, toSigned(metrics_.rowCount))
                            .arg(metrics_.rowCount - quarantinedCount);
        if (quarantinedCount == 0) return clean;
        const Message text = suite_.gate.maxBadRows ? Message::tr("%1, %2 quarantined (%3; the gate allows %4)")
                                                    : Message::tr("%1, %2 quarantined (%3)");
        return Message::join({text.arg(clean)
                                  .arg(quarantinedCount)
                                  .arg(formatPercent(quarantinedCount, metrics_.rowCount))
                                  .arg(suite_.gate.maxBadRows.value_or(Limit()).describe()),
                              formatMoneySummary()},
                             "; ");
    }

    [[nodiscard]] Message formatMoneySummary() const {
        const std::optional<MoneyTotals>& money = measurement_.money;
        if (!money || !money->total || !money->quarantined) return {};
        Message text = Message::tr("%1 quarantined: %2 of %3")
                           .arg(suite_.fields[*suite_.gate.moneyColumn].name)
                           .arg(formatStatistic(*money->quarantined))
                           .arg(formatStatistic(*money->total));
        if (money->unknownRowCount == 0) return text;
        return Message::tr("%1, and %# [row|rows] of unknown value", nullptr, toSigned(money->unknownRowCount))
            .arg(text);
    }

    const Suite& suite_;
    const Layout& layout_;
    const Measurement& measurement_;
    TableMetrics metrics_;
    std::vector<std::string> newNames_;
    std::vector<std::string> headers_;  // Excludes blank headers of empty columns.
    RunResult result_;
};

}  // namespace

RunResult evaluateVerdict(const Suite& suite, const Layout& layout, const Measurement& measurement,
                          const BaselineRuns& baseline, const std::vector<Notice>& notices) {
    return VerdictEvaluator(suite, layout, measurement, baseline, notices).evaluate();
}

Outcome classifyOutcome(const Test& test, const TestMeasure& measure, const TestResult& result) {
    if (result.status == Status::Passed) return measure.failing.size() == 0 ? Outcome::Passed : Outcome::Tolerated;
    if (result.status == Status::Failed) return test.action == Action::Fail ? Outcome::Blocks : Outcome::Failed;
    return result.status == Status::Skipped ? Outcome::Skipped : Outcome::Error;
}

Message describe(Outcome outcome) {
    return std::array{Message::tr("passed"), Message::tr("skipped"), Message::tr("tolerated"),
                      Message::tr("failed"), Message::tr("blocks"),  Message::tr("error")}
        .at(static_cast<std::size_t>(outcome));
}

Message describe(Verdict verdict) {
    if (verdict == Verdict::Passed) return Message::tr("Passed");
    return verdict == Verdict::Warned ? Message::tr("Passed with warnings") : Message::tr("Blocked");
}

}  // namespace rowgate
