#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/dependency_search.h"
#include "model/discovery/relation_findings.h"

namespace rowgate {
namespace {

/// Bounds the cost of running the suggested suite on a wide table.
constexpr std::size_t maxDependencyFindingCount = 30;
/// Dependencies that no row breaks are only offered as rules, so a clean table gets few.
constexpr std::size_t maxDependencyRuleCount = 5;

Finding createDependencyFinding(const EncodedTable& table, const Dependency& dependency) {
    const DependencyEvidence& evidence = dependency.evidence;
    const std::vector<std::string> names = table.getNames(dependency.determinant);
    std::vector<std::size_t> columns{dependency.dependent};
    columns.append_range(dependency.determinant);
    Finding finding{.kind = "dependency",
                    .columns = table.getSchemaIndexes(columns),
                    .test = createTestNode("dependency", names, {{"dependent", table.getName(dependency.dependent)}}),
                    .confidence = std::clamp(0.95 - evidence.getErrorRate(), 0.6, 0.9),
                    .rows = RowSet()};
    table.skipUnreadableRows(finding.test, dependency.determinant);
    for (const std::uint32_t row : evidence.failingRows) finding.rows->add(table.getRowNumber(row));

    // A column that is mostly empty within groups is filled in once per group by design.
    const bool allowsEmpty = evidence.missingRows.size() > evidence.rowCount * 3 / 4;
    if (allowsEmpty) finding.test.set("allow_nulls", YamlNode::makeScalar("true"));
    std::int64_t emptyCount = 0;
    for (const std::uint32_t row : evidence.missingRows) {
        const bool isEmpty =
            table.input.columns[dependency.dependent].sample.getState(table.sampleIndexes[row]) == State::Empty;
        if (isEmpty && allowsEmpty) continue;
        emptyCount += isEmpty ? 1 : 0;
        finding.rows->add(table.getRowNumber(row));
    }
    finding.sentence = Message::join(
        {Message::tr("Rows with the same %1 have the same %2 in %3 of cases, across %# [group|groups].", nullptr,
                     static_cast<std::int64_t>(evidence.groupCount))
             .arg(join(names))
             .arg(table.getName(dependency.dependent))
             .arg(formatPercent(evidence.rowCount - evidence.violationCount, evidence.rowCount)),
         evidence.failingRows.empty() ? Message()
                                      : Message::tr("%# [row differs from its|rows differ from their] group.", nullptr,
                                                    std::ssize(evidence.failingRows)),
         emptyCount == 0
             ? Message()
             : Message::tr("%# [cell is|cells are] empty although the group has a value.", nullptr, emptyCount)});
    return finding;
}

/// Whether `finding` is the converse of `other`, and flags few other rows.
bool isRedundantConverse(const Finding& finding, const Finding& other) {
    if (finding.columns.size() != 2 || other.columns.size() != 2 || finding.columns.front() != other.columns.back() ||
        finding.columns.back() != other.columns.front() || !finding.rows || !other.rows)
        return false;
    RowSet newRows = *finding.rows;
    newRows -= *other.rows;
    return newRows.size() == 0;
}

}  // namespace

std::vector<Finding> detectDependencies(const EncodedTable& table, std::span<const Finding> formulas,
                                        Progress& progress) {
    std::vector<Dependency> dependencies = searchDependencies(table, progress);
    // Of two columns that determine each other, the left one is more often the key.
    std::ranges::stable_partition(dependencies, [](const Dependency& dependency) {
        return dependency.determinant.front() < dependency.dependent;
    });
    std::vector<Finding> findings;
    std::size_t ruleCount = 0;
    for (const Dependency& dependency : dependencies) {
        Finding finding = createDependencyFinding(table, dependency);
        const auto hasAllColumns = [&](const Finding& formula) {
            return std::ranges::all_of(
                finding.columns, [&](std::size_t column) { return std::ranges::contains(formula.columns, column); });
        };
        if (std::ranges::any_of(formulas, hasAllColumns) ||
            std::ranges::any_of(findings, [&](const Finding& other) { return isRedundantConverse(finding, other); }))
            continue;
        // In a sample, a group may lack the rows that disagree, so the entire table decides.
        const bool isRule = finding.rows && finding.rows->size() == 0;
        if (isRule && ++ruleCount > maxDependencyRuleCount) continue;
        if (isRule && !table.input.sample.isComplete()) finding.rows.reset();
        findings.push_back(std::move(finding));
        if (findings.size() == maxDependencyFindingCount) break;
    }
    return findings;
}

}  // namespace rowgate
