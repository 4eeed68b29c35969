#pragma once

#include <algorithm>

#include "model/expr/tokens.h"

namespace rowgate {

/// The tokens of a condition or a query, with a cursor for parsing and edits for rewriting. An out-of-range index,
/// including `0 - 1`, gives the `End` token. Tokens are matched by `Token::key`, in upper case.
class TokenStream {
public:
    using Keys = std::initializer_list<std::string_view>;

    explicit TokenStream(std::string_view text, SqlSyntax syntax = SqlSyntax::Expression)
        : tokens_(tokenize(text, syntax)) {}

    /// The count of tokens before `End`.
    [[nodiscard]] std::size_t size() const { return tokens_.size() - 1; }
    const Token& operator[](std::size_t index) const { return tokens_[std::min(index, size())]; }
    [[nodiscard]] bool is(std::size_t index, std::string_view key) const { return (*this)[index].key == key; }
    [[nodiscard]] bool isAnyOf(std::size_t index, Keys keys) const {
        return std::ranges::contains(keys, (*this)[index].key);
    }
    [[nodiscard]] bool isComparison(std::size_t index) const {
        return isAnyOf(index, {"=", "==", "<>", "!=", "<", "<=", ">", ">="});
    }
    [[nodiscard]] bool isIdentifier(std::size_t index) const {
        const Token& token = (*this)[index];
        return token.kind == Token::Kind::QuotedName || (token.kind == Token::Kind::Word && !isKeyword(token.key));
    }

    std::size_t position = 0;

    [[nodiscard]] const Token& peek() const { return (*this)[position]; }
    const Token& next() { return (*this)[position++]; }
    [[nodiscard]] bool isAtEnd() const { return position >= size(); }
    [[nodiscard]] bool isAt(Keys keys, std::size_t offset = 0) const { return isAnyOf(position + offset, keys); }
    /// Advances past the current token if it has `key`.
    bool accept(std::string_view key) {
        const bool matches = is(position, key);
        position += matches ? 1 : 0;
        return matches;
    }

    // Edits change only `source` and `gap`, so indexes and keys stay valid. `first` and `last` are inclusive.

    void replace(std::size_t first, std::size_t last, const std::string& text) {
        for (std::size_t index = first + 1; index <= last; ++index) tokens_[index].gap = tokens_[index].source = "";
        tokens_[first].source = text;
    }
    void enclose(std::size_t first, std::size_t last, const std::string& before, const std::string& after) {
        tokens_[first].source.insert(0, before);
        tokens_[std::min(last, size())].source += after;
    }
    /// Reduces the white space and comments between two tokens to one space, and removes those before the first.
    void collapseGaps() {
        for (Token& token : tokens_) token.gap = token.gap.empty() || &token == tokens_.data() ? "" : " ";
    }
    /// The text with all edits applied.
    [[nodiscard]] std::string toString() const {
        std::string result;
        for (const Token& token : tokens_) result.append(token.gap).append(token.source);
        return result;
    }

private:
    std::vector<Token> tokens_;
};

}  // namespace rowgate
