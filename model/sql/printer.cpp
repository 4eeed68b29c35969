#include "model/sql/printer.h"

#include <array>

#include "model/expr/functions.h"
#include "model/sql/times.h"
#include "model/value/calendar.h"

namespace rowgate::sql {

namespace {

using ExpressionKind = Expression::Kind;

bool isCoalesce(const Expression& node) {
    return node.kind == ExpressionKind::Call && node.function->id == FunctionId::Coalesce;
}

/// `parts` alternates conditions and results, and ends with the ELSE result.
Term buildCase(QueryBuilder& query, const Terms& parts) {
    std::string pattern = "CASE";
    for (std::size_t part = 1; part <= parts.size(); ++part)
        pattern.append(part == parts.size() ? " ELSE $"
                       : part % 2 == 1      ? " WHEN $"
                                            : " THEN $")
            .append(std::to_string(part));
    return query.format(pattern + " END", parts);
}

}  // namespace

Term Printer::printValue(const Expression& node) {
    if (!cache_.contains(&node)) cache_[&node] = printNode(node);
    return cache_[&node];
}

Term Printer::printValue(const Expression& node, Type type) {
    return node.type == Type::Date && type == Type::DateTime ? toEpochSeconds(query_, printValue(node))
                                                             : printValue(node);
}

Term Printer::printNode(const Expression& node) {
    const auto printTyped = [&](const Expression& operand) { return printValue(operand, node.type); };
    switch (node.kind) {
    case ExpressionKind::Column:
        return node.type == Type::Text ? getColumn_(node.column).getText() : getColumn_(node.column).getValue();
    case ExpressionKind::Literal:
        if (node.isClock && query_.isInline())
            return Term(node.type == Type::Date ? "current_date()" : "(unix_micros(current_timestamp()) * 0.000001)");
        return Term(printLiteral(query_.getTarget(), node.values[0], node.type));
    case ExpressionKind::Compare:
        return printCompare(node);
    case ExpressionKind::And:
    case ExpressionKind::Or: {
        Terms operands;
        for (const ExpressionPtr& operand : node.operands) operands.push_back(printValue(*operand));
        return node.kind == ExpressionKind::And ? query_.joinAnd(operands) : query_.joinOr(operands);
    }
    case ExpressionKind::Not:
        return query_.negate(printValue(*node.operands[0]));
    case ExpressionKind::HasState:
        if (node.state == State::Valid) return query_.format("$1 IS NOT NULL", {printValue(*node.operands[0])});
        return node.state == State::Empty ? isEmpty(*node.operands[0]) : isUnreadable(*node.operands[0]);
    case ExpressionKind::In:
        return printIn(node);
    case ExpressionKind::Matches:
        return query_.matchRegex(printValue(*node.operands[0]), node.values[0].text);
    case ExpressionKind::Case:
        return printCase(node, printTyped);
    case ExpressionKind::Call:
        break;
    }
    return isCoalesce(node) ? printCoalesce(node, printTyped) : printCall(*this, node);
}

std::optional<Term> Printer::printTemporal(const Expression& node) {
    if (node.kind == ExpressionKind::Column) return getColumn_(node.column).getTemporal();
    if (node.type == Type::Date) return printValue(node);
    if (node.kind != ExpressionKind::Literal) return {};
    return Term(node.isClock ? "current_timestamp()"
                             : "TIMESTAMP '" + formatIso(node.values[0].number, node.type) + "'");
}

Term Printer::printCompare(const Expression& node) {
    const Type type = std::max(node.operands[0]->type, node.operands[1]->type);
    const std::string operation =
        std::array{"=", "<>", "<", "<=", ">", ">="}.at(static_cast<std::size_t>(node.comparison));
    if (type == Type::DateTime && query_.isInline()) {
        const std::optional<Term> left = printTemporal(*node.operands[0]);
        const std::optional<Term> right = printTemporal(*node.operands[1]);
        if (left && right) return query_.format("$1 " + operation + " $2", {*left, *right});
    }
    const bool ordersText = type == Type::Text && node.comparison > Comparison::NotEqual && !query_.isSpark();
    return query_.format("$1 " + operation + (ordersText ? " $2 COLLATE \"C\"" : " $2"),
                         {printValue(*node.operands[0], type), printValue(*node.operands[1], type)});
}

Term Printer::printIn(const Expression& node) {
    Type type = node.operands[0]->type;
    for (const Scalar& choice : node.values) {
        if (type == Type::Date && !computeRemainder(choice.number, Decimal(secondsPerDay))->isZero())
            type = Type::DateTime;
    }
    Terms choices;
    for (const Scalar& choice : node.values) choices.emplace_back(printLiteral(query_.getTarget(), choice, type));
    return query_.format("$1 IN ($2)", {printValue(*node.operands[0], type), query_.joinTerms(choices, ", ")});
}

Term Printer::printCase(const Expression& node, const std::function<Term(const Expression&)>& printResult) {
    Terms parts;
    for (const ExpressionPtr& operand : node.operands) {
        const bool isCondition = parts.size() % 2 == 0 && parts.size() + 1 < node.operands.size();
        parts.push_back(isCondition ? printValue(*operand) : printResult(*operand));
    }
    return parts.size() == 1 ? parts.front() : buildCase(query_, parts);
}

Term Printer::printCoalesce(const Expression& node, const std::function<Term(const Expression&)>& printResult) {
    Terms parts;
    for (const ExpressionPtr& operand : std::span(node.operands).first(node.operands.size() - 1)) {
        parts.push_back(query_.negate(isEmpty(*operand)));
        parts.push_back(printResult(*operand));
    }
    parts.push_back(printResult(*node.operands.back()));
    return buildCase(query_, parts);
}

Term Printer::isEmpty(const Expression& node) {
    if (node.kind == ExpressionKind::Column) return getColumn_(node.column).isEmpty();
    const Term unreadable = isUnreadable(node);
    return query_.format("$1 IS NULL AND NOT $2", {printValue(node), unreadable});
}

Term Printer::isUnreadable(const Expression& node) {
    if (node.kind == ExpressionKind::Column) return getColumn_(node.column).isUnreadable();
    if (node.kind == ExpressionKind::Literal || node.kind == ExpressionKind::HasState) return Term("FALSE");
    const auto unreadable = [&](const Expression& operand) { return isUnreadable(operand); };
    if (node.kind == ExpressionKind::Case) return query_.bind(printCase(node, unreadable));
    if (isCoalesce(node)) return query_.bind(printCoalesce(node, unreadable));
    // Either an operand is unreadable, or all are valid and the function has no result.
    Terms causes;
    Terms notNull;
    for (const ExpressionPtr& operand : node.operands) {
        causes.push_back(isUnreadable(*operand));
        notNull.push_back(query_.format("$1 IS NOT NULL", {cache_[operand.get()] = query_.bind(printValue(*operand))}));
    }
    if (node.kind == ExpressionKind::Call) causes.push_back(query_.joinAnd(notNull));
    return query_.bind(
        query_.format("$1 IS NULL AND $2", {cache_[&node] = query_.bind(printValue(node)), query_.joinOr(causes)}));
}

}  // namespace rowgate::sql
