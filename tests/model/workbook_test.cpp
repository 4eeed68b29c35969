#include "tests/support/workbook.h"

#include <gmock/gmock.h>

#include <map>

#include "tests/model/read_helpers.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;

std::string makeTextCell(const std::string& value) {
    return "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
}

std::string makeNumberCell(const std::string& value, int style = 0) {
    return "<c s='" + std::to_string(style) + "'><v>" + value + "</v></c>";
}

std::string makeRow(const std::string& cells) {
    return "<row>" + cells + "</row>";
}

class Workbooks : public testing::Test {
protected:
    Path writeParts(const std::map<std::string, std::string>& parts) {
        return test::writeZip(scratch.getPath("book.xlsx"), parts);
    }

    Path writeWorkbook(const std::string& rows, const std::string& properties = "", const std::string& padding = "") {
        std::map<std::string, std::string> parts = makeWorkbookParts(rows, properties);
        parts["xl/styles.xml"] += padding;
        return writeParts(parts);
    }

    ScratchDirectory scratch;
};

TEST_F(Workbooks, DefaultsToFirstVisibleSheet) {
    const Path path = writeWorkbook(makeRow(makeTextCell("is")) + makeRow(makeNumberCell("2")));
    EXPECT_EQ(readLines(path), Strings({"is", "2: 2"}));
    EXPECT_EQ(readLines(path, {.sheet = "old"}), Strings({"was", "2: 1"}));
    EXPECT_THAT(getReadErrors(path, {.sheet = "Neww"}), HasSubstr("Did you mean “New”"));
}

TEST_F(Workbooks, ReadsCellsAsDisplayed) {
    const std::string rows =
        makeRow(makeTextCell("a") + makeTextCell("b") + makeTextCell("c")) +
        makeRow(makeNumberCell("1.1000000000000001") + makeNumberCell("45000", 1) + makeNumberCell("3", 2)) +
        "<row r='3'><c r='A3' s='1'/></row><row r='6'><c r='B6' t='s'><v>0</v></c><c t='b'><v>1</v></c></row>" +
        makeRow(makeNumberCell("0.75", 3) + makeNumberCell("45000.5", 4) + makeTextCell("x &amp; y")) +
        "<row r='900'><c s='1'/></row>";
    EXPECT_EQ(readLines(writeWorkbook(rows)),
              Strings({"a|b|c", "2: 1.1|2023-03-15|3", "6: |rich a,b|TRUE", "7: 18:00:00|2023-03-15T12:00:00|x & y"}));
    EXPECT_EQ(readLines(writeWorkbook(rows, "date1904='1'")).at(1), "2: 1.1|2027-03-16|3");
}

TEST_F(Workbooks, TypedCellKeepsValueAndErrorCellIsUnreadable) {
    const Path path = writeWorkbook(makeRow(makeTextCell("n") + makeTextCell("d")) +
                                    makeRow(makeNumberCell("1.25") + makeNumberCell("45000", 1)) +
                                    makeRow(makeTextCell("1,25") + makeTextCell("15/03/2023")) +
                                    makeRow("<c t='e'><v>#REF!</v></c><c><f>A1</f></c>"));
    const rowgate::Run run = runSuiteOnFile(scratch, R"(
schema:
  columns:
    - {name: n, type: decimal, decimal_mark: ",", thousands: ["."], nullable: false}
    - {name: d, type: date, format: DD/MM/YYYY, nullable: false}
tests: [{name: same, kind: condition, expression: n * 4 = 5 AND DAY(d) = 15}])",
                                            path);
    for (const char* test : {"same", "valid_n_type", "valid_d_type"}) EXPECT_EQ(getFailingRows(run, test), Rows({4}));
    for (const char* test : {"valid_n_not_null", "valid_d_not_null"}) EXPECT_EQ(getFailingRows(run, test), Rows());
}

TEST_F(Workbooks, ExportsEveryRow) {
    writeWorkbook(makeRow(makeTextCell("n") + makeTextCell("t")) + makeRow(makeNumberCell("1") + makeTextCell("a,b")) +
                  makeRow(makeTextCell("x") + makeTextCell("=1")));
    scratch.writeSuite(
        "tier: silver\ngate: {max_bad_rows: 1}\nschema: {columns: [{name: n, type: integer}, {name: t}]}");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "book.xlsx", "--out", "out"}).exitCode, 0);
    EXPECT_EQ(scratch.readFile("out/clean.csv"), "n,t\n1,\"a,b\"\n");
    EXPECT_THAT(scratch.readFile("out/quarantine.csv").value(), HasSubstr(",x,'=1,"));
}

TEST_F(Workbooks, RejectsUnsupportedOrCorruptFiles) {
    EXPECT_THAT(getReadErrors(scratch.writeFile("old.xls", "\xD0\xCF\x11\xE0 and so on")),
                HasSubstr("save it as .xlsx or CSV, without a password"));
    EXPECT_THAT(getReadErrors(writeParts({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}})),
                HasSubstr("OpenDocument"));
    EXPECT_THAT(getReadErrors(writeParts({{"table.csv", "a\n1\n"}})), HasSubstr("not a workbook"));
    EXPECT_THAT(getReadErrors(writeWorkbook(makeRow(makeTextCell("a")) + "<row><c t='s'><v>7</v></c></row>")),
                HasSubstr("damaged"));
    EXPECT_THAT(getReadErrors(writeWorkbook(makeRow(makeTextCell("a")), "", std::string(65U << 20U, ' '))),
                HasSubstr("limit of 64 MB"));
}

TEST_F(Workbooks, RejectsTruncatedFile) {
    writeWorkbook(makeRow(makeTextCell("a")) + makeRow(makeNumberCell("1")) + makeRow(makeNumberCell("2")));
    const std::string bytes = scratch.readFile("book.xlsx").value();
    for (std::size_t size = 4; size < bytes.size(); size += 37)
        EXPECT_NE(getReadErrors(scratch.writeFile("cut.xlsx", bytes.substr(0, size))), "") << size;
}

TEST_F(Workbooks, ReadsBoundaryValuesAsDisplayed) {
    const std::string rows =
        makeRow(makeTextCell("a") + makeTextCell("b")) +
        makeRow(makeNumberCell("2958465", 1) + makeNumberCell("1.23456789012345E+17")) +
        makeRow("<c t='d' s='3'><v>07:59:59.9999999999984025</v></c><c t='d' s='3'><v>PT18H0M0.000S</v></c>") +
        makeRow("<c t='s'><v>0 </v></c>" + makeNumberCell(" 7 "));
    EXPECT_EQ(readLines(writeWorkbook(rows)),
              Strings({"a|b", "2: 9999-12-31|123456789012345000", "3: 08:00:00|18:00:00", "4: rich a,b|7"}));
}

TEST_F(Workbooks, ReadsUtf16Parts) {
    std::map<std::string, std::string> parts =
        makeWorkbookParts(makeRow(makeTextCell("tên")) + makeRow("<c t='s'><v>0</v></c>"));
    for (auto& [name, xml] : parts)
        xml = scratch
                  .runProgram("iconv", {"-f", "UTF-8", "-t", "UTF-16"},
                              xml.insert(0, "<?xml version='1.0' encoding='UTF-16'?>"))
                  .out;
    EXPECT_EQ(readLines(writeParts(parts)), Strings({"tên", "2: rich a,b"}));
}

TEST_F(Workbooks, MergedAmountsAndMergedHeadersAreDoubts) {
    const auto writeMerged = [&](const std::string& range) {
        std::map<std::string, std::string> parts =
            makeWorkbookParts(makeRow(makeTextCell("id") + makeTextCell("n")) +
                              makeRow(makeTextCell("a") + makeNumberCell("10")) + makeRow(makeTextCell("b")));
        std::string& sheet = parts["xl/new.xml"];
        sheet.insert(sheet.find("</worksheet>"), "<mergeCells><mergeCell ref='" + range + "'/></mergeCells>");
        return writeParts(parts);
    };
    const std::string suite =
        "schema: {columns: [{name: id}, {name: n, type: integer}]}\ntests: [{kind: aggregate, function: sum, column: "
        "n, min: 15}]\n";
    const auto runSuite = [&](const std::string& readSection, const std::string& range) {
        scratch.writeSuite(suite + readSection);
        return scratch.runCli({"run", "suite.yaml", writeMerged(range), "--no-history", "--strict"});
    };
    EXPECT_THAT(runSuite("", "B2:B3").out, HasSubstr("read.repeat_merged_numbers"));
    EXPECT_EQ(runSuite("read: {repeat_merged_numbers: true}", "B2:B3").exitCode, 0);
    EXPECT_THAT(runSuite("read: {repeat_merged_numbers: false}", "B2:B3").out, HasSubstr("Blocked"));
    EXPECT_THAT(runSuite("", "A1:A2").out, HasSubstr("read.header_rows: 2"));
}

}  // namespace

}  // namespace rowgate::test
