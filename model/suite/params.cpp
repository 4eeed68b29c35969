#include "model/suite/params.h"

#include <absl/strings/str_replace.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "model/base/language.h"
#include "model/expr/tokens.h"

namespace rowgate {

namespace {

/// Formats `value` as a number or string literal, or escapes it for the open string or identifier in `quoting`.
std::string formatSqlParam(const std::string& value, const Quoting& quoting, bool inQuery, std::size_t line) {
    const std::string delimiter(quoting.close);
    if (quoting.kind == Token::Kind::Comment) return "";
    if (delimiter == "]" && value.contains(']')) {
        throw ErrorListException(
            {.text = Message::tr("%1 cannot be quoted with square brackets. Put the name in double quotes.")
                         .arg(quote(value)),
             .line = line});
    }
    if (!delimiter.empty()) return absl::StrReplaceAll(value, {{delimiter, delimiter + delimiter}});
    // A condition parses a string in the compared column's format. SQLite understands only plain numbers and ISO dates.
    static const RE2 integer(R"(-?(0|[1-9]\d*))");
    static const RE2 fraction(R"(-?(0|[1-9]\d*)\.\d+)");
    static const RE2 ambiguous(R"(-?[1-9]\d{0,2}\.\d{3}|-?\d+(,\d+|([ .,/']\d+){2,})|\d\d?-\d\d?-\d+)");
    if (inQuery && RE2::FullMatch(value, ambiguous)) {
        throw ErrorListException(
            {.text = Message::tr("A query could misread %1. Give a number as 1250 or 1.2500 and a date "
                                 "as 2026-01-31, or put the param in quotes if it is text.")
                         .arg(quote(value)),
             .line = line});
    }
    if (!RE2::FullMatch(value, integer) && !(inQuery && RE2::FullMatch(value, fraction))) return quoteSql(value, '\'');
    return isDigit(value.front()) ? value : "(" + value + ")";
}

}  // namespace

void Params::declare(const YamlNode& section) {
    if (section.key.empty()) return;
    isEnabled_ = true;
    if (section.kind != YamlNode::Kind::Map && !section.isBlank())
        throw ErrorListException(
            {.text = Message::tr("A map is required, as in {name: default}."), .line = section.span.line});
    for (const YamlNode& item : section.items) {
        if (item.kind != YamlNode::Kind::Scalar || item.key.find_first_of("{}=") != std::string::npos) {
            throw ErrorListException(
                {.text = Message::tr("%1 needs a plain name, and one value or none.").arg(quote(item.key)),
                 .line = item.span.line});
        }
        if (!std::ranges::contains(getNames(), item.key)) values_.emplace_back(item.key, item.text);
    }
}

std::vector<std::string> Params::getNames() const {
    std::vector<std::string> result;
    for (const auto& [name, value] : values_) result.push_back(name);
    return result;
}

void Params::set(const std::map<std::string, std::string>& overrides) {
    for (auto& [name, value] : values_) {
        if (overrides.contains(name)) value = overrides.at(name);
    }
    for (const auto& [name, value] : overrides) {
        if (!std::ranges::contains(getNames(), name)) getValue(name, 0);
    }
}

const std::string& Params::getValue(const std::string& name, std::size_t line) {
    const auto entry = std::ranges::find(values_, name, [](const auto& item) { return item.first; });
    if (entry == values_.end()) {
        throw ErrorListException(
            {.text = Message::join({Message::tr("%1 is not among the suite's params.").arg(quote(name)),
                                    values_.empty() ? Message() : formatSuggestion(name, getNames())}),
             .line = line});
    }
    used_.insert(name);
    if (entry->second.empty()) {
        throw ErrorListException(
            {.text = Message::tr("%1 has no value. Give it with --set %2=VALUE.").arg(quote(name)).arg(name),
             .line = line,
             .cause = Error::Cause::MissingParameter,
             .formText = Message::tr("%1 has no value for this delivery yet.").arg(quote(name))});
    }
    return entry->second;
}

std::string Params::substituteText(std::string_view text, Language language, std::size_t line) {
    std::string result;
    std::string sqlPrefix;  // The open quote at the last param, plus the text since that param.
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t end = rest.starts_with("${") ? rest.find('}') : std::string_view::npos;
        if (rest.starts_with("$${")) {
            result += "${";
            rest.remove_prefix(3);
        } else if (end == std::string_view::npos) {
            sqlPrefix += rest.front();
            result += rest.front();
            rest.remove_prefix(1);
        } else {
            const std::string& value = getValue(std::string(rest.substr(2, end - 2)), line);
            const Quoting quoting = findOpenQuoting(sqlPrefix);
            sqlPrefix = quoting.open;
            const bool inPattern = language == Language::Pattern && end + 1 < text.size();
            result += language == Language::Condition || language == Language::Query
                          ? formatSqlParam(value, quoting, language == Language::Query, line)
                      : inPattern ? RE2::QuoteMeta(value)
                                  : value;
            rest.remove_prefix(end + 1);
        }
    }
    return result;
}

void Params::substitute(YamlNode& node, Language language, Errors& errors) {
    for (YamlNode& item : node.items) substitute(item, language, errors);
    if (!node.text.contains("${")) return;
    const Result<void> result = tryInvoke([&] { node.text = substituteText(node.text, language, node.span.line); });
    if (!result) errors.push_back(result.error().front());
}

Errors Params::substitute(YamlNode& node, const Parameters& parameters) {
    Errors errors;
    // In a suite without `params`, `${…}` is literal text.
    if (!isEnabled_) return errors;
    if (node.kind != YamlNode::Kind::Map) {
        substitute(node, Language::Plain, errors);
        return errors;
    }
    for (YamlNode& item : node.items) {
        const auto match = std::ranges::find(parameters, item.key, &Parameter::key);
        const bool isCondition = match != parameters.end() && match->shape == Parameter::Shape::Expression;
        substitute(item,
                   isCondition           ? Language::Condition
                   : item.key == "query" ? Language::Query
                   : item.key == "regex" ? Language::Pattern
                                         : Language::Plain,
                   errors);
    }
    return errors;
}

}  // namespace rowgate
