#pragma once

#include <map>

#include "model/interop/export_common.h"
#include "model/sql/printer.h"

namespace rowgate::interop {

/// Prints rules as self-contained Spark SQL expressions, or throws `UnsupportedFeatureError`.
class ConstraintPrinter {
public:
    /// If `areTyped`, the table's columns have the schema's types. Otherwise they may be text, and are parsed.
    ConstraintPrinter(const Suite& suite, bool areTyped);

    /// Whether a row passes the row-level `test`. The expression is never null.
    std::string printPassCondition(const Test& test);
    /// Uses `condition` instead of the test's rule.
    std::string printPassCondition(const Test& test, const std::string& condition);
    /// The expression is never null.
    std::string printWhere(const Test& test);

    [[nodiscard]] const std::string& getColumnName(std::size_t column) const { return relation_.columns[column].sql; }
    sql::ColumnTerms& getCells(std::size_t column);
    /// Fills `pattern` for each column of `test` ($1: value, $2: is unreadable), and joins the results.
    std::string printColumns(const Test& test, std::string_view pattern, std::string_view separator);

    /// The value of an `aggregate` or `row_count` test over the rows that its `where` selects.
    std::string printAggregate(const Test& test, const Aggregation& aggregation);
    static std::string printBoundsCheck(const std::string& name, const Bounds& bounds);
    /// A condition that `count` is within `limit`. A percentage is relative to `total`.
    static std::string printLimitCheck(const std::string& count, const Limit& limit, const std::string& total);
    static std::string coalesceToFalse(const std::string& condition) { return "coalesce((" + condition + "), false)"; }

private:
    const Suite& suite_;
    bool areTyped_;
    sql::QueryBuilder steps_ = sql::QueryBuilder::createInline();
    sql::Relation relation_;
    std::map<std::size_t, sql::ColumnTerms> cells_;
    sql::Printer printer_;
};

/// Adds backticks only where Spark SQL requires them.
std::string quoteSparkName(const std::string& name);
/// Sanitizes `name` for use as a table, view or action name.
std::string toIdentifier(const std::string& name);

}  // namespace rowgate::interop
