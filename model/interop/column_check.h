#pragma once

#include "model/interop/export_common.h"

namespace rowgate::interop {

/// Selects the rows where `condition` is true or, if `isTrue` is false, the rows where it is not.
struct RowFilter {
    ExpressionPtr condition;
    bool isTrue;
    bool operator==(const RowFilter&) const = default;
};

/// A check on one column, for tools without expressions. Empty cells pass, except with `NotNull` and `Pair`.
struct ColumnCheck {
    enum class Kind : std::uint8_t { NotNull, Null, Range, Length, InSet, Pattern, Pair };
    Kind kind;
    std::size_t column;
    std::vector<RowFilter> guards{};  // The check applies to rows that match every filter.
    bool isNegated = false;           // For `InSet` and `Pattern`.
    Bounds bounds{};
    std::vector<Scalar> values{};  // For `Pattern`, the regular expression.
    // For `Pair`: `column` is =, > or >= `otherColumn`.
    std::size_t otherColumn = 0;
    Comparison comparison = Comparison::Equal;
};

/// Splits the `where` of `test` into its conjuncts.
std::vector<RowFilter> getRowFilters(const Test& test);
/// Removes the filters equivalent to `column IS NOT NULL`. Returns whether there were any.
bool removeNotNullFilters(std::vector<RowFilter>& filters, std::size_t column);

/// A row fails `test` if it fails any returned check. Throws `UnsupportedFeatureError` if `test` cannot be split.
std::vector<ColumnCheck> splitIntoChecks(const Test& test);

/// For `DataFrame.query`, where an empty cell is a missing value and a date is a UTC timestamp.
std::string toPandasQuery(const std::vector<RowFilter>& filters);

/// pandas compares timestamps without a time zone, and supports only the years 1680 to 2261.
Json toPandasValue(const Scalar& value, Type type);

Comparison negateComparison(Comparison comparison);

}  // namespace rowgate::interop
