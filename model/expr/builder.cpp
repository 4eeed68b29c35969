#include "model/expr/builder.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/base/text.h"
#include "model/expr/functions.h"
#include "model/expr/regex_matcher.h"

namespace rowgate {

void collectColumns(const Expression& expression, std::vector<std::size_t>& columns) {
    if (expression.kind == Expression::Kind::Column && !std::ranges::contains(columns, expression.column)) {
        columns.push_back(expression.column);
    }
    for (const ExpressionPtr& operand : expression.operands) collectColumns(*operand, columns);
}

namespace build {
namespace {

using ExpressionKind = Expression::Kind;

constexpr std::size_t maxDepth = 250;
constexpr std::size_t maxExpandedSize = 100'000;

ExpressionPtr makeNode(Expression node) {
    for (const ExpressionPtr& operand : node.operands) node.depth = std::max(node.depth, operand->depth + 1);
    node.expandedSize = 1;
    for (const ExpressionPtr& operand : node.operands) node.expandedSize += operand->expandedSize;
    if (node.expandedSize > maxExpandedSize) {
        throw TypeError(
            Message::tr("The expression has more than the limit of %1 terms, counting an operand of NULLIF, "
                        "BETWEEN, IN or CASE once for each use. Split it into several tests.")
                .arg(maxExpandedSize));
    }
    if (node.depth > maxDepth)
        throw TypeError(Message::tr("The expression is nested too deeply. Split it into several tests."));
    return std::make_shared<const Expression>(std::move(node));
}

bool isLiteral(const ExpressionPtr& node) {
    return node->kind == ExpressionKind::Literal;
}

bool isNull(const ExpressionPtr& node) {
    return isLiteral(node) && node->values[0].state != State::Valid;
}

/// The column without a declared type that makes `node` text, or null.
const Field* findUntypedColumn(const ExpressionPtr& node) {
    if (node->type != Type::Text) return nullptr;
    if (node->kind == ExpressionKind::Column) return node->field->isTypeDeclared ? nullptr : node->field.get();
    for (const ExpressionPtr& operand : node->operands) {
        if (const Field* field = findUntypedColumn(operand)) return field;
    }
    return nullptr;
}

[[noreturn]] void throwTypeError(const ExpressionPtr& actual, const Message& expected) {
    if (const Field* field = findUntypedColumn(actual)) {
        throw TypeError(Message::tr("%1 has no type, so it is text, where %2 is needed. Give it a type in the schema.")
                            .arg(quote(field->name))
                            .arg(expected));
    }
    const Message subject = actual->field ? Message::fromText(quote(actual->field->name)) : Message::tr("This");
    throw TypeError(
        Message::tr("%1 is %2, where %3 is needed.").arg(subject).arg(describe(actual->type)).arg(expected));
}

/// Coerces `node` to `format`'s type: a text literal is parsed, and `NULL` fits any type.
ExpressionPtr coerce(const ExpressionPtr& node, const CellFormat& format) {
    if (isNull(node)) return makeLiteral({}, format.type);
    if (areComparable(node->type, format.type)) return node;
    if (!isLiteral(node) || node->type != Type::Text) throwTypeError(node, describe(format.type));
    const auto value = parseLiteral(node->values[0].text, format);
    if (value) return makeLiteral(*value, format.type);
    const Scalar instant = parseCellText(node->values[0].text, {.type = Type::DateTime});
    if (format.type != Type::Date || instant.state != State::Valid) throw TypeError(value.error());
    return makeLiteral(instant, Type::DateTime);
}

/// Converts a datetime column with a non-UTC zone to local time, so that its date is the local one.
ExpressionPtr toLocalTime(const ExpressionPtr& node) {
    if (node->type != Type::DateTime || node->kind != ExpressionKind::Column || node->field->format.time.zone.isUtc())
        return node;
    return makeNode({.kind = ExpressionKind::Call,
                     .type = Type::DateTime,
                     .operands = {node},
                     .field = node->field,
                     .function = findFunction("#wall_clock")});
}

/// Coerces `nodes` to a common type and returns it.
Type unifyTypes(const std::vector<ExpressionPtr*>& nodes) {
    const auto weight = [](const ExpressionPtr* node) {
        return (isNull(*node) ? 0 : 1) + ((*node)->type == Type::Text ? 0 : 2) + (isLiteral(*node) ? 0 : 1);
    };
    const ExpressionPtr dominant = **std::ranges::max_element(nodes, {}, weight);
    CellFormat format = dominant->kind == ExpressionKind::Column ? dominant->field->format : CellFormat();
    format.type = isNumber(dominant->type) ? Type::Decimal : dominant->type;
    const bool hasDateOperand =
        std::ranges::any_of(nodes, [](const ExpressionPtr* node) { return (*node)->type == Type::Date; });
    Type type = dominant->type;
    for (ExpressionPtr* node : nodes) {
        *node = coerce(hasDateOperand ? toLocalTime(*node) : *node, format);
        if (!isNull(*node)) type = std::max(type, (*node)->type);
    }
    return type;
}

void checkNotNull(const ExpressionPtr& node, bool orEmptyText) {
    if (isNull(node) || (orEmptyText && isLiteral(node) && node->type == Type::Text && node->values[0].text.empty())) {
        throw TypeError(Message::tr("An empty cell is unknown, and equals nothing. Write IS NULL or IS NOT NULL."));
    }
}

/// The start of the day after `bound`, if that is a constant day and `instant` is a datetime; otherwise null.
ExpressionPtr getStartOfNextDay(const ExpressionPtr& instant, const ExpressionPtr& bound) {
    if (instant->type != Type::DateTime || !isLiteral(bound)) return nullptr;
    if (bound->isClock && bound->type == Type::Date) return makeArithmetic('+', bound, makeNumber(Decimal(1)));
    if (bound->type != Type::Text && bound->type != Type::Date) return nullptr;
    const std::optional<Scalar> end = getEndOfDay(
        bound->type == Type::Text ? bound->values[0].text : formatIso(bound->values[0].number, Type::Date),
        instant->kind == ExpressionKind::Column ? instant->field->format : CellFormat{.type = Type::DateTime});
    return end ? makeLiteral(*end, Type::DateTime) : nullptr;
}

ExpressionPtr coerceToText(const ExpressionPtr& node) {
    return node->kind == ExpressionKind::Column ? makeColumnText(node) : coerce(node, {});
}

ExpressionPtr makeLogical(ExpressionKind kind, std::vector<ExpressionPtr> conditions) {
    std::ranges::transform(conditions, conditions.begin(), requireBoolean);
    if (conditions.size() == 1 && kind != ExpressionKind::Not) return conditions.front();
    return makeNode({.kind = kind, .type = Type::Boolean, .operands = std::move(conditions)});
}

ExpressionPtr coerceArgument(const ExpressionPtr& argument, char typeCode) {
    if (typeCode == 't') return coerceToText(argument);
    if (typeCode == 'n') return coerce(argument, {.type = Type::Decimal});
    if (typeCode == 'c' && argument->type == Type::Time) return argument;
    if (typeCode == 'd' || typeCode == 'c') return toLocalTime(coerce(argument, {.type = Type::Date}));
    if (typeCode == 'm') return coerce(argument, {.type = Type::Date});
    if (typeCode == 'o') checkOrdered(argument);
    if (typeCode == 'o' && argument->type == Type::Boolean) throwTypeError(argument, describe(Type::Decimal));
    return typeCode == 'p' && argument->type != Type::Text ? makeCall("TEXT", {argument}) : argument;
}

}  // namespace

void checkOrdered(const ExpressionPtr& node) {
    if (const Field* field = findUntypedColumn(node)) {
        throw TypeError(Message::tr("%1 has no type, and as text 9 is more than 100. Give it a type in the schema.")
                            .arg(quote(field->name)));
    }
}

const std::string& getLiteralText(const ExpressionPtr& node) {
    if (node->kind != ExpressionKind::Literal || node->type != Type::Text || node->values[0].state != State::Valid) {
        throw TypeError(Message::tr("The pattern must be text in single quotes."));
    }
    return node->values[0].text;
}

ExpressionPtr makeColumn(const Field& field, std::size_t index) {
    return makeNode({.kind = ExpressionKind::Column,
                     .type = field.format.type,
                     .column = index,
                     .field = std::make_shared<const Field>(field)});
}

ExpressionPtr makeColumnText(const ExpressionPtr& column) {
    Expression node = *column;
    node.type = Type::Text;
    return makeNode(std::move(node));
}

ExpressionPtr makeLiteral(Scalar value, Type type) {
    return makeNode({.kind = ExpressionKind::Literal, .type = type, .values = {std::move(value)}});
}

ExpressionPtr makeClock(std::int64_t seconds, Type type) {
    return makeNode({.kind = ExpressionKind::Literal,
                     .type = type,
                     .values = {{.state = State::Valid, .number = Decimal(seconds)}},
                     .isClock = true});
}

ExpressionPtr makeText(std::string_view text) {
    return makeLiteral({State::Valid, toNfc(text)}, Type::Text);
}

ExpressionPtr makeNumber(const Decimal& number) {
    return makeLiteral({.state = State::Valid, .number = number}, Type::Decimal);
}

ExpressionPtr makeBoolean(bool boolean) {
    return makeLiteral({.state = State::Valid, .boolean = boolean}, Type::Boolean);
}

ExpressionPtr makeNull() {
    return makeLiteral({}, Type::Text);
}

ExpressionPtr requireBoolean(ExpressionPtr operand) {
    if (isNull(operand)) return makeLiteral({}, Type::Boolean);
    if (operand->type != Type::Boolean)
        throwTypeError(operand, Message::tr("a comparison or another true-or-false value"));
    return operand;
}

ExpressionPtr makeComparison(Comparison comparison, ExpressionPtr left, ExpressionPtr right) {
    for (const ExpressionPtr& side : {left, right}) {
        checkNotNull(side, comparison == Comparison::Equal);
        if (comparison != Comparison::Equal && comparison != Comparison::NotEqual) checkOrdered(side);
    }
    // `datetime <= day` becomes `datetime < nextDay`, and `datetime > day` becomes `datetime >= nextDay`.
    if (comparison == Comparison::LessOrEqual || comparison == Comparison::Greater) {
        if (ExpressionPtr next = getStartOfNextDay(left, right))
            return makeComparison(comparison == Comparison::Greater ? Comparison::GreaterOrEqual : Comparison::Less,
                                  left, next);
    } else if (comparison == Comparison::GreaterOrEqual || comparison == Comparison::Less) {
        if (ExpressionPtr next = getStartOfNextDay(right, left))
            return makeComparison(comparison == Comparison::Less ? Comparison::LessOrEqual : Comparison::Greater, next,
                                  right);
    }
    unifyTypes({&left, &right});
    return makeNode({.kind = ExpressionKind::Compare,
                     .type = Type::Boolean,
                     .operands = {std::move(left), std::move(right)},
                     .comparison = comparison});
}

ExpressionPtr makeAnd(std::vector<ExpressionPtr> conditions) {
    return makeLogical(ExpressionKind::And, std::move(conditions));
}

ExpressionPtr makeOr(std::vector<ExpressionPtr> conditions) {
    return makeLogical(ExpressionKind::Or, std::move(conditions));
}

ExpressionPtr makeNot(ExpressionPtr condition) {
    return makeLogical(ExpressionKind::Not, {std::move(condition)});
}

ExpressionPtr makeHasState(ExpressionPtr operand, State state) {
    return makeNode(
        {.kind = ExpressionKind::HasState, .type = Type::Boolean, .operands = {std::move(operand)}, .state = state});
}

ExpressionPtr makeIn(const ExpressionPtr& operand, const std::vector<ExpressionPtr>& choices) {
    std::vector<ExpressionPtr> alternatives;
    Expression set{.kind = ExpressionKind::In, .type = Type::Boolean};
    for (const ExpressionPtr& choice : choices) {
        ExpressionPtr equal = makeComparison(Comparison::Equal, operand, choice);
        if (isLiteral(equal->operands[1]) && !choice->isClock && equal->operands[0] == operand &&
            operand->type != Type::Boolean) {
            set.values.push_back(equal->operands[1]->values[0]);
        } else {
            alternatives.push_back(std::move(equal));
        }
    }
    set.operands = {operand};
    if (!set.values.empty()) alternatives.push_back(makeNode(std::move(set)));
    return makeOr(std::move(alternatives));
}

ExpressionPtr makeMatches(ExpressionPtr operand, std::string_view regex) {
    const std::string pattern = toNfc(regex);
    if (const Message error = RegexMatcher::validate(pattern); !error.empty()) throw TypeError(error);
    operand = coerceToText(operand);
    return makeNode({.kind = ExpressionKind::Matches,
                     .type = Type::Boolean,
                     .operands = {std::move(operand)},
                     .values = {{State::Valid, pattern}}});
}

ExpressionPtr makeParsesAs(const ExpressionPtr& operand, CellFormat format) {
    Expression node = *makeCall("#reads_as", {operand});
    node.field = std::make_shared<const Field>(Field{"", std::move(format)});
    return makeNode(std::move(node));
}

ExpressionPtr makeLike(ExpressionPtr operand, std::string_view pattern, std::string_view escape) {
    std::string regex = "(?s)";
    while (!pattern.empty()) {
        const bool escaped = !escape.empty() && pattern.size() > escape.size() && pattern.starts_with(escape);
        pattern.remove_prefix(escaped ? escape.size() : 0);
        const std::string_view character = pattern.substr(0, getCharacterOffset(pattern, 1));
        pattern.remove_prefix(character.size());
        if (!escaped && (character == "%" || character == "_")) {
            regex += character == "%" ? ".*" : ".";
        } else {
            regex += RE2::QuoteMeta({character.data(), character.size()});
        }
    }
    return makeMatches(std::move(operand), regex);
}

ExpressionPtr makeCase(std::vector<ExpressionPtr> parts) {
    std::vector<ExpressionPtr*> results{&parts.back()};
    for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
        parts[index] = requireBoolean(parts[index]);
        results.push_back(&parts[index + 1]);
    }
    const Type type = unifyTypes(results);
    return makeNode({.kind = ExpressionKind::Case, .type = type, .operands = std::move(parts)});
}

ExpressionPtr makeCall(std::string_view name, std::vector<ExpressionPtr> arguments) {
    const Function& function = *findFunction(name);
    const std::string_view typeCodes = function.parameters;
    function.checkArity(arguments.size());
    std::vector<ExpressionPtr*> unified;
    for (ExpressionPtr& argument : arguments) {
        argument = coerceArgument(argument, typeCodes[std::min(unified.size(), typeCodes.size() - 1)]);
        unified.push_back(&argument);
    }
    if (typeCodes.front() != 'o' && typeCodes.front() != 'a') unified.resize(1);
    const Type type = function.resultType ? *function.resultType : unifyTypes(unified);
    return makeNode(
        {.kind = ExpressionKind::Call, .type = type, .operands = std::move(arguments), .function = &function});
}

ExpressionPtr makeArithmetic(char sign, ExpressionPtr left, ExpressionPtr right) {
    if (sign == '+' && hasDate(right->type)) std::swap(left, right);
    if (sign == '-' && left->type == Type::Time && right->type == Type::Time) {
        throw TypeError(Message::tr("Times of day cannot be subtracted. Compare them, or use HOUR and MINUTE."));
    }
    if (sign == '-' && (hasDate(right->type) || (hasDate(left->type) && right->type == Type::Text))) {
        unifyTypes({&left, &right});
        return makeCall("#days_between", {std::move(left), std::move(right)});
    }
    if ((sign == '+' || sign == '-') && hasDate(left->type)) {
        return makeCall("#add_days",
                        {std::move(left), sign == '+' ? std::move(right)
                                                      : makeArithmetic('-', makeNumber(Decimal(0)), std::move(right))});
    }
    if (sign == '-' && isLiteral(left) && isLiteral(right) && isNumber(left->type) && isNumber(right->type) &&
        left->values[0].number.isZero()) {
        return makeNumber(-right->values[0].number);
    }
    return makeCall(sign == '%' ? "MOD" : std::string("#") + sign, {std::move(left), std::move(right)});
}

}  // namespace build
}  // namespace rowgate
