#pragma once

#include <bit>
#include <span>

#include "model/value/vector.h"

namespace rowgate {

/// An immutable hash set of strings.
class TextSet {
public:
    explicit TextSet(std::span<const Scalar> values) : shift_(64 - std::bit_width(values.size() * 4 + 63)) {
        slots_.resize((std::size_t{1} << (64 - shift_)) + values.size() + 1);
        for (const Scalar& value : values) {
            const std::string_view text = arena_.store(value.text);
            const std::uint64_t key = computeKey(text);
            slots_[findSlot(text, key)] = {key, text.data(), text.size()};
        }
    }

    /// `text` must be followed by `textPadding` readable bytes.
    [[nodiscard]] bool contains(std::string_view text) const {
        return slots_[findSlot(text, computeKey(text))].text != nullptr;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        const char* text = nullptr;
        std::size_t size = 0;
    };
    static constexpr std::uint64_t hashMultiplier = 0x9E3779B97F4A7C15U;

    /// Text of up to eight bytes is its own key, so that most lookups compare no bytes.
    static std::uint64_t computeKey(std::string_view text) {
        std::uint64_t key = 0;
        for (; text.size() > 8; text.remove_prefix(8))
            key = std::rotl((key ^ loadWord(text.data())) * hashMultiplier, 31);
        return key ^ (loadWord(text.data()) & ~(~std::uint64_t{0} << 4 * text.size() << 4 * text.size()));
    }

    [[nodiscard]] std::size_t findSlot(std::string_view text, std::uint64_t key) const {
        for (std::size_t index = key * hashMultiplier >> shift_;; ++index) {
            const Slot& slot = slots_[index];
            if (slot.key == key && slot.size == text.size() &&
                (text.size() <= 8 || text == std::string_view(slot.text, slot.size)))
                return index;
            if (slot.text == nullptr) return index;
        }
    }

    std::size_t shift_;
    std::vector<Slot> slots_;
    Arena arena_;
};

}  // namespace rowgate
