#include "model/expr/tokens.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <span>

#include "model/base/text.h"

namespace rowgate {
namespace {

using TokenKind = Token::Kind;

std::span<const Quoting> getQuotings(SqlSyntax syntax) {
    using enum Token::Kind;
    // Word processors and chat programs substitute typographic quotes in pasted expressions.
    static constexpr auto standard = std::to_array<Quoting>({{"‘", "’", Text},
                                                             {"“", "”", QuotedName},
                                                             {"'", "'", Text},
                                                             {"\"", "\"", QuotedName},
                                                             {"`", "`", QuotedName},
                                                             {"[", "]", QuotedName},
                                                             {"--", "\n", Comment},
                                                             {"/*", "*/", Comment}});
    static constexpr auto backslash = std::to_array<Quoting>(
        {{"'", "'", Text}, {"\"", "\"", Text}, {"`", "`", QuotedName}, {"--", "\n", Comment}, {"/*", "*/", Comment}});
    constexpr std::size_t typographicCount = 2;
    if (syntax == SqlSyntax::Backslash) return backslash;
    return std::span(standard).subspan(syntax == SqlSyntax::Sqlite ? typographicCount : 0);
}

constexpr std::array<std::string_view, 6> twoCharOperators{"<=", ">=", "<>", "!=", "==", "||"};

constexpr std::array<std::string_view, 16> keywords{"AND",  "OR",   "NOT",  "IN",   "IS",  "NULL", "BETWEEN", "LIKE",
                                                    "CASE", "WHEN", "THEN", "ELSE", "END", "TRUE", "FALSE",   "ESCAPE"};

bool startsWithSpace(std::string_view text) {
    return trimWhitespace(text.substr(0, getCharacterOffset(text, 1))).empty();
}

bool startsWithLetter(std::string_view text) {
    return isAsciiLetter(text.front()) || text.front() == '_' || text.front() == '$' ||
           (static_cast<unsigned char>(text.front()) >= 0x80 && !startsWithSpace(text));
}

Token scanQuoted(std::string_view text, std::size_t begin, const Quoting& quoting, SqlSyntax syntax) {
    const bool hasEscapes = syntax == SqlSyntax::Backslash && quoting.kind == TokenKind::Text;
    const bool doublesCloser = syntax != SqlSyntax::Backslash && quoting.kind != TokenKind::Comment;
    std::string inner;
    for (std::size_t offset = begin + quoting.open.size(); offset < text.size();) {
        const bool isCloser = text.substr(offset).starts_with(quoting.close);
        const std::size_t size = isCloser ? quoting.close.size() : hasEscapes && text[offset] == '\\' ? 2 : 1;
        if (isCloser && !(doublesCloser && text.substr(offset + size).starts_with(quoting.close)))
            return {quoting.kind, inner, begin, offset + size};
        inner += text.substr(offset, size);
        offset += isCloser ? 2 * size : size;
    }
    return {TokenKind::Unclosed, std::string(quoting.close), begin, text.size()};
}

const Quoting* findQuoting(std::string_view text, SqlSyntax syntax) {
    for (const Quoting& quoting : getQuotings(syntax)) {
        if (text.starts_with(quoting.open)) return &quoting;
    }
    return nullptr;
}

Token scanToken(std::string_view text, std::size_t begin, SqlSyntax syntax) {
    const std::string_view rest = text.substr(begin);
    if (const Quoting* quoting = findQuoting(rest, syntax)) {
        Token token = scanQuoted(text, begin, *quoting, syntax);
        // The end of the text closes a line comment, and in SQLite a block comment too.
        if (quoting->open == "--" || (quoting->open == "/*" && syntax == SqlSyntax::Sqlite))
            token.kind = TokenKind::Comment;
        if (token.kind != TokenKind::Unclosed || quoting->kind != TokenKind::Comment) return token;
    }
    const bool isNumeric = isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]));
    std::size_t size = 1;
    if (!isNumeric && !startsWithLetter(rest)) {
        if (std::ranges::contains(twoCharOperators, rest.substr(0, 2))) size = 2;
        return {TokenKind::Operator, std::string(rest.substr(0, size)), begin, begin + size};
    }
    for (; size < rest.size(); ++size) {
        const char byte = rest[size];
        const bool exponentSign =
            isNumeric && (byte == '+' || byte == '-') && (rest[size - 1] == 'e' || rest[size - 1] == 'E');
        if (!isDigit(byte) && byte != '.' && !isContinuationByte(byte) && !exponentSign &&
            !startsWithLetter(rest.substr(size)))
            break;
    }
    return {isNumeric ? TokenKind::Number : TokenKind::Word, std::string(rest.substr(0, size)), begin, begin + size};
}

/// Whether `token` is part of `previous` to SQLite: `t."a"`, `"t".a`, `t.*`, `x'00'`, `->>` or `<<`.
bool continuesInSqlite(const Token& previous, const Token& token) {
    if (!token.gap.empty()) return false;
    const bool isName = previous.kind == TokenKind::Word || previous.kind == TokenKind::QuotedName;
    if (isName && (previous.source.ends_with('.') || token.key == ".")) return true;
    if (previous.key == "X") return token.kind == TokenKind::Text;
    const std::string sign = previous.key + token.key;
    return token.kind == TokenKind::Operator && (sign == "->" || sign == "->>" || sign == "<<" || sign == ">>");
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, SqlSyntax syntax) {
    std::vector<Token> tokens;
    for (std::size_t offset = 0; offset < text.size();) {
        if (startsWithSpace(text.substr(offset))) {
            offset += getCharacterOffset(text.substr(offset), 1);
            continue;
        }
        Token token = scanToken(text, offset, syntax);
        offset = token.end;
        if (token.kind == TokenKind::Comment) continue;
        if (token.kind == TokenKind::Word || token.kind == TokenKind::Operator)
            token.key = absl::AsciiStrToUpper(token.text);
        token.source = text.substr(token.begin, token.end - token.begin);
        token.gap = text.substr(0, token.begin).substr(tokens.empty() ? 0 : tokens.back().end);
        if (syntax == SqlSyntax::Sqlite && !tokens.empty() && continuesInSqlite(tokens.back(), token)) {
            tokens.back().key += token.source;
            tokens.back().source += token.source;
            tokens.back().end = token.end;
        } else {
            tokens.push_back(std::move(token));
        }
    }
    const std::size_t end = tokens.empty() ? 0 : tokens.back().end;
    tokens.push_back({TokenKind::End, "", end, end});
    return tokens;
}

Quoting findOpenQuoting(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const Quoting* quoting = findQuoting(text.substr(offset), SqlSyntax::Sqlite);
        if (quoting == nullptr) {
            ++offset;
            continue;
        }
        const Token token = scanQuoted(text, offset, *quoting, SqlSyntax::Sqlite);
        if (token.kind == TokenKind::Unclosed) return *quoting;
        offset = token.end;
    }
    return {};
}

bool isKeyword(std::string_view word) {
    return std::ranges::contains(keywords, word);
}

std::string quoteColumnName(std::string_view name) {
    const std::vector<Token> tokens = tokenize(name);
    if (tokens[0].kind == TokenKind::Word && tokens[0].text == name && !isKeyword(tokens[0].key))
        return std::string(name);
    std::string result = "[";
    for (const char byte : name) result.append(byte == ']' ? 2 : 1, byte);
    return result + "]";
}

}  // namespace rowgate
