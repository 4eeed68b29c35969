#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>
#include <set>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// A valid row of `id,status,quantity,region,shipped`.
std::string makeShipmentRow(int index) {
    constexpr std::array statuses{"ordered", "shipped", "delivered"};
    constexpr std::array regions{"north", "south", "east", "west"};
    return std::format("S{},{},{},{},2026-03-{:02}", 100'000 + index, statuses.at(index % 3), 10 + index % 7,
                       regions.at(index % 4), 1 + index % 5);
}

/// `replacements` are by row number.
std::string makeShipments(int rowCount, const std::map<int, std::string>& replacements = {}) {
    std::string table = "id,status,quantity,region,shipped\n";
    for (int number = 2; number < rowCount + 2; ++number)
        (table += replacements.contains(number) ? replacements.at(number) : makeShipmentRow(number)) += '\n';
    return table;
}

class Inspect : public ::testing::Test {
protected:
    nlohmann::json inspectText(const std::string& table) const {
        const ProcessResult process = scratch.runCli({"inspect", "-", "--json"}, table);
        EXPECT_EQ(process.exitCode, 0) << process.err;
        return nlohmann::json::parse(process.out);
    }

    /// Returns the lines of failures.csv after the header.
    std::string listFailures(const std::string& suite, const std::string& table) const {
        scratch.writeSuite(suite);
        scratch.writeFile("t.csv", table);
        scratch.runCli({"run", "suite.yaml", "t.csv", "--out", "out", "--xlsx"});
        const std::string failures = scratch.readFile("out/failures.csv").value_or("");
        return failures.substr(failures.find('\n') + 1);
    }

    ScratchDirectory scratch;
};

TEST_F(Inspect, CleanTableHasNoFindings) {
    const nlohmann::json result = inspectText(makeShipments(600));
    EXPECT_EQ(result["rows"], 600);
    EXPECT_EQ(result["findings"], nlohmann::json::array());
}

TEST_F(Inspect, ReportsEachDefectOnceWithExamples) {
    const std::string table = makeShipments(
        600,
        {{10, "S100010,shiped,12,north,2026-03-01"}, {20, "S100020,shipped,12 pcs,north,2026-03-01"}, {30, "a,b"}});
    const nlohmann::json findings = inspectText(table)["findings"];
    ASSERT_EQ(findings.size(), 3U) << findings;
    std::set<nlohmann::json> examples;
    for (const nlohmann::json& finding : findings) {
        EXPECT_EQ(finding["count"], 1);
        EXPECT_EQ(finding["sampled"], false);
        examples.insert(finding["examples"][0]);
    }
    EXPECT_EQ(findings[0]["kind"], "malformed_row");
    EXPECT_TRUE(examples.contains({{"row", 10}, {"value", "shiped"}, {"suggested_value", "shipped"}})) << findings;
    EXPECT_TRUE(examples.contains({{"row", 20}, {"value", "12 pcs"}, {"suggested_value", "12"}})) << findings;
    EXPECT_THAT(scratch.runCli({"inspect", "-"}, table).out, HasSubstr("Row 10: “shiped”, probably “shipped”"));
}

TEST_F(Inspect, StrayRowIsOneFinding) {
    const nlohmann::json findings = inspectText(makeShipments(600, {{300, "Subtotal,,3900,,see below"}}))["findings"];
    ASSERT_EQ(findings.size(), 1U) << findings;
    EXPECT_EQ(findings[0]["kind"], "stray_row");
    EXPECT_EQ(findings[0]["rows"], nlohmann::json::array({300}));
}

TEST_F(Inspect, FindingIdsAreStableAcrossDeliveries) {
    const auto getFirstId = [&](int row, const std::string& text) {
        return inspectText(makeShipments(500 + row, {{row, text}}))["findings"].at(0)["id"];
    };
    EXPECT_EQ(getFirstId(7, "S100007,shipped,x,north,2026-03-01"), getFirstId(90, "S100090,ordered,y,east,2026-03-02"));
}

TEST_F(Inspect, LargeTableHasExactCountsOutsideTheSample) {
    std::map<int, std::string> duplicates;
    for (int number = 125'000; number < 125'010; ++number) duplicates[number] = makeShipmentRow(number - 100'000);
    const nlohmann::json result = inspectText(makeShipments(130'000, duplicates));
    EXPECT_LT(result["sampled_rows"], result["rows"]);
    const nlohmann::json& finding = result["findings"].at(0);
    EXPECT_EQ(finding["count"], 10);
    EXPECT_EQ(finding["sampled"], false);
    EXPECT_EQ(finding["examples"][0]["row"], 125'000);
}

TEST_F(Inspect, MasksPersonalColumns) {
    std::string table = "id,surname,salary\n";
    for (int row = 0; row < 300; ++row) {
        table += std::format("{},{},{}\n", row,
                             row == 5       ? "Quixotte"
                             : row % 2 == 0 ? "Quixote"
                                            : "Zorba",
                             row == 9 ? "98765 net" : std::to_string(3000 + row % 50));
    }
    const std::string output = inspectText(table + "301,Quixote\n").dump();
    EXPECT_THAT(output, HasSubstr("unreadable:salary"));
    EXPECT_THAT(output, Not(HasSubstr("Quix")));
    EXPECT_THAT(output, Not(HasSubstr("98765")));
}

TEST_F(Inspect, SuggestLearnsFromEveryDelivery) {
    std::string first = "id,status\n";
    std::string second = "Status;ID;note\n";
    for (int row = 0; row < 600; ++row) {
        first += std::format("A{},{}\n", 1000 + row, row % 2 == 0 ? "open" : "paid");
        second += std::format("{};A{};text\n", row % 2 == 0 ? "refunded" : "paid", 1000 + row);
    }
    scratch.writeFile("first.csv", first);
    scratch.writeFile("second.csv", second);
    scratch.writeFile("third.csv", first + "A1000,open\nA2000,lost\n");
    const std::string suite = scratch.runCli({"suggest", "first.csv", "second.csv"}).out;
    scratch.writeFile("s.yaml", suite);
    for (const char* table : {"first.csv", "second.csv"})
        EXPECT_EQ(scratch.runCli({"run", "s.yaml", table, "--strict"}).exitCode, 0) << table << suite;
    scratch.runCli({"run", "s.yaml", "third.csv", "--out", "out"});
    const std::string failures = scratch.readFile("out/failures.csv").value();
    EXPECT_THAT(failures, HasSubstr("602,valid_id_unique")) << suite;
    EXPECT_THAT(failures, HasSubstr("603,valid_status_in_set")) << suite;
}

TEST_F(Inspect, SuggestsSetMemberOnlyIfUnambiguous) {
    EXPECT_EQ(
        listFailures("schema: {columns: [{name: a}]}\n"
                     "tests: [{kind: in_set, name: t, column: a, values: [paid, pain, USD, Plan A, tier1, =open]}]",
                     "a\npiad\npaix\nusd\nUSE\nPlan B\ntier2\n=opan\n"),
        "2,t,fail,a,piad,paid\n3,t,fail,a,paix,\n4,t,fail,a,usd,USD\n5,t,fail,a,USE,\n6,t,fail,a,Plan B,\n"
        "7,t,fail,a,tier2,\n8,t,fail,a,'=opan,'=open\n");
}

TEST_F(Inspect, SuggestsNumberWithoutItsUnit) {
    EXPECT_EQ(listFailures("schema: {columns: [{name: a, type: decimal}]}",
                           "a\n12 oz.\n$3.50\n5kg\n12k\n3 million\n5%\n1x\n"),
              "2,valid_a_type,fail,a,12 oz.,12\n3,valid_a_type,fail,a,$3.50,3.50\n4,valid_a_type,fail,a,5kg,5\n"
              "5,valid_a_type,fail,a,12k,\n6,valid_a_type,fail,a,3 million,\n7,valid_a_type,fail,a,5%,\n"
              "8,valid_a_type,fail,a,1x,\n");
}

TEST_F(Inspect, SensitiveCellHasNoSuggestedValue) {
    EXPECT_EQ(listFailures("schema: {columns: [{name: a, type: integer, sensitive: true}]}", "a\n12 kg\n"),
              "2,valid_a_type,fail,a,•••,\n");
}

TEST_F(Inspect, RecheckNeverAppliesWorkbookSuggestions) {
    listFailures("schema: {columns: [{name: id}, {name: a, type: integer}]}", "id,a\nx,12 kg\ny,3\n");
    const std::string sheet = scratch.runCli({"preview", "out/quarantine.xlsx", "--sheet", "1", "--json"}).out;
    EXPECT_THAT(sheet, HasSubstr("_suggested"));
    EXPECT_THAT(sheet, HasSubstr("\"a: 12\""));
    const ProcessResult process = scratch.runCli({"recheck", "suite.yaml", "out/quarantine.xlsx", "t.csv", "--json"});
    EXPECT_EQ(nlohmann::json::parse(process.out)["recheck"]["still_failing"], 1);
    EXPECT_THAT(process.out, Not(HasSubstr("_suggested")));
}

}  // namespace
}  // namespace rowgate::test
