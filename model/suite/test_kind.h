#pragma once

#include "model/expr/parser.h"
#include "model/suite/settings.h"
#include "model/suite/suite.h"

namespace rowgate {

/// A test's settings, with its column names resolved to indexes.
struct TestDefinition {
    const Settings& settings;
    const Suite& suite;  // Its schema and lookups are already loaded.
    const Scope& scope;
    std::vector<std::size_t> columns;

    [[nodiscard]] const Field& getField() const { return scope.fields[columns.front()]; }
    [[nodiscard]] ExpressionPtr buildColumn(std::size_t index = 0) const;
    [[nodiscard]] std::string joinColumnNames(std::string_view separator = ", ") const;

    /// Parses `text` as a literal of the column's type. Errors are reported at `key`.
    [[nodiscard]] ExpressionPtr parseValue(std::string_view key, std::string_view text) const;

    [[nodiscard]] ExpressionPtr readCondition(std::string_view key) const;

    /// Resolves the lookup named under `key`. Its columns are listed under `columnsKey`, or named like `ownColumns`.
    [[nodiscard]] LookupUse resolveLookup(std::string_view key, std::string_view columnsKey = {},
                                          const std::vector<std::size_t>& ownColumns = {}) const;
    /// The rule passes an empty cell, and requires `predicate` of any other.
    [[nodiscard]] RowRule buildCellRule(ExpressionPtr predicate, RowRule::Form form = RowRule::Form::Value) const;
};

struct LoweredTest {
    Message sentence;
    Rule rule;
    std::vector<LookupUse> lookups{};
    std::vector<std::size_t> columns{};  // Columns read in addition to `TestDefinition::columns`.
    Satisfiability satisfiability = Satisfiability::Undetermined;
};

struct TestKind {
    std::string_view name;
    Message title;
    bool isRowLevel;
    Parameters parameters;
    LoweredTest (*lower)(const TestDefinition&);
    bool mayBeRowLevel = false;  // Row-level only for some settings.
};

const std::vector<TestKind>& getTestKinds();
const TestKind* findTestKind(std::string_view name);

/// The parameters of `kind`, followed by those common to all tests.
Parameters getTestParameters(const TestKind& kind);

Parameter getColumnParameter();
Parameter getColumnListParameter();
Parameter getActionParameter(bool isRowLevel);
Parameter getThresholdParameter();
Parameter getWhereParameter();
Parameter getNoRowsParameter();
Parameter getOrderParameter();
Parameter getLookupParameter(std::string_view key, Message label, bool required);

/// "from 2 to 5", "at least 2", "at most 5" or "exactly 2". Either `min` or `max` may be empty.
Message describeBounds(const Message& min, const Message& max);
inline Message describeBounds(std::string_view min, std::string_view max) {
    return describeBounds(Message::fromText(min), Message::fromText(max));
}

}  // namespace rowgate
