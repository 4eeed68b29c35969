#include "tests/interop/conversion.h"

namespace rowgate::test {
namespace {

TEST(LhpExport, WritesTestActions) {
    const interop::ConvertedSuite conversion = exportAs(ordersSuite, "lhp");
    expectYaml(conversion.text, R"yaml(pipeline: case_quality
flowgroup: case_tests
actions:
  - {name: valid_id_not_null, type: test, test_type: completeness, source: shop.orders, required_columns: [id],
     on_violation: fail}
  - {name: key, type: test, test_type: uniqueness, source: shop.orders, columns: [id], filter: id IS NOT NULL,
     on_violation: fail}
  - {name: key_2, type: test, test_type: custom_expectations, source: shop.orders,
     expectations: [{name: key, expression: "coalesce((id IS NOT NULL), false)", on_violation: fail}]}
  - {name: known, type: test, test_type: custom_expectations, source: shop.orders,
     expectations: [{name: known, expression: "coalesce(((status IS NULL) OR (status IN ('new', 'paid'))), false)",
                     on_violation: warn}]}
  - {name: positive, type: test, test_type: custom_sql, source: shop.orders,
     sql: "SELECT count_if(NOT coalesce(((id IS NULL) OR (id > 0)), false)) AS failed, count_if(true) AS checked
           FROM shop.orders",
     expectations: [{name: positive, expression: "coalesce((failed * 100 <= 25 * checked), false)",
                     on_violation: fail}]})yaml");
    EXPECT_EQ(getOmittedNames(conversion), (Strings{"schema", "valid_row_shape", "valid_id_type", "gate"}));
}

TEST(LhpExport, ExpectationsFileHasOnlyRowTests) {
    const interop::ConvertedSuite conversion = exportAs(ordersSuite, "lhp-expectations");
    EXPECT_EQ(Json::parse(conversion.text).at("expectations"), Json::parse(R"json([
  {"name": "valid_id_not_null", "expression": "coalesce((id IS NOT NULL), false)", "failureAction": "fail"},
  {"name": "known", "expression": "coalesce(((status IS NULL) OR (status IN ('new', 'paid'))), false)",
   "failureAction": "warn"},
  {"name": "positive", "expression": "coalesce(((id IS NULL) OR (id > 0)), false)", "failureAction": "fail"}])json"));
    EXPECT_EQ(getOmittedNames(conversion), (Strings{"schema", "valid_row_shape", "valid_id_type", "key", "gate"}));
}

TEST(LhpImport, ConvertsTestActions) {
    const interop::ConvertedSuite conversion = importFile("tests.yaml", R"(actions:
  - {name: key, type: test, test_type: uniqueness, source: raw.orders, columns: [id]}
  - {name: filled, type: test, test_type: completeness, source: raw.orders, required_columns: [shop],
     on_violation: warn}
  - {name: within, type: test, test_type: range, source: raw.orders, column: units, min_value: 1, max_value: 9})");
    expectYaml(conversion.text, R"(rowgate: 1
name: orders
read: {trim: false, keep_blank_rows: true}
schema: {columns: [{name: id}, {name: shop}, {name: units, type: decimal}]}
tests:
  - {name: key, kind: unique, columns: [id], match_nulls: true}
  - {name: filled, kind: not_null, columns: [shop], action: warn}
  - {name: within, kind: range, column: units, min: 1, max: 9}
gate: {allow_empty: true})");
}

TEST(LhpImport, TranslatesLiteralsAndFunctions) {
    const std::map<std::string, std::string> expectedBySpark{
        {R"(ucase(`a b`) = "it\'s" /* & */ OR len(code) = 2 -- [)", "UPPER(`a b`) = 'it''s' OR LEN(code) = 2"},
        {R"(code RLIKE r'^\d')", R"(MATCHES(code, '(?s:.*)(?:^\d)(?s:.*)'))"},
        {R"(code LIKE 'a\_%')", R"(code LIKE 'a\_%' ESCAPE '\')"},
        {"dayofweek(day) > 1 AND ceil(n) = char_length(code)", "WEEKDAY(day) > 1 AND CEIL(n) = LENGTH(code)"},
        // Rowgate's WEEKDAY counts from another day than Spark's, and Spark has no MID.
        {"weekday(day) > 1", "FALSE"},
        {"mid(code, 1, 1) = 'a'", "FALSE"},
        {"n <=> 1", "FALSE"}};
    for (const auto& [spark, expected] : expectedBySpark) {
        const Json rules = {{{"name", "rule"}, {"expression", spark}}, {{"name", "other"}, {"expression", "x > 0"}}};
        const interop::ConvertedSuite conversion = importFile("rules.json", rules.dump());
        EXPECT_EQ(parseYaml(conversion.text)["tests"].items.at(0)["expression"].text, expected);
        EXPECT_EQ(getOmittedNames(conversion), expected == "FALSE" ? Strings{"rule"} : Strings{}) << spark;
    }
}

}  // namespace
}  // namespace rowgate::test
