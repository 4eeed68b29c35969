// Times the designer on a suite and a table: window_bench SUITE TABLE. The suite is the benchmark's own.

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <print>

#include "model/suite/yaml_write.h"
#include "tests/driver/driver.h"
#include "ui/common/text.h"

namespace rowgate::ui::test {
namespace {

/// Records the longest GUI thread stall, and what the grid last painted.
class GuiMonitor final : public QObject {
public:
    explicit GuiMonitor(Grid& grid) : grid_(grid) {
        grid.viewport()->installEventFilter(this);
        sinceTick_.start();
        timer_.setTimerType(Qt::PreciseTimer);
        connect(&timer_, &QTimer::timeout, this,
                [this] { longestStall_ = std::max(longestStall_, sinceTick_.restart()); });
        timer_.start(1);
    }

    bool eventFilter(QObject* /*viewport*/, QEvent* event) override {
        if (event->type() != QEvent::Paint || grid_.rowAt(0) < 0) return false;
        const QModelIndex amount = grid_.model()->index(grid_.rowAt(0), 6);
        text_ = grid_.model()->index(grid_.rowAt(0), 0).data().toString();
        marked_ = amount.data(statusColorRole).toInt() != 0;
        return false;
    }

    [[nodiscard]] QString getPaintedText() const { return text_; }
    [[nodiscard]] bool isMarked() const { return marked_; }
    [[nodiscard]] qint64 getLongestStall() const { return longestStall_; }

private:
    Grid& grid_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    qint64 longestStall_ = 0;
    QString text_;
    bool marked_ = false;
};

class WindowBenchmark {
public:
    void run(const Path& suite, const Path& table) {
        constexpr int rounds = 5;
        YamlNode root = parseYaml(readSuiteText(suite));
        root.set("table", YamlNode::makeScalar(absolute(table).string()));
        const Path suiteCopy = toPath(directory_.filePath("suite.yaml"));
        saveFile(suiteCopy, writeYaml(root));
        for (int round = 0; round < rounds; ++round) {
            Driver driver;
            const GuiMonitor monitor(driver.getGrid());
            measureOpen(driver, monitor, suiteCopy);
            if (suite.stem() == "orders") {
                measureCorrection(driver);
                measureEdits(driver, monitor);
            }
            measureCancel(driver);
            times_["longest stall of the GUI thread"].push_back(static_cast<double>(monitor.getLongestStall()));
            driver.getWindow().getFileController().discardDraft();
        }
        for (auto& [label, times] : times_) {
            std::ranges::sort(times);
            std::println("  {}: {:.0f} ms, at worst {:.0f} ms", label, times[times.size() / 2], times.back());
        }
    }

private:
    void measureUntil(const char* label, const std::function<bool()>& isDone) {
        Driver::waitUntil(label, isDone);
        times_[label].push_back(static_cast<double>(clock_.nsecsElapsed()) / 1e6);
    }

    void measureOpen(Driver& driver, const GuiMonitor& monitor, const Path& suite) {
        clock_.start();
        driver.getWindow().getFileController().open(suite);
        measureUntil("opening: first rows", [&] { return !monitor.getPaintedText().isEmpty(); });
        measureUntil("opening: verdict", [&] { return driver.getContext().session.hasVerdict(); });
        measureUntil("opening: whole profile", [&] { return driver.getContext().profiles.areAllComplete(); });
        driver.waitUntilIdle();
        const QString before = monitor.getPaintedText();
        clock_.start();
        driver.getGrid().getScrollBar()->setValue(driver.getGrid().getScrollBar()->maximum() / 2);
        measureUntil("scrolling to the middle",
                     [&] { return !monitor.getPaintedText().isEmpty() && monitor.getPaintedText() != before; });
    }

    void measureEdits(Driver& driver, const GuiMonitor& monitor) {
        const Session& session = driver.getContext().session;
        driver.getContext().selection.select({{Origin::Part::Test, 6}});
        const auto pressKey = [&](const char* editor, Qt::Key key) {
            auto* lineEdit = driver.find<QLineEdit>(editor);
            clock_.start();
            QTest::keyClick(lineEdit, key);
        };
        // Every amount exceeds the edited bound, and none is below 0.
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Backspace}) {
            pressKey("Below", key);
            measureUntil("a bound: cells marked again", [&] { return monitor.isMarked() == (key == Qt::Key_0); });
            measureUntil("a bound: whole table counted", [&] { return session.hasVerdict(); });
            driver.waitUntilIdle();
        }
        pressKey("Failing rows allowed", Qt::Key_9);
        measureUntil("a threshold: verdict", [&] { return session.hasVerdict(); });
    }

    /// Corrects an amount that fails `amount_positive`, then undoes the correction.
    void measureCorrection(Driver& driver) {
        constexpr int amountPosition = 6;
        const Session& session = driver.getContext().session;
        driver.getContext().selection.inspectItem({{Origin::Part::Test, 6}});
        driver.readCell(0, amountPosition);
        clock_.start();
        if (!driver.getGrid().model()->setData(driver.getGrid().model()->index(0, amountPosition), "1"))
            throw std::runtime_error("No row fails the test amount_positive.");
        measureUntil("a corrected cell: verdict", [&] { return session.hasVerdict(); });
        driver.getContext().document.getUndoStack().undo();
        driver.getContext().selection.setFilter(Selection::Filter::All);
        driver.waitUntilIdle();
    }

    void measureCancel(Driver& driver) {
        driver.getContext().session.rerun();
        Driver::waitUntil("the run", [&] {
            return driver.getContext().session.getTable() && driver.getContext().session.getProgress() != nullptr;
        });
        QTest::qWait(100);
        if (driver.getContext().session.getProgress() == nullptr) return;
        clock_.start();
        driver.getContext().session.cancel();
        // Waits until CPU use stops: while this thread sleeps, only other threads consume CPU time.
        measureUntil("cancelling", [&] {
            const std::clock_t before = std::clock();
            QThread::msleep(3);
            return std::clock() - before < CLOCKS_PER_SEC / 2000;
        });
    }

    QTemporaryDir directory_;
    QElapsedTimer clock_;
    std::map<std::string, std::vector<double>> times_;
};

}  // namespace
}  // namespace rowgate::ui::test

int main(int argc, char** argv) {
    const rowgate::ui::test::TestApplication stage(argc, argv);
    if (argc != 3) return 2;
    const rowgate::Result<void> result =
        rowgate::tryInvoke([&] { rowgate::ui::test::WindowBenchmark().run(argv[1], argv[2]); });
    if (!result) std::println(stderr, "{}", result.error().front().describe());
    return result ? 0 : 1;
}
