#pragma once

#include <span>

#include "model/base/progress.h"
#include "model/profile/value_counter.h"

namespace rowgate {

/// How a variant differs from its preferred spelling, from the most to the least certain.
enum class VariantKind : std::uint8_t { CaseOrSpacing, Accents, WordOrder, Edits };

struct Variant {
    std::size_t index;  // Into the clustered values.
    VariantKind kind;
    bool isRare;       // Rare enough, relative to the preferred spelling, to be a misspelling of it.
    bool isAmbiguous;  // Another common value is about as likely to be the intended one.
};

struct VariantGroup {
    std::size_t preferredIndex;     // Into the clustered values: the most common spelling.
    std::vector<Variant> variants;  // By descending count, then by text.
};

/// Groups the spellings of one value. `values` are distinct and in any order; the result does not depend on that order.
/// Values that differ only by case, spacing, accents or word order are grouped whatever their counts. Values that
/// differ by edits are grouped only if one is rare. Values that contain different numbers are never grouped.
/// Groups are disjoint, and sorted by the descending count of their preferred spelling. The cost is linear in the text
/// size, apart from one sort.
std::vector<VariantGroup> clusterVariants(std::span<const CountedValue> values, Progress& progress);

}  // namespace rowgate
