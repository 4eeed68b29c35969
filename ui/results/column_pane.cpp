#include "ui/results/column_pane.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <functional>

#include "model/base/text.h"
#include "model/profile/profile_summary.h"
#include "model/profile/shape.h"
#include "ui/charts/distribution_chart.h"
#include "ui/common/text.h"

namespace rowgate::ui {

ColumnPane::ColumnPane(EditorContext& context)
    : context_(context),
      statistics_(new CountList(tr("The column's profile"))),
      values_(new CountList(tr("The column's values"))) {
    statistics_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    statistics_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    QBoxLayout* layout = createHBox({});
    layout->setSpacing(1);
    layout->addWidget(statistics_, 4);
    layout->addWidget(new DistributionChart(context), 5);
    layout->addWidget(values_, 3);
    setLayout(layout);
    connect(&context.profiles, &ProfileCache::changed, this, &LazyPane::invalidate);
    connect(&context.selection, &Selection::positionChanged, this, &LazyPane::invalidate);
}

void ColumnPane::refresh() {
    constexpr std::size_t maxListed = 20;
    const std::size_t position = context_.selection.getPosition().value_or(0);
    const auto profile = context_.profiles.getByPosition(position);
    statistics_->clearItems(tr("A column's profile shows here once the table has been read."));
    values_->clearItems(context_.session.isMasked(position) ? tr("Its values are hidden.")
                        : profile                           ? tr("Every cell is empty.")
                                                            : "");
    if (!profile) return;

    Selection& selection = context_.selection;
    const QString name = toSingleLine(context_.session.getTable()->getLayout().getName(position));
    statistics_->addHeading(context_.profiles.isComplete(position) ? name : tr("%1, first rows only").arg(name));
    for (const ProfileStatistic& statistic : getStatistics(*profile)) {
        const std::function<void()> showCells = [&selection, position, state = statistic.state] {
            selection.filterByCell(position, *state);
        };
        statistics_
            ->addItem(toQString(statistic.label), toSingleLine(statistic.value.toString()),
                      statistic.state ? showCells : nullptr)
            ->setToolTip(1, toToolTip(toQString(statistic.value)));
    }
    for (const ValueList& list : getValueLists(*profile)) {
        values_->addHeading(toQString(list.label));
        for (const CountedValue& value : list.values.first(std::min(list.values.size(), maxListed))) {
            const QString label = (list.areShapes ? tr("%1 has the shape %2") : tr("%1 is %2"))
                                      .arg(name, toSingleLine(quote(value.text)));
            const CellPredicate test = [text = value.text, state = list.state, byShape = list.areShapes](
                                           const Vector& cells, std::size_t index) {
                ShapeEncoder shaper;
                return cells.state[index] == state &&
                       (byShape ? shaper.encodeShape(cells.text[index]) : cells.text[index]) == text;
            };
            values_->addItem(toSingleLine(value.text), formatCount(value.count),
                             [&selection, label, position, test] { selection.filterByCell(label, position, test); });
        }
    }
}

}  // namespace rowgate::ui
