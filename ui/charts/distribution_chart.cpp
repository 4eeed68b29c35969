#include "ui/charts/distribution_chart.h"

#include <qcustomplot.h>

#include <QMap>
#include <algorithm>

#include "ui/common/text.h"

namespace rowgate::ui {

namespace {

void collectBounds(const Expression& expression, std::vector<Decimal>& bounds) {
    if (expression.kind == Expression::Kind::Literal && expression.type != Type::Text &&
        expression.type != Type::Boolean)
        bounds.push_back(expression.values.front().number);
    for (const ExpressionPtr& operand : expression.operands) collectBounds(*operand, bounds);
}

bool hasUnitWidthBins(const ColumnProfile& profile) {
    const std::vector<Decimal>& edges = profile.histogram.edges;
    const int unit = profile.type == Type::Date                                    ? secondsPerDay
                     : profile.type == Type::Text || profile.type == Type::Integer ? 1
                                                                                   : 0;
    return edges.size() > 1 && add(edges[0], Decimal(unit)) == edges[1];
}

/// Bin `i` spans `i` to `i + 1`. A value outside the edges maps to the centre of an open-ended bin.
double getAxisCoordinate(const ColumnProfile& profile, const Decimal& value) {
    const Histogram& histogram = profile.histogram;
    const std::size_t bin = histogram.findBin(value);
    if (bin == 0 || bin == histogram.edges.size() || hasUnitWidthBins(profile)) return static_cast<double>(bin) + 0.5;
    const double lowerEdge = histogram.edges[bin - 1].toDouble();
    return static_cast<double>(bin) + (value.toDouble() - lowerEdge) / (histogram.edges[bin].toDouble() - lowerEdge);
}

}  // namespace

DistributionChart::DistributionChart(EditorContext& context) : Chart(context, tr("Distribution")) {
    connect(&context.profiles, &ProfileCache::changed, this, &LazyPane::invalidate);
    connect(&context.selection, &Selection::positionChanged, this, &LazyPane::invalidate);
    connect(&context.document, &Document::changed, this, &LazyPane::invalidate);
}

QString DistributionChart::formatBinLabel(const ColumnProfile& profile, std::size_t bin) {
    const std::vector<Decimal>& edges = profile.histogram.edges;
    if (bin == 0) return tr("below %1").arg(toQString(profile.formatValue(edges.front())));
    QString lowerEdge = toQString(profile.formatValue(edges[bin - 1]));
    if (bin < edges.size() && hasUnitWidthBins(profile)) return lowerEdge;
    return bin == edges.size() ? tr("%1 or more").arg(lowerEdge)
                               : tr("from %1 to below %2").arg(lowerEdge, toQString(profile.formatValue(edges[bin])));
}

QString DistributionChart::drawPlot(QCustomPlot& plot) {
    const std::size_t position = getContext().selection.getPosition().value_or(0);
    const auto profile = getContext().profiles.getByPosition(position);
    if (!profile) return tr("The distribution shows here once the table has been read.");
    const Histogram& histogram = profile->histogram;
    if (histogram.edges.empty() || profile->valid == 0) return tr("This column has no valid values to plot.");

    const QString name = toSingleLine(getContext().session.getTable()->getLayout().getName(position), 30);
    const QString title = profile->type == Type::Text ? tr("Length of %1").arg(name) : name;
    const auto maxCount = static_cast<double>(std::ranges::max(histogram.counts));
    QCPBars* bars = addBars(plot.xAxis, plot.yAxis, getFillColor(StatusColor::Accent), 0.9);
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        // The minimum height keeps a single outlier visible.
        const double height =
            histogram.counts[bin] == 0 ? 0 : std::max(static_cast<double>(histogram.counts[bin]), maxCount / 50);
        bars->addData(static_cast<double>(bin) + 0.5, height);
        const QString label = tr("%1 is %2").arg(title, formatBinLabel(*profile, bin));
        const CellPredicate test = [profile, bin](const Vector& cells, std::size_t index) {
            return cells.state[index] == State::Valid &&
                   profile->histogram.findBin(getMagnitude(cells, index, profile->type)) == bin;
        };
        addRegion({{static_cast<double>(bin), 0, 1, maxCount * 2},
                   tr("%1: %2").arg(label, formatRowCount(histogram.counts[bin])),
                   [this, label, position, test] { getContext().selection.filterByCell(label, position, test); }});
    }

    const int labelWidth =
        fontMetrics().horizontalAdvance(toQString(profile->formatValue(histogram.edges.back()))) + 18;
    const std::size_t step = histogram.counts.size() * labelWidth / std::max(1, width() - 80) + 1;
    QMap<double, QString> labels;
    for (std::size_t edge = 0; edge < histogram.edges.size(); edge += step)
        labels[static_cast<double>(edge) + (hasUnitWidthBins(*profile) ? 1.5 : 1)] =
            toQString(profile->formatValue(histogram.edges[edge]));
    setAxisLabels(plot.xAxis, labels);
    plot.xAxis->setRange(0, static_cast<double>(histogram.counts.size()));
    setCountAxis(plot.yAxis, maxCount * 1.1);
    if (const auto column = getContext().session.getColumnAt(position)) drawBounds(plot, *profile, *column);
    setCaption(getContext().profiles.isComplete(position) ? title : tr("%1, first rows only").arg(title),
               getContext().session.isTableChanged());
    return {};
}

void DistributionChart::drawBounds(QCustomPlot& plot, const ColumnProfile& profile, std::size_t column) {
    std::vector<Decimal> bounds;
    for (const Test& test : getContext().document.getSuite().tests) {
        if (test.enabled && test.kind == (profile.type == Type::Text ? "length" : "range") &&
            test.columns.front() == column)
            collectBounds(*std::get<RowRule>(test.rule).predicate, bounds);
    }
    const double top = plot.yAxis->range().upper;
    std::ranges::sort(bounds);
    bounds.erase(std::ranges::unique(bounds).begin(), bounds.end());
    for (std::size_t index = 0; const Decimal& bound : bounds) {
        const double height = top * (1 - 0.14 * static_cast<double>(index++ % 3));  // Stagger nearby labels.
        const double x = getAxisCoordinate(profile, bound);
        addLimitLine(plot.axisRect(), {x, 0}, {x, top}, StatusColor::Error);
        addText(plot.axisRect(), {x, height},
                Qt::AlignTop | (x < plot.xAxis->range().center() ? Qt::AlignLeft : Qt::AlignRight),
                toQString(profile.formatValue(bound)), StatusColor::Error);
    }
}

}  // namespace rowgate::ui
