#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

// Returned files must never put an incorrect row into clean.csv.

namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class ReturnedFiles : public testing::Test {
protected:
    /// Runs `suite` on `table`, and stores quarantine.csv in `returned`.
    void sendQuarantine(const std::string& suite, std::string_view table) {
        scratch.writeFile("t.csv", table);
        scratch.writeSuite("table: t.csv\ntier: silver\ngate: {max_bad_rows: 100%}\n" + suite);
        scratch.runCli({"run", "suite.yaml", "--out", "out"});
        returned = scratch.readFile("out/quarantine.csv").value();
    }

    void replaceText(std::string_view before, std::string_view after) {
        returned.replace(returned.rfind(before), before.size(), after);
    }

    json recheckReturned(const Strings& options = {}) const {
        scratch.writeFile("back.csv", returned);
        std::filesystem::remove_all(scratch.getPath("again"));
        Strings arguments{"recheck", "suite.yaml", "back.csv", "--json", "--out", "again"};
        arguments.append_range(options);
        const ProcessResult process = scratch.runCli(arguments);
        EXPECT_NE(process.exitCode, 2) << process.err;
        return json::parse(process.out, nullptr, false);
    }

    [[nodiscard]] std::string getClean() const { return scratch.readFile("again/clean.csv").value_or("none"); }

    ScratchDirectory scratch;
    std::string returned;
};

TEST_F(ReturnedFiles, RowWithPendingChangeStaysInQuarantine) {
    sendQuarantine("schema: {columns: [{name: id}, {name: city}, {name: state, nullable: false}]}",
                   "id,city,state\nA,Reno NV,\nB,Boise,ID\n");
    replaceText(",A,Reno NV,,", ",A,Reno,NV,");
    EXPECT_EQ(recheckReturned()["quarantined_rows"], 1);
    EXPECT_EQ(getClean(), "id,city,state\nB,Boise,ID\n");
    EXPECT_THAT(scratch.readFile("again/changes.csv").value(), HasSubstr("2,state,,NV,held\n"));
    EXPECT_EQ(recheckReturned({"--confirm", "city"})["verdict"], "passed");
    EXPECT_EQ(getClean(), "id,city,state\nA,Reno,NV\nB,Boise,ID\n");
    EXPECT_EQ(recheckReturned({"--reject", "2:city"})["verdict"], "passed");
    EXPECT_EQ(getClean(), "id,city,state\nA,Reno NV,NV\nB,Boise,ID\n");
}

TEST_F(ReturnedFiles, MovedUnitOrTimeIsNotTreatedAsReformatting) {
    sendQuarantine("schema: {columns: [{name: id}, {name: a}, {name: b, nullable: false}]}",
                   "id,a,b\nA,2026-03-04 10:30,\nB,€12,\nC,2026-03-04,\nD,x,y\n");
    replaceText(",A,2026-03-04 10:30,,", ",A,2026-03-04,10:30,");
    replaceText(",B,€12,,", ",B,12,EUR,");
    replaceText(",C,2026-03-04,,", ",C,2026-04-03,z,");
    EXPECT_EQ(recheckReturned()["quarantined_rows"], 3);
    EXPECT_EQ(recheckReturned({"--confirm", "a"})["verdict"], "passed");
    EXPECT_EQ(getClean(), "id,a,b\nA,2026-03-04,10:30\nB,12,EUR\nC,2026-04-03,z\nD,x,y\n");
}

TEST_F(ReturnedFiles, DetectsSortFromRoundedIdsOrMovedUnreadableCell) {
    const std::string suite = "schema: {columns: [{name: id}, {name: n, type: integer}]}";
    sendQuarantine(suite, "id,n\n8949020000123456770,five\n8949020000123456780,seven\n1,1\n");
    replaceText("6780,seven,", "6770,5,");
    replaceText("6770,five,", "6780,7,");
    EXPECT_EQ(recheckReturned()["recheck"]["fixed"], 0);
    std::filesystem::remove_all(scratch.getPath("out"));
    sendQuarantine(suite, "id,n\nReno,five\nReno,seven\nLA,1\n");
    replaceText(",Reno,seven,", ",Reno,5,");
    replaceText(",Reno,five,", ",Reno,seven,");
    EXPECT_EQ(recheckReturned()["recheck"]["fixed"], 0);
}

TEST_F(ReturnedFiles, AddedColumnWithSimilarNameKeepsRowQuarantined) {
    sendQuarantine("schema: {columns: [{name: id}, {name: city}, {name: state, nullable: false}]}",
                   "id,city,state\nA,Reno NV,\nB,Boise,ID\n");
    replaceText(",state,_decision", ",state,city fixed,_decision");
    replaceText(",A,Reno NV,,", ",A,Reno NV,NV,Reno,");
    EXPECT_THAT(recheckReturned()["doubts"].dump(), HasSubstr("city fixed"));
    EXPECT_EQ(getClean(), "id,city,state\nB,Boise,ID\n");
}

TEST_F(ReturnedFiles, UnknownColumnIsNotMatchedByPosition) {
    sendQuarantine("schema: {columns: [{name: id}, {name: name, nullable: false}]}", "id,name\nA,\nB,Bo\n");
    replaceText(",id,name,", ",id,Comment,");
    replaceText(",A,,", ",A,ask sales,");
    EXPECT_THAT(recheckReturned()["doubts"].dump(), HasSubstr("Comment"));
    EXPECT_EQ(getClean(), "id,name\nB,Bo\n");
}

TEST_F(ReturnedFiles, TextInDuplicateColumnKeepsRowQuarantined) {
    sendQuarantine("schema: {columns: [{name: id}, {name: n, type: integer}]}", "id,n\nA,x\nB,1\n");
    replaceText(",id,n,", ",id,n,n,");
    replaceText(",A,x,", ",A,4,5,");
    EXPECT_THAT(recheckReturned()["doubts"].dump(), HasSubstr("was not sent"));
    EXPECT_EQ(getClean(), "id,n\nB,1\n");
}

TEST_F(ReturnedFiles, DataColumnsSortedWithoutTheRowNumberApplyNoFix) {
    sendQuarantine("schema: {columns: [{name: id}, {name: shop}, {name: unit}, {name: n, type: integer}]}",
                   "id,shop,unit,n\nB,s,kg,x\nA,s,kg,y\nC,s,kg,1\n");
    replaceText(",A,s,kg,y,", ",B,s,kg,20,");
    replaceText(",B,s,kg,x,", ",A,s,kg,10,");
    EXPECT_EQ(recheckReturned()["recheck"]["fixed"], 0);
    EXPECT_EQ(getClean(), "id,shop,unit,n\nC,s,kg,1\n");
}

TEST_F(ReturnedFiles, IgnoresLongIdRoundedToDouble) {
    sendQuarantine("schema: {columns: [{name: id}, {name: n}]}\ntests: [{kind: unique, column: id}]",
                   "id,n\n8949020000123456789,1\n8949020000123456789,2\n");
    replaceText(",8949020000123456789,2,", ",8949020000123459584,2,");
    EXPECT_EQ(recheckReturned({"--confirm", "all"})["recheck"]["waiting"][0]["status"], "respelt");
    EXPECT_THAT(getClean(), Not(HasSubstr("9584")));
}

TEST_F(ReturnedFiles, AcceptsFileSentBeforeReadOptionChanged) {
    const std::string schema = "schema: {columns: [{name: id}, {name: day, type: date}, {name: n, type: integer}]}\n";
    sendQuarantine(schema, "id,day,n\nA,2026-01-01,1\nB,soon,2\nC,2026-01-02,4\nTotal,all,7\n");
    scratch.writeSuite("table: t.csv\nread: {skip_total_row: true}\n" + schema);
    replaceText(",soon,", ",2026-01-03,");
    EXPECT_EQ(recheckReturned()["verdict"], "passed");
    EXPECT_EQ(getClean(), "id,day,n\nA,2026-01-01,1\nB,2026-01-03,2\nC,2026-01-02,4\n");
}

TEST_F(ReturnedFiles, AcceptedShortRowGetsWaiver) {
    sendQuarantine("schema: {columns: [{name: id}, {name: n}, {name: note}]}", "id,n,note\nA,1,x\nB,2\nC,3,y\n");
    replaceText(",B,2,,,", ",B,2,,accept,");
    EXPECT_EQ(recheckReturned({"--waive-until", "2999-01-01"})["recheck"]["accepted"], 1);
    const ProcessResult next =
        scratch.runCli({"run", "suite.yaml", "-", "--json"}, "id,n,note\nA,1,x\nB,2\nD,4\nC,3,y\n");
    EXPECT_EQ(json::parse(next.out)["tests"][1]["rows"], json({4})) << next.out;
}

TEST_F(ReturnedFiles, StoredHistoryFixesAndWorkbooksMatchEveryKindOfSource) {
    std::filesystem::copy(ROWGATE_SOURCE_DIR "/tests/stored/release-0.3", scratch.getPath("old"),
                          std::filesystem::copy_options::recursive);
    for (const std::string directory : {"old/csv/", "old/xlsx/", "old/jsonl/", "old/sqlite/"}) {
        SCOPED_TRACE(directory);
        const std::string suite = directory + "suite.yaml";
        EXPECT_EQ(json::parse(scratch.runCli({"history", suite, "--json"}).out)["runs"].size(), 2U);
        const json run = json::parse(scratch.runCli({"run", suite, "--json"}).out);
        EXPECT_EQ(run["tests"].back()["status"], "skipped") << "The table must not be its own baseline.";
        std::filesystem::remove_all(scratch.getPath("again"));
        const ProcessResult process =
            scratch.runCli({"recheck", suite, directory + "quarantine.xlsx", "--out", "again"});
        ASSERT_EQ(process.exitCode, 0) << process.err;
        EXPECT_EQ(getClean(), "id,amount\na,1\nb,2\n");
    }
}

}  // namespace

}  // namespace rowgate::test
