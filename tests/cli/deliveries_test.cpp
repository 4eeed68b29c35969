#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QProcess>
#include <array>
#include <chrono>
#include <map>
#include <thread>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

using nlohmann::json;
using testing::HasSubstr;

class Deliveries : public testing::Test {
protected:
    Deliveries() {
        scratch.writeSuite(
            "tier: silver\ngate: {max_bad_rows: 50%}\nschema: {columns: [{name: id}, {name: n, type: integer}]}\n"
            "tests: [{name: key, kind: unique, column: id}, {name: sign, kind: range, column: n, min: 0},\n"
            "  {name: drift, kind: row_drift, max_drop: 30%}, {kind: column_drift, column: id, max_empty_change: "
            "100%}]\n");
    }

    ProcessResult runDelivery(const std::string& rows) const {
        scratch.writeFile("t.csv", "id,n\n" + rows);
        return scratch.runCli({"run", "suite.yaml", "t.csv"});
    }
    [[nodiscard]] json readHistory(Strings extra = {}) const {
        extra.insert(extra.begin(), {"history", "suite.yaml", "--json"});
        return json::parse(scratch.runCli(extra).out);
    }
    void startRun(QProcess& process) const {
        process.setWorkingDirectory(scratch.getPath().c_str());
        process.start(ROWGATE_PROGRAM, {"run", "suite.yaml", "t.csv"});
    }

    ScratchDirectory scratch;
};

TEST_F(Deliveries, DirectoryGetsOneSummaryAndHighestExitCode) {
    std::filesystem::create_directory(scratch.getPath("in"));
    scratch.writeFile("in/a.csv", "id,n\na,1\n");
    scratch.writeFile("in/b.JSONL", "{\"id\": \"a\", \"n\": -1}\n");
    scratch.writeFile("in/letter.pdf", "");
    const ProcessResult both = scratch.runCli({"run", "suite.yaml", "in", "--json", "--out", "out", "--no-history"});
    EXPECT_EQ(both.exitCode, 1);
    const json result = json::parse(both.out);
    EXPECT_EQ(result["verdict"], "blocked");
    EXPECT_EQ(result["rows"], 2);
    EXPECT_EQ(result["tables"][0]["verdict"], "warned");
    EXPECT_THAT(result["notices"][0].get<std::string>(), HasSubstr("letter.pdf"));
    EXPECT_EQ(scratch.readFile("out/a.csv/clean.csv"), "id,n\na,1\n");
    EXPECT_FALSE(scratch.readFile("out/b.JSONL/clean.csv"));

    const ProcessResult missingTable = scratch.runCli({"run", "suite.yaml", "gone.csv", "in/a.csv"});
    EXPECT_EQ(missingTable.exitCode, 2);
    EXPECT_THAT(missingTable.out, HasSubstr("No verdict: 1 of 1 row clean"));
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "out"}).exitCode, 2);
}

TEST_F(Deliveries, HistoryReportsNewFixedAndWorseTests) {
    runDelivery("a,1\nb,-1\nc,x\nd,1\ne,1\nf,1\n");
    runDelivery("a,1\na,1\nc,-1\nd,-1\ne,1\nf,1\n");
    std::map<std::string, std::string> changes;
    const json history = readHistory();
    for (const json& change : history["comparison"]["changes"]) changes[change["test"]] = change["change"];
    EXPECT_EQ(changes,
              (std::map<std::string, std::string>{{"key", "new"}, {"sign", "same"}, {"valid_n_type", "fixed"}}));
    runDelivery("a,-1\nb,-1\nc,-1\nd,1\ne,1\nf,1\n");
    EXPECT_EQ(readHistory({"--from", "1"})["comparison"]["changes"][0]["change"], "worse");
    EXPECT_EQ(scratch.runCli({"history", "suite.yaml", "--to", "9"}).exitCode, 2);
}

TEST_F(Deliveries, AcceptedRunBecomesBaseline) {
    EXPECT_EQ(runDelivery("a,1\nb,1\nc,1\nd,1\n").exitCode, 0);
    EXPECT_EQ(runDelivery("a,1\n").exitCode, 1);
    EXPECT_EQ(runDelivery("b,1\n").exitCode, 1);
    EXPECT_EQ(readHistory({"--accept", "2"})["runs"][1]["accepted"], true);
    EXPECT_EQ(runDelivery("c,1\n").exitCode, 0);
    EXPECT_EQ(readHistory({"--accept", "1"})["runs"].size(), 4U);
    EXPECT_EQ(runDelivery("d,1\n").exitCode, 1);
}

TEST_F(Deliveries, BaselineExcludesSkippedDriftRunAndAcceptedTablePasses) {
    scratch.writeSuite("schema: {columns: [{name: id}]}\ntests: [{kind: row_drift, max_drop: 30%, tags: [drift]}]\n");
    runDelivery("a,1\nb,1\n");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "-", "--skip", "drift"}, "id,n\na,1\n").exitCode, 0);
    EXPECT_EQ(runDelivery("b,1\n").exitCode, 1);
    EXPECT_EQ(readHistory({"--accept", "3"})["runs"].size(), 3U);
    EXPECT_EQ(runDelivery("b,1\n").exitCode, 0);
}

TEST_F(Deliveries, HistoryStoresNoCellValues) {
    runDelivery("Quixotic,1\n");
    EXPECT_THAT(scratch.readFile("suite.history.sqlite").value(), testing::Not(HasSubstr("Quixotic")));
}

TEST_F(Deliveries, HistorySupportsConcurrentProcesses) {
    scratch.writeFile("t.csv", "id,n\na,1\n");
    std::array<QProcess, 8> processes;
    for (QProcess& process : processes) startRun(process);
    for (QProcess& process : processes) {
        ASSERT_TRUE(process.waitForFinished());
        EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    }
    EXPECT_EQ(readHistory()["runs"].size(), processes.size());
}

TEST_F(Deliveries, HistorySurvivesKillAtAnyTime) {
    const auto startTime = std::chrono::steady_clock::now();
    runDelivery("a,1\n");
    const auto duration = std::chrono::steady_clock::now() - startTime;
    for (int step = 0; step < 40; ++step) {
        QProcess process;
        startRun(process);
        std::this_thread::sleep_for(duration * step / 36);
        process.kill();
        process.waitForFinished();
        const json runs = readHistory()["runs"];
        ASSERT_EQ(runs.back()["tests"].size(), runs.front()["tests"].size());
    }
}

TEST_F(Deliveries, RejectsCorruptOrNewerHistoryWithoutModifyingIt) {
    runDelivery("a,1\n");
    const std::string original = scratch.readFile("suite.history.sqlite").value();
    std::string newer = original;
    newer[63] = 99;  // The low byte of SQLite's user version.
    for (const std::string& bytes : {newer, original.substr(0, original.size() / 2),
                                     original.substr(0, original.size() - 4096) + std::string(4096, 'x')}) {
        scratch.writeFile("suite.history.sqlite", bytes);
        const ProcessResult process = runDelivery("b,1\n");
        EXPECT_EQ(process.exitCode, 2);
        EXPECT_THAT(process.err, HasSubstr("The history cannot be used"));
        EXPECT_EQ(scratch.runCli({"history", "suite.yaml", "--accept", "1"}).exitCode, 2);
        EXPECT_EQ(scratch.readFile("suite.history.sqlite"), bytes);
    }
}

/// Reads the files that previous releases wrote, from tests/stored.
class StoredFormats : public testing::Test {
protected:
    void copyFixture(const std::string& release) const {
        std::filesystem::copy(ROWGATE_SOURCE_DIR "/tests/stored/" + release, scratch.getPath());
    }
    [[nodiscard]] json runJson(const Strings& arguments) const { return json::parse(scratch.runCli(arguments).out); }

    ScratchDirectory scratch;
};

TEST_F(StoredFormats, ReadsAndMigratesFormat1) {
    copyFixture("format-1");
    const auto before = scratch.readAllFiles();
    const json runs = runJson({"history", "weekly.yaml", "--json"})["runs"];
    EXPECT_EQ(scratch.readAllFiles(), before);
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[1]["verdict"], "blocked");

    const json stored = json::parse(before.at("result.json"));
    const json current = runJson({"run", "weekly.yaml", "--json"});
    ASSERT_EQ(current["tests"].size(), stored["tests"].size());
    for (std::size_t index = 0; index + 1 < stored["tests"].size(); ++index) {
        for (const char* key : {"name", "status", "rows", "action"})
            EXPECT_EQ(current["tests"][index].value(key, json()), stored["tests"][index].value(key, json()));
    }
    EXPECT_THAT(current["tests"].back()["message"].get<std::string>(), HasSubstr("the baseline of 4"));
    json migrated = runJson({"history", "weekly.yaml", "--json"})["runs"];
    migrated.erase(2);
    EXPECT_EQ(migrated, runs);
}

TEST_F(StoredFormats, ReadsFormat2ColumnSummaries) {
    copyFixture("format-2");
    const json tests = runJson({"run", "weekly.yaml", "--json"})["tests"];
    EXPECT_EQ(tests[3]["message"], "The distribution has moved by 25%.");
    EXPECT_EQ(tests[4]["message"], "The mean is 2.75; the baseline is 2.5. The distribution has moved by 25%.");
}

TEST_F(Deliveries, RevokesAcceptedRun) {
    runDelivery("a,1\nb,1\nc,1\nd,1\n");
    runDelivery("a,1\n");
    EXPECT_EQ(readHistory({"--accept", "2"})["runs"][1]["accepted"], true);
    EXPECT_EQ(runDelivery("a,1\n").exitCode, 0);
    EXPECT_EQ(readHistory({"--revoke", "2"})["runs"][1]["accepted"], false);
    EXPECT_EQ(runDelivery("b,1\n").exitCode, 1);
    EXPECT_EQ(scratch.runCli({"history", "suite.yaml", "--revoke", "2"}).exitCode, 2);
}

TEST_F(Deliveries, HistoryOmitsMeanOfSensitiveColumn) {
    scratch.writeSuite(
        "schema: {columns: [{name: id}, {name: n, type: integer, sensitive: true}]}\n"
        "tests: [{kind: column_drift, column: n, max_empty_change: 5%}]\n");
    EXPECT_EQ(runDelivery("a,987654\n").exitCode, 0);
    EXPECT_THAT(scratch.readFile("suite.history.sqlite").value(), testing::Not(HasSubstr("9876")));
}

}  // namespace

}  // namespace rowgate::test
