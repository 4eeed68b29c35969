#include "tests/support/dirty_data.h"

#include <map>

#include "model/base/text.h"
#include "model/source/records.h"

namespace rowgate::test {

namespace {

struct DirtyColumn {
    std::string name;
    std::string options;
    Strings values;
};

const std::vector<DirtyColumn>& getDirtyColumns() {
    static const std::vector<DirtyColumn> columns{
        {"t",
         "type: text",
         {"",
          "a",
          "A",
          " ab ",
          "b",
          "Straße",
          "STRASSE",
          "ÉÀ",
          "Việt",
          "it's",
          "a\\b",
          "100%",
          "a_b",
          "\u00A0x\u3000",
          "n/a",
          "12",
          "-1.50",
          "日本語",
          "😀",
          "'; DROP TABLE dirty; --",
          "${env:HOME}",
          "\"q\"",
          "x,y",
          "\\N",
          "\x02x",
          "1e2",
          "zz",
          "Z",
          "\t"}},
        {"we\"ird `na'me\\; --${x}",
         "replace: {vnd: VND, '-': ''}",
         {"vnd", "VND", "-", "", "EUR", "DE", "XXX", "DEU", "a@b.co", "é@bücher.de", "a@b", "+49 30 123456",
          "2026-01-31", "https://example.org/a?b", "HTTP://EXAMPLE.ORG", "123e4567-e89b-12d3-a456-426614174000"}},
        {"i", "type: integer", {"",    "0",  "1",   "2", "3",   "-3",  "+7",          "07",  "7",   " 12 ",
                                "- 5", "−4", "1.0", "x", "1e3", "100", "99999999999", "n/a", "--1", "٣"}},
        {"d", "type: decimal", {"",      "0",   "-0",  "1.5", "1.50",      ".5", "5.", "-2.25", "1e2",  "1E-3",
                                "0.125", "NaN", "inf", "1,5", "12345.678", "3",  "1e", ".",     "+.25", "2.5"}},
        {"money",
         "type: decimal, decimal_mark: ',', thousands: ['.', ' '], symbols: [€, kr., EUR], negatives: [parentheses, "
         "trailing_minus]",
         {"",    "1.250,50", "1 250",  "1\u00A0250,5", "(12,5)", "12-",    "€ 5",
          "-€5", "€-5",      "(€ 5)",  "5 kr.",        "kr.5",   "5 EUR-", "€5€",
          "-5-", "1.25",     "01.250", "12.34.567",    "1,5e−2", "(5",     "7"}},
        {"flag",
         "type: boolean, true_values: [yes, có], false_values: ['no', '0']",
         {"", "yes", "YES", "no", "0", "CÓ", "true", "nö", " No "}},
        {"day",
         "type: date",
         {"", "2026-01-31", "2024-02-29", "2026-02-29", "1900-02-29", "2000-02-29", "0000-01-01", "0001-01-01",
          "9999-12-31", "2026-04-31", "2026-1-5", "2026-03-01", "1969-12-31", "2026-01-31x", "today",
          "2026-01-31 10:00"}},
        {"typed_day",
         "type: date, format: [D/M/YYYY, M/D/YYYY, DD MMM YY]",
         {"", "31/1/2026", "1/31/2026", "2/3/2026", "3/3/2026", "31/02/2026", "05 Sept 26", "05 MARCH 69", "5 Mar 26",
          "29 feb 68", "01/01/2026 x"}},
        {"at",
         "type: datetime, zone: '+07:00'",
         {"", "2026-01-31", "2026-01-31T23:30", "2026-01-31 23:30:15.5", "2026-01-31T16:30:00Z",
          "2026-02-01T00:00:00+07:00", "1969-12-31 23:59:59,25 UTC", "2026-01-31T10:00-0330", "2026-01-31T24:00",
          "2026-01-31T10:00:60", "2026-02-30T10:00", "2026-01-31T10:00+19", "2026-01-31T10:00:00.123456789+01"}},
        {"clock",
         "type: time, format: ['h:mm A', iso]",
         {"", "12:05 AM", "12:05 pm", "1:30 PM", "13:30", "13:30 PM", "00:00:00", "23:59:59.9", "7:5"}}};
    return columns;
}

class ExpressionGenerator {
public:
    explicit ExpressionGenerator(std::uint64_t seed) : rng_(seed) {}

    /// Replaces each {kind} in `pattern` with a random expression.
    std::string expandPattern(std::string_view pattern, int depth) {
        std::string text;
        for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
            if (pattern[offset] != '{') {
                text += pattern[offset];
                continue;
            }
            const auto& [leaves, branches] = getGrammar().at(pattern[offset + 1]);
            text += depth == 0 || rng_.nextOneIn(5) ? expandPattern(rng_.pickOne(leaves), 0)
                                                    : "(" + expandPattern(rng_.pickOne(branches), depth - 1) + ")";
            offset += 2;
        }
        return text;
    }

private:
    static const std::map<char, std::pair<Strings, Strings>>& getGrammar() {
        static const std::map<char, std::pair<Strings, Strings>> grammar{
            {'b',
             {{"flag", "({n} > {n})", "({t} <> {t})", "({d} <= {d})"},
              {"{b} AND {b}",
               "{b} OR {b}",
               "NOT {b}",
               "{n} < {n}",
               "{n} = {n}",
               "{n} >= {n}",
               "{n} BETWEEN {n} AND {n}",
               "{t} < {t}",
               "{t} = {t}",
               "{d} > {d}",
               "{d} = {d}",
               "{m} >= {m}",
               "{m} < {d}",
               "clock > '12:00'",
               "{n} IS NULL",
               "{t} IS NULL",
               "{d} IS NOT NULL",
               "{b} IS NULL",
               "{n} IN (1, 1.5, 7, -3)",
               "{t} IN ('a', 'it''s', 'a\\b')",
               "{d} IN ('2026-01-31', '2026-03-01')",
               "{t} LIKE 'a%'",
               "{t} LIKE '_\\_'",
               "CONTAINS({t}, {t})",
               "STARTS_WITH({t}, {t})",
               "ENDS_WITH({t}, {t})",
               "{b} = {b}",
               "COALESCE({b}, {b})"}}},
            {'n',
             {{"i", "d", "money", "i", "d", "0", "1", "2", "0.5", "-3"},
              {"{n} + {n}",
               "{n} - {n}",
               "{n} * {n}",
               "{n} / {n}",
               "MOD({n}, {n})",
               "ABS({n})",
               "ROUND({n})",
               "ROUND({n}, 1)",
               "ROUND({n}, -1)",
               "FLOOR({n})",
               "CEILING({n})",
               "LEAST({n}, {n})",
               "GREATEST({n}, {n}, {n})",
               "COALESCE({n}, {n})",
               "IF({b}, {n}, {n})",
               "LENGTH({t})",
               "NUMBER({t})",
               "YEAR({d})",
               "MONTH({m})",
               "DAY({d})",
               "WEEKDAY({d})",
               "HOUR({m})",
               "MINUTE(clock)",
               "SECOND({m})",
               "DAYS({d}, {m})",
               "{d} - {d}",
               "{m} - {m}"}}},
            {'t',
             {{"t", "t", "t", "'a'", "'B'", "'ß'", "'''\\'"},
              {"UPPER({t})", "LOWER({t})", "TRIM({t})", "LEFT({t}, {n})", "RIGHT({t}, {n})", "SUBSTRING({t}, {n})",
               "SUBSTRING({t}, {n}, {n})", "CONCAT({t}, ' ', i, day, flag)", "REPLACE({t}, {t}, {t})",
               "COALESCE({t}, {t})", "LEAST({t}, {t})", "CASE WHEN {b} THEN {t} END", "LEFT(d, 2)"}}},
            {'d',
             {{"day", "typed_day", "day", "DATE(2026, 2, 1)"},
              {"{d} + {n}", "{d} - 30", "ADD_MONTHS({d}, {n})", "DATE(2026, {n}, {n})", "DATE_OF({m})",
               "COALESCE({d}, {d})", "GREATEST({d}, {d})"}}},
            {'m', {{"at"}, {"{m} + {n}", "COALESCE({m}, {m})", "LEAST({m}, {d})"}}}};
        return grammar;
    }

    Random rng_;
};

}  // namespace

std::string makeDirtyTable(std::uint64_t seed, std::size_t rows) {
    Random rng(seed);
    std::string text = "id";
    for (const DirtyColumn& column : getDirtyColumns()) appendCell(text += ',', column.name, ',');
    for (std::size_t row = 2; row < rows + 2; ++row) {
        text += "\n" + std::to_string(row);
        for (const DirtyColumn& column : getDirtyColumns()) appendCell(text += ',', rng.pickOne(column.values), ',');
    }
    return text + '\n';
}

std::string makeDirtySchema(const std::string& lookupPath) {
    std::string text =
        "tier: bronze\nread: {null_values: [n/a]}\nlookups: {codes: codes.csv, held: " + quoteSql(lookupPath, '\'') +
        "}\nschema:\n  columns:\n    - {name: id, type: integer, nullable: false}\n";
    for (const DirtyColumn& column : getDirtyColumns()) {
        const bool needsAlias = column.name.contains('$');
        text.append("    - {name: ")
            .append(needsAlias ? "code, position: 3" : column.name)
            .append(", ")
            .append(column.options)
            .append("}\n");
    }
    return text + "tests:\n  - {kind: unique, column: id}\n";
}

std::string makeAllKindsTests() {
    return R"yaml(  - {kind: not_null, columns: [t, i], action: drop}
  - {kind: range, column: money, min: -5, below: 1250, where: flag}
  - {kind: range, column: at, above: '2026-01-31T16:30:00Z'}
  - {kind: range, column: typed_day, max: 2026-03-03}
  - {kind: range, column: clock, min: '00:05', max: '13:30'}
  - {kind: in_set, column: t, values: [a, strasse, éà, "it's", 'a\b', "'; DROP TABLE dirty; --"], ignore_case: true}
  - {kind: not_in_set, column: d, values: [1.5, 100], threshold: 60%}
  - {kind: in_set, column: flag, values: [yes]}
  - {kind: in_set, column: code, values: [VND]}
  - {kind: pattern, column: t, regex: '(?i)straße|\w+|\pL{3}|[^[:alnum:]]'}
  - {kind: pattern, column: t, regex: '^.*\bDROP\b.*$|\Q$\E.env.*|a\\b|[\d.-]+|a{,2}'}
  - {kind: pattern, column: d, regex: '\d\.\d0?'}
  - {kind: length, column: t, min: 1, max: 2}
  - {kind: format, column: code, format: email}
  - {kind: format, column: code, format: url}
  - {kind: format, column: code, format: uuid}
  - {kind: format, column: code, format: phone}
  - {kind: format, column: code, format: country}
  - {kind: format, column: code, format: currency}
  - {kind: unique, columns: [i, d], order_by: id}
  - {kind: unique, columns: [t, day], keep: last, allow_nulls: true, order_by: [money, id], where: i > 0}
  - {kind: unique, columns: [at, flag, i], keep: none}
  - {kind: unique, columns: [i, day], match_nulls: true, order_by: id}
  - {kind: format, column: typed_day, format: date, spelling: D/M/YYYY}
  - {kind: header, names: [t], position: 2, max: 5}
  - {kind: ordered, column: d, order_by: id}
  - {kind: ordered, column: t, direction: down, strict: true, order_by: [day, id], where: flag}
  - {kind: references, columns: [i, t], table: codes, table_columns: [n, name], allow_nulls: true}
  - {kind: references, columns: [i], table: codes, table_columns: [n], filled: [name]}
  - {kind: references, columns: [day], table: held, filled: [t, flag]}
  - {kind: references, columns: [i], table: held, table_columns: [id]}
  - {kind: row_count, equals_table: held}
  - {kind: row_count, equals_table: codes}
  - {kind: row_drift, max_drop: 1, baseline: 1000}
  - {kind: aggregate, function: sum, column: d, min: 0}
  - {kind: aggregate, function: sum, column: d, max: 0, where: LENGTH(t) = 1 AND id < 0, allow_no_rows: true}
  - {kind: aggregate, function: sum, column: id, max: 0, where: i > 1}
  - {kind: aggregate, function: mean, column: id, min: 0, where: LENGTH(t) = 1}
  - {kind: aggregate, function: median, column: id, group_by: [t], max: 150}
  - {kind: aggregate, function: max, column: id, equals_table: held, group_by: [t]}
  - {kind: aggregate, function: min, column: id, equals_table: codes, table_column: n, group_by: [t], table_group_by: [name]}
  - {kind: aggregate, function: count, column: t, min: 1}
  - {kind: aggregate, function: count_distinct, column: t, min: 1}
gate: {max_bad_rows: 100%, money: money, together: [t, d]}
)yaml";
}

std::string makeRandomConditions(std::uint64_t seed, std::size_t count) {
    ExpressionGenerator generator(seed);
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += "  - {name: c" + std::to_string(index) + ", kind: condition, expression: " +
                quoteSql(generator.expandPattern("{b}", 1 + static_cast<int>(index % 3)), '\'');
        text += index % 5 == 0
                    ? ", allow_no_rows: true, where: " + quoteSql(generator.expandPattern("{b}", 1), '\'') + "}\n"
                    : "}\n";
    }
    return text;
}

}  // namespace rowgate::test
