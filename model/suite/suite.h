#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>
#include <variant>

#include "model/base/file.h"
#include "model/expr/expression.h"
#include "model/source/fix.h"
#include "model/source/read_options.h"
#include "model/suite/limit.h"
#include "model/suite/rule.h"

namespace rowgate {

enum class Action : std::uint8_t { Warn, Drop, Fail };

enum class Presence : std::uint8_t { Required, Optional, Forbidden };

inline std::string_view getName(Action action) {
    return std::array{"warn", "drop", "fail"}.at(static_cast<std::size_t>(action));
}

inline std::string_view getName(Status status) {
    return std::array{"passed", "failed", "skipped", "error"}.at(std::to_underlying(status));
}

struct ColumnRules {
    std::vector<std::string> headers{};     // The name, then the aliases.
    std::optional<std::size_t> position{};  // Zero-based.
    Presence presence = Presence::Required;
    bool nullable = true;
    bool sensitive = false;
    std::string identity{};  // Columns with equal identities read the same values from a given table.

    bool operator==(const ColumnRules&) const = default;
};

/// A reference table that tests compare against.
struct Lookup {
    std::string name;
    Path table{};
    ReadOptions read{};
    std::vector<std::string> nullValues{};
    std::vector<Field> fields{};  // Only the columns that the suite declares.
    std::string identity{};       // Lookups with equal identities read the same file with the same options.
};

struct LookupUse {
    std::size_t lookup;
    std::vector<std::string> columns{};
};

enum class Satisfiability : std::uint8_t { Undetermined, CannotFail, CannotPass };

/// The part of the suite's YAML that a test or a diagnostic comes from.
struct Origin {
    /// `Links` are the params, lookups and includes; `Included` is a test of a rule file.
    enum class Part : std::uint8_t { Suite, Links, Schema, Included, Column, Test };
    Part part = Part::Suite;
    std::size_t index = 0;
    bool operator==(const Origin&) const = default;
};

struct Test {
    std::string name{};
    std::string kind{};
    Origin origin{};
    Message sentence{};  // The assertion, without a final period.
    std::string description{};
    std::vector<std::string> tags{};
    Action action = Action::Fail;
    bool enabled = true;
    Rule rule{};
    std::vector<std::size_t> columns{};  // The columns that `rule` reads.
    std::vector<std::size_t> orderBy{};  // Empty means source order.
    ExpressionPtr where{};
    Limit threshold{};
    bool allowNoRows = false;
    std::string identity{};  // Tests with equal identities fail the same rows, whatever their action or threshold.

    std::vector<LookupUse> lookups{};
    Satisfiability satisfiability = Satisfiability::Undetermined;  // As determined by the test's kind.
    bool isExcluded = false;                                       // Disabled for this run by a tag filter.
    Path file{};
    std::size_t line = 0;

    [[nodiscard]] bool isRowLevel() const { return getTraits(rule).isRowLevel; }
    [[nodiscard]] bool isLocal() const { return getTraits(rule).isLocal; }
    [[nodiscard]] bool needsMeasure(MeasureKind measure) const { return getTraits(rule).measure == measure; }
    [[nodiscard]] bool canBeWaived() const { return getTraits(rule).canBeWaived; }
    [[nodiscard]] bool hasForm(RowRule::Form form) const {
        const auto* rowRule = std::get_if<RowRule>(&rule);
        return rowRule != nullptr && rowRule->form == form;
    }
    /// Whether the test is listed under `tests`, rather than implied by the schema or the gate.
    [[nodiscard]] bool isExplicit() const {
        return origin.part == Origin::Part::Test || origin.part == Origin::Part::Included;
    }
    [[nodiscard]] std::vector<std::size_t> getUsedColumns() const {
        std::vector<std::size_t> used = columns;
        used.append_range(orderBy);
        if (where) collectColumns(*where, used);
        return used;
    }
    /// The columns whose cells a failure refers to: `columns`, except those that only group the rows.
    [[nodiscard]] std::span<const std::size_t> getBlamedColumns() const {
        if (std::holds_alternative<DependencyRule>(rule)) return std::span(columns).last(1);
        return std::holds_alternative<OutlierRule>(rule) ? std::span(columns).first(1) : std::span(columns);
    }
    [[nodiscard]] bool quarantinesRows() const {
        return action != Action::Warn || std::holds_alternative<RowShapeRule>(rule);
    }

    [[nodiscard]] bool isTypeTest() const { return hasForm(RowRule::Form::Type); }
};

struct Waiver {
    std::size_t test;
    std::map<std::size_t, std::string> cells;  // Column index to expected `hashWaiverCell` value.
    std::string reason;
    std::string until;
    bool isExpired = false;
};

struct Gate {
    std::optional<Limit> maxBadRows{};
    bool allowEmpty = false;
    bool keepsTogether = false;                // If true, the last test is a `TogetherRule`.
    std::optional<std::size_t> moneyColumn{};  // Results report its sum over the quarantined rows.
};

struct Suite {
    static constexpr std::size_t shapeTestIndex = 1;  // The index of `valid_row_shape`.

    Path path;
    std::string name;
    Path table;  // Empty if the suite has no `table` key.
    ReadOptions read;
    bool allowNewColumns = true;
    std::vector<Field> fields;
    std::vector<ColumnRules> columns;  // Parallel to `fields`.
    std::vector<Test> tests;           // Schema tests come first.
    Gate gate;
    std::vector<Waiver> waivers;
    std::vector<Fix> fixes;  // In the order in which they are applied.
    std::vector<Lookup> lookups;
    std::vector<Path> ruleFiles;
    std::vector<std::pair<std::string, std::string>> params;
    std::int64_t now = 0;  // Unix seconds, for `TODAY()` and `NOW()`.
    std::string asOf;      // Empty if `now` comes from the system clock.
    std::vector<Notice> notices;

    [[nodiscard]] bool hasSensitiveColumn() const { return std::ranges::any_of(columns, &ColumnRules::sensitive); }

    /// Whether `cell`, of any column, may contain other rows with sensitive values because of unbalanced quotes.
    [[nodiscard]] bool mayContainSensitiveRows(std::string_view cell) const {
        return cell.find_first_of("\r\n") != std::string_view::npos &&
               cell.find_first_of(std::string(",;\t|") + read.delimiter.value_or(',')) != std::string_view::npos &&
               hasSensitiveColumn();
    }

    [[nodiscard]] bool isSensitive(const std::vector<std::size_t>& indexes) const {
        return std::ranges::any_of(indexes, [this](std::size_t column) { return columns[column].sensitive; });
    }
};

/// The files that a run reads, which no output may overwrite.
inline std::vector<Path> listInputPaths(const Suite& suite, const Path& table) {
    std::vector<Path> inputs = suite.ruleFiles;
    // Standard input may be redirected from a file.
    inputs.insert(inputs.end(), {suite.path, suite.table, table == "-" ? "/dev/stdin" : table});
    for (const Lookup& lookup : suite.lookups) inputs.push_back(lookup.table);
    return inputs;
}

}  // namespace rowgate
