#include <gmock/gmock.h>

#include "model/suite/load.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view columns =
    "schema: {columns: [{name: id}, {name: n, type: integer}, {name: x, type: decimal}]}\n";

ProcessResult runLint(const std::string& body) {
    const ScratchDirectory scratch;
    scratch.writeSuite(std::string(columns) + body);
    return scratch.runCli({"lint", "suite.yaml", "--strict"});
}

TEST(Lint, ReportsEveryErrorWithFileAndLine) {
    const ScratchDirectory scratch;
    scratch.writeFile("a.yaml", "rowgate: 1\ninclude: b.yaml\ntests:\n  - {kind: not_null, column: absent}\n");
    scratch.writeFile("b.yaml", "rowgate: 1\ninclude: [a.yaml]\n");
    scratch.writeSuite(std::string(columns) + R"(params: {p: 1}
include:
  - {file: a.yaml, columns: {unused: id}}
  - gone.yaml
tests:
  - kind: range
    column: n
    mni: 1
    threshold: 0.02
  - {kind: references, columns: [id], table: nowhere}
  - {kind: range, column: n, min: "${q}"}
)");
    const ProcessResult process = scratch.runCli({"lint", "suite.yaml", "a.yaml"});
    EXPECT_EQ(process.exitCode, 2);
    for (const char* expected :
         {"suite.yaml:6: No test in a.yaml uses", "suite.yaml:7: file: There is no rule file",
          "suite.yaml:11: ", "suite.yaml:12: threshold", "suite.yaml:13: table", "suite.yaml:14: ", "a.yaml:4: column",
          "b.yaml:2: file: These files include each other: a.yaml → b.yaml → a.yaml"})
        EXPECT_THAT(process.err, HasSubstr(expected));
    EXPECT_THAT(process.err, Not(HasSubstr("is missing")));
}

TEST(Lint, WarnsOfTestsThatCannotFailOrPass) {
    const std::vector<std::pair<std::string, std::string>> tests{
        {"kind: unique, column: id, threshold: 100%", "cannot fail"},
        {"kind: pattern, column: id, regex: '.*'", "cannot fail"},
        {"kind: length, column: id, min: 1", "cannot fail"},
        {"kind: row_count, min: 0", "cannot fail"},
        {"kind: row_drift, max_drop: 100%", "cannot fail"},
        {"kind: condition, expression: n IS NULL OR n > 3 OR n < 4", "cannot fail"},
        {"kind: not_null, column: n, where: n > 0", "cannot fail"},
        {"kind: unique, column: id, where: id = 'a' AND id = 'b'", "cannot fail"},
        {"kind: range, column: n, min: 5, max: 4", "no value can pass"},
        {"kind: range, column: n, above: 4, below: 5", "no value can pass"},
        {"kind: length, column: id, min: 5, max: 4", "no value can pass"},
        {"kind: condition, expression: 1 = 2", "no value can pass"},
        {"kind: aggregate, function: sum, column: n, min: 2, max: 1", "no value can pass"},
        {"kind: range, column: x, above: 4, below: 4.001", ""},
        {"kind: condition, expression: n > 3 OR n < 4", ""},
        {"kind: condition, expression: n IS NULL", ""},
        {"kind: condition, expression: n > x", ""},
        {"kind: not_in_set, column: id, values: [a]", ""},
        {"kind: not_null, column: n", ""}};
    for (const auto& [test, warning] : tests) {
        const ProcessResult process = runLint("tests: [{" + test + "}]\n");
        EXPECT_EQ(process.exitCode, warning.empty() ? 0 : 1) << test << process.err;
        EXPECT_THAT(process.err, HasSubstr(warning)) << test;
    }
}

TEST(Lint, WarnsOfUnreachableGateAndFailActionInBronze) {
    EXPECT_THAT(runLint("tier: silver\ngate: {max_bad_rows: 100%}").err,
                HasSubstr("suite.yaml:5: warning: The gate can never"));
    EXPECT_THAT(runLint("gate: {max_bad_rows: 2%}").err, HasSubstr("The gate can never"));
    EXPECT_EQ(runLint("gate: {max_bad_rows: 2%}\ntests: [{kind: unique, column: id, threshold: 3%}]").exitCode, 0);
    EXPECT_THAT(runLint("tier: bronze\ntests: [{kind: unique, column: id, action: fail}]").err, HasSubstr("bronze"));
    const ProcessResult unsetParam = runLint("params: {p: }\ntests: [{kind: range, column: n, min: '${p}'}]");
    EXPECT_EQ(unsetParam.exitCode, 1);
    EXPECT_THAT(unsetParam.err, HasSubstr("warning: "));
}

TEST(Lint, RejectsQueriesOtherThanSingleSelect) {
    for (const std::string query :
         {"VACUUM INTO 'copy.db'", "PRAGMA temp_store_directory = '.'", "DELETE FROM data RETURNING _row",
          "SELECT 1; DROP TABLE data", "SELECT load_extension('x')", "EXPLAIN SELECT 1", "BEGIN", "REINDEX",
          "SELECT * FROM data WHERE n > :most", "SELECT * FROM pragma_database_list_",
          "CREATE TEMP TABLE t AS SELECT 1", "SELECT writefile('x', 'y')"})
        EXPECT_EQ(runLint("tests: [{kind: sql, query: \"" + query + "\"}]").exitCode, 2) << query;
}

TEST(Plan, IsCanonicalAndShowsDiff) {
    const ScratchDirectory scratch;
    scratch.writeFile("rules.yaml", "rowgate: 1\ntests: [{kind: range, column: amount, min: '${least}'}]\n");
    scratch.writeSuite(std::string(columns) +
                       "params: {least: 0}\ninclude: {file: rules.yaml, columns: {amount: n}}\n"
                       "tests: [{column: id, keep: first, kind: unique, allow_nulls: no}]\n");
    const std::string plan = scratch.runCli({"plan", "suite.yaml"}).out;
    EXPECT_THAT(plan,
                HasSubstr("- {name: valid_id_unique, kind: unique, columns: [id], threshold: 0, action: fail}\n"
                          "  - {name: valid_n_range, kind: range, column: n, min: 0, threshold: 0, action: fail}\n"));
    scratch.writeFile("plan.yaml", "# Reviewed.\r\n" + plan);
    EXPECT_EQ(scratch.runCli({"plan", "plan.yaml"}).out, plan);
    EXPECT_EQ(scratch.runCli({"plan", "suite.yaml", "--check", "plan.yaml"}).exitCode, 0);
    const ProcessResult changed = scratch.runCli({"plan", "suite.yaml", "--check", "plan.yaml", "--set", "least=1"});
    EXPECT_EQ(changed.exitCode, 1);
    EXPECT_THAT(changed.out, HasSubstr("+ tests: {name: valid_n_range, kind: range, column: n, min: 1,"));
    EXPECT_THAT(changed.out, Not(HasSubstr("unique")));
}

TEST(Schema, MatchesBundledFile) {
    EXPECT_EQ(ScratchDirectory().runCli({"schema"}).out,
              readSuiteText(ROWGATE_SOURCE_DIR "/resources/suite.schema.json"));
}

TEST(Verify, RecordsFailuresPerTestAndDetectsRegression) {
    const ScratchDirectory scratch;
    const std::string prefix =
        std::string(columns) +
        "read: {header_row: 2, skip_last_rows: 1}\nlookups: {ids: ids.csv}\ntests:\n"
        "  - {name: idle, kind: range, column: x, max: 9}\n  - {name: few, kind: row_count, max: 5}\n"
        "  - {name: known, kind: references, column: x, table: ids}\n";
    scratch.writeSuite(prefix + "  - {name: key, kind: unique, column: id}\n");
    std::string table = "Title\nid;n;x\n";
    for (int row = 0; row < 500; ++row)
        table += std::to_string(row == 400 ? 300 : row) + (row == 450 ? ";1\n" : ";1;1\n");
    scratch.writeFile("march.csv", table + "Total;;\n");
    scratch.writeFile("ids.csv", "x\n1\n");
    EXPECT_EQ(scratch.runCli({"verify", "suite.yaml"}).exitCode, 2);

    const ProcessResult added = scratch.runCli({"verify", "suite.yaml", "--add", "march.csv"});
    EXPECT_EQ(added.exitCode, 0) << added.err;
    EXPECT_THAT(added.out, HasSubstr("No fixture has an error for: idle, few, known."));
    EXPECT_THAT(scratch.readFile("suite.fixtures/march.yaml").value(),
                HasSubstr("failing:\n  valid_row_shape: [14]\n  key: [13]\n"));
    EXPECT_EQ(scratch.runCli({"verify", "suite.yaml", "--add", "march.csv"}).exitCode, 2);

    scratch.writeFile("ids.csv", "x\n2\n");
    EXPECT_EQ(scratch.runCli({"verify", "suite.yaml"}).exitCode, 0);
    scratch.writeSuite(prefix + "  - {name: key, kind: unique, column: id, keep: last}\n");
    const ProcessResult weakened = scratch.runCli({"verify", "suite.yaml"});
    EXPECT_EQ(weakened.exitCode, 1);
    EXPECT_THAT(weakened.out, HasSubstr("Expected and not found: 13. Found and not expected: 12."));
    EXPECT_FALSE(scratch.readFile("suite.history.sqlite"));
}

TEST(Verify, PreservesValuesOfTypedSource) {
    const ScratchDirectory scratch;
    scratch.writeSuite(
        "schema: {columns: [{name: x, type: decimal, decimal_mark: ','}, {name: ok, type: boolean, true_values: "
        "[ja]}]}\n"
        "tests: [{name: small, kind: range, column: x, max: 2}]\n");
    scratch.writeFile("t.jsonl", "{\"x\": 1.5, \"ok\": true}\n{\"x\": \"2,5\"}\n");
    EXPECT_EQ(scratch.runCli({"verify", "suite.yaml", "--add", "t.jsonl"}).exitCode, 0);
    EXPECT_EQ(scratch.readFile("suite.fixtures/t.csv"), "x,ok\n\"1,5\",ja\n\"2,5\",\n");
}

}  // namespace

}  // namespace rowgate::test
