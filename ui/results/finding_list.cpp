#include "ui/results/finding_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {
namespace {

constexpr int findingDetailRole = Qt::AccessibleDescriptionRole;

class FindingDelegate final : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QTreeWidget* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int lineHeight = option.fontMetrics.height();
        if (index.column() != FindingList::SentenceColumn) return {1, lineHeight + 3 * padding};
        const int detailHeight = index.data(findingDetailRole).toString().isEmpty() ? 0 : lineHeight + 1;
        return {1, getSentenceSize(option, index).height() + detailHeight + 2 * padding + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, getBackgroundColor(StatusColor::Accent));
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, option.palette.mid());
        if (index.column() == FindingList::SentenceColumn) {
            paintSentence(*painter, option, index);
        } else if (index.column() == FindingList::CountColumn) {
            painter->setPen(getTextColor(StatusColor::Accent));
            painter->drawText(option.rect.adjusted(0, 0, -2 * padding, 0), Qt::AlignRight | Qt::AlignVCenter,
                              index.data().toString());
        } else if (!index.data().toString().isEmpty()) {
            paintButton(*painter, option, index.data().toString());
        }
    }

private:
    static constexpr int padding = 5;
    static constexpr int indent = 36;

    [[nodiscard]] QSize getSentenceSize(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const QRect available(0, 0, std::max(indent, list_->columnWidth(0) - indent - padding), 0);
        return {available.width(),
                option.fontMetrics.boundingRect(available, Qt::TextWordWrap, index.data().toString()).height()};
    }

    void paintSentence(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const auto color = static_cast<StatusColor>(index.data(statusColorRole).toInt());
        const QRect sentence(option.rect.topLeft() + QPoint(indent, padding), getSentenceSize(option, index));
        getStatusIcon(color).paint(&painter, {option.rect.left() + 10, sentence.top(), 18, 18});
        painter.setPen(getTextColor(color == StatusColor::Muted ? color : StatusColor::Default));
        painter.drawText(sentence, Qt::TextWordWrap, index.data().toString());
        painter.setPen(getTextColor(StatusColor::Muted));
        painter.drawText(
            sentence.left(), sentence.bottom() + 2 + option.fontMetrics.ascent(),
            option.fontMetrics.elidedText(index.data(findingDetailRole).toString(), Qt::ElideRight, sentence.width()));
    }

    void paintButton(QPainter& painter, const QStyleOptionViewItem& option, const QString& label) const {
        QStyleOptionButton button;
        button.initFrom(list_);
        button.state = QStyle::State_Enabled | QStyle::State_Raised | (option.state & QStyle::State_MouseOver);
        button.text = label;
        button.rect = {0, 0, option.rect.width() - padding, option.fontMetrics.height() + 2 * padding};
        button.rect.moveCenter(option.rect.center());
        painter.save();
        list_->style()->drawControl(QStyle::CE_PushButton, &button, &painter);
        painter.restore();
    }

    QTreeWidget* list_;
};

}  // namespace

FindingList::FindingList() {
    setAccessibleName(tr("Findings"));
    setItemDelegate(new FindingDelegate(this));
    setColumnCount(DismissColumn + 1);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SentenceColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::clicked, this,
            [this](const QModelIndex& cell) { activateCell(cell.row(), cell.column()); });
}

void FindingList::setEntries(std::vector<Entry> entries, const QString& placeholder) {
    placeholder_ = placeholder;
    viewport()->update();
    if (entries == entries_) return;
    entries_ = std::move(entries);
    const int scrollPosition = verticalScrollBar()->value();
    const int currentRow = std::min(currentIndex().row(), static_cast<int>(entries_.size()) - 1);
    clear();
    QList<QTreeWidgetItem*> items;
    for (const Entry& entry : entries_) {
        auto* item =
            new QTreeWidgetItem({entry.sentence, entry.count, entry.acceptToolTip.isEmpty() ? QString() : tr("Accept"),
                                 entry.isDismissed ? tr("Restore") : tr("Dismiss")});
        item->setData(SentenceColumn, findingDetailRole, entry.detail);
        setItemColor(item, SentenceColumn, entry.isDismissed ? StatusColor::Muted : entry.color);
        item->setToolTip(SentenceColumn, toToolTip(entry.detail));
        item->setToolTip(AcceptColumn, toToolTip(entry.acceptToolTip));
        items << item;
    }
    addTopLevelItems(items);
    for (const Column column : {CountColumn, AcceptColumn, DismissColumn}) {
        int textWidth = 0;
        for (const QTreeWidgetItem* item : std::as_const(items))
            textWidth = std::max(textWidth, fontMetrics().horizontalAdvance(item->text(column)));
        setColumnWidth(column, textWidth + 28);
    }
    if (currentRow >= 0) setCurrentItem(topLevelItem(currentRow), 0, QItemSelectionModel::NoUpdate);
    doItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

void FindingList::activateCell(int index, int column) {
    if (index < 0) return;
    if (column == DismissColumn) {
        emit dismissToggled(index);
    } else if (column == AcceptColumn && !entries_[static_cast<std::size_t>(index)].acceptToolTip.isEmpty()) {
        emit acceptRequested(index);
    } else {
        emit rowsRequested(index);
    }
}

void FindingList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (entries_.empty()) paintPlaceholder(viewport(), placeholder_);
}

void FindingList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();  // Row heights depend on the width.
}

void FindingList::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        activateCell(currentIndex().row(), SentenceColumn);
        break;
    case Qt::Key_Insert:
    case Qt::Key_Plus:
        activateCell(currentIndex().row(), AcceptColumn);
        break;
    case Qt::Key_Delete:
        activateCell(currentIndex().row(), DismissColumn);
        break;
    default:
        QTreeWidget::keyPressEvent(event);
    }
}

/// Ignored: the first click removes a finding, so the second would accept or dismiss the next one.
void FindingList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

}  // namespace rowgate::ui
