#include <gmock/gmock.h>
#include <re2/re2.h>

#include "model/expr/regex_matcher.h"
#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

/// Evaluates `expression` on one row, in which `none` is empty and `bad` is unreadable.
Run runCondition(const std::string& expression) {
    return ScratchDirectory().runSuite(
        "schema: {columns: [{name: n, type: integer}, {name: x, type: decimal}, {name: Full Name}, {name: day, type: "
        "date},\n"
        "  {name: at, type: datetime, zone: '+07:00'}, {name: none, type: integer}, {name: bad, type: integer}, {name: "
        "ok, type: boolean}]}\n"
        "tests:\n  - kind: condition\n    expression: |-\n      " +
            expression,
        "n,x,Full Name,day,at,none,bad,ok\n7,0.10,Zoë Lê,2024-01-31,2024-02-01 01:30,,oops,TRUE\n");
}

void expectTruthValue(const std::string& expected, const Strings& expressions) {
    for (const std::string& expression : expressions) {
        const TestMeasure measurement = runCondition(expression).measurement.tests.back();
        const std::string known = measurement.failing.size() > 0 ? "false" : "true";
        EXPECT_EQ(measurement.unknownCount > 0 ? "unknown" : known, expected) << expression;
    }
}

TEST(Expressions, ArithmeticIsExact) {
    expectTruthValue(
        "true", {"x + 0.2 = 0.3", "1/2 = 0.5", "2/3 = 0.666666666666666667", "2 + 3 * 4 = 14", "10 - 2 - 3 = 5",
                 "-n % 4 = -3", "ROUND(2.5) = 3", "ROUND(-1.005, 2) = -1.01", "FLOOR(-x) = -1", "CEILING(x) = 1",
                 "ABS(-n) = 7", "n BETWEEN 7 AND 7", "n IN (1, 7.0)", "GREATEST(n, x, 3) = 7", "NUMBER('1.5') = 1.5"});
    expectTruthValue("unknown", {"n / 0 = 1", "99999999999999999999999999999999999999 + n > 0"});
}

TEST(Expressions, LogicHasThreeValues) {
    expectTruthValue(
        "true", {"none > 0 OR n = 7", "none IS NULL", "bad IS NOT NULL", "COALESCE(none, 3) = 3",
                 "NOT (none > 0 AND n = 8)", "ok", "(none > 0) IS NOT TRUE", "CASE WHEN none > 0 THEN 1 ELSE 2 END = 2",
                 "CASE n WHEN 7 THEN ok END", "=IF(ISBLANK(none), AND(n > 1, n < 9), FALSE)", "NOT n = 8 AND n = 7"});
    expectTruthValue("false", {"none > 0 AND n = 8", "bad IS NULL", "n NOT IN (7)", "n <> 7", "NOT ok"});
    expectTruthValue("unknown", {"none > 0", "NOT none > 0", "bad = bad", "none NOT IN (1)", "none > 0 OR n = 8",
                                 "COALESCE(bad, 3) = 3", "n NOT IN (1, none)"});
}

TEST(Expressions, TextFunctions) {
    expectTruthValue("true", {"LEN([Full Name]) = 6", "\"full name\" LIKE 'Zo_ %'", "UPPER(`Full Name`) = 'ZOË LÊ'",
                              "LEFT([Full Name], 3) || '!' = 'Zoë!'", "RIGHT([Full Name], 2) = 'Lê'",
                              "SUBSTRING([Full Name], 3, 1) = 'ë'", "REPLACE('a-b-c', '-', '') = 'abc'",
                              "CONTAINS([Full Name], ' ')", "MATCHES(n, '[0-9]')", "'it''s' LIKE 'it_s'",
                              "'5%' LIKE '5!%' ESCAPE '!'"});
    expectTruthValue("false", {"[Full Name] LIKE 'zo%'", "'abc' LIKE 'a.c'", "MATCHES([Full Name], 'Zo')"});
}

TEST(Expressions, DateFunctions) {
    expectTruthValue("true",
                     {"day = '2024-01-31'", "day + 1 = DATE(2024, 2, 1)", "ADD_MONTHS(day, 1) = DATE '2024-02-29'",
                      "day - DATE '2024-01-01' = 30", "YEAR(day) * 100 + MONTH(day) = 202401", "WEEKDAY(day) = 4",
                      "day < TODAY()", "at = '2024-01-31T18:30:00Z'", "HOUR(at) = 1", "DAYS(at, day) = 1"});
}

TEST(Expressions, ErrorsGiveCauseAndLocation) {
    const std::vector<std::pair<std::string, std::string>> cases{{"n > dya", "Did you mean “day”?"},
                                                                 {"LENGHT(n) = 1", "Did you mean “LENGTH”?"},
                                                                 {"n > 'abc'", "is not a number"},
                                                                 {"[Full Name] > 'a'", "has no type"},
                                                                 {"n = NULL", "IS NULL"},
                                                                 {"n + 1", "true-or-false"},
                                                                 {"(n > 1", "“)” is missing"},
                                                                 {"n > 1 x < 2", "    n > 1 x < 2\n          ^\n"},
                                                                 {"LEFT(n) = '1'", "LEFT(text, count)"},
                                                                 {"n = 'open", "never closed"},
                                                                 {"day > 5", "where a date is needed"},
                                                                 {std::string(5000, '(') + "n", "too deeply"}};
    for (const auto& testCase : cases)
        EXPECT_THAT(captureErrors([&] { runCondition(testCase.first); }), ::testing::HasSubstr(testCase.second));
}

TEST(Pattern, BatchMatchEqualsPerCellMatch) {
    const Strings atoms{"a",   "b",    ".",     "[^a]",  "\\s", "\\n", "a*", "b+", "(a|ab)", "|",      "^",   "$",
                        "\\b", "(?s)", "(?i)A", "(?-m)", "\\z", "\\A", ".*", "é?", "\\C",    "(?U)a+", "\\B", "(?m)"};
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Random rng(seed);
        const std::string regex = rng.makeText(atoms, 4);
        if (!RegexMatcher::validate(regex).empty()) continue;
        Vector cells;
        cells.reset(30, Type::Text);
        const Strings fragments = rng.nextOneIn(4) ? Strings{"a", "b", "\n"} : Strings{"a", "a", "b", " ", "é"};
        for (std::size_t row = 0; row < cells.size(); ++row) {
            cells.text[row] = cells.arena.store(rng.makeText(fragments, 3));
            cells.state[row] = State::Valid;
        }
        std::vector<std::uint8_t> matches(cells.size());
        RegexMatcher(regex).match(cells, matches.data());
        const RE2 reference(regex);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            ASSERT_EQ(matches[row] != 0, RE2::FullMatch(std::string(cells.text[row]), reference))
                << regex << " on " << ::testing::PrintToString(cells.text[row]);
        }
    }
}

}  // namespace
}  // namespace rowgate::test
