#include "model/expr/parser.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/expr/functions.h"
#include "model/expr/token_stream.h"

namespace rowgate {
namespace {

using Arguments = std::vector<ExpressionPtr>;

struct SyntaxError : RowgateException {
    SyntaxError(Message message, std::size_t beginOffset, std::size_t endOffset)
        : RowgateException(std::move(message)), begin(beginOffset), end(endOffset) {}
    std::size_t begin;
    std::size_t end;
};

std::vector<std::string> getFunctionNames() {
    std::vector<std::string> names;
    for (const Function& function : getAllFunctions()) {
        if (!function.usage.empty()) names.insert(names.end(), function.names.begin(), function.names.end());
    }
    return names;
}

/// Recursive descent, from the lowest precedence to the highest.
class Parser {
public:
    Parser(std::string_view text, const Scope& scope) : tokens_(text), scope_(scope) {}

    ExpressionPtr parseRoot() {
        tokens_.accept("=");  // Allow a spreadsheet formula's prefix.
        const std::size_t first = tokens_.position;
        const ExpressionPtr tree = parseOr();
        if (!tokens_.isAtEnd()) {
            throwError(
                tokens_.position,
                Message::tr("%1 does not belong here. Join conditions with AND or OR, and put a column name that "
                            "has spaces in [brackets].")
                    .arg(quote(tokens_.peek().text)));
        }
        return buildChecked(first, [&] { return build::requireBoolean(tree); });
    }

private:
    [[noreturn]] void throwError(std::size_t token, Message text) const {
        if (tokens_[token].kind == Token::Kind::Unclosed)
            text = Message::tr("This is never closed: %1 is missing.").arg(tokens_[token].text);
        throw SyntaxError(std::move(text), tokens_[token].begin, tokens_[token].end);
    }

    /// Calls `make`, and reports a `TypeError` at the tokens from `first` to the current one.
    ExpressionPtr buildChecked(std::size_t first, const auto& make) const {
        try {
            return make();
        } catch (const build::TypeError& error) {
            throw SyntaxError(error.text, tokens_[first].begin, tokens_[tokens_.position - 1].end);
        }
    }

    void expect(std::string_view key) {
        if (!tokens_.accept(key)) throwError(tokens_.position, Message::tr("%1 is missing here.").arg(quote(key)));
    }

    /// All recursion passes through here, which bounds the stack depth.
    ExpressionPtr parseNested(ExpressionPtr (Parser::*rule)()) {
        if (++depth_ > 200)
            throwError(tokens_.position,
                       Message::tr("The expression is nested too deeply. Split it into several tests."));
        ExpressionPtr node = (this->*rule)();
        --depth_;
        return node;
    }

    ExpressionPtr parseLogical(std::string_view keyword, ExpressionPtr (Parser::*rule)(),
                               ExpressionPtr (*join)(Arguments)) {
        Arguments parts;
        do {
            const std::size_t first = tokens_.position;
            parts.push_back(parseNested(rule));
            if (parts.size() > 1 || tokens_.peek().key == keyword)
                buildChecked(first, [&] { return build::requireBoolean(parts.back()); });
        } while (tokens_.accept(keyword));
        return parts.size() == 1 ? parts[0] : buildChecked(tokens_.position - 1, [&] { return join(parts); });
    }

    ExpressionPtr parseOr() { return parseLogical("OR", &Parser::parseAnd, build::makeOr); }
    ExpressionPtr parseAnd() { return parseLogical("AND", &Parser::parseNot, build::makeAnd); }

    ExpressionPtr parseNot() {
        const std::size_t first = tokens_.position;
        if (!tokens_.accept("NOT")) return parseComparison();
        return buildChecked(first, [&] { return build::makeNot(parseNested(&Parser::parseNot)); });
    }

    ExpressionPtr parseComparison() {
        static const std::vector<std::pair<std::string_view, Comparison>> signs{
            {"=", Comparison::Equal},     {"==", Comparison::Equal},         {"<>", Comparison::NotEqual},
            {"!=", Comparison::NotEqual}, {"<", Comparison::Less},           {"<=", Comparison::LessOrEqual},
            {">", Comparison::Greater},   {">=", Comparison::GreaterOrEqual}};
        const std::size_t first = tokens_.position;
        ExpressionPtr left = parseConcat();
        return buildChecked(first, [&] {
            for (const auto& [sign, kind] : signs) {
                if (tokens_.accept(sign)) return build::makeComparison(kind, left, parseConcat());
            }
            const bool is = tokens_.accept("IS");
            const bool inverted = tokens_.accept("NOT");
            const ExpressionPtr predicate = is ? parseIsPredicate(left) : parseKeywordPredicate(left);
            if (!predicate && inverted)
                throwError(tokens_.position, Message::tr("IN, BETWEEN or LIKE is missing here."));
            if (!predicate) return left;
            return inverted ? build::makeNot(predicate) : predicate;
        });
    }

    ExpressionPtr parseIsPredicate(const ExpressionPtr& left) {
        if (tokens_.accept("NULL") || tokens_.accept("BLANK") || tokens_.accept("EMPTY"))
            return build::makeHasState(left, State::Empty);
        const bool expected = tokens_.accept("TRUE");
        if (!expected && !tokens_.accept("FALSE"))
            throwError(tokens_.position, Message::tr("NULL, TRUE or FALSE is missing here. To compare values, use =."));
        return build::makeCase(
            {expected ? left : build::makeNot(left), build::makeBoolean(true), build::makeBoolean(false)});
    }

    ExpressionPtr parseKeywordPredicate(const ExpressionPtr& left) {
        if (tokens_.accept("IN")) return build::makeIn(left, parseArguments(false));
        if (tokens_.accept("BETWEEN")) {
            const ExpressionPtr low = build::makeComparison(Comparison::GreaterOrEqual, left, parseConcat());
            expect("AND");
            return build::makeAnd({low, build::makeComparison(Comparison::LessOrEqual, left, parseConcat())});
        }
        if (!tokens_.accept("LIKE")) return nullptr;
        const ExpressionPtr pattern = parseConcat();
        const ExpressionPtr escape = tokens_.accept("ESCAPE") ? parsePrimary() : build::makeText("");
        return build::makeLike(left, build::getLiteralText(pattern), build::getLiteralText(escape));
    }

    ExpressionPtr parseConcat() {
        const std::size_t first = tokens_.position;
        Arguments parts{parseSum()};
        while (tokens_.accept("||") || tokens_.accept("&")) parts.push_back(parseSum());
        return parts.size() == 1 ? parts[0] : buildChecked(first, [&] { return build::makeCall("CONCAT", parts); });
    }

    ExpressionPtr parseBinary(std::string_view signs, ExpressionPtr (Parser::*rule)()) {
        const std::size_t first = tokens_.position;
        ExpressionPtr left = (this->*rule)();
        while (tokens_.peek().key.size() == 1 && signs.contains(tokens_.peek().key)) {
            const char sign = tokens_.next().key[0];
            left = buildChecked(first, [&] { return build::makeArithmetic(sign, left, (this->*rule)()); });
        }
        return left;
    }

    ExpressionPtr parseSum() { return parseBinary("+-", &Parser::parseProduct); }
    ExpressionPtr parseProduct() { return parseBinary("*/%", &Parser::parseUnary); }

    ExpressionPtr parseUnary() {
        const std::size_t first = tokens_.position;
        if (!tokens_.accept("-") && !tokens_.accept("+")) return parsePrimary();
        return buildChecked(first, [&] {
            return build::makeArithmetic(tokens_[first].key[0], build::makeNumber(Decimal(0)),
                                         parseNested(&Parser::parseUnary));
        });
    }

    Arguments parseArguments(bool allowEmpty) {
        expect("(");
        Arguments arguments;
        if (allowEmpty && tokens_.accept(")")) return arguments;
        do {
            arguments.push_back(parseOr());
        } while (tokens_.accept(",") || tokens_.accept(";"));
        expect(")");
        return arguments;
    }

    ExpressionPtr parsePrimary() {
        const std::size_t first = tokens_.position;
        const Token& token = tokens_[first];
        if (token.kind == Token::Kind::End)
            throwError(first, Message::tr("The expression ends too early: a column or a value is missing."));
        if (tokens_.accept("(")) {
            ExpressionPtr inner = parseOr();
            expect(")");
            return inner;
        }
        if (tokens_.accept("NULL")) return build::makeNull();
        if (tokens_.accept("TRUE") || tokens_.accept("FALSE")) {
            if (tokens_.accept("(")) expect(")");
            return build::makeBoolean(tokens_[first].key == "TRUE");
        }
        if (tokens_.accept("CASE")) return buildChecked(first, [&] { return parseCase(); });
        ++tokens_.position;
        if (token.kind == Token::Kind::Text) return build::makeText(token.text);
        if (token.kind == Token::Kind::Number) {
            if (const std::optional<Decimal> number = parsePlainNumber(token.text)) return build::makeNumber(*number);
            throwError(first,
                       Message::tr("%1 is not a number. Write one as 1250.5, and a column name that starts with a "
                                   "digit in [brackets].")
                           .arg(quote(token.text)));
        }
        if (token.kind == Token::Kind::Word && tokens_.peek().key == "(")
            return buildChecked(first, [&] { return parseCall(first); });
        if (token.kind == Token::Kind::Word && tokens_.peek().kind == Token::Kind::Text) {
            if (ExpressionPtr typed = buildChecked(first, [&] { return parseTypedLiteral(tokens_[first].key); }))
                return typed;
        }
        return parseIdentifier(first);
    }

    ExpressionPtr parseIdentifier(std::size_t index) {
        const Token& token = tokens_[index];
        const bool isIdentifier = tokens_.isIdentifier(index);
        const std::optional<std::size_t> column = scope_.findColumn(token.text);
        // `end` and `in` are common column names, and cannot be keywords in operand position.
        if (column && (isIdentifier || token.kind == Token::Kind::Word))
            return build::makeColumn(scope_.fields[*column], *column);
        if (!isIdentifier)
            throwError(index, Message::tr("A column or a value is missing before %1.").arg(quote(token.text)));
        if (tokens_[index].key.starts_with("CURRENT_")) return buildCall(index, {});
        throwError(index, Message::join({scope_.describeUnknownColumn(token.text),
                                         Message::tr("Text goes in single quotes: '%1'.").arg(token.text)}));
    }

    ExpressionPtr parseTypedLiteral(std::string_view keyword) {
        const Type type = keyword == "DATE" ? Type::Date : keyword == "TIME" ? Type::Time : Type::DateTime;
        if (type == Type::DateTime && keyword != "TIMESTAMP") return nullptr;
        const auto value = parseLiteral(tokens_.next().text, {.type = type});
        if (!value) throw build::TypeError(value.error());
        return build::makeLiteral(*value, type);
    }

    ExpressionPtr parseCase() {
        const ExpressionPtr subject = tokens_.peek().key == "WHEN" ? nullptr : parseOr();
        Arguments parts;
        expect("WHEN");
        do {
            parts.push_back(subject ? build::makeComparison(Comparison::Equal, subject, parseOr()) : parseOr());
            expect("THEN");
            parts.push_back(parseOr());
        } while (tokens_.accept("WHEN"));
        parts.push_back(tokens_.accept("ELSE") ? parseOr() : build::makeNull());
        expect("END");
        return build::makeCase(parts);
    }

    ExpressionPtr parseCall(std::size_t index) {
        if (tokens_[index].key == "NOT") return build::makeNot(parsePrimary());
        checkFunction(index);
        return buildCall(index, parseArguments(true));
    }

    void checkFunction(std::size_t index) const {
        const std::vector<std::string> names = getFunctionNames();
        if (std::ranges::contains(names, tokens_[index].key)) return;
        throwError(index, Message::join({Message::tr("There is no function %1.").arg(quote(tokens_[index].text)),
                                         formatSuggestion(tokens_[index].text, names)}));
    }

    [[nodiscard]] ExpressionPtr buildCall(std::size_t index, const Arguments& arguments) const {
        checkFunction(index);
        const std::string& name = tokens_[index].key;
        const Function& function = *findFunction(name);
        if (function.expand == nullptr)
            return build::makeCall(name == "DATE" && arguments.size() == 1 ? "DATE_OF" : name, arguments);
        function.checkArity(arguments.size());
        return function.expand(arguments, scope_.now);
    }

    TokenStream tokens_;
    const Scope& scope_;
    int depth_ = 0;
};

}  // namespace

std::optional<std::size_t> Scope::findColumn(std::string_view name) const {
    auto match = std::ranges::find(fields, name, &Field::name);
    if (match == fields.end())
        match = std::ranges::find(fields, toNameKey(name), [](const Field& field) { return toNameKey(field.name); });
    return match == fields.end() ? std::nullopt : std::optional(static_cast<std::size_t>(match - fields.begin()));
}

Message Scope::describeUnknownColumn(std::string_view name) const {
    std::vector<std::string> names;
    for (const Field& field : fields) names.push_back(field.name);
    return Message::join({Message::tr("The schema has no column %1.").arg(quote(name)), formatSuggestion(name, names)});
}

std::string ExpressionError::formatExcerpt(std::string_view source) const {
    const std::size_t lineBegin = begin == 0 ? 0 : source.rfind('\n', begin - 1) + 1;
    const std::string_view line = source.substr(lineBegin, source.find('\n', lineBegin) - lineBegin);
    const std::size_t indent = countCharacters(line.substr(0, begin - lineBegin));
    const std::size_t width = countCharacters(line.substr(begin - lineBegin, end - begin));
    return "    " + std::string(line) + "\n    " + std::string(indent, ' ') +
           std::string(std::max<std::size_t>(width, 1), '^');
}

std::expected<ExpressionPtr, ExpressionError> parseCondition(std::string_view text, const Scope& scope) {
    try {
        return Parser(text, scope).parseRoot();
    } catch (const SyntaxError& error) {
        return std::unexpected(ExpressionError{error.text, error.begin, error.end});
    }
}

std::vector<std::string> getFunctionUsages() {
    std::vector<std::string> usages;
    for (const Function& function : getAllFunctions()) {
        if (!function.usage.empty()) usages.emplace_back(function.usage);
    }
    std::ranges::sort(usages);
    return usages;
}

}  // namespace rowgate
