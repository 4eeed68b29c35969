#include <algorithm>
#include <cmath>
#include <ranges>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/discovery/relation_findings.h"

namespace rowgate {
namespace {

/// Pairs each row whose code an earlier row has with the first such row. Skips code 0.
std::vector<std::pair<std::uint32_t, std::uint32_t>> listRepeatedRows(const RowGrouping& grouping) {
    constexpr std::uint32_t unseen = ~std::uint32_t{0};
    std::vector<std::uint32_t> firstRows(grouping.counts.size(), unseen);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> repeats;
    for (std::uint32_t row = 0; row < grouping.codes.size(); ++row) {
        std::uint32_t& firstRow = firstRows[grouping.codes[row]];
        if (firstRow == unseen) firstRow = row;
        if (firstRow != row && grouping.codes[row] != 0) repeats.emplace_back(row, firstRow);
    }
    return repeats;
}

class CompositeKeySearch {
public:
    CompositeKeySearch(const EncodedTable& table, Progress& progress) : table_(table), progress_(progress) {
        constexpr std::size_t maxCandidateCount = 8;
        for (std::size_t column = 0; column < table.columns.size() && candidates_.size() < maxCandidateCount;
             ++column) {
            if (canBeKeyPart(column)) candidates_.push_back(column);
        }
    }

    /// Returns the smallest key with the fewest duplicates, and the leftmost of those; empty if there is none.
    std::vector<std::size_t> findKey() {
        constexpr std::size_t maxKeySize = 4;
        for (std::size_t size = 2; size <= maxKeySize && best_.empty(); ++size) {
            std::vector<std::size_t> columns;
            extendKey(columns, 0, size);
        }
        return best_;
    }

    [[nodiscard]] RowGrouping groupRows(std::span<const std::size_t> columns) const {
        RowGrouping grouping = table_.columns[columns.front()];
        for (const std::size_t column : columns.subspan(1))
            grouping = combineGroupings(grouping, table_.columns[column], true);
        return grouping;
    }

private:
    /// Excludes quantities, constants, columns that are often empty and columns that are nearly unique on their own.
    [[nodiscard]] bool canBeKeyPart(std::size_t column) const {
        const RowGrouping& values = table_.columns[column];
        const ColumnProfile& profile = table_.input.columns[column].profile;
        if (values.getDistinctCount() < 2 || profile.distinct * 10 > profile.valid * 9 ||
            values.getValidCount() * 100 < table_.getRowCount() * 98)
            return false;
        if (!isNumber(table_.getType(column)) || isNamedAsId(table_.getName(column))) return true;
        // A year, a month or a line number has nearly every integer of its range.
        return table_.getType(column) == Type::Integer && profile.min && profile.max &&
               profile.max->toDouble() - profile.min->toDouble() < 2 * static_cast<double>(profile.distinct);
    }

    void extendKey(std::vector<std::size_t>& columns, std::size_t firstCandidate, std::size_t size) {
        if (columns.size() == size) {
            evaluateKey(columns);
            return;
        }
        for (std::size_t index = firstCandidate; index < candidates_.size(); ++index) {
            columns.push_back(candidates_[index]);
            extendKey(columns, index + 1, size);
            columns.pop_back();
        }
    }

    /// A key has far fewer duplicates than independent columns would have by chance.
    void evaluateKey(const std::vector<std::size_t>& columns) {
        constexpr double minChanceRatio = 10;
        const auto rowCount = static_cast<double>(table_.getRowCount());
        double collisionProbability = 1;
        double combinationCount = 1;
        for (const std::size_t column : columns) {
            collisionProbability *= probabilities_[column];
            combinationCount *= static_cast<double>(table_.columns[column].counts.size());
        }
        const double chanceCount = rowCount * (1 - std::exp(-rowCount * collisionProbability / 2));
        const double maxCount = std::min({0.05 * rowCount, chanceCount / minChanceRatio, bestDuplicateCount_ - 1});
        if (chanceCount < minChanceRatio || maxCount < 0 || combinationCount < rowCount - maxCount) return;
        progress_.advance();
        const double duplicateCount = rowCount - static_cast<double>(groupRows(columns).getDistinctCount());
        if (duplicateCount > maxCount) return;
        best_ = columns;
        bestDuplicateCount_ = duplicateCount;
    }

    const EncodedTable& table_;
    Progress& progress_;
    std::vector<double> probabilities_{std::from_range,
                                       table_.columns | std::views::transform(&RowGrouping::getCollisionProbability)};
    std::vector<std::size_t> candidates_;
    std::vector<std::size_t> best_;
    double bestDuplicateCount_ = HUGE_VAL;
};

/// Decides whether the repeats in one column are errors.
class RepeatedValueAnalysis {
public:
    RepeatedValueAnalysis(const EncodedTable& table, std::size_t column)
        : repeats(listRepeatedRows(table.columns[column])), table_(table), column_(column) {}

    /// Nearly all values are distinct, and too specific to coincide: identifiers, or numbers of eight or more digits.
    [[nodiscard]] bool isNearlyUnique() const {
        const std::size_t validCount = values_.getValidCount();
        if (repeats.size() * 5 > validCount) return false;
        if (isNumber(table_.getType(column_)) && std::ranges::all_of(repeats, [&](const auto& repeat) {
                const Int128 digits = table_.getNumber(column_, repeat.first).normalize().getUnscaled();
                return digits >= powersOfTen[7] || digits <= -powersOfTen[7];
            }))
            return true;
        return repeats.size() * 10 <= validCount && isNamedAsId(table_.getName(column_));
    }

    /// The values first appear in ascending order, like a counter or a timestamp, and the repeats jump far back.
    [[nodiscard]] bool isBrokenSequence() const {
        std::vector<std::uint32_t> firstRows;  // Codes are assigned in order of first appearance.
        std::size_t jumpCount = 0;
        std::uint32_t previousCode = 0;
        for (std::uint32_t row = 0; row < values_.codes.size(); ++row) {
            const std::uint32_t code = values_.codes[row];
            if (code == 0) continue;
            if (code > firstRows.size()) firstRows.push_back(row);
            jumpCount += code + 2 < std::exchange(previousCode, code) ? 1 : 0;
        }
        // A sorted or cyclic column rarely jumps back, and a nearly sorted one does so by few values.
        if (jumpCount * 3 < repeats.size() || !isOrderedType(firstRows)) return false;
        return countAscending(firstRows) * 10 >= firstRows.size() * 9 && jumpsFarBack() && !isDenseCounter();
    }

    /// Whether most repeats also agree with their original in another specific column, as rows of one entity do.
    [[nodiscard]] bool isCorroborated() const {
        return std::ranges::any_of(table_.columns, [&](const RowGrouping& other) {
            if (&other == &values_ || other.getDistinctCount() * 4 < values_.getDistinctCount()) return false;
            const auto agreeingCount = std::ranges::count_if(repeats, [&](const auto& repeat) {
                return other.codes[repeat.first] != 0 && other.codes[repeat.first] == other.codes[repeat.second];
            });
            return agreeingCount * 4 >= std::ssize(repeats) * 3;
        });
    }

    std::vector<std::pair<std::uint32_t, std::uint32_t>> repeats;

private:
    [[nodiscard]] bool isOrderedType(std::span<const std::uint32_t> rows) const {
        if (table_.getType(column_) != Type::Text) return table_.getType(column_) != Type::Boolean;
        return std::ranges::all_of(
            rows, [&](std::uint32_t row) { return std::ranges::any_of(table_.getText(column_, row), isDigit); });
    }

    /// The length of the longest ascending subsequence.
    [[nodiscard]] std::size_t countAscending(std::span<const std::uint32_t> rows) const {
        const auto isLess = [&](std::uint32_t left, std::uint32_t right) {
            return table_.getType(column_) == Type::Text
                       ? table_.getText(column_, left) < table_.getText(column_, right)
                       : table_.getNumber(column_, left) < table_.getNumber(column_, right);
        };
        std::vector<std::uint32_t> tails;
        for (const std::uint32_t row : rows) {
            const auto tail = std::ranges::lower_bound(tails, row, isLess);
            (tail == tails.end() ? tails.emplace_back() : *tail) = row;
        }
        return tails.size();
    }

    /// Whether the repeats are few, or most go back by at least a quarter of the values seen so far.
    [[nodiscard]] bool jumpsFarBack() const {
        std::uint32_t maxCode = 0;
        std::size_t farCount = 0;
        for (const std::uint32_t code : values_.codes) {
            maxCode = std::max(maxCode, code);
            farCount += code != 0 && std::uint64_t{code} * 4 <= std::uint64_t{maxCode} * 3 ? 1 : 0;
        }
        return repeats.size() * 20 <= values_.getValidCount() || farCount * 2 >= repeats.size();
    }

    /// A foreign key to entities that are numbered on first use looks like a broken sequence, but overwriting values
    /// leaves gaps, and it has none. For text, where gaps cannot be measured, the name decides.
    [[nodiscard]] bool isDenseCounter() const {
        const ColumnProfile& profile = table_.input.columns[column_].profile;
        if (!isNumber(profile.type) || !profile.min || !profile.max) {
            return profile.type == Type::Text && !isDigit(table_.getText(column_, repeats.front().first).front());
        }
        return profile.max->toDouble() - profile.min->toDouble() < static_cast<double>(values_.getDistinctCount());
    }

    const EncodedTable& table_;
    std::size_t column_;
    const RowGrouping& values_ = table_.columns[column_];
};

RowSet getRepeatedRowNumbers(const EncodedTable& table,
                             std::span<const std::pair<std::uint32_t, std::uint32_t>> repeats) {
    RowSet rows;
    for (const auto& [row, firstRow] : repeats) rows.add(table.getRowNumber(row));
    return rows;
}

}  // namespace

std::optional<Finding> detectCompositeKey(const EncodedTable& table, Progress& progress) {
    CompositeKeySearch search(table, progress);
    const std::vector<std::size_t> columns = search.findKey();
    if (columns.empty()) return {};
    const std::vector<std::pair<std::uint32_t, std::uint32_t>> repeats = listRepeatedRows(search.groupRows(columns));
    Finding finding{.kind = "composite_key",
                    .columns = table.getSchemaIndexes(columns),
                    .sentence = Message::tr("%1 together look like a key: they identify %2 of the rows.")
                                    .arg(join(table.getNames(columns)))
                                    .arg(formatPercent(table.getRowCount() - repeats.size(), table.getRowCount())),
                    .test = createTestNode("unique", table.getNames(columns), {{"match_nulls", "true"}}),
                    .confidence = 0.7};
    table.skipUnreadableRows(finding.test, columns);
    // A sample rarely has both rows of a duplicate.
    if (table.input.sample.isComplete()) finding.rows = getRepeatedRowNumbers(table, repeats);
    return finding;
}

std::vector<Finding> detectRepeatedValues(const EncodedTable& table, Progress& progress) {
    constexpr std::size_t minDistinctCount = 20;
    std::vector<Finding> findings;
    // A sample understates how often values repeat.
    if (!table.input.sample.isComplete()) return findings;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        progress.advance();
        const RowGrouping& values = table.columns[column];
        if (table.input.columns[column].isKey || values.getDistinctCount() < minDistinctCount ||
            values.getDistinctCount() == values.getValidCount())
            continue;
        const RepeatedValueAnalysis analysis(table, column);
        const bool isSequence = analysis.isBrokenSequence();
        if ((!isSequence && !analysis.isNearlyUnique()) || analysis.isCorroborated()) continue;
        const Message sentence =
            isSequence ? Message::tr(
                             "%1 rises from row to row, but %# [row repeats|rows repeat] an earlier value out "
                             "of order.",
                             nullptr, std::ssize(analysis.repeats))
                       : Message::tr(
                             "%1 has a different value in nearly every row, but %# [row repeats|rows repeat] "
                             "the value of an unrelated row.",
                             nullptr, std::ssize(analysis.repeats));
        findings.push_back({.kind = "repeated_value",
                            .columns = {table.input.columns[column].index},
                            .sentence = sentence.arg(quote(table.getName(column))),
                            .test = createTestNode("unique", {table.getName(column)}, {{"allow_nulls", "true"}}),
                            .confidence = 0.6,
                            .rows = getRepeatedRowNumbers(table, analysis.repeats)});
    }
    return findings;
}

}  // namespace rowgate
