#include "model/interop/dialects.h"

#include <re2/re2.h>
#include <sqlite3.h>

#include <QString>
#include <flat_map>

#include "model/expr/functions.h"
#include "model/interop/dialect_tokens.h"
#include "model/interop/external_file.h"
#include "model/interop/python_patterns.h"

namespace rowgate::interop {

namespace {

using TokenKind = Token::Kind;

[[noreturn]] void throwUnsupportedSyntax(const std::string& syntax) {
    throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(syntax)));
}

/// For an unknown escape, Python keeps the backslash and Spark drops it.
std::string unescapeLiteral(const std::string& inner, bool keepsBackslash) {
    static const RE2 tokenRegex(R"((?s)(\\u[[:xdigit:]]{4}|\\.|.))");
    re2::StringPiece remaining(inner);
    std::string result;
    for (std::string token; RE2::Consume(&remaining, tokenRegex, &token);) {
        const std::size_t escapeIndex =
            token.size() < 2 ? std::string::npos : std::string_view(R"(ntr\'")").find(token[1]);
        if (token.front() != '\\') {
            result += token;
        } else if (token.size() == 6) {
            result += QString(QChar(std::stoi(token.substr(2), nullptr, 16))).toStdString();
        } else if (escapeIndex != std::string::npos) {
            result += std::string_view("\n\t\r\\'\"")[escapeIndex];
        } else {
            if (std::string_view("01bxUZ").contains(token[1])) throwUnsupportedSyntax(token);
            result += keepsBackslash || token == "\\%" || token == "\\_" ? token : token.substr(1);
        }
    }
    return result;
}

/// Converts Spark or Python string literals to SQL. Applies `rewrite` to the text between literals and quoted names.
std::string normalizeLiterals(const std::string& text, bool isPython, void (*rewrite)(std::string&)) {
    const TokenStream tokens(text, SqlSyntax::Backslash);
    std::string result;
    std::string code;
    for (std::size_t index = 0; index <= tokens.size(); ++index) {
        const Token& token = tokens[index];
        code += token.gap.empty() ? "" : " ";
        const bool isText = token.kind == TokenKind::Text;
        if (!isText && token.kind != TokenKind::QuotedName && token.kind != TokenKind::End) {
            code += token.source;
            continue;
        }
        const bool isRaw = isText && token.gap.empty() && tokens.is(index - 1, "R");
        if (isRaw) code.pop_back();
        rewrite(code);
        result += std::exchange(code, "");
        result += isText ? quoteSql(isRaw ? token.text : unescapeLiteral(token.text, isPython), '\'') : token.source;
    }
    return result;
}

void rewriteSparkSyntax(std::string& code) {
    static const RE2 unsupported(R"((<=>|[&^~\[{]|::))");
    static const RE2 placeholder(R"(\$?\{\w+\})");
    RE2::GlobalReplace(&code, placeholder, "_");
    if (std::string op; RE2::PartialMatch(code, unsupported, &op)) throwUnsupportedSyntax(op);
}

void rewritePandasSyntax(std::string& code) {
    for (const auto& [from, to] : {std::pair(R"((?i)\.not(na|null)\(\))", " IS NOT NULL"),
                                   {R"(\.is(na|null)\(\))", " IS NULL"},
                                   {R"(\.isin\(\s*\[)", " IN (("},
                                   {"&", " AND "},
                                   {R"(\|)", " OR "},
                                   {"~", " NOT "},
                                   {R"(\[)", "("},
                                   {R"(\])", ")"}})
        RE2::GlobalReplace(&code, from, to);
}

/// Throws unless Rowgate has a function with the same semantics.
std::string translateSparkFunction(const std::string& name) {
    using enum FunctionId;
    static const std::flat_map<std::string, FunctionId> renamed{
        {"DAYOFWEEK", Weekday},  {"DAYOFMONTH", Day}, {"STARTSWITH", StartsWith}, {"ENDSWITH", EndsWith},
        {"CHAR_LENGTH", Length}, {"TO_DATE", DateOf}, {"UCASE", Upper},           {"LCASE", Lower}};
    for (const Function& function : getAllFunctions()) {
        if (std::ranges::contains(function.sparkNames, name)) return name;
        if (renamed.contains(name) && renamed.at(name) == function.id) return std::string(function.names.front());
    }
    throwUnsupportedSyntax(name);
}

/// Rewrites `column [NOT] RLIKE 'pattern'`. `index` is that of the keyword.
void rewriteRlike(DialectTokens& tokens, std::size_t index) {
    const std::size_t operand = index - (tokens.is(index - 1, "NOT") ? 2 : 1);
    const bool isWholeOperand = operand == 0 || tokens.is(operand - 1, "(") || isKeyword(tokens[operand - 1].key);
    if (!tokens.isName(operand) || !isWholeOperand || tokens[index + 1].kind != TokenKind::Text)
        throwUnsupportedSyntax(tokens[index].text);
    // Java's character classes match RE2's, so only the search semantics need converting.
    tokens.replace(operand, index + 1,
                   std::string(operand + 1 == index ? "" : "NOT ") + "MATCHES(" +
                       quoteColumnName(tokens[operand].text) + ", " +
                       quoteSql("(?s:.*)(?:" + tokens[index + 1].text + ")(?s:.*)", '\'') + ")");
}

/// Makes the pandas comparison at `first` two-valued where null would change the result. Returns its end index.
std::size_t rewriteComparison(DialectTokens& tokens, std::size_t first, bool isNegated) {
    const auto skipValue = [&](std::size_t index) {
        index += tokens.is(index, "-") ? 1 : 0;
        if (!tokens.isName(index) && !tokens.getLiteralType(index)) throwUnsupportedSyntax(tokens[index].text);
        return index + 1;
    };
    const std::size_t op = skipValue(first);
    if (tokens.is(op, "IS")) return op + (tokens.is(op + 1, "NOT") ? 3 : 2);
    const bool excludes = tokens.is(op, "!=") || tokens.is(op, "NOT");
    const std::size_t list = op + (tokens.is(op, "NOT") ? 2 : 1);
    std::size_t end = list;
    if (tokens.is(end - 1, "IN")) {
        end = tokens.findClosingBracket(end) + 1;
    } else if (tokens.isComparison(op)) {
        end = skipValue(end);
    } else {
        throwUnsupportedSyntax(tokens[op].text);
    }
    if (tokens.is(list, "(") && tokens.is(list + 1, "(")) {
        tokens.replace(list, list, "");
        tokens.replace(end - 1, end - 1, "");
    }
    if (excludes || isNegated) tokens.enclose(first, end - 1, "(", excludes ? ") IS NOT FALSE" : ") IS TRUE");
    return end;
}

std::vector<std::size_t> findTableTokens(const DialectTokens& tokens, const std::set<std::string>& aliases) {
    std::vector<std::size_t> tables;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const bool followsFrom =
            tokens.is(index - 1, "JOIN") || (tokens.is(index - 1, "FROM") && !tokens.is(index - 2, "DISTINCT"));
        if (followsFrom && tokens.isName(index) && !aliases.contains(toNameKey(tokens[index].text)))
            tables.push_back(index);
    }
    return tables;
}

/// Rejects or rewrites a token that SQLite would accept with different semantics.
void rewriteForSqlite(DialectTokens& tokens, std::size_t index, bool isSpark) {
    const std::string& text = tokens[index].key;
    if (tokens.getLiteralType(index) >= Type::Date || text.starts_with("CURRENT_") || text == "INTERVAL" ||
        text == "NOW")
        throw UnsupportedFeatureError(
            Message::tr("Its query has a date or a time, which SQLite stores as text and would compare incorrectly."));
    if (text == "CAST" || text == "_" || (tokens[index].kind == TokenKind::Text && tokens[index].text.contains("${")))
        throwUnsupportedSyntax(text == "CAST" ? text : "${…}");
    if (isSpark && text == "/") tokens.replace(index, index, "* 1.0 /");  // Avoids SQLite's integer division.
    if (!isSpark || text != "LIKE") return;
    // GLOB is case-sensitive, like Spark's LIKE.
    std::string pattern = tokens[index + 1].text;
    if (tokens[index + 1].kind != TokenKind::Text || pattern.find_first_of("*?[\\") != std::string::npos)
        throwUnsupportedSyntax(text);
    std::ranges::replace(pattern, '%', '*');
    std::ranges::replace(pattern, '_', '?');
    tokens.replace(index, index + 1, "GLOB " + quoteSql(pattern, '\''));
}

std::set<std::string> findAliases(const DialectTokens& tokens) {
    std::set<std::string> aliases;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const bool isAlias = tokens.is(index - 1, "AS") || (tokens.is(index + 1, "AS") && tokens.is(index + 2, "(")) ||
                             tokens.is(index - 1, ")") || tokens.is(index - 2, "FROM") || tokens.is(index - 2, "JOIN");
        if (isAlias && tokens.isName(index)) aliases.insert(toNameKey(tokens[index].text));
    }
    return aliases;
}

/// Ignores a name that is not a column of the main table.
void declareQueryColumn(const DialectTokens& tokens, std::size_t index, const std::set<std::string>& aliases,
                        SuiteBuilder& builder) {
    const std::string& text = tokens[index].text;
    const bool isUnquoted = tokens[index].kind == TokenKind::Word;
    const std::string column = isUnquoted ? text.substr(text.rfind('.') + 1) : text;
    const bool isReserved = isUnquoted && sqlite3_keyword_check(text.data(), static_cast<int>(text.size())) != 0;
    const bool keepsName = tokens.is(index + 2, "AS") && tokens[index + 3].text == text;  // As in sum(a) AS a.
    if (column.empty() ||
        !builder.isInTable(column).value_or(!isReserved && (keepsName || !aliases.contains(toNameKey(column)))))
        return;
    tokens.declareColumn(index, column, builder);
    builder.markCompared(column, false);
}

}  // namespace

std::string translateSparkCondition(const std::string& text, SuiteBuilder& builder) {
    if (text.contains("${")) throwUnsupportedSyntax("${…}");
    DialectTokens tokens(normalizeLiterals(text, false, rewriteSparkSyntax));
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const bool isCall =
            tokens[index].kind == TokenKind::Word && tokens.is(index + 1, "(") && !isKeyword(tokens[index].key);
        if (tokens.is(index, "RLIKE") || tokens.is(index, "REGEXP")) {
            rewriteRlike(tokens, index);
        } else if (isCall) {
            tokens.replace(index, index, translateSparkFunction(tokens[index].key));
        } else if (tokens.is(index, "LIKE") && !tokens.is(index + 2, "ESCAPE") &&
                   tokens[index + 1].text.contains('\\')) {
            tokens.enclose(index + 1, index + 1, "", " ESCAPE '\\'");
        } else if (tokens.isName(index)) {
            if (tokens[index].kind == TokenKind::Word && tokens[index].text.contains('.'))
                throwUnsupportedSyntax(tokens[index].text);
            tokens.declareColumn(index, tokens[index].text, builder);
        }
    }
    return tokens.toString();
}

std::string translatePandasCondition(const std::string& text, SuiteBuilder& builder) {
    std::string rewritten = text;
    RE2::GlobalReplace(&rewritten, R"re(\bcol\("([^"`]*)"\))re", "`\\1`");
    RE2::GlobalReplace(&rewritten, R"re(\bdate\(("[^"]*")\))re", "\\1");
    DialectTokens tokens(normalizeLiterals(rewritten, true, rewritePandasSyntax));
    bool isNegated = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens.isName(index)) tokens.declareColumn(index, tokens[index].text, builder);
    }
    for (std::size_t index = 0; index < tokens.size();) {
        isNegated = isNegated || tokens.is(index, "NOT");
        const bool isConnective = tokens.isAnyOf(index, {"(", ")", "AND", "OR", "NOT"});
        index = isConnective ? index + 1 : rewriteComparison(tokens, index, isNegated);
    }
    return tokens.toString();
}

std::string translateQuery(const std::string& text, bool isSpark, const std::string& mainTable, SuiteBuilder& builder) {
    DialectTokens tokens(isSpark ? normalizeLiterals(text, false, rewriteSparkSyntax) : text);
    const std::set<std::string> aliases = findAliases(tokens);
    const std::vector<std::size_t> tables = findTableTokens(tokens, aliases);
    std::set<std::string> names;
    for (const std::size_t index : tables) names.insert(tokens[index].text);
    std::string mainName = mainTable;
    rewriteSparkSyntax(mainName);
    if (names.size() == 1 && !names.contains(mainName))
        builder.report.addDifference(Message::tr("The only table in its query is assumed to be the suite's table."));
    if (names.size() > 1 && !builder.isInTable("").has_value())
        throw UnsupportedFeatureError(Message::tr(
            "Its query reads several tables. Specify the suite's table, so that its columns can be identified."));
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string& name = tokens[index].text;
        if (std::ranges::contains(tables, index)) {
            tokens.replace(index, index,
                           names.size() == 1 || name == mainName ? "data" : quoteSql(builder.addLookup(name), '"'));
            continue;
        }
        rewriteForSqlite(tokens, index, isSpark);
        if (tokens.isName(index)) declareQueryColumn(tokens, index, aliases, builder);
    }
    builder.report.addDifference(
        Message::tr("Its query now runs on SQLite, whose functions and dates differ from other databases'."));
    return tokens.toString();
}

}  // namespace rowgate::interop
