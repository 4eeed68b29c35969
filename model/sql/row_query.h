#pragma once

#include <functional>
#include <map>

#include "model/execution/measurement.h"
#include "model/sql/scan.h"

namespace rowgate::sql {

/// The single pass shared by all row tests. It counts rows by the tests they fail, and returns only key cells.
class RowQuery {
public:
    RowQuery(Target target, Relation relation, const Suite& suite, const Layout& layout, const Binding& binding);

    // Each adds the test at `index`, or throws `UnsupportedFeatureError`.
    void addRowRule(std::size_t index, const RowRule& rule);
    void addKey(std::size_t index, const KeyRule& rule);
    void addReference(std::size_t index, const ReferenceRule& rule, LookupScan& lookup);
    void addOrder(std::size_t index, const OrderRule& rule);
    void addTogether(std::size_t index);
    /// Call after the last test. With `withCells`, `getRowsSql` also selects the table's cells.
    void finishQuery(bool withCells);

    /// Selects the flags of each table row.
    [[nodiscard]] const std::string& getRowsSql() const { return rowsSql_; }
    /// Aggregates `getRowsSql`, or a `view` of its result.
    [[nodiscard]] std::string getCountsSql(const std::string& view = "") const;
    /// `counts` is the result of `getCountsSql`. Failing rows get synthetic row numbers.
    void readCounts(Rows counts, Measurement& measurement);

    // Terms over a view of `getRowsSql`.
    Term isFailing(std::size_t test) { return scan.query.isAnyFlagSet(flags_[test]); }
    Term isQuarantined();
    [[nodiscard]] const Terms& getCells() const { return cells_; }
    [[nodiscard]] const Term& getRawLine() const { return rawLine_; }

    SuiteScan scan;

private:
    struct Key {
        Terms parts;
        Term isComplete;
    };

    const Test& beginTest(std::size_t index);
    Key flagInvalidKeys(std::size_t index, bool allowEmpty);
    Terms getSortKeys(const Test& test, bool descending);
    std::size_t addSum(const Term& term, std::string_view hint);
    Term buildRowKey();
    void countGroup(const std::vector<std::string>& row, RowNumber firstRow, Measurement& measurement);

    const Suite& suite_;
    const Binding& binding_;
    std::map<std::size_t, std::vector<QueryBuilder::Flag>> flags_;  // By test: 1 failed, 2 unknown.
    std::vector<std::function<void()>> windowSteps_;                // Run after all other flags are added.
    std::map<std::size_t, QueryBuilder::Flag> unnamedFlags_;        // By position: the cell is not empty.
    Terms sums_;
    std::map<std::size_t, std::size_t> checkedSums_;  // By test: an index into `sums_`.
    std::optional<std::size_t> moneySum_;             // Index into `sums_`; the count of unreadable amounts follows it.
    std::optional<std::size_t> digestSum_;
    std::vector<std::size_t> keyColumns_;
    Terms cells_;
    Term rawLine_;
    std::string wordList_;
    std::string selectList_;
    std::string rowsSql_;
};

}  // namespace rowgate::sql
