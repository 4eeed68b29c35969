#include "model/profile/misspellings.h"

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {
namespace {

/// The runs of letters in `text` that are long enough to be compared. Any non-ASCII character counts as a letter.
std::vector<std::string_view> splitComparableWords(std::string_view text) {
    constexpr std::size_t minWordLength = 5;
    std::vector<std::string_view> words;
    for (std::size_t first = 0, end = 0; first < text.size(); first = ++end) {
        while (end < text.size() && (isAsciiLetter(text[end]) || static_cast<unsigned char>(text[end]) >= 0x80)) ++end;
        const std::string_view word = text.substr(first, end - first);
        if (countCharacters(word) >= minWordLength) words.push_back(word);
    }
    return words;
}

/// Whether two words differ only in their last letter, as inflected forms do.
bool differInEnding(std::string_view left, std::string_view right) {
    const auto [leftRest, rightRest] = std::ranges::mismatch(left, right);
    return left.end() - leftRest <= 1 && right.end() - rightRest <= 1;
}

/// Maps each misspelt word of `values` to its correction, which is empty if it is ambiguous.
absl::flat_hash_map<std::string, std::string> findWordCorrections(std::span<const CountedValue> values,
                                                                  Progress& progress) {
    constexpr std::uint64_t minCommonWordCount = 3;
    absl::flat_hash_map<std::string_view, std::uint64_t, std::hash<std::string_view>, std::equal_to<>> countByWord;
    for (const CountedValue& value : values) {
        progress.advance();
        for (const std::string_view word : splitComparableWords(value.text)) countByWord[word] += value.count;
    }
    std::vector<CountedValue> words;
    words.reserve(countByWord.size());
    for (const auto& [word, count] : countByWord) words.push_back({std::string(word), count});
    absl::flat_hash_map<std::string, std::string> corrections;
    for (const VariantGroup& group : clusterVariants(words, progress)) {
        const CountedValue& common = words[group.preferredIndex];
        for (const Variant& variant : group.variants) {
            const std::string& word = words[variant.index].text;
            if (variant.kind == VariantKind::Edits && common.count >= minCommonWordCount &&
                !differInEnding(foldCase(word), foldCase(common.text)))
                corrections[word] = variant.isAmbiguous ? "" : common.text;
        }
    }
    return corrections;
}

/// Appends the values that are not in `misspellings` and contain a misspelt word.
void appendWordMisspellings(std::span<const CountedValue> values, std::vector<Misspelling>& misspellings,
                            Progress& progress) {
    const auto corrections = findWordCorrections(values, progress);
    std::vector<bool> isReported(values.size());
    for (const Misspelling& misspelling : misspellings) isReported[misspelling.index] = true;
    for (std::size_t index = 0; index < values.size() && !corrections.empty(); ++index) {
        if (isReported[index]) continue;
        const std::string_view text = values[index].text;
        std::string corrected;
        std::size_t copiedSize = 0;
        bool isAmbiguous = false;
        for (const std::string_view word : splitComparableWords(text)) {
            const auto correction = corrections.find(std::string(word));
            if (correction == corrections.end()) continue;
            const auto offset = static_cast<std::size_t>(word.data() - text.data());
            corrected.append(text.substr(copiedSize, offset - copiedSize)).append(correction->second);
            copiedSize = offset + word.size();
            isAmbiguous |= correction->second.empty();
        }
        if (copiedSize == 0) continue;
        corrected += text.substr(copiedSize);
        misspellings.push_back({index, Misspelling::Level::Word, isAmbiguous ? "" : std::move(corrected)});
    }
}

}  // namespace

std::vector<Misspelling> findMisspellings(std::span<const CountedValue> values, Misspelling::Level maxLevel,
                                          Progress& progress) {
    using Level = Misspelling::Level;
    std::vector<Misspelling> misspellings;
    const bool hasRepeatedValue =
        std::ranges::any_of(values, [](const CountedValue& value) { return value.count > 1; });
    for (const VariantGroup& group :
         hasRepeatedValue ? clusterVariants(values, progress) : std::vector<VariantGroup>()) {
        for (const Variant& variant : group.variants) {
            const Level level = variant.kind == VariantKind::Edits ? Level::Value : Level::Formatting;
            if (variant.isRare && level <= maxLevel)
                misspellings.push_back(
                    {variant.index, level, variant.isAmbiguous ? "" : values[group.preferredIndex].text});
        }
    }
    if (maxLevel == Level::Word) appendWordMisspellings(values, misspellings, progress);
    std::ranges::sort(misspellings, {}, &Misspelling::index);
    return misspellings;
}

}  // namespace rowgate
