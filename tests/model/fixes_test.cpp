#include "model/suite/fixes.h"

#include <gmock/gmock.h>

#include <format>
#include <regex>

#include "model/execution/row_statistics.h"
#include "model/profile/fix_preview.h"
#include "model/source/cell_transform.h"
#include "model/source/overlay.h"
#include "model/suite/lint.h"
#include "model/suite/plan.h"
#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view lenientGate = "tier: silver\ngate: {max_bad_rows: 100%}\n";

/// A fix of the property test, with an implementation that shares no code with the product.
struct NaiveFix {
    std::string yaml;
    std::function<void(Strings& cells)> apply;
};

std::string trimNaively(const std::string& text) {
    static const std::regex padding(R"(^\s+|\s+$)");
    return std::regex_replace(text, padding, "");
}

NaiveFix makeRandomFix(Random& random, std::size_t position) {
    const std::string prefix = std::format("  - {{column: c{}, kind: ", position);
    const auto rewrite = [position](const std::function<std::string(std::string)>& function) {
        return [=](Strings& cells) { cells[position] = trimNaively(function(cells[position])); };
    };
    const std::string replacement = random.pickOne({"", "a", "x,y", "say \"b\"", " c0 "});
    switch (random.nextBelow(3)) {
    case 0:
        return {std::format("{}map, values: {{a: '{}', B: a}}}}\n", prefix, replacement),
                rewrite([=](const std::string& text) { return text == "a"   ? replacement
                                                              : text == "B" ? "a"
                                                                            : text; })};
    case 1:
        return {std::format("{}regex_replace, regex: '[b,]+', with: '{}'}}\n", prefix, replacement),
                rewrite([=, regex = std::regex("[b,]+")](const std::string& text) {
                    return std::regex_replace(text, regex, replacement);
                })};
    default:
        return {prefix + "case, to: upper}\n", rewrite([](std::string text) {
                    for (char& byte : text) byte = static_cast<char>(std::toupper(byte));
                    return text;
                })};
    }
}

/// Fixes of the columns `c1` and `c2`. With `hasSplit`, one of them splits `c1` into `c3` and `c4`.
std::vector<NaiveFix> makeRandomFixes(Random& random, bool hasSplit) {
    std::vector<NaiveFix> fixes{makeRandomFix(random, 1), makeRandomFix(random, 1 + random.nextBelow(2))};
    if (!hasSplit) return fixes;
    fixes.push_back({"  - {kind: split, column: c1, separator: '-', into: [c3, c4]}\n", [](Strings& cells) {
                         const std::size_t offset = cells[1].find('-');
                         cells.push_back(trimNaively(cells[1].substr(0, offset)));
                         cells.push_back(offset == std::string::npos ? "" : trimNaively(cells[1].substr(offset + 1)));
                     }});
    fixes.push_back(makeRandomFix(random, 1 + random.nextBelow(4)));
    return fixes;
}

std::string makeRandomFixTable(Random& random) {
    std::string text = "c0,c1,c2\n";
    for (int row = 0; row < 60; ++row) {
        text += std::to_string(row);
        for (std::size_t count = random.nextOneIn(8) ? 1 + random.nextBelow(4) : 2; count > 0; --count)
            appendCell(text += ',', random.makeText({"a", "b", "B", "-", " ", ",", "\"", "a\nb"}, 3), ',');
        text += random.nextOneIn(30) ? ",\"stray\"quote\n" : random.pickOne({"\n", "\n", "\r\n", "\n\n"});
    }
    return text;
}

struct FixedOutputs {
    std::vector<Strings> clean;
    std::vector<Strings> changes;
    Rows quarantined;
};

FixedOutputs fixNaively(const std::string& table, const std::vector<NaiveFix>& fixes) {
    FixedOutputs outputs;
    const std::vector<NaiveRecord> records = parseNaively(table);
    for (RowNumber row = 2; row <= records.size(); ++row) {
        Strings cells = records[row - 1].cells;
        if (cells.size() == 1) continue;
        if (cells.size() != 3 || records[row - 1].hasBrokenQuote) {
            outputs.quarantined.push_back(row);
            continue;
        }
        Strings fixed;
        for (const std::string& cell : cells) fixed.push_back(trimNaively(cell));
        for (const NaiveFix& fix : fixes) fix.apply(fixed);
        cells.resize(fixed.size());
        for (std::size_t position = 0; position < cells.size(); ++position) {
            if (fixed[position] == trimNaively(cells[position])) continue;
            outputs.changes.push_back(
                {std::to_string(row), std::format("c{}", position), cells[position], fixed[position], "fixed"});
            cells[position] = fixed[position];
        }
        outputs.clean.push_back(cells);
    }
    return outputs;
}

FixedOutputs saveFixedOutputs(const ScratchDirectory& scratch, const Run& run) {
    Progress progress;
    saveRun(run, {.outputDirectory = scratch.getPath("out"), .replace = true}, progress);
    FixedOutputs outputs{{}, {}, run.result.quarantined.getRowsFrom(0, 1000)};
    for (const auto& [name, lines] :
         {std::pair("out/clean.csv", &outputs.clean), {"out/changes.csv", &outputs.changes}}) {
        for (const NaiveRecord& record : parseNaively(scratch.readFile(name).value())) lines->push_back(record.cells);
        lines->erase(lines->begin());
    }
    for (Strings& line : outputs.changes) {
        for (std::string& cell : line) cell.erase(0, cell.starts_with('\'') ? 1 : 0);  // The formula guard.
    }
    return outputs;
}

void expectSameAsNaive(std::uint64_t seed) {
    const ScratchDirectory scratch;
    Random random(seed);
    const bool hasSplit = seed % 2 == 0;
    const std::vector<NaiveFix> fixes = makeRandomFixes(random, hasSplit);
    const std::string table = makeRandomFixTable(random);
    std::string suite = std::format(
        "{}read: {{delimiter: ',', header_row: 1}}\nschema: {{columns: [{{name: c0}}, {{name: c1}}, {{name: "
        "c2}}{}]}}\nfixes:\n",
        lenientGate, hasSplit ? ", {name: c3}, {name: c4}" : "");
    for (const NaiveFix& fix : fixes) suite += fix.yaml;
    SCOPED_TRACE(std::format("seed {}\n{}", seed, suite));
    const FixedOutputs expected = fixNaively(table, fixes);
    for (const std::size_t blockSize : {1UZ, 64UZ, 1UZ << 17U}) {
        const Run run = scratch.runSuite(suite, table, {blockSize, 3});
        const FixedOutputs actual = saveFixedOutputs(scratch, run);
        ASSERT_EQ(actual.quarantined, expected.quarantined);
        ASSERT_EQ(actual.clean, expected.clean);
        ASSERT_EQ(actual.changes, expected.changes);
        ASSERT_EQ(run.measurement.statistics->fixedCellCount, expected.changes.size());
    }
}

TEST(Fixes, MatchNaiveImplementationAtEveryBlockSize) {
    for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) expectSameAsNaive(seed);
}

TEST(Fixes, WriteEveryDialect) {
    struct Example {
        std::string read, table, clean;
    };
    for (const auto& [read, table, clean] :
         std::vector<Example>{{"{delimiter: none}", "v\na b\nc,d e\n", "v,x,y\nA B,A,B\n\"C,D E\",\"C,D\",E\n"},
                              {"{}", "id;v;\r\n1;a b;\r\n2;c;\r\n", "id;v;x;y\r\n1;A B;A;B\r\n2;C;C;\r\n"},
                              {"{quote: \"'\"}", "id,v\n1,'o''n b'", "'id','v','x','y'\n1,'O''N B','O''N','B'"},
                              {"{pad_short_rows: true}", "v,id\na b\nc d,2\n", "v,id,x,y\nA B,,A,B\nC D,2,C,D\n"},
                              {"{skip_total_row: true}", "v,n\na b,1\nc,2\nTotal,3\n", "v,n,x,y\nA B,1,A,B\nC,2,C,\n"},
                              {"{}", "{\"id\":1,\"v\":\"a b\"}\n{\"id\":2}\n", "id,v,x,y\n1,A B,A,B\n2,,,\n"}}) {
        const ScratchDirectory scratch;
        const Run run = scratch.runSuite(std::format("read: {}\n{}", read,
                                                     "schema: {columns: [{name: v}, {name: x}, {name: y}]}\nfixes:\n"
                                                     "  - {kind: case, column: v, to: upper}\n"
                                                     "  - {kind: split, column: v, separator: ' ', into: [x, y]}\n"),
                                         table);
        Progress progress;
        saveRun(run, {.outputDirectory = scratch.getPath("out")}, progress);
        EXPECT_EQ(scratch.readFile("out/clean.csv"), clean) << table;
    }
}

TEST(Fixes, KeepRowThatBecomesBlankOrEqualsHeader) {
    const ScratchDirectory scratch;
    const Run run = scratch.runSuite(std::string(lenientGate) +
                                         "read: {skip_repeated_headers: true}\n"
                                         "schema: {columns: [{name: city, nullable: false}, {name: code}]}\n"
                                         "fixes: [{kind: map, column: city, values: {x: '', y: city}}]\n",
                                     "city,code\nx,\ny,code\ncity,code\nz,1\n");
    EXPECT_EQ(run.measurement.rowCount, 3U);
    EXPECT_EQ(getFailingRows(run, "valid_city_not_null"), Rows({2}));
    EXPECT_EQ(saveFixedOutputs(scratch, run).clean, std::vector<Strings>({{"city", "code"}, {"z", "1"}}));
}

TEST(Fixes, RejectSeparatorInTableWithoutQuotes) {
    const ScratchDirectory scratch;
    EXPECT_THAT(captureErrors([&] {
                    std::ignore = scratch.runSuite(
                        "read: {quote: none}\nschema: {columns: [{name: v}]}\n"
                        "fixes: [{kind: map, column: v, values: {a: 'b,c'}}]\n",
                        "id,v\n1,a\n");
                }),
                HasSubstr("read without quotes"));
}

TEST(Fixes, InvalidatePreviousResultsWhenEdited) {
    const ScratchDirectory scratch;
    const std::string base =
        "schema: {columns: [{name: v}]}\ntests: [{name: t, kind: in_set, column: v, values: [a]}]\n";
    Run run = scratch.runSuite(base, "id,v\n1,a\n2,b\n");
    const std::string fingerprint = run.measurement.fingerprint;
    Progress progress;
    for (const auto& [values, failing] :
         {std::pair("{b: a}", Rows()), {"{b: c}", {3}}, {"{a: b, b: a}", {2}}, {"", {3}}}) {
        const std::string fixes =
            *values == 0 ? "" : std::format("fixes: [{{kind: map, column: v, values: {}}}]\n", values);
        run = checkTable(readSuite(scratch.writeSuite(base + fixes)), run.table, {}, progress, &run);
        EXPECT_EQ(getFailingRows(run, "t"), failing) << values;
        EXPECT_EQ(run.measurement.fingerprint, fingerprint);
    }
}

TEST(Fixes, RecheckSplitColumnsOfEditedCell) {
    const ScratchDirectory scratch;
    const Run first = scratch.runSuite(
        "schema: {columns: [{name: v}, {name: x}, {name: y}]}\n"
        "fixes: [{kind: split, column: v, separator: '-', into: [x, y]}]\n"
        "tests: [{name: t, kind: unique, column: y}]\n",
        "id,v\n1,a-b\n2,a-c\n");
    EXPECT_EQ(getFailingRows(first, "t"), Rows());
    Progress progress;
    const CellEditOverlay overlay{first.measurement.fingerprint, {{3, {{1, {"a-b", SourceCellType::Text, 1}}}}}};
    const Run second = checkTable(first.suite, applyOverlay(first.table, overlay, progress), {}, progress, &first);
    EXPECT_EQ(getFailingRows(second, "t"), Rows({3}));
}

TEST(Fixes, TransformUnicodeText) {
    const CellTransform title({.kind = Fix::Kind::Case, .targetCase = Fix::TargetCase::Title}, true);
    EXPECT_EQ(title.rewriteText("ST. MARY'S ÉCOLE-đông 3RD"), "St. Mary's École-Đông 3rd");
    EXPECT_EQ(title.rewriteText("Köln"), std::nullopt);
    const CellTransform swap({.kind = Fix::Kind::RegexReplace, .regex = R"((\pL+), (\pL+))", .replacement = R"(\2 \1)"},
                             true);
    EXPECT_EQ(swap.rewriteText("Müller, Jörg"), "Jörg Müller");
    const CellTransform split({.kind = Fix::Kind::Split, .separator = " ", .splitsAtLast = true}, true);
    EXPECT_THAT(split.splitText("Anna Maria  Roth"), testing::ElementsAre("Anna Maria", "Roth"));
}

TEST(Fixes, PreviewCountsRowsAndListsDistinctValues) {
    const ScratchDirectory scratch;
    const Run run = scratch.runSuite("schema: {columns: [{name: v}]}\n", "id,v\n1,a\n2,B\n3,a\n4,c\n5,d,e\n", {8, 3});
    Progress progress;
    const FixPreview preview = previewFix(*run.table, 1, {.kind = Fix::Kind::Case}, true, progress);
    EXPECT_EQ(preview.rowCount, 4U);
    EXPECT_EQ(preview.changedRowCount, 3U);
    ASSERT_EQ(preview.examples.size(), 2U);
    EXPECT_EQ(preview.examples[1].row, 5U);
    EXPECT_EQ(preview.examples[1].after, Strings{"C"});
}

constexpr std::string_view fixColumns =
    "schema: {columns: [{name: v}, {name: x}, {name: y}, {name: f, presence: forbidden}]}\n";

TEST(Fixes, ReportInvalidDefinitions) {
    const ScratchDirectory scratch;
    for (const auto& [fix, error] : std::vector<std::pair<std::string, std::string>>{
             {"{column: v}", "“kind” is missing"},
             {"{kind: upper, column: v}", "upper"},
             {"{kind: case, column: z, to: upper}", "“z”"},
             {"{kind: case, column: f, to: upper}", "forbidden"},
             {"{kind: map, column: v, values: {}}", "A map is required"},
             {"{kind: map, column: v, values: {a: b, 'a ': c}}", "two different replacements"},
             {"{kind: regex_replace, column: v, regex: '('}", "not valid RE2"},
             {R"({kind: regex_replace, column: v, regex: '\C'})", "one byte"},
             {R"({kind: regex_replace, column: v, regex: a, with: '\1'})", "number of a group"},
             {"{kind: split, column: v, separator: '-', into: [x]}", "two new columns"},
             {"{kind: split, column: v, separator: '-', into: [x, v]}", "must be a new column"},
             {"{kind: split, column: v, separator: '-', into: [x, f]}", "forbidden"}}) {
        const Path path = scratch.writeSuite(std::format("{}fixes: [{}]\n", fixColumns, fix));
        EXPECT_THAT(captureErrors([&] { readSuite(path); }), HasSubstr(error)) << fix;
    }
}

TEST(Fixes, AppearInLintAndPlan) {
    const ScratchDirectory scratch;
    const LoadedSuite loaded = loadSuiteFile(scratch.writeSuite(
        std::string(fixColumns) +
        "fixes:\n  - {to: upper, column: v, kind: case}\n  - {kind: map, column: v, values: {ny: NYC}}\n"));
    const std::vector<SuiteDiagnostic> warnings = lintSuite(loaded);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(warnings.front().error.describe(), HasSubstr("“ny” cannot occur"));
    YamlNode committed = parseYaml(formatPlan(loaded));
    removeFix(committed, 0);
    EXPECT_EQ(diffPlan(committed, formatPlan(loaded)), Strings{"+ fixes: {kind: case, column: v, to: upper}"});
}

}  // namespace
}  // namespace rowgate::test
