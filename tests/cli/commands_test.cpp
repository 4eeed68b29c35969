#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Commands, RunPrintsVerdictAndReasons) {
    const ScratchDirectory scratch;
    scratch.writeSuite("table: t.csv\nschema: {columns: [{name: id}, {name: n, type: integer}]}");
    scratch.writeFile("t.csv", "id,n\na,1\nb,x\n");
    const ProcessResult process = scratch.runCli({"run", "suite.yaml"});
    EXPECT_EQ(process.exitCode, 1);
    EXPECT_THAT(process.out, AllOf(HasSubstr("n must be a whole number."), HasSubstr("Row: 3."),
                                   HasSubstr("Blocked: 1 of 2 rows clean"),
                                   HasSubstr("1 test that stops the delivery failed: valid_n_type.")));
}

TEST(Commands, StrictExitsOneOnWarning) {
    const ScratchDirectory scratch;
    scratch.writeSuite("tier: bronze\nschema: {columns: [{name: n, type: integer}]}");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "-"}, "n\nx\n").exitCode, 0);
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "-", "--strict"}, "n\nx\n").exitCode, 1);
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "-", "--strict"}, "n\n1\n").exitCode, 0);
}

TEST(Commands, InvalidArgumentsExitTwo) {
    const ScratchDirectory scratch;
    scratch.writeSuite("table: t.csv\nschema: {columns: [{name: n}]}");
    scratch.writeFile("t.csv", "n\n1\n");
    const std::vector<Strings> invocations{{},
                                           {"rnu"},
                                           {"run"},
                                           {"run", "suite.yaml", ""},
                                           {"run", "suite.yaml", "--out", ""},
                                           {"run", "suite.yaml", "--force"},
                                           {"run", "suite.yaml", "--jsno"},
                                           {"run", "t.csv", "suite.yaml"},
                                           {"run", "suite.yaml", "t.csv", "t.csv"},
                                           {"run", "suite.yaml", "--history", "h", "--no-history"},
                                           {"preview", "t.csv", "--rows", "-1"},
                                           {"preview", "t.csv", "--delimiter", "ab"},
                                           {"preview", "t.csv", "--encoding", "klingon"}};
    for (const Strings& arguments : invocations) {
        const ProcessResult process = scratch.runCli(arguments);
        EXPECT_EQ(process.exitCode, 2) << ::testing::PrintToString(arguments);
        EXPECT_NE(process.err, "");
    }
    EXPECT_EQ(scratch.runCli({"run", "--help"}).exitCode, 0);
}

TEST(Commands, LintReportsEveryErrorWithLocation) {
    const ScratchDirectory scratch;
    scratch.writeSuite(
        "schema: {columns: [{name: amount, type: integer}]}\ntests:\n  - {kind: rnage, column: amount}\n  - {kind: "
        "condition, expression: 1 < amuont}\n");
    const ProcessResult process = scratch.runCli({"lint", "suite.yaml"});
    EXPECT_EQ(process.exitCode, 2);
    EXPECT_THAT(process.err, AllOf(HasSubstr("suite.yaml:5: "), HasSubstr("“range”"), HasSubstr("suite.yaml:6: "),
                                   HasSubstr("“amount”"), HasSubstr("    1 < amuont\n        ^^^^^^\n")));
}

TEST(Commands, PreviewPrintsCellsVerbatim) {
    const ScratchDirectory scratch;
    const ProcessResult process = scratch.runCli({"preview", "-", "--json", "--rows", "2"},
                                                 "Report\n\na;b;\n\" x\"\"y\";\"1\r\n2\";\n007;;\n3;4;\n");
    const auto json = nlohmann::json::parse(process.out);
    EXPECT_EQ(json["columns"], nlohmann::json({"a", "b"}));
    EXPECT_EQ(json["rows"], nlohmann::json::parse(R"([[" x\"y", "1\r\n2"], ["007", ""]])"));
    EXPECT_EQ(json["row_numbers"], nlohmann::json({4, 5}));
    EXPECT_EQ(json["read"]["delimiter"], ";");
    EXPECT_EQ(json["read"]["header_row"], 3);
}

TEST(Commands, OmitsTerminalEscapesFromOutput) {
    const ScratchDirectory scratch;
    const std::string table = "a\x1B[2J,b\n\x1B]0;x\x07,2\n";
    scratch.writeSuite("schema: {columns: [{name: b}]}");
    EXPECT_THAT(scratch.runCli({"preview", "-"}, table).out, AllOf(HasSubstr("]0;x"), Not(HasSubstr("\x1B"))));
    EXPECT_THAT(scratch.runCli({"run", "suite.yaml", "-"}, table).out, AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1B"))));
}

}  // namespace
}  // namespace rowgate::test
