#include <algorithm>
#include <mutex>

#include "model/base/parallel.h"
#include "model/execution/checker.h"
#include "model/execution/key_table.h"
#include "model/execution/suggested_values.h"
#include "model/profile/robust_bounds.h"

namespace rowgate {
namespace {

/// Records each value in the partition of its group, then computes the bounds of one partition's groups at a time.
class OutlierChecker final : public Checker {
    using Checker::Checker;

    /// Stored without `group` if the test has no groups.
    struct [[gnu::packed]] Record {
        double value;
        RowNumber row;
        KeyHash group;
    };
    struct Group : KeyHash {
        std::vector<double> values{};
        std::optional<RobustStatistics> statistics{};  // Absent if the group is too small.
        RobustBounds bounds{};
        std::string expectation{};  // Set at the first failing row.
    };
    struct Outliers {
        RowSet rows;
        SuggestedValues::Builder suggestions;
        SuggestedValues::Builder expectations;
        std::uint64_t uncheckedCount = 0;
    };

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const Vector& cells = columns.getColumn(test.columns.front());
        const std::vector<KeyPart> groupParts = getKeyParts(columns, 1);
        isReadable_ = checked;
        maskByState(State::Valid, cells, isReadable_);
        for (const KeyPart& part : groupParts) maskByState(State::Empty, *part.values, isReadable_);
        if (isGrouped_) hashKeys(groupParts, isReadable_, hashes_);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (isReadable_[row] != 0) {
                const KeyHash group = isGrouped_ ? hashes_[row] : KeyHash();
                const Record record{cells.number[row].toDouble(), batch.getRows()[row], group};
                std::memcpy(records_.allocateRecord(Partitions::getIndex(group), recordSize_), &record, recordSize_);
            } else if (checked[row] != 0 && cells.state[row] != State::Empty) {
                failed[row] = 1;
                ++result.unknownCount;
            }
        }
    }

    void visitRecords(std::span<Checker* const> checkers, std::size_t partition, const auto& callback) const {
        for (const Checker* checker : checkers) {
            dynamic_cast<const OutlierChecker&>(*checker).records_.readPartition(
                partition, [&](std::string_view bytes) {
                    context.progress.advance();
                    for (Record record{}; !bytes.empty(); bytes.remove_prefix(recordSize_)) {
                        std::memcpy(&record, bytes.data(), recordSize_);
                        callback(record, KeyHash{record.group.low, record.group.high});
                    }
                });
        }
    }

    /// The constant of a group that has one, in the column's format; otherwise a phrase for the group's bounds.
    [[nodiscard]] std::string formatExpectation(const Group& group) const {
        if (!group.statistics->isConstantWithErrors) return group.statistics->describeBounds(group.bounds).toString();
        Vector constant;
        constant.reset(1, format_.type);
        constant.state[0] = State::Valid;
        constant.number[0] = toShortestDecimal(group.statistics->spread.median);
        return formatValue(constant, 0, format_);
    }

    [[nodiscard]] Outliers findOutliers(std::span<Checker* const> checkers, std::size_t partition) const {
        KeyTable<Group> groups;
        visitRecords(checkers, partition, [&](const Record& record, const KeyHash& key) {
            if (groups.find(key) == nullptr) groups.insert({key});
            groups.find(key)->values.push_back(double{record.value});
        });
        Outliers outliers;
        for (Group& group : groups.getEntries()) {
            if (group.values.size() < RobustStatistics::minValueCount) {
                outliers.uncheckedCount += group.values.size();
                continue;
            }
            group.statistics = RobustStatistics::compute(std::move(group.values), format_.type);
            group.bounds = group.statistics->getBounds(rule_.deviationCount, rule_.allowsSkew);
        }
        visitRecords(checkers, partition, [&](const Record& record, const KeyHash& key) {
            Group& group = *groups.find(key);
            if (!group.statistics || group.bounds.contains(record.value)) return;
            if (group.expectation.empty()) group.expectation = formatExpectation(group);
            outliers.rows.add(record.row);
            (group.statistics->isConstantWithErrors ? outliers.suggestions : outliers.expectations)
                .add(record.row, group.expectation);
        });
        return outliers;
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        Outliers all;
        std::mutex mutex;
        parallelFor(isGrouped_ ? Partitions::count : 1, [&](std::size_t partition) {
            const Outliers outliers = findOutliers(checkers, partition);
            const std::scoped_lock lock(mutex);
            merged.failing |= outliers.rows;
            all.suggestions.merge(outliers.suggestions);
            all.expectations.merge(outliers.expectations);
            all.uncheckedCount += outliers.uncheckedCount;
        });
        merged.suggestions = all.suggestions.build();
        merged.expectations = all.expectations.build();
        merged.checkedCount -= all.uncheckedCount;
        if (all.uncheckedCount > merged.checkedCount && !test.allowNoRows) {
            merged.doubt = Message::tr("Most rows were not checked, because bounds need at least %1 values.")
                               .arg(RobustStatistics::minValueCount);
        }
    }

    const OutlierRule& rule_ = std::get<OutlierRule>(test.rule);
    const CellFormat& format_ = context.suite.fields[test.columns.front()].format;
    bool isGrouped_ = test.columns.size() > 1;
    std::size_t recordSize_ = sizeof(Record) - (isGrouped_ ? 0 : sizeof(KeyHash));
    Partitions records_{context.keyBudgetBytes};
    RawVector<std::uint8_t> isReadable_;
    RawVector<KeyHash> hashes_;
};

}  // namespace

std::unique_ptr<Checker> createOutlierChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<OutlierChecker>(context, test);
}

Message getOutlierReasonPattern() {
    return Message::tr("%1: found %2, expected %3.");
}

}  // namespace rowgate
