#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

TEST_F(Designer, CreatesForeignKeyTestWithoutTyping) {
    openSuite();
    user.triggerMenu("Found in another table");
    user.selectOption("Other table", "Add a table…");
    user.chooseFile(directory.writeFile("known ids.csv", "code,label\nA1,x\nA2,y\n"));
    user.waitForLabel("Lookup known_ids");
    user.toggleItem("Its key, in the same order", "code");
    user.readItem("Tests", "id must be in known_ids (code)");
    EXPECT_EQ(getFailingRows(), Rows({4, 6}));

    std::filesystem::create_directory(directory.getPath("suites"));
    user.getContext().document.saveAs(directory.getPath("suites/moved.yaml"));
    EXPECT_THAT(getSuiteText(), HasSubstr("../known ids.csv"));
    EXPECT_EQ(getFailingRows(), Rows({4, 6}));
    directory.writeFile("known ids.csv", "code,label\n");
    user.waitForLabel("The table has changed");
}

TEST_F(Designer, ListsFailingGroupsAndFiltersTheirRows) {
    user.triggerMenu("Orders against a ledger");
    user.waitUntilIdle();
    EXPECT_THAT(user.getVerdictDetail(), HasText("amount quarantined: "));
    user.clickItem("Tests", "For each month");
    EXPECT_THAT(user.readItem("Remedies and failing values", "2026-02"), HasText("-120.50"));
    user.clickItem("Remedies and failing values", "2026-02");
    Driver::waitUntil("the group's rows", [&] { return !user.getContext().selection.isSearching(); });
    EXPECT_EQ(user.readCell(0, 4).toString(), "2026-02");
}

TEST_F(Designer, PromptsForDeliveryParameters) {
    openSuite("params: {lines: }\ntests:\n  - {kind: row_count, min: '${lines}'}\n");
    EXPECT_EQ(user.getVerdict(), "Values needed");
    user.click("Enter values");
    user.typeText("lines", "6");
    user.click("Use these");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Blocked");
    EXPECT_FALSE(user.getWindow().isWindowModified());

    user.click("Check a new delivery");
    user.chooseFile(directory.writeFile("next.csv", orders));
    user.typeText("lines", "5");
    user.click("Use these");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
}

TEST_F(Designer, MapsRuleFileColumnsAndReloadsOnChange) {
    openSuite();
    user.clickItem("Tests", "Other tables");
    user.click("Add a rule file");
    user.chooseFile(directory.writeFile("keys.yaml", "rowgate: 1\ntests: [{kind: unique, column: key}]\n"));
    user.waitForLabel("keys.yaml:2");
    user.selectOption("Column for key", "id");
    user.clickItem("Tests", "id must be unique");
    EXPECT_EQ(getFailingRows(), Rows{5});
    directory.writeFile("keys.yaml", "rowgate: 1\ntests: [{kind: not_null, column: key}]\n");
    user.readItem("Tests", "id must not be empty");

    user.clickItem("Tests", "Other tables");
    user.typeText("Name of a new value", "least");
    user.click("Add the value");
    EXPECT_EQ(user.getContext().document.getSuite().params.size(), 1U);
}

TEST_F(Designer, ComparesRunsAndAcceptsBaseline) {
    openSuite("tests:\n  - {kind: row_drift, max_drop: 10%}\n");
    for (const std::string_view table : {orders, orders.substr(0, orders.find("A3"))})
        directory.runCli({"run", "suite.yaml", "-"}, table);
    user.getContext().session.setTableOverride(
        directory.writeFile("next.csv", orders.substr(0, orders.find("A3")).substr(0, orders.find("A3") - 1)));
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "Blocked");
    user.clickTab("Compare runs");
    user.readItem("Changes", "the same");
    user.selectOption("Earlier run", "1 · ");
    user.selectOption("Later run", "2 · ");
    EXPECT_THAT(user.readItem("Changes", "fixed"), HasText("valid_amount_type"));
    user.click("Accept run 2 as the baseline");
    user.waitForLabel("Measure drift from run 2");
    user.click("Accept");
    Driver::waitUntil("the new verdict", [&] { return user.getVerdict() == "Passed"; });
    user.click("Revoke run 2 as the baseline");
    user.click("Revoke");
    Driver::waitUntil("the earlier verdict", [&] { return user.getVerdict() == "Blocked"; });
}

TEST_F(Designer, SavesFixtureThatCliVerifies) {
    openSuite("tests:\n  - {kind: unique, columns: [id]}\n");
    user.triggerMenu("Save as a fixture");
    user.click("Save");
    user.waitForLabel("Saved in suite.fixtures");
    const auto result = directory.runCli({"verify", "suite.yaml"});
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_THAT(result.out, HasSubstr("valid_id_unique"));
}

}  // namespace

}  // namespace rowgate::ui::test
