#pragma once

#include "model/profile/variants.h"

namespace rowgate {

struct Misspelling {
    /// `Formatting` is case, spacing, accents or word order. The others are edits to the value or to one of its words.
    enum class Level : std::uint8_t { Formatting, Value, Word };

    std::size_t index;  // Into the searched values.
    Level level;
    std::string correction;  // Empty if it is ambiguous.
};

/// Finds the rare variants among the distinct `values`, up to `maxLevel`. Sorted by index.
std::vector<Misspelling> findMisspellings(std::span<const CountedValue> values, Misspelling::Level maxLevel,
                                          Progress& progress);

}  // namespace rowgate
