#pragma once

#include <algorithm>
#include <numeric>
#include <string_view>
#include <vector>

namespace rowgate {

/// Levenshtein distance, with an adjacent transposition as one edit.
template <class Character>
std::size_t computeEditDistance(std::basic_string_view<Character> from, std::basic_string_view<Character> to) {
    std::vector<std::size_t> beforePrevious(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> current(to.size() + 1);
    std::ranges::iota(current, 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        beforePrevious.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t cost = from[i - 1] == to[j - 1] ? 0 : 1;
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                current[j] = std::min(current[j], beforePrevious[j - 2] + 1);
            }
        }
    }
    return current.back();
}

}  // namespace rowgate
