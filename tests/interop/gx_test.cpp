#include "tests/interop/conversion.h"

namespace rowgate::test {
namespace {

/// Formats each expectation as "test action type kwargs".
Strings listExpectations(const Json& suite, const char* typeKey) {
    Strings lines;
    for (const Json& expectation : suite.at("expectations")) {
        const Json& origin = expectation.at("meta").at("rowgate");
        lines.push_back(join(
            {origin.at("test"), origin.at("action"), expectation.at(typeKey), expectation.at("kwargs").dump()}, " "));
    }
    return lines;
}

TEST(GxExport, WritesTheSameExpectationsForBothVersions) {
    const Strings expected{
        R"(schema fail expect_table_columns_to_match_set {"column_set":["id","status"],"exact_match":false})",
        R"(valid_id_not_null fail expect_column_values_to_not_be_null {"column":"id"})",
        R"(key fail expect_column_values_to_be_unique {"column":"id"})",
        R"(key fail expect_column_values_to_not_be_null {"column":"id"})",
        R"(known warn expect_column_values_to_be_in_set {"column":"status","value_set":["new","paid"]})",
        R"(positive fail expect_column_values_to_be_between )" +
            std::string(R"({"column":"id","min_value":0,"strict_min":true,"mostly":0.75})")};
    for (const auto& [format, nameKey, typeKey] :
         {std::tuple("gx", "name", "type"), {"gx-0.18", "expectation_suite_name", "expectation_type"}}) {
        const interop::ConvertedSuite conversion = exportAs(ordersSuite, format);
        const Json suite = Json::parse(conversion.text);
        EXPECT_EQ(suite.at(nameKey), "case");
        EXPECT_EQ(listExpectations(suite, typeKey), expected);
        EXPECT_EQ(getOmittedNames(conversion), (Strings{"valid_row_shape", "valid_id_type", "gate"}));
    }
}

TEST(GxExport, CheckpointAppliesThresholdsInsteadOfMostly) {
    const interop::ConvertedSuite conversion = exportAs(ordersSuite, "gx-checkpoint");
    const Json settings = readScriptSettings(conversion.text);
    EXPECT_EQ(listExpectations(settings, "type").back(),
              R"(positive fail expect_column_values_to_be_between {"column":"id","min_value":0,"strict_min":true})");
    EXPECT_EQ(settings.at("tests").back().dump(),
              R"({"name":"positive","kind":"range","action":"fail","columns":["id"],)"
              R"("threshold":{"amount":"25","percent":true}})");
    EXPECT_EQ(getOmittedNames(conversion), Strings{});
}

TEST(GxImport, ConvertsMostlyAndPandasRowConditions) {
    const interop::ConvertedSuite conversion = importFile("gx.json", R"({"name": "orders", "expectations": [
  {"type": "expect_column_values_to_not_be_null", "kwargs": {"column": "id"}},
  {"type": "expect_column_values_to_be_between",
   "kwargs": {"column": "amount", "min_value": 0.5, "strict_min": true, "mostly": 0.9}},
  {"type": "expect_column_values_to_be_in_set", "kwargs": {"column": "status", "value_set": ["new"],
   "row_condition": "`the shop` != \"a\\\"b\" & amount > 1", "condition_parser": "pandas"}},
  {"type": "expect_column_kl_divergence_to_be_less_than", "kwargs": {"column": "id"}}]})");
    expectYaml(conversion.text, R"(rowgate: 1
name: orders
read: {trim: false, keep_blank_rows: true}
schema:
  columns: [{name: id}, {name: amount, type: decimal}, {name: status, type: text}, {name: the shop, type: text}]
tests:
  - {name: id_not_be_null, kind: not_null, columns: [id]}
  - {name: amount_be_between, kind: range, column: amount, above: 0.5, threshold: 10%, allow_no_rows: true,
     where: amount IS NOT NULL}
  - {name: status_be_in_set, kind: in_set, column: status, values: [new], allow_no_rows: true,
     where: (`the shop` != 'a"b') IS NOT FALSE AND amount > 1}
gate: {allow_empty: true})");
    EXPECT_EQ(getOmittedNames(conversion), Strings{"id_kl_divergence_to_be_less_than"});
}

}  // namespace
}  // namespace rowgate::test
