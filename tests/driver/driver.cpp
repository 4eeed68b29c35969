#include "tests/driver/driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDeadlineTimer>
#include <QDialog>
#include <QEventLoop>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageLogContext>
#include <QModelIndexList>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <algorithm>
#include <print>

#include "ui/common/text.h"

namespace rowgate::ui::test {

namespace {

QString stripMenuMarkup(QString text) {
    return text.remove('&').section('\t', 0, 0);
}

bool hasName(const QWidget* widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return name.isEmpty() || widget->accessibleName() == name ||
           (button != nullptr && stripMenuMarkup(button->text()).startsWith(name));
}

void scrollIntoView(QWidget* widget) {
    QApplication::processEvents();
    for (QWidget* ancestor = widget->parentWidget(); ancestor != nullptr; ancestor = ancestor->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(ancestor)) area->ensureWidgetVisible(widget);
    }
}

QAction* findAction(const QList<QAction*>& actions, const QString& text) {
    for (QAction* action : actions) {
        QAction* result = action->menu() != nullptr ? findAction(action->menu()->actions(), text)
                          : stripMenuMarkup(action->text()).startsWith(text) ? action
                                                                             : nullptr;
        if (result != nullptr && result->isEnabled()) return result;
    }
    return nullptr;
}

}  // namespace

TestApplication::TestApplication(int& argc, char** argv) {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home_.path().toUtf8());
    if (!qEnvironmentVariableIsSet("ROWGATE_TEST_DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.startsWith("This plugin does not support")) std::println(stderr, "{}", text.toStdString());
    });
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    application_ = std::make_unique<QApplication>(argc, argv);
    initializeApplication();
}

Driver::Driver() {
    window_.showNormal();
    window_.resize(1366, 740);
    window_.activateWindow();
    waitUntil("the window", [this] { return window_.isActiveWindow(); });
}

void Driver::waitUntil(const QString& description, const std::function<bool()>& condition) {
    constexpr int timeoutMs = 30'000;
    const QDeadlineTimer deadline(timeoutMs);
    QTimer wakeTimer;
    wakeTimer.start(1);
    for (QApplication::processEvents(); !condition(); QApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (deadline.hasExpired()) throw std::runtime_error("Timed out waiting for " + description.toStdString());
    }
}

void Driver::waitUntilIdle() {
    const Session& session = getContext().session;
    waitUntil("the results", [&] {
        if (session.getProgress() != nullptr || getContext().selection.isSearching()) return false;
        return !session.getErrors().empty() || !session.getTable() ||
               (session.isCurrent() && getContext().profiles.areAllComplete());
    });
    QApplication::processEvents();
}

void Driver::waitForFindings() {
    waitUntilIdle();
    waitUntil("the findings", [this] { return getContext().findings.getStatus() >= FindingCache::Status::Complete; });
    QApplication::processEvents();
}

void Driver::open(const Path& path) {
    window_.getFileController().open(path);
    waitUntilIdle();
}

QWidget* Driver::findWidget(const QString& name, const std::function<bool(QWidget*)>& predicate) {
    QWidget* result = nullptr;
    waitUntil("the widget " + name, [&] {
        QWidget* topWindow =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window_;
        const QList<QWidget*> widgets = QList<QWidget*>{topWindow} + topWindow->findChildren<QWidget*>();
        const auto match = std::ranges::find_if(widgets, [&](QWidget* widget) {
            return widget->isVisible() && widget->isEnabled() && predicate(widget) && hasName(widget, name);
        });
        result = match == widgets.end() ? nullptr : *match;
        return result != nullptr;
    });
    return result;
}

void Driver::clickAt(QWidget* widget, const QPoint& point) {
    ++clickCount_;
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    QApplication::processEvents();
}

void Driver::click(const QString& button) {
    auto* result = find<QAbstractButton>(button);
    scrollIntoView(result);
    clickAt(result, {8, result->height() / 2});
}

QModelIndex Driver::findItem(QAbstractItemView* view, const QString& text) {
    QModelIndexList result;
    waitUntil("the item " + text, [&] {
        result = view->model()->match(view->model()->index(0, 0, view->rootIndex()), Qt::DisplayRole, text, 1,
                                      Qt::MatchStartsWith | Qt::MatchCaseSensitive);
        return !result.isEmpty();
    });
    view->scrollTo(result.front());
    return result.front();
}

void Driver::clickItem(const QString& list, const QString& text, int column) {
    auto* view = find<QAbstractItemView>(list);
    const QRect item = view->visualRect(findItem(view, text).siblingAtColumn(column));
    clickAt(view->viewport(), {item.left() + 10, item.center().y()});
}

void Driver::toggleItem(const QString& list, const QString& text) {
    clickItem(list, text);
    QApplication::processEvents();
}

void Driver::clickChart(const QString& chart, const QString& toolTip) {
    auto* result = find<Chart>(chart);
    const auto findRegion = [&] {
        return std::ranges::find_if(result->getRegions(),
                                    [&](const Chart::HitRegion& region) { return region.toolTip.contains(toolTip); });
    };
    waitUntil("the chart region " + toolTip, [&] { return findRegion() != result->getRegions().end(); });
    QApplication::processEvents();
    clickAt(result->getCanvas(), result->getPixelRect(*findRegion()).intersected(result->getCanvas()->rect()).center());
}

void Driver::clickTab(const QString& text) {
    for (QTabBar* bar : window_.findChildren<QTabBar*>()) {
        for (int index = 0; index < bar->count(); ++index) {
            if (!bar->isVisible() || bar->tabText(index) != text) continue;
            clickAt(bar, bar->tabRect(index).center());
            return;
        }
    }
    throw std::runtime_error("There is no tab " + text.toStdString());
}

void Driver::selectOption(const QString& box, const QString& option) {
    auto* result = find<QComboBox>(box);
    result->showPopup();
    result->view()->setCurrentIndex(findItem(result->view(), option));
    QTest::keyClick(result->view(), Qt::Key_Return);
    QApplication::processEvents();
}

void Driver::typeText(const QString& editor, const QString& text) {
    QWidget* result = findWidget(editor, [](QWidget* widget) {
        return widget->testAttribute(Qt::WA_InputMethodEnabled) && qobject_cast<QTreeView*>(widget) == nullptr;
    });
    result->setFocus();
    QTest::keySequence(result, QKeySequence::SelectAll);
    if (text.isEmpty()) QTest::keyClick(result, Qt::Key_Backspace);
    for (const QChar character : text) {
        QTest::keyClick(result, character.toLatin1());
        QApplication::processEvents();
    }
}

void Driver::triggerMenu(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QAction* action = nullptr;
    waitUntil("the menu entry " + entry, [&] {
        return (action = findAction(menu != nullptr ? menu->actions() : window_.menuBar()->actions(), entry)) !=
               nullptr;
    });
    clickCount_ += menu != nullptr ? 1 : 2;
    action->trigger();
    if (QApplication::activePopupWidget() != nullptr) QApplication::activePopupWidget()->close();
    QApplication::processEvents();
}

void Driver::chooseFile(const Path& path) {
    auto* dialog = find<QFileDialog>();
    ++clickCount_;
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQString(path.string()));
    static_cast<QDialog*>(dialog)->accept();
    QApplication::processEvents();
}

void Driver::openCellMenu(int row, int position) {
    readCell(row, position);
    const QPoint point = getGrid().visualRect(getGrid().model()->index(row, position)).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, getGrid().viewport()->mapToGlobal(point));
    ++clickCount_;
    QApplication::sendEvent(getGrid().viewport(), &event);
}

QString Driver::waitForLabel(const QString& text) {
    QLabel* result = nullptr;
    waitUntil("the label " + text, [&] {
        const QList<QLabel*> widgets = window_.findChildren<QLabel*>();
        const auto match = std::ranges::find_if(
            widgets, [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
        result = match == widgets.end() ? nullptr : *match;
        return result != nullptr;
    });
    return result->text();
}

QString Driver::readItem(const QString& list, const QString& text) {
    const QModelIndex item = findItem(find<QAbstractItemView>(list), text);
    QStringList parts;
    for (int index = 0; index < item.model()->columnCount(); ++index)
        parts << item.siblingAtColumn(index).data().toString();
    parts << item.data(Qt::AccessibleDescriptionRole).toString();
    parts.removeAll("");
    return parts.join(" | ");
}

QVariant Driver::readCell(int row, int position, int role) {
    GridModel& model = getGrid().getModel();
    waitUntil("a row of the grid", [&] { return row < model.rowCount() && model.getRow(row) != nullptr; });
    return model.index(row, position).data(role);
}

std::vector<RowNumber> Driver::getVisibleRows() {
    waitUntilIdle();
    return getGrid().getModel().getRows()->getRowsFrom(0, 1000);
}

}  // namespace rowgate::ui::test
