#include <QSettings>
#include <QTest>
#include <algorithm>
#include <array>
#include <format>

#include "model/suite/test_kind.h"
#include "tests/ui/designer.h"
#include "ui/results/finding_list.h"

namespace rowgate::ui::test {
namespace {

/// Provides a table with one misspelt `carrier`, one `city` that contradicts its `zip`, and one extreme `weight`.
class Findings : public Designer {
protected:
    static constexpr RowNumber misspeltRow = 52;
    static constexpr RowNumber contradictingRow = 103;
    static constexpr RowNumber extremeRow = 202;
    static constexpr int cityPosition = 2;
    static constexpr int weightPosition = 3;
    static constexpr int carrierPosition = 5;

    Findings() { directory.writeFile("parcels.csv", createParcels()); }

    static std::string createParcels() {
        constexpr std::array cities{"Hamburg", "Leipzig", "Dresden", "Potsdam", "Bremen", "Kassel", "Erfurt"};
        constexpr std::array carriers{"Northern Freight", "Blue Parcel", "Speedway"};
        std::string text = "parcel,zip,city,weight,remark,carrier\n";
        for (RowNumber row = 2; row < 422; ++row) {
            const RowNumber zip = row % 14;
            text += std::format("P{},Z{},{},{}.5,{},{}\n", 1000 + row, 100 + zip * 37,
                                cities.at((zip + (row == contradictingRow ? 1 : 0)) % cities.size()),
                                row == extremeRow ? 90'000 : 20 + row * 7 % 23, std::string(70, 'x'),
                                row == misspeltRow ? "Blue Parcle" : carriers.at(row % carriers.size()));
        }
        return text;
    }

    void openParcels() {
        user.open(directory.getPath("parcels.csv"));
        user.waitForFindings();
    }

    void openParcelSuite(const std::string& carrierOptions, const std::string& tests) {
        user.open(directory.writeSuite(
            "table: parcels.csv\ntier: silver\ngate: {max_bad_rows: 2%}\nschema:\n  columns:\n    - {name: parcel}\n   "
            " - {name: zip}\n"
            "    - {name: city}\n    - {name: weight, type: decimal}\n    - {name: remark}\n    - {name: carrier" +
            carrierOptions + "}\ntests:\n" + tests));
    }

    /// Returns the sentence of the open finding that flags `row`; empty if there is none.
    QString findSentence(RowNumber row) {
        for (const auto& item : user.getContext().findings.getOpenFindings()) {
            if (item->rows && item->rows->contains(row)) return toSingleLine(item->sentence.toString(), 100).chopped(1);
        }
        return {};
    }

    std::size_t countOpenFindings() { return user.getContext().findings.getOpenFindings().size(); }
};

TEST_F(Findings, OpensDirtyTableOnFindingsInsteadOfPass) {
    openParcels();
    EXPECT_EQ(user.getVerdict(), "No tests yet");
    EXPECT_EQ(user.getWindow().getView().getBanner().getColor(), StatusColor::Warning);
    ASSERT_GE(countOpenFindings(), 3U);
    EXPECT_THAT(user.getVerdictDetail(), HasText(QString("%1 findings to review").arg(countOpenFindings())));
    EXPECT_THAT(user.readItem("Findings", findSentence(misspeltRow)),
                testing::AllOf(HasText("| 1 row |"), HasText("Row 52: “Blue Parcle” → “Blue Parcel”")));
    EXPECT_FALSE(user.getWindow().isWindowModified());
}

TEST_F(Findings, ClickShowsRowsAndScrollsToColumn) {
    openParcels();
    Grid& grid = user.getGrid();
    const auto getColumnEnd = [&] {
        return grid.columnViewportPosition(carrierPosition) + grid.columnWidth(carrierPosition);
    };
    user.readCell(0, 0);
    ASSERT_GT(getColumnEnd(), grid.viewport()->width());
    user.clickItem("Findings", findSentence(misspeltRow));
    EXPECT_EQ(user.getVisibleRows(), Rows({misspeltRow}));
    EXPECT_LE(getColumnEnd(), grid.viewport()->width());
    EXPECT_EQ(user.readCell(0, carrierPosition, statusColorRole).toInt(), static_cast<int>(StatusColor::Accent));
    EXPECT_EQ(user.readCell(0, 0, statusColorRole).toInt(), static_cast<int>(StatusColor::Default));
}

TEST_F(Findings, AcceptAddsTestAsOneUndoStep) {
    openParcels();
    const std::string before = getSuiteText();
    const QString sentence = findSentence(contradictingRow);
    user.clickItem("Findings", sentence, FindingList::AcceptColumn);
    EXPECT_EQ(getFailingRows(), Rows({contradictingRow}));
    EXPECT_THAT(getSuiteText(), HasSubstr("kind: dependency"));
    EXPECT_EQ(findSentence(contradictingRow), "");
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
    EXPECT_THAT(user.getVerdictDetail(), HasText("to review"));

    user.triggerMenu("Undo");
    EXPECT_EQ(getSuiteText(), before);
    EXPECT_EQ(findSentence(contradictingRow), sentence);
}

TEST_F(Findings, DoubleClickAcceptsOnlyOneFinding) {
    openParcels();
    const std::size_t count = countOpenFindings();
    auto* list = user.find<FindingList>();
    const QPoint point = list->visualRect(list->model()->index(0, FindingList::AcceptColumn)).center();
    user.clickAt(list->viewport(), point);
    QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, point);
    QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, point);
    EXPECT_EQ(countOpenFindings(), count - 1);
}

TEST_F(Findings, DismissalSurvivesReopeningAndCanBeRestored) {
    openParcels();
    const auto files = directory.readAllFiles();
    const QString sentence = findSentence(misspeltRow);
    user.clickItem("Findings", sentence, FindingList::DismissColumn);
    EXPECT_EQ(findSentence(misspeltRow), "");
    EXPECT_EQ(directory.readAllFiles(), files);

    openSuite();
    openParcels();
    EXPECT_EQ(findSentence(misspeltRow), "");
    EXPECT_NE(findSentence(contradictingRow), "");
    QSettings settings;
    settings.beginGroup("dismissed");
    ASSERT_THAT(settings.allKeys(), Not(testing::IsEmpty()));
    for (const QString& key : settings.allKeys())
        EXPECT_THAT((key + settings.value(key).toStringList().join("")).toStdString(),
                    testing::MatchesRegex("[0-9a-f]+"));

    user.click("Show dismissed (1)");
    user.clickItem("Findings", sentence, FindingList::DismissColumn);
    openParcels();
    EXPECT_EQ(findSentence(misspeltRow), sentence);
}

TEST_F(Findings, DismissalAppliesToSavedSuiteButNotToOtherTables) {
    openParcels();
    user.clickItem("Findings", findSentence(misspeltRow), FindingList::DismissColumn);
    std::filesystem::create_directory(directory.getPath("suites"));
    user.click("Save suite");
    user.chooseFile(directory.getPath("suites/weekly.yaml"));
    const Path next = directory.writeFile("next.csv", createParcels());
    user.getContext().session.setTableOverride(next);
    user.waitForFindings();
    EXPECT_EQ(findSentence(misspeltRow), "");
    EXPECT_NE(findSentence(contradictingRow), "");

    user.open(next);
    user.waitForFindings();
    EXPECT_NE(findSentence(misspeltRow), "");
}

TEST_F(Findings, SuiteWithTestsIsSearchedOnRequestAndOmitsCoveredFindings) {
    openParcelSuite("", "  - {kind: spelling, column: carrier, action: warn}\n");
    EXPECT_EQ(user.getContext().findings.getStatus(), FindingCache::Status::Pending);
    user.clickTab("Findings");
    user.waitForFindings();
    EXPECT_EQ(findSentence(misspeltRow), "");
    EXPECT_NE(findSentence(contradictingRow), "");
}

TEST_F(Findings, MasksColumnAsSoonAsItBecomesSensitive) {
    openParcels();
    const auto readList = [&] {
        QString text;
        const auto* list = user.find<FindingList>();
        for (int index = 0; index < list->topLevelItemCount(); ++index) {
            const QTreeWidgetItem* item = list->topLevelItem(index);
            text += item->text(0) + item->toolTip(0) + item->toolTip(FindingList::AcceptColumn);
        }
        return text;
    };
    EXPECT_THAT(readList(), HasText("Parcle"));
    user.getContext().document.edit(
        "mask", [](YamlNode& root) { setInColumn(root, carrierPosition, "sensitive", YamlNode::makeScalar("true")); });
    EXPECT_THAT(readList(), Not(HasText("Blue")));
    user.waitForFindings();
    EXPECT_THAT(readList(), testing::AllOf(HasText("city"), Not(HasText("Blue"))));
}

TEST_F(Findings, SearchCanBeStoppedAndRestarted) {
    FindingCache& findings = user.getContext().findings;
    const auto connection = QObject::connect(&findings, &FindingCache::changed, [&] {
        if (findings.getStatus() == FindingCache::Status::Searching) findings.cancelSearch();
    });
    openParcels();
    QObject::disconnect(connection);
    EXPECT_THAT(user.getVerdictDetail(), HasText("did not finish"));
    EXPECT_EQ(countOpenFindings(), 0U);
    user.click("Search again");
    user.waitForFindings();
    EXPECT_NE(findSentence(misspeltRow), "");
}

TEST_F(Findings, SuggestDialogOmitsDismissedFinding) {
    openParcels();
    user.clickItem("Findings", findSentence(extremeRow), FindingList::DismissColumn);
    user.click("Suggest tests");
    user.click("Add ");
    EXPECT_THAT(getSuiteText(), testing::AllOf(HasSubstr("kind: dependency"), Not(HasSubstr("kind: outlier"))));
}

TEST_F(Findings, AppliesSuggestedValueAsCorrection) {
    openParcelSuite("", "  - {kind: dependency, determinant: [zip], dependent: city}\n");
    user.triggerMenu("Failing rows");
    EXPECT_EQ(user.readCell(0, cityPosition, GridModel::suggestedValueRole).toString(), "Kassel");
    EXPECT_THAT(user.readCell(0, cityPosition, Qt::ToolTipRole).toString(), HasText("Suggested value: Kassel"));
    EXPECT_EQ(user.readCell(0, cityPosition - 1, statusColorRole).toInt(), static_cast<int>(StatusColor::Default));
    user.openCellMenu(0, cityPosition);
    user.triggerMenu("Use the suggested value: Kassel");
    EXPECT_EQ(user.getVisibleRows(), Rows());
    EXPECT_EQ(directory.readFile("parcels.csv"), createParcels());

    user.triggerMenu("Undo");
    EXPECT_EQ(user.getVisibleRows(), Rows({contradictingRow}));
    user.getGrid().goToRow(contradictingRow);
    user.clickTab("Row");
    user.clickItem("Test results for the row", "Use the suggested value for city: “Kassel”");
    EXPECT_EQ(user.getVisibleRows(), Rows());
}

TEST_F(Findings, SuggestsNoValueForSensitiveCell) {
    openParcelSuite(", sensitive: true", "  - {kind: spelling, column: carrier}\n");
    user.triggerMenu("Failing rows");
    EXPECT_EQ(user.getVisibleRows(), Rows({misspeltRow}));
    EXPECT_FALSE(user.readCell(0, carrierPosition, GridModel::suggestedValueRole).isValid());
    EXPECT_THAT(user.readCell(0, carrierPosition, Qt::ToolTipRole).toString(), Not(HasText("Blue")));
}

TEST_F(Findings, NewKindsStartWithUsableDefaults) {
    openParcels();
    const auto addTest = [&](std::string_view kind, std::size_t position) {
        user.getContext().selection.setPosition(position);
        user.triggerMenu(toQString(findTestKind(kind)->title));
        return getFailingRows();
    };
    EXPECT_EQ(addTest("dependency", cityPosition), Rows({contradictingRow}));
    EXPECT_EQ(addTest("spelling", carrierPosition), Rows({misspeltRow}));
    // The selected column is text, so the test moves to the first number column.
    EXPECT_EQ(addTest("outlier", carrierPosition), Rows({extremeRow}));
    EXPECT_EQ(user.getContext().selection.getPosition(), weightPosition);
    EXPECT_EQ(user.getVerdict(), "Passed with warnings");
}

}  // namespace
}  // namespace rowgate::ui::test
