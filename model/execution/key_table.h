#pragma once

#include <bit>

#include "model/execution/key_hash.h"

namespace rowgate {

/// An insertion-ordered hash table. `Entry` must have the `low` and `high` of a `KeyHash`. Not thread-safe.
template <class Entry>
class KeyTable {
public:
    KeyTable() { clear(0); }

    void clear(std::size_t expectedCount) {
        entries_.clear();
        rehash(expectedCount);
    }

    [[nodiscard]] Entry* find(const auto& key) {
        const std::uint32_t slot = slots_[findSlot(key)];
        return slot == 0 ? nullptr : &entries_[slot - 1];
    }

    /// Returns the existing entry with this key, or null. The next insertion invalidates the pointer.
    [[gnu::always_inline]] Entry* insert(const Entry& entry) {
        std::uint32_t& slot = slots_[findSlot(entry)];
        if (slot != 0) return &entries_[slot - 1];
        entries_.push_back(entry);
        slot = static_cast<std::uint32_t>(entries_.size());
        if (entries_.size() * 3 > slots_.size()) rehash(entries_.size());
        return nullptr;
    }

    Entry& operator[](std::uint32_t index) { return entries_[index]; }
    [[nodiscard]] std::span<Entry> getEntries() { return entries_; }

private:
    [[nodiscard]] std::size_t findSlot(const auto& key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = key.low & mask;
        while (slots_[index] != 0 &&
               (entries_[slots_[index] - 1].low != key.low || entries_[slots_[index] - 1].high != key.high))
            index = (index + 1) & mask;
        return index;
    }

    /// A low load factor makes nearly every first probe final, which helps branch prediction.
    [[gnu::noinline]] void rehash(std::size_t keyCount) {
        slots_.assign(std::bit_ceil(keyCount * 6 + 16), 0);
        for (std::uint32_t index = 0; index < entries_.size(); ++index) slots_[findSlot(entries_[index])] = index + 1;
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> slots_;  // Index in `entries_` plus 1; 0 is an empty slot.
};

}  // namespace rowgate
