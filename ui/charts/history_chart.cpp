#include "ui/charts/history_chart.h"

#include <qcustomplot.h>

#include <QDate>
#include <QDateTime>
#include <QLocale>
#include <QMap>
#include <functional>

#include "model/base/text.h"
#include "model/suite/kinds/kinds.h"
#include "ui/common/text.h"

namespace rowgate::ui {

namespace {

double toPercent(double part, std::uint64_t total) {
    return total == 0 ? 0 : 100 * part / static_cast<double>(total);
}

}  // namespace

HistoryChart::HistoryChart(EditorContext& context) : Chart(context, tr("History")) {
    connect(&context.runLog, &RunLog::changed, this, &LazyPane::invalidate);
}

std::optional<TableRuleResult> HistoryChart::getDriftRange(const RunLog::Entry& entry) const {
    for (const Test& test : getContext().document.getSuite().tests) {
        const auto* drift = std::get_if<RowDriftRule>(&test.rule);
        if (!test.enabled || drift == nullptr) continue;
        TableRuleResult finding = kinds::evaluateRule(*drift, {entry.run.rowCount, entry.baseline});
        if (finding.minAllowed || finding.maxAllowed) return finding;
    }
    return {};
}

QString HistoryChart::drawPlot(QCustomPlot& plot) {
    if (!getContext().runLog.getErrors().empty()) return toQString(getContext().runLog.getErrors());
    std::vector<RunLog::Entry> runs = getContext().runLog.getEntries();
    if (runs.empty())
        return tr(
            "No run is recorded yet. “Record this run” and “Check a new delivery”, in the Run menu, add to the "
            "history.");
    runs.erase(runs.begin(), runs.end() - static_cast<std::ptrdiff_t>(std::min(runs.size(), RunLog::maxChartedRuns)));
    const bool hasCurrentRun = getContext().session.hasVerdict();
    if (percentAxes_ == nullptr) {
        percentAxes_ = new QCPAxisRect(&plot);
        plot.plotLayout()->addElement(1, 1, percentAxes_);
        for (QCPAxis* axis : percentAxes_->axes()) axis->grid()->setLayer("grid");
    }

    double maxRows = 0;
    double maxPercent = 0;
    bool hasDriftRange = false;
    QMap<double, QString> labels;
    const std::size_t step =
        runs.size() * fontMetrics().horizontalAdvance("30 Sep 00") / std::max(1, width() / 2 - 80) + 1;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const RecordedRun& run = runs[index].run;
        const std::optional<TableRuleResult> driftRange = getDriftRange(runs[index]);
        hasDriftRange = hasDriftRange || driftRange;
        maxRows = std::max({maxRows, static_cast<double>(run.rowCount),
                            driftRange && driftRange->maxAllowed ? driftRange->maxAllowed->toDouble() : 0});
        maxPercent = std::max(maxPercent, toPercent(static_cast<double>(run.quarantinedCount), run.rowCount));
        const QDateTime timestamp = QDateTime::fromString(toQString(run.timestamp), Qt::ISODate).toLocalTime();
        if ((runs.size() - 1 - index) % step == 0)
            labels[static_cast<double>(index)] =
                run.timestamp.empty()
                    ? tr("now")
                    : QLocale().toString(timestamp, timestamp.date() == QDate::currentDate() ? "HH:mm" : "d MMM");
    }
    const std::optional<Limit>& gate = getContext().document.getSuite().gate.maxBadRows;
    const double gatePercent =
        gate ? toPercent(gate->toAbsolute(Decimal(runs.back().run.rowCount)).toDouble(), runs.back().run.rowCount) : 0;
    const QCPRange xRange(-0.6, std::max(3.0, static_cast<double>(runs.size())) - 0.4);
    setCountAxis(plot.yAxis, maxRows);
    setCountAxis(percentAxes_->axis(QCPAxis::atLeft), std::max(maxPercent, gatePercent), "%");
    for (QCPAxis* axis : {plot.xAxis, percentAxes_->axis(QCPAxis::atBottom)}) {
        setAxisLabels(axis, labels);
        axis->setRange(xRange);
    }
    for (std::size_t index = 0; index < runs.size(); ++index)
        drawRun(plot, runs[index], static_cast<double>(index), hasCurrentRun && index + 1 == runs.size());
    if (gate) {
        addLimitLine(percentAxes_, {xRange.lower, gatePercent}, {xRange.upper, gatePercent}, StatusColor::Default);
        addText(percentAxes_, {xRange.upper, gatePercent}, Qt::AlignRight | Qt::AlignBottom, tr("gate"),
                StatusColor::Default);
    }
    setCaption(hasDriftRange ? tr("Left: rows and drift range. Right: percentage quarantined")
                             : tr("Left: rows. Right: percentage quarantined"),
               false);
    return {};
}

void HistoryChart::drawRun(QCustomPlot& plot, const RunLog::Entry& entry, double x, bool isCurrent) {
    const RecordedRun& run = entry.run;
    const double top = plot.yAxis->range().upper;
    if (const std::optional<TableRuleResult> driftRange = getDriftRange(entry)) {
        const double minRows = driftRange->minAllowed ? driftRange->minAllowed->toDouble() : 0;
        QColor paleColor = getFillColor(StatusColor::Success);
        paleColor.setAlphaF(0.25F);
        QCPBars* bar = addBars(plot.xAxis, plot.yAxis, paleColor, 1);
        bar->setBaseValue(minRows);
        // The height is relative to the base value.
        bar->addData(x, (driftRange->maxAllowed ? driftRange->maxAllowed->toDouble() : top) - minRows);
    }
    addBars(plot.xAxis, plot.yAxis, getFillColor(StatusColor::Accent), 0.45)
        ->addData(x, static_cast<double>(run.rowCount));
    addBars(percentAxes_->axis(QCPAxis::atBottom), percentAxes_->axis(QCPAxis::atLeft),
            getFillColor(toStatusColor(run.verdict)), 0.45)
        ->addData(x, toPercent(static_cast<double>(run.quarantinedCount), run.rowCount));

    const QString toolTip =
        tr("%1 · %2\n%3: %4, %5 quarantined (%6)")
            .arg(toSingleLine(Path(run.table).filename().string()), RunLog::formatTimestamp(run),
                 toQString(run.describeStatus()), formatRowCount(run.rowCount), formatCount(run.quarantinedCount),
                 toQString(formatPercent(run.quarantinedCount, run.rowCount)));
    // History stores no rows, so only the current run is clickable.
    const auto makeClickHandler = [&](Selection::Filter filter) {
        return isCurrent ? std::function<void()>([this, filter] { getContext().selection.setFilter(filter); })
                         : nullptr;
    };
    addRegion({{x - 0.5, 0, 1, top}, toolTip, makeClickHandler(Selection::Filter::All)});
    addRegion({{x - 0.5, 0, 1, percentAxes_->axis(QCPAxis::atLeft)->range().upper},
               toolTip,
               makeClickHandler(Selection::Filter::Failing),
               percentAxes_});
}

}  // namespace rowgate::ui
