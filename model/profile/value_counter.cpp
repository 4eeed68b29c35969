#include "model/profile/value_counter.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace rowgate {
namespace {

std::uint64_t hashValue(std::string_view text, SourceCellType stored) {
    const std::uint64_t seed = text.size() * 8 + static_cast<std::uint64_t>(stored);
    if (text.size() > textPadding) return XXH3_64bits(text.data(), text.size()) + seed;
    // Hashes two masked words, since a branch on the size would often be mispredicted.
    static constexpr std::string_view masks(
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0", 32);
    const char* mask = masks.data() + textPadding - text.size();
    const std::array words{loadWord(text.data()) & loadWord(mask), loadWord(text.data() + 8) & loadWord(mask + 8)};
    return XXH3_64bits(words.data(), sizeof words) + seed;
}

}  // namespace

[[gnu::noinline]] void ValueCounter::insertValue(std::uint64_t hash, CountedValue value) {
    indexByHash_.emplace(hash, values_.size());
    hashes_.push_back(hash);
    values_.push_back(std::move(value));
}

void ValueCounter::rebuildIndex() {
    indexByHash_ = decltype(indexByHash_)(hashes_.size() * 2);
    for (const std::uint64_t hash : hashes_) indexByHash_.emplace(hash, indexByHash_.size());
}

void ValueCounter::addSample(std::string_view text, SourceCellType stored) {
    const std::uint64_t hash = hashValue(text, stored);
    if (const auto entry = indexByHash_.find(hash); entry != indexByHash_.end()) {
        ++values_[entry->second].count;
    } else {
        insertValue(hash, {std::string(text), 1, stored});
    }
}

void ValueCounter::beginCounting() {
    std::vector<std::size_t> order(values_.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return values_[index].count; });
    std::vector<CountedValue> values = std::exchange(values_, {});
    const std::vector<std::uint64_t> hashes = std::exchange(hashes_, {});
    for (const std::size_t index : order) {
        values_.push_back({std::move(values[index].text), 0, values[index].stored});
        hashes_.push_back(hashes[index]);
    }
    sampledCount_ = values_.size();
    rebuildIndex();
}

[[gnu::flatten]] bool ValueCounter::add(std::string_view text, std::uint64_t count, SourceCellType stored) {
    return add(hashValue(text, stored), text, count, stored);
}

[[gnu::flatten]] std::span<const std::uint32_t> ValueCounter::add(const Vector& cells) {
    const std::size_t rows = cells.size();
    batchHashes_.resize(rows);
    overflowRows_.resize(rows);
    // A separate loop, so that lookups do not stall on hashing.
    for (std::size_t row = 0; row < rows; ++row)
        batchHashes_[row] = hashValue(cells.text[row], cells.getSourceType(row));
    std::size_t count = 0;
    for (std::uint32_t row = 0; row < rows; ++row) {
        if (cells.state[row] == State::Valid && !add(batchHashes_[row], cells.text[row], 1, cells.getSourceType(row)))
            overflowRows_[count++] = row;
    }
    return {overflowRows_.data(), count};
}

bool ValueCounter::add(std::uint64_t hash, std::string_view text, std::uint64_t count, SourceCellType stored) {
    // Bounds memory for columns of long text.
    constexpr std::size_t maxTextSize = 256;
    if (const auto entry = indexByHash_.find(hash); entry != indexByHash_.end()) {
        values_[entry->second].count += count;
        return true;
    }
    if (overflowed_ || values_.size() - sampledCount_ >= capacity_ || text.size() > maxTextSize) {
        addToSketch(hash);
        return false;
    }
    insertValue(hash, {std::string(text), count, stored});
    return true;
}

std::vector<CountedValue> ValueCounter::evictUnreported() {
    const std::size_t keptCount = std::min(sampledCount_, maxReported);
    std::vector<CountedValue> evicted;
    if (!overflowed_ || values_.size() == keptCount) return evicted;
    for (std::size_t index = keptCount; index < values_.size(); ++index) {
        if (values_[index].count > 0) addToSketch(hashes_[index]);
        evicted.push_back(std::move(values_[index]));
    }
    values_.resize(keptCount);
    hashes_.resize(keptCount);
    rebuildIndex();
    return evicted;
}

void ValueCounter::addToSketch(std::uint64_t hash) {
    if (!overflowed_) registers_.resize(std::size_t{1} << registerBits);
    overflowed_ = true;
    std::uint8_t& rank = registers_[hash & (registers_.size() - 1)];
    rank = std::max(rank, static_cast<std::uint8_t>(std::countl_zero(hash) + 1));
}

void ValueCounter::merge(const ValueCounter& other) {
    for (std::size_t index = 0; const CountedValue& value : other.values_) {
        if (value.count > 0) add(other.hashes_[index], value.text, value.count, value.stored);
        ++index;
    }
    if (!other.overflowed_) return;
    overflowed_ = true;
    registers_.resize(other.registers_.size());
    std::ranges::transform(registers_, other.registers_, registers_.begin(), std::ranges::max);
}

std::vector<CountedValue> ValueCounter::getMostCommon() const {
    std::vector<CountedValue> values(
        values_.begin(), overflowed_
                             ? values_.begin() + static_cast<std::ptrdiff_t>(std::min(sampledCount_, maxReported))
                             : values_.end());
    std::erase_if(values, [](const CountedValue& value) { return value.count == 0; });
    std::ranges::sort(values, [](const CountedValue& left, const CountedValue& right) {
        return std::tie(right.count, left.text, left.stored) < std::tie(left.count, right.text, right.stored);
    });
    return values;
}

std::uint64_t ValueCounter::estimateDistinct() const {
    ValueCounter sketch(0);
    sketch.registers_ = registers_;
    for (std::size_t index = 0; index < values_.size(); ++index) {
        if (values_[index].count > 0) sketch.addToSketch(hashes_[index]);
    }
    if (sketch.registers_.empty()) return 0;
    const auto size = static_cast<double>(sketch.registers_.size());
    double sum = 0;
    for (const std::uint8_t rank : sketch.registers_) sum += std::ldexp(1.0, -rank);
    const double estimate = 0.7213 / (1 + 1.079 / size) * size * size / sum;
    const auto unused = static_cast<double>(std::ranges::count(sketch.registers_, 0));
    return static_cast<std::uint64_t>(
        std::llround(estimate < 3 * size && unused > 0 ? size * std::log(size / unused) : estimate));
}

}  // namespace rowgate
