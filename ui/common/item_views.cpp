#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {
namespace {

class StatusColorDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text,
                                 getTextColor(static_cast<StatusColor>(index.data(statusColorRole).toInt())));
    }
};

}  // namespace

CountList::CountList(const QString& name) {
    setAccessibleName(name);
    setUpTwoColumnList(this);
    setFrameShape(QFrame::NoFrame);
    installColorDelegate(this);
    const auto activate = [this](QTreeWidgetItem* item) {
        // Copy the action, because it may refill the list.
        if (const auto action = actions_.at(indexOfTopLevelItem(item))) action();
    };
    connect(this, &QTreeWidget::itemClicked, this, activate);
    // A double click also emits `itemActivated`, which would activate another item if the click refilled the list.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}) {
        (new QShortcut(key, this, [this, activate] {
            if (currentItem() != nullptr) activate(currentItem());
        }))->setContext(Qt::WidgetShortcut);
    }
}

QTreeWidgetItem* CountList::addItem(const QString& text, const QString& countText, std::function<void()> callback) {
    auto* item = new QTreeWidgetItem(this, {text, countText});
    item->setToolTip(0, toToolTip(text));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setFlags(callback ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
    if (callback) setItemColor(item, 1, StatusColor::Accent);
    actions_.push_back(std::move(callback));
    return item;
}

void CountList::addLink(const QIcon& icon, const QString& text, std::function<void()> callback) {
    QTreeWidgetItem* item = addItem(text, {}, std::move(callback));
    item->setIcon(0, icon);
    setItemColor(item, 0, StatusColor::Accent);
    item->setFirstColumnSpanned(true);
}

void CountList::addHeading(const QString& text) {
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* item = addItem(text, {});
    item->setFont(0, bold);
    item->setFirstColumnSpanned(true);
}

void CountList::clearItems(const QString& placeholder) {
    clear();
    actions_.clear();
    placeholder_ = placeholder;
    viewport()->update();
}

void CountList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) paintPlaceholder(viewport(), placeholder_);
}

void installColorDelegate(QAbstractItemView* view) {
    view->setItemDelegate(new StatusColorDelegate(view));
}

void setItemColor(QTreeWidgetItem* item, int column, StatusColor color) {
    item->setData(column, statusColorRole, static_cast<int>(color));
}

void setUpTwoColumnList(QTreeWidget* list) {
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setStretchLastSection(false);
    list->header()->setMinimumSectionSize(0);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

}  // namespace rowgate::ui
