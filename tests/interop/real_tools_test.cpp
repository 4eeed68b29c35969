#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QStandardPaths>

#include "model/interop/external_file.h"
#include "tests/support/dirty_data.h"
#include "tests/support/orders_fixture.h"

namespace rowgate::test {

namespace {

using nlohmann::json;
using ::testing::HasSubstr;

/// Runs exported suites in the real tools.
class ExportedSuiteTest : public OrdersFixture {
protected:
    std::string exportToFile(const std::string& format, const std::string& file,
                             const std::string& suite = "orders.yaml") const {
        const ProcessResult process = scratch.runCli({"export", suite, "--to", format});
        EXPECT_EQ(process.exitCode, 0) << process.err;
        scratch.writeFile(file, process.out);
        return process.err;
    }

    static std::string getPythonPath() { return qEnvironmentVariable("ROWGATE_TOOLS_PYTHON").toStdString(); }

    [[nodiscard]] json runExport(Strings arguments) const {
        const bool isSpark = arguments.front() == "dlt" || arguments.front() == "lhp";
        arguments.insert(arguments.begin(), ROWGATE_SOURCE_DIR "/tests/interop/run_exports.py");
        const Path launcher = QStandardPaths::findExecutable("spark-submit").toStdString();
        if (isSpark)
            qputenv("PATH", QByteArray::fromStdString(launcher.parent_path().string()) + ':' + qgetenv("PATH"));
        const ProcessResult process =
            scratch.runProgram(isSpark ? (launcher.parent_path() / "python").string() : getPythonPath(), arguments);
        EXPECT_EQ(process.exitCode, 0) << process.err.substr(process.err.size() -
                                                             std::min<std::size_t>(process.err.size(), 3000));
        return json::parse(process.exitCode == 0 ? process.out : "{}");
    }

    /// The failing row count by test name, excluding tests that `warnings` reports as omitted.
    static json getFailureCounts(const std::string& result, const std::string& warnings = "") {
        json counts = json::object();
        const json parsed = json::parse(result);
        for (const json& test : parsed["tests"]) {
            const QRegularExpression omitted("Omitted: .*\\b" + QString::fromStdString(test["name"]) + "[,.]");
            if (test.value("failed", 0) > 0 && !QString::fromStdString(warnings).contains(omitted))
                counts[test["name"]] = test["failed"];
        }
        return counts;
    }

    [[nodiscard]] std::string runNative(const std::string& table) const {
        const ProcessResult process = scratch.runCli({"run", "suite.yaml", table, "--json", "--no-history"});
        EXPECT_NE(process.exitCode, 2) << process.err;
        return process.out;
    }
};

TEST_F(ExportedSuiteTest, RealToolGxCheckpointMatchesNativeCounts) {
    EXPECT_THAT(exportToFile("gx-checkpoint", "gate.py"), ::testing::Not(HasSubstr("Omitted")));
    const ProcessResult process = scratch.runProgram(getPythonPath(), {"gate.py", "orders.csv"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    EXPECT_EQ(getFailureCounts(process.out), readExpectedCounts()["failed"]);
    EXPECT_EQ(json::parse(process.out)["quarantined_rows"], readExpectedCounts()["quarantined_rows"]);

    const std::string header =
        scratch.readFile("orders.csv")->substr(0, scratch.readFile("orders.csv")->find('\n') + 1);
    scratch.writeFile("bad.csv",
                      header + "A,1,a@b.c,DE,new,1,1,EUR,2026-01-01,,\nB,1,a@b.c,DE,new,0,1,EUR,2026-01-01,,\n");
    EXPECT_EQ(scratch.runProgram(getPythonPath(), {"gate.py", "bad.csv"}).exitCode, 1);
    EXPECT_EQ(scratch.runProgram(getPythonPath(), {"gate.py", "absent.csv"}).exitCode, 2);
}

TEST_F(ExportedSuiteTest, RealToolGxSuiteMatchesNativeCounts) {
    exportToFile("gx-0.18", "suite.json");
    json expectedCounts = readExpectedCounts()["failed"];
    // pandas coerces unreadable cells to missing values, and GX fails every row of a duplicate key.
    expectedCounts["quantity_range"] =
        expectedCounts["quantity_range"].get<int>() - expectedCounts["valid_quantity_type"].get<int>();
    expectedCounts["valid_order_date_not_null"] = expectedCounts["valid_order_date_type"];
    for (const char* name : {"valid_quantity_type", "valid_order_date_type", "valid_customer_id_type"})
        expectedCounts.erase(name);
    scratch.writeSuite(
        "schema: {columns: [{name: order_id}]}\n"
        "tests: [{name: all, kind: unique, column: order_id, keep: none, allow_nulls: true}]");
    expectedCounts["unique_order_id"] = getFailureCounts(runNative("orders.csv"))["all"];
    EXPECT_EQ(runExport({"gx", "suite.json", "orders.csv"}), expectedCounts);
}

TEST_F(ExportedSuiteTest, RealToolGxMatchesNativeOnDirtyText) {
    scratch.writeFile("dirty.csv", "Report of May\n\n" + makeDirtyTable(7, 300) + ",,,,,,,,,,\n");
    scratch.writeSuite(makeDirtySchema("dirty.csv") +
                       R"yaml(  - {name: a, kind: not_null, columns: [t, code], action: drop}
  - {name: b, kind: range, column: money, min: -5, below: 1250, where: flag}
  - {name: c, kind: range, column: typed_day, max: 2026-03-03, where: "t IN ('a', 'it''s') OR id > 200"}
  - {name: d, kind: in_set, column: t, values: [a, éà, "it's", 'a\b', "'; DROP TABLE dirty; --"], ignore_case: true}
  - {name: e, kind: not_in_set, column: d, values: [1.5, 100], where: t <> 'a'}
  - {name: f, kind: pattern, column: t, regex: '(?i)straße|\w+|\pL{3}|[^[:alnum:]]'}
  - {name: g, kind: format, column: code, format: email}
  - {name: h, kind: length, column: t, min: 1, max: 2, where: NOT (id < 50)}
  - {name: i, kind: unique, columns: [t, code], keep: last}
  - {name: j, kind: unique, columns: [t, code], keep: none, match_nulls: true}
  - {name: k, kind: condition, expression: "IF(t = 'a', code IS NULL, id < 290 AND t <> 'b')"}
  - {name: l, kind: condition, expression: day >= typed_day}
  - {name: m, kind: condition, expression: NOT flag}
  - {name: p, kind: condition, expression: t = 'zz' OR code <> 'DE'}
  - {name: n, kind: in_set, column: day, values: [2026-01-31, 2026-03-01]}
  - {name: o, kind: ordered, column: id, direction: down, where: t = 'a'}
gate: {max_bad_rows: 100%}
)yaml");
    EXPECT_THAT(exportToFile("gx-checkpoint", "gate.py", "suite.yaml"), ::testing::Not(HasSubstr("Omitted")));
    const ProcessResult process = scratch.runProgram(getPythonPath(), {"gate.py", "dirty.csv"});
    ASSERT_EQ(process.exitCode, 0) << process.err << process.out;
    json gxCounts = getFailureCounts(process.out);
    json nativeCounts = getFailureCounts(runNative("dirty.csv"));
    // Python's ISO 8601 parser accepts a few other formats, and a sign must be adjacent to its digits.
    for (json* counts : {&gxCounts, &nativeCounts}) counts->erase("valid_at_type");
    EXPECT_EQ(gxCounts, nativeCounts);
}

TEST_F(ExportedSuiteTest, RealToolFrictionlessMatchesNativeCounts) {
    EXPECT_THAT(exportToFile("table-schema", "schema.json"), HasSubstr("Omitted: ships_after_order."));
    const json nativeCounts = readExpectedCounts()["failed"];
    const json expectedCounts{{"order_id required", nativeCounts["valid_order_id_not_null"]},
                              {"order_id unique-error", nativeCounts["unique_order_id"]},
                              {"customer_id type-error", nativeCounts["valid_customer_id_type"]},
                              {"email pattern", nativeCounts["email_shape"]},
                              {"country maxLength", nativeCounts["country_length"]},
                              {"status enum", nativeCounts["status_known"]},
                              {"currency enum", nativeCounts["currency_known"]},
                              {"quantity type-error", nativeCounts["valid_quantity_type"]},
                              {"quantity minimum", nativeCounts["quantity_range"].get<int>() -
                                                       nativeCounts["valid_quantity_type"].get<int>()},
                              {"amount required", nativeCounts["valid_amount_not_null"]},
                              {"amount minimum", nativeCounts["amount_positive"]},
                              {"order_date type-error", nativeCounts["valid_order_date_type"]}};
    EXPECT_EQ(runExport({"frictionless", "schema.json", "orders.csv"}), expectedCounts);
}

TEST_F(ExportedSuiteTest, SparkPipelineMatchesNativeCounts) {
    exportToFile("dlt", "pipeline.py");
    json expectedCounts = readExpectedCounts()["failed"];
    const int quarantined = readExpectedCounts()["quarantined_rows"];
    json actual = runExport({"dlt", "pipeline.py", "orders.csv"});
    // Any row of a duplicate key may be kept, but these rows pass every other test.
    expectedCounts.update({{"orders_checked", 20000},
                           {"orders_gate", 1},
                           {"orders_quarantine", quarantined},
                           {"orders_expected", 20000 - quarantined},
                           {"orders_clean", 20000 - quarantined}});
    EXPECT_EQ(actual, expectedCounts);
}

TEST_F(ExportedSuiteTest, SparkPipelineMatchesNativeOnDirtyText) {
    // Removes the cells that the export's note excludes, and column names that Spark rejects.
    QString table = QString::fromStdString(makeDirtyTable(7, 200));
    table.replace(QRegularExpression("\"we.*x}\""), "code")
        .replace("\u3000", "")
        .replace("- 5", "5")
        .replace("−4", "4");
    scratch.writeFile("case.csv", table.toStdString());
    const std::string kinds = makeAllKindsTests();
    scratch.writeFile("codes.csv", "n,name\n1,a\n");
    scratch.writeSuite(makeDirtySchema("case.csv") + kinds.substr(0, kinds.find("  - {kind: ordered")) +
                       makeRandomConditions(5, 12) + "gate: {max_bad_rows: 100%}\n");
    const std::string warnings = exportToFile("dlt", "pipeline.py", "suite.yaml");
    json actual = runExport({"dlt", "pipeline.py", "case.csv"});
    for (const char* view : {"checked", "quarantine", "gate", "expected", "clean"})
        actual.erase(std::string("case_") + view);
    EXPECT_GT(actual.size(), 25);
    EXPECT_EQ(actual, getFailureCounts(runNative("case.csv"), warnings));
}

TEST_F(ExportedSuiteTest, SparkTestActionSqlMatchesNativeCounts) {
    scratch.writeFile("case.csv",
                      "id,the amount,day,at,kind\n1,5.5,2026-01-01,2026-01-01T10:00:00Z,a\n"
                      "2,-1,2026-02-01,2026-03-01T10:00:00Z,it's\n3,,,,\n9,7,2026-01-05,2026-01-01T09:00:00Z,b\n");
    scratch.writeFile("known.csv", "id\n1\n2\n3\n");
    scratch.writeSuite(R"yaml(lookups: {known: known.csv}
schema:
  columns: [{name: id, type: integer}, {name: the amount, type: decimal}, {name: day, type: date}, {name: at, type: datetime}, {name: kind}]
tests:
  - {name: positive, kind: range, column: the amount, above: 0}
  - {name: listed, kind: in_set, column: kind, values: ["it's"], where: id < 5}
  - {name: early, kind: condition, expression: "at >= day AND at < '2026-02-01 00:00' AND day <= TODAY() + 36500"}
  - {name: tolerated, kind: not_null, column: kind, threshold: 25%}
  - {name: too_many, kind: pattern, column: kind, regex: '\d', threshold: 2}
  - {name: found, kind: references, column: id, table: known, allow_nulls: true}
  - {name: total, kind: aggregate, function: sum, column: the amount, equals: 11.5}
  - {name: groups, kind: aggregate, function: max, column: id, group_by: kind, below: 3}
  - {name: query, kind: sql, query: 'SELECT _row FROM data WHERE "the amount" > 6;'}
)yaml");
    exportToFile("lhp", "actions.yaml", "suite.yaml");
    scratch.writeFile("actions.json", interop::readExternalFile(scratch.getPath("actions.yaml"))["actions"].dump());
    EXPECT_EQ(
        runExport({"lhp", "actions.json", "case.csv", "known.csv"}),
        (json{
            {"positive", 1}, {"listed", 1}, {"early", 3}, {"too_many", 1}, {"found", 1}, {"groups", 2}, {"query", 1}}));
}

}  // namespace
}  // namespace rowgate::test
