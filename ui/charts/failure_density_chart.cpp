#include "ui/charts/failure_density_chart.h"

#include <qcustomplot.h>

#include "ui/common/text.h"

namespace rowgate::ui {

FailureDensityChart::FailureDensityChart(EditorContext& context) : Chart(context, tr("Failures by row number")) {
    connect(&context.selection, &Selection::itemChanged, this, &LazyPane::invalidate);
    connect(&context.session, &Session::indexChanged, this, &LazyPane::invalidate);
}

QString FailureDensityChart::drawPlot(QCustomPlot& plot) {
    constexpr RowNumber maxBins = 60;
    const Session& session = getContext().session;
    if (!session.getRun() || !session.isIndexComplete() ||
        (session.isProvisional() && getContext().selection.getFailingRows().size() == 0))
        return tr("Failures show here once the table has been checked.");
    const RowSet& failing = getContext().selection.getFailingRows();
    if (failing.size() == 0) return tr("No row fails a test.");
    const std::size_t test = getContext().selection.findLastRunTest(getContext().selection.getItem()).value_or(0);
    const RowSet& testFailures = session.getRun()->measurement.tests[test].failing;
    const RowSet& highlighted = testFailures.size() > 0 ? testFailures : failing;

    const RowSet& rows = session.getIndex()->getRows();
    const RowNumber end = rows.at(rows.size() - 1) + 1;
    const RowNumber binSize = (end - rows.at(0) - 1) / maxBins + 1;
    QColor paleColor = getFillColor(StatusColor::Warning);
    paleColor.setAlphaF(0.3F);
    QCPBars* allBars = addBars(plot.xAxis, plot.yAxis, paleColor, binSize * 0.85);
    QCPBars* highlightedBars = addBars(plot.xAxis, plot.yAxis, getFillColor(StatusColor::Warning), binSize * 0.85);
    double maxCount = 0;
    for (RowNumber first = rows.at(0), next = 0; first < end; first = next) {
        next = first + std::min(binSize, end - first);
        const std::uint64_t count = failing.countBefore(next) - failing.countBefore(first);
        const double middle = first + (binSize - 1) / 2.0;
        allBars->addData(middle, static_cast<double>(count));
        highlightedBars->addData(middle,
                                 static_cast<double>(highlighted.countBefore(next) - highlighted.countBefore(first)));
        maxCount = std::max(maxCount, static_cast<double>(count));
        const QString label = tr("Failing, in rows %1 to %2").arg(formatCount(first), formatCount(next - 1));
        addRegion({{first - 0.5, 0, static_cast<double>(binSize), static_cast<double>(failing.size()) * 2},
                   tr("%1: %2").arg(label, formatRowCount(count)),
                   [this, label, first, next] {
                       RowSet binRows;
                       binRows.add(getContext().selection.getFailingRows().getRange(first, next));
                       getContext().selection.showRows(label, std::move(binRows));
                   }});
    }
    setCountAxis(plot.yAxis, maxCount);
    setCountAxis(plot.xAxis, end);
    plot.xAxis->setRange(rows.at(0) - 0.5, end - 0.5);
    setCaption(&highlighted == &failing
                   ? tr("Failing rows, by row number")
                   : tr("Failing rows, by row number. Dark: %1")
                         .arg(toSingleLine(session.getRun()->suite.tests[test].sentence.toString(), 60)),
               session.isProvisional());
    return {};
}

}  // namespace rowgate::ui
