#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <algorithm>

#include "model/suite/test_kind.h"
#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

TEST_F(Designer, UpdatesResultsWhileTyping) {
    openSuite();
    user.triggerMenu("Within a range");
    EXPECT_EQ(getFailingRows(), Rows({3, 4}));
    user.typeText("At most", "100");
    EXPECT_EQ(getFailingRows(), Rows({3, 4, 6}));
    EXPECT_THAT(user.readItem("Tests", "amount must be above 0 and at most 100"),
                HasText("failed · 3 rows quarantined"));
    EXPECT_THAT(user.readCell(4, 2, Qt::ToolTipRole).toString(), HasText("found “120”"));
    EXPECT_EQ(user.readCell(4, 1, Qt::ToolTipRole).toString(), "");

    user.selectOption("When it fails", "Stop the delivery");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Blocked");
    user.typeText("Failing rows allowed", "60");
    user.selectOption("Unit of Failing rows allowed", "%");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
    EXPECT_THAT(getSuiteText(), HasSubstr("threshold: 60%"));
}

TEST_F(Designer, HasFormForEveryTestKind) {
    openSuite("lookups: {again: orders.csv}\n");
    for (const TestKind& kind : getTestKinds()) {
        user.triggerMenu(toQString(kind.title));
        if (kind.name == "aggregate") user.selectOption("Or as in the table", "again");
        user.click("More");
        for (const Parameter& parameter : kind.parameters) {
            if (parameter.key == "expression") user.clickTab("Text");
            EXPECT_NE(user.find(toQString(parameter.label)), nullptr);
        }
        EXPECT_EQ(user.getContext().document.getRoot()["tests"].items.back()["kind"].text, kind.name);
    }
}

TEST_F(Designer, HasNoVerdictWhileSuiteIsInvalid) {
    openSuite("tests:\n  - {kind: range, column: amount, min: 0}\n");
    user.clickItem("Tests", "amount must be at least");
    user.typeText("At least", "ten");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "No verdict");
    EXPECT_THAT(user.readItem("Tests", "Within a range"), HasText("needs correcting"));
    EXPECT_EQ(user.getVisibleRows(), Rows({3, 4}));
    user.waitForLabel("Out of date");
    user.waitForLabel("At least: ");
    user.getWindow().getOutputController().exportRun();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    user.typeText("At least", "10");
    EXPECT_EQ(user.getVisibleRows(), Rows({3, 4, 5}));
    EXPECT_EQ(getFailingRows(), Rows({3, 4, 5}));
}

TEST_F(Designer, PreservesCommentsAndOrderAndUndoesEveryEdit) {
    openSuite(
        "tests:\n  # Agreed on site.\n  - kind: range\n    min: 0  # No refunds.\n    column: amount\n  - {kind: "
        "unique, columns: [id]}  # The key.\n");
    const std::string before = getSuiteText();
    user.clickItem("Tests", "amount must be at least");
    user.typeText("At least", "125");
    user.click("Save suite");
    std::string expected = before;
    EXPECT_EQ(directory.readFile("suite.yaml"), expected.replace(before.find("min: 0"), 6, "min: 125"));

    user.triggerMenu("Duplicate the test");
    user.triggerMenu("Move it down");
    user.clickItem("Tests", "id must be unique");
    user.triggerMenu("Remove the test");
    const std::string after = getSuiteText();
    EXPECT_THAT(after, Not(HasSubstr("unique")));
    EXPECT_EQ(user.getContext().document.getRoot()["tests"].items.size(), 2U);
    for (int edit = 0; edit < 4; ++edit) user.click("Undo");
    EXPECT_EQ(getSuiteText(), before);
    for (int edit = 0; edit < 4; ++edit) user.click("Redo");
    EXPECT_EQ(getSuiteText(), after);
}

TEST_F(Designer, ForwardsEditorUndoToDocument) {
    openSuite("tests:\n  - {kind: range, column: amount, min: 0}\n");
    user.clickItem("Tests", "amount must be at least");
    user.typeText("At least", "125");
    QTest::keySequence(user.getWindow().windowHandle(), QKeySequence::Undo);
    EXPECT_EQ(user.find<QLineEdit>("At least")->text(), "0");
    EXPECT_FALSE(user.getWindow().isWindowModified());
}

TEST_F(Designer, EditsSetValuesAndKeyColumnsWithCheckboxes) {
    openSuite("tests:\n  - {kind: in_set, column: status, values: [paid]}\n  - {kind: unique, column: id}\n");
    user.clickItem("Tests", "status must be");
    EXPECT_EQ(user.readItem("Values", "paid"), "paid | 3");
    user.toggleItem("Values", "new");
    EXPECT_EQ(getFailingRows(), Rows({5}));
    user.typeText("Add to Values", "lost\r");
    EXPECT_EQ(getFailingRows(), Rows());

    user.clickItem("Tests", "id must be unique");
    EXPECT_EQ(getFailingRows(), Rows({5}));
    user.toggleItem("Columns", "status");
    EXPECT_EQ(getFailingRows(), Rows());
}

TEST_F(Designer, ConditionBuilderGeneratesExpression) {
    openSuite();
    user.triggerMenu("Condition");
    user.selectOption("Column", "shipped");
    user.selectOption("Comparison", "is at least");
    user.selectOption("Value", "[ordered]");
    EXPECT_EQ(getFailingRows(), Rows({4}));
    user.readItem("Tests", "shipped must be at least ordered, unless blank");
    user.click("Skip rows where these are empty");
    EXPECT_EQ(getFailingRows(), Rows({3, 4}));

    user.click("Only if");
    user.selectOption("Column", "status");
    user.selectOption("Comparison", "is");
    user.selectOption("Value", "new");
    EXPECT_EQ(getFailingRows(), Rows({4}));
    user.clickTab("Text");
    EXPECT_EQ(user.find<QPlainTextEdit>("Must be true")->toPlainText(), "IF(status = 'new', shipped >= ordered, TRUE)");
}

TEST_F(Designer, EmptyCellSkipsOnlyItsOwnComparison) {
    openSuite("tests:\n  - {kind: condition, expression: amount > 0 AND shipped > '2026-01-01'}\n");
    directory.writeFile("orders.csv",
                        "id,status,amount,ordered,shipped\nA,new,-1,,\nB,new,1,,\nC,new,,,2025-01-01\nD,new,,,\n");
    user.click("Run");
    user.clickItem("Tests", "amount must be above");
    user.click("Skip rows where these are empty");
    EXPECT_EQ(getFailingRows(), Rows({2, 4}));
}

TEST_F(Designer, CommitsPendingEditToOriginalTest) {
    openSuite(
        "tests:\n  - {kind: in_set, column: status, values: [paid]}\n  - {kind: in_set, column: id, values: [A1]}\n");
    user.clickItem("Tests", "status must be");
    user.typeText("Add to Values", "new");
    user.click("Save suite");
    EXPECT_THAT(directory.readFile("suite.yaml").value(), HasSubstr("[paid, new]"));
    user.click("More");
    user.typeText("Name", "known");
    user.click("Remove the test");
    user.getGrid().setFocus();
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("known")));
    user.click("Undo");
    EXPECT_THAT(getSuiteText(), HasSubstr("[paid, new], name: known"));
}

TEST_F(Designer, ConditionBuilderParsesSupportedExpression) {
    openSuite("tests:\n  - {kind: condition, expression: amount * 2 > 0}\n");
    user.clickItem("Tests", "amount * 2");
    EXPECT_FALSE(user.find<QTabBar>("Condition editing mode")->isTabEnabled(0));
    user.typeText("Must be true", "amount > 8 OR status = 'lost'");
    EXPECT_EQ(getFailingRows(), Rows({3, 4}));
    user.clickTab("Builder");
    EXPECT_EQ(user.find<QComboBox>("All of these must be true")->currentText(), "Any of these must be true");
    EXPECT_EQ(user.find<QComboBox>("Value")->currentText(), "8");
}

TEST_F(Designer, ExpressionEditorShowsCompletionsHelpAndErrors) {
    openSuite("tests:\n  - {kind: condition, expression: amount * 2 > 0}\n");
    user.clickItem("Tests", "amount * 2");
    auto* editor = user.find<QPlainTextEdit>("Must be true");
    user.typeText("Must be true", "LEFT(stat");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    EXPECT_EQ(editor->toPlainText(), "LEFT(status");
    user.waitForLabel("LEFT(text, count)");

    user.typeText("Must be true", "1 < amuont ");
    EXPECT_EQ(editor->extraSelections().value(0).cursor.selectedText(), "amuont");
    user.waitForLabel("Did you mean “amount”");
}

TEST_F(Designer, EditsSchemaTable) {
    openSuite("tests:\n  - {kind: condition, expression: amount > 0}\n");
    user.clickTab("Schema");
    user.clickItem("The schema's columns", "shipped", 3);
    user.waitUntilIdle();
    EXPECT_THAT(user.readItem("Tests", "shipped must not be empty"), HasText("1 row"));

    QAbstractItemModel* table = user.find<QTableView>("The schema's columns")->model();
    table->setData(table->index(2, 1), "Whole number");
    table->setData(table->index(2, 0), "total");
    EXPECT_THAT(getSuiteText(), HasSubstr("{name: total, type: integer}"));
    EXPECT_THAT(getSuiteText(), HasSubstr("total > 0"));
    user.waitUntilIdle();
    EXPECT_THAT(user.readItem("The schema's columns", "total"), HasText("Not in the table"));

    user.clickItem("The schema's columns", "status");
    user.click("Remove the column");
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("status")));
    user.waitUntilIdle();
    user.click("Add a column");
    EXPECT_THAT(getSuiteText(), HasSubstr("{name: status}"));
}

TEST_F(Designer, CellMenuSuggestsTestsWithFailureCounts) {
    openSuite();
    user.openCellMenu(0, 2);
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    Driver::waitUntil("the counts", [&] {
        return std::ranges::any_of(menu->actions(), [](const QAction* entry) {
            return entry->text() == "amount must be at most 10.50\tfails 2 rows";
        });
    });
    user.triggerMenu("amount must be at most");
    EXPECT_EQ(getFailingRows(), Rows({4, 6}));
}

TEST_F(Designer, HasNoVerdictUntilAmbiguousNumberIsResolved) {
    openSuite();
    user.triggerMenu("Within a range");
    user.typeText("At most", "25,000");
    user.waitForLabel("Is it 25000 or 25?");
    EXPECT_FALSE(user.getContext().session.hasVerdict());
    user.click("25000");
    EXPECT_EQ(getFailingRows(), Rows({3, 4}));
    EXPECT_THAT(getSuiteText(), HasSubstr("max: 25000"));
}

TEST_F(Designer, DetectsAmbiguousGermanNumberInCondition) {
    openSuite("tests:\n  - {kind: condition, expression: amount < 5}\n");
    user.clickItem("Tests", "amount must be below");
    QLineEdit* bound = user.find<QComboBox>("Value")->lineEdit();
    const ScopedLanguage german(Language::find("de"));
    bound->selectAll();
    QTest::keyClicks(bound, "25.000");
    user.waitForLabel("ist mehrdeutig");
    user.click("25000");
    EXPECT_EQ(getFailingRows(), Rows({4}));
}

}  // namespace

}  // namespace rowgate::ui::test
