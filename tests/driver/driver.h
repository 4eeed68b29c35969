#pragma once

#include <QApplication>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <functional>

#include "ui/charts/chart.h"
#include "ui/window/main_window.h"

namespace rowgate::ui::test {

/// Starts Qt with a temporary home directory, on the offscreen platform unless `ROWGATE_TEST_DISPLAY` is set.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);

private:
    QTemporaryDir home_;
    std::unique_ptr<QApplication> application_;
};

/// Simulates user input, locating widgets by visible text or accessible name. Throws if a search times out.
class Driver {
public:
    Driver();

    [[nodiscard]] MainWindow& getWindow() { return window_; }
    [[nodiscard]] EditorContext& getContext() { return window_.getContext(); }
    [[nodiscard]] Grid& getGrid() { return window_.getView().getTablePane().getGrid(); }
    [[nodiscard]] int getClickCount() const { return clickCount_; }

    static void waitUntil(const QString& description, const std::function<bool()>& condition);

    /// Waits until the table is read, checked and profiled, or an error occurs.
    void waitUntilIdle();
    /// Like `waitUntilIdle`, and also waits for the search for findings.
    void waitForFindings();
    void open(const Path& path);

    /// Waits for a visible `Widget` with the accessible name or text `name`, in the modal dialog or else the window.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) {
        return dynamic_cast<Widget*>(
            findWidget(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    void click(const QString& button);
    void clickAt(QWidget* widget, const QPoint& point);

    /// Clicks `column` in the row of `list` whose text starts with `text`.
    void clickItem(const QString& list, const QString& text, int column = 0);
    void toggleItem(const QString& list, const QString& text);
    void clickChart(const QString& chart, const QString& toolTip);
    void clickTab(const QString& text);
    void selectOption(const QString& box, const QString& option);

    /// Replaces the text of `editor`.
    void typeText(const QString& editor, const QString& text);

    /// Triggers `entry` in the open popup menu, or else in the menu bar.
    void triggerMenu(const QString& entry);
    void chooseFile(const Path& path);
    void openCellMenu(int row, int position);

    [[nodiscard]] QString getVerdict() const { return window_.getView().getBanner().getHeading(); }
    [[nodiscard]] QString getVerdictDetail() const { return window_.getView().getBanner().getDetail(); }

    /// Waits for a visible label that contains `text`, and returns its full text.
    QString waitForLabel(const QString& text);

    /// Waits for an item that starts with `text`, and returns its columns joined by ` | `.
    QString readItem(const QString& list, const QString& text);

    /// Waits until grid row `row` is loaded.
    QVariant readCell(int row, int position, int role = Qt::DisplayRole);
    [[nodiscard]] std::vector<RowNumber> getVisibleRows();

private:
    QWidget* findWidget(const QString& name, const std::function<bool(QWidget*)>& predicate);
    static QModelIndex findItem(QAbstractItemView* view, const QString& text);

    /// Destroyed after the window, so that no worker thread of it outlives the driver.
    QScopeGuard<void (*)()> joinThreads_{BackgroundJob::joinOrphanedThreads};
    MainWindow window_;
    int clickCount_ = 0;
};

}  // namespace rowgate::ui::test
