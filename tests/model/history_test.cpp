#include <gmock/gmock.h>

#include <format>

#include "model/history/comparison.h"
#include "model/suite/load.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

class HistoryFile : public ::testing::Test {
protected:
    using RowCounts = std::vector<std::uint64_t>;

    void copyFixture(const std::string& format) const {
        std::filesystem::copy(ROWGATE_SOURCE_DIR "/tests/stored/" + format, scratch.getPath());
    }

    /// Records a run of the suite `case` on a table of `rowCount` rows. More than 5 rows are blocked.
    void recordRows(int rowCount) const {
        std::string table = "n\n";
        for (int row = 1; row <= rowCount; ++row) table += std::to_string(row) + "\n";
        recordRun(path, scratch.runSuite("schema: {columns: [{name: n, type: integer}]}\n"
                                         "tests: [{name: small, kind: range, column: n, max: 5}]",
                                         table));
    }

    [[nodiscard]] Strings listRuns(const std::string& suiteName) const {
        Strings lines;
        for (const RecordedRun& run : History(path, suiteName).getRecentRuns(10))
            lines.push_back(std::format("{} {} {} {}", run.id, run.table, run.rowCount, getName(run.verdict)));
        return lines;
    }

    [[nodiscard]] RowCounts getBaseline(const std::string& suiteName, const DeliveryId& delivery = {}) const {
        return History(path, suiteName).getBaselineRuns({}, delivery).rowCounts;
    }

    [[nodiscard]] std::int64_t getFormat() const {
        return Database(path, Database::Access::Read, {}).execute("PRAGMA user_version");
    }

    ScratchDirectory scratch;
    Path path = scratch.getPath("weekly.history.sqlite");
};

TEST_F(HistoryFile, RecordsRunsUnderTheSuiteName) {
    EXPECT_EQ(listRuns("case"), Strings{});
    EXPECT_FALSE(exists(path));
    recordRows(2);
    recordRows(7);
    EXPECT_EQ(listRuns("case"), (Strings{"1 table.csv 2 passed", "2 table.csv 7 blocked"}));
    EXPECT_EQ(History(path, "case").getRun(2).tests.back(), (RecordedTest{"small", "range", Status::Failed, 7, 2}));
    EXPECT_EQ(listRuns("other"), Strings{});
}

TEST_F(HistoryFile, BaselineHasDistinctPassingDeliveries) {
    for (const int rowCount : {2, 3, 7, 2}) recordRows(rowCount);
    EXPECT_EQ(getBaseline("case"), (RowCounts{2, 3}));
    const DeliveryId repeated{History(path, "case").getRun(4).fingerprint};
    EXPECT_EQ(getBaseline("case", repeated), RowCounts{3});
    EXPECT_EQ(History(path, "case").findFirstRun(repeated).value_or(RecordedRun()).id, 1);
}

TEST_F(HistoryFile, RevokeRemovesLaterRunsFromBaseline) {
    for (const int rowCount : {7, 2}) recordRows(rowCount);
    acceptRun(path, "case", 1);
    recordRows(3);
    EXPECT_EQ(getBaseline("case"), (RowCounts{3, 7, 2}));
    revokeRun(path, "case", 1);
    EXPECT_EQ(getBaseline("case"), RowCounts{2});
    EXPECT_THROW(revokeRun(path, "case", 1), ErrorListException);
    EXPECT_THROW(acceptRun(path, "case", 4), ErrorListException);
}

TEST_F(HistoryFile, Format1IsReadUnchangedAndMigratedByTheFirstWrite) {
    copyFixture("format-1");
    const auto original = scratch.readAllFiles();
    const Strings expected{"1 w1.csv 4 warned", "2 w2.csv 1 blocked"};
    EXPECT_EQ(listRuns("weekly"), expected);
    EXPECT_EQ(getBaseline("weekly"), RowCounts{4});
    EXPECT_EQ(scratch.readAllFiles(), original);
    EXPECT_EQ(getFormat(), 1);
    recordRows(2);
    EXPECT_EQ(getFormat(), 2);
    EXPECT_EQ(listRuns("weekly"), expected);
    EXPECT_EQ(listRuns("case"), Strings{"3 table.csv 2 passed"});
    const History history(path, "weekly");
    Strings changes;
    for (const TestChange& change : compareRuns(history.getRun(1), history.getRun(2)))
        changes.push_back(std::format("{} {}", change.test, getChangeName(change.kind)));
    EXPECT_EQ(changes, (Strings{"valid_row_count new", "valid_row_drift new"}));
}

TEST_F(HistoryFile, Format2HasColumnSummaries) {
    copyFixture("format-2");
    const BaselineRuns baseline =
        History(path, "weekly").getBaselineRuns(readSuite(scratch.getPath("weekly.yaml")), {});
    const ColumnSummary& amount = baseline.columns.at("decimal amount").at(0);
    EXPECT_EQ(std::tuple(amount.rowCount, amount.emptyCount, amount.buckets.size()), std::tuple(4U, 0U, 4U));
    EXPECT_EQ(amount.mean.value_or(Decimal(0)).toString(), "2.5");
}

TEST_F(HistoryFile, RejectsNewerOrForeignDatabaseWithoutModifyingIt) {
    for (const char* change : {"PRAGMA user_version = 3", "PRAGMA application_id = 1"}) {
        std::filesystem::remove(path);
        recordRows(2);
        Database(path, Database::Access::Update, {}).execute(change);
        const auto original = scratch.readFile("weekly.history.sqlite");
        EXPECT_THROW(History(path, "case"), ErrorListException) << change;
        EXPECT_THROW(recordRows(3), ErrorListException) << change;
        EXPECT_EQ(scratch.readFile("weekly.history.sqlite"), original);
    }
}

}  // namespace
}  // namespace rowgate::test
