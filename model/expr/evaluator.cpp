#include "model/expr/evaluator.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

#include "model/expr/functions.h"
#include "model/expr/regex_matcher.h"
#include "model/expr/text_set.h"

// These loops use raw pointers and avoid branches, so that the compiler can vectorise them.

namespace rowgate {
namespace {

using ExpressionKind = Expression::Kind;

class ColumnValue final : public Evaluator {
public:
    explicit ColumnValue(const Expression& node) : index_(node.column) {}
    const Vector& evaluate(ColumnProvider& columns) override { return columns.getColumn(index_); }

private:
    std::size_t index_;
};

class Constant final : public Evaluator {
public:
    explicit Constant(const Expression& node) : node_(node), text_(arena_.store(node.values[0].text)) {}

    const Vector& evaluate(ColumnProvider& columns) override {
        const Scalar& value = node_.values[0];
        Vector& result = columns.acquireScratch(node_.type);
        std::ranges::fill(result.state, value.state);
        if (node_.type == Type::Text) {
            std::ranges::fill(result.text, text_);
        } else if (node_.type == Type::Boolean) {
            std::ranges::fill(result.boolean, value.boolean ? 1 : 0);
        } else {
            std::ranges::fill(result.number, value.number);
        }
        return result;
    }

private:
    const Expression& node_;
    Arena arena_;
    std::string_view text_;
};

/// Initializes each row's state to the maximum of its input states; `compute` sets the values.
class Operation : public Evaluator {
public:
    explicit Operation(const Expression& expression) : Operation(expression, expression.operands.size()) {}

    /// Only the first `count` operands become inputs.
    Operation(const Expression& expression, std::size_t count) : inputs(count), node(expression) {}

    /// The caller sets these to the operands' results before each evaluation.
    std::vector<const Vector*> inputs;

    const Vector& evaluate(ColumnProvider& columns) final {
        const std::size_t rowCount = columns.getRowCount();
        output = &columns.acquireScratch(node.type);
        State* const states = output->state.data();
        std::fill_n(states, rowCount, State::Valid);
        for (const Vector* input : inputs) {
            const State* const inputStates = input->state.data();
            for (std::size_t row = 0; row < rowCount; ++row) states[row] = std::max(states[row], inputStates[row]);
        }
        compute(rowCount, states, output->boolean.data());
        return *output;
    }

protected:
    virtual void compute(std::size_t rowCount, State* states, std::uint8_t* results) = 0;

    const Expression& node;
    Vector* output = nullptr;
};

class Compare final : public Operation {
public:
    explicit Compare(const Expression& expression) : Operation(expression, hasConstantOperand(expression) ? 1 : 2) {}

private:
    /// Whether the right operand is a numeric or temporal literal.
    static bool hasConstantOperand(const Expression& comparison) {
        const Expression& right = *comparison.operands[1];
        return right.kind == ExpressionKind::Literal && right.values[0].state == State::Valid &&
               right.type != Type::Text && right.type != Type::Boolean;
    }

    void compute(std::size_t rowCount, State* states, std::uint8_t* results) override {
        switch (node.comparison) {
        case Comparison::Equal:
        case Comparison::NotEqual:
            compareRows(rowCount, states, results, std::equal_to());
            break;
        case Comparison::Less:
        case Comparison::GreaterOrEqual:
            compareRows(rowCount, states, results, std::less());
            break;
        case Comparison::Greater:
        case Comparison::LessOrEqual:
            compareRows(rowCount, states, results, std::greater());
            break;
        }
        if (node.comparison == Comparison::Equal || node.comparison == Comparison::Less ||
            node.comparison == Comparison::Greater)
            return;
        for (std::size_t row = 0; row < rowCount; ++row) results[row] ^= 1U;
    }

    /// Rescales the constant to the common scales once, not per row.
    void compareToConstant(std::size_t rowCount, const State* states, std::uint8_t* results, auto predicate) const {
        const Decimal constant = node.operands[1]->values[0].number;
        std::array<Int128, 8> scaled{};
        const std::size_t scaledCount = constant.fitsInt64() ? scaled.size() : 0;
        for (std::size_t shift = 0; shift < scaledCount; ++shift)
            scaled[shift] = constant.getUnscaled() * powersOfTen[shift];
        const Decimal* const cells = inputs[0]->number.data();
        for (std::size_t row = 0; row < rowCount; ++row) {
            const std::size_t shift =
                static_cast<unsigned>(cells[row].getScale()) - static_cast<unsigned>(constant.getScale());
            if (shift < scaledCount) [[likely]] {
                results[row] = predicate(cells[row].getUnscaled(), scaled[shift]);
                continue;
            }
            results[row] =
                states[row] == State::Valid && std::apply(predicate, Decimal::alignScales(cells[row], constant));
        }
    }

    void compareRows(std::size_t rowCount, const State* states, std::uint8_t* results, auto predicate) const {
        const auto compareEach = [&](const auto* a, const auto* b, auto compare) {
            for (std::size_t row = 0; row < rowCount; ++row)
                results[row] = states[row] == State::Valid && compare(a[row], b[row]);
        };
        if (inputs.size() == 1) {
            compareToConstant(rowCount, states, results, predicate);
        } else if (node.operands[0]->type == Type::Text) {
            compareEach(inputs[0]->text.data(), inputs[1]->text.data(), predicate);
        } else if (node.operands[0]->type == Type::Boolean) {
            compareEach(inputs[0]->boolean.data(), inputs[1]->boolean.data(), predicate);
        } else {
            compareEach(inputs[0]->number.data(), inputs[1]->number.data(), [&](const Decimal& a, const Decimal& b) {
                return std::apply(predicate, Decimal::alignScales(a, b));
            });
        }
    }
};

/// A false operand decides AND, and a true one decides OR, even if the others are unknown.
class AndOr final : public Operation {
    using Operation::Operation;

    void compute(std::size_t rowCount, State* states, std::uint8_t* results) override {
        const std::uint8_t dominant = node.kind == ExpressionKind::Or ? 1 : 0;
        std::fill_n(results, rowCount, dominant ^ 1U);
        for (const Vector* input : inputs) {
            const State* const inputStates = input->state.data();
            const std::uint8_t* const values = input->boolean.data();
            for (std::size_t row = 0; row < rowCount; ++row) {
                const bool isDominant = (static_cast<std::uint8_t>(inputStates[row]) | (values[row] ^ dominant)) == 0;
                const auto keepMask = static_cast<std::uint8_t>(static_cast<unsigned>(isDominant) - 1);
                results[row] = static_cast<std::uint8_t>(((results[row] ^ dominant) & keepMask) ^ dominant);
                states[row] = static_cast<State>(static_cast<std::uint8_t>(states[row]) & keepMask);
            }
        }
    }
};

class Not final : public Operation {
    using Operation::Operation;

    void compute(std::size_t rowCount, State* /*states*/, std::uint8_t* results) override {
        const std::uint8_t* const values = inputs[0]->boolean.data();
        for (std::size_t row = 0; row < rowCount; ++row) results[row] = values[row] ^ 1U;
    }
};

class HasState final : public Operation {
    using Operation::Operation;

    void compute(std::size_t rowCount, State* states, std::uint8_t* results) override {
        const State expected = node.state;
        for (std::size_t row = 0; row < rowCount; ++row) results[row] = states[row] == expected ? 1 : 0;
        std::fill_n(states, rowCount, State::Valid);
    }
};

class InTexts final : public Operation {
    using Operation::Operation;

    void compute(std::size_t rowCount, State* states, std::uint8_t* results) override {
        const std::string_view* const cells = inputs[0]->text.data();
        for (std::size_t row = 0; row < rowCount; ++row)
            results[row] = states[row] == State::Valid && set_.contains(cells[row]) ? 1 : 0;
    }

    TextSet set_{node.values};
};

class InNumbers final : public Operation {
public:
    explicit InNumbers(const Expression& expression) : Operation(expression) {
        for (const Scalar& value : node.values) sorted_.push_back(value.number);
        std::ranges::sort(sorted_);
    }

private:
    void compute(std::size_t rowCount, State* states, std::uint8_t* results) override {
        for (std::size_t row = 0; row < rowCount; ++row) {
            results[row] =
                states[row] == State::Valid && std::ranges::binary_search(sorted_, inputs[0]->number[row]) ? 1 : 0;
        }
    }

    std::vector<Decimal> sorted_;
};

class Matches final : public Operation {
    using Operation::Operation;

    void compute(std::size_t /*rowCount*/, State* /*states*/, std::uint8_t* results) override {
        pattern_.match(*inputs[0], results);
    }

    RegexMatcher pattern_{node.values[0].text};
};

class Case final : public Operation {
    using Operation::Operation;

    void compute(std::size_t rowCount, State* /*states*/, std::uint8_t* /*results*/) override {
        for (std::size_t row = 0; row < rowCount; ++row) {
            std::size_t index = 0;
            while (index + 1 < inputs.size() && !inputs[index]->isTrue(row)) index += 2;
            output->copyRow(row, *inputs[std::min(index + 1, inputs.size() - 1)], node.type);
        }
    }
};

class FunctionCall final : public Operation {
    using Operation::Operation;

    void compute(std::size_t /*rowCount*/, State* /*states*/, std::uint8_t* /*results*/) override {
        CallContext call{node, inputs, *output};
        node.function->evaluate(call);
    }
};

std::unique_ptr<Evaluator> createNodeEvaluator(const Expression& expression) {
    switch (expression.kind) {
    case ExpressionKind::Column:
        return std::make_unique<ColumnValue>(expression);
    case ExpressionKind::Literal:
        return std::make_unique<Constant>(expression);
    case ExpressionKind::Compare:
        return std::make_unique<Compare>(expression);
    case ExpressionKind::And:
    case ExpressionKind::Or:
        return std::make_unique<AndOr>(expression);
    case ExpressionKind::Not:
        return std::make_unique<Not>(expression);
    case ExpressionKind::HasState:
        return std::make_unique<HasState>(expression);
    case ExpressionKind::In:
        if (expression.operands[0]->type == Type::Text) return std::make_unique<InTexts>(expression);
        return std::make_unique<InNumbers>(expression);
    case ExpressionKind::Matches:
        return std::make_unique<Matches>(expression);
    case ExpressionKind::Case:
        return std::make_unique<Case>(expression);
    case ExpressionKind::Call:
        break;
    }
    return std::make_unique<FunctionCall>(expression);
}

/// Evaluates nodes in post-order, shared nodes once. Each scratch vector is released after its last use.
class NodeSequence final : public Evaluator {
public:
    explicit NodeSequence(const Expression& root) {
        NodeIndexes indexes;
        addNode(root, indexes);
        std::vector<std::size_t> lastUses(steps_.size());
        lastUses.back() = steps_.size();
        for (std::size_t index = steps_.size(); index-- > 0;) {
            const Step& step = steps_[index];
            // A text result may view the text of its operands.
            const std::size_t use = step.node->type == Type::Text ? lastUses[index] : index;
            for (const std::size_t operand : step.operandIndexes)
                lastUses[operand] = std::max(lastUses[operand], steps_[operand].node->type == Type::Text ? use : index);
            if (step.node->kind != ExpressionKind::Column && lastUses[index] < steps_.size())
                steps_[lastUses[index]].expiredIndexes.push_back(index);
        }
    }

    const Vector& evaluate(ColumnProvider& columns) override {
        for (Step& step : steps_) {
            for (std::size_t input = 0; input < step.operandIndexes.size(); ++input)
                step.operation->inputs[input] = steps_[step.operandIndexes[input]].result;
            step.result = &step.evaluator->evaluate(columns);
            for (const std::size_t index : step.expiredIndexes)
                columns.releaseScratch(*steps_[index].result, steps_[index].node->type);
        }
        return *steps_.back().result;
    }

private:
    using NodeIndexes = std::map<const Expression*, std::size_t>;

    struct Step {
        const Expression* node;
        std::unique_ptr<Evaluator> evaluator = createNodeEvaluator(*node);
        Operation* operation = dynamic_cast<Operation*>(evaluator.get());
        std::vector<std::size_t> operandIndexes{};
        std::vector<std::size_t> expiredIndexes{};
        const Vector* result = nullptr;
    };

    std::size_t addNode(const Expression& node, NodeIndexes& indexes) {
        if (const auto known = indexes.find(&node); known != indexes.end()) return known->second;
        Step step{&node};
        std::span operands =
            std::span(node.operands).first(step.operation == nullptr ? 0 : step.operation->inputs.size());
        // Fold a long AND, OR or CASE from the right, to limit the number of live operand results.
        constexpr std::size_t groupSize = 16;
        const bool isFoldable =
            node.kind == ExpressionKind::And || node.kind == ExpressionKind::Or || node.kind == ExpressionKind::Case;
        const std::size_t groupCount = isFoldable && !operands.empty() ? (operands.size() - 1) / groupSize : 0;
        std::size_t index = addStep(std::move(step), operands.subspan(groupCount * groupSize), {}, indexes);
        for (std::size_t group = groupCount; group-- > 0;)
            index = addStep({&node}, operands.subspan(group * groupSize, groupSize), index, indexes);
        return indexes[&node] = index;
    }

    /// The result of step `restIndex` is an additional operand.
    std::size_t addStep(Step step, std::span<const ExpressionPtr> operands, std::optional<std::size_t> restIndex,
                        NodeIndexes& indexes) {
        for (const ExpressionPtr& operand : operands) step.operandIndexes.push_back(addNode(*operand, indexes));
        if (restIndex) step.operandIndexes.push_back(*restIndex);
        if (step.operation != nullptr) step.operation->inputs.resize(step.operandIndexes.size());
        steps_.push_back(std::move(step));
        return steps_.size() - 1;
    }

    std::vector<Step> steps_;
};

}  // namespace

Vector& ColumnProvider::acquireScratch(Type type) {
    ScratchPool& pool = getPool(type);
    if (pool.free.empty()) pool.free.push_back(&pool.all.emplace_back());
    Vector& scratch = *pool.free.back();
    pool.free.pop_back();
    scratch.reset(getRowCount(), type);
    return scratch;
}

void ColumnProvider::releaseScratch(const Vector& scratch, Type type) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the pool owns it, and lent it as mutable
    getPool(type).free.push_back(const_cast<Vector*>(&scratch));
}

void ColumnProvider::releaseAllScratch() {
    for (ScratchPool& pool : pools_) {
        pool.free.clear();
        for (Vector& scratch : pool.all | std::views::reverse) pool.free.push_back(&scratch);
    }
}

std::unique_ptr<Evaluator> Evaluator::create(const Expression& expression) {
    return std::make_unique<NodeSequence>(expression);
}

}  // namespace rowgate
