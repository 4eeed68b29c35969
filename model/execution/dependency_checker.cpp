#include <algorithm>
#include <atomic>
#include <cstring>
#include <deque>

#include "model/base/parallel.h"
#include "model/execution/checker.h"
#include "model/execution/key_table.h"
#include "model/execution/suggested_values.h"

namespace rowgate {
namespace {

/// One row in `Partitions`, followed by `textSize` bytes of its dependent cell.
struct [[gnu::packed]] DependencyRecord {
    /// A longer value is compared like any other, but never suggested.
    static constexpr std::size_t maxTextSize = 2000;

    std::uint64_t low;  // The `KeyHash` of the determinant.
    std::uint64_t high;
    std::uint64_t valueHash;  // Zero unless `hasValue`.
    RowNumber row;
    std::uint16_t textSize;
    bool hasValue;

    [[nodiscard]] std::string_view getText() const { return {reinterpret_cast<const char*>(this + 1), textSize}; }
};

/// Finds the rows that lack their group's most common value, one partition at a time. Owned by one thread.
class MajoritySearch {
public:
    MajoritySearch(std::vector<const Partitions*> stores, std::size_t budgetBytes, Progress& progress)
        : stores_(std::move(stores)),
          maxValueCount_(std::max<std::size_t>(budgetBytes / bytesPerValue, minValueCapacity)),
          progress_(progress) {}

    void searchPartition(std::size_t partition) {
        partition_ = partition;
        const std::uint64_t recordCount = collectGroups();
        if (std::ranges::none_of(groups_.getEntries(), &Group::isMixed)) return;
        // A group's values share one partition. If they exceed the budget, they are counted in slices of their hashes.
        if (!rankValues(0, 1)) {
            const std::uint64_t sliceCount = recordCount / maxValueCount_ + 1;
            for (std::uint64_t slice = 0; slice < sliceCount; ++slice) rankValues(slice, sliceCount);
        }
        collectFailures();
    }

    std::vector<RowPair> pairs;
    SuggestedValues::Builder suggestions;

private:
    static constexpr std::size_t bytesPerValue = 128;
    static constexpr std::size_t minValueCapacity = 1024;
    static constexpr std::uint32_t noSuggestion = ~std::uint32_t{0};

    struct Tally {
        std::uint64_t valueHash = 0;
        std::uint32_t count = 0;
        RowNumber firstRow = 0;

        [[nodiscard]] bool outranks(const Tally& other) const {
            return count > other.count || (count == other.count && firstRow < other.firstRow);
        }
    };
    struct Group {
        std::uint64_t low;
        std::uint64_t high;
        Tally best{};  // Has the first record's `valueHash` until `rankValues` runs.
        Tally runnerUp{};
        std::uint32_t voteCount = 0;
        std::uint32_t suggestionIndex = noSuggestion;
        bool isMixed = false;

        /// At least two rows, and two thirds of those with a value.
        [[nodiscard]] bool hasClearMajority() const {
            return best.count >= 2 && std::uint64_t{best.count} * 3 >= std::uint64_t{voteCount} * 2;
        }
    };
    struct GroupValue {
        std::uint64_t low;   // The value's hash XOR the group's.
        std::uint64_t high;  // The group's index.
        Tally tally;
    };

    void forEachRecord(const auto& callback) const {
        for (const Partitions* store : stores_) {
            store->readPartition(partition_, [&](std::string_view bytes) {
                while (!bytes.empty()) {
                    const auto& record = *reinterpret_cast<const DependencyRecord*>(bytes.data());
                    callback(record);
                    bytes.remove_prefix(sizeof record + record.textSize);
                }
            });
        }
        progress_.advance();
    }

    [[nodiscard]] std::uint32_t getGroupIndex(const Group& group) {
        return static_cast<std::uint32_t>(&group - groups_.getEntries().data());
    }

    /// Returns the record count.
    std::uint64_t collectGroups() {
        std::uint64_t recordCount = 0;
        groups_.clear(groups_.getEntries().size());
        forEachRecord([&](const DependencyRecord& record) {
            ++recordCount;
            if (Group* group = groups_.find(record)) {
                group->voteCount += record.hasValue ? 1 : 0;
                group->isMixed |= group->best.valueHash != record.valueHash;
            } else {
                groups_.insert({.low = record.low,
                                .high = record.high,
                                .best = {record.valueHash},
                                .voteCount = record.hasValue ? 1U : 0U});
            }
        });
        return recordCount;
    }

    /// Updates `best` and `runnerUp` of the mixed groups with the values in `slice`. Returns false, and changes no
    /// group, if `sliceCount` is 1 and the values exceed the budget.
    bool rankValues(std::uint64_t slice, std::uint64_t sliceCount) {
        const auto isOverBudget = [&] { return sliceCount == 1 && values_.getEntries().size() > maxValueCount_; };
        values_.clear(0);
        forEachRecord([&](const DependencyRecord& record) {
            if (!record.hasValue || (sliceCount > 1 && (record.valueHash >> 32U) % sliceCount != slice)) return;
            const Group& group = *groups_.find(record);
            if (!group.isMixed || isOverBudget()) return;
            GroupValue* value = values_.insert(
                {record.valueHash ^ record.low, getGroupIndex(group), {record.valueHash, 1, record.row}});
            if (value == nullptr) return;
            ++value->tally.count;
            value->tally.firstRow = std::min(value->tally.firstRow, +record.row);
        });
        if (isOverBudget()) return false;
        for (const GroupValue& value : values_.getEntries()) {
            Group& group = groups_[static_cast<std::uint32_t>(value.high)];
            if (value.tally.outranks(group.runnerUp)) group.runnerUp = value.tally;
            if (group.runnerUp.outranks(group.best)) std::swap(group.best, group.runnerUp);
        }
        return true;
    }

    void collectFailures() {
        std::vector<std::pair<RowNumber, std::uint32_t>> groupIndexByRow;
        forEachRecord([&](const DependencyRecord& record) {
            Group& group = *groups_.find(record);
            if (!group.isMixed) return;
            if (!record.hasValue || record.valueHash != group.best.valueHash) {
                pairs.push_back({record.row, group.best.firstRow});
                groupIndexByRow.emplace_back(+record.row, getGroupIndex(group));
            } else if (group.best.count == group.runnerUp.count) {
                pairs.push_back({record.row, group.runnerUp.firstRow});
            } else if (record.row == group.best.firstRow && record.textSize > 0 && group.hasClearMajority()) {
                group.suggestionIndex = suggestions.internValue(record.getText());
            }
        });
        for (const auto& [row, groupIndex] : groupIndexByRow) {
            if (const std::uint32_t index = groups_[groupIndex].suggestionIndex; index != noSuggestion)
                suggestions.add(row, index);
        }
    }

    std::vector<const Partitions*> stores_;
    std::size_t maxValueCount_;
    Progress& progress_;
    std::size_t partition_ = 0;
    KeyTable<Group> groups_;
    KeyTable<GroupValue> values_;
};

class DependencyChecker final : public Checker {
    using Checker::Checker;

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const std::vector<KeyPart> parts = getKeyParts(columns);
        const auto determinant = std::span(parts).first(parts.size() - 1);
        const Vector& dependent = *parts.back().values;
        // An unreadable cell in any column fails the row. Only a row with a complete determinant joins a group.
        const RawVector<std::uint8_t>& hasValue = failInvalidKeys(parts, true);
        result.unknownCount += static_cast<std::uint64_t>(std::ranges::count(failed, 1));
        isGrouped_ = checked;
        for (const KeyPart& part : determinant) maskByState(State::Valid, *part.values, isGrouped_);
        hashKeys(determinant, isGrouped_, groupHashes_);
        hashKeys(std::span(parts).last(1), hasValue, valueHashes_);
        const std::span<const RowNumber> rows = batch.getRows();
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (isGrouped_[index] == 0 || (allowsEmpty_ && dependent.state[index] == State::Empty)) continue;
            const KeyHash& group = groupHashes_[index];
            DependencyRecord record{group.low, group.high, 0, rows[index], 0, hasValue[index] != 0};
            std::string_view text;
            if (record.hasValue) {
                record.valueHash = valueHashes_[index].low;
                if (isNewPair(record) && dependent.text[index].size() <= DependencyRecord::maxTextSize)
                    text = dependent.text[index];
            }
            record.textSize = static_cast<std::uint16_t>(text.size());
            char* const address = records_.allocateRecord(Partitions::getIndex(group), sizeof record + text.size());
            std::memcpy(address, &record, sizeof record);
            text.copy(address + sizeof record, text.size());
        }
    }

    /// False if this worker recently saw the same group and value. A worker sees rows in order, so the first row of
    /// each pair in the table always stores its text.
    bool isNewPair(const DependencyRecord& record) {
        const std::uint64_t hash = record.low + 3 * record.valueHash;
        return std::exchange(recentPairs_[hash % recentPairCount], hash) != hash;
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        std::vector<const Partitions*> stores;
        for (const Checker* checker : checkers)
            stores.push_back(&dynamic_cast<const DependencyChecker&>(*checker).records_);
        std::deque<MajoritySearch> searches;
        while (searches.size() < stores.size()) searches.emplace_back(stores, context.keyBudgetBytes, context.progress);
        std::atomic<std::size_t> next = 0;
        runOnThreads(searches.size(), [&](std::size_t thread) {
            for (std::size_t partition = next++; partition < Partitions::count; partition = next++)
                searches[thread].searchPartition(partition);
            std::ranges::sort(searches[thread].pairs);
        });
        SuggestedValues::Builder suggestions;
        for (; !searches.empty(); searches.pop_front()) {
            const auto middle = merged.pairs.insert_range(merged.pairs.end(), searches.front().pairs);
            std::inplace_merge(merged.pairs.begin(), middle, merged.pairs.end());
            suggestions.merge(searches.front().suggestions);
        }
        merged.suggestions = suggestions.build();
    }

    static constexpr std::size_t recentPairCount = 8192;

    bool allowsEmpty_ = std::get<DependencyRule>(test.rule).allowEmpty;
    Partitions records_{context.keyBudgetBytes};
    std::vector<std::uint64_t> recentPairs_ = std::vector<std::uint64_t>(recentPairCount);
    RawVector<std::uint8_t> isGrouped_;
    RawVector<KeyHash> groupHashes_;
    RawVector<KeyHash> valueHashes_;
};

}  // namespace

std::unique_ptr<Checker> createDependencyChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<DependencyChecker>(context, test);
}

Message getDependencyReasonPattern() {
    return Message::tr("%1: found %2, but most rows of its group have %3.");
}

}  // namespace rowgate
