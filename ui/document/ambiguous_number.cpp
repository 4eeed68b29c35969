#include "ui/document/ambiguous_number.h"

#include <QRegularExpression>

#include "model/base/language.h"
#include "model/base/text.h"
#include "model/expr/parser.h"
#include "model/expr/tokens.h"
#include "ui/common/text.h"

namespace rowgate::ui {
namespace {

/// Returns the replacement text.
using NumberVisitor = std::function<std::string(const AmbiguousNumber&)>;

bool isNonNumericColumn(const Scope& scope, const std::string& name) {
    const std::optional<std::size_t> column = scope.findColumn(name);
    return column && !isNumber(scope.fields[*column].format.type);
}

void visitExpression(std::string& text, AmbiguousNumber number, const Scope& scope, const NumberVisitor& visit) {
    std::string result;
    std::size_t copiedSize = 0;
    bool followsNumberColumn = false;
    for (const Token& token : tokenize(text)) {
        if ((token.kind == Token::Kind::Word || token.kind == Token::Kind::QuotedName) && scope.findColumn(token.text))
            followsNumberColumn = !isNonNumericColumn(scope, token.text);
        const bool isNumeric =
            token.kind == Token::Kind::Number || (token.kind == Token::Kind::Text && followsNumberColumn);
        if (!isNumeric || !AmbiguousNumber::parse(token.text)) continue;
        number.text = token.text;
        const std::string replacement = visit(number);
        if (replacement == token.text) continue;
        result.append(text, copiedSize, token.begin - copiedSize).append(replacement);
        copiedSize = token.end;
    }
    text = result.append(text, copiedSize);
}

void visitSettings(YamlNode& settings, Origin origin, bool areAllNumeric, const Scope& scope,
                   const NumberVisitor& visit) {
    const std::string& kind = settings["kind"].text;
    const bool takesColumnValues = kind == "range" || kind.ends_with("in_set");
    const bool hasTextValues = takesColumnValues && isNonNumericColumn(scope, settings["column"].text);
    for (YamlNode& setting : settings.items) {
        const std::string& key = setting.key;
        if (!areAllNumeric && (key == "expression" || key == "where" || key == "query")) {
            visitExpression(setting.text, {"", key, origin}, scope, visit);
            continue;
        }
        const bool isValue = std::ranges::contains(std::array{"min", "max", "above", "below", "equals", "values"}, key);
        const bool isLimit = key.starts_with("max_") || key == "threshold" || key == "tolerance" || key == "baseline";
        if (!areAllNumeric && !isLimit && (!isValue || hasTextValues)) continue;
        for (YamlNode& scalar : setting.items.empty() ? std::span(&setting, 1) : std::span(setting.items)) {
            if (AmbiguousNumber::parse(scalar.text)) scalar.text = visit({scalar.text, key, origin});
        }
    }
}

void visitSuite(YamlNode& root, const std::vector<Field>& fields, const NumberVisitor& visit) {
    const Scope scope{fields};
    for (YamlNode& section : root.items) {
        if (section.key == "gate") visitSettings(section, {}, false, scope, visit);
        if (section.key == "schema") visitSettings(section, {Origin::Part::Schema}, false, scope, visit);
        if (section.key == "params") visitSettings(section, {Origin::Part::Links}, true, scope, visit);
        for (std::size_t index = 0; section.key == "tests" && index < section.items.size(); ++index)
            visitSettings(section.items[index], {Origin::Part::Test, index}, false, scope, visit);
    }
}

}  // namespace

std::optional<AmbiguousNumber> AmbiguousNumber::parse(std::string_view text) {
    static const QRegularExpression pattern(R"(\A[-+]?[1-9]\d{0,2}[.,]\d{3}%?\z)");
    const char groupSeparator = Language::getCurrent().hasDecimalComma ? '.' : ',';
    if (!text.contains(groupSeparator) || !pattern.match(toQString(text)).hasMatch()) return {};
    return AmbiguousNumber{std::string(text)};
}

std::array<std::string, 2> AmbiguousNumber::getInterpretations() const {
    const std::size_t separator = text.find_first_of(".,");
    const std::string unit = text.substr(separator + 4);
    std::string fraction = text.substr(separator + 1, 3);
    const std::string integer = text.substr(0, separator) + fraction + unit;
    fraction.erase(fraction.find_last_not_of('0') + 1);
    if (fraction.size() == 3) fraction += '0';
    return {integer, text.substr(0, separator) + (fraction.empty() ? "" : "." + fraction) + unit};
}

std::vector<QuestionAnswer> AmbiguousNumber::getAnswers(const std::function<void(const std::string&)>& callback) const {
    std::vector<QuestionAnswer> answers;
    for (const std::string& replacement : getInterpretations())
        answers.push_back({toQString(NumberText(replacement)), [callback, replacement] { callback(replacement); }});
    return answers;
}

Message AmbiguousNumber::getQuestion() const {
    const auto [integer, decimal] = getInterpretations();
    return Message::tr("%1 is ambiguous. Is it %2 or %3?")
        .arg(quote(text))
        .arg(NumberText(integer))
        .arg(NumberText(decimal));
}

std::vector<AmbiguousNumber> findAmbiguousNumbers(YamlNode root, const std::vector<Field>& fields) {
    std::vector<AmbiguousNumber> numbers;
    visitSuite(root, fields, [&](const AmbiguousNumber& number) { return numbers.emplace_back(number).text; });
    return numbers;
}

void replaceAmbiguousNumber(YamlNode& root, const std::vector<Field>& fields, const AmbiguousNumber& number,
                            const std::string& replacement) {
    visitSuite(root, fields,
               [&](const AmbiguousNumber& candidate) { return candidate == number ? replacement : candidate.text; });
}

}  // namespace rowgate::ui
