#include "model/pushdown/spark_text.h"

#include <absl/strings/str_replace.h>

#include <format>

#include "model/base/text.h"
#include "model/sql/numbers.h"
#include "model/sql/regex.h"

namespace rowgate {

namespace {

/// Expands `{name}` placeholders for one layout. Regular expressions use Java syntax.
class SqlTemplate {
public:
    explicit SqlTemplate(const Layout& layout) {
        const auto escape = [](char character) {
            return character == Dialect::none ? "\\x{10FFFF}" : std::format("\\x{:02X}", character);
        };
        const auto literal = [](char character) {
            return sql::quoteText(sql::Target::Spark,
                                  character == Dialect::none ? "\U0010FFFF" : std::string(1, character));
        };
        const std::string separator = escape(layout.dialect.delimiter);
        const std::string quote = escape(layout.dialect.quote);
        const std::string space = "[" + std::string(sql::spaceClass) + "&&[^" + separator + "]]*+";
        const std::string quotedText = "[^" + quote + "]*+(?:" + quote + quote + "[^" + quote + "]*+)*+";
        const std::string cell = "(?:" + quote + quotedText + quote + "|(?!" + quote + ")[^" + separator + "\\r\\n]*+)";
        const std::string blank = "(?:" + quote + space + quote + "|" + space + ")";
        const auto regex = [](const std::string& text) { return sql::quoteText(sql::Target::Spark, text); };
        substitutions_ = {
            {"{separator}", literal(layout.dialect.delimiter)},
            {"{quote}", literal(layout.dialect.quote)},
            {"{splitter}", regex(!std::string_view(",;\t").contains(layout.dialect.delimiter)
                                     ? separator
                                     : std::string(1, layout.dialect.delimiter))},
            {"{cell}", regex("\\G(" + cell + ")" + separator)},
            {"{record}", regex("^(?:" + cell + separator + ")*+" + cell + "\\z")},
            {"{opens}", regex("^(?:" + cell + separator + ")*+" + quote + quotedText + "\\z")},
            {"{closes}", regex("^" + quotedText + quote + "(?:" + separator + "|\\z)")},
            {"{padded}", regex("^(?:" + cell + separator + ")*?(?:(?: +|=| +=)" + quote + quotedText + quote + " *|" +
                               quote + quotedText + quote + " +|" + quote + "=" + quote + quote + "[^" + quote + "]*" +
                               quote + quote + quote + ")(?:" + separator + "|\\z)")},
            {"{blank_cell}", regex("^" + blank + "\\z")},
            {"{blank}", regex("^(?:" + blank + separator + ")*+" + blank + "\\z")}};
    }

    /// `extra` is substituted in the same pass, so its values are never expanded.
    std::string operator()(std::string_view pattern,
                           std::vector<std::pair<std::string, std::string>> extra = {}) const {
        extra.append_range(substitutions_);
        return absl::StrReplaceAll({pattern.data(), pattern.size()}, extra);
    }

private:
    std::vector<std::pair<std::string, std::string>> substitutions_;
};

constexpr std::string_view linesSql = R"(SELECT line, place FROM (
        SELECT value AS line, monotonically_increasing_id() AS place, input_file_block_start() AS block FROM {file}
      ) WHERE place >= {skipped} OR block > 0)";

/// Joins a line to the previous one while the quote count is odd. Each resulting record is validated later.
constexpr std::string_view joinedLinesSql = R"(SELECT min(place) AS place, regexp_replace(array_join(
        transform(array_sort(collect_list(struct(place, line))), each -> each.line), '\n'), '\\r\\z', '') AS line
      FROM (SELECT *, count_if((sum_of_quotes - quotes) % 2 = 0) OVER (ORDER BY place) AS record FROM (
        SELECT *, sum(quotes) OVER (ORDER BY place) AS sum_of_quotes FROM (
          SELECT *, length(line) - length(replace(line, {quote})) AS quotes FROM ({lines})))
      ) GROUP BY record)";

constexpr std::string_view recordsSql = R"((
    SELECT *, coalesce({sound}, false) AS is_sound FROM (
      SELECT *, CASE WHEN NOT contains(line, {quote}){plain} THEN split(line, {splitter})
        WHEN line RLIKE {record} THEN regexp_extract_all(line || {separator}, {cell}, 1) END AS cells
      FROM ({lines}){filter}))
    )";

}  // namespace

sql::Relation createTextRelation(const std::string& file, const Layout& layout, std::size_t skippedLines,
                                 bool multiline) {
    const SqlTemplate expand(layout);
    std::string from = expand(linesSql, {{"{file}", file}, {"{skipped}", std::to_string(skippedLines)}});
    if (multiline) from = expand(joinedLinesSql, {{"{lines}", from}});
    std::string wellFormed = "size(cells) = " + std::to_string(layout.rowWidth);
    for (std::size_t index = layout.getWidth(); index < layout.rowWidth; ++index)
        wellFormed += expand(" AND get(cells, {at}) RLIKE {blank_cell}", {{"{at}", std::to_string(index)}});
    if (layout.minRowWidth < layout.rowWidth) {
        wellFormed +=
            expand(" OR size(cells) BETWEEN {least} AND {most} AND NOT try_element_at(cells, -1) RLIKE {blank_cell}",
                   {{"{least}", std::to_string(layout.minRowWidth)}, {"{most}", std::to_string(layout.rowWidth - 1)}});
    }
    sql::Relation relation{
        .from = std::string(trimWhitespace(expand(
            recordsSql,
            {{"{sound}", wellFormed},
             {"{lines}", from},
             {"{plain}", multiline ? " AND NOT contains(line, '\\r')" : ""},
             {"{filter}", layout.rowWidth > 1 ? expand(layout.keepsBlankRows ? " WHERE NOT line RLIKE {blank_cell}"
                                                                             : " WHERE NOT line RLIKE {blank}")
                                              : ""}}))),
        .rowOrder = "place",
        .isWellFormed = "is_sound",
        .rawLine = "line"};
    for (std::size_t position = 0; position < layout.getWidth(); ++position) {
        relation.columns.push_back(
            {expand(
                 "CASE WHEN NOT is_sound THEN NULL WHEN startswith({it}, {quote})\n      THEN replace(substr({it}, 2, "
                 "length({it}) - 2), {quote} || {quote}, {quote}) ELSE {it} END",
                 {{"{it}", "get(cells, " + std::to_string(position) + ")"}}),
             SqlColumnType::Text});
    }
    relation.limits.push_back({"NOT is_valid_utf8(line)", Message::tr("A line is not UTF-8 text, as Spark needs it.")});
    if (layout.dialect.hasBackslashEscapes)
        throw sql::UnsupportedFeatureError(Message::tr("Spark cannot read backslash escapes."));
    if (layout.dialect.allowsPaddedQuotes && layout.dialect.delimiter != ' ') {
        relation.limits.push_back(
            {expand("contains(line, {quote}) AND line RLIKE {padded}"),
             Message::tr("A quoted cell has spaces around it or = before it, which only the native engine reads.")});
    }
    relation.limits.push_back(
        {"endswith(line, '\\u001A')", Message::tr("A line ends with Ctrl-Z, which only the native engine reads.")});
    if (!layout.headerCells.empty()) {
        std::vector<std::string> cells;
        for (const std::string& cell : layout.headerCells) cells.push_back(sql::escapeRegex(cell));
        const std::string quote = "(?:" + sql::escapeRegex({&layout.dialect.quote, 1}) + ")?";
        const std::string separator = sql::escapeRegex({&layout.dialect.delimiter, 1});
        const std::string header =
            "(?i)^\\x{FEFF}?" + quote + join(cells, quote + separator + quote) + quote + "(?:" + separator + "|\\z)";
        relation.limits.push_back(
            {"line RLIKE " + sql::quoteText(sql::Target::Spark, header), Message::tr("A row repeats the header.")});
    }
    if (layout.rowWidth == 1)
        relation.limits.push_back(
            {"trim(line) = ''", Message::tr("A table of one column has a blank line, which may or may not be a row.")});
    if (multiline) {
        relation.limits.push_back({expand("cells IS NULL AND (line RLIKE '[\\\\r\\\\n]' OR line RLIKE {opens})"),
                                   Message::tr("A quote is not closed, or stands inside an unquoted cell. With "
                                               "read.multiline, Spark cannot tell where that row ends.")});
    } else {
        // If no line could close the quote, it is a stray quote and its line is a malformed row.
        relation.limits.push_back(
            {expand("cells IS NULL AND line RLIKE {opens}"),
             Message::tr("A quoted cell continues past the end of its line. If cells contain line breaks, set "
                         "read.multiline: true."),
             expand("SELECT 1 FROM {file} WHERE value RLIKE {closes} LIMIT 1", {{"{file}", file}})});
    }
    return relation;
}

}  // namespace rowgate
