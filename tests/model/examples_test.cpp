#include <gmock/gmock.h>
#include <re2/re2.h>

#include "model/base/text.h"
#include "model/output/result_json.h"
#include "tests/model/read_helpers.h"

namespace rowgate::test {

namespace {

struct ExampleCase {
    std::string suite;
    std::string table;
    char delimiter;
    std::size_t quarantinedCount;
};

using Cells = std::vector<Strings>;

class Examples : public testing::TestWithParam<ExampleCase> {
protected:
    Examples() {
        const Path examples = Path(ROWGATE_SOURCE_DIR) / "resources/examples" / GetParam().suite;
        suite = readSuite(examples / (GetParam().suite + ".yaml"));
        for (const NaiveRecord& record :
             parseNaively(readSuiteText(examples / GetParam().table), {.delimiter = GetParam().delimiter}))
            cells.push_back(record.cells);
    }

    static std::string formatCsv(const Cells& rows, char delimiter, const std::string& lineEnd = "\n") {
        std::string text;
        for (const Strings& row : rows) {
            for (const std::string& cell : row) {
                appendCell(text, cell, delimiter);
                text += delimiter;
            }
            text.replace(text.size() - 1, 1, lineEnd);
        }
        return text;
    }

    [[nodiscard]] Cells reformatCells(const char* pattern, const char* replacement) const {
        Cells rows = cells;
        const RE2 compiled(pattern);
        for (Strings& row : rows) {
            for (std::string& cell : row) RE2::Replace(&cell, compiled, replacement);
        }
        return rows;
    }

    rowgate::Run runOnText(const std::string& text) {
        Progress progress;
        return checkTable(suite, std::make_shared<const Table>(scratch.writeFile("t.csv", text), suite.read, progress),
                          {}, progress);
    }

    /// Row numbers are relative to the header row.
    static std::vector<Rows> listFailingRows(const rowgate::Run& run) {
        std::vector<Rows> rowsByTest;
        for (const TestMeasure& measurement : run.measurement.tests) {
            for (RowNumber& row : rowsByTest.emplace_back(measurement.failing.getRowsFrom(0, 1000)))
                row -= run.table->getLayout().headerRow;
        }
        return rowsByTest;
    }

    ScratchDirectory scratch;
    Suite suite;
    Cells cells;
};

TEST_P(Examples, GiveSameResultInEveryLayout) {
    const rowgate::Run original = runOnText(formatCsv(cells, GetParam().delimiter));
    ASSERT_EQ(original.result.quarantined.size(), GetParam().quarantinedCount);
    Cells uppercased = cells;
    for (std::string& header : uppercased.at(original.table->getLayout().headerRow - 1))
        header = " " + toLetterCase(header, LetterCase::Upper);
    for (const char delimiter : {',', ';', '\t', '|'}) {
        const std::string delimiterText(1, delimiter);
        for (const std::string& text :
             {formatCsv(cells, delimiter, "\r\n"), formatCsv(cells, delimiter, "\r"),
              "\xEF\xBB\xBF" + formatCsv(uppercased, delimiter),
              "sep=" + delimiterText + "\n" + formatCsv(cells, delimiter),
              "Weekly export, final\n\n" + formatCsv(cells, delimiter) + formatCsv({{""}, {"", "", ""}}, delimiter)}) {
            const rowgate::Run run = runOnText(text);
            EXPECT_EQ(listFailingRows(run), listFailingRows(original)) << text.substr(0, 200);
            EXPECT_EQ(run.result.verdict, original.result.verdict) << text.substr(0, 200);
        }
    }
}

TEST_P(Examples, SuggestSettingForReformattedNumbersAndDates) {
    int changedCount = 0;
    for (const auto& [pattern, replacement, remedy] : {std::tuple(R"(^(-?\d+)\.(\d\d)$)", R"(\1,\2)", "decimal_mark"),
                                                       {R"(^(\d+),(\d\d) €$)", R"(\1.\2 €)", "decimal_mark"},
                                                       {R"(^(\d+)\.(\d{3})$)", R"(\1 \2)", "thousands"},
                                                       {R"(^(\d{4})-(\d\d)-(\d\d)$)", R"(\3.\2.\1)", "format"},
                                                       {R"(^\d{4}-\d\d-(\d\d)$)", R"(460\1)", "excel_serial"},
                                                       {R"(^(\d\d)[./](\d\d)[./](\d{4})$)", R"(\3-\2-\1)", "format"}}) {
        const Cells rows = reformatCells(pattern, replacement);
        if (rows == cells) continue;
        ++changedCount;
        const rowgate::Run run = runOnText(formatCsv(rows, ';'));
        EXPECT_EQ(run.result.verdict, Verdict::Blocked) << pattern;
        EXPECT_THAT(formatResultJson(run), testing::HasSubstr(remedy)) << pattern;
    }
    EXPECT_GE(changedCount, 2);
}

INSTANTIATE_TEST_SUITE_P(Bundled, Examples,
                         testing::Values(ExampleCase{"deliveries", "week-1.csv", ',', 15},
                                         ExampleCase{"dong-orders", "orders.csv", ',', 3},
                                         ExampleCase{"european-export", "rechnungen.csv", ';', 4}));

}  // namespace

}  // namespace rowgate::test
