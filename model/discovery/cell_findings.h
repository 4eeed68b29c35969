#pragma once

#include "model/discovery/detectors.h"

namespace rowgate {

/// A `spelling` test for a text column, if the column has variants that are unlikely to be valid values.
std::optional<Finding> detectMisspellings(const DiscoveryColumn& column, const RowSample& sample, Progress& progress);

/// An `outlier` test for a number or date column, if some values are clearly separated from the others.
std::optional<Finding> detectOutliers(const DiscoveryColumn& column, const RowSample& sample);

/// The sampled rows whose code in `column` is set in `isFlagged`.
RowSet selectRowsByCode(const RowSample& sample, const SampleColumn& column, const std::vector<bool>& isFlagged);

}  // namespace rowgate
