#include <qcustomplot.h>

#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

constexpr const char* triageList = "Remedies and failing values";

TEST_F(Designer, FiltersFailingRowsAndAppliesRemedies) {
    openSuite("tests:\n  - {kind: in_set, column: status, values: [paid]}\n");
    user.clickItem("Tests", "status must be");
    EXPECT_EQ(user.getVisibleRows(), Rows({4, 5}));
    user.clickItem(triageList, "lost");
    EXPECT_EQ(user.getVisibleRows(), Rows({5}));
    user.clickItem(triageList, "Allow “new”");
    EXPECT_EQ(getFailingRows(), Rows({5}));

    user.clickItem("Tests", "amount must be a number");
    user.clickItem(triageList, "Treat “n/a” as empty");
    EXPECT_EQ(getFailingRows(), Rows());
}

TEST_F(Designer, SuggestsDecimalCommaAndColumnRename) {
    directory.writeFile("orders.csv",
                        "id;status;amount_eur;ordered;shipped\nA1;paid;10,50;2026-03-01;\nA2;paid;3,2;2026-03-01;\n");
    openSuite();
    EXPECT_EQ(user.getVerdict(), "Blocked");
    user.clickItem(triageList, "“amount_eur” is the renamed “amount”");
    user.clickItem("Tests", "amount must be a number");
    user.clickItem(triageList, "Use decimal comma");
    user.waitUntilIdle();
    EXPECT_EQ(user.getVerdict(), "No tests yet");
}

TEST_F(Designer, ShowsRowResultsAndRetainedDuplicate) {
    openSuite(
        "tests:\n  - {kind: unique, columns: [id]}\n  - {kind: range, column: amount, max: 5, where: status = "
        "'paid'}\n");
    constexpr const char* resultList = "Test results for the row";
    user.clickTab("Row");
    user.getGrid().goToRow(5);
    user.readItem(resultList, "Row 5 is quarantined");
    EXPECT_EQ(user.readItem(resultList, "id must"), "id must be unique: “A1” is also in row 2. | failed");
    EXPECT_THAT(user.readItem(resultList, "amount must be at most"), HasText("| not checked"));
    EXPECT_EQ(user.readItem("Comparison with the related row", "status"), "status | lost | paid");
    user.getGrid().goToRow(3);
    user.readItem(resultList, "Row 3 is clean");
    EXPECT_EQ(user.readItem(resultList, "shipped"), "shipped must be a date | blank");
}

TEST_F(Designer, ChartClickFiltersRows) {
    openSuite("tests:\n  - {kind: range, column: amount, min: 0, threshold: 1}\n  - {kind: unique, columns: [id]}\n");
    user.clickChart("Failures by test", "amount must be at least 0");
    EXPECT_EQ(user.getVisibleRows(), Rows({3, 4}));
    user.clickTab("Along the file");
    user.clickChart("Failures by row number", "rows 5 to 5: 1 row");
    EXPECT_EQ(user.getVisibleRows(), Rows({5}));
    user.getContext().selection.setPosition(2);
    user.clickTab("Column");
    user.clickChart("Distribution", ": 1 row");
    EXPECT_EQ(user.getVisibleRows(), Rows({3}));
    user.clickItem("The column's profile", "Unreadable");
    EXPECT_EQ(user.getVisibleRows(), Rows({4}));
    user.clickItem("The column's values", "120");
    EXPECT_EQ(user.getVisibleRows(), Rows({6}));
}

TEST_F(Designer, DriftBandMatchesTestThresholds) {
    openSuite("tests:\n  - {kind: row_drift, max_drop: 20%, max_rise: 2, baseline: 5}\n");
    user.triggerMenu("Record this run");
    user.clickTab("History");
    user.clickChart("History", "orders.csv");
    const auto* band =
        dynamic_cast<QCPBars*>(dynamic_cast<QCustomPlot*>(user.find<Chart>("History")->getCanvas())->plottable(0));
    EXPECT_EQ(band->baseValue(), 4);
    EXPECT_EQ(band->baseValue() + band->data()->at(0)->value, 7);
}

TEST_F(Designer, SavesChartAsPngOrPdf) {
    openSuite();
    for (const auto& [name, signature] : {std::pair("chart.png", "\x89PNG"), {"chart.pdf", "%PDF"}}) {
        user.click("Save the chart");
        user.chooseFile(directory.getPath(name));
        EXPECT_THAT(directory.readFile(name).value_or(""), testing::StartsWith(signature));
    }
}

TEST_F(Designer, PromptsForAmbiguousDateFormat) {
    user.open(directory.writeFile("days.csv", "day,n\n03/04/2026,1\n05/06/2026,2\n"));
    user.click("3 April 2026");
    EXPECT_THAT(getSuiteText(), HasSubstr("format: DD/MM/YYYY"));
}

TEST_F(Designer, ResolvesDoubtWithOneClick) {
    user.open(directory.writeFile("sales.csv", "item,amount\na,1\nb,2\nc,4\nTotal,7\n"));
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
    user.click("Leave it out");
    EXPECT_EQ(user.getVisibleRows(), Rows({2, 3, 4}));
    EXPECT_EQ(user.getVerdict(), "No tests yet");
}

}  // namespace

}  // namespace rowgate::ui::test
