#include <gmock/gmock.h>

#include <functional>

#include "model/discovery/inspect.h"
#include "model/discovery/starter_suite.h"
#include "model/discovery/suggest.h"
#include "model/profile/identifiers.h"
#include "model/suite/yaml_write.h"
#include "tests/model/read_helpers.h"

namespace rowgate::test {
namespace {

/// Inspects a table of a counter and one other column. Cell `index` is in row `index + 2`.
class ColumnFindings : public testing::Test {
protected:
    using CellFactory = std::function<std::string(std::size_t index)>;

    void inspectColumn(const std::string& name, const CellFactory& makeCell,
                       const std::map<std::size_t, std::string>& overrides = {}) {
        std::string text = "line," + name + "\n";
        for (std::size_t index = 0; index < 200; ++index)
            text += std::format("{},\"{}\"\n", index + 1,
                                overrides.contains(index) ? overrides.at(index) : makeCell(index));
        path = scratch.writeFile("t.csv", text);
        const Table table(path, {}, progress);
        const TableSurvey survey = surveyTable(table, progress);
        root = YamlNode::makeMap({{"rowgate", "1"}, {"tier", "bronze"}});
        root.set("schema", createSchemaNode(survey.guesses));
        findings = inspectTable(root, table, {&survey.profile.columns.at(0), &survey.profile.columns.at(1)}, progress)
                       .findings;
        suggestedText = suggestSuite(table, {}, progress).text;
    }

    rowgate::Run runSuite(const std::string& text) {
        const Suite suite = readSuite(scratch.writeFile("suite.yaml", text));
        return checkTable(suite, std::make_shared<const Table>(path, suite.read, progress), {}, progress);
    }

    /// Expects a finding of `kind` in `expectedRows`, and that its test fails in exactly those rows.
    void expectFinding(const std::string& kind, const Rows& expectedRows) {
        const auto finding = std::ranges::find(findings, kind, &Finding::kind);
        ASSERT_NE(finding, findings.end()) << kind << "\n" << suggestedText;
        EXPECT_EQ(finding->rows.value_or(RowSet()).getRowsFrom(0, 1000), expectedRows);
        YamlNode accepted = root;
        getNodeAt(accepted, finding->addToSuite(accepted)).set("name", YamlNode::makeScalar("accepted"));
        EXPECT_EQ(getFailingRows(runSuite(writeYaml(accepted)), "accepted"), expectedRows);
    }

    static std::string makeAmount(std::size_t index) { return std::to_string(20 + index * 37 % 300); }

    static std::string makeCompany(std::size_t index) {
        static const std::array words{"Northern", "Sea", "Trading", "Mill", "United", "Engineering", "Oak"};
        return std::format("{} {} {}", words.at(index % 7), words.at(index / 7 % 7), words.at(index / 49));
    }

    ScratchDirectory scratch;
    Progress progress;
    Path path;
    YamlNode root;
    std::vector<Finding> findings;
    std::string suggestedText;
};

TEST(IdentifierNames, DependOnLastWord) {
    for (const char* name : {"zip", "PostCode", "phone_number", "Telefon"})
        EXPECT_EQ(getIdentifierKind(name), IdentifierKind::Contact) << name;
    for (const char* name : {"order_id", "customerId", "objectid", "Invoice No.", "Kundennummer"})
        EXPECT_EQ(getIdentifierKind(name), IdentifierKind::Key) << name;
    for (const char* name : {"number_of_orders", "amount_paid", "phone_calls", "hotel", "covid"})
        EXPECT_EQ(getIdentifierKind(name), IdentifierKind::None) << name;
}

TEST_F(ColumnFindings, PostcodeIsTextWithFixedWidth) {
    inspectColumn("zip", [](std::size_t index) { return std::to_string(35'000 + index * 13); },
                  {{3, "3x013"}, {9, "3501"}});
    EXPECT_EQ(runSuite(suggestedText).suite.fields[1].format.type, Type::Text);
    expectFinding("shape", {5, 11});
}

TEST_F(ColumnFindings, SerialNumberMayGainDigit) {
    inspectColumn("ticket", [](std::size_t index) { return "T-" + std::to_string(9995 + index); });
    EXPECT_TRUE(findings.empty()) << suggestedText;
}

TEST_F(ColumnFindings, ShapeIsOfferedWhenManyRowsBreakIt) {
    Rows expectedRows;
    for (RowNumber row = 2; row < 202; row += 8) expectedRows.push_back(row);
    inspectColumn("part", [](std::size_t index) {
        std::string code = std::format("PX-{:05}", index * 7);
        return index % 8 == 0 ? code.insert(index / 8 % 8, 1, "q_/"[index / 8 % 3]) : code;
    });
    expectFinding("shape", expectedRows);
}

TEST_F(ColumnFindings, ValueSetOmitsTypos) {
    inspectColumn("state", [](std::size_t index) { return index % 3 == 0 ? "ny" : "al"; },
                  {{1, "xl"}, {2, "xl"}, {4, "xl"}, {5, "ax"}});
    EXPECT_THAT(suggestedText, testing::HasSubstr("values: [al, ny]"));
    const rowgate::Run run = runSuite(suggestedText);
    EXPECT_EQ(getFailingRows(run, "valid_state_in_set"), Rows({3, 4, 6, 7}));
    EXPECT_EQ(run.result.quarantined.size(), 0U);
}

TEST_F(ColumnFindings, CreditNotesAreNotErrors) {
    inspectColumn("amount", [](std::size_t index) { return (index % 25 == 0 ? "-" : "") + makeAmount(index); });
    EXPECT_THAT(suggestedText, testing::Not(testing::HasSubstr("min: 0")));
    EXPECT_EQ(runSuite(suggestedText).result.quarantined.size(), 0U);
}

TEST_F(ColumnFindings, FindPlaceholders) {
    inspectColumn("depth", makeAmount, {{4, "-9999"}, {8, "-9999"}, {9, "99999"}});
    expectFinding("placeholder", {6, 10, 11});
    inspectColumn("day", [](std::size_t index) { return std::format("2026-03-{:02}", 1 + index % 28); },
                  {{0, "1900-01-01"}, {7, "1899-12-30"}});
    expectFinding("placeholder", {2, 9});
    inspectColumn("company", makeCompany, {{1, "Unknown"}, {2, "???"}});
    expectFinding("placeholder", {3, 4});
}

TEST_F(ColumnFindings, NinesWithinRangeAreNotPlaceholders) {
    inspectColumn("price", [](std::size_t index) { return std::to_string(4 + index * 5); });
    EXPECT_TRUE(findings.empty()) << suggestedText;
}

TEST_F(ColumnFindings, CommonPlaceholderInNumbersIsNullValue) {
    inspectColumn("score", [](std::size_t index) { return index % 4 == 0 ? "unknown" : makeAmount(index); });
    const rowgate::Run run = runSuite(suggestedText);
    EXPECT_EQ(run.suite.fields[1].format.type, Type::Integer);
    EXPECT_EQ(run.result.quarantined.size(), 0U);
    EXPECT_TRUE(std::ranges::contains(findings, "null_value", &Finding::kind));
}

TEST_F(ColumnFindings, FindUnits) {
    inspectColumn("size", [](std::size_t index) { return makeAmount(index) + " oz."; }, {{3, "1 lb"}, {5, "12"}});
    expectFinding("unit", {5, 7});

    inspectColumn("size", [](std::size_t index) { return makeAmount(index) + " oz."; });
    ASSERT_EQ(findings.size(), 1U);
    findings.front().addToSuite(root);
    const rowgate::Run run = runSuite(writeYaml(root));
    EXPECT_EQ(run.suite.fields[1].format.type, Type::Decimal);
    EXPECT_EQ(getFailingRows(run, "valid_size_type"), Rows());
}

TEST_F(ColumnFindings, FindRareUnitThatSchemaAccepts) {
    inspectColumn("load", makeAmount, {{3, "120 kg"}});
    expectFinding("unit", {5});
}

TEST_F(ColumnFindings, FindMojibakeButNotAccents) {
    inspectColumn("company", makeCompany,
                  {{1, "CafÃ© Nord"},
                   {2, "Itâ€™s Tea"},
                   {3, "Viá»‡t Tea"},
                   {4, "SÃO PAULO"},
                   {5, "Âge Öl Việt"},
                   {6, "M\uFFFDller"}});
    expectFinding("mojibake", {3, 4, 5, 8});
}

TEST_F(ColumnFindings, FindPaddedCells) {
    inspectColumn("amount", makeAmount, {{1, " 57"}, {2, "94\u00A0"}});
    expectFinding("padded", {3, 4});
}

TEST_F(ColumnFindings, FindTruncatedValues) {
    const auto makeName = [](std::size_t index) {
        return std::format("Unit {} {}", index, std::string(1 + index % 25, 'k'));
    };
    inspectColumn("title", makeName);
    EXPECT_FALSE(std::ranges::contains(findings, "truncated", &Finding::kind));
    Rows expectedRows;
    for (RowNumber index = 0; index < 200; ++index) {
        if (makeName(index).size() >= 28) expectedRows.push_back(index + 2);
    }
    inspectColumn("title", [&](std::size_t index) { return makeName(index).substr(0, 28); });
    expectFinding("truncated", expectedRows);
}

TEST_F(ColumnFindings, MisspeltLongCategoryIsNotTruncated) {
    static constexpr std::array owners{"state",  "private firm", "voluntary trust",    "church",
                                       "county", "the city",     "government district"};
    inspectColumn("owner", [](std::size_t index) {
        std::string owner = owners.at(index % 7);
        if (index % 7 == 6 && index < 50) owner.at(index / 7) = 'x';
        return owner;
    });
    EXPECT_FALSE(std::ranges::contains(findings, "truncated", &Finding::kind));
    EXPECT_FALSE(findings.empty());
}

TEST_F(ColumnFindings, EmptyColumnIsReportedButFailsNoRow) {
    inspectColumn("note", [](std::size_t) { return ""; });
    EXPECT_TRUE(std::ranges::contains(findings, "empty_column", &Finding::kind));
    EXPECT_EQ(runSuite(suggestedText).result.verdict, Verdict::Passed);
}

TEST_F(ColumnFindings, RareEmptyCellOnlyWarns) {
    inspectColumn("amount", makeAmount, {{10, ""}});
    const rowgate::Run run = runSuite(suggestedText);
    EXPECT_EQ(getFailingRows(run, "valid_amount_not_null"), Rows({12}));
    EXPECT_EQ(run.result.quarantined.size(), 0U);
}

TEST_F(ColumnFindings, PatternOfSensitiveColumnHasNoLiterals) {
    inspectColumn("passport", [](std::size_t index) { return std::format("QZ{:07}", index * 911); }, {{2, "QZ12"}});
    expectFinding("shape", {4});
    EXPECT_THAT(suggestedText, testing::Not(testing::HasSubstr("QZ")));
}

}  // namespace
}  // namespace rowgate::test
