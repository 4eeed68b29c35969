#pragma once

#include "model/execution/measurement.h"

namespace rowgate {

/// The work needed to measure a suite. Tests are identified by index.
struct MeasurementPlan {
    /// Results of the previous run. Those of `patchedTests` still need patching for `editedBlocks`.
    std::map<std::size_t, const TestMeasure*> reusedResults;
    std::vector<std::size_t> patchedTests;
    std::vector<std::size_t> scannedTests;   // Share one scan.
    std::vector<std::size_t> queryTests;     // Share one SQLite database.
    std::vector<std::size_t> comparedTests;  // Compare the whole table with a lookup.

    /// From the previous run, to be patched for `editedBlocks`; null if the scan must collect them.
    std::shared_ptr<const RowStatistics> reusedStatistics;
    std::vector<RecordOffset> editedBlocks;
    bool hasSameCells = false;  // As in the previous run.
};

/// `measurement.binding` and `measurement.lookups` must be set. `previous` may be null.
MeasurementPlan planMeasurement(const Suite& suite, const Table& table, const Measurement& measurement,
                                const Run* previous, Progress& progress);

}  // namespace rowgate
