#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/interop/interop.h"
#include "model/service/job.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class ImportTest : public ::testing::Test {
protected:
    /// Imports `text` into suite.yaml, and returns stderr.
    std::string runImport(const std::string& name, std::string_view text, const Strings& extraArguments = {}) {
        scratch.writeFile(name, text);
        Strings arguments{"import", name};
        arguments.append_range(extraArguments);
        lastProcess = scratch.runCli(arguments);
        scratch.writeFile("suite.yaml", lastProcess.out);
        return lastProcess.err;
    }

    /// The failing rows by test name. A failed table-level test has `[0]`.
    std::map<std::string, Rows> getFailures(std::string_view table) {
        scratch.writeFile("table.csv", table);
        lastProcess = scratch.runCli({"run", "suite.yaml", "table.csv", "--json", "--no-history"});
        EXPECT_NE(lastProcess.exitCode, 2) << lastProcess.err;
        std::map<std::string, Rows> failures;
        const nlohmann::json result = nlohmann::json::parse(lastProcess.out);
        for (const nlohmann::json& test : result["tests"]) {
            const Rows rows =
                test.value("rows", test["status"] == "failed" || test["status"] == "error" ? Rows{0} : Rows());
            if (!rows.empty()) failures[test["name"]] = rows;
        }
        return failures;
    }

    /// Imports one expectation and runs it on `table`.
    Rows getFailingRows(const std::string& type, const std::string& arguments, std::string_view table) {
        const std::string diagnostics = runImport(
            "gx.json", R"({"expectations": [{"type": "expect_)" + type + R"(", "kwargs": {)" + arguments + "}}]}");
        EXPECT_EQ(lastProcess.exitCode, 0) << diagnostics;
        const auto failures = getFailures(table);
        return failures.empty() ? Rows() : failures.begin()->second;
    }

    ScratchDirectory scratch;
    ProcessResult lastProcess{};
};

using Failures = std::map<std::string, Rows>;

TEST_F(ImportTest, OmitsExpectationWithoutNameOrRule) {
    EXPECT_THAT(runImport("rules.json", R"({"expectations": [{"name": "a", "expression": "k IS NOT NULL"}, {}]})"),
                HasSubstr("Omitted: expectation."));
    EXPECT_EQ(getFailures("k,j\n,1\n"), (Failures{{"a", {2}}}));
}

TEST_F(ImportTest, RoundsFractionalBoundsForIntegerColumns) {
    const auto makeRule = [](const std::string& name, const std::string& arguments) {
        return R"({"type": "expect_column_values_to_be_)" + name + R"(", "kwargs": {"column": "n", )" + arguments +
               "}}";
    };
    const auto getRows = [&](const std::string& name, const std::string& arguments) {
        runImport("gx.json", R"({"expectations": [)" + makeRule("of_type", R"("type_": "int64")") + "," +
                                 makeRule(name, arguments) + "]}");
        return getFailures("n\n-2\n-1\n0\n1\n2\n").begin()->second;
    };
    EXPECT_EQ(getRows("between", R"("min_value": -1.5, "max_value": 1.5)"), (Rows{2, 6}));
    EXPECT_EQ(getRows("between", R"("min_value": -1.5, "max_value": 1.0, "strict_min": true, "strict_max": true)"),
              (Rows{2, 5, 6}));
    EXPECT_EQ(getRows("in_set", R"("value_set": [-2.0, 0.0, 1, 2.0])"), Rows{3});
}

TEST_F(ImportTest, PreservesGxSemantics) {
    const std::string keys = "k,j\n1,a\n2,\n3,\n3,\n,\n,\n";
    EXPECT_EQ(getFailingRows("column_values_to_be_unique", R"("column": "k")", keys), (Rows{4, 5}));
    EXPECT_EQ(getFailingRows("compound_columns_to_be_unique", R"("column_list": ["k", "j"])", keys), (Rows{4, 5}));
    const std::string texts = "id,t\n1,ab\n2,José\n3, b\n4,\n";
    EXPECT_EQ(getFailingRows("column_values_to_match_regex", R"("column": "t", "regex": "^a|b$")", texts), Rows{3});
    EXPECT_EQ(getFailingRows("column_values_to_match_regex", R"("column": "t", "regex": "^\\w+$")", texts), Rows{4});
    EXPECT_EQ(getFailingRows("column_values_to_not_match_regex", R"("column": "t", "regex": "b")", texts),
              (Rows{2, 4}));
    EXPECT_EQ(getFailingRows("column_values_to_match_strftime_format",
                             R"("column": "t", "strftime_format": "%d.%m.%Y")", "id,t\n1,1.2.2026\n2,30.02.2026\n"),
              Rows{3});
    EXPECT_EQ(getFailingRows("table_columns_to_match_ordered_list", R"("column_list": ["t", "id"])", texts), Rows{0});
    EXPECT_EQ(
        getFailingRows("column_sum_to_be_between", R"("column": "id", "max_value": 10, "strict_max": true)", texts),
        Rows{0});
    EXPECT_EQ(getFailingRows("column_distinct_values_to_contain_set", R"("column": "id", "value_set": [1, 5])", texts),
              Rows{0});
}

TEST_F(ImportTest, MostlyIsExactFractionOfNonEmptyCells) {
    const auto getExitCode = [&](int bad, int good, int empty) {
        std::string table = "id,n\n";
        for (int row = 0; row < bad + good + empty; ++row)
            table += row < bad ? "a,-1\n" : row < bad + good ? "a,1\n" : "a,\n";
        getFailingRows("column_values_to_be_between", R"("column": "n", "min_value": 0, "mostly": 0.82)", table);
        return lastProcess.exitCode;
    };
    EXPECT_EQ(getExitCode(18, 82, 0), 0);
    EXPECT_EQ(getExitCode(19, 81, 100), 1);
    EXPECT_EQ(getExitCode(0, 0, 0), 0);
}

TEST_F(ImportTest, RowConditionSelectsSameRowsAsPandas) {
    const auto getSelected = [&](const std::string& condition) {
        return getFailingRows(
            "column_values_to_be_null",
            R"("column": "id", "condition_parser": "pandas", "row_condition": )" + nlohmann::json(condition).dump(),
            "id,n,the kind\na,1,x\nb,2,it's\nc,,\n");
    };
    EXPECT_EQ(getSelected("n != 1"), (Rows{3, 4}));
    EXPECT_EQ(getSelected("~(n > 1)"), (Rows{2, 4}));
    EXPECT_EQ(getSelected("n not in [2, 3]"), (Rows{2, 4}));
    EXPECT_EQ(getSelected("`the kind` == \"it's\" | n.isna()"), (Rows{3, 4}));
    EXPECT_EQ(getSelected("`the kind`.isin(['x', 'it\\'s']) & n >= -1"), (Rows{2, 3}));
    EXPECT_EQ(getSelected("col(\"the kind\").notnull()"), (Rows{2, 3}));
}

TEST_F(ImportTest, ReportsOmittedRulesAndKeepsPlaceholders) {
    const std::string suite = R"json({"expectation_suite_name": "s", "expectations": [
        {"expectation_type": "expect_column_values_to_not_be_null", "kwargs": {"column": "a"}},
        {"expectation_type": "expect_column_kl_divergence_to_be_less_than", "kwargs": {"column": "a"}},
        {"expectation_type": "expect_column_values_to_match_regex", "kwargs": {"column": "a", "regex": "(?=x)"}},
        {"expectation_type": "expect_column_values_to_be_between", "kwargs": {"column": "a", "min_value": []}},
        {"expectation_type": "expect_column_values_to_be_unique", "kwargs": {"column": "a\n#", "novel": 1}}]})json";
    const auto mentionsAllRules = AllOf(HasSubstr("Omitted: a_kl_divergence_to_be_less_than."),
                                        HasSubstr("a_match_regex."), HasSubstr("a_be_between."), HasSubstr("novel"));
    EXPECT_THAT(runImport("gx.json", suite), mentionsAllRules);
    EXPECT_EQ(lastProcess.exitCode, 0);
    EXPECT_THAT(lastProcess.out, mentionsAllRules);
    EXPECT_EQ(getFailures("a\nx\n"), Failures());
    EXPECT_THAT(lastProcess.out, HasSubstr("skipped"));
    runImport("gx.json", suite, {"--strict"});
    EXPECT_EQ(lastProcess.exitCode, 1);
}

TEST_F(ImportTest, RejectsInvalidFiles) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"{\"a\": 1}", "not a Great Expectations suite"},
             {"", "not valid JSON"},
             {std::string(100000, '['), "nested too deeply"},
             {R"({"expectation_suite_name": "s", "expectations": []})", "no rule"},
             {R"({"expectation_suite_name": "s", "expectations": 5})", "A list is needed"},
             {R"({"fields": [5]})", "not valid in the source format"},
             {R"({"schema": "https://example.org/schema.json"})", "Download it"}}) {
        EXPECT_THAT(runImport("file.json", text), HasSubstr(cause));
        EXPECT_EQ(std::pair(lastProcess.exitCode, lastProcess.out), std::pair(2, std::string()));
    }
}

TEST_F(ImportTest, InfersTypesAndFormatsFromTable) {
    const std::string table = "a;b\n31.01.2026;30.01.2026\n13.02.2026;14.02.2026\n";
    const std::string suite = R"({"expectations": [{"type": "expect_column_pair_values_a_to_be_greater_than_b",
        "kwargs": {"column_A": "a", "column_B": "b"}, "severity": "warning"}]})";
    EXPECT_THAT(runImport("gx.json", suite), HasSubstr("the type is a guess"));
    EXPECT_THAT(runImport("gx.json", suite, {scratch.writeFile("table.csv", table).string()}),
                Not(HasSubstr("Differs")));
    EXPECT_EQ(getFailures(table).begin()->second, Rows{3});
    EXPECT_EQ(lastProcess.exitCode, 0);
}

constexpr std::string_view actions = R"yaml(pipeline: p
flowgroup: f
actions:
  - {name: load_it, type: load, source: {type: delta}}
  - {name: count, type: test, test_type: row_count, source: ["${c}.raw.sales", "${c}.gold.shops"], tolerance: 1}
  - {name: key, type: test, test_type: uniqueness, source: "${c}.raw.sales", columns: [id, shop], filter: 'kind != "x"'}
  - {name: shop, type: test, test_type: referential_integrity, source: "${c}.raw.sales", reference: "${c}.gold.shops",
     source_columns: [shop], reference_columns: [code], on_violation: drop}
  - {name: filled, type: test, test_type: completeness, source: "${c}.raw.sales", required_columns: [shop]}
  - {name: within, type: test, test_type: range, source: "${c}.raw.sales", column: units, min_value: 1, max_value: 9}
  - {name: alike, type: test, test_type: schema_match, source: "${c}.raw.sales", reference: "${c}.gold.shops"}
  - {name: named, type: test, test_type: all_lookups_found, source: "${c}.raw.sales", lookup_table: "${c}.gold.shops",
     lookup_columns: [id], lookup_result_columns: [code], on_violation: warn}
  - name: halves
    type: test
    test_type: custom_sql
    source: "${c}.raw.sales"
    sql: |
      SELECT s.kind, count(*) / 2 AS half, sum(units) total  -- by kind
      FROM ${c}.raw.sales s GROUP BY s.kind;
    expectations: [{name: small, expression: "half <= 1 AND total > 0"}]
  - name: rules
    type: test
    test_type: custom_expectations
    source: "${c}.raw.sales"
    expectations:
      - {name: coded, expression: "shop RLIKE '^S\\\\d' OR shop IS NULL", on_violation: warn}
      - {name: other_day, expression: "weekday(day) < 5"}
  - {name: elsewhere, type: test, test_type: completeness, source: "${c}.raw.staff", required_columns: [badge]}
)yaml";

TEST_F(ImportTest, ConvertsEveryTestActionType) {
    scratch.writeFile("shops.csv", "id,code\n1,S1\n2,\n");
    EXPECT_THAT(runImport("tests.yaml", actions),
                AllOf(HasSubstr("Omitted: other_day. “WEEKDAY”"), HasSubstr("Omitted: elsewhere.")));
    EXPECT_EQ(getFailures("id,shop,kind,units\n1,S1,a,1\n2,,a,10\n2,,a,\n1,xS1,b,9\n"), (Failures{{"count", {0}},
                                                                                                  {"key", {4}},
                                                                                                  {"shop", {3, 4, 5}},
                                                                                                  {"filled", {3, 4}},
                                                                                                  {"within", {3}},
                                                                                                  {"alike", {0}},
                                                                                                  {"named", {3, 4}},
                                                                                                  {"small", {0}},
                                                                                                  {"coded", {5}}}));
    runImport("tests.yaml", actions, {"--source", "staff"});
    EXPECT_EQ(getFailures("id,badge\n1,\n"), (Failures{{"elsewhere", {2}}}));
    EXPECT_THAT(runImport("tests.yaml", actions, {"--source", "stuff"}), HasSubstr("no rules for a table"));
}

TEST_F(ImportTest, ReadsEveryExpectationsFileLayout) {
    for (const auto& [name, text, exit] : std::vector<std::tuple<std::string, std::string, int>>{
             {"a.json", R"({"expectations": [{"name": "n", "expression": "v > 0", "failureAction": "fail"}]})", 1},
             {"b.json", R"([{"message": "n", "constraint": "v > 0", "type": "expect_or_fail"}])", 1},
             {"c.yaml", "- {name: n, expression: v > 0}", 0},
             {"d.yaml", "v > 0: {action: drop, name: n}", 0}}) {
        EXPECT_THAT(runImport(name, text), Not(HasSubstr("Omitted")));
        EXPECT_EQ(getFailures("id,v\na,10\nb,-1\nc,\n"), (Failures{{"n", {3, 4}}}));
        EXPECT_EQ(lastProcess.exitCode, exit) << name;
    }
}

TEST_F(ImportTest, ConvertsPackageDialectAndKeys) {
    scratch.writeFile("package/shops.csv", "code\nS1\n");
    const std::string diagnostics = runImport("package/datapackage.yml", R"yaml(resources:
  - {name: shops, path: shops.csv, schema: {fields: [{name: code}]}}
  - name: sales
    path: sales.csv
    dialect: {delimiter: ";"}
    schema:
      missingValues: ["", "-"]
      primaryKey: id
      foreignKeys: [{fields: shop, reference: {resource: shops, fields: code}}]
      fields:
        - {name: id, type: integer, constraints: {minimum: 1}}
        - {name: shop, type: string, constraints: {pattern: 'S\d|T', maxLength: 2}}
        - {name: price, type: number, decimalChar: ",", groupChar: ".", constraints: {required: true}}
        - {name: day, type: date, format: "%d/%m/%Y", constraints: {maximum: 31/12/2026}}
        - {name: paid, type: boolean, trueValues: [ja], falseValues: [nein]}
        - {name: place, type: geopoint, constraints: {enum: [x], unique: true}}
)yaml",
                                              {"--source", "sales"});
    EXPECT_THAT(diagnostics, AllOf(HasSubstr("Omitted: shops."), HasSubstr("Omitted: place_type.")));
    EXPECT_THAT(lastProcess.out, HasSubstr("table: package/sales.csv"));
    EXPECT_EQ(
        getFailures("id;shop;price;day;paid;place\n1;S1;1.250,5;1/2/2026;ja;x\n1;S1x;-;1/1/2027;yes;x\n0;-;1;-;;y\n"),
        (Failures{{"valid_price_not_null", {3}},
                  {"paid_type", {3}},
                  {"valid_paid_type", {3}},
                  {"id_minimum", {4}},
                  {"shop_pattern", {3}},
                  {"shop_maxLength", {3}},
                  {"day_maximum", {3}},
                  {"place_enum", {4}},
                  {"place_unique", {3}},
                  {"primary_key", {3}},
                  {"foreign_key", {3}}}));
    EXPECT_EQ(getFailures("shop;id;price;day;paid;place\nS1;1;1;;;\n"), (Failures{{"column_order", {0}}}));
}

TEST_F(ImportTest, ChecksRowOfEmptyCells) {
    EXPECT_EQ(getFailingRows("column_values_to_not_be_null", R"("column": "a")", "a,b\n1,x\n,\n\n"), Rows{3});
    runImport("schema.json", R"({"fields": [{"name": "a"}, {"name": "b"}]})");
    EXPECT_EQ(getFailures("a,b\n1,x\n,\n"), (Failures{{"no_blank_row", {3}}}));
}

TEST_F(ImportTest, TypesAreAsStrictAsInTableSchema) {
    for (const auto& [field, good, bad] : std::vector<std::array<std::string, 3>>{
             {R"("type": "datetime")", "2024-01-01T10:00:00", "2024-01-01"},
             {R"("type": "boolean", "trueValues": ["Y"])", "Y", "y"},
             {R"("type": "date", "format": "%d %b %Y")", "1 Jan 2024", "1 January 2024"},
             {R"("type": "datetime", "format": "%Y-%m-%dT%H:%M:%SZ")", "2024-01-01T10:00:00Z",
              "2024-01-01T10:00:00+02:00"},
             {R"("type": "integer", "missingValues": ["", "-"])", "7", "NA"}}) {
        runImport("schema.json",
                  R"({"missingValues": ["", "NA"], "fields": [{"name": "id"}, {"name": "a", )" + field + "}]}");
        const Failures failures = getFailures(join({"id,a\n1,", good, "\n2,", bad, "\n"}, ""));
        ASSERT_FALSE(failures.empty()) << field;
        EXPECT_EQ(failures.begin()->second, Rows{3}) << field;
    }
}

TEST_F(ImportTest, OmitsQueryWithDifferentSqliteSemantics) {
    const auto importCount = [&](const std::string& where) {
        const nlohmann::json action{{"name", "q"},
                                    {"test_type", "custom_sql"},
                                    {"source", "t"},
                                    {"sql", "SELECT count(*) AS n FROM t WHERE " + where},
                                    {"expectations", {{{"name", "none"}, {"expression", "n = 0"}}}}};
        return runImport("action.json", action.dump());
    };
    for (const char* where :
         {"d >= current_date - 1", "d = '2024-01-31'", "CAST(d AS DATE) > e", "s = '${bad}'", "a < ${min}"})
        EXPECT_THAT(importCount(where), HasSubstr("Omitted: none.")) << where;
    importCount("f AND s NOT LIKE 'abc%'");
    EXPECT_EQ(getFailures("f,s\ntrue,ABC\n"), (Failures{{"none", {0}}}));
    EXPECT_EQ(getFailures("f,s\ntrue,abcd\nfalse,x\n"), Failures());
}

TEST_F(ImportTest, RoundTripFailsSameRows) {
    const std::string suite = R"yaml(rowgate: 1
schema: {columns: [{name: "it's \"n\"", type: decimal}, {name: 'no'}, {name: day, type: date}]}
tests:
  - {name: low, kind: range, column: "it's \"n\"", above: 0, max: 5}
  - {name: listed, kind: in_set, column: 'no', values: ["a'\\", '${x}']}
  - {name: late, kind: range, column: day, min: 2026-01-01}
)yaml";
    const std::string table = "\"it's \"\"n\"\"\",no,day\n1,a'\\,2026-01-01\n0,b,\n,${x},2025-12-31\n";
    scratch.writeFile("own.yaml", suite);
    for (const std::string format : {"gx", "gx-0.18", "lhp", "lhp-expectations", "table-schema"}) {
        SCOPED_TRACE(format);
        const ProcessResult process = scratch.runCli({"export", "own.yaml", "--to", format});
        EXPECT_THAT(runImport(format == "lhp" ? "back.yaml" : "back.json", process.out), Not(HasSubstr("Omitted")));
        std::multiset<Rows> rows;
        for (const auto& [name, testRows] : getFailures(table)) rows.insert(testRows);
        EXPECT_EQ(rows, (std::multiset<Rows>{{3}, {3}, {4}}));
    }
}

TEST_F(ImportTest, AcceptsRowConditionObject) {
    const auto getSelected = [&](const std::string& condition) {
        return getFailingRows("column_values_to_be_null", R"("column": "id", "row_condition": )" + condition,
                              "id,n\na,1\nb,2\nc,\n");
    };
    const std::string above = R"({"type": "comparison", "column": {"name": "n"}, "operator": ">", "parameter": 1})";
    const std::string empty = R"({"type": "nullity", "column": {"name": "n"}, "is_null": true})";
    EXPECT_EQ(getSelected(above), (Rows{3}));
    EXPECT_EQ(getSelected(R"({"type": "or", "conditions": [)" + above + "," + empty + "]}"), (Rows{3, 4}));
    EXPECT_EQ(getSelected(R"({"type": "and", "conditions": [)" + above + "," + empty + "]}"), Rows());
    EXPECT_EQ(getSelected(R"({"type": "comparison", "column": {"name": "n"}, "operator": "IN", "parameter": [1, 5]})"),
              (Rows{2}));
    EXPECT_EQ(getSelected(R"({"type": "pass_through", "pass_through_filter": "n < 2"})"), (Rows{2}));
}

}  // namespace
}  // namespace rowgate::test
