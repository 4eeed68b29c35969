#pragma once

#include "model/discovery/finding.h"
#include "model/profile/row_sample.h"

namespace rowgate {

/// A schema column that the table has.
struct DiscoveryColumn {
    std::size_t index;  // In the schema.
    const Field& field;
    const ColumnProfile& profile;  // Of the entire table.
    const SampleColumn& sample;
    bool isSensitive;  // Declared or detected. Its values must not appear in a finding's sentence or test.
    bool isKey;        // The likeliest single-column primary key.
};

/// The input that all detectors share. Immutable.
struct DiscoveryInput {
    const Suite& suite;
    const Table& table;
    const RowSample& sample;
    std::vector<DiscoveryColumn> columns;  // In schema order, parallel to `sample.columns`.
};

// Detectors run concurrently, and return their findings in a deterministic order.

/// Dependencies, composite keys, arithmetic and duplicate rows.
std::vector<Finding> detectRelationFindings(const DiscoveryInput& input, Progress& progress);

/// Spelling variants and outliers.
std::vector<Finding> detectCellFindings(const DiscoveryInput& input, Progress& progress);

/// Other defects within one column, such as placeholders and mojibake.
std::vector<Finding> detectColumnFindings(const DiscoveryInput& input, Progress& progress);

}  // namespace rowgate
