#include "model/interop/column_check.h"

#include "model/expr/builder.h"
#include "model/expr/functions.h"
#include "model/sql/regex.h"

namespace rowgate::interop {

namespace {

using ExpressionKind = Expression::Kind;
using CheckKind = ColumnCheck::Kind;

[[noreturn]] void throwUnsupportedCheck() {
    throw UnsupportedFeatureError(
        Message::tr("This format supports only simple column checks, which cannot express the test."));
}

bool isCall(const Expression& node, std::string_view name) {
    return node.kind == ExpressionKind::Call && node.function->names.front() == name;
}

/// Throws if `node` reads the raw text of a typed column, which other tools do not keep.
std::size_t getColumnIndex(const Expression& node) {
    if (node.kind != ExpressionKind::Column || node.type != node.field->format.type) throwUnsupportedCheck();
    return node.column;
}

/// The equivalent comparison with the operands swapped.
Comparison mirrorComparison(Comparison comparison) {
    using enum Comparison;
    return std::array{Equal, NotEqual, Greater, GreaterOrEqual, Less, LessOrEqual}.at(
        static_cast<std::size_t>(comparison));
}

ColumnCheck makeComparisonCheck(const Expression& node, bool isNegated) {
    using enum Comparison;
    const Expression* left = node.operands[0].get();
    const Expression* right = node.operands[1].get();
    Comparison comparison = isNegated ? negateComparison(node.comparison) : node.comparison;
    const bool isPair = left->kind == ExpressionKind::Column && right->kind == ExpressionKind::Column;
    if (left->kind == ExpressionKind::Literal || (isPair && (comparison == Less || comparison == LessOrEqual))) {
        std::swap(left, right);
        comparison = mirrorComparison(comparison);
    }
    if (isPair && comparison != NotEqual)
        return {.kind = CheckKind::Pair,
                .column = getColumnIndex(*left),
                .otherColumn = getColumnIndex(*right),
                .comparison = comparison};
    if (right->kind != ExpressionKind::Literal || right->isClock ||
        (left->type == Type::Date && right->type != Type::Date))
        throwUnsupportedCheck();
    const bool isLength = isCall(*left, "LENGTH");
    ColumnCheck check{isLength ? CheckKind::Length : CheckKind::Range,
                      getColumnIndex(isLength ? *left->operands[0] : *left)};
    if (!isLength && comparison <= NotEqual)
        return {.kind = CheckKind::InSet,
                .column = check.column,
                .isNegated = comparison == NotEqual,
                .values = right->values};
    if (comparison == NotEqual) throwUnsupportedCheck();
    const Bound bound{right->values[0], right->type, comparison == Less || comparison == Greater};
    if (comparison != Less && comparison != LessOrEqual) check.bounds.min = bound;
    if (comparison != Greater && comparison != GreaterOrEqual) check.bounds.max = bound;
    return check;
}

ColumnCheck makeCheck(const Expression& node, bool isNegated) {
    if (node.kind == ExpressionKind::Compare) return makeComparisonCheck(node, isNegated);
    if (node.kind == ExpressionKind::Column)
        return {.kind = CheckKind::InSet,
                .column = node.column,
                .values = {{.state = State::Valid, .boolean = !isNegated}}};
    if (node.kind == ExpressionKind::HasState && node.state == State::Empty)
        return {isNegated ? CheckKind::NotNull : CheckKind::Null, getColumnIndex(*node.operands[0])};
    if (node.kind != ExpressionKind::In && node.kind != ExpressionKind::Matches) throwUnsupportedCheck();
    const bool ignoresCase = isCall(*node.operands[0], "#fold");
    ColumnCheck check{.kind = node.kind == ExpressionKind::In && !ignoresCase ? CheckKind::InSet : CheckKind::Pattern,
                      .column = getColumnIndex(ignoresCase ? *node.operands[0]->operands[0] : *node.operands[0]),
                      .isNegated = isNegated,
                      .values = node.values};
    if (ignoresCase) {
        std::vector<std::string> choices;
        for (const Scalar& value : node.values) choices.push_back(sql::escapeRegex(value.text));
        check.values = {{State::Valid, "(?i)" + join(choices, "|")}};
    }
    return check;
}

void appendCheck(ColumnCheck check, std::vector<RowFilter> filters, std::vector<ColumnCheck>& checks) {
    const bool ignoresEmpty =
        check.kind != CheckKind::NotNull && check.kind != CheckKind::Null && check.kind != CheckKind::Pair;
    const bool passesEmpty = ignoresEmpty && removeNotNullFilters(filters, check.column);
    check.guards = filters;
    const auto isSameCheck = [&](CheckKind kind) {
        return [&, kind](const ColumnCheck& item) {
            return item.kind == kind && item.column == check.column && item.guards == filters;
        };
    };
    if (ignoresEmpty && !passesEmpty && std::ranges::none_of(checks, isSameCheck(CheckKind::NotNull)))
        checks.emplace_back(CheckKind::NotNull, check.column, filters);
    const bool hasBounds = check.kind == CheckKind::Range || check.kind == CheckKind::Length;
    Bounds* last =
        hasBounds && !checks.empty() && isSameCheck(check.kind)(checks.back()) ? &checks.back().bounds : nullptr;
    if (last == nullptr || (last->min && check.bounds.min) || (last->max && check.bounds.max)) {
        checks.push_back(std::move(check));
    } else if (check.bounds.min) {
        last->min = check.bounds.min;
    } else {
        last->max = check.bounds.max;
    }
}

void splitCondition(const ExpressionPtr& node, bool isNegated, std::vector<RowFilter> filters,
                    std::vector<ColumnCheck>& checks) {
    const std::vector<ExpressionPtr>& parts = node->operands;
    const auto isTrue = [](const ExpressionPtr& part) {
        return part->kind == ExpressionKind::Literal && part->values[0].boolean;
    };
    if (node->kind == ExpressionKind::Not) {
        splitCondition(parts[0], !isNegated, std::move(filters), checks);
    } else if (node->kind == (isNegated ? ExpressionKind::Or : ExpressionKind::And)) {
        for (const ExpressionPtr& part : parts) splitCondition(part, isNegated, filters, checks);
    } else if (node->kind == (isNegated ? ExpressionKind::And : ExpressionKind::Or)) {
        // One operand must be true in the rows where no other operand is.
        const auto last = std::find_if(parts.rbegin(), parts.rend() - 1, [](const ExpressionPtr& part) {
            return part->kind != ExpressionKind::HasState;
        });
        for (const ExpressionPtr& part : parts) {
            if (&part != &*last) filters.push_back({isNegated ? build::makeNot(part) : part, false});
        }
        splitCondition(*last, isNegated, std::move(filters), checks);
    } else if (node->kind == ExpressionKind::Case && !isNegated && parts.size() == 3) {
        filters.push_back({parts[0], true});
        if (!isTrue(parts[1])) splitCondition(parts[1], false, filters, checks);
        filters.back().isTrue = false;
        if (!isTrue(parts[2])) splitCondition(parts[2], false, filters, checks);
    } else {
        appendCheck(makeCheck(*node, isNegated), std::move(filters), checks);
    }
}

}  // namespace

Comparison negateComparison(Comparison comparison) {
    using enum Comparison;
    return std::array{NotEqual, Equal, GreaterOrEqual, Greater, LessOrEqual, Less}.at(
        static_cast<std::size_t>(comparison));
}

std::vector<RowFilter> getRowFilters(const Test& test) {
    std::vector<RowFilter> filters;
    if (!test.where) return filters;
    for (const ExpressionPtr& part :
         test.where->kind == ExpressionKind::And ? test.where->operands : std::vector{test.where})
        filters.push_back({part, true});
    return filters;
}

bool removeNotNullFilters(std::vector<RowFilter>& filters, std::size_t column) {
    return std::erase_if(filters, [column](const RowFilter& filter) {
               const bool isNegated = filter.condition->kind == ExpressionKind::Not;
               const Expression& node = isNegated ? *filter.condition->operands[0] : *filter.condition;
               return isNegated == filter.isTrue && node.kind == ExpressionKind::HasState &&
                      node.state == State::Empty && node.operands[0]->kind == ExpressionKind::Column &&
                      node.operands[0]->column == column;
           }) > 0;
}

std::vector<ColumnCheck> splitIntoChecks(const Test& test) {
    std::vector<ColumnCheck> checks;
    splitCondition(std::get<RowRule>(test.rule).predicate, false, getRowFilters(test), checks);
    return checks;
}

}  // namespace rowgate::interop
