#pragma once

#include <array>

#include "model/base/progress.h"
#include "model/execution/exact_sum.h"
#include "model/execution/key_table.h"
#include "model/execution/partitions.h"
#include "model/suite/rule.h"

namespace rowgate {

/// Computes one aggregate per group of rows. Owned by one worker.
class Aggregator {
public:
    Aggregator(Statistic function, std::size_t budgetBytes) : function_(function), deferred_(budgetBytes) {}

    /// Adds the rows where `mask` is set. Without `column`, it counts rows.
    void add(const std::optional<KeyPart>& column, std::span<const KeyPart> groupBy, RawVector<std::uint8_t> mask,
             std::span<const RowNumber> rows);

    /// Merges and consumes the workers' state. `lookupWorkers` may be empty.
    static Totals computeTotals(std::span<Aggregator* const> tableWorkers, std::span<Aggregator* const> lookupWorkers,
                                bool isGrouped, Progress& progress);

    RowSet invalidRows;

private:
    struct Group : KeyHash {
        RowNumber firstRow = 0;
        std::uint32_t valueCount = 0;
        std::string_view label{};
        ExactSum sum{};
        std::vector<Decimal> retained{};  // For min, max, median, deviation and distinct count.

        void add(Statistic function, const Decimal& value);
        void retainValue(Statistic function, const Decimal& value);
        /// Consumes `retained`.
        std::optional<Decimal> computeResult(Statistic function);
    };
    struct GroupTable {
        KeyTable<Group> table;
        Arena labels;

        Group& findOrInsert(const KeyHash& key, RowNumber row, std::string_view label);
    };

    void deferRow(const KeyHash& key, RowNumber row, std::string_view label, const Decimal* value);
    static void mergePartition(std::span<Aggregator* const> workers, std::size_t partition, GroupTable& groups);

    /// Full outer join of one partition's groups.
    static Totals joinGroups(GroupTable& tableGroups, Statistic function, GroupTable& lookupGroups,
                             Statistic lookupFunction, bool countsMatches);

    Statistic function_;
    // Groups that fit the CPU cache are aggregated immediately; other rows are deferred by partition.
    GroupTable cached_;
    Partitions deferred_;
    std::array<std::vector<Group*>, Partitions::count> cachedByPartition_;
    std::uint64_t rowCount_ = 0;
    RawVector<KeyHash> keys_;
    RawVector<KeyHash> hashes_;
};

}  // namespace rowgate
