#pragma once

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>
#include <functional>

#include "ui/window/file_controller.h"
#include "ui/window/interop_controller.h"
#include "ui/window/main_view.h"
#include "ui/window/output_controller.h"
#include "ui/window/tour.h"

namespace rowgate::ui {

/// Contains the menus, and either the `StartPage` or the `MainView`.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    [[nodiscard]] EditorContext& getContext() { return context_; }
    [[nodiscard]] FileController& getFileController() { return files_; }
    [[nodiscard]] OutputController& getOutputController() { return outputs_; }
    [[nodiscard]] MainView& getView() const { return *view_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* createCommand(const QString& iconName, const QString& text, const QKeySequence& shortcut,
                           const std::function<void()>& action, std::function<bool()> isEnabled = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu* view);
    void addRunMenu();
    void addHelpMenu();
    void refresh();

    EditorContext context_;
    NoticeBar* notices_ = new NoticeBar;
    FileController files_{context_, *notices_, *this};
    OutputController outputs_{context_, files_, *notices_, *this};
    InteropController interop_{context_, files_, *notices_, *this};
    MainView* view_ = new MainView(context_);
    Tour tour_{context_, files_, *view_, *notices_};
    QStackedWidget* pages_ = new QStackedWidget;
    QToolBar* toolBar_;
    std::vector<std::pair<QAction*, std::function<bool()>>> enableConditions_;
    bool isCloseConfirmed_ = false;
};

/// Sets the application name, which `QSettings` needs, the theme and the language. Call before creating a window.
void initializeApplication();

}  // namespace rowgate::ui
