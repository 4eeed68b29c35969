#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QProcess>
#include <QXmlStreamReader>
#include <chrono>
#include <map>
#include <thread>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;
using testing::Not;

class ClientOutputs : public testing::Test {
protected:
    ClientOutputs() {
        scratch.writeSuite(
            "table: t.csv\ntier: silver\ngate: {max_bad_rows: 90%}\n"
            "schema: {columns: [{name: who, sensitive: true}, {name: pay, type: integer, sensitive: true}, {name: "
            "note}]}\n"
            "tests: [{kind: unique, column: who}, {kind: length, column: note, max: 3},\n"
            "  {kind: aggregate, function: max, column: pay, group_by: [who], max: 1, where: note = 'ok', action: "
            "warn},\n"
            "  {kind: sql, query: SELECT who FROM data, action: warn}]\n");
        scratch.writeFile("t.csv",
                          "who,pay,note\nQuixote,918273,ok\nQuixote,\"9,182\",<img src=x>\nZorba,1,\x01&\"<\nYorick\n");
    }

    ScratchDirectory scratch;
};

TEST_F(ClientOutputs, MasksSensitiveValuesInReportsAndJson) {
    const ProcessResult process =
        scratch.runCli({"run", "suite.yaml", "--out", "out", "--report", "r.html", "--junit", "j.xml"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    scratch.runCli({"verify", "suite.yaml", "--add", "t.csv"});
    for (const std::string& text :
         {process.out, *scratch.readFile("r.html"), *scratch.readFile("j.xml"), *scratch.readFile("out/result.json"),
          *scratch.readFile("out/failures.csv"), *scratch.readFile("suite.history.sqlite"),
          *scratch.readFile("suite.fixtures/t.csv")}) {
        for (const char* secret : {"Quixote", "Zorba", "Yorick", "918273", "918,273", "9,182"})
            EXPECT_THAT(text, Not(HasSubstr(secret)));
    }
    EXPECT_THAT(scratch.readFile("out/quarantine.csv").value(), HasSubstr(",Quixote,"));
}

TEST_F(ClientOutputs, MasksHeaderlessLookupAndPaddedRows) {
    scratch.writeFile("bare.csv", "Quixote,918273,ok\nZorba,1,ok\n");
    scratch.runCli({"mask", "suite.yaml", "bare.csv", "--out", "masked.csv"});
    std::string output =
        scratch.readFile("masked.csv").value() + scratch.runCli({"run", "suite.yaml", "bare.csv", "--json"}).out;

    scratch.writeSuite(
        "table: t.csv\nlookups: {l: l.csv}\nschema: {columns: [{name: id}, {name: n, type: integer}, {name: who, "
        "sensitive: true}]}\n"
        "tests: [{kind: sql, query: SELECT who FROM l, action: warn}]\n");
    scratch.writeFile("l.csv", "who\nQuixote\n");
    scratch.writeFile("t.csv", "id,n,who\na,1,x\nb,Quixote\n");
    scratch.runCli({"run", "suite.yaml", "--out", "out"});
    std::string sent = scratch.readFile("out/quarantine.csv").value();
    scratch.writeFile("back.csv", sent.insert(sent.rfind(','), "accept"));
    output += scratch.runCli({"recheck", "suite.yaml", "back.csv", "--out", "again", "--report", "r.html"}).out;
    output += scratch.readFile("again/failures.csv").value() + scratch.readFile("r.html").value();
    EXPECT_THAT(output, Not(HasSubstr("Quixote")));
}

TEST_F(ClientOutputs, ReportEscapesHtmlAndListsUntestedColumns) {
    scratch.runCli({"run", "suite.yaml", "--report", "r.html"});
    const std::string page = scratch.readFile("r.html").value();
    EXPECT_THAT(page, HasSubstr("&lt;img src=x&gt;"));
    for (const char* forbidden : {"<img", "<script", "<link", "url(", "http:", "https:"})
        EXPECT_THAT(page, Not(HasSubstr(forbidden)));
    EXPECT_THAT(page, HasSubstr("not tested"));
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "--report", "r.pdf"}).exitCode, 2);
    EXPECT_THAT(scratch.runCli({"run", "suite.yaml", "--junit", "t.csv"}).err, HasSubstr("never overwritten"));
}

TEST_F(ClientOutputs, ReportUsesItsOwnLanguageAndNumberFormat) {
    const ProcessResult process = scratch.runCli(
        {"run", "suite.yaml", "--lang", "vi", "--report-lang", "de", "--report", "r.html", "--out", "out"});
    EXPECT_THAT(process.out, HasSubstr("Đạt, có cảnh báo: 1 trong 4 dòng sạch"));
    EXPECT_THAT(scratch.readFile("r.html").value(), HasSubstr("1 Zeile von 3 fällt durch (33,33%)"));
    EXPECT_THAT(scratch.readFile("r.html").value(), HasSubstr("2 Zeilen von 3 fallen durch"));
    EXPECT_THAT(scratch.readFile("out/quarantine.csv").value(), HasSubstr("Die Zeile sollte 3 Zellen haben"));
    EXPECT_THAT(scratch.runCli({"lint", "--help", "--lang=de"}).out, HasSubstr("Diese Hilfe ausgeben"));
    EXPECT_EQ(scratch.runCli({"lint", "suite.yaml", "--lang", "xx"}).exitCode, 2);
}

TEST_F(ClientOutputs, JUnitIsWellFormedAndHasACaseForEachTestAndTable) {
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "t.csv", "gone.csv", "--junit", "j.xml"}).exitCode, 2);
    std::map<std::string, int> counts;
    QXmlStreamReader reader(QByteArray::fromStdString(scratch.readFile("j.xml").value()));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) ++counts[reader.name().toString().toStdString()];
    }
    EXPECT_FALSE(reader.hasError());
    EXPECT_EQ(counts["testsuite"], 2);
    EXPECT_EQ(counts["testcase"], 9);
    EXPECT_EQ(counts["failure"], 6);
    EXPECT_EQ(counts["error"], 1);
}

TEST_F(ClientOutputs, MaskedCopyHasSameFailures) {
    scratch.writeFile("key", "a secret of some length");
    ASSERT_EQ(scratch.runCli({"mask", "suite.yaml", "--out", "m.csv", "--key-file", "key"}).exitCode, 0);
    EXPECT_THAT(scratch.readFile("m.csv").value(), Not(HasSubstr("Quixote")));
    const auto listFailingRows = [&](const std::string& table) {
        nlohmann::json rows;
        const auto result = nlohmann::json::parse(scratch.runCli({"run", "suite.yaml", table, "--json"}).out);
        for (const auto& test : result["tests"]) rows.push_back(test.value("rows", nlohmann::json()));
        return rows;
    };
    EXPECT_EQ(listFailingRows("m.csv"), listFailingRows("t.csv"));
    EXPECT_EQ(scratch.runCli({"mask", "suite.yaml", "--out", "m.csv"}).exitCode, 2);
    EXPECT_EQ(scratch.runCli({"mask", "suite.yaml", "--out", "t.csv", "--force"}).exitCode, 2);
}

TEST_F(ClientOutputs, SuggestMarksPersonalColumnsAndOmitsTheirValues) {
    std::string table = "FirstName,contact,product name\n";
    for (int row = 0; row < 60; ++row)
        table += std::string(row % 2 == 0 ? "Quixote" : "Zorba") + ",u" + std::to_string(row) + "@example.com,tea\n";
    const std::string suite = scratch.runCli({"suggest", "-"}, table).out;
    EXPECT_THAT(suite, HasSubstr("{name: FirstName, sensitive: true"));
    EXPECT_THAT(suite, HasSubstr("{name: contact, sensitive: true"));
    EXPECT_THAT(suite, Not(HasSubstr("product name, sensitive")));
    EXPECT_THAT(suite, Not(HasSubstr("Quixote")));
}

TEST_F(ClientOutputs, ExecutableImportsNoNetworkSymbols) {
    const std::string symbols = scratch.runProgram("nm", {"-D", "--undefined-only", ROWGATE_PROGRAM}).out;
    EXPECT_THAT(symbols, HasSubstr("sqlite3_open"));
    for (const char* symbol : {" socket@", " connect@", "getaddrinfo", "QNetwork", "Socket", "curl"})
        EXPECT_THAT(symbols, Not(HasSubstr(symbol)));
}

TEST_F(ClientOutputs, ExecutableNeedsOnlyDebianRuntime) {
    const std::string symbols = scratch.runProgram("nm", {"-D", "--undefined-only", ROWGATE_PROGRAM}).out;
    EXPECT_THAT(symbols, HasSubstr("@GCC_3"));
    EXPECT_THAT(symbols, Not(testing::ContainsRegex("@(GLIBCXX|CXXABI|GCC_1[3-9])")));
}

class Exports : public ClientOutputs {
protected:
    Exports() {
        std::string table = "who,pay,note\n";
        for (int row = 0; row < 6000; ++row)
            table += std::to_string(row) + (row % 2 == 0 ? ",1,ok\n" : ",1,too long\n");
        scratch.writeFile("big.csv", table);
        scratch.runCli(arguments);
        previous = readOutputs();
        arguments.emplace_back("big.csv");
    }

    [[nodiscard]] std::map<std::string, std::string> readOutputs() const {
        std::map<std::string, std::string> files = scratch.readAllFiles();
        std::erase_if(files, [](const auto& file) { return !file.first.starts_with("out/"); });
        return files;
    }

    Strings arguments{"run",      "suite.yaml", "--out",   "out",       "--force",     "--xlsx",
                      "--report", "out/r.html", "--junit", "out/j.xml", "--no-history"};
    std::map<std::string, std::string> previous;
};

TEST_F(Exports, FullDiskPreservesPreviousOutputs) {
    int workbookErrorCount = 0;
    // File size limits in 512-byte blocks. At some, only the workbook's temporary file exceeds the limit.
    for (const char* blocks : {"1", "300", "900", "1300", "2000"}) {
        Strings limited{"-c", std::string("ulimit -f ") + blocks + "; exec \"$0\" \"$@\"", ROWGATE_PROGRAM};
        limited.append_range(arguments);
        const ProcessResult process = scratch.runProgram("sh", limited);
        ASSERT_EQ(process.exitCode, 2) << blocks;
        workbookErrorCount += process.err.contains("workbook could not be written") ? 1 : 0;
        EXPECT_EQ(readOutputs(), previous);
    }
    EXPECT_GT(workbookErrorCount, 0);
}

TEST_F(Exports, KillLeavesNoPartialFile) {
    const auto startTime = std::chrono::steady_clock::now();

    scratch.runCli({"run", "suite.yaml", "big.csv", "--out", "whole", "--xlsx", "--no-history"});
    const auto duration = std::chrono::steady_clock::now() - startTime;
    QStringList qtArguments;
    for (const std::string& argument : arguments) qtArguments << QString::fromStdString(argument);
    for (int step = 0; step < 24; ++step) {
        QProcess process;
        process.setWorkingDirectory(scratch.getPath().c_str());
        process.start(ROWGATE_PROGRAM, qtArguments);
        std::this_thread::sleep_for(duration * step / 20);
        process.kill();
        process.waitForFinished();
        for (const auto& [name, bytes] : readOutputs()) {
            if (name.ends_with(".csv") && !name.contains("/.")) {
                EXPECT_TRUE(bytes == previous[name] || bytes == scratch.readFile("whole/" + name.substr(4))) << name;
            }
            if (name.ends_with(".html")) {
                EXPECT_THAT(bytes, testing::EndsWith("</html>\n"));
            }
            if (name.ends_with(".xlsx")) {
                EXPECT_EQ(scratch.runCli({"preview", name}).exitCode, 0);
            }
        }
    }
}

TEST_F(Exports, PreservesEditedWorkbookAndUnrelatedFile) {
    scratch.writeFile("out/quarantine.xlsx", "edited");
    scratch.writeFile("out/changes.csv", "not ours");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "--out", "out", "--force"}).exitCode, 0);
    EXPECT_EQ(scratch.readFile("out/quarantine.edited-1.xlsx"), "edited");
    EXPECT_EQ(scratch.readFile("out/changes.csv"), "not ours");
    EXPECT_FALSE(scratch.readFile("out/quarantine.xlsx"));
}

}  // namespace

}  // namespace rowgate::test
