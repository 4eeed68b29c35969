#include "model/interop/dialect_tokens.h"

namespace rowgate::interop {

namespace {

using TokenKind = Token::Kind;

}  // namespace

bool DialectTokens::isName(std::size_t index) const {
    const bool startsValue = isAnyOf(index, {"DATE", "TIMESTAMP", "INTERVAL"}) && getLiteralType(index + 1);
    return (*this)[index].kind == TokenKind::QuotedName ||
           (isIdentifier(index) && !is(index + 1, "(") && !startsValue &&
            !isAnyOf(index, {"CURRENT_DATE", "CURRENT_TIMESTAMP"}));
}

std::optional<Type> DialectTokens::getLiteralType(std::size_t index) const {
    const Token& token = (*this)[index];
    if (token.kind != TokenKind::Text && token.kind != TokenKind::Number && !isAnyOf(index, {"TRUE", "FALSE"}))
        return {};
    return inferValueType(token.text, token.kind == TokenKind::Text);
}

std::optional<Type> DialectTokens::getOperandType(std::size_t index) const {
    if (isAnyOf(index, {"CURRENT_DATE", "CURRENT_TIMESTAMP", "NOW"})) return Type::Date;
    return getLiteralType(isAnyOf(index, {"-", "DATE", "TIMESTAMP"}) ? index + 1 : index);
}

std::size_t DialectTokens::findClosingBracket(std::size_t index) const {
    for (int depth = 0; index < size(); ++index) {
        depth += is(index, "(") ? 1 : is(index, ")") ? -1 : 0;
        if (depth <= 0) return index;
    }
    throw UnsupportedFeatureError(Message::tr("%1 is missing here.").arg(quote(")")));
}

bool DialectTokens::isBooleanContext(std::size_t index) const {
    if (is(index + 1, "IS")) return isAnyOf(index + (is(index + 2, "NOT") ? 3 : 2), {"TRUE", "FALSE"});
    if (is(index - 2, "IF") && is(index - 1, "(") && is(index + 1, ",")) return true;
    const bool startsCondition = index == 0 ||
                                 (isAnyOf(index - 1, {"AND", "OR", "NOT", "WHERE"}) && !is(index - 3, "BETWEEN")) ||
                                 (is(index - 1, "WHEN") && is(index - 2, "CASE"));
    return startsCondition && (index + 1 >= size() || isAnyOf(index + 1, {"AND", "OR", "THEN", ")", "GROUP"}));
}

void DialectTokens::inferFromOperator(std::size_t op, std::size_t operand, const std::string& name,
                                      SuiteBuilder& builder) const {
    if (isAnyOf(op, {"*", "/", "%"}) && !isAnyOf(operand, {"SELECT", "FROM", ",", "("})) {
        builder.requireType(name, Type::Decimal);
        return;
    }
    const bool isAdditive = isAnyOf(op, {"+", "-"});
    if (!isAdditive && !isComparison(op) && !isAnyOf(op, {"BETWEEN", "IN"})) return;
    const bool isOrdering = isAnyOf(op, {"<", "<=", ">", ">=", "BETWEEN"});
    builder.markCompared(name, isAdditive || isOrdering);
    // Addition implies no type, because days can be added to a date.
    if (const std::optional<Type> type = getOperandType(operand); type && !isAdditive)
        isOrdering || !getLiteralType(operand) ? builder.requireType(name, *type)
                                               : builder.requireEqualityType(name, *type);
}

void DialectTokens::declareColumn(std::size_t index, const std::string& name, SuiteBuilder& builder) const {
    builder.declareColumn(name);
    const std::size_t op = index + (is(index + 1, "NOT") ? 2 : 1);
    inferFromOperator(op, op + (is(op, "IN") ? 2 : 1), name, builder);
    inferFromOperator(index - 1, index - 2, name, builder);
    const bool isPair = isComparison(index - 1) && isName(index - 2) && !isAnyOf(index + 1, {"+", "-", "*", "/"}) &&
                        !isAnyOf(index - 3, {"+", "-", "*", "/"});
    if (isPair && !(*this)[index - 2].text.contains('.') && builder.isInTable((*this)[index - 2].text).value_or(true))
        builder.linkTypes(name, (*this)[index - 2].text);
    const std::size_t function = is(index - 1, "(") ? index - 2 : size();
    const bool isWholeArgument = is(index + 1, ")") || is(index + 1, ",");
    if (isWholeArgument && isAnyOf(function, {"ABS", "ROUND", "FLOOR", "CEIL", "CEILING", "MOD", "SUM", "AVG"}))
        builder.requireType(name, Type::Decimal);
    if (isAnyOf(function, {"YEAR", "MONTH", "DAY", "DAYOFWEEK", "DAYOFMONTH", "HOUR", "MINUTE", "DATE", "TO_DATE",
                           "DATEDIFF", "ADD_MONTHS"}) ||
        (is(index - 1, ",") && is(index - 4, "DATEDIFF")))
        builder.requireType(name, Type::Date);
    if (isAnyOf(function, {"MIN", "MAX"})) builder.markCompared(name, true);
    if (const auto type = getOperandType(index + 2);
        type && is(index + 1, ",") && isAnyOf(function, {"COALESCE", "NVL", "IFNULL"}))
        builder.requireType(name, *type);
    if (isBooleanContext(index) || builder.getProfiledType(name) == Type::Boolean)
        builder.requireType(name, Type::Boolean);
}

}  // namespace rowgate::interop
