#include "model/suite/sections.h"

#include <algorithm>
#include <set>

#include "model/base/text.h"
#include "model/expr/regex_matcher.h"
#include "model/source/block.h"
#include "model/suite/test_kind.h"
#include "model/suite/yaml_write.h"

namespace rowgate {
namespace {

using Shape = Parameter::Shape;

std::optional<char> parseDialectChar(const Settings& read, std::string_view key) {
    if (!read.hasKey(key)) return {};
    const std::optional<char> mark = parseCharName(read.getText(key));
    if (!mark)
        read.throwError(
            key, Message::tr("%1 is not one punctuation mark, tab, space or none.").arg(quote(read.getText(key))));
    return mark;
}

std::vector<std::string> normalizeValues(std::vector<std::string> values) {
    for (std::string& value : values) value = toNfc(trimWhitespace(value));
    std::erase(values, "");
    return values;
}

NumberFormat parseNumberFormat(const Settings& column, Type type) {
    NumberFormat format{.decimalMark = column.getText("decimal_mark").front(),
                        .thousands = column.getList("thousands"),
                        .symbols = normalizeValues(column.getList("symbols"))};
    for (const std::string& mark : format.thousands) {
        if (countCharacters(mark) != 1 || isDigit(mark.front()) || isAsciiLetter(mark.front()) || mark == "-" ||
            mark == "+") {
            column.throwError("thousands",
                              Message::tr("%1 is not a single separator character. Write a list, as in [\".\", \",\"].")
                                  .arg(quote(mark)));
        }
        if (type == Type::Decimal && mark.front() == format.decimalMark) {
            column.throwError("thousands",
                              Message::tr("%1 cannot be the decimal mark as well. Set decimal_mark to the other mark.")
                                  .arg(quote(mark)));
        }
    }
    for (const std::string& symbol : format.symbols) {
        if (std::ranges::any_of(symbol, isDigit) &&
            std::ranges::all_of(symbol, [](char byte) { return isDigit(byte) || byte == '.' || byte == ','; })) {
            column.throwError("symbols", Message::tr("%1 is part of a number, and not a symbol.").arg(quote(symbol)));
        }
    }
    for (const std::string& style : column.getList("negatives"))
        (style == "parentheses" ? format.parentheses : format.trailingMinus) = true;
    return format;
}

TimeFormat parseTimeFormat(const Settings& column, Type type) {
    TimeFormat format{.centuryStart = column.getCount("century_start", 1000, 9900)};
    for (const std::string& text : column.getList("format")) {
        const auto pattern =
            TimePattern::compile(text, type, format.centuryStart.value_or(TimePattern::defaultCenturyStart));
        if (!pattern)
            column.throwError(
                "format", Message::join({Message::tr("%1 is not a format for %2.").arg(quote(text)).arg(describe(type)),
                                         pattern.error()}));
        format.patterns.push_back(*pattern);
    }
    const std::optional<TimeZone> zone = TimeZone::fromName(column.getText("zone"));
    if (!zone)
        column.throwError("zone",
                          Message::tr("%1 is not a time zone. Write UTC, +07:00, or a name such as Europe/Berlin.")
                              .arg(quote(column.getText("zone"))));
    format.zone = *zone;
    return format;
}

void validateTypeOptions(const Settings& column, Type type) {
    for (const Parameter& option : column.getParameters()) {
        if (!column.hasKey(option.key) || option.types.empty() || std::ranges::contains(option.types, type)) continue;
        std::vector<std::string> names;
        for (const Type allowed : option.types) names.emplace_back(getTypeKeyword(allowed));
        column.throwError(option.key, Message::tr("It needs a column of type %1, and this one is %2.")
                                          .arg(join(names, " / "))
                                          .arg(getTypeKeyword(type)));
    }
}

}  // namespace

Parameters getSuiteParameters() {
    return {{.key = "rowgate", .shape = Shape::Count, .required = true},
            {"name", Shape::Text, Message::tr("Suite name")},
            {"description", Shape::Text, Message::tr("Description")},
            {"table", Shape::Text},
            {.key = "tier",
             .shape = Shape::Choice,
             .label = Message::tr("Default action"),
             .defaultValue = "gold",
             .choices = {{"bronze", Message::tr("Only warn (bronze)")},
                         {"silver", Message::tr("Quarantine rows (silver)")},
                         {"gold", Message::tr("Stop the delivery (gold)")}}},
            {"params", Shape::Section},
            {"include", Shape::Section},
            {"read", Shape::Section},
            {"lookups", Shape::Section},
            {.key = "schema", .shape = Shape::Section, .required = true},
            {"fixes", Shape::Section},
            {"tests", Shape::Section},
            {"gate", Shape::Section},
            {"waivers", Shape::Section}};
}

Parameters getReadParameters() {
    return {{"delimiter", Shape::Text, Message::tr("Separator")},
            {"quote", Shape::Text, Message::tr("Quote"), "", "\""},
            {"encoding", Shape::Text, Message::tr("Encoding"), "UTF-8"},
            {"sheet", Shape::Text, Message::tr("Sheet or table")},
            {"query", Shape::Text, Message::tr("Database query"), "SELECT * FROM orders"},
            {"header_row", Shape::Count, Message::tr("Header row")},
            {"header_rows", Shape::Count, Message::tr("Rows in the header"), "", "1"},
            {"skip_last_rows", Shape::Count, Message::tr("Last rows to skip")},
            {"footer_pattern", Shape::Text, Message::tr("Skipped rows match"), "TRAILER.*"},
            {"skip_total_row", Shape::Flag, Message::tr("Skip and verify a total row")},
            {"total_columns", Shape::List, Message::tr("Columns with totals")},
            {"null_values", Shape::List, Message::tr("Null values"), "n/a"},
            {.key = "trim",
             .shape = Shape::Flag,
             .label = Message::tr("Ignore spaces around cells"),
             .defaultValue = "true"},
            {"multiline", Shape::Flag, Message::tr("Cells may hold line breaks")},
            {"keep_blank_rows", Shape::Flag, Message::tr("Check rows whose cells are all empty")},
            {"skip_repeated_headers", Shape::Flag, Message::tr("Skip rows that repeat the header")},
            {"pad_short_rows", Shape::Flag, Message::tr("Pad short rows with empty cells")},
            {"scientific_notation", Shape::Flag, Message::tr("Numbers such as 4.1E+12 are intended")},
            {"repeat_merged_numbers", Shape::Flag, Message::tr("A merged number counts in each of its rows")},
            {"backslash_escapes", Shape::Flag, Message::tr("A backslash escapes a quote")},
            {"row_names", Shape::Flag, Message::tr("The first column has no header cell")}};
}

Parameters getSchemaParameters() {
    return {{.key = "columns", .shape = Shape::Section, .required = true},
            {.key = "allow_new_columns",
             .shape = Shape::Flag,
             .label = Message::tr("Allow new columns"),
             .defaultValue = "true"},
            getThresholdParameter(),
            getActionParameter(true)};
}

Parameters getSchemaColumnParameters() {
    const std::vector<Type> numbers{Type::Integer, Type::Decimal};
    return {
        {.key = "name", .shape = Shape::Text, .label = Message::tr("Name"), .required = true},
        {.key = "type",
         .shape = Shape::Choice,
         .label = Message::tr("Type"),
         .defaultValue = "text",
         .choices = {{"text", Message::tr("Text")},
                     {"integer", Message::tr("Whole number")},
                     {"decimal", Message::tr("Decimal number")},
                     {"boolean", Message::tr("True or false")},
                     {"date", Message::tr("Date")},
                     {"datetime", Message::tr("Date and time")},
                     {"time", Message::tr("Time of day")}}},
        {.key = "presence",
         .shape = Shape::Choice,
         .label = Message::tr("The column is"),
         .defaultValue = "required",
         .choices = {{"required", Message::tr("Required")},
                     {"optional", Message::tr("Optional")},
                     {"forbidden", Message::tr("Forbidden")}}},
        {.key = "nullable", .shape = Shape::Flag, .label = Message::tr("Cells may be empty"), .defaultValue = "true"},
        {"sensitive", Shape::Flag, Message::tr("Sensitive")},
        {.key = "decimal_mark",
         .shape = Shape::Choice,
         .label = Message::tr("Decimal mark"),
         .defaultValue = ".",
         .choices = {{".", Message::tr("Point: 3.75")}, {",", Message::tr("Comma: 3,75")}},
         .types = {Type::Decimal}},
        {.key = "thousands",
         .shape = Shape::List,
         .label = Message::tr("Thousands marks"),
         .example = ",",
         .types = numbers},
        {.key = "symbols",
         .shape = Shape::List,
         .label = Message::tr("Symbols to ignore"),
         .example = "€",
         .types = numbers},
        {.key = "negatives",
         .shape = Shape::Choices,
         .label = Message::tr("Negatives may be"),
         .choices = {{"parentheses", Message::tr("In brackets: (12)")},
                     {"trailing_minus", Message::tr("Signed last: 12-")}},
         .types = numbers},
        {.key = "format",
         .shape = Shape::List,
         .label = Message::tr("Formats"),
         .example = "DD/MM/YYYY",
         .types = {Type::Date, Type::DateTime, Type::Time}},
        {.key = "century_start",
         .shape = Shape::Count,
         .label = Message::tr("Two-digit years start at"),
         .example = "1969",
         .types = {Type::Date, Type::DateTime}},
        {.key = "zone",
         .shape = Shape::Text,
         .label = Message::tr("Time zone"),
         .defaultValue = "UTC",
         .types = {Type::DateTime}},
        {.key = "true_values",
         .shape = Shape::List,
         .label = Message::tr("True values"),
         .example = "yes",
         .types = {Type::Boolean}},
        {.key = "false_values",
         .shape = Shape::List,
         .label = Message::tr("False values"),
         .example = "no",
         .types = {Type::Boolean}},
        {"null_values", Shape::List, Message::tr("Null values"), "n/a"},
        {"replace", Shape::Map, Message::tr("Replace"), "vnd → VND"},
        {"aliases", Shape::List, Message::tr("Other headers")},
        {"position", Shape::Count, Message::tr("Position")},
        {"description", Shape::Text, Message::tr("Description")}};
}

Parameters getGateParameters() {
    return {{"max_bad_rows", Shape::Limit, Message::tr("Max. quarantined rows")},
            {"allow_empty", Shape::Flag, Message::tr("Allow a table with no rows")},
            {"money", Shape::Column, Message::tr("Show the value of")},
            {"together", Shape::Columns, Message::tr("Quarantine whole groups by")}};
}

Parameters getLookupSectionParameters() {
    return {{.key = "table", .shape = Shape::Text, .required = true},
            {"read", Shape::Section},
            {"columns", Shape::Section}};
}

Parameters getIncludeParameters() {
    return {{.key = "file", .shape = Shape::Text, .required = true}, {"columns", Shape::Map}, {"prefix", Shape::Text}};
}

Parameters getRuleFileParameters() {
    const std::set<std::string_view> keys{"rowgate", "name", "description", "params", "include", "lookups", "tests"};
    Parameters result = getSuiteParameters();
    std::erase_if(result, [&](const Parameter& item) { return !keys.contains(item.key); });
    return result;
}

YamlNode expandLookupNode(const YamlNode& source) {
    if (source.kind != YamlNode::Kind::Scalar) return source;
    YamlNode node{.kind = YamlNode::Kind::Map, .key = source.key, .span = source.span};
    node.set("table", source);
    return node;
}

Lookup parseLookup(const YamlNode& source, const Path& suitePath, const std::vector<std::string>& nullValues) {
    const YamlNode node = expandLookupNode(source);
    const Settings settings(node, getLookupSectionParameters());
    if (toNameKey(node.key) == "data")
        settings.throwError("", Message::tr("In a query, data is the table itself. Give the lookup another name."));
    const Settings read(node["read"], getReadParameters());
    Lookup lookup{node.key, resolveTablePath(suitePath.parent_path(), settings.getText("table")),
                  parseReadOptions(read),
                  normalizeValues(read.hasKey("null_values") ? read.getList("null_values") : nullValues)};
    if (node["columns"].kind != YamlNode::Kind::List && !node["columns"].isBlank())
        settings.throwError("columns", Message::tr("A list is needed, with a dash before each item."));
    for (const YamlNode& column : node["columns"].items)
        lookup.fields.push_back(parseField(Settings(column, getLookupColumnParameters()), lookup.nullValues));
    lookup.identity = writeYaml(node) + join(lookup.nullValues);
    return lookup;
}

Parameters getLookupColumnParameters() {
    const std::set<std::string_view> schemaOnlyKeys{"presence", "nullable", "sensitive", "aliases", "position"};
    Parameters result = getSchemaColumnParameters();
    std::erase_if(result, [&](const Parameter& item) { return schemaOnlyKeys.contains(item.key); });
    return result;
}

ReadOptions parseReadOptions(const Settings& read) {
    const auto getOptionalFlag = [&](std::string_view key) {
        return read.hasKey(key) ? std::optional(read.getFlag(key)) : std::nullopt;
    };
    ReadOptions options{.delimiter = parseDialectChar(read, "delimiter"),
                        .quote = parseDialectChar(read, "quote"),
                        .headerRow = read.getCount("header_row"),
                        .headerRows = read.getCount("header_rows", 1, 10).value_or(1),
                        .skipLastRows = read.getCount("skip_last_rows", 0, 10000),
                        .encoding = read.getText("encoding"),
                        .sheet = read.getText("sheet"),
                        .query = read.getText("query"),
                        .trim = read.getFlag("trim"),
                        .multiline = read.getFlag("multiline"),
                        .keepBlankRows = read.getFlag("keep_blank_rows"),
                        .skipTotalRow = read.getFlag("skip_total_row"),
                        .totalColumns = read.getList("total_columns"),
                        .footerPattern = read.getText("footer_pattern"),
                        .skipRepeatedHeaders = read.getFlag("skip_repeated_headers"),
                        .padShortRows = read.getFlag("pad_short_rows"),
                        .allowsScientificNotation = read.getFlag("scientific_notation"),
                        .repeatMergedNumbers = getOptionalFlag("repeat_merged_numbers"),
                        .backslashEscapes = getOptionalFlag("backslash_escapes"),
                        .rowNames = getOptionalFlag("row_names")};
    if (const Message error = RegexMatcher::validate(options.footerPattern); !error.empty())
        read.throwError("footer_pattern", error);
    if (!options.totalColumns.empty() && !options.skipTotalRow)
        read.throwError("total_columns", Message::tr("It needs skip_total_row: true."));
    if (options.delimiter != Dialect::none && options.delimiter == options.quote.value_or('"')) {
        read.throwError("delimiter", Message::tr("The separator and the quote must differ."));
    }
    return options;
}

Field parseField(const Settings& column, const std::vector<std::string>& nullValues) {
    const Type type = column.getChoice<Type>("type").value_or(Type::Text);
    validateTypeOptions(column, type);
    CellFormat format{.type = type,
                      .nullValues = column.getList("null_values"),
                      .number = parseNumberFormat(column, type),
                      .time = parseTimeFormat(column, type)};
    format.nullValues.append_range(nullValues);
    format.nullValues = normalizeValues(format.nullValues);
    for (const YamlNode& pair : column.getNode("replace").items)
        format.replacements[toNfc(pair.key)] = toNfc(pair.text);
    if (column.hasKey("true_values")) format.trueValues = normalizeValues(column.getList("true_values"));
    if (column.hasKey("false_values")) format.falseValues = normalizeValues(column.getList("false_values"));
    for (const std::string& value : format.falseValues) {
        if (!std::ranges::contains(format.trueValues, toNameKey(value), toNameKey)) continue;
        column.throwError("false_values", Message::tr("%1 cannot be both true and false.").arg(quote(value)));
    }
    return {std::string(trimWhitespace(column.getText("name"))), std::move(format), column.hasKey("type")};
}

ColumnRules parseColumnRules(const Settings& column) {
    ColumnRules rules{.headers = column.getList("aliases"),
                      .presence = column.getChoice<Presence>("presence").value_or(Presence::Required),
                      .nullable = column.getFlag("nullable"),
                      .sensitive = column.getFlag("sensitive")};
    rules.headers.insert(rules.headers.begin(), column.getText("name"));
    if (const auto position = column.getCount("position", 1, maxColumns)) rules.position = *position - 1;
    return rules;
}

}  // namespace rowgate
