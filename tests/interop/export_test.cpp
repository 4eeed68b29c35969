#include <gmock/gmock.h>

#include "tests/interop/conversion.h"
#include "tests/support/dirty_data.h"

namespace rowgate::test {

namespace {

using ::testing::HasSubstr;

bool hasWarning(const interop::ConvertedSuite& conversion, const std::string& name, bool isOmitted) {
    return std::ranges::any_of(conversion.warnings, [&](const interop::ConversionWarning& warning) {
        return warning.isOmitted == isOmitted && std::ranges::contains(warning.names, name);
    });
}

TEST(Export, ConvertsOrReportsEveryTest) {
    const ScratchDirectory scratch;
    const std::string body = makeDirtySchema("held.csv") + makeAllKindsTests();
    const Suite suite = readSuite(scratch.writeSuite(body));
    for (const std::string_view format : {"gx", "gx-0.18", "gx-checkpoint", "lhp", "lhp-expectations", "dlt"}) {
        const interop::ConvertedSuite conversion = exportAs(body, format);
        for (const rowgate::Test& test : suite.tests) {
            const bool isWritten = conversion.text.contains('"' + test.name + '"') ||
                                   conversion.text.contains("name: " + test.name + '\n');
            if (test.kind != "schema") {
                EXPECT_NE(isWritten, hasWarning(conversion, test.name, true)) << format << ": " << test.name;
            }
        }
    }
}

TEST(Export, MostlyIsExactAndNeverLooser) {
    const interop::ConvertedSuite conversion = exportAs(
        "schema: {columns: [{name: a}]}\ntests: [{name: x, kind: not_null, column: a, threshold: 18%}, "
        "{name: y, kind: not_null, column: a, threshold: 2.5%}, {name: z, kind: not_null, column: a, threshold: 7}]",
        "gx");
    const Json expectations = Json::parse(conversion.text)["expectations"];
    EXPECT_EQ(expectations[1]["kwargs"].dump(), R"({"column":"a","mostly":0.82})");
    EXPECT_EQ(expectations[2]["kwargs"]["mostly"], 0.98);
    EXPECT_FALSE(expectations[3]["kwargs"].contains("mostly"));
    EXPECT_EQ(std::tuple(hasWarning(conversion, "x", false), hasWarning(conversion, "y", false),
                         hasWarning(conversion, "z", false)),
              std::tuple(false, true, true));
}

TEST(Export, KeepsTodayDynamic) {
    const std::string body =
        "schema: {columns: [{name: d, type: date, nullable: false}]}\ntests: [{name: past, kind: condition, "
        "expression: d <= TODAY()}]";
    for (const std::string_view format : {"dlt", "lhp"})
        EXPECT_THAT(exportAs(body, format).text, HasSubstr("<= current_date()"));
    for (const std::string_view format : {"gx", "table-schema"})
        EXPECT_TRUE(hasWarning(exportAs(body, format), "past", true));
}

TEST(Export, WritesAllNineTestActions) {
    const std::string text = exportAs(R"yaml(table: 'spark:shop.sales'
lookups: {l: l.csv}
schema: {columns: [{name: k, type: integer, nullable: false}]}
tests:
  - {kind: row_count, equals_table: l}
  - {kind: unique, column: k, allow_nulls: true}
  - {kind: references, column: k, table: l}
  - {kind: references, column: k, table: l, filled: [v]}
  - {kind: range, column: k, min: 1}
  - {kind: schema_match, table: l}
  - {kind: sql, query: SELECT 1 FROM data}
  - {kind: condition, expression: k <> 3}
)yaml",
                                      "lhp")
                                 .text;
    for (const std::string type : {"row_count", "uniqueness", "referential_integrity", "completeness", "range",
                                   "schema_match", "all_lookups_found", "custom_sql", "custom_expectations"})
        EXPECT_THAT(text, HasSubstr("test_type: " + type + "\n"));
    EXPECT_THAT(text, HasSubstr(R"(source: ["shop.sales", "${catalog}.${schema}.l"])"));
    EXPECT_THAT(text, HasSubstr("\"coalesce((k <> 3), false)\""));
}

TEST(Export, EscapesUserTextInScripts) {
    const std::string name = "x\"'''\\\n\u2028print(1) # {}";
    const std::string quoted = Json(name).dump(-1, ' ', true);
    const std::string suite = "schema: {columns: [{name: " + quoted + "}]}\ntests: [{name: " + quoted +
                              ", kind: not_null, column: " + quoted + ", enabled: false}]";
    for (const std::string_view format : {"dlt", "gx-checkpoint"}) {
        const Json settings = readScriptSettings(exportAs(suite, format).text);
        EXPECT_EQ(format == "dlt" ? settings["required"][0] : settings["columns"][0]["name"], name);
    }
}

TEST(Export, AddsTimeToDateBoundAndReportsInexactBound) {
    const interop::ConvertedSuite conversion = exportAs(
        "schema: {columns: [{name: d, type: date}, {name: n, type: integer}]}\ntests: [{kind: range, column: d, min: "
        "2026-01-31}, "
        "{name: long, kind: range, column: n, max: 9007199254740993}]",
        "gx");
    EXPECT_THAT(conversion.text, HasSubstr("\"2026-01-31T00:00:00\""));
    EXPECT_TRUE(hasWarning(conversion, "long", true));
}

TEST(Export, AggregateAboveDateStartsAtNextDay) {
    const std::string text = exportAs(
                                 "schema: {columns: [{name: at, type: datetime}]}\ntests: [{kind: aggregate, function: "
                                 "max, column: at, above: 2026-01-31}]",
                                 "dlt")
                                 .text;
    EXPECT_THAT(text, testing::ContainsRegex(">= [^\n]*2026-02-01"));
}

}  // namespace
}  // namespace rowgate::test
