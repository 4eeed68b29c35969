#include "ui/charts/failures_chart.h"

#include <qcustomplot.h>

#include <QMap>
#include <algorithm>

#include "model/base/text.h"
#include "ui/common/text.h"

namespace rowgate::ui {

QString FailuresChart::drawPlot(QCustomPlot& plot) {
    const auto& run = getContext().session.getRun();
    if (!run) return tr("Failures show here once the table has been checked.");
    const auto countFailures = [&](std::size_t test) { return run->measurement.tests[test].failing.size(); };
    std::vector<std::size_t> failing;
    for (std::size_t test = 0; test < run->suite.tests.size(); ++test) {
        if (countFailures(test) > 0) failing.push_back(test);
    }
    if (failing.empty() && getContext().session.isProvisional())
        return tr("Failures show here once the table has been checked.");
    if (failing.empty())
        return getContext().document.getRoot()["tests"].isBlank()
                   ? tr("No row fails the schema. Accept findings, choose Suggest tests or right-click a column to add "
                        "tests.")
                   : tr("No row fails a test.");
    std::ranges::stable_sort(failing, std::greater(), countFailures);

    const auto maxCount = static_cast<double>(countFailures(failing.front()));
    const double axisEnd = maxCount * 1.3;
    QMap<double, QString> names;
    for (const std::size_t index : failing) {
        const Test& test = run->suite.tests[index];
        const std::uint64_t checked = run->measurement.tests[index].checkedCount;
        const auto y = static_cast<double>(names.size());
        const auto length = static_cast<double>(countFailures(index));
        const double threshold = test.threshold.toAbsolute(Decimal(checked)).toDouble();
        const QString sentence = toSingleLine(test.sentence.toString());
        const Outcome outcome = run->getOutcome(index);
        names[y] = fontMetrics().elidedText(sentence, Qt::ElideRight, width() * 2 / 5);
        addBars(plot.yAxis, plot.xAxis,
                getFillColor(outcome == Outcome::Tolerated ? StatusColor::Accent : toStatusColor(outcome)), 0.6)
            ->addData(y, length);
        if (threshold > 0)
            addLimitLine(plot.axisRect(), {threshold, y - 0.48}, {threshold, y + 0.48}, StatusColor::Default);
        const QString countLabel = tr("%1 (%2)").arg(formatCount(countFailures(index)),
                                                     toQString(formatPercent(countFailures(index), checked)));
        addText(plot.axisRect(), {threshold < axisEnd ? std::max(length, threshold) : length, y},
                Qt::AlignLeft | Qt::AlignVCenter,
                outcome == Outcome::Tolerated ? tr("%1, within %2").arg(countLabel, toQString(test.threshold.toText()))
                                              : countLabel,
                StatusColor::Default);
        addRegion({{0, y - 0.5, axisEnd, 1},
                   sentence + '\n' + toQString(run->result.tests[index].message),
                   [this, item = SuiteItem::fromTest(test)] { getContext().selection.inspectItem(item); }});
    }
    setAxisLabels(plot.yAxis, names);
    plot.yAxis->setRangeReversed(true);
    plot.yAxis->setRange(-0.5, std::max(3.0, static_cast<double>(names.size())) - 0.5);
    setCountAxis(plot.xAxis, axisEnd);
    plot.setMinimumHeight((static_cast<int>(names.size()) + 3) * (fontMetrics().height() + 3));
    setCaption(tr("Failing rows by test. A dashed line marks a threshold above 0."),
               getContext().session.isProvisional());
    return {};
}

}  // namespace rowgate::ui
