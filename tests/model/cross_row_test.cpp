#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>
#include <ranges>
#include <set>
#include <utility>

#include "model/output/result_json.h"
#include "model/service/job.h"
#include "model/suite/load.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

/// The low memory limits force keys to spill to disk.
TEST(CrossRowTests, MatchReferenceUnderAnyExecutionOptions) {
    std::mt19937 random(11);  // NOLINT: fixed seed, for reproducible failures
    const auto nextBelow = [&](int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); };
    std::string lookup = "k,n\n";
    std::map<int, int> lookupSums;
    for (int row = 0; row < 9000; ++row) {
        const int key = nextBelow(7000);
        lookupSums[key] += 1;
        lookup += "0" + std::to_string(key) + ",1\n";
    }
    std::string table = "k,n\n";
    std::map<std::string, Rows> expected;
    std::map<int, int> sums;
    std::vector<int> keys;
    std::set<int> badKeys;
    for (int previous = 0; keys.size() < 14000;) {
        const auto row = static_cast<RowNumber>(keys.size() + 2);
        const int key = keys.emplace_back(nextBelow(8000));
        const int number = nextBelow(30) == 0 ? -1 : nextBelow(2);
        table += std::to_string(key) + "," + std::to_string(number) + "\n";
        if (sums.contains(key)) expected["unique"].push_back(row);
        if (!lookupSums.contains(key)) expected["known"].push_back(row);
        if (key < std::exchange(previous, key)) expected["rising"].push_back(row);
        if (number < 0) expected["sign"].push_back(row);
        if (number < 0) badKeys.insert(key);
        sums[key] += number;
    }
    for (RowNumber row = 2; const int key : keys) {
        if (badKeys.contains(key) && !std::ranges::binary_search(expected["sign"], row))
            expected["gate_together"].push_back(row);
        ++row;
    }
    const auto mismatchCount =
        std::ranges::count_if(std::views::iota(0, 8000), [&](int key) { return sums[key] != lookupSums[key]; });

    const ScratchDirectory scratch;
    scratch.writeFile("l.csv", lookup);
    const std::string suite = R"(tier: bronze
lookups: {l: l.csv}
schema: {columns: [{name: k, type: integer}, {name: n, type: integer}]}
gate: {max_bad_rows: 90%, together: [k], money: n}
tests:
  - {name: sums, kind: aggregate, function: sum, column: n, group_by: [k], equals_table: l}
  - {name: unique, kind: unique, column: k}
  - {name: known, kind: references, column: k, table: l}
  - {name: rising, kind: ordered, column: k}
  - {name: sign, kind: sql, query: SELECT _row FROM data WHERE n < 0, action: drop}
  - {kind: aggregate, function: stddev, column: k, max: 1}
  - {kind: aggregate, function: count_distinct, column: k, group_by: [n], max: 1}
  - {kind: aggregate, function: median, column: k, group_by: [n], max: 1}
)";
    const std::string expectedJson = formatResultJson(scratch.runSuite(suite, table));
    for (const ExecutionOptions options :
         {ExecutionOptions{200, 3, 900'000}, ExecutionOptions{700, 2, 3 << 20}, ExecutionOptions{1 << 20, 1}}) {
        const rowgate::Run run = scratch.runSuite(suite, table, options);
        for (const auto& [test, rows] : expected) EXPECT_EQ(getFailingRows(run, test), rows) << test;
        EXPECT_EQ(run.result.tests[4].observed, Decimal(mismatchCount));
        EXPECT_EQ(formatResultJson(run), expectedJson);
    }
}

TEST(CrossRowTests, RereadChangedLookup) {
    const ScratchDirectory scratch;
    scratch.writeFile("l.csv", "k\na\n");
    const rowgate::Run first = scratch.runSuite(
        "lookups: {l: l.csv}\nschema: {columns: [{name: k}]}\ntests: [{name: t, kind: references, column: k, table: "
        "l}]",
        "k\na\n");
    EXPECT_EQ(getFailingRows(first, "t"), Rows());
    scratch.writeFile("l.csv", "k\nother\n");
    Progress progress;
    EXPECT_EQ(getFailingRows(checkTable(first.suite, first.table, {}, progress, &first), "t"), Rows{2});
}

TEST(CrossRowTests, FormattedValueRoundTrips) {
    const ScratchDirectory scratch;
    for (const std::string format : {"DD.MM.YYYY hh:mm", "D MMM YY h:mm:ss A", "excel_serial"}) {
        const Suite suite = readSuite(scratch.writeSuite(
            "schema: {columns: [{name: t, type: datetime, zone: Europe/Berlin, format: '" + format + "'}]}"));
        const CellFormat& column = suite.fields.front().format;
        const std::string timestamp = "2026-07-04T12:05:00";
        EXPECT_EQ(parseCellText(formatTypedCell(timestamp, rowgate::SourceCellType::DateTime, column), column).number,
                  parseCellText(timestamp, column, rowgate::SourceCellType::DateTime).number)
            << format;
    }
}

}  // namespace

}  // namespace rowgate::test
