#pragma once

#include "model/expr/parser.h"

// The conditions that the visual editor can build, and their expression text.

namespace rowgate {

/// One comparison of a column.
struct Clause {
    enum class Operator : std::uint8_t {
        Equal,
        NotEqual,
        Greater,
        GreaterOrEqual,
        Less,
        LessOrEqual,
        In,
        NotIn,
        Contains,
        StartsWith,
        EndsWith,
        Empty,
        NotEmpty,
    };

    std::string column;
    Operator op = Operator::Equal;
    std::string operand{};  // Semicolon-separated for `In` and `NotIn`.
    bool operandIsColumn = false;

    [[nodiscard]] bool takesList() const { return op == Operator::In || op == Operator::NotIn; }
    [[nodiscard]] bool takesOperand() const { return op < Operator::Empty; }
    bool operator==(const Clause&) const = default;
};

Message describe(Clause::Operator op);

struct ClauseGroup {
    bool isOr = false;
    std::vector<Clause> clauses{};

    /// For example, "status is paid and amount is above 0".
    [[nodiscard]] Message toMessage() const;

    bool operator==(const ClauseGroup&) const = default;
};

/// `conclusion` must be true for rows that satisfy `premise`, or for all rows if `premise` is empty.
struct ClauseRule {
    ClauseGroup premise{};
    ClauseGroup conclusion{};

    /// Empty if `text` cannot be represented as clauses.
    static std::optional<ClauseRule> parse(std::string_view text, const Scope& scope);
    [[nodiscard]] std::string toExpression(const Scope& scope) const;

    [[nodiscard]] Message toMessage() const;

    /// A filter that excludes rows where `conclusion` is unknown only due to empty cells; empty if none is needed.
    [[nodiscard]] std::string getNonEmptyFilter(const Scope& scope) const;

    bool operator==(const ClauseRule&) const = default;
};

}  // namespace rowgate
