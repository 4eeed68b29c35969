#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <limits>

#include "model/execution/checker.h"
#include "model/execution/exact_sum.h"

namespace rowgate {

namespace {

// The history stores counts by bucket, so changing the buckets changes its file format.

constexpr std::int64_t unreadableBucket = std::numeric_limits<std::int64_t>::max();
constexpr std::uint64_t textBucketCount = 1U << 16U;

/// Monotonic in `number`. Numbers share a bucket if they are equal to four significant digits.
std::int64_t getBucket(const Decimal& number) {
    if (number.isZero()) return 0;
    const Int128 units = number.isNegative() ? -number.getUnscaled() : number.getUnscaled();
    const auto digitCount = std::ranges::upper_bound(powersOfTen, units) - powersOfTen.begin();
    const Int128 leadingDigits =
        digitCount > 4 ? units / powersOfTen[digitCount - 4] : units * powersOfTen[4 - digitCount];
    const std::int64_t bucket =
        (digitCount - number.getScale() + 1000) * 10000 + static_cast<std::int64_t>(leadingDigits);
    return number.isNegative() ? -bucket : bucket;
}

class SummaryChecker final : public Checker {
    using Checker::Checker;

    void checkRows(ColumnProvider& columns, const Batch& /*batch*/) override {
        const std::vector<KeyPart> parts = getKeyParts(columns);
        const auto& [cells, type] = parts.front();
        const bool isHashed = type == Type::Text || type == Type::Boolean;
        if (isHashed) hashKeys(parts, checked, hashes_);
        for (std::size_t row = 0; row < cells->size(); ++row) {
            if (cells->state[row] == State::Empty) {
                ++emptyCount_;
            } else if (cells->state[row] == State::Unreadable) {
                ++buckets_[unreadableBucket];
            } else if (isHashed) {
                ++buckets_[static_cast<std::int64_t>(hashes_[row].low % textBucketCount)];
            } else if (isNumber(type)) {
                ++buckets_[getBucket(cells->number[row])];
                sum_.add(cells->number[row]);
                ++numberCount_;
            }
        }
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        ColumnSummary summary{merged.checkedCount};
        ExactSum sum;
        std::uint64_t numberCount = 0;
        for (const Checker* checker : checkers) {
            const auto& other = dynamic_cast<const SummaryChecker&>(*checker);
            summary.emptyCount += other.emptyCount_;
            numberCount += other.numberCount_;
            sum.add(other.sum_);
            for (const auto& [bucket, count] : other.buckets_) summary.buckets[bucket] += count;
        }
        summary.mean = sum.getMean(numberCount);
        if (context.suite.isSensitive(test.columns)) summary = {summary.rowCount, summary.emptyCount};
        merged.table = std::make_shared<const TableMeasure>(std::move(summary));
    }

    std::uint64_t emptyCount_ = 0;
    std::uint64_t numberCount_ = 0;
    ExactSum sum_;
    absl::flat_hash_map<std::int64_t, std::uint64_t> buckets_;
    RawVector<KeyHash> hashes_;
};

}  // namespace

std::unique_ptr<Checker> createSummaryChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<SummaryChecker>(context, test);
}

}  // namespace rowgate
