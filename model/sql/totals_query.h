#pragma once

#include <map>

#include "model/execution/key_hash.h"
#include "model/sql/scan.h"

namespace rowgate::sql {

/// Computes an exact aggregate for each group of a table or lookup.
class TotalsQuery {
public:
    /// `columns`: the aggregated column if `hasColumn`, then the group columns. Neither condition may be null.
    TotalsQuery(Scan& scan, std::vector<ColumnTerms*> columns, bool hasColumn, Statistic function,
                const Term& isSelected, Term isUnknown);

    [[nodiscard]] const std::string& getSql() const { return sql_; }
    void readRows(const Rows& rows);
    /// Also includes the aggregates of `lookup`, unless it is null.
    [[nodiscard]] Totals getTotals(const TotalsQuery* lookup) const;

private:
    struct Group {
        std::string label;
        std::optional<Decimal> value;
    };

    Terms buildAggregates(const Term& value, const Term& partition);
    [[nodiscard]] std::optional<Decimal> parseAggregate(std::span<const std::string> cells) const;

    Scan& scan_;
    Statistic function_;
    Type type_ = Type::Decimal;
    std::vector<Type> groupTypes_;
    QueryBuilder::Flag exclusionFlag_;  // 1: excluded by `where`; 2: makes the aggregate unknown.
    std::string sql_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Group> groups_;
    std::uint64_t rowCount_ = 0;
    std::uint64_t valuelessGroupCount_ = 0;
    std::uint64_t unknownCount_ = 0;
};

}  // namespace rowgate::sql
