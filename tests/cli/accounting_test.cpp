#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>

#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"
#include "tests/support/workbook.h"

namespace rowgate::test {

namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST(Accounting, CountsEverySourceRow) {
    const ScratchDirectory scratch;
    scratch.writeSuite(
        "read: {skip_total_row: true, skip_repeated_headers: true}\n"
        "schema: {columns: [{name: id}, {name: n, type: decimal}]}\ngate: {money: n}");
    const ProcessResult process =
        scratch.runCli({"run", "suite.yaml", "-", "--json"}, "Sales\nid,n\na,1\n,\n\nid,n\nb,2\nTotal,3\n");
    const json result = json::parse(process.out);
    EXPECT_EQ(result["source_rows"], json::parse(R"({"above_header": 1, "header": 1, "checked": 2, "blank": 2,
        "repeated_headers": 1, "footer": 1, "removed": 0, "total": 8})"));
    EXPECT_EQ(result["money"]["total"], "3");
}

TEST(Accounting, ExcludesTotalRowFromMoneySum) {
    const ScratchDirectory scratch;
    scratch.writeSuite("schema: {columns: [{name: id}, {name: n, type: decimal}]}\ngate: {money: n}");
    const ProcessResult process = scratch.runCli({"run", "suite.yaml", "-", "--json"}, "id,n\na,1\nb,2\nTotal,3\n");
    EXPECT_EQ(json::parse(process.out)["money"]["total"], "3");
}

TEST(Accounting, RoundTripsCleanRowsOfTypedSource) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random rng(seed);
        const ScratchDirectory scratch;
        scratch.writeSuite(std::format(
            "schema: {{columns: [{{name: n, type: decimal, {}}}, {{name: d, type: date, format: {}}}, "
            "{{name: b, type: boolean, {}}}]}}",
            rng.pickOne({"decimal_mark: ',', thousands: ['.']", "decimal_mark: ','", "thousands: [',']",
                         "thousands: ['.', ' '], decimal_mark: ','"}),
            rng.pickOne({"DD/MM/YYYY", "M/D/YYYY", "excel_serial", "D MMM YYYY", "[DD.MM.YYYY, iso]"}),
            rng.pickOne({"true_values: [ja], false_values: [nein]", "true_values: [1], false_values: [0]"})));
        std::string lines;
        std::string rows =
            "<row><c t='inlineStr'><is><t>n</t></is></c><c t='inlineStr'><is><t>d</t></is></c><c "
            "t='inlineStr'><is><t>b</t></is></c></row>";
        for (int row = 0; row < 30; ++row) {
            const std::string number = rng.pickOne({"", "-"}) + std::to_string(rng.nextBelow(2000)) +
                                       rng.pickOne({"", ".5", ".234", ".125", ".000001"});
            const bool flag = rng.nextOneIn(2);
            const std::size_t day = rng.nextBelow(12) + 1;
            lines += std::format(R"({{"n": {}, "b": {}, "d": null}})", number, flag) + '\n';
            rows += std::format("<row><c><v>{}</v></c><c s='1'><v>{}</v></c><c t='b'><v>{:d}</v></c></row>", number,
                                45000 + (day * 27), flag);
        }
        for (const Path& table :
             {scratch.writeFile("t.jsonl", lines), writeZip(scratch.getPath("t.xlsx"), makeWorkbookParts(rows))}) {
            const auto getClean = [&](const std::string& source, const std::string& directory, bool isNormalized) {
                Strings arguments{"run", "suite.yaml", source, "--no-history", "--force", "--out", directory};
                if (isNormalized) arguments.emplace_back("--normalize");
                const ProcessResult process = scratch.runCli(arguments);
                EXPECT_EQ(process.exitCode, 0) << process.out << process.err;
                return scratch.readFile(directory + "/clean.csv");
            };
            getClean(table, "spelt", false);
            EXPECT_EQ(getClean("spelt/clean.csv", "again", true), getClean(table, "direct", true)) << seed << table;
        }
    }
}

TEST(Accounting, RoundTripsCleanRowsOfNonUtf8Source) {
    const ScratchDirectory scratch;
    scratch.writeSuite(
        "read: {encoding: windows-1252}\nschema: {columns: [{name: a}]}\ntests: [{kind: in_set, column: a, values: "
        "[Müller]}]");
    ASSERT_EQ(scratch.runCli({"run", "suite.yaml", "-", "--out", "out"}, "a\nM\xFCller\n").exitCode, 0);
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "out/clean.csv"}).exitCode, 0);
}

TEST(Accounting, RoundTripsTextColumnThroughParquet) {
    const ScratchDirectory scratch;
    scratch.writeSuite(
        "tier: bronze\nschema: {columns: [{name: n, type: decimal, decimal_mark: ',', thousands: ['.']}]}");
    for (const std::string& other : {std::string("junk"), std::string(38, '9')}) {
        ASSERT_EQ(scratch
                      .runCli({"run", "suite.yaml", "-", "--out", "out", "--force", "--parquet"},
                              "n;m\n1,234;a\n" + other + ";b\n")
                      .exitCode,
                  0);
        ASSERT_EQ(scratch.runCli({"run", "suite.yaml", "out/clean.parquet", "--out", "again", "--force", "--normalize"})
                      .exitCode,
                  0);
        EXPECT_EQ(scratch.readFile("again/clean.csv"), "n,m\n1.234,a\n" + other + ",b\n");
    }
}

TEST(Accounting, MasksRowsMergedByStrayQuotes) {
    const ScratchDirectory scratch;
    scratch.writeFile("t.csv", "id,secret\n\"1,Quixotic\n2,Quixotic\n3\",x\n4,y\n");
    scratch.writeSuite("table: t.csv\nschema: {columns: [{name: id, type: integer}, {name: secret, sensitive: true}]}");
    const ProcessResult run =
        scratch.runCli({"run", "suite.yaml", "--out", "out", "--report", "r.html", "--junit", "j.xml"});
    EXPECT_EQ(run.exitCode, 1);
    EXPECT_THAT(run.out, Not(HasSubstr("Quixotic")));
    EXPECT_EQ(scratch.runCli({"mask", "suite.yaml", "--out", "m.csv"}).exitCode, 0);
    for (const char* name : {"r.html", "j.xml", "m.csv", "out/failures.csv", "out/result.json"})
        EXPECT_THAT(scratch.readFile(name).value(), Not(HasSubstr("Quixotic"))) << name;
    EXPECT_THAT(scratch.readFile("out/quarantine.csv").value(), HasSubstr("Quixotic"));
}

TEST(Accounting, WorkbookEscapesMinimallyAndTruncatesLongCell) {
    const ScratchDirectory scratch;
    std::string lines;
    for (int count = 0; count < 4000; ++count) lines += "a\r\n";
    scratch.writeFile("t.csv", "pos_x,_x0041_\nx,\"" + lines + "\"\n");
    scratch.writeSuite("table: t.csv\nread: {multiline: true}\nschema: {columns: [{name: pos_x, type: integer}]}");
    ASSERT_EQ(scratch.runCli({"run", "suite.yaml", "--out", "out", "--xlsx"}).exitCode, 1);
    const json columns = json::parse(scratch.runCli({"preview", "out/quarantine.xlsx", "--json"}).out)["columns"];
    EXPECT_EQ(columns[3], "pos_x");
    EXPECT_EQ(columns[4], "_x0041_");
}

}  // namespace

}  // namespace rowgate::test
