#include "model/history/history.h"

#include <algorithm>
#include <array>
#include <limits>
#include <mutex>
#include <ranges>
#include <set>
#include <sstream>
#include <tuple>

#include "model/suite/baseline.h"

namespace rowgate {

namespace {

constexpr std::int64_t applicationId = 0x52774774;  // "RwGt"

/// The tables that each format version adds. `accepted` is the latest run's ID at the time of acceptance, or 0.
const std::vector<std::vector<std::string>>& getTablesByVersion() {
    static const std::vector<std::vector<std::string>> tables{
        {R"(runs (
        id INTEGER PRIMARY KEY, suite TEXT NOT NULL, at TEXT NOT NULL, table_name TEXT NOT NULL,
        fingerprint TEXT NOT NULL, rows INTEGER NOT NULL, quarantined_rows INTEGER NOT NULL, verdict TEXT NOT NULL,
        accepted INTEGER NOT NULL DEFAULT 0))",
         R"(results (
        run INTEGER NOT NULL REFERENCES runs, test TEXT NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
        checked INTEGER NOT NULL, failed INTEGER NOT NULL))"},
        {R"(summaries (
        run INTEGER NOT NULL REFERENCES runs, name TEXT NOT NULL, rows INTEGER NOT NULL, empty INTEGER NOT NULL,
        mean TEXT NOT NULL, buckets TEXT NOT NULL, PRIMARY KEY (name, run)))",
         "rechecks (run INTEGER PRIMARY KEY REFERENCES runs)",
         "drift_left_out (run INTEGER PRIMARY KEY REFERENCES runs)"}};
    return tables;
}

Database openDatabase(const Path& path, Database::Access access) {
    return {
        path, access,
        Message::tr(
            "The history cannot be used. Move this file away, name another with --history, or run with --no-history.")};
}

/// Returns 0 for an empty database. Throws unless it is a history in a supported version.
std::int64_t readFormatVersion(const Database& database) {
    if (database.execute("SELECT count(*) FROM sqlite_schema") == 0 && database.execute("PRAGMA application_id") == 0)
        return 0;
    const std::int64_t version = database.execute("PRAGMA user_version");
    if (database.execute("PRAGMA application_id") != applicationId || version < 1)
        database.throwError(Message::tr("This database is not a Rowgate history."));
    if (version > std::ssize(getTablesByVersion()))
        database.throwError(Message::tr("A newer Rowgate wrote this history."));
    return version;
}

/// Throws if the file is corrupt. The check reads the whole file, so it is repeated only after ten times its duration;
/// in between, SQLite still reports corruption in any page that it reads.
void checkIntegrity(const Database& database, const Path& path) {
    using Clock = std::chrono::steady_clock;
    constexpr std::uintmax_t maxAlwaysCheckedSize = 256U << 10U;
    static std::mutex mutex;
    static std::map<Path, Clock::time_point> nextChecks;
    const std::scoped_lock lock(mutex);
    const Clock::time_point start = Clock::now();
    if (file_size(path) > maxAlwaysCheckedSize && start < nextChecks[path]) return;
    if (database.execute("SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check <> 'ok'") > 0)
        database.throwError(Message::tr("The file is damaged."));
    nextChecks[path] = Clock::now() + 10 * (Clock::now() - start);
}

/// Adds the tables that an older version lacks. Readers create temporary tables, which leave the file unchanged.
void addMissingTables(const Database& database, const Path& path, const std::string& createPrefix) {
    const std::int64_t version = readFormatVersion(database);
    checkIntegrity(database, path);
    for (const std::vector<std::string>& tables : std::span(getTablesByVersion()).subspan(version)) {
        for (const std::string& table : tables) database.execute(createPrefix + table);
    }
}

/// Locks out other writers until it is committed or closed.
Database openForWriting(const Path& path) {
    Database database = openDatabase(path, Database::Access::Create);
    // Deleting the journal commits, so the directory must be synced too.
    database.execute("PRAGMA synchronous = EXTRA");
    database.execute("PRAGMA secure_delete = ON");
    database.execute("BEGIN IMMEDIATE");
    addMissingTables(database, path, "CREATE TABLE ");
    database.execute("CREATE INDEX IF NOT EXISTS results_of_run ON results (run)");
    database.execute("CREATE INDEX IF NOT EXISTS accepted_runs ON runs (suite) WHERE accepted > 0");
    database.execute("CREATE INDEX IF NOT EXISTS runs_of_fingerprint ON runs (fingerprint, suite)");
    database.execute("PRAGMA application_id = " + std::to_string(applicationId));
    database.execute("PRAGMA user_version = " + std::to_string(getTablesByVersion().size()));
    return database;
}

Database::Value toSqlInteger(std::uint64_t value) {
    return static_cast<std::int64_t>(value);
}

std::uint64_t readCount(const Database::Statement& query, int column) {
    return static_cast<std::uint64_t>(query.getInteger(column));
}

template <class Enum>
Enum parseEnum(const std::string& name, Enum last) {
    for (int value = 0; value < static_cast<int>(last); ++value) {
        if (getName(static_cast<Enum>(value)) == name) return static_cast<Enum>(value);
    }
    return last;
}

ColumnSummary readSummary(const Database::Statement& query) {
    ColumnSummary summary{readCount(query, 0), readCount(query, 1), parsePlainNumber(query.getText(2))};
    std::istringstream pairs(query.getText(3));
    for (std::int64_t bucket = 0; pairs >> bucket;) pairs >> summary.buckets[bucket];
    return summary;
}

void recordSummary(const Database& database, std::int64_t run, const Field& field, const ColumnSummary& summary) {
    std::string pairs;
    for (const auto& [bucket, cellCount] : summary.buckets)
        pairs.append(std::to_string(bucket)).append(" ").append(std::to_string(cellCount)).append(" ");
    database.execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?)",
                     {run, getSummaryName(field), toSqlInteger(summary.rowCount), toSqlInteger(summary.emptyCount),
                      summary.mean ? summary.mean->toString() : "", pairs});
}

}  // namespace

Path getDefaultHistoryPath(const Path& suite) {
    return suite.parent_path() / (suite.stem().string() + ".history.sqlite");
}

DeliveryId DeliveryId::fromTable(const Table& table, const Measurement& measurement) {
    const std::string fingerprint = table.getDeliveryFingerprint(measurement.fingerprint);
    return {fingerprint, table.toggleColumnNames(fingerprint)};
}

RecordedRun RecordedRun::fromRun(const Run& run) {
    RecordedRun recorded{0,
                         {},
                         run.table->getSource().getName(),
                         run.table->getDeliveryFingerprint(run.measurement.fingerprint),
                         run.measurement.rowCount,
                         run.result.quarantined.size(),
                         run.result.verdict,
                         false,
                         run.table->getOriginal() != nullptr};
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        const Test& test = run.suite.tests[index];
        const TestMeasure& measure = run.measurement.tests[index];
        recorded.tests.push_back({test.name, test.kind, run.result.tests[index].status,
                                  test.isRowLevel() ? measure.checkedCount : 0, measure.failing.size()});
    }
    return recorded;
}

Message RecordedRun::describeStatus() const {
    return Message::join({describe(verdict), isRecheck ? Message::tr("after a recheck") : Message(),
                          isAccepted ? Message::tr("accepted") : Message()},
                         ", ");
}

History::History(const Path& file, std::string suiteName) : file_(file), suiteName_(std::move(suiteName)) {
    if (file.empty() || !exists(file)) return;
    // Not read-only: the journal of a killed process must be rolled back.
    database_ = openDatabase(file, Database::Access::Update);
    database_->execute("BEGIN");
    addMissingTables(*database_, file, "CREATE TEMP TABLE ");
}

std::vector<RecordedRun> History::selectRuns(const std::string& clauses, std::vector<Database::Value> values) const {
    if (!database_) return {};
    values.insert(values.begin(), suiteName_);
    Database::Statement query = database_->prepare(
        "SELECT id, at, table_name, fingerprint, rows, quarantined_rows, verdict, accepted, id IN rechecks FROM runs "
        "WHERE suite = ? " +
            clauses,
        values);
    std::vector<RecordedRun> runs;
    while (query.step()) {
        RecordedRun& run = runs.emplace_back(RecordedRun{query.getInteger(0), query.getText(1), query.getText(2),
                                                         query.getText(3), readCount(query, 4), readCount(query, 5),
                                                         parseEnum(query.getText(6), Verdict::Blocked),
                                                         query.getInteger(7) != 0, query.getInteger(8) != 0});
        Database::Statement tests = database_->prepare(
            "SELECT test, kind, status, checked, failed FROM results WHERE run = ? ORDER BY rowid", {run.id});
        while (tests.step())
            run.tests.push_back({tests.getText(0), tests.getText(1), parseEnum(tests.getText(2), Status::Error),
                                 readCount(tests, 3), readCount(tests, 4)});
    }
    return runs;
}

std::vector<RecordedRun> History::getRecentRuns(std::size_t maxCount) const {
    std::vector<RecordedRun> runs = selectRuns("ORDER BY id DESC LIMIT ?", {toSqlInteger(maxCount)});
    std::ranges::reverse(runs);
    return runs;
}

RecordedRun History::getRun(std::int64_t id) const {
    const std::vector<RecordedRun> runs = selectRuns("AND id = ?", {id});
    if (runs.empty())
        throw ErrorListException(
            {Message::tr("The suite %1 has no run %2 here.").arg(quote(suiteName_)).arg(std::to_string(id)),
             file_.string()});
    return runs.front();
}

std::optional<RecordedRun> History::findFirstRun(const DeliveryId& delivery) const {
    const std::vector<RecordedRun> runs =
        selectRuns("AND fingerprint IN (?, ?) ORDER BY id LIMIT 1", {delivery.fingerprint, delivery.legacyFingerprint});
    return runs.empty() ? std::nullopt : std::optional(runs.front());
}

BaselineRuns History::getBaselineRuns(const Suite& suite, const DeliveryId& delivery, std::int64_t beforeRunId) const {
    BaselineRuns baseline;
    if (!database_) return baseline;
    // An accepted run sorts just after the run that was the latest when it was accepted.
    Database::Statement candidates =
        database_->prepare(R"(
        SELECT id, fingerprint, rows, accepted, max(id, accepted + 0.5) AS place FROM runs
        WHERE accepted > 0 AND place < ?1 AND suite = ?2
        UNION ALL
        SELECT id, fingerprint, rows, accepted, id FROM runs NOT INDEXED
        WHERE accepted = 0 AND id < ?1 AND suite = ?2 AND fingerprint NOT IN (?3, ?4) AND verdict <> 'blocked'
            AND id NOT IN drift_left_out
        ORDER BY place DESC)",
                           {beforeRunId > 0 ? beforeRunId : std::numeric_limits<std::int64_t>::max(), suiteName_,
                            delivery.fingerprint, delivery.legacyFingerprint});
    // Read only as many runs as the baselines need.
    std::map<std::string, std::size_t> neededCounts;
    for (const Test& test : suite.tests) {
        if (const auto* drift = std::get_if<ColumnDriftRule>(&test.rule); drift != nullptr && test.enabled)
            neededCounts[drift->column] = std::max(neededCounts[drift->column], drift->runCount);
    }
    Database::Statement failedDrift = database_->prepare(
        "SELECT 1 FROM results WHERE run = ? AND kind IN ('row_drift', 'column_drift') AND status IN ('failed', "
        "'error')");
    Database::Statement summary =
        database_->prepare("SELECT rows, empty, mean, buckets FROM summaries WHERE name = ? AND run = ?");
    std::set<std::pair<std::string, std::string>> counted;  // Pairs of summary name and fingerprint.
    while ((baseline.rowCounts.size() < Baseline::maxRunCount || !neededCounts.empty()) && candidates.step()) {
        const std::int64_t id = candidates.getInteger(0);
        failedDrift.rebind(std::array<Database::Value, 1>{id});
        if (candidates.getInteger(3) == 0 && failedDrift.step()) continue;
        const std::string fingerprint = candidates.getText(1);
        if (baseline.rowCounts.size() < Baseline::maxRunCount && counted.emplace("", fingerprint).second)
            baseline.rowCounts.push_back(readCount(candidates, 2));
        for (const auto& [name, neededCount] : neededCounts) {
            summary.rebind(std::array<Database::Value, 2>{name, id});
            if (summary.step() && counted.emplace(name, fingerprint).second)
                baseline.columns[name].push_back(readSummary(summary));
        }
        std::erase_if(neededCounts,
                      [&](const auto& entry) { return baseline.columns[entry.first].size() >= entry.second; });
    }
    return baseline;
}

void recordRun(const Path& history, const Run& run) {
    const RecordedRun recorded = RecordedRun::fromRun(run);
    const Database database = openForWriting(history);
    database.execute(R"(INSERT INTO runs (suite, at, table_name, fingerprint, rows, quarantined_rows, verdict)
                    VALUES (?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), ?, ?, ?, ?, ?))",
                     {run.suite.name, recorded.table, recorded.fingerprint, toSqlInteger(recorded.rowCount),
                      toSqlInteger(recorded.quarantinedCount), getName(recorded.verdict)});
    const std::int64_t id = database.execute("SELECT last_insert_rowid()");
    // Match by kind, as in `results`: an excluded test may have an `UnresolvedRule`.
    if (std::ranges::any_of(run.suite.tests,
                            [](const Test& test) { return test.isExcluded && test.kind.ends_with("_drift"); }))
        database.execute("INSERT INTO drift_left_out VALUES (?)", {id});
    if (recorded.isRecheck) database.execute("INSERT INTO rechecks VALUES (?)", {id});
    for (std::size_t index = 0; const RecordedTest& test : recorded.tests) {
        database.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
                         {id, test.name, test.kind, getName(test.status), toSqlInteger(test.checkedCount),
                          toSqlInteger(test.failedCount)});
        if (const auto* summary = std::get_if<ColumnSummary>(run.measurement.tests[index].table.get()))
            recordSummary(database, id, run.suite.fields[run.suite.tests[index].columns.front()], *summary);
        ++index;
    }
    // Previous runs may predate the column being marked sensitive.
    for (const auto& [field, rules] : std::views::zip(run.suite.fields, run.suite.columns)) {
        if (!rules.sensitive) continue;
        database.execute(
            "UPDATE summaries SET mean = '', buckets = '' WHERE name = ? AND (mean <> '' OR buckets <> '') "
            "AND (SELECT suite FROM runs WHERE id = run) = ?",
            {getSummaryName(field), run.suite.name});
    }
    database.execute("COMMIT");
}

void acceptRun(const Path& history, const std::string& suiteName, std::int64_t id) {
    std::ignore = History(history, suiteName).getRun(id);
    const Database database = openForWriting(history);
    // The 1e-4 sorts it after any previously accepted run.
    database.execute("UPDATE runs SET accepted = (SELECT max(max(id), max(accepted) + 1e-4) FROM runs) WHERE id = ?",
                     {id});
    database.execute("COMMIT");
}

void revokeRun(const Path& history, const std::string& suiteName, std::int64_t id) {
    if (!History(history, suiteName).getRun(id).isAccepted)
        throw ErrorListException(
            {Message::tr("Run %1 was not accepted as the baseline.").arg(std::to_string(id)), history.string()});
    const Database database = openForWriting(history);
    // Later runs were evaluated against this run, so they leave the baseline too.
    database.execute(
        "INSERT OR IGNORE INTO drift_left_out SELECT id FROM runs WHERE suite = ? AND id > (SELECT accepted FROM runs "
        "WHERE id = ?)",
        {suiteName, id});
    database.execute("UPDATE runs SET accepted = 0 WHERE id = ?", {id});
    database.execute("COMMIT");
}

}  // namespace rowgate
