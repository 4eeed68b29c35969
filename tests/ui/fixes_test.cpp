#include <QComboBox>
#include <QPushButton>

#include "tests/ui/designer.h"

namespace rowgate::ui::test {
namespace {

class FixDesigner : public Designer {
protected:
    void openCities(const std::string& cityOptions = "") {
        directory.writeFile("t.csv", table);
        user.open(
            directory.writeSuite("table: t.csv\ntier: silver\ngate: {max_bad_rows: 100%}\n"
                                 "schema:\n  columns:\n    - {name: city" +
                                 cityOptions +
                                 "}\n    - {name: weight}\n"
                                 "tests:\n  - {kind: in_set, column: city, values: [New York, Bonn]}\n"));
        user.waitUntilIdle();
    }

    void openFixMenu(int position, const QString& entry) {
        user.openCellMenu(0, position);
        user.triggerMenu(entry);
    }

    void waitForCell(int row, int position, const QString& text) {
        user.waitUntilIdle();
        Driver::waitUntil(text, [&] { return user.readCell(row, position).toString() == text; });
    }

    [[nodiscard]] Rows getQuarantinedRows() {
        user.waitUntilIdle();
        return user.getContext().session.getRun()->result.quarantined.getRowsFrom(0, 100);
    }

    static constexpr std::string_view table =
        "city,weight\nNew York,12 oz.\nNew York,8 oz.\nnew york,3\nnew york,4\nnew york,5\nBonn,1\nBonn,2\nBONN,2\n";
};

TEST_F(FixDesigner, MergesTickedVariantsInOneUndoStep) {
    openCities();
    const std::string before = getSuiteText();
    openFixMenu(0, "Merge variants");
    user.waitForLabel("Tick the groups");
    EXPECT_FALSE(user.find<QPushButton>("Change 0 cells")->isEnabled());
    user.find<QComboBox>("Spelling of new york")->setCurrentIndex(1);
    EXPECT_EQ(getSuiteText(), before);
    user.click("Change 3 cells");
    waitForCell(2, 0, "New York");
    EXPECT_THAT(getSuiteText(), HasSubstr("new york: New York"));
    EXPECT_EQ(getQuarantinedRows(), Rows({9}));
    EXPECT_EQ(directory.readFile("t.csv"), table);

    user.getContext().document.getUndoStack().undo();
    EXPECT_EQ(getSuiteText(), before);
    waitForCell(2, 0, "new york");
    EXPECT_EQ(getQuarantinedRows(), Rows({4, 5, 6, 9}));
}

TEST_F(FixDesigner, PreviewsRegexReplaceAndReportsInvalidRegex) {
    openCities();
    openFixMenu(1, "Replace by regular expression");
    user.typeText("Regular expression", "(");
    user.waitForLabel("not valid RE2");
    EXPECT_FALSE(user.find<QPushButton>("Add the fix")->isEnabled());
    user.typeText("Regular expression", " oz.$");
    user.waitForLabel("Rows that change: 2 of 8");
    EXPECT_EQ(user.readItem("Preview", "2"), "2 | 12 oz. | 12");
    user.click("Add the fix");
    waitForCell(0, 1, "12");

    openFixMenu(1, "Remove the fix: In weight");
    waitForCell(0, 1, "12 oz.");
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("fixes")));
}

TEST_F(FixDesigner, ChangesCaseWithMaskedPreview) {
    openCities(", sensitive: true");
    openFixMenu(0, "Change case");
    user.selectOption("Convert to", "Title Case");
    user.waitForLabel("Rows that change: 4 of 8");
    EXPECT_EQ(user.readItem("Preview", "4"), "4 | ••• | •••");
    user.click("Add the fix");
    EXPECT_EQ(getQuarantinedRows(), Rows());
}

TEST_F(FixDesigner, SplitsColumnAndRemovesItsColumnsWithTheFix) {
    openCities();
    const std::string before = getSuiteText();
    openFixMenu(1, "Split into two columns");
    user.typeText("Separator", " ");
    user.typeText("Second column", "City");
    user.waitForLabel("already has a column");
    user.typeText("Second column", "unit");
    user.waitForLabel("Rows with the separator: 2 of 8");
    EXPECT_EQ(user.readItem("Preview", "3"), "3 | 8 oz. | 8 | oz.");
    user.click("Add the fix");
    waitForCell(0, 3, "oz.");
    EXPECT_TRUE(user.getContext().session.hasVerdict());

    openFixMenu(3, "Show all fixes");
    user.click("Remove Split weight");
    user.waitUntilIdle();
    EXPECT_EQ(getSuiteText(), before);
    EXPECT_EQ(user.getGrid().getModel().columnCount(), 2);
}

TEST_F(FixDesigner, OffersRepeatedChangeAsFix) {
    openCities();
    directory.runCli({"run", "suite.yaml", "--out", "out"});
    QString returned = QString::fromStdString(directory.readFile("out/quarantine.csv").value());
    user.click("Recheck");
    user.chooseFile(directory.writeFile("back.csv", returned.replace(",new york,", ",New York,").toStdString()));
    user.waitForLabel("Rows returned: 4 of 4");
    user.click("Apply and check again");
    user.waitForLabel("Repeated change: In city, replace “new york” with “New York”");
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("fixes")));
    user.click("Keep as a fix");
    EXPECT_EQ(getQuarantinedRows(), Rows({9}));
    EXPECT_THAT(getSuiteText(), HasSubstr("new york: New York"));
    EXPECT_TRUE(user.getContext().session.getRun()->repeatedFixes.empty());
}

}  // namespace
}  // namespace rowgate::ui::test
