#pragma once

#include "model/discovery/encoded_table.h"

// The parts of `detectRelationFindings`.

namespace rowgate {

/// Returns nullopt if rows are expected to repeat, as in a table of a few categorical columns.
std::optional<Finding> detectDuplicateRows(const EncodedTable& table, Progress& progress);

/// Formulas such as `total = quantity * price`.
std::vector<Finding> detectArithmetic(const EncodedTable& table, Progress& progress);

/// Omits dependencies among the columns of one of `formulas`.
std::vector<Finding> detectDependencies(const EncodedTable& table, std::span<const Finding> formulas,
                                        Progress& progress);

std::optional<Finding> detectCompositeKey(const EncodedTable& table, Progress& progress);

/// Repeats in a column, other than the primary key, that has one value per row.
std::vector<Finding> detectRepeatedValues(const EncodedTable& table, Progress& progress);

/// Columns whose values fit a neighbouring header instead of their own.
std::optional<Finding> detectHeaderMismatch(const EncodedTable& table);

}  // namespace rowgate
