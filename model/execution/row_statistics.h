#pragma once

#include <set>

#include "model/execution/anomaly_detector.h"
#include "model/execution/footer_checker.h"

namespace rowgate {

/// Scan results that do not depend on the tests.
struct RowStatistics {
    std::uint64_t rowCount = 0;
    RowSet malformedRows{};
    SkippedCounts skipped{};
    AnomalyDetector::Findings findings{};
    FooterStatistics footer{};
    std::set<std::size_t> filledUnnamedPositions{};  // Columns with data under a blank header.
    std::uint64_t fixedCellCount = 0;
    std::vector<std::uint64_t> countsByFix{};  // Indexed like `Suite::fixes`.

    /// `sign` is -1 to subtract previously added rows.
    void merge(const RowStatistics& other, int sign = 1);
};

/// Owned by one worker.
class RowStatisticsCollector {
public:
    RowStatisticsCollector(const Suite& suite, const Table& table, const Binding& binding);

    void addBatch(const Batch& batch, ColumnProvider& columns);
    [[nodiscard]] RowStatistics getStatistics() const;

private:
    const Layout& layout_;
    AnomalyDetector detector_;
    RowStatistics statistics_;
    std::vector<std::size_t> emptyUnnamedPositions_;
    Vector cells_;
};

struct Measurement;

/// Sets the row count, the shape test, the new columns and the doubts of `measurement` from its `statistics`.
void reportRowStatistics(const Suite& suite, const Table& table, Measurement& measurement);

}  // namespace rowgate
