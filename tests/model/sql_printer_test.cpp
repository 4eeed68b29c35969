#include <gmock/gmock.h>
#include <re2/re2.h>

#include <deque>

#include "model/expr/parser.h"
#include "model/sql/printer.h"
#include "model/sql/regex.h"

namespace rowgate::test {
namespace {

constexpr sql::Target postgresTarget = sql::Target::Postgres;
constexpr sql::Target sparkTarget = sql::Target::Spark;

/// The SQL for `expression` over the typed columns `s`, `n` and `d`. Step numbers are removed from names.
std::string printSql(sql::Target target, const std::string& expression) {
    const std::vector<Field> fields{
        {"s", {.type = Type::Text}, true}, {"n", {.type = Type::Integer}, true}, {"d", {.type = Type::Date}, true}};
    const sql::Relation relation{
        "t", {{"s", SqlColumnType::NormalizedText}, {"n", SqlColumnType::Integer}, {"d", SqlColumnType::Date}}};
    sql::QueryBuilder steps(target, relation.from);
    std::deque<sql::ColumnTerms> columns;
    for (const Field& field : fields)
        columns.emplace_back(steps, relation, ColumnReadSpec{columns.size(), field.format}, field.name);
    sql::Printer printer(steps, [&](std::size_t index) -> sql::ColumnTerms& { return columns[index]; });
    // IS NULL turns an expression of any type into a condition.
    const ExpressionPtr tree = parseCondition("(" + expression + ") IS NULL", {fields}).value();
    std::string text = printer.printValue(*tree->operands[0]).text;
    RE2::GlobalReplace(&text, R"(_\d+)", "");
    return text;
}

TEST(SqlPrinter, PrintsOperatorsAndFunctionsForEachTarget) {
    struct Example {
        std::string expression;
        std::string forPostgres;
        std::string forSpark{};  // Empty if equal to `forPostgres`.
    };
    const std::vector<Example> examples{
        {"n <> -1 AND NOT s = 'a'", "(n <> (-1)) AND (NOT (s = 'a'))"},
        {"s < 'a'", R"(s < 'a' COLLATE "C")", "s < 'a'"},
        {"d IN ('2026-01-31', '2026-02-01')", "d IN (DATE '2026-01-31', DATE '2026-02-01')"},
        {"IF(n > 0, s, NULL)", "CASE WHEN n > 0 THEN s ELSE CAST(NULL AS TEXT) END",
         "CASE WHEN n > 0 THEN s ELSE CAST(NULL AS STRING) END"},
        {"LEN(s)", "length(s)"},
        {"LEFT(s, 2) || MID(s, 2, 3)", "left(s, 2) || substr(s, 2, 3)"},
        {"REPLACE(s, 'a', 'b')", "replace(s, 'a', 'b')"},
        {"CONTAINS(s, 'a')", "strpos(s, 'a') > 0", "contains(s, 'a')"},
        {"STARTS_WITH(s, 'a')", "starts_with(s, 'a')", "startswith(s, 'a')"},
        {"ENDS_WITH(s, 'a')", "right(s, length('a')) = 'a'", "endswith(s, 'a')"},
        {"LEAST(n, 1)", "CASE WHEN (n IS NOT NULL) AND (1 IS NOT NULL) THEN LEAST(n, 1) END"},
        {"ABS(n)", "abs(CAST(n AS NUMERIC))", "abs(try_cast(n AS DECIMAL(38, 18)))"},
        {"YEAR(d)", "extract(year FROM d)", "year(d)"},
        {"WEEKDAY(d)", "extract(dow FROM d) + 1", "dayofweek(d)"},
        {"DAYS(d, '2026-01-31')", "d - DATE '2026-01-31'", "datediff(d, DATE '2026-01-31')"},
    };
    for (const auto& [expression, forPostgres, forSpark] : examples) {
        EXPECT_EQ(printSql(postgresTarget, expression), forPostgres) << expression;
        EXPECT_EQ(printSql(sparkTarget, expression), forSpark.empty() ? forPostgres : forSpark) << expression;
    }
}

TEST(SqlPrinter, RejectsUnsupportedExpressions) {
    EXPECT_THROW(printSql(postgresTarget, "ROUND(n, n)"), sql::UnsupportedFeatureError);
    EXPECT_THROW(printSql(postgresTarget, "TEXT(n / 2)"), sql::UnsupportedFeatureError);
    EXPECT_THROW(printSql(sparkTarget, "n > 100000000000000000000"), sql::UnsupportedFeatureError);
    EXPECT_THROW(sql::quoteText(postgresTarget, {"a\0", 2}), sql::UnsupportedFeatureError);
}

TEST(SqlPrinter, EscapesTextAndNames) {
    EXPECT_EQ(sql::quoteText(postgresTarget, R"(it's \)"), R"('it''s \')");
    EXPECT_EQ(sql::quoteText(postgresTarget, "'\\\n"), R"(E'''\\\u000A')");
    EXPECT_EQ(sql::quoteText(sparkTarget, R"(it's \ ${a})"), R"('it\'s \\ \u0024{a}')");
    EXPECT_EQ(sql::quoteTableName(postgresTarget, R"(raw.a"b)"), R"("raw"."a""b")");
    EXPECT_EQ(sql::quoteTableName(sparkTarget, "raw.a`b"), "`raw`.`a``b`");
}

TEST(SqlPrinter, ExpandsTheClassesOfARegularExpression) {
    EXPECT_EQ(sql::translateRegex(postgresTarget, R"(A\d+)"), "^A[0-9]+$");
    EXPECT_EQ(sql::translateRegex(sparkTarget, R"(A\d+)"), R"(^A[0-9]+\z)");
}

}  // namespace
}  // namespace rowgate::test
