#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "model/pushdown/push_down.h"
#include "model/pushdown/spark.h"
#include "model/service/job.h"
#include "model/suite/load.h"
#include "tests/support/dirty_data.h"
#include "tests/support/postgres_server.h"

namespace rowgate::test {

namespace {

using ::testing::HasSubstr;

class Differential : public ::testing::Test {
protected:
    void SetUp() override {
        scratch.writeFile("dirty.csv", table);
        scratch.writeFile("codes.csv", "n,name\n1,a\n07,it's\n2,\nx,b\n3,a\\b\n-3,Việt\n");
    }

    /// Disables and counts the tests whose data exceeds the engine's numeric limits, then retries.
    rowgate::Run runPushedDown(Suite& suite, Engine& engine, const Path& path) {
        for (;;) {
            const Result<rowgate::Run> run = tryInvoke([&] {
                PushDown plan(suite, engine, path, false, progress);
                return evaluateRun(suite, plan.getTable(), plan.measure(), {});
            });
            if (run) return *run;
            for (const Error& error : run.error()) {
                const auto match = std::ranges::find_if(suite.tests, [&](const rowgate::Test& test) {
                    return test.kind == "condition" &&
                           error.describe().contains(" " + test.name + ": A number has more");
                });
                if (match == suite.tests.end()) throw std::runtime_error(error.describe());
                disabledCount += std::exchange(match->enabled, false) ? 1 : 0;
            }
        }
    }

    void expectAgreement(const std::string& body, Engine& engine, const Path& path, const Path& nativePath) {
        ASSERT_EQ(captureErrors([&] { readSuite(scratch.writeSuite(body)); }), "");
        Suite suite = readSuite(scratch.getPath("suite.yaml"));
        const rowgate::Run pushed = runPushedDown(suite, engine, path);
        const rowgate::Run native =
            checkTable(suite, std::make_shared<const Table>(nativePath, suite.read, progress), {}, progress);
        EXPECT_EQ(pushed.result.verdict, native.result.verdict);
        EXPECT_EQ(pushed.result.summary.toString(), native.result.summary.toString());
        for (std::size_t index = 0; index < suite.tests.size(); ++index) {
            SCOPED_TRACE(suite.tests[index].name + ": " + suite.tests[index].sentence.toString());
            const TestMeasure& actual = pushed.measurement.tests[index];
            const TestMeasure& expected = native.measurement.tests[index];
            EXPECT_EQ(pushed.result.tests[index].status, native.result.tests[index].status);
            EXPECT_EQ(pushed.result.tests[index].observed, native.result.tests[index].observed);
            if (!suite.tests[index].isRowLevel()) continue;
            EXPECT_EQ(
                std::tuple(actual.checkedCount, actual.failing.size(), actual.unknownCount, actual.invalidKeyCount),
                std::tuple(expected.checkedCount, expected.failing.size(), expected.unknownCount,
                           expected.invalidKeyCount));
            if (index == Suite::shapeTestIndex || expected.failing.size() > 100) continue;
            EXPECT_THAT(pushed.measurement.getRowLabels(actual.failing, 100),
                        ::testing::UnorderedElementsAreArray(native.measurement.getRowLabels(expected.failing, 100)));
        }
    }

    void expectAgreementOnAll(Engine& engine, const Path& path, std::uint64_t seedCount) {
        expectAgreement(makeDirtySchema(path) + makeAllKindsTests(), engine, path, scratch.getPath("dirty.csv"));
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed)
            expectAgreement(makeDirtySchema(path) + makeRandomConditions(seed, 40), engine, path,
                            scratch.getPath("dirty.csv"));
        EXPECT_LE(disabledCount, seedCount * 4);
    }

    std::string getPushDownErrors(const std::string& body, Engine& engine, const Path& path) {
        return captureErrors(
            [&] { PushDown(readSuite(scratch.writeSuite(body)), engine, path, false, progress).measure(); });
    }

    ScratchDirectory scratch;
    Progress progress;
    std::string table = makeDirtyTable(7, 300);
    std::size_t disabledCount = 0;
};

TEST_F(Differential, PostgresAgreesOnDirtyText) {
    const PostgresServer server;
    server.loadCsv("di\"rty", table);
    const Path path = server.getAddress("di\"rty");
    expectAgreementOnAll(*createDatabaseEngine(path, progress), path, 12);
}

constexpr std::string_view typedSuite = R"yaml(tier: bronze
read: {null_values: [n/a, '-1']}
schema:
  columns:
    - {name: id, type: integer}
    - {name: n, type: decimal, decimal_mark: ','}
    - {name: whole, type: integer}
    - {name: f, type: decimal}
    - {name: b, type: boolean, true_values: [ja], false_values: [nein]}
    - {name: day, type: date, format: DD.MM.YYYY}
    - {name: wall, type: datetime, zone: '+07:00'}
    - {name: instant, type: datetime, zone: Europe/Berlin}
    - {name: code}
tests:
  - {kind: unique, column: id}
  - {kind: range, column: n, above: 0.1}
  - {kind: range, column: whole, max: 2}
  - {kind: condition, expression: f + 0.2 = 0.3 OR f * id > 1000}
  - {kind: condition, expression: b}
  - {kind: range, column: day, min: 2026-01-01}
  - {kind: condition, expression: wall = instant}
  - {kind: pattern, column: code, regex: '\d'}
  - {kind: pattern, column: n, regex: '.*\.100'}
  - {kind: aggregate, function: sum, column: id, equals: 14}
  - {kind: aggregate, function: max, column: wall, max: 2026-01-01}
)yaml";

TEST_F(Differential, PostgresAgreesOnStoredValues) {
    const PostgresServer server;
    server.runSql(
        R"(CREATE TABLE typed (id int, n numeric(9, 3), whole numeric, f float8, b bool, day date, wall timestamp, instant timestamptz, code bigint);
        INSERT INTO typed VALUES (2, 0.1, 2.0, 0.1, true, '2026-01-31', '2026-01-31 07:00:00.5', '2026-01-31 00:00:00.5Z', 7),
            (3, 'NaN', 2.5, 'NaN', false, 'infinity', '0001-01-01 BC', '-infinity', -1),
            (4, 12.5, 'Infinity', 1e10, NULL, '2025-12-31', '2026-01-31', '2026-01-31Z', 12),
            (5, NULL, -1, NULL, NULL, NULL, NULL, NULL, NULL);
        CREATE VIEW shifted AS SELECT id - 1 AS id, n, whole, f, b, day, wall, instant, code FROM typed)");
    const Path path = server.getAddress("shifted");
    expectAgreement(std::string(typedSuite), *createDatabaseEngine(path, progress), path, path);
}

TEST_F(Differential, PostgresNamesUnsupportedTests) {
    const PostgresServer server;
    server.loadCsv("t", "a,b\nΣ,1" + std::string(38, '0') + "\n");
    const Path path = server.getAddress("t");
    const auto getErrors = [&](const std::string& type, const std::string& tests) {
        return getPushDownErrors(
            "schema: {columns: [{name: a, type: text}, {name: b, type: " + type + "}]}\ntests: [" + tests + "]",
            *createDatabaseEngine(path, progress), path);
    };
    EXPECT_EQ(getErrors("text", "{kind: length, column: a, max: 1}"), "");
    EXPECT_THAT(getPushDownErrors("read: {skip_last_rows: 1}\nschema: {columns: [{name: a}]}",
                                  *createDatabaseEngine(path, progress), path),
                HasSubstr("has no row order"));
    EXPECT_THAT(getErrors("decimal", ""), HasSubstr("b: A number has more than 38 digits"));
    EXPECT_THAT(getErrors("text", "{name: low, kind: condition, expression: LOWER(a) = 'x'}"),
                HasSubstr("low: A cell has a letter"));
    EXPECT_THAT(getErrors("date, format: excel_serial", ""), HasSubstr("excel_serial"));
    EXPECT_THAT(getErrors("integer",
                          "{name: o, kind: ordered, column: b}, {name: q, kind: sql, query: SELECT 1}, {name: j, kind: "
                          "format, column: a, format: iban}, "
                          "{name: s, kind: aggregate, function: stddev, column: b, max: 1}, {name: m, kind: "
                          "column_drift, column: a, max_empty_change: 1%}"),
                ::testing::AllOf(HasSubstr("o: Its rows have no order"), HasSubstr("q: It has no test"),
                                 HasSubstr("j: It has no exact"), HasSubstr("s: Its standard"),
                                 HasSubstr("m: It has no test")));
}

TEST_F(Differential, SparkAgreesOnDirtyText) {
    Spark spark(progress);
    expectAgreementOnAll(spark, scratch.getPath("dirty.csv"), 3);
}

TEST_F(Differential, SparkAgreesOnRawFiles) {
    Spark spark(progress);
    const std::string basicSuite =
        "tier: bronze\nschema: {columns: [{name: id, type: integer}, {name: a}]}\ntests: [{kind: unique, column: id}, "
        "{kind: length, column: a, max: 3}]\n";
    const auto expectAgreementOn = [&](const std::string& suite, const std::string& name, std::string_view text) {
        SCOPED_TRACE(name);
        expectAgreement(suite, spark, scratch.writeFile(name, text), scratch.getPath(name));
    };
    expectAgreementOn(basicSuite, "bro[k]en *.csv",
                      "id,a\n2,\"x,\"\"y\"\n3,\"open\n4,b,c\n5\n\n , \n8,5\" a\n9,\"a\"b\n10,\"late\n11,long one");
    expectAgreementOn(basicSuite, "titled.csv", "\xEF\xBB\xBFOrders\r\n\r\nid;a;\r\n4;abcd;\r\n5;\"a;b\";\r\n6;x\r\n");
    expectAgreementOn(basicSuite + "read: {multiline: true}", "lines.csv",
                      "id,a\r\n2,\"a\r\nb\"\r\n3,\"a\nb\"\r\n4,x,y\r\n");
    scratch.writeFile("parts.csv/0.csv", "id,a\n2,x\n");
    EXPECT_THAT(getPushDownErrors(basicSuite, spark, "file://" + scratch.getPath("parts.csv").string()),
                HasSubstr("is a directory"));
    EXPECT_THAT(getPushDownErrors(basicSuite, spark, scratch.getPath("lines.csv")), HasSubstr("read.multiline"));
    EXPECT_THAT(getPushDownErrors(basicSuite + "read: {multiline: true}", spark, scratch.getPath("bro[k]en *.csv")),
                HasSubstr("cannot tell where that row ends"));
    EXPECT_THAT(getPushDownErrors(basicSuite, spark, scratch.writeFile("nfd.csv", "id,a\n2,e\u0301\n")),
                HasSubstr("a: A cell has combining marks"));
    EXPECT_THAT(
        getPushDownErrors(basicSuite, spark, scratch.writeFile("long.csv", "id,a\n1" + std::string(20, '0') + ",a\n")),
        HasSubstr("id: A number has more than 20"));
    EXPECT_THAT(
        getPushDownErrors("schema: {columns: [{name: a, type: decimal}]}\ntests: [{name: tiny, kind: condition, "
                          "expression: a * a > 0}]",
                          spark, scratch.writeFile("tiny.csv", "id,a\n2,0.0000000001\n")),
        HasSubstr("tiny: A number has more"));

    ASSERT_EQ(
        scratch
            .runProgram(
                "duckdb",
                {"-c",
                 R"(COPY (SELECT id, n::DECIMAL(9, 3) n, whole::DECIMAL(38, 1) whole, f::DOUBLE f, b, day::DATE "day", wall::TIMESTAMP wall, instant::TIMESTAMPTZ instant, code FROM (VALUES
        (1, 0.1, 2.0, '0.1', true, '2026-01-31', '2026-01-31 07:00:00.5', '2026-01-31 00:00:00.5Z', 7), (2, 12.5, 2.5, 'NaN', false, '2025-12-31', '2026-01-31', '2026-01-31 00:00:00Z', 12),
        (3, NULL, NULL, '1e10', NULL, NULL, NULL, NULL, -1)) t(id, n, whole, f, b, "day", wall, instant, code)) TO 'typed.parquet')"})
            .err,
        "");
    create_directories(scratch.getPath("parted/a=x"));
    scratch.runProgram("duckdb", {"-c", "COPY (SELECT 1 AS id, 'long' AS a) TO 'parted/a=x/0.parquet'"});
    expectAgreement(basicSuite, spark, scratch.getPath("parted"), scratch.getPath("parted"));
    std::string typed(typedSuite);
    typed.replace(typed.find("[n/a, '-1']"), 11, "[n/a]");
    expectAgreement(typed, spark, scratch.getPath("typed.parquet"), scratch.getPath("typed.parquet"));
}

}  // namespace

}  // namespace rowgate::test
