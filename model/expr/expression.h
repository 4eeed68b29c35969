#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/value/cell_format.h"

namespace rowgate {

struct Function;

/// A column that expressions can reference.
struct Field {
    std::string name;
    CellFormat format{};
    bool isTypeDeclared = false;
};

enum class Comparison : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

struct Expression;
using ExpressionPtr = std::shared_ptr<const Expression>;

/// An immutable node of the typed tree that every per-row rule is lowered to. Created through `builder.h`.
struct Expression {
    enum class Kind : std::uint8_t {
        Column,    // `column`'s typed value, or its text if `type` is `Text`
        Literal,   // `values[0]`
        Compare,   // two operands, by `comparison`
        And,       // any number of operands
        Or,        //
        Not,       //
        HasState,  // whether the operand is in `state`; never unknown
        In,        // whether the operand is among `values`
        Matches,   // whether all of the operand matches the RE2 pattern in `values[0]`
        Case,      // condition, result, condition, result, …, otherwise
        Call,      // `function` of the operands
    };

    Kind kind;
    Type type;
    std::vector<ExpressionPtr> operands{};
    std::vector<Scalar> values{};
    std::size_t column = 0;
    std::shared_ptr<const Field> field{};
    Comparison comparison = Comparison::Equal;
    State state = State::Valid;
    const Function* function = nullptr;
    std::size_t depth = 1;
    std::size_t expandedSize = 1;  // The count of nodes, with a shared operand counted once for each use.
    bool isClock = false;          // The literal is the run's time, which exported code must not hard-code.
};

/// Appends the columns that `expression` reads, in order of first use, without duplicates.
void collectColumns(const Expression& expression, std::vector<std::size_t>& columns);

}  // namespace rowgate
