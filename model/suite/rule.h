#pragma once

#include <chrono>
#include <concepts>
#include <variant>

#include "model/base/message.h"
#include "model/base/text.h"
#include "model/expr/expression.h"
#include "model/suite/baseline.h"
#include "model/suite/kinds/dependency_rule.h"
#include "model/suite/kinds/outlier_rule.h"
#include "model/suite/kinds/spelling_rule.h"
#include "model/suite/limit.h"
#include "model/suite/table_metrics.h"

namespace rowgate {

// Every test is lowered to one of these rules. They are plain data, which each consumer interprets with `visitRule`.

struct SchemaRule {};

/// A row has as many cells as the header and no malformed quote.
struct RowShapeRule {};

/// A row has no unconfirmed edit from a returned quarantine file. Added by a recheck.
struct PendingRule {};

struct RowRule {
    /// Lets consumers special-case `predicate`. `Value` is any other test of a non-empty cell.
    enum class Form : std::uint8_t { Type, NotNull, Range, InSet, Value, Condition };
    ExpressionPtr predicate;
    Form form;
};

struct KeyRule {
    enum class Keep : std::uint8_t { First, Last, None };
    Keep keep;
    bool allowEmpty;
    bool matchesEmpty;  // Compare empty key cells as ordinary values.
};

/// A foreign key. `LookupUse::columns` lists the key columns first; the remaining ones must be non-empty.
struct ReferenceRule {
    bool allowEmpty;
};

struct OrderRule {
    bool ascending;
    bool strict;
};

/// Each row that a SQLite query returns is a failure.
struct QueryRule {
    std::string query;
    std::vector<std::size_t> loadedColumns;  // Referenced by name or through `*`.
    std::optional<int> rowColumn;            // The index of `_row` in the result.
    std::chrono::seconds timeout;
};

/// A row fails if it has the same values in the test's columns as a row that another test quarantines.
struct TogetherRule {};

enum class Statistic : std::uint8_t { Sum, Mean, Min, Max, Median, StdDev, Count, CountDistinct };

/// A statistic of the test's first column (if `hasColumn`), grouped by the other columns. The lookup's columns have the
/// same order. The default is the row count.
struct Aggregation {
    Statistic function = Statistic::Count;
    Statistic lookupFunction = Statistic::Count;
    bool hasColumn = false;
    bool hasLookupColumn = false;
};

/// Compares each group's value with `min` and `max`, or with its value in the lookup named `table`.
struct AggregateRule {
    Aggregation aggregation{};
    std::optional<Decimal> min{};
    std::optional<Decimal> max{};
    std::string table{};
    Limit tolerance{};
    Type type = Type::Decimal;
    bool isGrouped = false;
    bool allowNoRows = false;
    bool masksValues = false;
    bool masksGroups = false;
    bool hasSensitiveColumn = false;
    bool isExact = false;  // `min` and `max` both come from `equals`.
    bool isMinExclusive = false;
    bool isMaxExclusive = false;
};

/// The row count is within the bounds, or equals that of the lookup named `table`.
struct RowCountRule {
    std::optional<std::uint64_t> min;
    std::optional<std::uint64_t> max;
    std::string table;
    Limit tolerance;
};

struct RowDriftRule {
    std::optional<Limit> maxDrop;
    std::optional<Limit> maxRise;
    Baseline baseline;
};

/// Compares a column's summary with the median of the latest `runCount` summaries.
struct ColumnDriftRule {
    std::string column;  // From `getSummaryName`.
    bool isOrdered;
    std::size_t runCount;
    std::optional<Limit> maxEmptyChange;
    std::optional<Limit> maxMeanChange;
    std::optional<Limit> maxDistance;
};

/// Its results never quote the table's header, which may be a data row with sensitive values.
struct HeaderRule {
    std::vector<std::string> names;
    std::optional<std::uint64_t> position;
    std::optional<std::uint64_t> min;
    std::optional<std::uint64_t> max;
};

struct SchemaMatchRule {
    std::string table;
};

/// The placeholder for a test that tags exclude from the run, and that uses a param with no value.
struct UnresolvedRule {};

using Rule = std::variant<SchemaRule, RowShapeRule, PendingRule, RowRule, KeyRule, ReferenceRule, OrderRule, QueryRule,
                          TogetherRule, AggregateRule, RowCountRule, RowDriftRule, ColumnDriftRule, HeaderRule,
                          SchemaMatchRule, DependencyRule, SpellingRule, OutlierRule, UnresolvedRule>;

/// Lets one handler of `visitRule` list several rules: `[](const OneOf<KeyRule, OrderRule> auto& rule) {}`.
template <class Actual, class... Rules>
concept OneOf = (std::same_as<Actual, Rules> || ...);

/// Calls the handler for the alternative that `rule` holds. A missing handler or a catch-all is a compile error.
template <class... Handlers>
auto visitRule(const Rule& rule, Handlers... handlers) {
    struct Visitor : Handlers... {  // NOLINT(misc-multiple-inheritance): an overload set
        using Handlers::operator()...;
    };
    static_assert(!std::invocable<Visitor, std::monostate>, "A catch-all handler would ignore a new rule.");
    return std::visit(Visitor{handlers...}, rule);
}

/// What must be measured for a rule, in addition to the header, the row count and the malformed rows.
enum class MeasureKind : std::uint8_t {
    None,
    FailingRows,
    Keys,
    Query,
    Totals,
    ColumnSummary,
    LookupRows,
    ColumnLists
};

struct RuleTraits {
    MeasureKind measure = MeasureKind::None;
    bool isRowLevel = false;
    bool isLocal = false;  // Depends only on the row's own cells, so it can run on a subset of the rows.
    bool canBeWaived = false;
    std::size_t baselineRunCount = 0;
};

RuleTraits getTraits(const Rule& rule);

/// The history key of a column's summary. It includes the type, as summaries of different types are not comparable.
inline std::string getSummaryName(const Field& field) {
    return std::string(getTypeKeyword(field.format.type)) + " " + foldCase(field.name);
}

}  // namespace rowgate
