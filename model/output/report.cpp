#include "model/output/report.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "model/base/language.h"
#include "model/execution/reason_formatter.h"
#include "model/output/fix_files.h"
#include "model/output/html.h"
#include "model/source/row_index.h"

namespace rowgate {

namespace {

/// The data quality dimension that a test measures.
enum class Dimension : std::uint8_t { Completeness, Validity, Consistency, Accuracy };

/// Unset for a rule that detects no errors itself.
std::optional<Dimension> getDimension(const Rule& rule) {
    using enum Dimension;
    using Optional = std::optional<Dimension>;
    return visitRule(
        rule,
        [](const RowRule& row) -> Optional {
            if (row.form == RowRule::Form::NotNull) return Completeness;
            return row.form == RowRule::Form::Condition ? Consistency : Validity;
        },
        [](const AggregateRule& aggregate) {
            return Optional(aggregate.isExact || !aggregate.table.empty() ? Accuracy : Consistency);
        },
        [](const OneOf<RowCountRule, RowDriftRule> auto&) { return Optional(Completeness); },
        [](const OneOf<SchemaRule, RowShapeRule, PendingRule, HeaderRule, SchemaMatchRule> auto&) {
            return Optional(Validity);
        },
        [](const OneOf<KeyRule, ReferenceRule, OrderRule, QueryRule, ColumnDriftRule, DependencyRule, SpellingRule,
                       OutlierRule> auto&) { return Optional(Consistency); },
        [](const OneOf<TogetherRule, UnresolvedRule> auto&) { return Optional(); });
}

constexpr std::string_view styleSheet = R"(
body { font-family: "Segoe UI", "Noto Sans", "DejaVu Sans", sans-serif; font-size: 10pt; color: #1c2430; background: #fff;
  max-width: 60em; margin: 0 auto; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
@media screen { body { padding: 1.5em; } }
h1 { font-size: 17pt; margin: 0 0 2px 0; }
h2 { font-size: 12.5pt; margin: 22px 0 6px 0; break-after: avoid; }
h3 { font-size: 10.5pt; margin: 14px 0 2px 0; break-after: avoid; }
p { margin: 3px 0; }
table { border-collapse: collapse; }
tr, .test { break-inside: avoid; }
td, th { text-align: left; vertical-align: top; overflow-wrap: anywhere; }
th { color: #55606e; font-weight: normal; }
.line { border-bottom: 1px solid #d9dee5; }
.muted { color: #55606e; }
.good { color: #146c3a; } .warning { color: #8a5a00; } .bad { color: #b3261e; }
)";

enum class ReportColor : std::uint8_t { Good, Warning, Bad, Muted };

std::string getCssClass(ReportColor color) {
    return std::string("class=") + std::array{"good", "warning", "bad", "muted"}.at(std::to_underlying(color));
}

ReportColor getReportColor(Verdict verdict) {
    return static_cast<ReportColor>(verdict);
}

ReportColor getReportColor(Outcome outcome) {
    return std::array{ReportColor::Good,    ReportColor::Muted, ReportColor::Warning,
                      ReportColor::Warning, ReportColor::Bad,   ReportColor::Bad}
        .at(static_cast<std::size_t>(outcome));
}

Html colorize(ReportColor color, const Html& content) {
    return Html::wrap("span " + getCssClass(color), content);
}

Html renderCell(const Html& content, int percent) {
    return Html::wrap("td class=line width=\"" + std::to_string(percent) + "%\"", content);
}

Html renderTable(const Html& rows) {
    return Html::wrap("table width=\"100%\" cellspacing=0 cellpadding=4", rows);
}

/// A horizontal bar. A nonzero `value` is at least 1% wide.
Html renderBar(double value, double total, ReportColor color) {
    const int percent = value <= 0 ? 0 : std::clamp(static_cast<int>(100 * value / total), 1, 100);
    const std::string fill = std::array{"#2e9e5b", "#f0a02a", "#d6453d", "#4c86c6"}.at(std::to_underlying(color));
    const auto renderSegment = [](int width, const std::string& background) {
        return width == 0 ? Html()
                          : Html::wrap("td width=\"" + std::to_string(width) + "%\" bgcolor=\"" + background + "\"",
                                       Html::fromText("\u00A0"));
    };
    return Html::wrap("table width=\"100%\" cellspacing=0 cellpadding=0",
                      Html::wrap("tr", renderSegment(percent, fill) + renderSegment(100 - percent, "#f1f3f6")));
}

constexpr std::size_t maxExampleCount = 5;

class Report {
public:
    Report(const Run& run, Progress& progress) : run_(run), tests_(run.suite.tests), reasons_(run) {
        RowSet exampleRows;
        for (const TestMeasure& test : run.measurement.tests)
            exampleRows.add(test.failing.getRowsFrom(0, run.measurement.engineInfo ? 0 : maxExampleCount));
        for (Row& row : RowIndex(run.table, progress).readRows(exampleRows.getRowsFrom(0, exampleRows.size())))
            exampleRows_[row.number] = std::move(row);
    }

    [[nodiscard]] Html renderVerdict() const {
        const RunResult& result = run_.result;
        Html html = Html::wrap("h1 " + getCssClass(getReportColor(result.verdict)), describe(result.verdict)) +
                    Html::wrap("p", Html::wrap("b", Message::tr("%1.").arg(result.summary)));
        for (const Message& reason : result.reasons) html += Html::wrap("p", reason);
        if (run_.returned) html += Html::wrap("p", describeCounts(getRecheckCounts(run_)));
        const std::string background =
            std::array{"#e6f4ea", "#fdf1dc", "#fce8e6"}.at(static_cast<std::size_t>(result.verdict));
        return Html::wrap("table width=\"100%\" cellspacing=0 cellpadding=12",
                          Html::wrap("tr", Html::wrap("td bgcolor=\"" + background + "\"", html)));
    }

    [[nodiscard]] Html renderDimensions() const {
        const std::array<std::pair<Message, Message>, 4> labels{
            {{Message::tr("Completeness"), Message::tr("Is everything there?")},
             {Message::tr("Validity"), Message::tr("Is each value of the right kind?")},
             {Message::tr("Consistency"), Message::tr("Do values and rows agree with each other?")},
             {Message::tr("Accuracy"), Message::tr("Do the figures match a reference?")}}};
        Html rows;
        for (std::size_t index = 0; index < labels.size(); ++index) {
            rows += Html::wrap("tr", renderCell(Html::wrap("b", labels.at(index).first), 22) +
                                         renderCell(colorize(ReportColor::Muted, labels.at(index).second), 36) +
                                         renderCell(renderStatus(static_cast<Dimension>(index)), 42));
        }
        return Html::wrap("h2", Message::tr("Quality")) + renderTable(rows);
    }

    [[nodiscard]] Html renderChart() const {
        constexpr std::size_t maxBarCount = 12;
        std::vector<std::size_t> order = filterByOutcome(Outcome::Tolerated, Outcome::Blocks);
        std::erase_if(order, [&](std::size_t test) { return countFailing(test) == 0; });
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t test) { return countFailing(test); });
        order.resize(std::min(order.size(), maxBarCount));
        Html rows;
        for (const std::size_t test : order) {
            const Message label =
                Message::tr("%1 (%2)")
                    .arg(countFailing(test))
                    .arg(formatPercent(countFailing(test), run_.measurement.tests[test].checkedCount));
            rows += Html::wrap("tr", renderCell(tests_[test].sentence, 46) +
                                         renderCell(renderBar(static_cast<double>(countFailing(test)),
                                                              static_cast<double>(countFailing(order.front())),
                                                              getReportColor(run_.getOutcome(test))),
                                                    36) +
                                         renderCell(label, 18));
        }
        return order.empty() ? Html() : Html::wrap("h2", Message::tr("Failing rows by test")) + renderTable(rows);
    }

    [[nodiscard]] Html renderFindings() const {
        std::vector<std::size_t> order = filterByOutcome(Outcome::Tolerated, Outcome::Error);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t test) { return run_.getOutcome(test); });
        Html html = order.empty() ? Html() : Html::wrap("h2", Message::tr("What was found"));
        for (const std::size_t test : order) {
            const Html heading = colorize(getReportColor(run_.getOutcome(test)),
                                          Message::tr("%1:").arg(describe(run_.getOutcome(test)))) +
                                 Html::fromText(" ") + tests_[test].sentence;
            const Html description = tests_[test].description.empty() || tests_[test].needsMeasure(MeasureKind::Query)
                                         ? Html()
                                         : Html::wrap("p class=muted", Html::fromText(tests_[test].description));
            html += Html::wrap("div class=test",
                               Html::wrap("h3", heading) + description +
                                   Html::wrap("p", run_.result.tests[test].message + renderTestName(test)) +
                                   renderExamples(test));
        }
        return html;
    }

    [[nodiscard]] Html renderOtherTests() const {
        Html rows;
        for (const std::size_t test : filterByOutcome(Outcome::Passed, Outcome::Skipped))
            rows += Html::wrap(
                "tr", renderCell(colorize(getReportColor(run_.getOutcome(test)), describe(run_.getOutcome(test))), 16) +
                          renderCell(tests_[test].sentence, 46) + renderCell(run_.result.tests[test].message, 38));
        return rows.getMarkup().empty() ? rows
                                        : Html::wrap("h2", Message::tr("Tests that found nothing")) + renderTable(rows);
    }

    [[nodiscard]] Html renderNotes() const {
        Html html;
        for (const Notice& notice : run_.result.notices)
            html += Html::wrap("p", notice.isDoubt
                                        ? colorize(ReportColor::Warning, Message::tr("Doubt: %1").arg(notice.text))
                                        : notice.text);
        std::map<std::tuple<std::size_t, std::string, std::string>, std::int64_t> waivers;
        for (const Waiver& waiver : run_.suite.waivers) {
            if (!waiver.isExpired && run_.measurement.tests[waiver.test].waived.size() > 0)
                ++waivers[{waiver.test, waiver.until, waiver.reason}];
        }
        for (const auto& [key, count] : waivers) {
            const auto& [test, until, reason] = key;
            html += Html::wrap("p", Message::tr("%# [waiver|waivers] of “%1” until %2: %3", nullptr, count)
                                        .arg(tests_[test].sentence)
                                        .arg(until)
                                        .arg(reason));
        }
        return html.getMarkup().empty() ? html : Html::wrap("h2", Message::tr("Notes")) + html;
    }

    [[nodiscard]] Html renderMetadata() const {
        Html rows;
        const auto addRow = [&](const Message& label, const std::string& text) {
            rows += Html::wrap(
                "tr", renderCell(colorize(ReportColor::Muted, label), 22) + renderCell(Html::fromText(text), 78));
        };
        addRow(Message::tr("Table"), run_.table->getSource().getName());
        addRow(Message::tr("Fingerprint"), run_.table->getDeliveryFingerprint(run_.measurement.fingerprint));
        addRow(Message::tr("Suite"), run_.suite.name);
        addRow(Message::tr("Checked as of"),
               formatIso(Decimal(run_.suite.now), Type::DateTime).substr(0, 16).replace(10, 1, " ") + " UTC");
        for (const auto& [name, value] : run_.suite.params) addRow(Message::fromText(name), value);
        for (const auto& lookup : run_.measurement.lookups) {
            if (lookup)
                addRow(Message::fromText(lookup->getDefinition().name), lookup->getTable().getSource().getName());
        }
        addRow(Message::tr("Program"), "Rowgate " ROWGATE_VERSION);
        return Html::wrap("h2", Message::tr("What was checked")) + renderTable(rows);
    }

private:
    [[nodiscard]] std::uint64_t countFailing(std::size_t test) const {
        return run_.measurement.tests[test].failing.size();
    }
    [[nodiscard]] Html renderTestName(std::size_t test) const {
        return colorize(ReportColor::Muted, Html::fromText(" (" + tests_[test].name + ")"));
    }

    [[nodiscard]] std::vector<std::size_t> filterByOutcome(Outcome min, Outcome max) const {
        std::vector<std::size_t> indexes;
        for (std::size_t test = 0; test < tests_.size(); ++test) {
            if (run_.getOutcome(test) >= min && run_.getOutcome(test) <= max) indexes.push_back(test);
        }
        return indexes;
    }

    [[nodiscard]] Html renderStatus(Dimension dimension) const {
        std::int64_t count = 0;
        std::int64_t passedCount = 0;
        Outcome worst = Outcome::Passed;
        RowSet rows;
        for (std::size_t test = 0; test < tests_.size(); ++test) {
            const bool isVacuous = run_.getOutcome(test) == Outcome::Skipped ||
                                   (run_.getOutcome(test) == Outcome::Passed && tests_[test].isRowLevel() &&
                                    run_.measurement.tests[test].checkedCount == 0);
            if (getDimension(tests_[test].rule) != dimension || isVacuous) continue;
            ++count;
            passedCount += run_.getOutcome(test) == Outcome::Passed ? 1 : 0;
            worst = std::max(worst, run_.getOutcome(test));
            rows |= run_.measurement.tests[test].failing;
        }
        if (count == 0) return colorize(ReportColor::Muted, Message::tr("not tested"));
        const auto failingCount = static_cast<std::int64_t>(rows.size());
        Html html =
            Html::wrap("div", Message::tr("Tests that found errors: %1 of %2.").arg(count - passedCount).arg(count));
        if (failingCount > 0)
            html += Html::wrap("div", Message::tr("%# [row|rows] affected (%1).", nullptr, failingCount)
                                          .arg(formatPercent(rows.size(), run_.measurement.rowCount)));
        return Html::wrap("div " + getCssClass(getReportColor(worst)), html);
    }

    [[nodiscard]] Html renderExamples(std::size_t test) const {
        Html rows;
        const RowSet& failing = run_.measurement.tests[test].failing;
        if (const auto& remote = run_.measurement.engineInfo) {
            for (const std::string& key : run_.measurement.getRowLabels(failing, maxExampleCount))
                rows += Html::wrap(
                    "tr",
                    renderCell(colorize(ReportColor::Muted, Html::fromText(join(remote->keyColumns, " | "))), 16) +
                        renderCell(Html::fromText(key), 84));
        }
        for (const RowNumber row : failing.getRowsFrom(0, run_.measurement.engineInfo ? 0 : maxExampleCount))
            rows += Html::wrap(
                "tr", renderCell(colorize(ReportColor::Muted, Message::tr("Row %1").arg(std::to_string(row))), 16) +
                          renderCell(Html::fromText(reasons_.formatEvidence(test, exampleRows_.at(row))), 84));
        return rows.getMarkup().empty() ? rows : renderTable(rows);
    }

    const Run& run_;
    const std::vector<Test>& tests_;
    ReasonFormatter reasons_;
    std::map<RowNumber, Row> exampleRows_;
};

Html renderTrend(const std::vector<RecordedRun>& runs) {
    const Html heading = Html::wrap("h2", Message::tr("Trend"));
    if (runs.size() < 2) return heading + Html::wrap("p class=muted", Message::tr("No earlier delivery is recorded."));
    const auto getRatio = [](const RecordedRun& run) {
        return static_cast<double>(run.quarantinedCount) /
               static_cast<double>(std::max<std::uint64_t>(run.rowCount, 1));
    };
    const auto maxRows = static_cast<double>(std::ranges::max(runs, {}, &RecordedRun::rowCount).rowCount);
    const double maxRatio = getRatio(std::ranges::max(runs, {}, getRatio));
    Html rows = Html::wrap("tr", Html::wrap("th align=left", Message::tr("Delivery")) +
                                     Html::wrap("th align=left", Message::tr("Verdict")) +
                                     Html::wrap("th align=left colspan=2", Message::tr("Rows")) +
                                     Html::wrap("th align=left colspan=2", Message::tr("Quarantined")));
    for (const RecordedRun& run : runs) {
        const Html name = run.timestamp.empty()
                              ? Html::wrap("b", Html::fromText(run.table))
                              : Html::fromText(run.table) +
                                    colorize(ReportColor::Muted, Html::fromText(" " + run.timestamp.substr(0, 10)));
        rows += Html::wrap(
            "tr", renderCell(name, 28) + renderCell(colorize(getReportColor(run.verdict), run.describeStatus()), 24) +
                      renderCell(renderBar(static_cast<double>(run.rowCount), maxRows, ReportColor::Muted), 13) +
                      renderCell(Message::tr("%1").arg(run.rowCount), 13) +
                      renderCell(renderBar(getRatio(run), maxRatio, getReportColor(run.verdict)), 13) +
                      renderCell(Message::tr("%1").arg(formatPercent(run.quarantinedCount, run.rowCount)), 9));
    }
    return heading + renderTable(rows);
}

}  // namespace

std::string renderReport(const Run& run, std::vector<RecordedRun> previousRuns, Progress& progress) {
    constexpr std::size_t maxDeliveryCount = 12;
    // Keeps only the latest run of each delivery.
    previousRuns.push_back(RecordedRun::fromRun(run));
    std::set<std::string> seen;
    std::vector<RecordedRun> runs;
    for (const RecordedRun& item : std::views::reverse(previousRuns)) {
        if (runs.size() < maxDeliveryCount && seen.insert(item.fingerprint).second) runs.insert(runs.begin(), item);
    }
    const Report report(run, progress);
    const Message title = Message::tr("Data quality report: %1").arg(run.table->getSource().getName());
    const Html body = Html::wrap("p class=muted", title) + report.renderVerdict() + report.renderDimensions() +
                      report.renderChart() + report.renderFindings() + report.renderNotes() + renderTrend(runs) +
                      report.renderOtherTests() + report.renderMetadata();
    return "<!DOCTYPE html>\n<html lang=\"" + std::string(Language::getCurrent().code) +
           R"("><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
)" + Html::wrap("title", title).getMarkup() +
           "<style>" + std::string(styleSheet) + "</style></head>\n" + Html::wrap("body", body).getMarkup() +
           "</html>\n";
}

}  // namespace rowgate
