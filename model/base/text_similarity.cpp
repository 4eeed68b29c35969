#include "model/base/edit_distance.h"
#include "model/base/text.h"

namespace rowgate {

std::string findClosestMatch(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string key = toNameKey(word.substr(0, getCharacterOffset(word, 200)));
    std::string best;
    std::size_t minDistance = std::string::npos;
    for (const std::string& candidate : candidates) {
        const std::string other = toNameKey(candidate);
        const std::size_t distance = computeEditDistance<char>(key, other);
        const bool isSubstring =
            std::min(key.size(), other.size()) >= 3 && (key.contains(other) || other.contains(key));
        if (distance < minDistance && (isSubstring || distance <= (std::max(key.size(), other.size()) + 1) / 3)) {
            minDistance = distance;
            best = candidate;
        }
    }
    return best;
}

Message formatSuggestion(std::string_view word, const std::vector<std::string>& candidates) {
    if (candidates.empty()) return {};
    const std::string closest = findClosestMatch(word, candidates);
    if (!closest.empty()) return Message::tr("Did you mean %1?").arg(quote(closest));
    return Message::tr("The choices are: %1.").arg(formatList(candidates, 20));
}

}  // namespace rowgate
