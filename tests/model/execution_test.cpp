#include <gmock/gmock.h>

#include <map>
#include <set>

#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

constexpr const char* executionSuite = R"(
tier: silver
read: {header_row: 1, delimiter: ","}
schema:
  columns:
    - {name: id, type: integer, nullable: false}
    - {name: price, type: decimal}
    - {name: day, type: date}
    - {name: note}
tests:
  - {name: first, kind: unique, columns: [id]}
  - {name: last, kind: unique, columns: [id, day], keep: last, allow_nulls: true, action: warn}
  - {name: none, kind: unique, columns: [price, note], keep: none, action: warn}
  - {kind: range, column: price, min: 0, where: "day > '2026-01-01'"}
  - {kind: pattern, column: note, regex: '[a-zé]+', action: warn}
  - {kind: condition, expression: LENGTH(note) < 5 OR price * 2 > id, action: warn}
gate: {max_bad_rows: 100%}
)";

std::string makeRandomTable(Random& rng) {
    std::string text = "id,price,day,note\n0,1,2026-01-01,clean\n";
    for (std::size_t rows = 200 + rng.nextBelow(400); rows > 0; --rows) {
        text += rng.nextOneIn(30) ? "" : std::to_string(rng.nextBelow(900));
        text += rng.pickOne({",1.5", ",1.50", ",-2", ",", ",x", ", 700 ", ",\"3\""});
        text += rng.pickOne({",2026-03-01", ",2025-12-31", ",2026-03-02", ",2026-02-30", ","});
        text += rng.nextOneIn(15)
                    ? rng.pickOne({"", ",a,b", ",\"open", ",\"a\"b", ",x\n", ",x\n,,,"})
                    : rng.pickOne({",plain", ",café", ",cafe\u0301", ",\"a,\"\"b\"", ",\"l1\nl2\"", ",", ",24\" wide"});
        text += rng.pickOne({"\n", "\n", "\r\n"});
    }
    return text;
}

std::map<std::string, std::string> runAndReadOutputs(const ScratchDirectory& scratch, const std::string& table,
                                                     ExecutionOptions options, bool normalize) {
    Progress progress;
    saveRun(scratch.runSuite(executionSuite, table, options),
            {.outputDirectory = scratch.getPath("out"), .replace = true, .normalize = normalize}, progress);
    return scratch.readAllFiles();
}

TEST(Execution, ResultsAreIndependentOfBlockSizeAndThreadCount) {
    const ScratchDirectory scratch;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random rng(seed);
        const std::string table = makeRandomTable(rng);
        const auto expected = runAndReadOutputs(scratch, table, {.threadCount = 1}, seed % 2 == 0);
        ASSERT_TRUE(expected.contains("out/clean.csv"));
        for (const std::size_t blockSize : {std::size_t{1}, 2 + rng.nextBelow(60), 64 + rng.nextBelow(2000)}) {
            ASSERT_EQ(runAndReadOutputs(scratch, table, {blockSize, 1 + rng.nextBelow(7)}, seed % 2 == 0), expected)
                << "seed " << seed << ", block " << blockSize;
        }
    }
}

TEST(Execution, EveryRowIsInExactlyOneOutput) {
    const ScratchDirectory scratch;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random rng(seed);
        const std::string table = makeRandomTable(rng);
        auto outputs = runAndReadOutputs(scratch, table, {500, 3}, false);
        std::set<std::string> quarantined;
        for (const NaiveRecord& record : parseNaively(outputs["out/quarantine.csv"]))
            quarantined.insert(record.cells[0]);
        std::string expected;
        for (int row = 1; const NaiveRecord& record : parseNaively(table)) {
            const bool isBlank = record.bytes.find_first_not_of(",\r\n") == std::string::npos;
            if (quarantined.erase(std::to_string(row++)) == 0 && !isBlank) expected += record.bytes;
        }
        EXPECT_EQ(outputs["out/clean.csv"], expected) << seed;
        EXPECT_THAT(quarantined, ::testing::ElementsAre("\uFEFF_row"));
    }
}

TEST(Execution, DuplicatesMatchStdSet) {
    Random rng(1);
    std::string table = "a,b\n";
    std::set<std::pair<std::size_t, std::string>> seen;
    Rows duplicates;
    for (RowNumber row = 2; row < 150000; ++row) {
        const std::pair key(rng.nextBelow(100000), rng.pickOne({"1", "11", "x"}));
        table.append(rng.pickOne({"", "0"})).append(std::to_string(key.first)).append(",").append(key.second) += '\n';
        if (!seen.insert(key).second) duplicates.push_back(row);
    }
    const auto run = ScratchDirectory().runSuite(
        "schema: {columns: [{name: a, type: integer}, {name: b}]}\ntests: [{name: key, kind: unique, columns: [a, b]}]",
        table, {4096, 4});
    EXPECT_EQ(getFailingRows(run, "key"), duplicates);
}

TEST(Job, CancelledRunSavesNothing) {
    const ScratchDirectory scratch;
    const auto run = scratch.runSuite(executionSuite, "id,price,day,note\n1,1,,a\n");
    const auto before = scratch.readAllFiles();
    Progress progress;
    progress.cancel();
    EXPECT_THAT(captureErrors([&] { saveRun(run, {scratch.getPath("h.sqlite"), scratch.getPath("a/b")}, progress); }),
                ::testing::HasSubstr("Cancelled"));
    EXPECT_EQ(scratch.readAllFiles(), before);
}

TEST(Job, ChangedTableIsNotExported) {
    const ScratchDirectory scratch;
    const auto run = scratch.runSuite(executionSuite, "id,price,day,note\n1,1,,a\n");
    const auto modifiedTime = last_write_time(scratch.getPath("table.csv"));
    scratch.runProgram("sh", {"-c", "printf 'id,price,day,note\\nx,1,,a\\n' > table.csv"});
    last_write_time(scratch.getPath("table.csv"), modifiedTime);
    Progress progress;
    EXPECT_THAT(captureErrors([&] { saveRun(run, {.outputDirectory = scratch.getPath("out")}, progress); }),
                ::testing::HasSubstr("changed"));
    EXPECT_FALSE(exists(scratch.getPath("out")));
}

}  // namespace
}  // namespace rowgate::test
