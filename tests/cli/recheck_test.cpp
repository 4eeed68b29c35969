#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/service/recheck_job.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Recheck : public testing::Test {
protected:
    static constexpr std::string_view table =
        "id,zip,amount,day,note\n"
        "001,01067,5,2026-03-01,fine\n"
        "002,00501,-5,2026-03-02,=1+1\n"
        "003,04109,7,31/02/2026,123456789012345678\n"
        "001,09111,8,2026-03-04,twice\n"
        "005,07743,-1,2026-03-05,a refund\n"
        "006,08056,9\n"
        "007,012,3,2026-03-07,\n";

    Recheck() {
        scratch.writeFile("t.csv", table);
        scratch.writeSuite(
            "table: t.csv\ntier: silver\ngate: {max_bad_rows: 1}\n"
            "schema: {columns: [{name: id}, {name: zip}, {name: amount, type: integer}, {name: day, type: date}, "
            "{name: note}]}\n"
            "tests: [{name: key, kind: unique, column: id}, {name: sign, kind: range, column: amount, min: 0},\n"
            "  {name: zip, kind: length, column: zip, min: 5, max: 5}]\n");
        EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "--out", "out", "--xlsx"}).exitCode, 1);
    }

    void editQuarantine(const std::vector<std::pair<std::string, std::string>>& changes,
                        const std::string& from = "out", const std::string& to = "back.csv") const {
        std::string text = scratch.readFile(from + "/quarantine.csv").value();
        for (const auto& [before, after] : changes) text.replace(text.rfind(before), before.size(), after);
        scratch.writeFile(to, text);
    }
    [[nodiscard]] ProcessResult runRecheck(Strings arguments) const {
        arguments.insert(arguments.begin(), {"recheck", "suite.yaml"});
        arguments.insert(arguments.end(), {"--json", "--out", "again", "--force"});
        return scratch.runCli(arguments);
    }
    [[nodiscard]] json recheckAsJson(const Strings& arguments = {"back.csv"}) const {
        const ProcessResult process = runRecheck(arguments);
        EXPECT_NE(process.exitCode, 2) << process.err;
        return json::parse(process.out, nullptr, false);
    }
    void editInCalc(Strings arguments) const {
        arguments.insert(arguments.begin(), ROWGATE_SOURCE_DIR "/tests/cli/edit_in_calc.py");
        const ProcessResult process = scratch.runProgram("/usr/bin/python3", arguments);
        ASSERT_EQ(process.exitCode, 0) << process.err;
    }

    void expectAllFixed(const json& result) const {
        EXPECT_EQ(result["verdict"], "passed") << result.dump(1);
        EXPECT_EQ(result["recheck"]["fixed"], 5);
        EXPECT_EQ(result["recheck"]["removed"], 1);
        EXPECT_EQ(scratch.readFile("again/clean.csv"),
                  "id,zip,amount,day,note\n001,01067,5,2026-03-01,fine\n002,00501,5,2026-03-02,=1+1\n003,04109,7,2026-"
                  "02-28,123456789012345678\n"
                  "005,07743,1,2026-03-05,a refund\n006,08056,9,,late\n007,12345,3,2026-03-07,\n");
        EXPECT_EQ(scratch.readFile("again/removed.csv"),
                  "\uFEFF_row,id,zip,amount,day,note\n5,001,09111,8,2026-03-04,twice\n");
        EXPECT_THAT(scratch.readFile("again/changes.csv").value(), HasSubstr("3,amount,-5,5,applied\n"));
        EXPECT_EQ(scratch.readFile("t.csv"), table);
        const json runs = json::parse(scratch.runCli({"history", "suite.yaml", "--json"}).out)["runs"];
        EXPECT_EQ(runs[1]["fingerprint"], runs[0]["fingerprint"]);
        EXPECT_EQ(runs[1]["recheck"], true);
    }

    const Strings cellEdits{"F2=5", "G3=2026-02-28", "I4=remove", "F5=1", "H6=late", "E7=12345"};
    ScratchDirectory scratch;
};

TEST_F(Recheck, PassesAfterLibreOfficeEditsWorkbook) {
    Strings arguments{"out/quarantine.xlsx", "back.xlsx"};
    arguments.append_range(cellEdits);
    editInCalc(arguments);
    expectAllFixed(recheckAsJson({"back.xlsx"}));
}

TEST_F(Recheck, AppliesFixesAfterLibreOfficeReformatsCsv) {
    Strings arguments{"out/quarantine.csv", "back.csv"};
    arguments.append_range(cellEdits);
    editInCalc(arguments);
    ASSERT_THAT(scratch.readFile("back.csv").value(), HasSubstr(";501;"));
    EXPECT_EQ(runRecheck({"back.csv"}).err, "");
    const json result = recheckAsJson();
    EXPECT_EQ(result["recheck"]["fixed"], 5) << result.dump(1);
    EXPECT_THAT(scratch.readFile("again/clean.csv").value(),
                HasSubstr("002,00501,5,2026-03-02,=1+1\n003,04109,7,2026-02-28,123456789012345678\n"));
    EXPECT_THAT(scratch.readFile("again/clean.csv").value(), HasSubstr("006,08056,9,,late\n"));
}

TEST_F(Recheck, UneditedFileChangesNothing) {
    for (const std::string file : {"out/quarantine.csv", "out/quarantine.xlsx"}) {
        const json result = recheckAsJson({file});
        EXPECT_EQ(result["recheck"]["still_failing"], 6);
        EXPECT_EQ(scratch.readFile("again/changes.csv"), "\uFEFFrow,column,before,after,status\n");
    }
}

TEST_F(Recheck, ReformattedAndUnrelatedChangesStayPending) {
    editQuarantine({{",001,09111,", ",1,09111,"}, {"a refund", "a gift"}, {",00501,", ",501,"}});
    const json result = recheckAsJson();
    EXPECT_EQ(result["recheck"]["fixed"], 0);
    EXPECT_EQ(result["recheck"]["waiting"].size(), 2U);
    EXPECT_EQ(recheckAsJson({"back.csv", "--confirm", "all"})["recheck"]["waiting"][0]["status"], "respelt");
    EXPECT_THAT(scratch.readFile("again/quarantine.csv").value(), HasSubstr("a gift"));
    EXPECT_EQ(recheckAsJson({"back.csv", "--confirm", "5:id"})["recheck"]["fixed"], 1);
    EXPECT_EQ(runRecheck({"back.csv", "--confirm", "3:zip"}).exitCode, 2);
}

TEST_F(Recheck, DetectsDuplicateCreatedByFix) {
    editQuarantine({{",001,09111,", ",007,09111,"}, {",012,", ",01234,"}});
    const json result = recheckAsJson();
    EXPECT_EQ(result["tests"][4]["rows"], json({8}));
    EXPECT_EQ(result["recheck"]["fixed"], 1);
}

TEST_F(Recheck, UnreturnedRowsStayInQuarantine) {
    const std::string sent = scratch.readFile("out/quarantine.csv").value();
    scratch.writeFile("back.csv", sent.substr(0, sent.find("\n4,") + 1) + ",,,9,9,9,,new,,\n");
    const json result = recheckAsJson();
    EXPECT_EQ(result["recheck"]["not_returned"], 5);
    EXPECT_EQ(result["rows"], 7);
    EXPECT_THAT(result["doubts"][0].get<std::string>(), HasSubstr("were not sent"));
}

TEST_F(Recheck, RejectsOtherTableOrMismatchedRows) {
    editQuarantine({{"\n3,", "\n2,"}});
    EXPECT_THAT(runRecheck({"back.csv"}).err, HasSubstr("_row and _check do not match"));
    scratch.writeFile("other.csv", std::string(table) + "008,12345,1,,\n");
    EXPECT_THAT(runRecheck({"out/quarantine.xlsx", "other.csv"}).err, HasSubstr("another table"));
    EXPECT_THAT(runRecheck({"t.csv"}).err, HasSubstr("not a quarantine file"));
    EXPECT_THAT(scratch.runCli({"recheck", "suite.yaml", "out/quarantine.csv", "--out", "out", "--force"}).err,
                HasSubstr("never overwritten"));
    EXPECT_FALSE(scratch.readFile("again/result.json"));
}

TEST_F(Recheck, SecondRoundKeepsFirstRoundFixes) {
    editQuarantine({{",-5,", ",5,"}, {"twice,", "twice,Entfernen"}});
    EXPECT_EQ(recheckAsJson()["quarantined_rows"], 4);
    editQuarantine({{",-1,", ",1,"}, {"31/02/2026", "2026-02-28"}, {",012,", ",01234,"}}, "again");
    EXPECT_THAT(scratch.runCli({"recheck", "suite.yaml", "back.csv"}).err, HasSubstr("fixes.json"));
    const json result = recheckAsJson();
    EXPECT_EQ(result["verdict"], "warned");
    EXPECT_EQ(result["clean_rows"], 5);
    EXPECT_EQ(result["removed_rows"], 1);
    EXPECT_THAT(scratch.readFile("again/clean.csv").value(), HasSubstr("002,00501,5,"));
}

TEST_F(Recheck, WaiverCoversOnlyAcceptedFailureAndExpires) {
    editQuarantine({{"a refund,", "a refund,accept: it is a refund"}, {"twice,", "twice,maybe"}});
    EXPECT_THAT(runRecheck({"back.csv", "--waive-until", "2026-06-30", "--as-of", "2026-07-01"}).err,
                HasSubstr("is in the past"));
    const json result = recheckAsJson({"back.csv", "--waive-until", "2026-06-30", "--as-of", "2026-06-30"});
    EXPECT_EQ(result["recheck"]["accepted"], 1);
    EXPECT_THAT(result["doubts"][0].get<std::string>(), HasSubstr("maybe"));
    EXPECT_THAT(scratch.readFile("suite.yaml").value(),
                HasSubstr("- {test: sign, row: {id: 005, amount: -1}, reason: it is a refund, until: 2026-06-30}"));

    const auto getVerdict = [&](const std::string& row, const std::string& asOf) {
        return json::parse(
            scratch.runCli({"run", "suite.yaml", "-", "--json", "--as-of", asOf}, "id,zip,amount,day,note\n" + row)
                .out)["verdict"];
    };
    EXPECT_EQ(getVerdict("005,11111,-1,,\n", "2026-06-30"), "passed");
    EXPECT_EQ(getVerdict("005,11111,-1,,\n", "2026-07-01"), "blocked");
    EXPECT_EQ(getVerdict("005,11111,-2,,\n", "2026-06-30"), "blocked");
    EXPECT_EQ(getVerdict("004,11111,-1,,\n", "2026-06-30"), "blocked");
}

TEST_F(Recheck, WaiverCoversOnlyOneDuplicate) {
    editQuarantine({{"twice,", "twice,accept"}});
    EXPECT_EQ(recheckAsJson({"back.csv", "--waive-until", "2999-01-01"})["recheck"]["accepted"], 1);
    scratch.writeFile(
        "next.csv",
        "id,zip,amount,day,note\n001,01067,5,,\n001,09111,8,,other\n001,09111,8,2026-03-04,twice\n001,09111,8,"
        "2026-03-04,twice\n");
    EXPECT_EQ(json::parse(scratch.runCli({"run", "suite.yaml", "next.csv", "--json"}).out)["tests"][4]["rows"],
              json({3, 5}));
}

TEST_F(Recheck, FixesMalformedRowOnlyAtMalformedCell) {
    scratch.writeFile("m.csv",
                      "id,zip,amount,day,note\nw,11111,1,,a,b\ns,22222\nx,33333,1,,\ny,44444,1,,\nq,55555,1,,\"Un\n");
    scratch.runCli({"run", "suite.yaml", "m.csv", "--out", "m"});
    editQuarantine({{",w,", ",W,"}, {",s,", ",S,"}, {",q,", ",Q,"}}, "m");
    json result = recheckAsJson({"back.csv", "m.csv"});
    EXPECT_EQ(result["recheck"]["still_failing"], 3) << result.dump(1);
    EXPECT_EQ(result["recheck"]["waiting"].size(), 3U);
    editQuarantine({{"\"a,b\"", "a and b"}, {",22222,,", ",22222,2,"}, {"\"\"\"Un\"", "Un"}}, "m");
    EXPECT_EQ(recheckAsJson({"back.csv", "m.csv"})["recheck"]["fixed"], 3);
}

TEST_F(Recheck, CountsOnlyPassingRowsAsAcceptedIncludingShortRow) {
    editQuarantine(
        {{",08056,9,,,", ",08056,9,,,accept"}, {",-1,2026-03-05,a refund,", ",junk,2026-03-05,a refund,accept"}});
    const json result = recheckAsJson({"back.csv", "--waive-until", "2999-01-01"});
    EXPECT_EQ(result["recheck"]["accepted"], 1);
    EXPECT_EQ(result["recheck"]["fixed"], 0);
    EXPECT_EQ(result["accepted_rows"], 1);
    EXPECT_THAT(scratch.readFile("suite.yaml").value(), Not(HasSubstr("junk")));
}

TEST_F(Recheck, PartialReturnKeepsPreviousFixes) {
    editQuarantine({{",-5,", ",5,"}, {"twice,", "twice,remove"}});
    EXPECT_EQ(recheckAsJson()["recheck"]["fixed"], 1);
    editQuarantine({{",012,", ",01234,"}});
    const std::string content = scratch.readFile("back.csv").value();
    scratch.writeFile("part.csv", content.substr(0, content.find('\n')) + content.substr(content.find("\n8,")));
    const json result = recheckAsJson({"part.csv"});
    EXPECT_EQ(result["recheck"]["fixed"], 2);
    EXPECT_EQ(result["recheck"]["removed"], 1);
}

TEST_F(Recheck, ReadsStoredSecondRoundWorkbook) {
    std::filesystem::copy(ROWGATE_SOURCE_DIR "/tests/stored/fixes-1", scratch.getPath("old"));
    const ProcessResult process =
        scratch.runCli({"recheck", "old/suite.yaml", "old/quarantine.xlsx", "--json", "--out", "new"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    EXPECT_EQ(scratch.readFile("new/clean.csv"), "id,amount\n001,1\n002,2\n004,-4\n");
    EXPECT_EQ(json::parse(process.out)["recheck"]["still_failing"], 1);
}

TEST_F(Recheck, RejectsClearedRow) {
    editQuarantine({{",006,08056,9,,,", ",,,,,,"}});
    EXPECT_THAT(runRecheck({"back.csv", "--confirm", "all"}).err, HasSubstr("row 7 would be lost"));
}

TEST_F(Recheck, SupportsTypedSourcesAndFormat1Files) {
    scratch.writeFile("t.jsonl",
                      "{\"id\": \"a\", \"zip\": \"12345\", \"amount\": -2, \"day\": null, \"note\": \"x\"}\n");
    scratch.runCli({"run", "suite.yaml", "t.jsonl", "--out", "typed"});
    editQuarantine({{",-2,", ",2,"}}, "typed");
    EXPECT_EQ(recheckAsJson({"back.csv", "t.jsonl"})["verdict"], "passed");

    std::filesystem::copy(ROWGATE_SOURCE_DIR "/tests/stored/format-1", scratch.getPath("old"));
    editQuarantine({{";(7,00);", ";7,00;"}}, "old");
    EXPECT_EQ(json::parse(scratch.runCli({"recheck", "old/weekly.yaml", "back.csv", "--json"}).out)["recheck"]["fixed"],
              1);
}

}  // namespace

}  // namespace rowgate::test
