#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>
#include <QTest>
#include <QUrl>

#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

void dropFile(MainWindow& window, const Path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQString(path.string()))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent dropped({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &dropped);
    EXPECT_EQ(dropped.dropAction(), Qt::CopyAction);
}

TEST_F(Designer, OpensDroppedTableWithInferredSchema) {
    dropFile(user.getWindow(), directory.getPath("orders.csv"));
    EXPECT_EQ(user.getVisibleRows().size(), 5U);
    EXPECT_THAT(getSuiteText(), HasSubstr("{name: ordered, type: date}"));
    EXPECT_EQ(FileController::getRecentFiles().value(0), toQString(directory.getPath("orders.csv").string()));

    user.triggerMenu("Unique key");
    dropFile(user.getWindow(), directory.writeFile("other.csv", std::string(orders) + "A5,new,1,2026-03-03,\n"));
    user.click("Try this suite on it");
    EXPECT_EQ(getFailingRows(), Rows({5, 7}));
}

TEST_F(Designer, KeepsCurrentSuiteWhenOpenFails) {
    openSuite();
    user.open(directory.writeFile("broken.yaml", "rowgate: 1\nschema: [\n"));
    user.waitForLabel("broken.yaml:");
    EXPECT_EQ(user.getVisibleRows().size(), 5U);
    user.open(directory.getPath("absent.csv"));
    EXPECT_EQ(user.getVerdict(), "No verdict");
    EXPECT_THAT(user.getVerdictDetail(), HasText("absent.csv"));
}

TEST_F(Designer, ConfirmsCloseWithUnsavedChanges) {
    openSuite();
    user.triggerMenu("Unique key");
    user.getWindow().close();
    user.click("Cancel");
    EXPECT_TRUE(user.getWindow().isVisible());
    user.getWindow().close();
    user.click("Save");
    EXPECT_FALSE(user.getWindow().isVisible());
    EXPECT_THAT(directory.readFile("suite.yaml").value(), HasSubstr("unique"));
}

TEST_F(Designer, RestoresDraftAfterCrash) {
    const Path suite = directory.writeSuite(std::string(schema));
    const QDir drafts(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts", "*.json");
    QDir(drafts).removeRecursively();  // Removes the drafts of other tests in this process.
    {
        Driver crashing;  // Destroyed without a close event.
        crashing.open(suite);
        crashing.triggerMenu("Unique key");
        Driver::waitUntil("the draft", [&] { return !drafts.entryList({"*.json"}, QDir::Files).isEmpty(); });
        EXPECT_TRUE(DraftRecovery::findOrphanedDrafts().empty());
    }
    Driver restarted;
    restarted.click("Restore it");
    EXPECT_THAT(restarted.getContext().document.getText(), HasSubstr("unique"));
    EXPECT_TRUE(restarted.getWindow().isWindowModified());
    restarted.getWindow().close();
    restarted.click("Discard them");
    EXPECT_TRUE(drafts.entryList({"*.json"}, QDir::Files).isEmpty());
}

TEST_F(Designer, DetectsTableChangeOnDisk) {
    openSuite();
    directory.writeFile("orders.csv", std::string(orders) + "A6,new,x,2026-03-03,\n");
    user.waitForLabel("The table has changed");
    EXPECT_FALSE(user.getContext().session.hasVerdict());
    user.click("Check it again");
    user.waitUntilIdle();
    EXPECT_THAT(user.getVerdictDetail(), HasText("4 of 6 rows clean"));
}

TEST_F(Designer, DetectsSuiteChangeOnDiskAndConfirmsOverwrite) {
    openSuite();
    const std::string externalText = getSuiteText() + "tests:\n  - {kind: unique, columns: [id]}\n";
    directory.writeFile("suite.yaml", externalText);
    user.triggerMenu("Row count");
    user.click("Save suite");
    user.click("Cancel");
    EXPECT_EQ(directory.readFile("suite.yaml"), externalText);
    user.click("Reload it");
    EXPECT_EQ(getSuiteText(), externalText);
    user.click("Undo");
    EXPECT_THAT(getSuiteText(), HasSubstr("row_count"));
}

TEST_F(Designer, CancelledRunHasNoVerdict) {
    openSuite();
    user.getContext().session.rerun();
    user.getContext().session.cancel();
    EXPECT_EQ(user.getVerdict(), "Cancelled");
    EXPECT_FALSE(user.getContext().session.hasVerdict());
    user.triggerMenu("Run");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
}

TEST_F(Designer, PersistsLayoutAndTheme) {
    openSuite();
    user.getWindow().findChild<QSplitter*>("layout/top")->setSizes({400, 600});
    const int width = user.getWindow().getView().getTestList().width();
    user.triggerMenu("Dark");
    EXPECT_LT(user.getWindow().palette().window().color().lightness(), 100);
    user.getWindow().close();
    Driver restarted;
    restarted.open(directory.getPath("suite.yaml"));
    EXPECT_NEAR(restarted.getWindow().getView().getTestList().width(), width, 4);
    EXPECT_EQ(QSettings().value("theme").toInt(), static_cast<int>(Theme::Dark));
    QSettings().clear();
}

TEST_F(Designer, FitsSmallScreenAndHasAccessibleNames) {
    openSuite(
        "tests:\n  - {kind: condition, expression: amount > 0}\n  - {kind: in_set, column: status, values: [a]}\n");
    user.click("How the table is read");
    for (const char* test : {"amount must be a number", "amount must be above", "status", "Gate"}) {
        user.clickItem("Tests", test);
        user.click("More");
        EXPECT_EQ(user.getWindow().minimumSizeHint().boundedTo({1280, 700}), user.getWindow().minimumSizeHint());
        for (QWidget* widget : user.getWindow().findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->focusProxy() != nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0)
                continue;
            EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name), "")
                << widget->metaObject()->className();
        }
    }
}

TEST_F(Designer, SupportsKeyboardNavigationBetweenPanes) {
    openSuite("tests:\n  - {kind: range, column: amount, min: 0}\n");
    const auto pressKey = [&](Qt::Key key) {
        QTest::keyClick(user.getWindow().windowHandle(), key);
        QApplication::processEvents();
        return user.getWindow().focusWidget()->accessibleName();
    };
    user.getGrid().setFocus();
    EXPECT_EQ(pressKey(Qt::Key_F6), "Allow new columns");
    EXPECT_EQ(pressKey(Qt::Key_F6), "Details");
    EXPECT_EQ(pressKey(Qt::Key_F6), "Tests");
    pressKey(Qt::Key_Down);
    pressKey(Qt::Key_Down);
    EXPECT_EQ(user.getVisibleRows(), Rows({3, 4}));
    pressKey(Qt::Key_Delete);
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("range")));
}

TEST_F(Designer, RestoresCorrectionsAfterCrashAndOffersExportOnClose) {
    const Path suite = directory.writeSuite(std::string(schema));
    const QDir drafts(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts", "*.json");
    QDir(drafts).removeRecursively();
    {
        Driver crashing;
        crashing.open(suite);
        EXPECT_EQ(crashing.readCell(2, 2).toString(), "n/a");
        ASSERT_TRUE(crashing.getGrid().model()->setData(crashing.getGrid().model()->index(2, 2), "8"));
        Driver::waitUntil("the draft", [&] { return !drafts.entryList({"*.json"}, QDir::Files).isEmpty(); });
    }
    Driver restarted;
    restarted.click("Restore it");
    Driver::waitUntil("the corrected table",
                      [&] { return restarted.getVerdictDetail().contains("5 rows match the schema"); });
    restarted.getWindow().close();
    restarted.waitForLabel("no export has saved them");
    EXPECT_EQ(restarted.getWindow().findChild<QMessageBox*>()->defaultButton()->text(), "Export…");
    restarted.click("Export…");
    restarted.click("Save");
    Driver::waitUntil("the window to close", [&] { return !restarted.getWindow().isVisible(); });
    EXPECT_THAT(directory.readFile("orders-rechecked/changes.csv").value(), HasSubstr("4,amount,n/a,8,applied"));
}

}  // namespace

}  // namespace rowgate::ui::test
