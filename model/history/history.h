#pragma once

#include "model/base/sqlite.h"
#include "model/execution/run.h"

namespace rowgate {

// Run history in a SQLite file. It stores counts, never cell values.

/// `<suite stem>.history.sqlite` in the suite's directory.
Path getDefaultHistoryPath(const Path& suite);

/// The fingerprints under which a delivery may be recorded.
struct DeliveryId {
    std::string fingerprint{};
    std::string legacyFingerprint{};  // Without the column names, as version 0.3.0 recorded it.

    static DeliveryId fromTable(const Table& table, const Measurement& measurement);
};

struct RecordedTest {
    std::string name;
    std::string kind;
    Status status;
    std::uint64_t checkedCount;
    std::uint64_t failedCount;

    bool operator==(const RecordedTest&) const = default;
};

struct RecordedRun {
    std::int64_t id = 0;    // 0 if not recorded.
    std::string timestamp;  // ISO 8601, in UTC.
    std::string table;
    std::string fingerprint;
    std::uint64_t rowCount = 0;
    std::uint64_t quarantinedCount = 0;
    Verdict verdict = Verdict::Blocked;
    bool isAccepted = false;
    bool isRecheck = false;
    std::vector<RecordedTest> tests{};

    static RecordedRun fromRun(const Run& run);
    /// The verdict, and whether the run is a recheck or accepted.
    [[nodiscard]] Message describeStatus() const;
};

/// A read-only snapshot of the runs recorded under one suite name. Not thread-safe.
class History {
public:
    /// A missing `file` has no runs. Throws if it is corrupt, has a newer format or is not a history.
    History(const Path& file, std::string suiteName);

    /// Oldest first.
    [[nodiscard]] std::vector<RecordedRun> getRecentRuns(std::size_t maxCount) const;
    /// Throws if `id` is unknown.
    [[nodiscard]] RecordedRun getRun(std::int64_t id) const;
    [[nodiscard]] std::optional<RecordedRun> findFirstRun(const DeliveryId& delivery) const;
    /// One run per fingerprint: accepted runs, and runs on other deliveries that passed the gate and their drift tests.
    /// Has summaries for the drift columns of `suite`. With `beforeRunId`, returns the baseline as of that run.
    [[nodiscard]] BaselineRuns getBaselineRuns(const Suite& suite, const DeliveryId& delivery,
                                               std::int64_t beforeRunId = 0) const;

private:
    [[nodiscard]] std::vector<RecordedRun> selectRuns(const std::string& clauses,
                                                      std::vector<Database::Value> values) const;

    Path file_;
    std::string suiteName_;
    std::optional<Database> database_;
};

/// Atomic. Creates the file if needed.
void recordRun(const Path& history, const Run& run);
/// Makes run `id` the latest baseline, regardless of its verdict.
void acceptRun(const Path& history, const std::string& suiteName, std::int64_t id);

/// Undoes `acceptRun`. Throws if the run is not accepted.
void revokeRun(const Path& history, const std::string& suiteName, std::int64_t id);

}  // namespace rowgate
