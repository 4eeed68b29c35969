#pragma once

#include "model/expr/token_stream.h"
#include "model/interop/suite_builder.h"

namespace rowgate::interop {

/// The tokens of another tool's condition or query, with inference of column types from the adjacent tokens.
class DialectTokens : public TokenStream {
public:
    explicit DialectTokens(const std::string& text) : TokenStream(text) { collapseGaps(); }

    /// Whether the token can be a column or table name.
    [[nodiscard]] bool isName(std::size_t index) const;
    [[nodiscard]] std::optional<Type> getLiteralType(std::size_t index) const;
    [[nodiscard]] std::size_t findClosingBracket(std::size_t index) const;

    /// Declares the column at `index` in `builder`, with the type that the adjacent tokens imply.
    void declareColumn(std::size_t index, const std::string& name, SuiteBuilder& builder) const;

private:
    /// Skips a leading sign, `DATE` or `TIMESTAMP`.
    [[nodiscard]] std::optional<Type> getOperandType(std::size_t index) const;
    [[nodiscard]] bool isBooleanContext(std::size_t index) const;
    void inferFromOperator(std::size_t op, std::size_t operand, const std::string& name, SuiteBuilder& builder) const;
};

}  // namespace rowgate::interop
