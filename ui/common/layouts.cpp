#include <QDialogButtonBox>
#include <QPushButton>

#include "ui/common/widgets.h"

namespace rowgate::ui {
namespace {

QBoxLayout* createBoxLayout(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int margin) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(6);
    for (QWidget* widget : widgets) widget == nullptr ? layout->addStretch(1) : layout->addWidget(widget);
    return layout;
}

}  // namespace

QWidget* createDivider() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    return line;
}

QBoxLayout* createHBox(std::initializer_list<QWidget*> widgets, int margin) {
    return createBoxLayout(QBoxLayout::LeftToRight, widgets, margin);
}

QBoxLayout* createVBox(std::initializer_list<QWidget*> widgets, int margin) {
    return createBoxLayout(QBoxLayout::TopToBottom, widgets, margin);
}

QWidget* wrapLayout(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->widget() == nullptr) continue;
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void layOutDialog(QDialog* dialog, std::initializer_list<QWidget*> widgets, const QString& acceptLabel) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    QBoxLayout* layout = createVBox(widgets, 16);
    layout->addWidget(buttons);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    dialog->setLayout(layout);
    accept->setDefault(true);  // Effective only after the button is added to the dialog.
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
}

}  // namespace rowgate::ui
