#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

constexpr const char* amountTest = "tests:\n  - {name: sign, kind: range, column: amount, min: 0}\n";

TEST_F(Designer, CorrectsCellWithUndoWithoutModifyingSource) {
    openSuite(amountTest);
    EXPECT_EQ(user.readCell(1, 2).toString(), "-3");
    EXPECT_FALSE(user.getGrid().getModel().index(0, 2).flags().testFlag(Qt::ItemIsEditable));
    user.openCellMenu(1, 2);
    user.triggerMenu("Correct this cell");
    Driver::waitUntil("the editor", [&] { return user.getGrid().findChild<QLineEdit*>() != nullptr; });
    QTest::keyClicks(user.getGrid().findChild<QLineEdit*>(), "3");
    QTest::keyClick(user.getGrid().findChild<QLineEdit*>(), Qt::Key_Return);
    Driver::waitUntil("the new count", [&] { return user.getVerdictDetail().contains("4 of 5 rows clean"); });
    EXPECT_EQ(user.readCell(1, 2).toString(), "3");

    user.triggerMenu("Undo");
    Driver::waitUntil("the old count", [&] { return user.getVerdictDetail().contains("3 of 5 rows clean"); });
    user.triggerMenu("Redo");
    Driver::waitUntil("the new count", [&] { return user.getVerdictDetail().contains("4 of 5 rows clean"); });
    EXPECT_TRUE(user.getWindow().isWindowModified());
    user.getWindow().close();
    user.waitForLabel("no export has saved them");
    user.click("Cancel");

    user.click("Export");
    user.selectOption("Report", "PDF");
    user.click("Save");
    user.waitForLabel("Saved in orders-rechecked");
    EXPECT_THAT(directory.readFile("orders-rechecked/changes.csv").value(), HasSubstr("3,amount,-3,3,applied"));
    EXPECT_THAT(directory.readFile("orders-rechecked/report.pdf").value(), testing::StartsWith("%PDF"));
    EXPECT_TRUE(directory.readFile("orders-rechecked/quarantine.xlsx"));
    EXPECT_EQ(directory.readFile("orders.csv"), orders);
}

TEST_F(Designer, AllowsEditingOnlyInvalidCellOfMalformedRow) {
    directory.writeFile("wide.csv", "id,name,city\na,Doe,J,Rome\nb,Roe,Oslo\n");
    directory.writeSuite("table: wide.csv\nschema: {columns: [{name: id}, {name: name}, {name: city}]}\n");
    user.open(directory.getPath("suite.yaml"));
    Driver::waitUntil("the count", [&] { return user.getVerdictDetail().contains("1 of 2 rows clean"); });
    EXPECT_EQ(user.readCell(0, 1).toString(), "Doe");
    EXPECT_FALSE(user.getGrid().getModel().index(0, 1).flags().testFlag(Qt::ItemIsEditable));
    EXPECT_TRUE(user.getGrid().getModel().index(0, 2).flags().testFlag(Qt::ItemIsEditable));
}

TEST_F(Designer, RechecksReturnedFileAndSavesWaiver) {
    openSuite(amountTest);
    directory.runCli({"run", "suite.yaml", "--out", "out"});
    QString returned = QString::fromStdString(directory.readFile("out/quarantine.csv").value());
    returned.replace(",-3,2026-03-01,,", ",-3,2026-03-01,,accept").replace(",new,n/a,", ",old,4,");
    user.click("Recheck");
    user.chooseFile(directory.writeFile("back.csv", returned.toStdString()));
    user.waitForLabel("Rows returned: 2 of 2");
    EXPECT_THAT(user.readItem("Pending changes", "4:status"), HasText("new | old"));
    EXPECT_THAT(user.readItem("Pending changes", "4:amount"), HasText("n/a | 4 | Another change in this row"));
    EXPECT_TRUE(user.find<QTreeWidget>("Pending changes")->topLevelItem(1)->data(0, Qt::CheckStateRole).isNull());
    user.find<QTreeWidget>("Pending changes")->topLevelItem(0)->setCheckState(0, Qt::Checked);
    user.click("Apply and check again");
    user.waitForLabel("1 fixed, 1 accepted");
    EXPECT_EQ(user.readCell(2, 1).toString(), "old");

    user.click("Keep as waivers");
    QTest::keyClick(user.find<QLineEdit>("Reason"), Qt::Key_Return);
    Driver::waitUntil("the waiver", [&] { return user.getVerdict() == "Passed"; });
    EXPECT_THAT(user.getVerdictDetail(), HasText("1 waived"));
    EXPECT_TRUE(History(directory.getPath("suite.history.sqlite"), "case").getRecentRuns(1).front().isRecheck);
}

TEST_F(Designer, MasksSensitiveValuesByDefault) {
    user.open(directory.writeFile("people.csv", "id,email\n1,ann@example.com\n2,ann@example.com\n"));
    user.click("Mark as sensitive");
    user.getContext().selection.setPosition(1);
    user.triggerMenu("Unique key");
    user.waitUntilIdle();
    user.getGrid().goToRow(3);
    for (const char* tab : {"Row", "Column"}) {
        user.clickTab(tab);
        user.waitUntilIdle();
        EXPECT_EQ(user.readCell(1, 1).toString(), "•••");
        EXPECT_THAT(user.readCell(1, 1, Qt::ToolTipRole).toString(), Not(HasText("ann@")));
        for (const QTreeWidget* list : user.getWindow().findChildren<QTreeWidget*>()) {
            for (int column = 0; list->isVisible() && column < list->columnCount(); ++column)
                EXPECT_TRUE(list->findItems("ann@", Qt::MatchContains, column).isEmpty());
        }
    }
    user.triggerMenu("Save a masked copy");
    user.chooseFile(directory.getPath("demo.csv"));
    user.waitForLabel("demo.csv");
    EXPECT_THAT(directory.readFile("demo.csv").value(), Not(HasSubstr("ann@")));
    user.triggerMenu("Hide sensitive values");
    EXPECT_EQ(user.readCell(1, 1).toString(), "ann@example.com");
}

}  // namespace

}  // namespace rowgate::ui::test
