#include "model/execution/query_rewrite.h"

#include <re2/re2.h>

#include <algorithm>
#include <ranges>

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/expr/token_stream.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

/// Parses only a query's expressions, from comparison precedence up, and skips the keywords between them.
class QueryRewriter {
public:
    QueryRewriter(const std::string& query, bool ordersLongNumbers)
        : ordersLongNumbers_(ordersLongNumbers), tokens_(query, SqlSyntax::Sqlite) {}

    std::string rewrite() {
        while (!tokens_.isAtEnd()) {
            parseSequence();
            tokens_.accept(")");
        }
        return tokens_.toString();
    }

private:
    /// Whether the SQLite function `name` gives NULL, an error or a wrong result for a long number's blob.
    static bool rejectsBlobs(const std::string& name) {
        static const RE2 names(
            "(?i)a?(sin|cos|tan)h?|atan2|ceil|ceiling|floor|trunc|sign|sqrt|pow|power|exp|ln|log|log2|log10|mod|"
            "degrees|"
            "radians|"
            "substr|substring|instr|like|glob|quote|json_(array|object|quote|set|insert|replace|group_array|group_"
            "object)");
        return RE2::FullMatch(name, names);
    }

    /// Wraps the tokens from `first` up to the current one.
    void wrapTokens(std::size_t first, const std::string& prefix, const std::string& suffix) {
        tokens_.enclose(first, tokens_.position - 1, " " + prefix, suffix);
    }

    void replaceToken(std::size_t index, const std::string& text) { tokens_.replace(index, index, text); }

    [[nodiscard]] bool isAtOperand() const {
        if (tokens_.isAtEnd()) return false;
        if (tokens_.peek().kind == Token::Kind::Operator) return tokens_.isAt({"(", "-", "+", "~"});
        return !tokens_.isAt({"ALL",    "AND",   "AS",    "BETWEEN", "BY",     "DISTINCT", "ELSE",      "ESCAPE",
                              "EXCEPT", "FROM",  "GLOB",  "GROUP",   "HAVING", "IN",       "INTERSECT", "IS",
                              "JOIN",   "LIKE",  "LIMIT", "NOT",     "ON",     "OR",       "ORDER",     "SELECT",
                              "THEN",   "UNION", "USING", "VALUES",  "WHEN",   "WHERE"});
    }

    /// `Sorted` items become sort keys. In `Converted` items, long numbers become text.
    enum class SequenceKind : std::uint8_t { Plain, Case, Sorted, Converted };

    /// Stops at a closing parenthesis or the `END` of a `CASE`.
    void parseSequence(SequenceKind kind = SequenceKind::Plain) {
        bool isCompound = false;
        bool isInOrderBy = false;
        const auto isAtEndOfCase = [&] { return kind == SequenceKind::Case && tokens_.isAt({"END"}); };
        while (!tokens_.isAtEnd() && !tokens_.isAt({")"})) {
            isCompound = isCompound || tokens_.isAt({"UNION", "INTERSECT", "EXCEPT"});
            isInOrderBy = (isInOrderBy && !tokens_.isAt({"LIMIT", "ROWS", "GROUPS"})) ||
                          (tokens_.isAt({"ORDER"}) && tokens_.isAt({"BY"}, 1));
            if (isAtOperand()) {
                parseItem(kind, isInOrderBy, isCompound);
                if (isAtEndOfCase()) return;
                // An identifier after an operand is a keyword or an alias.
                if (tokens_.peek().kind == Token::Kind::Word && isAtOperand() && !tokens_.isAt({"ROWS", "GROUPS"}))
                    ++tokens_.position;
            } else {
                // The list after IN is not an operand.
                if (tokens_.next().key != "IN" || !tokens_.accept("(")) continue;
                parseSequence();
                tokens_.accept(")");
            }
            if (isAtEndOfCase()) return;
        }
    }

    void parseItem(SequenceKind kind, bool isInOrderBy, bool isCompound) {
        const std::size_t first = tokens_.position;
        const bool startsItem = tokens_.isAnyOf(first - 1, {"(", ",", "DISTINCT", "BY"});
        parseComparison();
        if (!ordersLongNumbers_ || !startsItem) return;
        if (kind == SequenceKind::Sorted || isInOrderBy) addSortKey(first, isInOrderBy, isCompound);
        if (kind == SequenceKind::Converted && tokens_.isAt({",", ")"}))
            wrapTokens(first, "rowgate_long_to_text(", ")");
    }

    [[noreturn]] static void throwUnsupportedOrdering() {
        throw ErrorListException({Message::tr(
            "The query has numbers of over 15 digits, which it cannot order exactly by a column's number, after UNION, "
            "in a row value or with a RANGE offset. Name each column in a plain ORDER BY or comparison.")});
    }

    void checkNoRowValue(std::size_t first) const {
        if (ordersLongNumbers_ && lastRowValue_ && *lastRowValue_ >= first) throwUnsupportedOrdering();
    }

    void addSortKey(std::size_t first, bool isInOrderBy, bool isCompound) {
        if (!tokens_.isAtEnd() &&
            !tokens_.isAt({",", ")", ";", "ASC", "DESC", "NULLS", "LIMIT", "ROWS", "RANGE", "GROUPS"}))
            return;
        const bool isOrdinal =
            isInOrderBy && tokens_.position == first + 1 && tokens_[first].kind == Token::Kind::Number;
        const auto indexes = std::views::iota(0UZ, tokens_.size());
        const auto hasKey = [&](std::string_view key) {
            return std::ranges::any_of(indexes, [&](std::size_t index) { return tokens_.is(index, key); });
        };
        // The order of a result matters only under LIMIT.
        const bool hasRangeOffset =
            hasKey("RANGE") && std::ranges::any_of(indexes, [&](std::size_t index) {
                return !tokens_.is(index, "UNBOUNDED") && tokens_.isAnyOf(index + 1, {"PRECEDING", "FOLLOWING"});
            });
        if (isInOrderBy && (isOrdinal || isCompound ? hasKey("LIMIT") : hasRangeOffset)) throwUnsupportedOrdering();
        if (!isOrdinal && !(isInOrderBy && isCompound)) wrapTokens(first, "rowgate_sort_key(", ")");
    }

    void parseComparison() {
        const std::size_t first = tokens_.position;
        const bool isFrame = tokens_.isAt({"ROWS", "RANGE", "GROUPS"});
        parseBitwise();
        if (ordersLongNumbers_ && tokens_.position > first &&
            tokens_.isAt({"LIKE", "GLOB"}, tokens_.isAt({"NOT"}) ? 1 : 0))
            wrapTokens(first, "rowgate_long_to_text(", ")");
        while (tokens_.isAt({"<", "<=", ">", ">="})) {
            const std::size_t operatorIndex = tokens_.position++;
            parseBitwise();
            checkNoRowValue(first);
            if (!ordersLongNumbers_ || hasRowValueOrCollation(first)) continue;
            replaceToken(operatorIndex, ",");
            wrapTokens(first, "(rowgate_compare(", ") " + tokens_[operatorIndex].key + " 0)");
        }
        if (!ordersLongNumbers_ || isFrame ||
            !(tokens_.isAt({"BETWEEN"}) || (tokens_.isAt({"NOT"}) && tokens_.isAt({"BETWEEN"}, 1))))
            return;
        const std::size_t keyword = tokens_.position;
        const bool isNegated = tokens_.accept("NOT");
        ++tokens_.position;
        parseBitwise();
        const std::size_t conjunction = tokens_.position;
        if (!tokens_.accept("AND")) return;
        parseBitwise();
        checkNoRowValue(first);
        if (hasRowValueOrCollation(first)) return;
        tokens_.replace(keyword, keyword + (isNegated ? 1 : 0), ",");
        replaceToken(conjunction, ",");
        wrapTokens(first, isNegated ? "(NOT rowgate_between(" : "(rowgate_between(", "))");
    }

    [[nodiscard]] bool hasRowValueOrCollation(std::size_t first) const {
        return lastRowValueOrCollation_ && *lastRowValueOrCollation_ >= first;
    }

    void parseBitwise() {
        parseChain({"+", "-"});
        while (tokens_.isAt({"&", "|", "<<", ">>"})) {
            ++tokens_.position;
            parseChain({"+", "-"});
        }
    }

    /// Rewrites a sum or product chain as one call, as SQLite's parser limits nesting depth.
    void parseChain(TokenStream::Keys operatorKeys) {
        constexpr std::size_t maxOperatorCount = 100;
        const std::size_t first = tokens_.position;
        const auto parseOperand = [&] {
            operatorKeys.size() == 2 ? parseChain({"*", "/", "%"}) : parseConcatenation();
        };
        parseOperand();
        while (tokens_.isAt(operatorKeys)) {
            std::string operators;
            while (tokens_.isAt(operatorKeys) && operators.size() < maxOperatorCount) {
                operators += tokens_.peek().key;
                replaceToken(tokens_.position++, ",");
                parseOperand();
            }
            wrapTokens(first, "rowgate_compute(", ", '" + operators + "')");
        }
    }

    void parseConcatenation() {
        parseUnary();
        while (tokens_.isAt({"||", "->", "->>", "COLLATE"})) {
            if (tokens_.isAt({"COLLATE"})) lastRowValueOrCollation_ = tokens_.position;
            ++tokens_.position;
            parseUnary();
        }
    }

    void parseUnary() {
        const std::size_t first = tokens_.position;
        if (!tokens_.isAt({"-", "+", "~"})) {
            parsePrimary();
            return;
        }
        ++tokens_.position;
        parseUnary();
        if (tokens_[first].key != "-" || !ordersLongNumbers_) return;
        replaceToken(first, "");
        wrapTokens(first, "rowgate_compute(0, ", ", '-')");
    }

    void parsePrimary() {
        const std::size_t first = tokens_.position;
        if (tokens_.accept("NOT")) {
            parseComparison();
        } else if (tokens_.accept("(")) {
            const bool isSubquery = tokens_.isAt({"SELECT", "WITH", "VALUES"});
            parseSequence();
            if (!isSubquery && hasTopLevelComma(first)) lastRowValueOrCollation_ = lastRowValue_ = first;
            tokens_.accept(")");
        } else if (tokens_.accept("CASE")) {
            parseSequence(SequenceKind::Case);
            tokens_.accept("END");
        } else if (isAtOperand()) {
            const Token::Kind kind = tokens_.next().kind;
            if (kind == Token::Kind::Number) rewriteLiteral(first);
            if (kind == Token::Kind::Word && tokens_.isAt({"("})) parseCall(first);
        }
    }

    [[nodiscard]] bool hasTopLevelComma(std::size_t open) const {
        int depth = 0;
        for (std::size_t index = open; index < tokens_.position; ++index) {
            depth += tokens_.is(index, "(") ? 1 : tokens_.is(index, ")") ? -1 : 0;
            if (depth == 1 && tokens_.is(index, ",")) return true;
        }
        return false;
    }

    /// SQLite does not always parse a literal to the nearest double.
    void rewriteLiteral(std::size_t index) {
        const std::string& digits = tokens_[index].text;
        constexpr std::size_t maxIntegerDigitCount = 18;
        const bool isInteger = std::ranges::all_of(digits, isDigit) && digits.size() <= maxIntegerDigitCount;
        if (!isInteger && parsePlainNumber(digits)) replaceToken(index, " rowgate_number('" + digits + "')");
    }

    void parseCall(std::size_t name) {
        const bool isMinOrMax = ordersLongNumbers_ && tokens_.isAnyOf(name, {"MIN", "MAX"});
        ++tokens_.position;
        parseSequence(isMinOrMax                        ? SequenceKind::Sorted
                      : rejectsBlobs(tokens_[name].key) ? SequenceKind::Converted
                                                        : SequenceKind::Plain);
        tokens_.accept(")");
        for (const std::string_view clause : {"FILTER", "OVER"}) {
            if (!tokens_.accept(clause)) continue;
            if (!tokens_.accept("(")) {
                tokens_.position += clause == "OVER" && !tokens_.isAtEnd() && isAtOperand() ? 1 : 0;
                continue;
            }
            parseSequence();
            tokens_.accept(")");
        }
        if (isMinOrMax) wrapTokens(name, "rowgate_from_sort_key(", ")");
    }

    bool ordersLongNumbers_;
    TokenStream tokens_;
    std::optional<std::size_t> lastRowValueOrCollation_;
    std::optional<std::size_t> lastRowValue_;
};

}  // namespace

std::string rewriteQuery(const std::string& query, bool ordersLongNumbers) {
    return QueryRewriter(query, ordersLongNumbers).rewrite();
}

}  // namespace rowgate
