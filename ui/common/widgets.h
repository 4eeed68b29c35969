#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QWidget>
#include <functional>

#include "model/base/file.h"
#include "model/base/progress.h"
#include "ui/common/theme.h"

// Shared widgets and factories, defined in panes.cpp, item_views.cpp, controls.cpp and layouts.cpp.

namespace rowgate::ui {

/// Paints an icon for the current theme and pixel ratio.
class IconView final : public QWidget {
public:
    explicit IconView(int size, QIcon icon = {});
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

class ElidedLabel final : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A pane whose background shows a `StatusColor`.
class StatusPane : public QWidget {
public:
    void setColor(StatusColor color);
    [[nodiscard]] StatusColor getColor() const { return color_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StatusColor color_ = StatusColor::Muted;
};

/// Coalesces `invalidate` calls into one `refresh`, deferred until the pane is visible.
class LazyPane : public QWidget {
public:
    void invalidate();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refreshIfDirty();

    bool isDirty_ = true;
};

/// A list of clickable labels with counts. Shows a placeholder when empty.
class CountList final : public QTreeWidget {
public:
    explicit CountList(const QString& name);

    QTreeWidgetItem* addItem(const QString& text, const QString& countText, std::function<void()> callback = {});
    void addLink(const QIcon& icon, const QString& text, std::function<void()> callback);
    void addHeading(const QString& text);
    void clearItems(const QString& placeholder = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::function<void()>> actions_;
    QString placeholder_;
};

void paintPlaceholder(QWidget* pane, const QString& text);

/// Creates a flat button that shows only its icon unless `withText` is true.
QToolButton* createToolButton(const QString& iconName, const QString& text, bool withText = false);

QToolButton* createToolButton(QAction* action);

QAction* createAction(QObject* owner, const QString& iconName, const QString& text, const QKeySequence& shortcut,
                      const std::function<void()>& action);

/// Creates a combo box whose width does not depend on its items, and which ignores wheel events.
QComboBox* createComboBox();

using ComboOptions = std::vector<std::pair<QString, QString>>;  // Pairs of label and value.

/// Fills `box` and selects `value`, appending it if it is not in `options`.
void setComboOptions(QComboBox* box, ComboOptions options, const QString& value);

/// The item data role for the `StatusColor` of an item's text.
constexpr int statusColorRole = Qt::UserRole;
void installColorDelegate(QAbstractItemView* view);
void setItemColor(QTreeWidgetItem* item, int column, StatusColor color);

void setUpTwoColumnList(QTreeWidget* list);

/// Polls `progress` on a timer and updates `bar`.
void bindProgressBar(QProgressBar* bar, std::function<const Progress*()> progress);

/// The caller calls `open` on the dialog, which deletes itself on close.
QFileDialog* createFileDialog(QWidget* parent, const QString& title, const Path& initialPath,
                              QFileDialog::AcceptMode mode, std::function<void(const Path&)> callback);

QWidget* createDivider();

/// A null entry in `widgets` adds a stretch.
QBoxLayout* createHBox(std::initializer_list<QWidget*> widgets, int margin = 0);
QBoxLayout* createVBox(std::initializer_list<QWidget*> widgets, int margin = 0);
QWidget* wrapLayout(QLayout* layout);

/// Deletes every widget. Safe to call from a signal of one of them.
void clearLayout(QLayout* layout);

/// Commits the text of the focused line edit. Call before a command that does not take the focus.
void commitPendingEdit();

/// Makes Undo and Redo in `editor` act on the document's undo stack.
void forwardUndoShortcuts(QWidget* editor);

/// Lays out `widgets` above Cancel and a default button labelled `acceptLabel`.
void layOutDialog(QDialog* dialog, std::initializer_list<QWidget*> widgets, const QString& acceptLabel);

}  // namespace rowgate::ui
