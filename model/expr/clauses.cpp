#include "model/expr/clauses.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "model/base/text.h"
#include "model/expr/token_stream.h"

namespace rowgate {
namespace {

using ClauseOperator = Clause::Operator;

/// Indexed by operator; `@` is the column and `?` the operand.
constexpr std::array<std::string_view, 13> clauseTemplates{
    "@ = ?",           "@ <> ?",    "@ > ?",        "@ >= ?",         "@ < ?",
    "@ <= ?",          "@ IN (?)",  "@ NOT IN (?)", "CONTAINS(@, ?)", "STARTS_WITH(@, ?)",
    "ENDS_WITH(@, ?)", "@ IS NULL", "@ IS NOT NULL"};

std::string formatClauseLiteral(std::string_view value, Type type) {
    std::string token = toLetterCase(value, LetterCase::Upper);
    if (type == Type::Boolean && (token == "TRUE" || token == "FALSE")) return token;
    return quoteSql(value, '\'');
}

/// A number is unquoted only if it is unambiguous in `format`.
std::string formatOperand(std::string_view value, const CellFormat& format) {
    const bool isPlain =
        isNumber(format.type) && parsePlainNumber(value) && !value.starts_with('+') && parseLiteral(value, format);
    return isPlain ? std::string(value) : formatClauseLiteral(value, format.type);
}

std::string formatClause(const Clause& clause, const Scope& scope) {
    const std::optional<std::size_t> column = scope.findColumn(clause.column);
    const CellFormat format =
        column && clause.op < ClauseOperator::Contains ? scope.fields[*column].format : CellFormat();
    std::vector<std::string> operands;
    if (clause.takesList()) {
        for (const auto part : std::views::split(clause.operand, ';')) {
            const std::string_view value = trimWhitespace({part.begin(), part.end()});
            if (!value.empty()) operands.push_back(formatOperand(value, format));
        }
    } else {
        operands = {clause.operandIsColumn ? quoteColumnName(clause.operand) : formatOperand(clause.operand, format)};
    }
    std::string text;
    for (const char sign : clauseTemplates.at(static_cast<std::size_t>(clause.op)))
        text += sign == '@' ? quoteColumnName(clause.column) : sign == '?' ? join(operands) : std::string(1, sign);
    return text;
}

std::string formatGroup(const ClauseGroup& group, const Scope& scope) {
    std::vector<std::string> parts;
    for (const Clause& clause : group.clauses) parts.push_back(formatClause(clause, scope));
    return join(parts, group.isOr ? " OR " : " AND ");
}

Message describeRequirement(ClauseOperator op) {
    return std::array{Message::tr("must be"),          Message::tr("must not be"),     Message::tr("must be above"),
                      Message::tr("must be at least"), Message::tr("must be below"),   Message::tr("must be at most"),
                      Message::tr("must be one of"),   Message::tr("must be none of"), Message::tr("must contain"),
                      Message::tr("must start with"),  Message::tr("must end with"),   Message::tr("must be empty"),
                      Message::tr("must not be empty")}
        .at(static_cast<std::size_t>(op));
}

Message describeGroup(const ClauseGroup& group, Message (*describeOperator)(ClauseOperator)) {
    std::vector<Message> parts;
    for (const Clause& clause : group.clauses) {
        // Quote text to distinguish it from a column name.
        const bool isBare = clause.operandIsColumn || clause.takesList() || parsePlainNumber(clause.operand);
        Message description = (clause.takesOperand() ? Message::tr("%1 %2 %3") : Message::tr("%1 %2"))
                                  .arg(clause.column)
                                  .arg(describeOperator(clause.op))
                                  .arg(isBare ? clause.operand : quote(clause.operand));
        parts.push_back(std::move(description));
    }
    // Merge pairwise, so that each part is copied O(log n) times.
    for (std::size_t step = 1; step < parts.size(); step *= 2) {
        for (std::size_t index = 0; index + step < parts.size(); index += 2 * step)
            parts[index] = (group.isOr ? Message::tr("%1 or %2") : Message::tr("%1 and %2"))
                               .arg(std::move(parts[index]))
                               .arg(std::move(parts[index + step]));
    }
    return parts.empty() ? Message() : std::move(parts.front());
}

/// Matches tokens against `clauseTemplates`.
class ClauseParser {
public:
    ClauseParser(std::string_view text, const Scope& scope) : tokens_(text), scope_(scope) {}

    std::optional<ClauseRule> parseRule() {
        ClauseRule result;
        const bool matched = accept("IF")
                                 ? accept("(") && parseGroup(result.premise) && accept(",") &&
                                       parseGroup(result.conclusion) && accept(",") && accept("TRUE") && accept(")")
                                 : tokens_.isAtEnd() || parseGroup(result.conclusion);
        if (!matched || !tokens_.isAtEnd()) return {};
        return result;
    }

private:
    bool accept(std::string_view token) {
        return tokens_.accept(token) || (token == "<>" && tokens_.accept("!=")) ||
               (token == "=" && tokens_.accept("=="));
    }

    bool parseColumn(std::string& name) {
        const std::optional<std::size_t> index =
            tokens_.isIdentifier(tokens_.position) ? scope_.findColumn(tokens_.peek().text) : std::nullopt;
        if (!index) return false;
        name = scope_.fields[*index].name;
        ++tokens_.position;
        return true;
    }

    bool parseValue(std::string& text) {
        for (const char* keyword : {"TRUE", "FALSE"}) {
            if (accept(keyword)) return !(text = toLetterCase(keyword, LetterCase::Lower)).empty();
        }
        const bool negative = accept("-");
        const Token& token = tokens_.peek();
        if (token.kind != Token::Kind::Number && (negative || token.kind != Token::Kind::Text)) return false;
        text = (negative ? "-" : "") + token.text;
        ++tokens_.position;
        return true;
    }

    bool parseOperand(Clause& clause) {
        if (!clause.takesList()) {
            clause.operandIsColumn = parseColumn(clause.operand);
            return clause.operandIsColumn || parseValue(clause.operand);
        }
        std::vector<std::string> values(1);
        while (parseValue(values.back()) && !values.back().contains(';') &&
               trimWhitespace(values.back()) == values.back()) {
            if (!accept(",")) {
                clause.operand = join(values, "; ");
                return true;
            }
            values.emplace_back();
        }
        return false;
    }

    bool parseClause(ClauseGroup& group) {
        const std::size_t start = tokens_.position;
        for (std::size_t op = 0; op < clauseTemplates.size(); ++op) {
            tokens_.position = start;
            Clause result{.column = {}, .op = static_cast<ClauseOperator>(op)};
            const auto matchesToken = [&](const Token& part) {
                if (part.text == "@") return parseColumn(result.column);
                return part.text == "?" ? parseOperand(result) : part.kind == Token::Kind::End || accept(part.text);
            };
            if (!std::ranges::all_of(tokenize(clauseTemplates.at(op)), matchesToken)) continue;
            group.clauses.push_back(std::move(result));
            return true;
        }
        return false;
    }

    bool parseGroup(ClauseGroup& group) {
        if (!parseClause(group)) return false;
        group.isOr = accept("OR");
        for (bool more = group.isOr || accept("AND"); more; more = accept(group.isOr ? "OR" : "AND")) {
            if (!parseClause(group)) return false;
        }
        return true;
    }

    TokenStream tokens_;
    const Scope& scope_;
};

}  // namespace

Message describe(ClauseOperator op) {
    return std::array{Message::tr("is"),          Message::tr("is not"),     Message::tr("is above"),
                      Message::tr("is at least"), Message::tr("is below"),   Message::tr("is at most"),
                      Message::tr("is one of"),   Message::tr("is none of"), Message::tr("contains"),
                      Message::tr("starts with"), Message::tr("ends with"),  Message::tr("is empty"),
                      Message::tr("is not empty")}
        .at(static_cast<std::size_t>(op));
}

std::optional<ClauseRule> ClauseRule::parse(std::string_view text, const Scope& scope) {
    return ClauseParser(text, scope).parseRule();
}

std::string ClauseRule::toExpression(const Scope& scope) const {
    if (premise.clauses.empty() || conclusion.clauses.empty()) return formatGroup(conclusion, scope);
    return "IF(" + formatGroup(premise, scope) + ", " + formatGroup(conclusion, scope) + ", TRUE)";
}

Message ClauseGroup::toMessage() const {
    return describeGroup(*this, describe);
}

Message ClauseRule::toMessage() const {
    const Message requirement = describeGroup(conclusion, describeRequirement);
    return premise.clauses.empty() ? requirement : Message::tr("If %1, %2").arg(premise.toMessage()).arg(requirement);
}

std::string ClauseRule::getNonEmptyFilter(const Scope& scope) const {
    // In an OR group, the other clauses still apply when one has an empty cell.
    ClauseGroup nonEmpty{.isOr = conclusion.isOr};
    const auto addColumn = [&](const std::string& column) {
        const Clause clause{column, ClauseOperator::NotEmpty};
        if (!std::ranges::contains(nonEmpty.clauses, clause)) nonEmpty.clauses.push_back(clause);
    };
    for (const Clause& clause : conclusion.clauses) {
        // A condition that tests for empty cells needs no filter.
        if (!clause.takesOperand()) return {};
        addColumn(clause.column);
        if (clause.operandIsColumn) addColumn(clause.operand);
    }
    // An empty cell skips its own comparison, but must not hide another that fails.
    const bool mayHideFailure = !conclusion.isOr && conclusion.clauses.size() > 1 && nonEmpty.clauses.size() > 1;
    return mayHideFailure ? "(" + formatGroup(nonEmpty, scope) + ") OR NOT (" + formatGroup(conclusion, scope) + ")"
                          : formatGroup(nonEmpty, scope);
}

}  // namespace rowgate
