#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QTest>

#include "model/base/sqlite.h"
#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

TEST_F(Designer, FiltersPreserveRowNumbers) {
    openSuite("tests:\n  - {kind: range, column: amount, max: 100, action: warn}\n");
    user.click("Failing 2");
    EXPECT_EQ(user.getVisibleRows(), Rows({4, 6}));
    EXPECT_EQ(user.getGrid().model()->headerData(1, Qt::Vertical).toString(), "6");
    user.click("Clean 4");
    EXPECT_EQ(user.getVisibleRows(), Rows({2, 3, 5, 6}));

    auto* header = user.find<ColumnHeader>();
    user.clickAt(header->viewport(), header->getBarRect(2, State::Unreadable).center());
    EXPECT_EQ(user.getVisibleRows(), Rows({4}));
    user.click("Show all rows");
    EXPECT_EQ(user.getVisibleRows().size(), 5U);
}

TEST_F(Designer, FindsTextAndStepsThroughFailures) {
    openSuite("tests:\n  - {kind: unique, columns: [id]}\n");
    const auto getCurrent = [&] {
        return std::pair(user.getContext().selection.getRow().value_or(0), user.getGrid().currentIndex().column());
    };
    user.click("Next failure");
    EXPECT_EQ(getCurrent(), std::pair(4U, 2));
    user.click("Next failure");
    EXPECT_EQ(getCurrent(), std::pair(5U, 0));
    user.click("Previous failure");
    EXPECT_EQ(getCurrent(), std::pair(4U, 2));

    user.click("Find");
    user.typeText("Find", "a1");
    EXPECT_EQ(user.getVisibleRows(), Rows({2, 5}));
    user.triggerMenu("Go to row");
    user.find<QInputDialog>()->setIntValue(6);
    user.click("OK");
    EXPECT_EQ(getCurrent().first, 6U);
}

TEST_F(Designer, ScrollsBeyondModelRowWindow) {
    constexpr int rowCount = 3 * GridModel::windowRows;
    std::string text = "n,twice\n";
    for (int index = 2; index < rowCount + 2; ++index)
        text += std::to_string(index) + "," + std::to_string(index * 2) + "\n";
    user.open(directory.writeFile("long.csv", text));
    Grid& grid = user.getGrid();
    const auto getCurrent = [&] {
        QApplication::processEvents();
        return user.readCell(grid.currentIndex().row(), 0).toInt();
    };

    grid.getScrollBar()->setValue(200'000);
    EXPECT_EQ(user.readCell(grid.rowAt(0), 1).toString(), "400004");
    QTest::keySequence(&grid, QKeySequence::MoveToEndOfDocument);
    EXPECT_EQ(getCurrent(), rowCount + 1);
    EXPECT_TRUE(grid.viewport()->rect().contains(grid.visualRect(grid.currentIndex()).center()));

    // Shifting the model's row window must not change the current row.
    grid.goToRow(100);
    grid.goToRow(GridModel::windowRows - 1100);
    for (int step = 1; step <= 200; ++step) {
        QTest::keyClick(&grid, Qt::Key_Down);
        ASSERT_EQ(getCurrent(), GridModel::windowRows - 1100 + step);
        ASSERT_EQ(user.getContext().selection.getRow(), getCurrent());
        ASSERT_EQ(grid.selectionModel()->selection().value(0).topLeft(), grid.currentIndex());
    }
    EXPECT_GT(grid.getModel().getOffset(), 0);
}

TEST_F(Designer, EscapesHtmlAndFormulasInCells) {
    user.open(directory.writeFile("odd.csv", "<b>name</b>,note\n=1+1,\"<img src=x> and enough words\tto be cut\"\n"));
    EXPECT_EQ(user.readCell(0, 0).toString(), "=1+1");
    EXPECT_THAT(user.readCell(0, 1, Qt::ToolTipRole).toString(), HasText("&lt;img src=x&gt;"));
    user.getGrid().selectAll();
    QTest::keySequence(&user.getGrid(), QKeySequence::Copy);
    Driver::waitUntil("the clipboard", [] { return !QApplication::clipboard()->text().isEmpty(); });
    EXPECT_EQ(QApplication::clipboard()->text(), "'=1+1\t\"<img src=x> and enough words\tto be cut\"");
    user.triggerMenu("Not empty");
    user.clickTab("Column");
    for (const QLabel* label : user.getWindow().findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
}

TEST_F(Designer, UpdatesGridWhenReadOptionsChange) {
    user.open(directory.writeFile("bars.csv", "a|b,c\n1|2,3\n4|5,6\n"));
    user.click("How the table is read");
    user.selectOption("Separator", "bar");
    user.waitUntilIdle();
    EXPECT_EQ(user.readCell(0, 1).toString(), "2,3");
    user.selectOption("Header row", "no header");
    EXPECT_EQ(user.getVisibleRows(), Rows({1, 2, 3}));
    EXPECT_THAT(getSuiteText(), HasSubstr("{name: A"));
    EXPECT_EQ(user.getVerdict(), "No tests yet");
}

TEST_F(Designer, FocusesEncodingFieldWhenDecodingFails) {
    user.open(directory.writeFile("latin.csv", "city,n\nK\xF6ln,1\n"));
    EXPECT_EQ(user.getVerdict(), "No verdict");
    EXPECT_THAT(user.getVerdictDetail(), HasText("latin.csv:2"));
    EXPECT_TRUE(user.find<QComboBox>("Encoding")->hasFocus());
    user.selectOption("Encoding", "Western (Windows");
    EXPECT_EQ(user.readCell(0, 0).toString(), "Köln");
}

TEST_F(Designer, ListsSqliteTablesForSelection) {
    const Database database(directory.getPath("shop.db"), Database::Access::Create, {});
    for (const char* sql : {"CREATE TABLE a AS SELECT 1 AS x", "CREATE TABLE b AS SELECT 'two' AS y"})
        database.execute(sql);
    user.open(directory.getPath("shop.db"));
    user.selectOption("Sheet or table", "b");
    EXPECT_EQ(user.readCell(0, 0).toString(), "two");
}

}  // namespace

}  // namespace rowgate::ui::test
