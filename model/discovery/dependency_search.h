#pragma once

#include "model/discovery/encoded_table.h"

namespace rowgate {

/// Calls `callback(rows)` for each group of at least two rows. `sortedRows` is `sortRowsByCode(grouping)`.
void forEachRowGroup(const RowGrouping& grouping, std::span<const std::uint32_t> sortedRows, const auto& callback) {
    for (const std::uint32_t count : std::span(grouping.counts).subspan(1)) {
        if (count > 1) callback(sortedRows.first(count));
        sortedRows = sortedRows.subspan(count);
    }
}

/// How well a determinant predicts a dependent column. Counts only valid cells, in groups that have at least two.
struct DependencyEvidence {
    std::size_t rowCount = 0;
    std::size_t groupCount = 0;
    std::size_t violationCount = 0;  // The fewest cells that must change for the dependency to hold.
    /// Violations whose value occurs at least three times in its group, which suggests a subgroup, not an error.
    std::size_t recurringCount = 0;
    std::size_t majorityValueCount = 0;        // Distinct values that are the most common one of a group.
    std::size_t modeCount = 0;                 // Rows with the most common value across groups.
    std::vector<std::uint32_t> failingRows{};  // The rows with a valid cell that fail the `dependency` test.
    std::vector<std::uint32_t> missingRows{};  // Rows without a valid cell, in a group that has one.

    /// A group's first row cannot violate the dependency, so it is no evidence.
    [[nodiscard]] double getTrialCount() const { return static_cast<double>(rowCount - groupCount); }
    /// Smoothed, so that more evidence gives a lower rate.
    [[nodiscard]] double getErrorRate() const {
        return static_cast<double>(violationCount + 1) / (getTrialCount() + 1);
    }
    /// The violations to expect from always predicting the most common value.
    [[nodiscard]] double getBaselineCount() const {
        return rowCount == 0 ? 0
                             : getTrialCount() * (1 - static_cast<double>(modeCount) / static_cast<double>(rowCount));
    }
};

DependencyEvidence measureDependency(const RowGrouping& determinant, const RowGrouping& dependent);

/// An approximate functional dependency. Columns are indexes into `EncodedTable::columns`.
struct Dependency {
    std::vector<std::size_t> determinant;
    std::size_t dependent;
    DependencyEvidence evidence;
};

/// Returns at most one dependency per dependent column, in column order.
std::vector<Dependency> searchDependencies(const EncodedTable& table, Progress& progress);

}  // namespace rowgate
