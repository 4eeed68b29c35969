#pragma once

#include <deque>
#include <map>
#include <span>
#include <variant>

#include "model/base/message.h"
#include "model/base/row_set.h"
#include "model/value/decimal.h"
#include "model/value/vector.h"

namespace rowgate {

// Measured inputs of table-level tests, independent of the tests' limits.

/// A value is null if it is undefined, such as the mean of zero rows.
struct GroupValues {
    std::string label;    // The group key; empty without `group_by`.
    std::uint64_t order;  // Order of appearance: in the table, then in the lookup.
    std::optional<Decimal> value;
    std::optional<Decimal> lookupValue;
};

struct Totals {
    std::deque<GroupValues> groups{};      // Unordered.
    std::uint64_t matchingGroupCount = 0;  // Groups omitted from `groups` as they equal the lookup's value.
    std::uint64_t rowCount = 0;
    std::uint64_t emptyGroupCount = 0;  // Groups of the table whose cells are all empty.
    RowSet invalidRows{};               // Malformed, or with an unreadable cell that the statistic needs.
    RowSet invalidLookupRows{};
    bool hasRowNumbers = true;  // If false, only the sizes of the two row sets are meaningful.
};

struct LookupRows {
    std::uint64_t rowCount;
};

/// The columns of the table and of a lookup. `type` is inferred from the cells, and null if they are all empty.
struct ColumnLists {
    struct Column {
        std::string name;
        std::optional<Type> type;
        std::optional<Type> declaredType{};  // From the suite.
        std::optional<Type> sourceType{};    // From the database.
        bool readsAsOther = false;           // Every cell parses as the declared type of the other table's column.
    };
    std::vector<Column> tableColumns;
    std::vector<Column> lookupColumns;
};

/// A column's statistics as stored in history. Contains no cell values.
struct ColumnSummary {
    std::uint64_t rowCount = 0;
    std::uint64_t emptyCount = 0;
    std::optional<Decimal> mean{};
    /// Cell count per bucket. Keys preserve order for numbers, and are hashes for text.
    std::map<std::int64_t, std::uint64_t> buckets{};
};

using TableMeasure = std::variant<Totals, LookupRows, ColumnLists, ColumnSummary>;

/// Metrics of the runs that are eligible as a baseline, newest first.
struct BaselineRuns {
    std::vector<std::uint64_t> rowCounts{};
    std::map<std::string, std::vector<ColumnSummary>> columns{};  // Keyed by `getSummaryName`.
};

struct TableMetrics {
    std::uint64_t rowCount;
    const BaselineRuns& baselineRuns;
    const TableMeasure* measure = nullptr;
    std::span<const std::string> headers{};

    template <class Measure>
    [[nodiscard]] const Measure& getMeasure() const {
        return std::get<Measure>(*measure);
    }
};

enum class Status : std::uint8_t { Passed, Failed, Skipped, Error };

struct TableRuleResult {
    struct Group {
        std::string label;
        std::string observed;
        std::string expected;
        std::string difference;
    };
    static constexpr std::size_t maxGroups = 100;

    Status status;
    Message message;
    std::optional<Decimal> observed{};
    Message doubt{};
    std::optional<Decimal> minAllowed{};  // Set if the allowed range varies between runs.
    std::optional<Decimal> maxAllowed{};
    Type observedType = Type::Decimal;
    std::vector<Group> groups{};
};

}  // namespace rowgate
