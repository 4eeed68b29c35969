#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QWheelEvent>
#include <algorithm>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {
namespace {

class CompactComboBox final : public QComboBox {
public:
    CompactComboBox() {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(20);
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class UndoShortcutFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*editor*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return false;
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

}  // namespace

QToolButton* createToolButton(const QString& iconName, const QString& text, bool withText) {
    auto* button = new QToolButton;
    if (!iconName.isEmpty()) button->setIcon(loadIcon(iconName));
    button->setText(text);
    button->setAccessibleName(text);
    QObject::connect(button, &QToolButton::pressed, commitPendingEdit);
    button->setAutoRaise(true);
    button->setToolButtonStyle(iconName.isEmpty() ? Qt::ToolButtonTextOnly
                               : withText         ? Qt::ToolButtonTextBesideIcon
                                                  : Qt::ToolButtonIconOnly);
    if (!withText) button->setToolTip(text);
    return button;
}

QToolButton* createToolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

QAction* createAction(QObject* owner, const QString& iconName, const QString& text, const QKeySequence& shortcut,
                      const std::function<void()>& action) {
    auto* result = new QAction(iconName.isEmpty() ? QIcon() : loadIcon(iconName), text, owner);
    result->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        result->setToolTip(result->iconText() + " (" + shortcut.toString(QKeySequence::NativeText) + ")");
    QObject::connect(result, &QAction::triggered, owner, [action] {
        commitPendingEdit();
        action();
    });
    return result;
}

QComboBox* createComboBox() {
    return new CompactComboBox;
}

void setComboOptions(QComboBox* box, ComboOptions options, const QString& value) {
    if (!std::ranges::contains(options, value, &ComboOptions::value_type::second)) options.emplace_back(value, value);
    // Refill only if the options differ, so that an open popup stays open.
    ComboOptions currentOptions;
    for (int index = 0; index < box->count(); ++index)
        currentOptions.emplace_back(box->itemText(index), box->itemData(index).toString());
    if (currentOptions != options) {
        box->clear();
        for (const auto& [label, optionValue] : options) box->addItem(label, optionValue);
    }
    box->setCurrentIndex(box->findData(value));
}

void bindProgressBar(QProgressBar* bar, std::function<const Progress*()> progress) {
    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, bar, [bar, progress = std::move(progress)] {
        if (const Progress* current = progress()) bar->setValue(current->getPercent());
    });
    timer->start(80);
}

QFileDialog* createFileDialog(QWidget* parent, const QString& title, const Path& initialPath,
                              QFileDialog::AcceptMode mode, std::function<void(const Path&)> callback) {
    auto* dialog = new QFileDialog(parent, title, toQString(initialPath.string()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    // Queued, so that this dialog closes before the next one opens.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [callback = std::move(callback)](const QString& file) { callback(toPath(file)); }, Qt::QueuedConnection);
    return dialog;
}

void commitPendingEdit() {
    if (auto* editor = qobject_cast<QLineEdit*>(QApplication::focusWidget())) emit editor->editingFinished();
}

void forwardUndoShortcuts(QWidget* editor) {
    editor->installEventFilter(new UndoShortcutFilter(editor));
}

}  // namespace rowgate::ui
