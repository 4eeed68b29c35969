#pragma once

#include "model/base/error.h"
#include "model/expr/expression.h"

// Type-checked constructors of expression nodes, used by the parser and the test kinds.

namespace rowgate::build {

/// Invalid operands. The caller adds the source location.
struct TypeError : RowgateException {
    using RowgateException::RowgateException;
};

/// Throws if `node` is text only because a column has no declared type.
void checkOrdered(const ExpressionPtr& node);

/// Throws unless `node` is a text literal.
const std::string& getLiteralText(const ExpressionPtr& node);

ExpressionPtr makeColumn(const Field& field, std::size_t index);

/// The cell text for any column type; unknown if the cell is unreadable.
ExpressionPtr makeColumnText(const ExpressionPtr& column);

ExpressionPtr makeLiteral(Scalar value, Type type);
/// `TODAY()` or `NOW()`.
ExpressionPtr makeClock(std::int64_t seconds, Type type);
ExpressionPtr makeText(std::string_view text);
ExpressionPtr makeNumber(const Decimal& number);
ExpressionPtr makeBoolean(bool boolean);
ExpressionPtr makeNull();

ExpressionPtr makeComparison(Comparison comparison, ExpressionPtr left, ExpressionPtr right);
ExpressionPtr makeAnd(std::vector<ExpressionPtr> conditions);
ExpressionPtr makeOr(std::vector<ExpressionPtr> conditions);
ExpressionPtr makeNot(ExpressionPtr condition);
ExpressionPtr makeHasState(ExpressionPtr operand, State state);
ExpressionPtr makeIn(const ExpressionPtr& operand, const std::vector<ExpressionPtr>& choices);
ExpressionPtr makeMatches(ExpressionPtr operand, std::string_view regex);
ExpressionPtr makeParsesAs(const ExpressionPtr& operand, CellFormat format);
ExpressionPtr makeLike(ExpressionPtr operand, std::string_view pattern, std::string_view escape);

/// `parts` is condition, result, condition, result, …, default result.
ExpressionPtr makeCase(std::vector<ExpressionPtr> parts);
ExpressionPtr makeCall(std::string_view name, std::vector<ExpressionPtr> arguments);

/// `+`, `-`, `*`, `/` or `%`, on numbers or on dates and days.
ExpressionPtr makeArithmetic(char sign, ExpressionPtr left, ExpressionPtr right);

/// Returns `operand`, or throws if it is not boolean.
ExpressionPtr requireBoolean(ExpressionPtr operand);

}  // namespace rowgate::build
