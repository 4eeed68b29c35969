#include <absl/strings/str_replace.h>
#include <re2/re2.h>

#include <flat_map>

#include "model/expr/tokens.h"
#include "model/interop/converters.h"
#include "model/interop/dialects.h"
#include "model/interop/gx_rule.h"
#include "model/interop/python_patterns.h"

namespace rowgate::interop {

namespace {

using Keys = GxRule::Keys;
using Converter = std::function<void(GxRule&)>;

YamlNode makeCondition(const std::vector<std::string>& parts, std::string_view separator = " AND ") {
    return createTestNode("condition", {}, {{"expression", parts.empty() ? "FALSE" : join(parts, separator)}});
}

std::string getColumnReference(GxRule& rule) {
    return quoteColumnName(rule.getColumn());
}

Keys requireBounds(GxRule& rule, const std::string& column = "") {
    Keys keys = rule.getBounds(column);
    if (keys.empty()) throw UnsupportedFeatureError(Message::tr("It has no bound."));
    return keys;
}

/// Converts to inclusive integer bounds, as counts require.
Keys toIntegerBounds(Keys keys) {
    for (auto& [key, text] : keys) {
        const bool isMin = key == "min" || key == "above";
        const bool isStrict = key == "above" || key == "below";
        const Decimal integer = roundDecimal(parsePlainNumber(text).value_or(Decimal(-1)), 0,
                                             isMin == isStrict ? Rounding::Down : Rounding::Up);
        text = add(integer, Decimal(!isStrict ? 0 : isMin ? 1 : -1)).value_or(integer).toString();
        key = isMin ? "min" : "max";
    }
    return keys;
}

Keys getExactBounds(GxRule& rule) {
    std::ignore = rule["value"].get<double>();
    return toIntegerBounds({{"min", getText(rule["value"])}, {"max", getText(rule["value"])}});
}

void importInSet(GxRule& rule, bool excludes) {
    if (rule["value_set"].is_null()) {
        if (excludes) throw UnsupportedFeatureError(Message::tr("%1 is missing.").arg(quote("value_set")));
        rule.getColumn();
        rule.skipAsNoOp();
        return;
    }
    const std::vector<std::string> values = rule.getValueSet();
    YamlNode test = createTestNode(excludes ? "not_in_set" : "in_set", {rule.getColumn()});
    test.set("values", YamlNode::makeList(values));
    values.empty() && excludes ? rule.skipAsNoOp() : rule.addNonNullTest(values.empty() ? makeCondition({}) : test);
}

void importContainsSet(GxRule& rule) {
    std::vector<std::string> values = rule.getValueSet();
    for (std::string& value : values) value = quoteSql(value, '\'');
    if (values.empty()) {
        rule.skipAsNoOp();
        return;
    }
    rule.addTest(createTestNode("aggregate", {rule.getColumn()},
                                {{"function", "count_distinct"}, {"equals", std::to_string(values.size())}}),
                 getColumnReference(rule) + " IN (" + join(values) + ")");
}

/// Handles the `match_regex` and `match_like_pattern` families.
Converter makePatternConverter(const std::string& key, bool excludes) {
    return [=](GxRule& rule) {
        const bool isLike = key.starts_with("like");
        const bool needsAll = excludes || getText(rule["match_on"], "any") == "all";
        const std::vector<std::string> patterns = getTexts(rule[key]);
        if (patterns.empty()) throw UnsupportedFeatureError(Message::tr("%1 is missing.").arg(quote(key)));
        std::vector<std::string> parts;
        for (const std::string& pattern : patterns) {
            if (isLike && pattern.find_first_of("[\\") != std::string::npos)
                throw UnsupportedFeatureError(
                    Message::tr("Databases differ in what a bracket or a backslash means in LIKE."));
            if (!isLike && (pattern.contains("\\b") || pattern.contains("\\B")))
                rule.builder.report.addDifference(Message::tr("Word boundaries use only ASCII letters in Rowgate."));
            parts.push_back((excludes ? "NOT " : "") +
                            (isLike ? getColumnReference(rule) + " LIKE " + quoteSql(pattern, '\'')
                                    : "MATCHES(" + getColumnReference(rule) + ", " +
                                          quoteSql(translateSearchRegex(pattern), '\'') + ")"));
        }
        rule.addNonNullTest(
            isLike || excludes || patterns.size() > 1
                ? makeCondition(parts, needsAll ? " AND " : " OR ")
                : createTestNode("pattern", {rule.getColumn()}, {{"regex", translateSearchRegex(patterns.front())}}));
    };
}

Converter makeOrderConverter(const std::string& direction) {
    return [=](GxRule& rule) {
        rule.builder.markCompared(rule.getColumn(), true);
        Keys keys{{"direction", direction}};
        if (getBool(rule["strictly"])) keys.emplace_back("strict", "true");
        rule.addNonNullTest(createTestNode("ordered", {rule.getColumn()}, keys));
    };
}

void importStrftimeFormat(GxRule& rule) {
    const std::string format = getText(rule["strftime_format"]);
    if (const std::string shape = getStrftimeRegex(format); !shape.empty()) {
        rule.addNonNullTest(createTestNode("pattern", {rule.getColumn()}, {{"regex", shape}}));
        if (!rule["mostly"].is_null())
            rule.builder.report.addDifference(Message::tr("It becomes two tests, each with its own threshold."));
    }
    rule.addNonNullTest(
        createTestNode("format", {rule.getColumn()}, {{"format", "date"}, {"spelling", translateStrftime(format)}}));
}

void importJsonExpectation(GxRule& rule) {
    if (const std::optional<Type> type = rule.builder.getProfiledType(rule.getColumn()))
        throw UnsupportedFeatureError(Message::tr("%1 is %2, where %3 is needed.")
                                          .arg(quote(rule.getColumn()))
                                          .arg(describe(*type))
                                          .arg(describe(Type::Text)));
    rule.addNonNullTest(createTestNode("format", {rule.getColumn()}, {{"format", "json"}}));
}

/// `names` are pandas, Spark or database type names.
Type findCommonType(const std::vector<std::string>& names) {
    static const std::vector<std::pair<Type, std::string>> patterns{
        {Type::Integer, R"(u?int(\d+|_|eger)?(d?type)?|(big|small|byte)int|(long|short|byte)(type)?)"},
        {Type::Decimal, R"((float(\d+|_)?|double(_precision)?|decimal|numeric|number|real)(d?type)?)"},
        {Type::Boolean, R"(bool(_|ean)?(d?type)?)"},
        {Type::Date, R"(date(type)?)"},
        {Type::DateTime, R"(datetime(64(\[ns\])?|2|tzdtypetype)?|timestamp(_?(n|l)?tz)?(type)?)"},
        {Type::Time, "time"}};
    std::optional<Type> commonType;
    for (const std::string& name : names) {
        const auto match = std::ranges::find_if(
            patterns, [&](const auto& item) { return RE2::FullMatch(toNameKey(name), item.second); });
        if (match == patterns.end() || !areComparable(match->first, commonType.value_or(match->first)))
            throw UnsupportedFeatureError(
                Message::tr("Cells in a file have no storage type, so %1 cannot be checked.").arg(quote(name)));
        commonType = std::max(match->first, commonType.value_or(match->first));
    }
    return *commonType;
}

Converter makeTypeConverter(const std::string& key) {
    return [=](GxRule& rule) {
        const std::vector<std::string> names = getTexts(rule[key]);
        const std::string column = rule.getColumn();
        if (names.empty()) {
            rule.skipAsNoOp();
            return;
        }
        rule.rejectRowOptions();
        const Type type = findCommonType(names);
        rule.builder.declareColumn(column).set("type", YamlNode::makeScalar(std::string(getTypeKeyword(type))));
        rule.builder.report.addDifference(
            Message::tr("It becomes the column's type in the schema, which tests whether cells parse as that type."));
        // pandas' datetime64 has no time zone.
        if (names.size() == 1 && names.front().starts_with("datetime64"))
            rule.addNonNullTest(
                makeCondition({"NOT MATCHES(" + getColumnReference(rule) + R"(, '.*:[\d.]+ ?(Z|[+-][\d:]+)'))"}));
    };
}

/// Casts both columns to text if their profiled types are incompatible.
std::pair<std::string, std::string> getComparableOperands(SuiteBuilder& builder, const std::string& first,
                                                          const std::string& second) {
    const std::string left = quoteColumnName(first);
    const std::string right = quoteColumnName(second);
    if (!areComparable(builder.getProfiledType(first).value_or(Type::Text),
                       builder.getProfiledType(second).value_or(Type::Text)))
        return {"TEXT(" + left + ")", "TEXT(" + right + ")"};
    builder.markCompared(first, false);
    builder.linkTypes(first, second);
    return {left, right};
}

Converter makePairConverter(std::function<YamlNode(GxRule&, const std::string&, const std::string&)> makeTest) {
    return [makeTest = std::move(makeTest)](GxRule& rule) {
        const std::vector<std::string> pair{rule.getColumn("column_A"), rule.getColumn("column_B")};
        rule.addRowTest(makeTest(rule, pair[0], pair[1]), rule.getRowFilter(pair, "both_values_are_missing"));
    };
}

YamlNode makePairOrderTest(GxRule& rule, const std::string& first, const std::string& second) {
    for (const std::string& name : {first, second}) rule.builder.markCompared(name, true);
    rule.builder.linkTypes(first, second);
    return makeCondition({quoteColumnName(first), quoteColumnName(second)}, getBool(rule["or_equal"]) ? " >= " : " > ");
}

YamlNode makePairEqualTest(GxRule& rule, const std::string& first, const std::string& second) {
    const auto [left, right] = getComparableOperands(rule.builder, first, second);
    return makeCondition({left, right}, " = ");
}

YamlNode makePairInSetTest(GxRule& rule, const std::string& first, const std::string& second) {
    const auto formatEquality = [&](const std::string& name, const Json& value) {
        return quoteColumnName(name) + (getText(value).empty() ? " IS NULL" : " = " + rule.formatLiteral(value, name));
    };
    std::vector<std::string> pairs;
    for (const Json& pair : getItems(rule["value_pairs_set"]))
        pairs.push_back("(" + formatEquality(first, pair.at(0)) + " AND " + formatEquality(second, pair.at(1)) + ")");
    return makeCondition(pairs, " OR ");
}

Converter makeMulticolumnConverter(std::function<YamlNode(GxRule&, const std::vector<std::string>&)> makeTest) {
    return [makeTest = std::move(makeTest)](GxRule& rule) {
        const std::vector<std::string> names = rule.getColumnList();
        rule.addRowTest(makeTest(rule, names), rule.getRowFilter(names, "all_values_are_missing"));
    };
}

YamlNode makeUniqueTest(GxRule& rule, const std::vector<std::string>& names) {
    for (const std::string& name : names) rule.builder.markCompared(name, false);
    return createTestNode("unique", names,
                          {{"keep", "none"}, {names.size() == 1 ? "allow_nulls" : "match_nulls", "true"}});
}

YamlNode makeSumTest(GxRule& rule, const std::vector<std::string>& names) {
    std::vector<std::string> terms;
    for (const std::string& name : names) {
        rule.builder.requireType(name, Type::Decimal);
        terms.push_back(quoteColumnName(name));
    }
    return makeCondition({join(terms, " + "), rule.formatLiteral(rule["sum_total"], names.front())}, " = ");
}

YamlNode makeAllDistinctTest(GxRule& rule, const std::vector<std::string>& names) {
    std::vector<std::string> parts;
    for (std::size_t first = 0; first < names.size(); ++first) {
        for (std::size_t second = first + 1; second < names.size(); ++second) {
            const auto [left, right] = getComparableOperands(rule.builder, names[first], names[second]);
            parts.push_back(
                absl::StrReplaceAll("($1 <> $2 OR ISBLANK($1) <> ISBLANK($2))", {{"$1", left}, {"$2", right}}));
        }
    }
    return makeCondition(parts);
}

Converter makeAggregateConverter(const std::string& function) {
    return [=](GxRule& rule) {
        const std::string column = rule.getColumn();
        const bool takesDates = function == "min" || function == "max";
        function == "count_distinct" || takesDates ? rule.builder.markCompared(column, false)
                                                   : rule.builder.requireType(column, Type::Decimal);
        Keys keys = rule.getBounds(takesDates ? column : "");
        if (keys.size() == 2 && keys[0].second == keys[1].second && keys[0].second.size() > 16 &&
            parsePlainNumber(keys[0].second))
            throw UnsupportedFeatureError(
                Message::tr("It requires the exact digits of a rounded value, which differ between engines."));
        keys.emplace(keys.begin(), "function", function);
        keys.size() == 1 ? rule.skipAsNoOp() : rule.addTest(createTestNode("aggregate", {column}, keys));
    };
}

/// In `query`, `$` is replaced by the column and `?` by `argument`.
void addQuery(GxRule& rule, const std::string& query, const std::string& argument) {
    rule.rejectRowOptions();
    rule.builder.markCompared(rule.getColumn(), false);
    rule.addTest(createTestNode(
        "sql", {}, {{"query", absl::StrReplaceAll(query, {{"$", quoteSql(rule.getColumn(), '"')}, {"?", argument}})}}));
}

Converter makeProportionConverter(const std::string& fraction) {
    return [=](GxRule& rule) {
        static const std::flat_map<std::string, std::string> operators{
            {"min", ">="}, {"above", ">"}, {"max", "<="}, {"below", "<"}};
        std::vector<std::string> bounds;
        for (const auto& [key, text] : rule.getBounds()) bounds.push_back("share " + operators.at(key) + " " + text);
        rule.getColumn();
        bounds.empty() ? rule.skipAsNoOp()
                       : addQuery(rule,
                                  "SELECT share FROM (SELECT coalesce(1.0 * " + fraction +
                                      ", 0) AS share FROM data) WHERE NOT (?)",
                                  join(bounds, " AND "));
    };
}

void importMostCommon(GxRule& rule) {
    std::vector<std::string> values;
    for (const Json& value : getItems(rule["value_set"])) {
        if (!value.is_null()) values.push_back(rule.formatLiteral(value, rule.getColumn()));
    }
    addQuery(
        rule,
        std::string("WITH counts AS (SELECT $ AS value, count(*) AS n FROM data WHERE $ IS NOT NULL GROUP BY 1) "
                    "SELECT value FROM (SELECT min(value) AS value, count(*) AS ties, total(value IN (?)) AS listed "
                    "FROM counts WHERE n = (SELECT max(n) FROM counts)) WHERE listed = 0") +
            (getBool(rule["ties_okay"]) ? "" : " OR ties > 1"),
        join(values));
}

void importZScores(GxRule& rule) {
    rule.builder.requireType(rule.getColumn(), Type::Decimal);
    addQuery(rule,
             std::string(
                 "WITH away AS (SELECT _row, $ - avg($) OVER () AS d FROM data WHERE $ IS NOT NULL) SELECT _row FROM "
                 "away WHERE NOT coalesce(") +
                 (getBool(rule["double_sided"]) ? "abs(d)" : "d") +
                 " / (SELECT sqrt(sum(d * d) / (count(*) - 1)) FROM away) < ?, 0)",
             rule.formatLiteral(rule["threshold"].get<double>(), rule.getColumn()));
}

void addRowCount(GxRule& rule, Keys keys) {
    if (keys.empty()) {
        rule.skipAsNoOp();
        return;
    }
    const bool isFiltered = !getText(rule["row_condition"]).empty();
    if (isFiltered) keys.emplace(keys.begin(), "function", "count");
    rule.addTest(createTestNode(isFiltered ? "aggregate" : "row_count", {}, keys));
}

void addHeader(GxRule& rule, const std::vector<std::string>& names, const Keys& keys) {
    YamlNode test = createTestNode("header", {}, keys);
    setOrErase(test, "names", YamlNode::makeList(names));
    names.empty() && keys.empty() ? rule.skipAsNoOp() : rule.addTest(std::move(test));
}

void importColumnExists(GxRule& rule) {
    const Json& index = rule["column_index"];
    index.is_null() ? addHeader(rule, {rule.getColumn()}, {})
                    : addHeader(rule, {rule.getColumn()}, {{"position", std::to_string(index.get<int>() + 1LL)}});
}

void importColumnOrder(GxRule& rule) {
    const std::vector<std::string> names = getTexts(rule["column_list"]);
    Keys keys{{"max", std::to_string(names.size())}};
    if (!names.empty()) keys.emplace_back("position", "1");
    addHeader(rule, names, rule["column_list"].is_null() ? Keys() : keys);
}

void importColumnSet(GxRule& rule) {
    std::vector<std::string> names = getTexts(rule["column_set"]);
    const std::size_t count = std::set(names.begin(), names.end()).size();
    addHeader(rule, names, getBool(rule["exact_match"], true) ? Keys{{"max", std::to_string(count)}} : Keys());
}

const std::flat_map<std::string, Converter>& getConverters() {
    static const std::flat_map<std::string, Converter> converters{
        {"column_values_to_not_be_null",
         [](GxRule& rule) { rule.addRowTest(createTestNode("not_null", {rule.getColumn()})); }},
        {"column_values_to_be_null",
         [](GxRule& rule) { rule.addRowTest(makeCondition({getColumnReference(rule) + " IS NULL"})); }},
        {"column_values_to_be_between",
         [](GxRule& rule) {
             rule.addNonNullTest(createTestNode("range", {rule.getColumn()}, requireBounds(rule, rule.getColumn())));
         }},
        {"column_value_lengths_to_be_between",
         [](GxRule& rule) {
             rule.addNonNullTest(createTestNode("length", {rule.getColumn()}, toIntegerBounds(requireBounds(rule))));
         }},
        {"column_value_lengths_to_equal",
         [](GxRule& rule) { rule.addNonNullTest(createTestNode("length", {rule.getColumn()}, getExactBounds(rule))); }},
        {"column_values_to_be_in_set", [](GxRule& rule) { importInSet(rule, false); }},
        {"column_values_to_not_be_in_set", [](GxRule& rule) { importInSet(rule, true); }},
        {"column_values_to_be_unique",
         [](GxRule& rule) { rule.addNonNullTest(makeUniqueTest(rule, {rule.getColumn()})); }},
        {"column_values_to_be_increasing", makeOrderConverter("up")},
        {"column_values_to_be_decreasing", makeOrderConverter("down")},
        {"column_values_to_match_regex", makePatternConverter("regex", false)},
        {"column_values_to_not_match_regex", makePatternConverter("regex", true)},
        {"column_values_to_match_regex_list", makePatternConverter("regex_list", false)},
        {"column_values_to_not_match_regex_list", makePatternConverter("regex_list", true)},
        {"column_values_to_match_like_pattern", makePatternConverter("like_pattern", false)},
        {"column_values_to_not_match_like_pattern", makePatternConverter("like_pattern", true)},
        {"column_values_to_match_like_pattern_list", makePatternConverter("like_pattern_list", false)},
        {"column_values_to_not_match_like_pattern_list", makePatternConverter("like_pattern_list", true)},
        {"column_values_to_match_strftime_format", importStrftimeFormat},
        {"column_values_to_be_json_parseable", importJsonExpectation},
        {"column_values_to_be_of_type", makeTypeConverter("type_")},
        {"column_values_to_be_in_type_list", makeTypeConverter("type_list")},
        {"column_value_z_scores_to_be_less_than", importZScores},
        {"column_pair_values_a_to_be_greater_than_b", makePairConverter(makePairOrderTest)},
        {"column_pair_values_to_be_equal", makePairConverter(makePairEqualTest)},
        {"column_pair_values_to_be_in_set", makePairConverter(makePairInSetTest)},
        {"compound_columns_to_be_unique", makeMulticolumnConverter(makeUniqueTest)},
        {"multicolumn_sum_to_equal", makeMulticolumnConverter(makeSumTest)},
        {"select_column_values_to_be_unique_within_record", makeMulticolumnConverter(makeAllDistinctTest)},
        {"column_distinct_values_to_be_in_set", [](GxRule& rule) { importInSet(rule, false); }},
        {"column_distinct_values_to_contain_set", importContainsSet},
        {"column_distinct_values_to_equal_set",
         [](GxRule& rule) {
             importInSet(rule, false);
             importContainsSet(rule);
         }},
        {"column_min_to_be_between", makeAggregateConverter("min")},
        {"column_max_to_be_between", makeAggregateConverter("max")},
        {"column_sum_to_be_between", makeAggregateConverter("sum")},
        {"column_mean_to_be_between", makeAggregateConverter("mean")},
        {"column_median_to_be_between", makeAggregateConverter("median")},
        {"column_stdev_to_be_between", makeAggregateConverter("stddev")},
        {"column_unique_value_count_to_be_between", makeAggregateConverter("count_distinct")},
        {"column_proportion_of_unique_values_to_be_between", makeProportionConverter("count(DISTINCT $) / count($)")},
        {"column_proportion_of_non_null_values_to_be_between", makeProportionConverter("count($) / count(*)")},
        {"column_most_common_value_to_be_in_set", importMostCommon},
        {"table_row_count_to_be_between", [](GxRule& rule) { addRowCount(rule, toIntegerBounds(rule.getBounds())); }},
        {"table_row_count_to_equal", [](GxRule& rule) { addRowCount(rule, getExactBounds(rule)); }},
        {"table_row_count_to_equal_other_table",
         [](GxRule& rule) {
             addRowCount(rule, {{"equals_table", rule.builder.addLookup(getText(rule["other_table_name"]))}});
         }},
        {"table_column_count_to_be_between",
         [](GxRule& rule) { addHeader(rule, {}, toIntegerBounds(rule.getBounds())); }},
        {"table_column_count_to_equal", [](GxRule& rule) { addHeader(rule, {}, getExactBounds(rule)); }},
        {"table_columns_to_match_ordered_list", importColumnOrder},
        {"table_columns_to_match_set", importColumnSet},
        {"column_to_exist", importColumnExists},
        {"unexpected_rows_expectation", [](GxRule& rule) {
             rule.rejectRowOptions();
             const std::string query =
                 absl::StrReplaceAll(getText(rule["unexpected_rows_query"]), {{"{batch}", "data"}});
             rule.addTest(createTestNode("sql", {}, {{"query", translateQuery(query, false, "data", rule.builder)}}));
         }}};
    return converters;
}

/// Returns the original Rowgate test name if there is one, otherwise a name like `amount_be_between`.
std::string getRuleName(const Json& expectation, std::string type) {
    if (const Json& testName = getMember(getMember(getMember(expectation, "meta"), "rowgate"), "test");
        testName.is_string())
        return getText(testName);
    const Json& column = getAnyMember(getMember(expectation, "kwargs"), {"column", "column_A"});
    if (!column.is_string()) return type;
    RE2::Replace(&type, "^column_(values_to_|value_|to_)?", "");
    return getText(column) + "_" + type;
}

void importGx(const Json& content, const std::string& /*source*/, SuiteBuilder& builder) {
    if (const Json& name = getAnyMember(content, {"name", "expectation_suite_name"});
        name.is_string() && !name.get<std::string>().empty())
        builder.root.set("name", YamlNode::makeScalar(toPrintable(getText(name))));
    for (const auto& [name, type] : getMember(getMember(getMember(content, "meta"), "rowgate"), "types").items())
        builder.declareColumn(name).set("type", YamlNode::makeScalar(getText(type)));
    for (const Json& expectation : getItems(getMember(content, "expectations"))) {
        const std::string fullType = getText(getAnyMember(expectation, {"type", "expectation_type"}), "expectation");
        const std::string type = fullType.substr(fullType.starts_with("expect_") ? 7 : 0);
        builder.convertRule(getRuleName(expectation, type), [&] {
            if (!getConverters().contains(type))
                throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(fullType));
            GxRule rule(expectation, getAnyMember(content, {"suite_parameters", "evaluation_parameters"}), builder);
            getConverters().at(type)(rule);
            rule.rejectUnusedArguments();
        });
    }
}

bool isGxFile(const Json& content) {
    const Json& list = getMember(content, "expectations");
    return content.contains("expectation_suite_name") ||
           std::any_of(list.begin(), list.end(), [](const Json& item) { return item.contains("kwargs"); });
}

}  // namespace

Importer getGxImporter() {
    return {isGxFile, [](const Json& /*content*/) { return std::vector<std::string>(); }, importGx};
}

}  // namespace rowgate::interop
