#include "model/discovery/finding_merge.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "model/base/text.h"

namespace rowgate {
namespace {

constexpr std::size_t minStrayColumnCount = 3;

std::uint64_t countRowsOutside(RowSet rows, const RowSet& other) {
    rows -= other;
    return rows.size();
}

/// Confidence dominates, so that a few certain errors outrank many doubtful ones.
double computeRank(const Finding& finding, const Inspection& inspection) {
    auto count = static_cast<double>(std::max<std::uint64_t>(finding.count, 1));
    if (finding.isSampled)
        count *= static_cast<double>(inspection.rowCount) / static_cast<double>(inspection.sampleRowCount);
    return finding.confidence * finding.confidence * (3 + std::log10(count));
}

void summarizeFinding(Finding& finding, const Suite& suite, const Inspection& inspection) {
    finding.count = finding.rows ? finding.rows->size() : 0;
    finding.rank = computeRank(finding, inspection);
    for (const std::size_t column : finding.columns) finding.columnNames.push_back(suite.fields[column].name);
    finding.id = finding.columns.empty() ? finding.kind : join({finding.kind, join(finding.columnNames, ",")}, ":");
}

bool blamesCells(const Finding& finding) {
    return !finding.isTableLevel && !finding.columns.empty();
}

/// The rows that `findings` blame in several columns: far more than if the columns' errors were independent.
RowSet findStrayRows(const std::vector<const Finding*>& findings, std::uint64_t rowCount) {
    std::map<RowNumber, std::set<std::size_t>> columnsByRow;
    std::uint64_t cellCount = 0;
    for (const Finding* finding : findings) {
        for (const RowNumber row : finding->rows->getRowsFrom(0, finding->count))
            cellCount += columnsByRow[row].insert(finding->columns.front()).second ? 1 : 0;
    }
    const std::uint64_t minColumnCount =
        std::max<std::uint64_t>(minStrayColumnCount, 4 * cellCount / std::max<std::uint64_t>(rowCount, 1));
    RowSet rows;
    for (const auto& [row, columns] : columnsByRow) {
        if (columns.size() >= minColumnCount) rows.add(row);
    }
    return rows;
}

/// One finding for `parts`. Accepting it accepts each of them.
Finding combineStrayFindings(const std::vector<Finding>& parts, const std::set<std::size_t>& columns,
                             const Suite& suite) {
    Finding stray{.kind = "stray_row", .confidence = 0.9, .isRecommended = false, .rows = RowSet()};
    for (const Finding& part : parts) {
        *stray.rows |= *part.rows;
        stray.isSampled = stray.isSampled || part.isSampled;
    }
    stray.columns.assign_range(columns);
    std::vector<std::string> names;
    for (const std::size_t column : columns) names.push_back(quote(suite.fields[column].name));
    stray.sentence = Message::tr(
                         "The same rows are unusual in several columns: %1. They may be totals, notes or "
                         "shifted rows.")
                         .arg(formatList(names, 5));
    if (std::ranges::none_of(parts, &Finding::canBeAccepted)) return stray;
    stray.edit = [parts](YamlNode& root) {
        for (const Finding& part : parts) {
            if (!std::ranges::contains(root["tests"].items, part.test)) part.addToSuite(root);
        }
    };
    return stray;
}

/// Replaces the small findings that consist only of stray rows, such as a total row, with one finding.
void mergeStrayRows(const Suite& suite, Inspection& inspection) {
    const std::uint64_t maxCount = std::clamp<std::uint64_t>(inspection.rowCount / 100, 5, 100);
    const auto isSmall = [&](const Finding& finding) { return blamesCells(finding) && finding.count <= maxCount; };
    std::vector<const Finding*> small;
    for (const Finding& finding : inspection.findings) {
        if (isSmall(finding)) small.push_back(&finding);
    }
    const RowSet strayRows = findStrayRows(small, inspection.rowCount);
    const auto isStray = [&](const Finding& finding) {
        return isSmall(finding) && countRowsOutside(*finding.rows, strayRows) == 0;
    };
    const auto parts = std::ranges::to<std::vector>(inspection.findings | std::views::filter(isStray));
    std::set<std::size_t> columns;
    for (const Finding& part : parts) columns.insert(part.columns.front());
    if (columns.size() < minStrayColumnCount) return;
    std::erase_if(inspection.findings, isStray);
    summarizeFinding(inspection.findings.emplace_back(combineStrayFindings(parts, columns, suite)), suite, inspection);
    inspection.rules.append_range(parts);

    // A test that was only made from a stray row's values is noise if other tests catch that row.
    const auto isIncidental = [](const Finding& part) {
        return part.test["kind"].text == "outlier" || part.test["kind"].text == "not_in_set";
    };
    RowSet caughtRows;
    for (const Finding& part : parts | std::views::filter(std::not_fn(isIncidental))) caughtRows |= *part.rows;
    for (const Finding& part : parts | std::views::filter(isIncidental)) {
        if (countRowsOutside(*part.rows, caughtRows) > 0) continue;
        std::erase_if(inspection.proposals, [&](const Proposal& proposal) { return proposal.test == part.test; });
    }
}

/// Moves a finding to `inspection.rules` if findings of higher rank report all of its cells, or four fifths of them if
/// it is statistical.
void removeRedundantFindings(Inspection& inspection) {
    std::map<std::size_t, RowSet> reportedByColumn;
    RowSet reportedDuplicates;  // A duplicate row is also a duplicate of each key.
    for (Finding& finding : std::exchange(inspection.findings, {})) {
        const bool isDuplicate = finding.test["kind"].text == "unique" && finding.rows;
        if (isDuplicate || blamesCells(finding)) {
            RowSet& reported = isDuplicate ? reportedDuplicates : reportedByColumn[finding.columns.front()];
            if (countRowsOutside(*finding.rows, reported) <= (finding.isStatistical ? finding.count / 5 : 0)) {
                inspection.rules.push_back(std::move(finding));
                continue;
            }
            reported |= *finding.rows;
        }
        inspection.findings.push_back(std::move(finding));
    }
}

}  // namespace

void rankFindings(std::vector<Finding> findings, const Suite& suite, Inspection& inspection) {
    std::map<std::string, int> countById;
    for (Finding& finding : findings) {
        summarizeFinding(finding, suite, inspection);
        if (const int occurrence = ++countById[finding.id]; occurrence > 1)
            finding.id = join({finding.id, std::to_string(occurrence)}, "#");
        (finding.count > 0 || finding.isTableLevel ? inspection.findings : inspection.rules)
            .push_back(std::move(finding));
    }
    mergeStrayRows(suite, inspection);
    std::ranges::stable_sort(inspection.findings, std::greater(), &Finding::rank);
    removeRedundantFindings(inspection);
}

}  // namespace rowgate
