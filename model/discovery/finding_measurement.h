#pragma once

#include "model/discovery/finding.h"
#include "model/execution/run.h"

namespace rowgate {

/// Runs the tests of findings on a table, in one scan, and reads examples of their rows.
class FindingMeasurement {
public:
    /// Sets `rows` of each of `findings` that has a valid test and no rows yet. Also runs the type tests of
    /// `typedColumns`. The values of `sensitiveColumns` are masked, in addition to those that `root` declares.
    FindingMeasurement(std::span<Finding* const> findings, YamlNode root, const Table& table,
                       const std::vector<std::size_t>& typedColumns, const std::vector<std::size_t>& sensitiveColumns,
                       Progress& progress);

    /// The loaded test of `finding`; null if it has none, or it is invalid in the suite.
    [[nodiscard]] const Test* findTest(const Finding& finding) const;

    /// `column` must be among `typedColumns`, or the result is empty.
    [[nodiscard]] RowSet getUnreadableRows(std::size_t column) const;
    /// Whether a number column is negative in one of the first 1,000 of `rows`.
    [[nodiscard]] bool hasNegativeNumber(const RowSet& rows, Progress& progress) const;
    [[nodiscard]] const RowSet& getMalformedRows() const;

    /// Adds examples to the `findings` that lack them, and masks sensitive values in the others.
    void completeExamples(std::vector<Finding>& findings, Progress& progress) const;

private:
    [[nodiscard]] Finding::Example createExample(const Finding& finding, const Row& row) const;
    void maskExamples(Finding& finding) const;

    Run run_;
    std::map<const Finding*, std::size_t> testIndexByFinding_;
};

}  // namespace rowgate
