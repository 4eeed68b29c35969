#include "model/discovery/dependency_search.h"

#include <algorithm>
#include <ranges>

#include "model/base/parallel.h"

namespace rowgate {
namespace {

/// With fewer expected violations without the dependency, its holding may be coincidence.
constexpr double minBaselineViolations = 20;
/// The determinants per dependent column that are measured on all rows, after screening.
constexpr std::size_t shortlistSize = 4;

/// Pairs of rows that share a determinant's value. Screening on them makes a candidate's cost independent of the row
/// count.
struct DeterminantProbe {
    static constexpr std::size_t maxPairCount = 1024;

    DeterminantProbe(std::vector<std::size_t> determinantColumns, const RowGrouping& grouping)
        : columns(std::move(determinantColumns)) {
        trialCount = grouping.getValidCount() - grouping.getDistinctCount();
        const std::size_t stride = trialCount / maxPairCount + 1;
        std::size_t trialIndex = 0;
        forEachRowGroup(grouping, sortRowsByCode(grouping), [&](std::span<const std::uint32_t> rows) {
            groupedRowCount += rows.size();
            // Distant rows, since neighbours in a sorted table agree for other reasons.
            for (std::size_t index = 1; index < rows.size(); ++index) {
                if (trialIndex++ % stride == 0)
                    rowPairs.emplace_back(rows[index], rows[(index + rows.size() / 2) % rows.size()]);
            }
        });
    }

    /// The smoothed fraction of pairs that differ in `dependent`; 1 as soon as it clearly exceeds `maxRate`.
    [[nodiscard]] double estimateDisagreement(const RowGrouping& dependent, double maxRate) const {
        constexpr double slack = 16;
        double pairCount = 0;
        double differingCount = 0;
        for (const auto& [first, second] : rowPairs) {
            if (dependent.codes[first] == 0 || dependent.codes[second] == 0) continue;
            ++pairCount;
            differingCount += dependent.codes[first] != dependent.codes[second] ? 1 : 0;
            if (differingCount > maxRate * pairCount + slack) return 1;
        }
        return (differingCount + 1) / (pairCount + 1);
    }

    std::vector<std::size_t> columns;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rowPairs;
    std::size_t trialCount = 0;
    std::size_t groupedRowCount = 0;
};

/// Whether the dependent column has so many values that rows hardly ever agree by chance.
bool hasManyMajorityValues(const DependencyEvidence& evidence) {
    return evidence.majorityValueCount >= 20 && evidence.modeCount * 5 <= evidence.rowCount;
}

/// Whether the determinant explains the dependent column far better than the column's skew does, and the violations
/// are few enough to be errors.
bool isStrongDependency(const DependencyEvidence& evidence) {
    const auto violationCount = static_cast<double>(evidence.violationCount);
    return evidence.getBaselineCount() >= minBaselineViolations && evidence.majorityValueCount >= 2 &&
           violationCount * 4 <= evidence.getBaselineCount() &&
           violationCount <= evidence.getTrialCount() * (hasManyMajorityValues(evidence) ? 0.15 : 0.05);
}

class DependencySearch {
public:
    DependencySearch(const EncodedTable& table, Progress& progress)
        : table_(table), progress_(progress), selected_(table.columns.size()) {}

    std::vector<Dependency> searchAll() {
        std::vector<std::vector<std::size_t>> singles;
        for (std::size_t column = 0; column < selected_.size(); ++column) {
            if (table_.columns[column].getDistinctCount() >= 2) singles.push_back({column});
        }
        probes_ = createProbes(singles);
        forEachOpenColumn([&](std::size_t column) { selectSingleDeterminant(column); });
        addConflictingColumns();
        const std::vector<DeterminantProbe> pairProbes = createProbes(listColumnPairs());
        forEachOpenColumn([&](std::size_t column) { selectPairDeterminant(pairProbes, column); });
        std::vector<Dependency> dependencies;
        for (std::optional<Dependency>& dependency : selected_) {
            if (dependency) dependencies.push_back(std::move(*dependency));
        }
        return dependencies;
    }

private:
    /// Runs `task` in parallel for each non-constant column that has no determinant yet.
    void forEachOpenColumn(const std::function<void(std::size_t)>& task) {
        parallelFor(selected_.size(), [&](std::size_t column) {
            progress_.advance();
            if (!selected_[column] && table_.columns[column].getDistinctCount() >= 2) task(column);
        });
    }

    /// Omits near-keys, which trivially determine every column.
    [[nodiscard]] std::vector<DeterminantProbe> createProbes(
        const std::vector<std::vector<std::size_t>>& determinants) const {
        std::vector<std::optional<DeterminantProbe>> probes(determinants.size());
        parallelFor(probes.size(), [&](std::size_t index) {
            progress_.advance();
            const std::vector<std::size_t>& columns = determinants[index];
            const RowGrouping& first = table_.columns[columns.front()];
            if (columns.size() == 1) {
                probes[index].emplace(columns, first);
            } else {
                probes[index].emplace(columns, combineGroupings(first, table_.columns[columns.back()]));
            }
        });
        std::vector<DeterminantProbe> usable;
        for (std::optional<DeterminantProbe>& probe : probes) {
            if (probe && groupsMostRows(*probe)) usable.push_back(std::move(*probe));
        }
        return usable;
    }

    [[nodiscard]] bool groupsMostRows(const DeterminantProbe& probe) const {
        if (probe.groupedRowCount * 2 >= table_.getRowCount()) return true;
        // A sample rarely has two rows of a small group, so the profile of the entire table decides.
        const ColumnProfile& profile = table_.input.columns[probe.columns.front()].profile;
        return !table_.input.sample.isComplete() && probe.columns.size() == 1 &&
               profile.distinct * 3 <= profile.valid * 2;
    }

    [[nodiscard]] Dependency measureCandidate(std::vector<std::size_t> determinant, std::size_t dependent) const {
        const RowGrouping& first = table_.columns[determinant.front()];
        DependencyEvidence evidence =
            determinant.size() == 1 ? measureDependency(first, table_.columns[dependent])
                                    : measureDependency(combineGroupings(first, table_.columns[determinant.back()]),
                                                        table_.columns[dependent]);
        return {std::move(determinant), dependent, std::move(evidence)};
    }

    /// The strong dependencies of `dependent` on the most promising of `probes`, by ascending error rate.
    [[nodiscard]] std::vector<Dependency> rankCandidates(std::span<const DeterminantProbe> probes,
                                                         std::size_t dependent, double maxDisagreement) const {
        const RowGrouping& values = table_.columns[dependent];
        // Rows of a skewed column agree by chance, so a determinant must do clearly better than that.
        const double modeShare =
            static_cast<double>(values.getModeCount()) / static_cast<double>(values.getValidCount());
        const double maxRate = std::min(maxDisagreement, 1 - modeShare);
        std::vector<std::pair<double, std::size_t>> shortlist;
        for (std::size_t index = 0; index < probes.size(); ++index) {
            if (std::ranges::contains(probes[index].columns, dependent)) continue;
            const double rate = probes[index].estimateDisagreement(values, maxRate);
            if (rate <= maxRate) shortlist.emplace_back(rate, index);
        }
        std::ranges::sort(shortlist);
        std::vector<Dependency> candidates;
        for (const auto& [rate, index] : shortlist | std::views::take(shortlistSize)) {
            Dependency candidate = measureCandidate(probes[index].columns, dependent);
            if (isStrongDependency(candidate.evidence)) candidates.push_back(std::move(candidate));
        }
        std::ranges::stable_sort(candidates, {},
                                 [](const Dependency& candidate) { return candidate.evidence.getErrorRate(); });
        return candidates;
    }

    /// Whether the violations are smaller groups within a group, like the towns of a county: their values recur, and
    /// mostly occur in that group alone.
    [[nodiscard]] bool hasSubgroups(const Dependency& dependency) const {
        const DependencyEvidence& evidence = dependency.evidence;
        if (evidence.recurringCount * 2 <= evidence.violationCount) return false;
        return hasManyMajorityValues(evidence) ||
               measureCandidate({dependency.dependent}, dependency.determinant.front()).evidence.violationCount * 4 <
                   evidence.violationCount;
    }

    void selectSingleDeterminant(std::size_t dependent) {
        std::vector<Dependency> candidates = rankCandidates(probes_, dependent, 0.35);
        if (candidates.empty() || hasSubgroups(candidates.front())) return;
        Dependency best = candidates.front();
        // If a redundant determinant accepts the violating rows, the error is in the first determinant. With both, such
        // a row is alone in its group, and its dependent cell is not blamed.
        for (const Dependency& other : std::span(candidates).subspan(1)) {
            if (best.evidence.violationCount == 0) break;
            Dependency both = measureCandidate({best.determinant.front(), other.determinant.front()}, dependent);
            if (both.evidence.getErrorRate() * 4 > best.evidence.getErrorRate() * 3 && both.evidence.violationCount > 0)
                continue;
            if (both.evidence.getTrialCount() < 0.8 * best.evidence.getTrialCount()) continue;
            best = std::move(both);
            break;
        }
        selected_[dependent] = std::move(best);
    }

    [[nodiscard]] bool haveSameFormat(std::size_t left, std::size_t right) const {
        const std::vector<CountedValue>& leftShapes = table_.input.columns[left].profile.shapes;
        const std::vector<CountedValue>& rightShapes = table_.input.columns[right].profile.shapes;
        if (table_.getType(left) != table_.getType(right)) return false;
        return leftShapes.empty() || rightShapes.empty() ||
               std::ranges::contains(rightShapes | std::views::take(3), leftShapes.front().text, &CountedValue::text);
    }

    /// A strong dependency with many violations shows that a group's rows are conflicting copies of one record. Other
    /// columns of the same format then depend on that determinant too, even if up to 60% of the copies differ.
    void addConflictingColumns() {
        std::vector<std::pair<std::size_t, std::size_t>> conflicts;  // A determinant and its dependent column.
        for (const std::optional<Dependency>& dependency : selected_) {
            if (dependency && hasManyMajorityValues(dependency->evidence) && dependency->determinant.size() == 1 &&
                dependency->evidence.violationCount >= 20 && dependency->evidence.getErrorRate() >= 0.05)
                conflicts.emplace_back(dependency->determinant.front(), dependency->dependent);
        }
        conflicts.resize(std::min(conflicts.size(), shortlistSize));
        forEachOpenColumn([&](std::size_t column) {
            for (const auto& [determinant, sibling] : conflicts) {
                if (determinant == column || !haveSameFormat(sibling, column)) continue;
                Dependency candidate = measureCandidate({determinant}, column);
                const double errorRate = candidate.evidence.getErrorRate();
                if (hasManyMajorityValues(candidate.evidence) &&
                    errorRate <= (selected_[column] ? selected_[column]->evidence.getErrorRate() : 0.6))
                    selected_[column] = std::move(candidate);
            }
        });
    }

    /// Pairs of the first categorical columns, so that the cost does not grow with the table's width.
    [[nodiscard]] std::vector<std::vector<std::size_t>> listColumnPairs() const {
        constexpr std::size_t maxColumnCount = 10;
        std::vector<std::size_t> columns;
        for (const DeterminantProbe& probe : probes_) {
            const std::size_t column = probe.columns.front();
            if (columns.size() < maxColumnCount &&
                table_.columns[column].getDistinctCount() * 4 <= table_.getRowCount())
                columns.push_back(column);
        }
        std::vector<std::vector<std::size_t>> pairs;
        for (std::size_t first = 0; first < columns.size(); ++first) {
            for (const std::size_t second : std::span(columns).subspan(first + 1))
                pairs.push_back({columns[first], second});
        }
        return pairs;
    }

    /// Requires that neither column comes close on its own.
    void selectPairDeterminant(std::span<const DeterminantProbe> probes, std::size_t dependent) {
        for (Dependency& candidate : rankCandidates(probes, dependent, 0.1)) {
            const DependencyEvidence& evidence = candidate.evidence;
            const auto isNeeded = [&](std::size_t column) {
                return measureCandidate({column}, dependent).evidence.getErrorRate() >= 8 * evidence.getErrorRate();
            };
            if (evidence.majorityValueCount < 5 || evidence.recurringCount * 2 > evidence.violationCount ||
                !std::ranges::all_of(candidate.determinant, isNeeded))
                continue;
            selected_[dependent] = std::move(candidate);
            return;
        }
    }

    const EncodedTable& table_;
    Progress& progress_;
    std::vector<DeterminantProbe> probes_;             // Of single columns.
    std::vector<std::optional<Dependency>> selected_;  // By dependent column.
};

/// Accumulates `DependencyEvidence` one group at a time.
class EvidenceCollector {
public:
    explicit EvidenceCollector(const RowGrouping& dependent)
        : codes_(dependent.codes),
          groupCounts_(dependent.counts.size()),
          totalCounts_(dependent.counts.size()),
          isMajority_(dependent.counts.size()) {}

    void addGroup(std::span<const std::uint32_t> rows) {
        std::uint32_t bestCode = 0;
        std::uint32_t bestCount = 0;
        bool isTied = false;
        for (const std::uint32_t row : rows) {
            const std::uint32_t count = ++groupCounts_[codes_[row]];
            if (codes_[row] == 0 || count < bestCount) continue;
            isTied = count == bestCount;
            bestCode = codes_[row];
            bestCount = count;
        }
        const std::size_t validCount = rows.size() - groupCounts_[0];
        if (validCount > 0) classifyRows(rows, isTied ? 0 : bestCode, validCount >= 2);
        for (const std::uint32_t row : rows) groupCounts_[codes_[row]] = 0;
        if (validCount < 2) return;
        evidence.rowCount += validCount;
        ++evidence.groupCount;
        evidence.violationCount += validCount - bestCount;
        if (bestCount >= 2 && std::exchange(isMajority_[bestCode], 1) == 0) ++evidence.majorityValueCount;
    }

    DependencyEvidence evidence;

private:
    void classifyRows(std::span<const std::uint32_t> rows, std::uint32_t majorityCode, bool isEvidence) {
        for (const std::uint32_t row : rows) {
            const std::uint32_t code = codes_[row];
            if (code == 0) evidence.missingRows.push_back(row);
            if (code == 0 || !isEvidence) continue;
            evidence.modeCount = std::max<std::size_t>(evidence.modeCount, ++totalCounts_[code]);
            if (code == majorityCode) continue;
            evidence.failingRows.push_back(row);
            evidence.recurringCount += groupCounts_[code] >= 3 ? 1 : 0;
        }
    }

    const std::vector<std::uint32_t>& codes_;
    // By dependent code.
    std::vector<std::uint32_t> groupCounts_;
    std::vector<std::uint32_t> totalCounts_;
    std::vector<std::uint8_t> isMajority_;
};

}  // namespace

DependencyEvidence measureDependency(const RowGrouping& determinant, const RowGrouping& dependent) {
    EvidenceCollector collector(dependent);
    forEachRowGroup(determinant, sortRowsByCode(determinant),
                    [&](std::span<const std::uint32_t> rows) { collector.addGroup(rows); });
    return std::move(collector.evidence);
}

std::vector<Dependency> searchDependencies(const EncodedTable& table, Progress& progress) {
    return DependencySearch(table, progress).searchAll();
}

}  // namespace rowgate
