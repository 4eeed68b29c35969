#include <algorithm>

#include "model/execution/checker.h"

namespace rowgate {

namespace {

/// Compares adjacent rows within each batch, then across batch boundaries in `finish`.
class OrderChecker final : public Checker {
    using Checker::Checker;

    struct Value {
        RowNumber row;
        std::string text;
        Decimal number;
    };
    struct Boundary {
        Value first;
        Value last;
    };

    [[nodiscard]] bool isOutOfOrder(const auto& from, const auto& to) const {
        const auto order = to <=> from;
        return std::is_eq(order) ? rule_.strict : std::is_gt(order) != rule_.ascending;
    }

    [[nodiscard]] Decimal getNumber(const Vector& cells, std::size_t row) const {
        return type_ == Type::Text      ? Decimal(0)
               : type_ == Type::Boolean ? Decimal(cells.boolean[row])
                                        : cells.number[row];
    }

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const Vector& cells = columns.getColumn(test.columns.front());
        const auto getValue = [&](std::size_t row) {
            return Value{batch.getRows()[row], std::string(cells.text[row]), getNumber(cells, row)};
        };
        std::optional<std::size_t> previous;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (checked[row] == 0 || cells.state[row] == State::Empty) continue;
            if (cells.state[row] == State::Unreadable) {
                failed[row] = 1;
                ++result.unknownCount;
                continue;
            }
            if (!previous) {
                boundaries_.push_back({getValue(row), {}});
            } else if (type_ == Type::Text ? isOutOfOrder(cells.text[*previous], cells.text[row])
                                           : isOutOfOrder(getNumber(cells, *previous), getNumber(cells, row))) {
                violations_.push_back({batch.getRows()[row], batch.getRows()[*previous]});
            }
            previous = row;
        }
        if (previous) boundaries_.back().last = getValue(*previous);
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        std::vector<Boundary> boundaries;
        for (const Checker* checker : checkers) {
            const auto& other = dynamic_cast<const OrderChecker&>(*checker);
            boundaries.append_range(other.boundaries_);
            merged.pairs.append_range(other.violations_);
        }
        std::ranges::sort(boundaries, {}, [](const Boundary& batch) { return batch.first.row; });
        for (std::size_t index = 1; index < boundaries.size(); ++index) {
            const Value& from = boundaries[index - 1].last;
            const Value& to = boundaries[index].first;
            if (type_ == Type::Text ? isOutOfOrder(from.text, to.text) : isOutOfOrder(from.number, to.number))
                merged.pairs.push_back({to.row, from.row});
        }
        std::ranges::sort(merged.pairs);
    }

    const OrderRule& rule_ = std::get<OrderRule>(test.rule);
    Type type_ = context.suite.fields[test.columns.front()].format.type;
    std::vector<Boundary> boundaries_;
    std::vector<RowPair> violations_;
};

}  // namespace

std::unique_ptr<Checker> createOrderChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<OrderChecker>(context, test);
}

}  // namespace rowgate
