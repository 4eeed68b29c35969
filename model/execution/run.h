#pragma once

#include <algorithm>

#include "model/execution/returned_quarantine.h"
#include "model/execution/verdict.h"

namespace rowgate {

/// One run of a suite on one table. Immutable and thread-safe.
struct Run {
    Suite suite;
    std::shared_ptr<const Table> table;
    Measurement measurement;
    RunResult result;
    std::shared_ptr<const ReturnedQuarantine> returned{};  // Null except in a recheck.
    std::vector<Fix> repeatedFixes{};                      // Offered for the changes that `returned` repeats.

    [[nodiscard]] Outcome getOutcome(std::size_t test) const {
        return classifyOutcome(suite.tests[test], measurement.tests[test], result.tests[test]);
    }
    [[nodiscard]] bool isSensitive(std::size_t position) const {
        for (std::size_t column = 0; column < suite.columns.size(); ++column) {
            if (suite.columns[column].sensitive && std::ranges::contains(measurement.binding.matches[column], position))
                return true;
        }
        return false;
    }
    /// A padded short row may have a sensitive value in any column.
    [[nodiscard]] bool isMasked(std::size_t column, const Row& row) const {
        return suite.columns[column].sensitive || (measurement.isPadded(row.number) && suite.hasSensitiveColumn()) ||
               suite.mayContainSensitiveRows(row.cells[measurement.binding.getPosition(column)]);
    }
    /// Any cell of a malformed row may be sensitive.
    [[nodiscard]] bool isMasked(const ReturnedQuarantine::Change& change) const {
        return isSensitive(change.position) || suite.mayContainSensitiveRows(change.before) ||
               suite.mayContainSensitiveRows(change.after.text) ||
               (suite.hasSensitiveColumn() && returned && returned->malformed.contains(change.row));
    }
    [[nodiscard]] std::uint64_t getCleanRowCount() const { return measurement.rowCount - result.quarantined.size(); }
};

}  // namespace rowgate
