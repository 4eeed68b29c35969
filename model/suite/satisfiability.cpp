#include "model/suite/satisfiability.h"

#include <algorithm>
#include <map>

#include "model/expr/builder.h"
#include "model/expr/evaluator.h"

namespace rowgate {

namespace {

using ExpressionKind = Expression::Kind;

/// The Cartesian product of each column's boundary values: the constants that it is compared with, their neighbors,
/// and the empty cell. These rows cover every outcome of the condition.
class BoundaryRows final : public ColumnProvider {
public:
    /// Returns false if `condition` does more than compare columns with constants, or needs more than `maxRows` rows.
    bool generateRows(const Expression& condition, bool withEmpty) {
        constexpr std::size_t maxRows = 5000;
        if (!collectValues(condition)) return false;
        for (auto& [column, values] : values_) {
            values.push_back({.state = State::Valid, .text = "\1"});
            if (withEmpty) values.emplace_back();
            rowCount_ *= values.size();
            if (rowCount_ > maxRows) return false;
        }
        std::size_t stride = 1;
        for (const auto& [column, values] : values_) {
            Vector& cells = cells_[column];
            for (std::size_t row = 0; row < rowCount_; ++row) {
                const Scalar& value = values[row / stride % values.size()];
                cells.state.push_back(value.state);
                cells.text.push_back(cells.arena.store(value.text));
                cells.number.push_back(value.number);
                cells.boolean.push_back(value.boolean ? 1 : 0);
            }
            stride *= values.size();
        }
        return true;
    }

    [[nodiscard]] std::size_t getRowCount() const override { return rowCount_; }
    const Vector& getColumn(std::size_t index) override { return cells_.at(index); }

private:
    void addBoundaryValues(const Expression& column, const Scalar& value) {
        std::vector<Scalar>& values = values_[column.column];
        if (column.type == Type::Text || column.type == Type::Boolean) {
            values.push_back(value);
            return;
        }
        const bool isInteger = column.type == Type::Integer;
        const Decimal step = column.type == Type::Date ? Decimal(secondsPerDay) : Decimal(1, isInteger ? 0 : 15);
        const Decimal middle = isInteger ? roundDecimal(value.number, 0) : value.number;
        for (const std::optional<Decimal>& neighbor : {add(middle, -step), std::optional(middle), add(middle, step)})
            values.push_back({.state = State::Valid, .number = neighbor.value_or(middle)});
    }

    bool collectValues(const Expression& node) {
        if (node.kind == ExpressionKind::Column) {
            values_[node.column].push_back({.state = State::Valid, .text = "\2", .boolean = true});
            return node.type == node.field->format.type;
        }
        if (node.kind == ExpressionKind::Call || node.kind == ExpressionKind::Matches ||
            node.kind == ExpressionKind::Case)
            return false;
        if (node.kind == ExpressionKind::In || node.kind == ExpressionKind::Compare) {
            const Expression* column = node.operands.front().get();
            const Expression* constants = node.kind == ExpressionKind::In ? &node : node.operands.back().get();
            if (column->kind == ExpressionKind::Literal) std::swap(column, constants);
            if (column->type == Type::Text && node.comparison > Comparison::NotEqual) return false;
            if (constants->kind != ExpressionKind::Literal && constants != &node) return false;
            if (column->kind == ExpressionKind::Column) {
                for (const Scalar& value : constants->values) addBoundaryValues(*column, value);
            }
        }
        return std::ranges::all_of(node.operands,
                                   [this](const ExpressionPtr& operand) { return collectValues(*operand); });
    }

    std::map<std::size_t, std::vector<Scalar>> values_;
    std::map<std::size_t, Vector> cells_;
    std::size_t rowCount_ = 1;
};

/// Returns false if the answer cannot be determined.
bool isNeverTrue(const ExpressionPtr& condition, bool withEmpty) {
    BoundaryRows rows;
    if (!rows.generateRows(*condition, withEmpty)) return false;
    const std::unique_ptr<Evaluator> evaluator = Evaluator::create(*condition);
    const Vector& results = evaluator->evaluate(rows);
    for (std::size_t row = 0; row < rows.getRowCount(); ++row) {
        if (results.isTrue(row)) return false;
    }
    return true;
}

}  // namespace

Satisfiability checkSatisfiability(const Test& test) {
    if (test.satisfiability != Satisfiability::Undetermined) return test.satisfiability;
    if (test.threshold.isPercent && test.threshold.amount == Decimal(100)) return Satisfiability::CannotFail;
    if (test.where && isNeverTrue(test.where, true))
        return test.isRowLevel() ? Satisfiability::CannotFail : Satisfiability::Undetermined;
    const auto* rule = std::get_if<RowRule>(&test.rule);
    if (rule == nullptr) return Satisfiability::Undetermined;
    const ExpressionPtr checked = test.where ? test.where : build::makeBoolean(true);
    const ExpressionPtr fails =
        build::makeOr({build::makeNot(rule->predicate), build::makeHasState(rule->predicate, State::Empty)});
    if (isNeverTrue(build::makeAnd({checked, fails}), true)) return Satisfiability::CannotFail;
    // Empty cells are excluded for column tests, which always pass them.
    return isNeverTrue(build::makeAnd({checked, rule->predicate}), rule->form == RowRule::Form::Condition)
               ? Satisfiability::CannotPass
               : Satisfiability::Undetermined;
}

}  // namespace rowgate
