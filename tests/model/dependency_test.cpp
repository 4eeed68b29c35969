#include <gmock/gmock.h>

#include <format>
#include <random>

#include "model/execution/suggested_values.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using GroupedValues = std::vector<std::pair<std::string, std::string>>;
using SuggestionByRow = std::map<RowNumber, std::string>;

/// Has small groups with ties and empty cells, and one group with more distinct values than a minimal budget holds.
GroupedValues makeGroupedValues(unsigned seed) {
    std::mt19937 random(seed);
    GroupedValues rows;
    for (int index = 0; index < 9000; ++index) {
        const bool isLargeGroup = random() % 2 == 0;
        const auto value = random() % 3 == 0 ? 0 : random() % (isLargeGroup ? 100'000 : 2);
        rows.emplace_back(isLargeGroup ? "large" : std::to_string(random() % 900),
                          random() % 20 == 0 ? "" : std::format("v{}", value));
    }
    return rows;
}

/// The failing rows, each with its suggested value or an empty string.
SuggestionByRow findViolationsNaively(const GroupedValues& rows) {
    std::map<std::string, std::map<std::string, int>> countsByGroup;
    for (const auto& [group, value] : rows) {
        if (!value.empty()) ++countsByGroup[group][value];
    }
    SuggestionByRow violations;
    for (const auto& [group, counts] : countsByGroup) {
        const auto& [mode, modeCount] =
            *std::ranges::max_element(counts, {}, &std::pair<const std::string, int>::second);
        const bool isTied = std::ranges::count(counts | std::views::values, modeCount) > 1;
        const int voteCount = std::ranges::fold_left(counts | std::views::values, 0, std::plus());
        const bool isClear = modeCount >= 2 && modeCount * 3 >= voteCount * 2;
        for (RowNumber index = 0; index < rows.size(); ++index) {
            if (rows[index].first == group && (isTied || rows[index].second != mode))
                violations[index + 2] = isClear ? mode : "";
        }
    }
    return violations;
}

SuggestionByRow getViolations(const Run& run) {
    SuggestionByRow violations;
    for (const RowNumber row : getFailingRows(run, "checked")) {
        const std::string* suggested = run.measurement.tests.back().suggestions->find(row);
        violations[row] = suggested == nullptr ? "" : *suggested;
    }
    return violations;
}

TEST(Dependency, MatchesANaiveCountForAnyBlockSizeThreadCountAndMemoryBudget) {
    const ScratchDirectory scratch;
    const std::string suite =
        "schema: {columns: [{name: k}, {name: v}]}\n"
        "tests: [{name: checked, kind: dependency, determinant: [k], dependent: v}]\n";
    const GroupedValues rows = makeGroupedValues(7);
    std::string table = "k,v\n";
    for (const auto& [group, value] : rows) table += std::format("{},{}\n", group, value);
    const SuggestionByRow expected = findViolationsNaively(rows);
    const rowgate::Run reference = scratch.runSuite(suite, table, {.threadCount = 1});
    EXPECT_EQ(getViolations(reference), expected);
    for (const ExecutionOptions& options : {ExecutionOptions{100, 4, 1}, {3000, 1, 1}, {777, 3}}) {
        const rowgate::Run run = scratch.runSuite(suite, table, options);
        EXPECT_EQ(getViolations(run), expected) << options.blockSize;
        EXPECT_EQ(run.measurement.tests.back().pairs, reference.measurement.tests.back().pairs) << options.blockSize;
    }
}

}  // namespace
}  // namespace rowgate::test
