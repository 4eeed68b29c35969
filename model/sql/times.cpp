#include "model/sql/times.h"

#include <algorithm>
#include <format>

#include "model/base/text.h"
#include "model/sql/regex.h"

namespace rowgate::sql {

namespace {

using Part = TimePattern::Field;

constexpr std::string_view offsetRegex = R"([Zz]|[+\-](?:0\d|1[0-8])(?::?[0-5]\d)?)";
constexpr std::string_view secondsRegex = R"([0-5]\d(?:[.,]\d{1,18})?)";

struct FormatToken {
    Part part;
    std::string regex;
    std::optional<std::size_t> width{};  // In characters; unset if variable.
    int centuryStart = 0;
};

std::string toCaseInsensitive(std::string_view regex) {
    std::string result;
    for (const char byte : regex)
        result += byte >= 'a' && byte <= 'z' ? std::string{'[', static_cast<char>(byte - 'a' + 'A'), byte, ']'}
                                             : std::string(1, byte);
    return result;
}

std::vector<FormatToken> getIsoTokens(Type type) {
    std::vector<FormatToken> time{{Part::Hour, R"([01]\d|2[0-3])", 2},       {Part::Literal, ":", 1},
                                  {Part::Minute, R"([0-5]\d)", 2},           {Part::Literal, "(?::", 1},
                                  {Part::Second, std::string(secondsRegex)}, {Part::Literal, ")?"}};
    if (type == Type::Time) return time;
    time.insert(time.begin(), {{Part::Year, R"(\d{4})", 4},
                               {Part::Literal, "-", 1},
                               {Part::Month, R"(\d\d)", 2},
                               {Part::Literal, "-", 1},
                               {Part::Day, R"(\d\d)", 2},
                               {Part::Literal, "(?:[T ]", 1}});
    time.insert(time.end(), {{Part::Literal, "(?: ?"},
                             {Part::Offset, toCaseInsensitive("utc|") + std::string(offsetRegex)},
                             {Part::Literal, ")?)?"}});
    return time;
}

FormatToken toToken(const TimePattern::Step& step, bool hasMeridiem) {
    const bool isFixed = step.minDigits == step.maxDigits;
    const std::optional<std::size_t> width = isFixed ? std::optional<std::size_t>(step.maxDigits) : std::nullopt;
    const std::string optional = isFixed ? "" : "?";
    switch (step.field) {
    case Part::Literal:
        return {step.field, step.literal == ' ' ? R"([ \x{A0}\x{202F}])" : escapeRegex({&step.literal, 1}),
                isContinuationByte(step.literal) ? 0 : 1};
    case Part::MonthName:
        return {step.field,
                toCaseInsensitive("jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
                                  "sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?")};
    case Part::Hour:
        return {step.field, hasMeridiem ? "1[0-2]|0" + optional + "[1-9]" : "2[0-3]|[01]" + optional + "\\d", width};
    case Part::Minute:
        return {step.field, R"([0-5]\d)", 2};
    case Part::Second:
        return {step.field, std::string(secondsRegex)};
    case Part::Meridiem:
        return {step.field, toCaseInsensitive("am|pm"), 2};
    case Part::Offset:
        return {step.field, std::string(offsetRegex)};
    default:
        return {step.field, isFixed ? "\\d{" + std::to_string(step.maxDigits) + "}" : R"(\d\d?)", width,
                step.centuryStart};
    }
}

std::vector<FormatToken> tokenizePattern(const TimePattern& pattern) {
    const bool hasMeridiem = std::ranges::contains(pattern.getSteps(), Part::Meridiem, &TimePattern::Step::field);
    bool isSupported = !pattern.getSteps().empty();
    std::vector<FormatToken> tokens;
    for (const TimePattern::Step& step : pattern.getSteps()) {
        // The native parser never backtracks over digits, but a regular expression would.
        const bool isNumber = step.maxDigits > 0 || step.field == Part::Second || isDigit(step.literal);
        isSupported = isSupported &&
                      (!isNumber || tokens.empty() || tokens.back().width || tokens.back().part == Part::MonthName);
        tokens.push_back(toToken(step, hasMeridiem));
    }
    if (!isSupported)
        throw UnsupportedFeatureError(Message::tr("It cannot read the format %1.").arg(quote(pattern.getText())));
    return tokens;
}

/// Parses a cell with one format. Every term is null if the cell does not match.
class TemporalParser {
public:
    TemporalParser(QueryBuilder& query, const Term& text, std::vector<FormatToken> tokens)
        : query_(query),
          tokens_(std::move(tokens)),
          cell_(query.bind(
              query.format("CASE WHEN $1 THEN $2 END", {query.matchRegex(text, buildRegex(nullptr)), text}), "spelt")) {
    }

    Term parseValue(Type type, const TimeZone& zone) {
        if (type == Type::Time) return query_.format("CASE WHEN $1 IS NOT NULL THEN $2 END", {cell_, parseTime()});
        if (type == Type::Date) return parseDate();
        const Term wallClock =
            query_.bind(query_.format("$1 + $2", {toEpochSeconds(query_, parseDate()), parseTime()}), "clock");
        const Term offset = query_.bind(extractText(Part::Offset), "offset");
        const Term digits =
            query_.bind(query_.format("translate($1, '+-:ZzUTCutc', '') || '0000'", {offset}), "offset");
        return query_.format(
            "coalesce($1 - CASE WHEN left($2, 1) = '-' THEN -60 ELSE 60 END * (CAST(left($3, 2) AS INT) * 60 + "
            "CAST(substr($3, 3, 2) AS INT)), $4)",
            {wallClock, offset, digits,
             toInstant(query_, query_.format("CASE WHEN $1 IS NULL THEN $2 END", {offset, wallClock}), zone)});
    }

private:
    [[nodiscard]] std::string buildRegex(const FormatToken* captured) const {
        std::string result;
        for (const FormatToken& token : tokens_)
            result += token.part == Part::Literal ? token.regex
                                                  : (&token == captured ? "(?P<it>" : "(?:") + token.regex + ")";
        return result;
    }

    [[nodiscard]] bool hasPart(Part part) const { return std::ranges::contains(tokens_, part, &FormatToken::part); }

    Term extractText(Part part) {
        std::optional<std::size_t> start = 1;
        for (const FormatToken& token : tokens_) {
            if (token.part == part && (!start || !token.width)) return query_.extractGroup(cell_, buildRegex(&token));
            if (token.part == part)
                return query_.format("substr($1, $2, $3)",
                                     {cell_, Term(std::to_string(*start)), Term(std::to_string(*token.width))});
            start = start && token.width ? std::optional(*start + *token.width) : std::nullopt;
        }
        return Term(printLiteral(query_.getTarget(), {}, Type::Text));
    }

    Term extractInt(Part part) {
        return hasPart(part) ? query_.format("CAST('0' || coalesce($1, '') AS INT)", {extractText(part)}) : Term("0");
    }

    Term expandShortYear() {
        const int start = std::ranges::find(tokens_, Part::ShortYear, &FormatToken::part)->centuryStart;
        return query_.format(std::format("CASE WHEN $1 < '{:02}' THEN '{}' ELSE '{}' END || $1", start % 100,
                                         start / 100 + 1, start / 100),
                             {extractText(Part::ShortYear)});
    }

    Term parseDate() {
        const Term year = hasPart(Part::Year) ? extractText(Part::Year) : expandShortYear();
        const Term month = hasPart(Part::Month) ? extractText(Part::Month)
                                                : query_.format(
                                                      "CAST((strpos('jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec', "
                                                      "lower(left($1, 3))) + 3) / 4 AS TEXT)",
                                                      "CAST(find_in_set(lower(left($1, 3)), "
                                                      "'jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec') AS STRING)",
                                                      {extractText(Part::MonthName)});
        return parseIsoDate(query_, query_.format("$1 || '-' || lpad($2, 2, '0') || '-' || lpad($3, 2, '0')",
                                                  {year, month, extractText(Part::Day)}));
    }

    Term parseTime() {
        Term hour = extractInt(Part::Hour);
        if (hasPart(Part::Meridiem))
            hour = query_.format("$1 % 12 + CASE WHEN lower($2) = 'pm' THEN 12 ELSE 0 END",
                                 {hour, extractText(Part::Meridiem)});
        const Term seconds = query_.cast(
            query_.format("coalesce(replace($1, ',', '.'), '0')", {extractText(Part::Second)}), Type::Decimal);
        return query_.format("$1 * 3600 + $2 * 60 + $3", {hour, extractInt(Part::Minute), seconds});
    }

    QueryBuilder& query_;
    std::vector<FormatToken> tokens_;
    Term cell_;
};

}  // namespace

Term parseTemporal(QueryBuilder& query, const Term& text, const TimeFormat& format, Type type) {
    const Term cell = query.bind(text);
    Terms values;
    for (const TimePattern& pattern : format.patterns.empty() ? std::vector<TimePattern>(1) : format.patterns) {
        const bool isIso = pattern.getText() == "iso";
        values.push_back(isIso && type == Type::Date
                             ? parseIsoDate(query, cell)
                             : TemporalParser(query, cell, isIso ? getIsoTokens(type) : tokenizePattern(pattern))
                                   .parseValue(type, format.zone));
    }
    if (values.size() == 1) return values.front();
    for (Term& value : values) value = query.bind(value);
    const Term valueList = query.joinTerms(values, ", ");
    const Term min = query.format("least($1)", {valueList});
    return query.format("CASE WHEN $1 = greatest($2) THEN $1 END", {min, valueList});
}

Term parseIsoTimestamp(QueryBuilder& query, const Term& text) {
    return query.format("try_cast(regexp_extract($1, $2, 0) AS TIMESTAMP)",
                        {text, query.quote("^(?!0000)[0-9]{4}-[0-9]{2}-[0-9]{2}([T "
                                           "][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)?(Z|[+-][0-9:]{2,5})?)?$")});
}

Term parseIsoDate(QueryBuilder& query, const Term& text) {
    if (query.isInline())
        return query.format("try_cast(regexp_extract($1, $2, 0) AS DATE)",
                            {text, Term("'^(?!0000)[0-9]{4}-[0-9]{2}-[0-9]{2}$'")});
    const Term cell = query.bind(text, "day");
    // PostgreSQL fails on a nonexistent date, so the regexes validate it. The short one is a much faster first check.
    const Term isValid =
        query.isSpark()
            ? query.matchRegex(cell, R"(\d{4}-\d\d-\d\d)")
            : query.joinOr(
                  {query.matchRegex(cell, R"(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8]))"),
                   query.matchRegex(
                       cell, R"(\d{4}-(?:(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|)"
                             R"((?:\d\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)")});
    return query.format("CASE WHEN $1 AND $2 >= '0001' THEN $3 END", {isValid, cell, query.cast(cell, Type::Date)});
}

Term toInstant(QueryBuilder& query, const Term& wallClock, const TimeZone& zone) {
    const std::optional<int> offset = zone.getFixedOffset();
    if (offset) return *offset == 0 ? wallClock : query.format("$1 - ($2)", {wallClock, Term(std::to_string(*offset))});
    const Message reason = Message::tr(
        "A time has no offset, and engines differ in the rules of named zones. Give the zone as an "
        "offset, such as +07:00.");
    if (query.isInline()) throw UnsupportedFeatureError(reason);
    query.addLimitCheck(query.format("$1 IS NOT NULL", {wallClock}), reason);
    return wallClock;
}

Term toEpochDays(QueryBuilder& query, const Term& date) {
    return query.format("$1 - DATE '1970-01-01'", "unix_date($1)", {date});
}

Term toEpochSeconds(QueryBuilder& query, const Term& date) {
    return query.format("CAST($1 AS BIGINT) * 86400", {toEpochDays(query, date)});
}

Term getSecondOfDay(QueryBuilder& query, const Term& seconds) {
    return query.format("(CAST(floor(CAST($1 AS NUMERIC)) AS BIGINT) % 86400 + 86400) % 86400",
                        "pmod(CAST(floor($1) AS BIGINT), 86400)", {seconds});
}

Term toDate(QueryBuilder& query, const Term& seconds) {
    const Term bound = query.bind(seconds);
    const Term days = query.format("CAST((floor($1) - $2) / 86400 AS INT)", {bound, getSecondOfDay(query, bound)});
    return query.format("DATE '1970-01-01' + $1", "date_from_unix_date($1)", {days});
}

Term nullIfOutOfRange(QueryBuilder& query, const Term& seconds) {
    return query.format("CASE WHEN $1 >= -62135596800 AND $1 < 253402300800 THEN $1 END", {seconds});
}

}  // namespace rowgate::sql
