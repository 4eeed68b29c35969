#include "model/interop/python_patterns.h"

#include <re2/re2.h>

#include <flat_map>

#include "model/base/text.h"
#include "model/interop/conversion_report.h"
#include "model/sql/regex.h"

namespace rowgate::interop {

namespace {

using TimeField = TimePattern::Field;

std::string translatePythonEscape(const std::string& escape, bool inClass) {
    static const std::flat_map<std::string, std::string> classes{{"\\w", R"(\pL\pN_)"},
                                                                 {"\\s", R"(\s\v\x1C-\x1F\x85\pZ)"}};
    const std::string lower = toLetterCase(escape, LetterCase::Lower);
    if (lower == "\\d") return escape == lower ? R"(\p{Nd})" : R"(\P{Nd})";
    if (escape == "\\Z") return "\\z";
    if (escape.size() > 2 && lower.starts_with("\\u")) return "\\x{" + escape.substr(2) + "}";
    if (!classes.contains(lower)) return escape;
    if (!inClass) return (escape == lower ? "[" : "[^") + classes.at(lower) + "]";
    if (escape == lower) return classes.at(lower);
    throw UnsupportedFeatureError(Message::tr("%1 in a character class has no equivalent in Rowgate.").arg(escape));
}

}  // namespace

std::string translatePythonRegex(std::string_view regex) {
    static const RE2 tokenRegex(
        R"((?s)(\[\\s\\S\]|\[\\S\\s\]|\\u[[:xdigit:]]{4}|\\U[[:xdigit:]]{8}|\\.|\[\^?\]?|\{,\d+\}|.))");
    re2::StringPiece remaining(regex.data(), regex.size());
    std::string result;
    bool inClass = false;
    for (std::string token; RE2::Consume(&remaining, tokenRegex, &token);) {
        if (token.front() == '\\') {
            result += translatePythonEscape(token, inClass);
        } else if (inClass) {
            result += token.front() == '[' ? '\\' + token : token;
            inClass = token.back() != ']';
        } else {
            result += token.starts_with("{,") ? "{0" + token.substr(1) : token;
            inClass = token.front() == '[' && token.size() <= 3;
        }
    }
    return result;
}

std::string translateSearchRegex(std::string_view regex) {
    static const RE2 anchoredEnd(R"((?s)(?:\\.|[^\\])*(?:\$|\\z))");
    std::string body = translatePythonRegex(regex);
    const std::string wildcard = "(?s:.*)";
    if (body.contains('|') || body.starts_with("(?")) return wildcard + "(?:" + body + ")" + wildcard;
    return (body.starts_with('^') ? "" : wildcard) + body + (RE2::FullMatch(body, anchoredEnd) ? "" : wildcard);
}

std::string toPythonRegex(std::string_view regex) {
    static const RE2 tokenRegex(R"((?s)(\\x\{[[:xdigit:]]+\}|\\.|.))");
    const std::string java = sql::translateRegex(sql::Target::Spark, regex);
    re2::StringPiece remaining(java);
    std::string result;
    for (std::string token; RE2::Consume(&remaining, tokenRegex, &token);) {
        if (token == "\\z") {
            result += "$(?!\\n)";
        } else if (token.starts_with("\\x{")) {
            // Python and Java have no common escape above U+FFFF, but both accept the literal character.
            result +=
                QString::fromUcs4(std::array{static_cast<char32_t>(std::stoul(token.substr(3), nullptr, 16))}.data(), 1)
                    .toStdString();
        } else {
            result += token;
        }
    }
    return result;
}

std::string translateStrftime(std::string_view format) {
    static const std::flat_map<char, std::string> tokens{
        {'Y', "YYYY"}, {'y', "YY"}, {'m', "M"},  {'b', "MMM"}, {'B', "MMMM"}, {'d', "D"}, {'H', "h"},
        {'I', "h"},    {'M', "mm"}, {'S', "ss"}, {'p', "A"},   {'z', "Z"},    {'%', "%"}};
    std::string result;
    for (std::size_t index = 0; index < format.size(); ++index) {
        if (format.substr(index).starts_with(".%f") && result.ends_with("ss")) {
            index += 2;
        } else if (format[index] != '%' &&
                   (!isAsciiLetter(format[index]) || format[index] == 'T' || format[index] == 'Z')) {
            result += format[index];
        } else if (format[index] == '%' && index + 1 < format.size() && tokens.contains(format[index + 1])) {
            const std::string& token = tokens.at(format[++index]);
            // Numeric fields without a separator need fixed widths.
            const bool isAdjacent =
                format.substr(index + 1).starts_with('%') || (index >= 3 && format[index - 3] == '%');
            result += isAdjacent && (token == "M" || token == "D" || token == "h") ? token + token : token;
        } else {
            throw UnsupportedFeatureError(Message::tr("It cannot read the format %1.").arg(quote(format)));
        }
    }
    return result;
}

std::string getStrftimeRegex(std::string_view format) {
    static const std::flat_map<char, std::string> regexes{{'b', "[A-Za-z]{3}"},       {'B', "(?i:may|[a-z]{4,})"},
                                                          {'p', "[A-Za-z]{2}"},       {'I', "(?:0?[1-9]|1[0-2])"},
                                                          {'z', "(?:Z|[+-][0-9:]+)"}, {'%', "%"}};
    static const RE2 lenientFields("%[SbBI]|Z");
    if (!RE2::PartialMatch({format.data(), format.size()}, lenientFields)) return "";
    std::string result;
    for (std::size_t index = 0; index < format.size(); ++index) {
        const bool isField = format[index] == '%' && index + 1 < format.size();
        index += isField ? 1 : 0;
        result += !isField                          ? sql::escapeRegex(format.substr(index, 1))
                  : regexes.contains(format[index]) ? regexes.at(format[index])
                                                    : "[0-9]+";
    }
    return result;
}

StrftimeFormat toStrftime(const TimePattern& pattern) {
    if (pattern.getSteps().empty())
        throw UnsupportedFeatureError(Message::tr("It cannot read the format %1.").arg(quote(pattern.getText())));
    const bool hasMeridiem = std::ranges::contains(pattern.getSteps(), TimeField::Meridiem, &TimePattern::Step::field);
    const bool hasLongMonth = pattern.getText().contains("MMMM");
    const std::string letters =
        std::string("%Yym") + (hasLongMonth ? 'B' : 'b') + 'd' + (hasMeridiem ? 'I' : 'H') + "MSpz";
    StrftimeFormat result;
    for (const TimePattern::Step& step : pattern.getSteps()) {
        if (step.field == TimeField::ShortYear && step.centuryStart != TimePattern::defaultCenturyStart)
            throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in the export.").arg("century_start"));
        const bool isLiteral = step.field == TimeField::Literal && step.literal != '%';
        result.format +=
            isLiteral ? std::string(1, step.literal) : std::string{'%', letters[static_cast<std::size_t>(step.field)]};
        if (step.maxDigits > 0) {
            result.regex += "[0-9]{" + std::to_string(step.minDigits) + "," + std::to_string(step.maxDigits) + "}";
        } else if (step.field != TimeField::Literal) {
            result.regex += ".+";
        } else if (!isContinuationByte(step.literal)) {
            result.regex += isDigit(step.literal) ? "." : "[^0-9]";
        }
    }
    return result;
}

}  // namespace rowgate::interop
