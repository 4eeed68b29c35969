#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/base/message.h"

namespace rowgate {

/// The lexical rules of a text.
enum class SqlSyntax : std::uint8_t {
    Expression,  // Rowgate's conditions, which also accept typographic quotes.
    Sqlite,      // A qualified name, a blob literal and each of `->`, `->>`, `<<` and `>>` is one token.
    Backslash,   // Spark SQL and pandas: '…' and "…" are text with backslash escapes, which are not decoded.
};

struct Token {
    enum class Kind : std::uint8_t { Word, QuotedName, Text, Number, Operator, Unclosed, Comment, End };

    Kind kind;
    std::string text;  // Without its quoting.
    std::size_t begin;
    std::size_t end;
    std::string key{};     // A word in ASCII upper case, or an operator; otherwise empty.
    std::string source{};  // As written, with its quoting.
    std::string gap{};     // The white space and comments before it.
};

/// The delimiters of a text literal, a quoted name or a comment.
struct Quoting {
    std::string_view open;
    std::string_view close;
    Token::Kind kind;
};

/// Accepts any text. The last token is `End`; comments are omitted.
std::vector<Token> tokenize(std::string_view text, SqlSyntax syntax = SqlSyntax::Expression);

/// The quoting that is still open at the end of `text` in SQLite's syntax. Its delimiters are empty if there is none.
Quoting findOpenQuoting(std::string_view text);

/// `word` must be upper case. A keyword cannot be an unquoted column name.
bool isKeyword(std::string_view word);

/// Adds [brackets] unless `name` is a plain identifier.
std::string quoteColumnName(std::string_view name);

}  // namespace rowgate
