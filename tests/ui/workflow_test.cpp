#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <algorithm>

#include "model/history/history.h"
#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

std::string createDirtyDelivery() {
    std::string text = "order_id;currency;amount;ordered\n";
    for (int index = 0; index < 600; ++index) {
        const std::string id = "DH" + std::to_string(1000 + (index == 40 ? 7 : index));
        text += id + (index == 90 ? ";vnd;" : ";VND;") +
                (index == 200 ? "soon" : std::to_string(5 + index % 90) + ",50") + ";" +
                std::to_string(10 + index % 18) + "/03/2026\n";
    }
    return text;
}

TEST_F(Designer, ExportsQuarantineOfNewFileInSixClicksWithoutTyping) {
    user.click("Open a table");
    user.chooseFile(directory.writeFile("delivery.csv", createDirtyDelivery()));
    EXPECT_EQ(user.readCell(0, 2).toString(), "5,50");
    user.click("Suggest tests");
    EXPECT_THAT(user.readItem("Suggested tests", "order_id must be unique"), HasText("quarantine 1 row"));
    EXPECT_THAT(user.readItem("Suggested tests", "currency must"), HasText("warn of 1 row"));
    user.click("Add ");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
    EXPECT_THAT(user.getVerdictDetail(), HasText("598 of 600 rows clean"));
    user.click("Export");
    user.click("Save");
    user.waitForLabel("Saved in delivery-checked");

    EXPECT_EQ(user.getClickCount(), 6);
    const std::string quarantine = directory.readFile("delivery-checked/quarantine.csv").value();
    EXPECT_EQ(std::ranges::count(quarantine, '\n'), 3);
    for (const char* prefix : {"\n42;valid_order_id_unique;", "\n202;valid_amount_type;"})
        EXPECT_THAT(quarantine, HasSubstr(prefix));
    EXPECT_EQ(std::ranges::count(directory.readFile("delivery-checked/clean.csv").value(), '\n'), 599);
}

TEST_F(Designer, SavedSuiteHasSameResultInCli) {
    user.open(directory.writeFile("delivery.csv", createDirtyDelivery()));
    user.click("Suggest tests");
    user.readItem("Suggested tests", "order_id");
    user.click("Add ");
    std::filesystem::create_directory(directory.getPath("suites"));
    user.click("Save suite");
    user.chooseFile(directory.getPath("suites/weekly"));
    user.waitUntilIdle();

    EXPECT_FALSE(user.getWindow().isWindowModified());
    const auto result = directory.runCli({"run", "suites/weekly.yaml", "--no-history"});
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_THAT(result.out, HasSubstr("598 of 600 rows clean"));
}

TEST_F(Designer, ConfirmsOverwriteOfPreviousOutputs) {
    openSuite();
    user.click("Export");
    QTest::keyClick(user.find<QLineEdit>("Directory"), Qt::Key_Return);
    user.waitForLabel("Saved in");
    const auto before = directory.readAllFiles();
    user.triggerMenu("Unique key");
    user.waitUntilIdle();
    user.click("Export");
    user.click("Save");
    user.waitForLabel("outputs of an earlier run");
    EXPECT_EQ(directory.readAllFiles(), before);
    user.click("Replace them");
    Driver::waitUntil("the dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
    EXPECT_THAT(directory.readFile("orders-checked/quarantine.csv").value(), HasSubstr("valid_id_unique"));
}

TEST_F(Designer, WritesNoCleanFileForBlockedDelivery) {
    openSuite("tests:\n  - {kind: unique, columns: [id], action: fail}\n");
    EXPECT_EQ(user.getVerdict(), "Blocked");
    user.click("Export");
    user.click("Save");
    user.waitForLabel("Saved in");
    EXPECT_TRUE(directory.readFile("orders-checked/quarantine.csv"));
    EXPECT_FALSE(directory.readFile("orders-checked/clean.csv"));
}

TEST_F(Designer, RecordsRunsOnlyOnRequest) {
    openSuite("tests:\n  - {kind: row_drift, max_drop: 10%}\n");
    user.click("Run");
    user.waitUntilIdle();
    user.waitForLabel("no baseline");
    EXPECT_FALSE(directory.readFile("suite.history.sqlite"));

    user.triggerMenu("Record this run");
    user.clickTab("History");
    user.clickChart("History", "orders.csv");
    user.click("Check a new delivery");
    user.chooseFile(directory.writeFile("next.csv", orders.substr(0, orders.find("A3"))));
    user.clickChart("History", "next.csv");
    Driver::waitUntil("the record", [&] {
        return History(directory.getPath("suite.history.sqlite"), "case").getRecentRuns(9).size() == 2;
    });
    EXPECT_EQ(user.getVerdict(), "Blocked");
    EXPECT_THAT(getSuiteText(), HasSubstr("table: orders.csv"));

    user.triggerMenu("Back to the suite's own table");
    EXPECT_EQ(user.getVisibleRows().size(), 5U);
    EXPECT_EQ(History(directory.getPath("suite.history.sqlite"), "case").getRecentRuns(9).size(), 2U);
}

TEST_F(Designer, TourEndsWithBlockedDelivery) {
    user.click("Take the guided demo");
    user.waitUntilIdle();
    EXPECT_THAT(user.getVerdictDetail(), HasText("(1.5%; the gate allows 2%)"));
    for (const std::size_t rowCount : {4U, 6U, 3U, 1000U}) {
        user.click("Next");
        EXPECT_EQ(user.getVisibleRows().size(), rowCount);
    }
    user.clickChart("History", "week-1.csv");
    user.click("Next");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Blocked");
    EXPECT_THAT(user.getVerdictDetail(), HasText("(3.7%; the gate allows 2%)"));
}

TEST_F(Designer, OpensEveryExampleAndPreservesUserEdits) {
    for (const Example& example : Example::getAll()) {
        user.triggerMenu(example.title);
        user.waitUntilIdle();
        EXPECT_EQ(user.getVerdict(), "Passed with warnings") << example.title.toStdString();
    }
    const Path suite = user.getContext().document.getPath();
    saveFile(suite, getSuiteText() + "# Mine.\n");
    EXPECT_THAT(readSuiteText(Example::getAll().back().extractFiles()), HasSubstr("# Mine."));
}

}  // namespace

}  // namespace rowgate::ui::test
