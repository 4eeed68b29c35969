#pragma once

#include <algorithm>
#include <map>

#include "model/execution/binding.h"
#include "model/execution/key_store.h"
#include "model/execution/lookup_table.h"
#include "model/source/table.h"

namespace rowgate {

struct RowStatistics;
class SuggestedValues;

/// The raw result of one test, before its threshold and action are applied.
struct TestMeasure {
    static constexpr std::size_t maxSamples = 100;

    std::uint64_t checkedCount = 0;
    std::uint64_t unknownCount = 0;  // Failing rows for which the rule was neither true nor false.
    RowSet failing{};
    std::vector<RowPair> pairs{};  // In row order.
    /// The first unreadable cells of a type test, or the first result row of a table-level query.
    std::vector<std::pair<RowNumber, std::string>> samples{};
    std::uint64_t invalidKeyCount = 0;  // Failing rows whose key is empty or unreadable.
    RowSet invalidLookupRows{};
    RowSet waived{};  // Waived and accepted rows fail the test too, but are not in `failing`.
    RowSet accepted{};
    std::uint64_t queryRowCount = 0;
    std::shared_ptr<const TableMeasure> table{};
    std::shared_ptr<const SuggestedValues> suggestions{};   // For the blamed cell of failing rows; may be null.
    std::shared_ptr<const SuggestedValues> expectations{};  // A phrase such as "from 3 to 20"; may be null.
    Message doubt{};
    Message error{};  // Why the test could not be evaluated.

    [[nodiscard]] std::optional<RowNumber> findRelatedRow(RowNumber row) const {
        const auto pair = std::ranges::lower_bound(pairs, row, {}, &RowPair::row);
        if (pair == pairs.end() || pair->row != row) return {};
        return pair->other;
    }
};

/// Sums of the gate's money column; nullopt on overflow.
struct MoneyTotals {
    std::optional<Decimal> total;
    std::optional<Decimal> quarantined;
    std::uint64_t unknownRowCount;  // Quarantined rows with an unreadable amount.
};

/// The raw results of a suite on a table. Independent of block size and thread count.
struct Measurement {
    /// Set by a pushdown engine, whose row numbers are arbitrary: rows are reported by key.
    struct EngineInfo {
        Message engine;
        std::vector<std::string> keyColumns{};
        std::map<RowNumber, std::string> keys{};  // For the first failing rows only.
    };

    Binding binding;
    std::string fingerprint;
    std::uint64_t rowCount = 0;
    std::vector<std::size_t> newColumns;  // Positions.
    std::vector<TestMeasure> tests;       // Indexed like `Suite::tests`.
    std::vector<Notice> doubts;
    std::vector<Notice> footerNotices;
    std::optional<RowNumber> suspectedTotal;  // The last row, if it was checked as data but looks like a total.
    SkippedCounts skipped;
    std::shared_ptr<const RowStatistics> statistics;  // The source of the members above.
    LookupTable::List lookups;
    std::optional<MoneyTotals> money;
    // The cache key of `money` and the gate's keep-together test.
    RowSet quarantinedByTests;
    std::string gateIdentity;
    std::optional<EngineInfo> engineInfo;

    /// Row numbers, or keys if `engineInfo` is set, of the first `maxCount` rows of `failing`.
    [[nodiscard]] std::vector<std::string> getRowLabels(const RowSet& failing, std::size_t maxCount) const;

    [[nodiscard]] bool isPadded(RowNumber row) const {
        return tests[Suite::shapeTestIndex].accepted.contains(row) || tests[Suite::shapeTestIndex].waived.contains(row);
    }
};

struct Run;

/// Reuses the still valid results of `previous`, a run on the same table with any overlay.
Measurement measureTable(const Suite& suite, const Table& table, Progress& progress, const Run* previous = nullptr);

}  // namespace rowgate
