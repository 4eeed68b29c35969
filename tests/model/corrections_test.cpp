#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "model/output/scrambler.h"
#include "model/output/workbook_writer.h"
#include "model/recheck/reformat_detection.h"
#include "model/recheck/returned_file.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

TEST(Reformatting, IsDistinguishedFromIntentionalEdits) {
    const std::vector<std::pair<std::string, std::string>> reformatted{{"005", "5"},
                                                                       {"+4930123456", "4930123456"},
                                                                       {"1.50", "1,5"},
                                                                       {"1,250", "1250"},
                                                                       {"(12)", "-12"},
                                                                       {"5%", "0.05"},
                                                                       {"12E3", "1.20E+04"},
                                                                       {"123456789012345678", "1.23457E+17"},
                                                                       {"123456789012345678", "123456789012345000"},
                                                                       {"3.14159265358979312", "3.141592654"},
                                                                       {"2026-03-04", "3/4/2026"},
                                                                       {"2026-03-04", "04.03.26"},
                                                                       {"2026-03-04", "46085"},
                                                                       {"03/04/2026", "2026-04-03"},
                                                                       {"2026-03", "Mar-26"},
                                                                       {"1-2", "2-Jan"},
                                                                       {"SEPT2", "02-Sep"},
                                                                       {"1.5", "01. Mai"},
                                                                       {"2026-03-04T15:30:45", "3/4/2026 3:30 PM"},
                                                                       {"9:05", "09:05:00"},
                                                                       {"true", "TRUE"},
                                                                       {"false", "FALSCH"},
                                                                       {"-x", "#NAME?"},
                                                                       {"Hà Nội", "Hà N?i"},
                                                                       {"Müller", "MÃ¼ller"}};
    for (const auto& [sent, returned] : reformatted)
        EXPECT_TRUE(mayBeReformatted(sent, returned, false)) << sent << " " << returned;
    const std::vector<std::pair<std::string, std::string>> intentional{{"-5", "5"},
                                                                       {"-3.5", "3.5"},
                                                                       {"5", "005"},
                                                                       {"10.50", "10.00"},
                                                                       {"99.50", "100"},
                                                                       {"1000000", "100000"},
                                                                       {"1.5", "15"},
                                                                       {"", "0"},
                                                                       {"n/a", ""},
                                                                       {"31/02/2026", "28/02/2026"},
                                                                       {"2026-03-04", "2026-03-05"},
                                                                       {"2062-03-04", "2026-03-04"},
                                                                       {"A-1", "A-01"},
                                                                       {"vnd", "VND"},
                                                                       {"MÃ¼ller", "Müller"},
                                                                       {"Ha Noi", "Hà Nội"},
                                                                       {"true", "false"}};
    for (const auto& [sent, returned] : intentional)
        EXPECT_FALSE(mayBeReformatted(sent, returned, false)) << sent << " " << returned;
    EXPECT_FALSE(mayBeReformatted("14.03.2026", "2026-03-14", true));
    EXPECT_FALSE(mayBeReformatted("1,5", "1.5", true));
    EXPECT_TRUE(mayBeReformatted("005", "5", true));
}

TEST(Scrambler, IsInjectiveAndPreservesShapeAndType) {
    Scrambler scrambler("key");
    const auto expectOneToOne = [&](Type type, const std::function<std::string(int)>& makeValue, int count) {
        std::set<std::string> seen;
        int unchangedCount = 0;
        for (int index = 0; index < count; ++index) {
            const std::string text = makeValue(index);
            const std::string masked = scrambler.scrambleCell(text, {.type = type});
            ASSERT_EQ(masked, Scrambler("key").scrambleCell(text, {.type = type}));
            ASSERT_EQ(parseCellText(masked, {.type = type}).state, State::Valid) << masked;
            ASSERT_EQ(countCharacters(masked), countCharacters(text)) << masked;
            ASSERT_TRUE(seen.insert(masked).second) << masked;
            unchangedCount += masked == text ? 1 : 0;
        }
        EXPECT_LT(unchangedCount, count / 20);
    };
    expectOneToOne(Type::Integer, [](int index) { return std::to_string(index); }, 2000);
    expectOneToOne(Type::Text, [](int index) { return "Lê Ánh-0" + std::to_string(index); }, 1000);
    expectOneToOne(
        Type::Date, [](int index) { return formatIso(Decimal((index - 700) * secondsPerDay), Type::Date); }, 1500);
    expectOneToOne(Type::Time, [](int index) { return formatIso(Decimal(index * 60), Type::Time); }, 1440);
    EXPECT_THAT(scrambler.scrambleCell("Ann.Lee7@example.com", {}),
                testing::MatchesRegex("[A-Z][a-z]{2}\\.[A-Z][a-z]{2}[1-9]@[a-z]{7}\\.[a-z]{3}"));
    EXPECT_NE(scrambler.scrambleCell("Ann Lee", {}), Scrambler("other").scrambleCell("Ann Lee", {}));
}

TEST(QuarantineWorkbook, SplitsAcrossSheetsAndPreservesText) {
    const ScratchDirectory scratch;
    const Strings cells = {
        "007", "=1+1", "a\x01z", "_x0041_", "<r><t>x</t></r>", " a\r\nb ", "1e5", "12345678901234567890", "&<>\uFFFF"};
    std::string table = "n,text\n";
    for (const std::string& cell : cells) table += "x,\"" + cell + "\"\n";
    const rowgate::Run run = scratch.runSuite("schema: {columns: [{name: n, type: integer}]}", table);
    const FailureWriter writer(run);
    Progress progress;
    const std::unique_ptr<File> file = File::createTemporary(scratch.getPath());
    WorkbookWriter workbook(run, writer.getQuarantineHeaders(), *file, scratch.getPath(), 4);
    QuarantinedRow row{};
    row.highlights.resize(2);
    row.checksum = "check";
    for (const std::string& cell : cells) {
        row.cells = Strings{"x", cell};
        workbook.addRow(row);
    }
    workbook.finishWorkbook(progress);
    file->persistAs(scratch.getPath("q.xlsx"));

    Strings actual;
    for (const ReturnedLine& line :
         ReturnedFile::read(scratch.getPath("q.xlsx"), "", writer.getCellHeaders(), progress).lines) {
        EXPECT_EQ(line.cells[1]->stored, SourceCellType::Text);
        actual.push_back(line.cells[1]->text);
    }
    EXPECT_EQ(actual, cells);
    EXPECT_EQ(Table(scratch.getPath("q.xlsx"), {}, progress).getSource().getSchema()->sheets,
              Strings({"Quarantine", "Quarantine 2", "Quarantine 3", "Summary"}));
}

}  // namespace

}  // namespace rowgate::test
