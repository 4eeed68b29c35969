#include "model/interop/column_check.h"
#include "model/interop/converters.h"
#include "model/interop/python_patterns.h"
#include "model/sql/numbers.h"

// Generates `SUITE` for gx_checkpoint.py.

namespace rowgate::interop {

namespace {

Json limitToJson(const Limit& limit) {
    return {{"amount", limit.amount.toString()}, {"percent", limit.isPercent}};
}

Json columnToJson(const Field& field, const ColumnRules& rules, const YamlNode& node) {
    const CellFormat& format = field.format;
    Json column{
        {"name", field.name},
        {"type", getTypeKeyword(format.type)},
        {"presence", std::array{"required", "optional", "forbidden"}.at(static_cast<std::size_t>(rules.presence))},
        {"headers", rules.headers}};
    if (rules.position) column["position"] = *rules.position;
    if (!format.nullValues.empty()) column["null_values"] = format.nullValues;
    for (const auto& [from, to] : format.replacements) column["replace"][from] = to;
    if (isNumber(format.type)) {
        column["shape"] = toPythonRegex(sql::getNumberRegex(format.number, format.type));
        column["decimal_mark"] = format.type == Type::Integer ? "" : std::string(1, format.number.decimalMark);
        column["symbols"] = format.number.symbols;
    } else if (format.type == Type::Boolean) {
        column.update({{"true", format.trueValues}, {"false", format.falseValues}});
    }
    for (const TimePattern& pattern : format.time.patterns) {
        const StrftimeFormat converted = pattern.getText() == "iso" ? StrftimeFormat() : toStrftime(pattern);
        column["formats"].push_back(Json::array({converted.format, converted.regex}));
    }
    if (!format.time.zone.isUtc()) column["zone"] = node["zone"].text;
    return column;
}

Json testToJson(const Suite& suite, const Test& test) {
    Json names = Json::array();
    for (const std::size_t column : test.getUsedColumns()) names.push_back(suite.fields[column].name);
    Json result{{"name", test.name}, {"kind", test.kind}, {"action", getName(test.action)}, {"columns", names}};
    if (test.isRowLevel()) result["threshold"] = limitToJson(test.threshold);
    if (test.where) result["where"] = toPandasQuery(getRowFilters(test));
    if (const auto* key = std::get_if<KeyRule>(&test.rule);
        key != nullptr && key->keep != KeyRule::Keep::None && test.orderBy.empty())
        result["keep"] = key->keep == KeyRule::Keep::First ? "first" : "last";
    return result;
}

}  // namespace

std::string exportCheckpoint(const LoadedSuite& loaded, ConversionReport& report) {
    const Suite& suite = loaded.suite;
    const ReadOptions& read = suite.read;
    const Json expectations = buildGxSuite(loaded, report, true);
    Json columns = Json::array();
    for (std::size_t index = 0; index < suite.fields.size(); ++index) {
        const Message reason = ConversionReport().convertRule("", [&] {
            columns.push_back(columnToJson(suite.fields[index], suite.columns[index],
                                           loaded.resolved.root["schema"]["columns"].items[index]));
        });
        if (!reason.empty())
            throw ErrorListException(
                {Message::tr("%1: %2").arg(suite.fields[index].name).arg(reason), suite.path.string()});
    }
    Json tests = Json::array();
    for (const Test& test : suite.tests) {
        const bool isConverted = std::any_of(expectations.begin(), expectations.end(), [&](const Json& item) {
            return item["meta"]["rowgate"]["test"] == test.name;
        });
        if (isConverted || (!test.isExplicit() && !std::holds_alternative<TogetherRule>(test.rule)))
            tests.push_back(testToJson(suite, test));
    }
    if (!read.sheet.empty() || !read.query.empty() || read.headerRows > 1 || read.headerRow == 0)
        report.addOmission("read", Message::tr("The script reads delimited text with one header row."));
    if (read.skipTotalRow || read.skipRepeatedHeaders || read.padShortRows || read.backslashEscapes == true ||
        read.rowNames == true)
        report.addOmission("read", Message::tr("The script does not support total rows, repeated headers, short rows, "
                                               "backslash escapes or row names."));
    if (read.skipLastRows.value_or(0) > 0)
        report.addDifference(Message::tr("The script skips the last rows even if they are data."));
    report.addDifference(Message::tr(
        "The script uses floating point for decimals, and an unreadable cell fails every test that uses its column."));
    return renderScript("gx_checkpoint.py",
                        {{"name", suite.name},
                         {"read",
                          {{"delimiter", read.delimiter ? Json(std::string(1, *read.delimiter)) : Json()},
                           {"quote", std::string(1, read.quote.value_or('"'))},
                           {"encoding", read.encoding.empty() ? "utf-8" : read.encoding},
                           {"header_row", read.headerRow.value_or(0)},
                           {"skip_last_rows", read.skipLastRows.value_or(0)},
                           {"keep_blank_rows", read.keepBlankRows},
                           {"trim", read.trim}}},
                         {"allow_new_columns", suite.allowNewColumns},
                         {"allow_empty", suite.gate.allowEmpty},
                         {"max_bad_rows", suite.gate.maxBadRows ? limitToJson(*suite.gate.maxBadRows) : Json()},
                         {"columns", columns},
                         {"tests", tests},
                         {"expectations", expectations}},
                        report.formatComment());
}

}  // namespace rowgate::interop
