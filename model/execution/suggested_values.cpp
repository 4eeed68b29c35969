#include "model/execution/suggested_values.h"

#include <algorithm>
#include <utility>

namespace rowgate {

std::uint32_t SuggestedValues::Builder::internValue(std::string_view text) {
    const auto [entry, isNew] =
        indexByValue_.try_emplace(std::string(text), static_cast<std::uint32_t>(values_.size()));
    if (isNew) values_.emplace_back(text);
    return entry->second;
}

void SuggestedValues::Builder::merge(const Builder& other) {
    std::vector<std::uint32_t> indexes;
    for (const std::string& value : other.values_) indexes.push_back(internValue(value));
    for (const auto& [row, valueIndex] : other.entries_) add(row, indexes[valueIndex]);
}

std::shared_ptr<const SuggestedValues> SuggestedValues::Builder::build() {
    auto result = std::make_shared<SuggestedValues>();
    if (!std::ranges::is_sorted(entries_)) std::ranges::sort(entries_);
    result->entries_ = std::exchange(entries_, {});
    result->values_ = std::exchange(values_, {});
    indexByValue_.clear();
    return result;
}

const std::string* SuggestedValues::find(RowNumber row) const {
    const auto entry = std::ranges::lower_bound(entries_, std::pair(row, std::uint32_t{0}));
    return entry == entries_.end() || entry->first != row ? nullptr : &values_[entry->second];
}

}  // namespace rowgate
