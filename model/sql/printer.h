#pragma once

#include <functional>
#include <map>

#include "model/expr/expression.h"
#include "model/sql/column_terms.h"

namespace rowgate::sql {

/// Prints an expression tree as SQL that is null where the native value is unknown.
class Printer {
public:
    /// Maps a schema column index to its terms.
    using ColumnResolver = std::function<ColumnTerms&(std::size_t)>;

    Printer(QueryBuilder& query, ColumnResolver getColumn) : query_(query), getColumn_(std::move(getColumn)) {}

    Term printValue(const Expression& node);
    /// Also promotes a date to a datetime if `type` requires it.
    Term printValue(const Expression& node, Type type);
    /// Whether `node` is unknown for a reason other than an empty cell. Never null.
    Term isUnreadable(const Expression& node);
    Term isEmpty(const Expression& node);

    [[nodiscard]] QueryBuilder& getQuery() const { return query_; }

private:
    Term printNode(const Expression& node);
    /// See `ColumnTerms::getTemporal`.
    std::optional<Term> printTemporal(const Expression& node);
    Term printCompare(const Expression& node);
    Term printIn(const Expression& node);
    Term printCase(const Expression& node, const std::function<Term(const Expression&)>& printResult);
    Term printCoalesce(const Expression& node, const std::function<Term(const Expression&)>& printResult);

    QueryBuilder& query_;
    ColumnResolver getColumn_;
    std::map<const Expression*, Term> cache_;
};

/// Handles every function except COALESCE.
Term printCall(Printer& printer, const Expression& node);

}  // namespace rowgate::sql
