#pragma once

#include <expected>
#include <span>

#include "model/expr/expression.h"

namespace rowgate {

/// The name resolution context of an expression.
struct Scope {
    std::span<const Field> fields;
    std::int64_t now = 0;  // Seconds, for `TODAY()` and `NOW()`.

    /// Case-insensitive; returns an index into `fields`.
    [[nodiscard]] std::optional<std::size_t> findColumn(std::string_view name) const;

    [[nodiscard]] Message describeUnknownColumn(std::string_view name) const;
};

/// `begin` and `end` are byte offsets.
struct ExpressionError {
    Message text;
    std::size_t begin = 0;
    std::size_t end = 0;

    /// The line of `source` with carets under the error.
    [[nodiscard]] std::string formatExcerpt(std::string_view source) const;
};

/// Parses and type-checks a boolean expression.
std::expected<ExpressionPtr, ExpressionError> parseCondition(std::string_view text, const Scope& scope);

/// Signatures such as `LEFT(text, count)`.
std::vector<std::string> getFunctionUsages();

}  // namespace rowgate
