#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>
#include <vector>

#include "model/base/row_set.h"

namespace rowgate {

/// Replacement values for the failing cells of one test. Dictionary-encoded: eight bytes per row.
class SuggestedValues {
public:
    /// Collects at most one value per row, in any order. Not thread-safe.
    class Builder {
    public:
        /// Returns the index of `text` in the dictionary, adding it if necessary.
        std::uint32_t internValue(std::string_view text);
        void add(RowNumber row, std::uint32_t valueIndex) { entries_.emplace_back(row, valueIndex); }
        void add(RowNumber row, std::string_view text) { add(row, internValue(text)); }
        void merge(const Builder& other);

        /// Leaves the builder empty.
        std::shared_ptr<const SuggestedValues> build();

    private:
        absl::flat_hash_map<std::string, std::uint32_t> indexByValue_;
        std::vector<std::string> values_;
        std::vector<std::pair<RowNumber, std::uint32_t>> entries_;
    };

    /// Returns null if `row` has no suggested value.
    [[nodiscard]] const std::string* find(RowNumber row) const;

private:
    std::vector<std::string> values_;
    std::vector<std::pair<RowNumber, std::uint32_t>> entries_;  // In row order.
};

}  // namespace rowgate
