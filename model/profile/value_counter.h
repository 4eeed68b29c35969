#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/value/vector.h"

namespace rowgate {

struct CountedValue {
    std::string text;
    std::uint64_t count = 0;
    SourceCellType stored = SourceCellType::Text;

    bool operator==(const CountedValue&) const = default;
};

/// Counts up to `capacity` distinct values exactly. After overflow it keeps exact counts of the most frequent sampled
/// values, and estimates the distinct count. Results are independent of input order and of partitioning between
/// counters. Each text needs `textPadding`. Owned by one worker, then merged.
class ValueCounter {
public:
    explicit ValueCounter(std::size_t capacity) : capacity_(capacity) {}

    void addSample(std::string_view text, SourceCellType stored = SourceCellType::Text);

    /// Call once, between `addSample` and `add`.
    void beginCounting();

    /// Returns false if `text` overflows the counter.
    bool add(std::string_view text, std::uint64_t count = 1, SourceCellType stored = SourceCellType::Text);

    /// Adds each valid cell. Returns the rows that overflowed, valid until the next call.
    std::span<const std::uint32_t> add(const Vector& cells);

    /// After overflow, removes and returns the counts that will not be reported, which speeds up `add`.
    std::vector<CountedValue> evictUnreported();

    /// `other` must be a copy made after `beginCounting`.
    void merge(const ValueCounter& other);

    /// The stored values, unsorted.
    [[nodiscard]] const std::vector<CountedValue>& getValues() const { return values_; }

    /// Whether `getMostCommon` has every value.
    [[nodiscard]] bool isComplete() const { return !overflowed_; }
    [[nodiscard]] std::vector<CountedValue> getMostCommon() const;
    [[nodiscard]] std::uint64_t estimateDistinct() const;

private:
    static constexpr unsigned registerBits = 13;

    static constexpr std::size_t maxReported = 256;

    struct IdentityHash {
        std::size_t operator()(std::uint64_t hash) const { return hash; }
    };

    bool add(std::uint64_t hash, std::string_view text, std::uint64_t count, SourceCellType stored);
    void insertValue(std::uint64_t hash, CountedValue value);
    void addToSketch(std::uint64_t hash);
    void rebuildIndex();

    std::size_t capacity_;
    std::size_t sampledCount_ = 0;
    bool overflowed_ = false;
    absl::flat_hash_map<std::uint64_t, std::uint32_t, IdentityHash> indexByHash_;
    std::vector<CountedValue> values_;  // By descending frequency in the sample.
    std::vector<std::uint64_t> hashes_;
    RawVector<std::uint64_t> batchHashes_;
    RawVector<std::uint32_t> overflowRows_;
    std::vector<std::uint8_t> registers_;  // HyperLogLog sketch of the overflowed values.
};

}  // namespace rowgate
