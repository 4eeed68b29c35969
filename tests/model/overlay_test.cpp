#include "model/source/overlay.h"

#include <gmock/gmock.h>

#include <format>
#include <ranges>

#include "model/execution/measurement_plan.h"
#include "model/service/job.h"
#include "tests/model/read_helpers.h"
#include "tests/support/random.h"
#include "tests/support/workbook.h"

namespace rowgate::test {

namespace {

constexpr std::string_view overlaySuite = R"(
tier: silver
gate: {max_bad_rows: 100%, money: n}
schema: {columns: [{name: id}, {name: n, type: integer}, {name: note}]}
tests:
  - {kind: unique, column: id}
  - {kind: range, column: n, min: 0, where: note <> 'skip'}
  - {kind: length, column: note, max: 4}
  - {kind: aggregate, function: sum, column: n, max: 500}
  - {kind: sql, query: SELECT _row FROM data WHERE n = 7}
)";

/// Formats every user-visible result of `run`.
std::string describeRun(const Run& run) {
    std::string text =
        std::format("{} {} {}", run.measurement.fingerprint, run.measurement.rowCount, run.measurement.newColumns);
    for (const auto& [test, result] : std::views::zip(run.measurement.tests, run.result.tests))
        text += std::format("\n{} {} {} {} {}", test.checkedCount, test.unknownCount, test.failing.getRowsFrom(0, 1000),
                            test.samples, result.message.toString());
    for (const Notice& notice : run.result.notices) text += '\n' + notice.text.toString();
    return text + run.measurement.money->total->toString();
}

TEST(Overlay, IncrementalRunEqualsFullScan) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random rng(seed);
        const auto pickCell = [&] {
            return rng.pickOne({"1", "7", "-3", "x", "y", "", "skip", "a,\"b", "4.1E+12", "Total"});
        };
        std::string text = "id,n,note\n";
        for (int row = 0; row < 300; ++row)
            text += std::format("{},{}{}\n", rng.nextBelow(400), rng.pickOne({"1", "x", "-2", "y"}),
                                rng.nextOneIn(20) ? "" : ",ok");
        const ScratchDirectory scratch;
        Progress progress;
        rowgate::Run run = scratch.runSuite(std::string(overlaySuite), text, {.blockSize = 100});
        const std::shared_ptr<const Table> original = run.table;
        CellEditOverlay edits{run.measurement.fingerprint};
        for (int step = 0; step < 15; ++step) {
            const auto row = static_cast<RowNumber>(rng.nextOneIn(5) ? 301 : 2 + rng.nextBelow(300));
            if (rng.nextOneIn(6) && !edits.cells.empty()) {
                edits.cells.erase(edits.cells.begin());
            } else if (rng.nextOneIn(10)) {
                edits.removed.add(row);
            } else {
                edits.cells[row].try_emplace(0, std::to_string(rng.nextBelow(400)));
                edits.cells[row][1 + rng.nextBelow(2)] = {pickCell()};
            }
            const std::shared_ptr<const Table> table = applyOverlay(original, edits, progress);
            run = checkTable(run.suite, table, {}, progress, &run);
            ASSERT_EQ(describeRun(run), describeRun(checkTable(run.suite, table, {}, progress))) << seed << ' ' << step;
        }
        EXPECT_EQ(describeRun(checkTable(run.suite, original, {}, progress, &run)),
                  describeRun(checkTable(run.suite, original, {}, progress)));
    }
}

TEST(Overlay, SingleColumnEditNeedsNoFullScan) {
    const ScratchDirectory scratch;
    Progress progress;
    std::string text = "id,n,note\n";
    for (int row = 0; row < 300; ++row) text += std::format("{},1,too long\n", row);
    const rowgate::Run run = scratch.runSuite(std::string(overlaySuite), text, {.blockSize = 100});
    const auto table = applyOverlay(run.table, {run.measurement.fingerprint, {{150, {{2, {"ok"}}}}}}, progress);
    const MeasurementPlan plan = planMeasurement(run.suite, *table, run.measurement, &run, progress);
    EXPECT_EQ(plan.editedBlocks.size(), 1U);
    EXPECT_EQ(plan.patchedTests.size(), 2U);
    EXPECT_THAT(plan.scannedTests, testing::IsEmpty());
    EXPECT_THAT(plan.queryTests, testing::IsEmpty());
    EXPECT_NE(plan.reusedStatistics, nullptr);
}

TEST(Readers, SampleHasFirstRowsAndIsNullForPlainText) {
    const ScratchDirectory scratch;
    Progress progress;
    const ProcessResult process = scratch.runProgram("/usr/bin/python3", {"-c", R"(import gzip, json, random, sqlite3
random.seed(1)
rows = [(number, random.randbytes(60).hex()) for number in range(30000)]
text = 'n,t\n' + ''.join(f'{n},{t}\n' for n, t in rows)
open('t.csv', 'w').write(text)
gzip.open('t.csv.gz', 'wt', compresslevel=1).write(text)
json.dump({'data': [{'n': n, 't': t} for n, t in rows]}, open('t.json', 'w'))
open('rows.xml', 'w').write(''.join(
    f"<row><c t='str'><v>{n}</v></c><c t='str'><v>{t}</v></c></row>" for n, t in [('n', 't')] + rows))
with sqlite3.connect('t.db') as database:
    database.execute('CREATE TABLE t (n, t)')
    database.executemany('INSERT INTO t VALUES (?, ?)', rows)
)"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    writeZip(scratch.getPath("t.xlsx"), makeWorkbookParts(scratch.readFile("rows.xml").value()));
    EXPECT_EQ(Table::openSample(scratch.getPath("t.csv"), {}, progress), nullptr);
    for (const char* name : {"t.csv.gz", "t.json", "t.db", "t.xlsx"}) {
        const std::shared_ptr<const Table> sample = Table::openSample(scratch.getPath(name), {}, progress);
        ASSERT_NE(sample, nullptr) << name;
        EXPECT_EQ(sample->getLayout().headers, Strings({"n", "t"})) << name;
        EXPECT_LT(sample->getSource().getSize(), 2'500'000U) << name;
        sample->forEachRow(
            500, [&, number = 0](const Row& row) mutable { EXPECT_EQ(row.cells[0], std::to_string(number++)); });
    }
}

TEST(Readers, ProjectionLeavesOtherColumnsEmpty) {
    const ScratchDirectory scratch;
    scratch.runProgram(
        "/usr/bin/python3",
        {"-c", "import sqlite3; sqlite3.connect('t.db').executescript('CREATE TABLE t AS SELECT 1 a, 2 b, 3 c, 4 D')"});
    EXPECT_EQ(readLines(scratch.getPath("t.db"), {.projection = std::set<std::string>{"d"}}),
              Strings({"a|b|c|D", "1: 1|2||4"}));
}

}  // namespace

}  // namespace rowgate::test
