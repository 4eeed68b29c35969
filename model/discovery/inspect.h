#pragma once

#include "model/discovery/finding.h"
#include "model/discovery/proposals.h"

namespace rowgate {

struct Inspection {
    /// The probable defects, by descending rank.
    std::vector<Finding> findings;
    /// Rules that no row breaks, or whose failing rows `findings` already reports.
    std::vector<Finding> rules;
    /// The tests of `findings` and `rules` that need no schema change, in the order of a suggested suite.
    std::vector<Proposal> proposals;
    std::uint64_t rowCount = 0;  // Excludes malformed rows.
    std::uint64_t sampleRowCount = 0;
};

/// Runs all detectors on `table`. Omits findings whose test the suite `root` already has.
/// `profiles` has one entry, possibly null, per schema column.
Inspection inspectTable(const YamlNode& root, const Table& table, const std::vector<const ColumnProfile*>& profiles,
                        Progress& progress);

/// Returns the rows of `finding` in the entire table. Scans it only if the finding is sampled and has a test.
RowSet findFindingRows(const Finding& finding, const YamlNode& root, const Table& table, Progress& progress);

}  // namespace rowgate
