#include "model/profile/variants.h"

#include <QString>
#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

#include "model/base/edit_distance.h"
#include "model/base/text.h"

namespace rowgate {
namespace {

// The minimum ratio of the common value's count to the variant's count, by the strength of the evidence.
constexpr std::uint64_t certainVariantRatio = 2;
constexpr std::uint64_t likelyVariantRatio = 5;
constexpr std::uint64_t possibleVariantRatio = 20;
constexpr std::uint64_t unlikelyVariantRatio = 100;

constexpr std::size_t maxVariantEdits = 3;

/// A value in the forms in which spellings are compared.
struct SpellingForm {
    std::u32string cased;   // Without accents; each run of white space is one space.
    std::u32string folded;  // `cased` in lowercase, of the same length.
    std::u32string numbers;

    explicit SpellingForm(std::string_view text) {
        if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
            for (const char byte : text) appendCharacter(static_cast<char32_t>(byte));
        } else {
            const QString decomposed = QString::fromUtf8(text).normalized(QString::NormalizationForm_D);
            for (const char32_t character : decomposed.toStdU32String()) appendCharacter(character);
        }
        if (cased.ends_with(U' ')) cased.pop_back();
        folded = cased;
        for (char32_t& character : folded) character = QChar::toCaseFolded(character);
        extractNumbers();
    }

    [[nodiscard]] std::u32string getUnspacedKey() const {
        std::u32string key = folded;
        std::erase(key, U' ');
        return key + U'\0' + numbers;
    }

    /// The words in sorted order, without commas, so that `Lee, Ann` has the key of `Ann Lee`.
    [[nodiscard]] std::u32string getSortedWordsKey() const {
        std::u32string text = folded;
        std::ranges::replace(text, U',', U' ');
        std::vector<std::u32string_view> words;
        for (const auto word : std::views::split(text, U' ')) {
            if (!word.empty()) words.emplace_back(word);
        }
        std::ranges::sort(words);
        std::u32string key;
        for (const std::u32string_view word : words) key.append(word).push_back(U' ');
        return key + U'\0' + numbers;
    }

private:
    void appendCharacter(char32_t character) {
        // These letters have a stroke, which Unicode does not decompose.
        constexpr std::u32string_view stroked = U"đĐøØłŁ";
        constexpr std::u32string_view unstroked = U"dDoOlL";
        if (character >= 0x300 && character <= 0x36F) return;
        if (QChar::isSpace(character)) {
            if (!cased.empty() && !cased.ends_with(U' ')) cased += U' ';
        } else if (character == U'ß') {
            cased += U"ss";
        } else {
            const std::size_t index = character < 0x80 ? std::u32string_view::npos : stroked.find(character);
            cased += index == std::u32string_view::npos ? character : unstroked[index];
        }
    }

    /// Keeps the digits, and the signs and separators that change their meaning: `1.5` is not `15`.
    void extractNumbers() {
        char32_t separator = 0;  // The first character after the last digit that is not a letter.
        char32_t previous = U' ';
        for (std::size_t index = 0; index < folded.size(); previous = folded[index++]) {
            const char32_t character = folded[index];
            if (QChar::isDigit(character)) {
                if (separator != 0) numbers += std::exchange(separator, 0);
                numbers += character;
            } else if (previous == U' ' && std::u32string_view(U"-−.<>").contains(character) &&
                       QChar::isDigit(folded[index + 1])) {
                numbers += character;
            } else if (!numbers.empty() && separator == 0 && !QChar::isLetter(character)) {
                separator = character;
            }
        }
    }
};

/// The part of two values that remains without their common prefix and suffix.
struct SpellingDifference {
    std::size_t start = 0;
    std::size_t suffixLength = 0;

    SpellingDifference(std::u32string_view left, std::u32string_view right) {
        const std::size_t length = std::min(left.size(), right.size());
        while (start < length && left[start] == right[start]) ++start;
        while (start + suffixLength < length &&
               left[left.size() - suffixLength - 1] == right[right.size() - suffixLength - 1])
            ++suffixLength;
    }

    [[nodiscard]] std::u32string_view getCharacters(std::u32string_view text) const {
        return text.substr(start, text.size() - suffixLength - start);
    }

    /// `getCharacters`, extended to whole words.
    [[nodiscard]] std::u32string_view getWords(std::u32string_view text) const {
        const std::size_t first = text.substr(0, start).rfind(U' ') + 1;
        return text.substr(first, text.find(U' ', text.size() - suffixLength) - first);
    }
};

bool hasLowercaseLetter(std::u32string_view text) {
    return std::ranges::any_of(text, [](char32_t character) { return QChar::isLower(character); });
}

/// Whether `word` is likely to have valid neighbours one edit away, as `XL`, `III` and `OR-99` have.
bool isCodeWord(std::u32string_view word) {
    const bool hasDigit = std::ranges::any_of(word, [](char32_t character) { return QChar::isDigit(character); });
    return !hasLowercaseLetter(word) && (word.size() <= 4 || hasDigit);
}

/// The length of the run of letters that includes `index`; 0 if that character is not a letter.
std::size_t countLettersAround(std::u32string_view text, std::size_t index) {
    std::size_t first = index;
    std::size_t end = index;
    while (end < text.size() && QChar::isLetter(text[end])) ++end;
    while (end > index && first > 0 && QChar::isLetter(text[first - 1])) --first;
    return end - first;
}

/// The count ratio from which `rare` is a misspelling of `common`, one edit away. Empty if it never is.
std::optional<std::uint64_t> getSingleEditRatio(const SpellingForm& rare, const SpellingForm& common,
                                                const SpellingDifference& difference) {
    const std::u32string_view added = difference.getCharacters(rare.cased);
    const std::u32string_view removed = difference.getCharacters(common.cased);
    const std::u32string_view word = difference.getWords(common.cased);
    const bool isCode = isCodeWord(word);
    if (isCode && hasLowercaseLetter(added)) return certainVariantRatio;
    // A doubled capital makes another size or grade: `X-Large` and `XX-Large`, `AA` and `AAA`.
    if (added.size() == 1 && removed.empty() && QChar::isUpper(added[0]) && difference.start > 0 &&
        common.cased[difference.start - 1] == added[0] && countLettersAround(common.folded, difference.start - 1) <= 2)
        return {};
    if (added.size() == 1 && removed.size() == 1) {
        // Most pairs of valid values that are one edit apart differ by a substitution: `US` and `UK`, `Iran` and
        // `Iraq`.
        const std::size_t letterCount = countLettersAround(common.folded, difference.start);
        if (isCode || letterCount == 1) return {};
        if (letterCount == 2) return unlikelyVariantRatio;
        return letterCount <= 4 ? possibleVariantRatio : likelyVariantRatio;
    }
    if (added.size() == 2) return common.cased.size() == 2 ? possibleVariantRatio : certainVariantRatio;
    if (common.cased.size() == 1) return {};
    if (isCode) return word.size() <= 2 ? possibleVariantRatio : likelyVariantRatio;
    return certainVariantRatio;
}

struct EditMatch {
    std::size_t editCount;
    std::uint64_t minRatio;
};

/// `countRatio` is how many times as common `common` is. It only serves to skip the search for several edits.
std::optional<EditMatch> matchByEdits(const SpellingForm& rare, const SpellingForm& common, std::uint64_t countRatio) {
    constexpr std::size_t maxDifferenceLength = 200;
    constexpr std::size_t minLengthForTwoEdits = 9;
    constexpr std::size_t minLengthForThreeEdits = 16;
    if (rare.numbers != common.numbers) return {};
    const SpellingDifference difference(rare.folded, common.folded);
    const std::u32string_view added = difference.getCharacters(rare.folded);
    const std::u32string_view removed = difference.getCharacters(common.folded);
    const std::size_t differenceLength = std::max(added.size(), removed.size());
    const bool isSwap = added.size() == 2 && removed.size() == 2 && added[0] == removed[1] && added[1] == removed[0];
    if (differenceLength <= 1 || isSwap) {
        const std::optional<std::uint64_t> ratio = getSingleEditRatio(rare, common, difference);
        return ratio ? std::optional(EditMatch{1, *ratio}) : std::nullopt;
    }
    // Trailing punctuation, as in `Paris...`, does not make another word.
    if (removed.empty() && difference.suffixLength == 0 && added.size() <= maxVariantEdits &&
        common.folded.size() > 1 &&
        std::ranges::all_of(added, [](char32_t character) { return QChar::isPunct(character); }))
        return EditMatch{added.size(), certainVariantRatio};
    if (countRatio < possibleVariantRatio || differenceLength > maxDifferenceLength) return {};
    const std::size_t length =
        std::min(difference.getWords(rare.folded).size(), difference.getWords(common.folded).size());
    // Another prefix makes another word: `supported` and `unsupported`, `northeast` and `southeast`.
    const bool isPrefix =
        (difference.start == 0 || common.folded[difference.start - 1] == U' ') && differenceLength <= 4;
    if (length < minLengthForTwoEdits || isPrefix) return {};
    const std::size_t editCount = computeEditDistance(added, removed);
    if (editCount > (length >= minLengthForThreeEdits ? maxVariantEdits : 2)) return {};
    return EditMatch{editCount, possibleVariantRatio};
}

/// Finds the common values that may be a few edits from a value, without comparing all pairs.
class EditCandidateIndex {
public:
    /// Values are added by descending count. `id` is returned by `findCandidates`.
    void addValue(std::size_t id, const SpellingForm& form) {
        if (frequent_.size() < maxFrequentCount) frequent_.push_back({id, form.folded.size(), getCharacterMask(form)});
        if (idsByHash_.size() >= maxHashCount) return;
        for (const std::uint64_t hash : hashDeletions(form)) idsByHash_.try_emplace(hash, id);
    }

    /// Sorted. Values one edit away share a deletion with `form`; more edits are tried only for the most common values.
    [[nodiscard]] std::vector<std::size_t> findCandidates(const SpellingForm& form) const {
        std::vector<std::size_t> ids;
        if (frequent_.empty()) return ids;
        for (const std::uint64_t hash : hashDeletions(form)) {
            if (const auto match = idsByHash_.find(hash); match != idsByHash_.end()) ids.push_back(match->second);
        }
        const std::uint64_t mask = getCharacterMask(form);
        for (const FrequentValue& value : frequent_) {
            if (std::max(value.length, form.folded.size()) - std::min(value.length, form.folded.size()) <=
                    maxVariantEdits &&
                std::cmp_less_equal(std::popcount(mask & ~value.characterMask), maxVariantEdits) &&
                std::cmp_less_equal(std::popcount(value.characterMask & ~mask), maxVariantEdits))
                ids.push_back(value.id);
        }
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
        return ids;
    }

private:
    static constexpr std::size_t maxFrequentCount = 100;
    static constexpr std::size_t maxHashCount = 4'000'000;

    struct FrequentValue {
        std::size_t id;
        std::size_t length;
        std::uint64_t characterMask;
    };

    static std::uint64_t getCharacterMask(const SpellingForm& form) {
        std::uint64_t mask = 0;
        for (const char32_t character : form.folded) mask |= std::uint64_t{1} << (character % 64);
        return mask;
    }

    /// The polynomial hashes of the value, and of the value without each one of its characters.
    static std::vector<std::uint64_t> hashDeletions(const SpellingForm& form) {
        constexpr std::uint64_t base = 0x9E3779B97F4A7C15U;
        const std::u32string& text = form.folded;
        std::vector<std::uint64_t> hashes(text.size() + 1, std::hash<std::u32string>()(form.numbers));
        for (std::size_t index = 0; index < text.size(); ++index)
            hashes[index + 1] = hashes[index] * base + text[index];
        std::uint64_t suffixHash = 0;
        std::uint64_t power = 1;
        for (std::size_t index = text.size(); index-- > 0; power *= base) {
            hashes[index] = hashes[index] * power + suffixHash;
            suffixHash += text[index] * power;
        }
        return hashes;
    }

    absl::flat_hash_map<std::uint64_t, std::size_t> idsByHash_;  // The most common value that has the hash.
    std::vector<FrequentValue> frequent_;
};

/// Visits the values by descending count. Each one becomes a variant of an earlier value or a preferred spelling.
class VariantClusterer {
public:
    explicit VariantClusterer(std::span<const CountedValue> values) : values_(values) {}

    void addValue(std::size_t index) {
        SpellingForm form(values_[index].text);
        std::u32string unspacedKey = form.getUnspacedKey();
        std::u32string sortedWordsKey = form.getSortedWordsKey();
        if (const auto match = idByUnspacedKey_.find(unspacedKey); match != idByUnspacedKey_.end()) {
            const bool isCaseOrSpacing = getAccentedKey(index) == getAccentedKey(preferred_[match->second]);
            addEquivalent(match->second, index, isCaseOrSpacing ? VariantKind::CaseOrSpacing : VariantKind::Accents);
        } else if (const auto other = idBySortedWordsKey_.find(sortedWordsKey); other != idBySortedWordsKey_.end()) {
            addEquivalent(other->second, index, VariantKind::WordOrder);
        } else if (!addMisspelling(index, form)) {
            const std::size_t id = preferred_.size();
            preferred_.push_back(index);
            idByUnspacedKey_.emplace(std::move(unspacedKey), id);
            idBySortedWordsKey_.emplace(std::move(sortedWordsKey), id);
            if (values_[index].count < certainVariantRatio) return;
            candidates_.addValue(id, form);
            repeatedForms_.push_back(std::move(form));
        }
    }

    std::vector<VariantGroup> takeGroups() {
        std::vector<VariantGroup> groups;
        for (auto& [id, variants] : variantsById_) groups.push_back({preferred_[id], std::move(variants)});
        return groups;
    }

private:
    [[nodiscard]] std::string getAccentedKey(std::size_t index) const {
        std::string key = toNameKey(values_[index].text);
        std::erase(key, ' ');
        return key;
    }

    [[nodiscard]] std::uint64_t getCount(std::size_t id) const { return values_[preferred_[id]].count; }

    void addEquivalent(std::size_t id, std::size_t index, VariantKind kind) {
        const std::uint64_t count = values_[index].count;
        const std::uint64_t ratio = kind == VariantKind::WordOrder ? likelyVariantRatio : certainVariantRatio;
        const bool isRare = count * ratio <= getCount(id);
        variantsById_[id].push_back({index, kind, isRare, !isRare});
    }

    /// Returns false if the value at `index` is not a few edits from a much more common value.
    bool addMisspelling(std::size_t index, const SpellingForm& form) {
        const std::uint64_t count = values_[index].count;
        // A value that repeats is less likely to be an accident.
        const std::uint64_t minRatio = count == 1   ? certainVariantRatio
                                       : count < 10 ? likelyVariantRatio
                                                    : possibleVariantRatio;
        if (preferred_.empty() || count * minRatio > getCount(0)) return false;
        std::optional<std::size_t> bestId;
        std::size_t bestEditCount = maxVariantEdits + 1;
        bool isAmbiguous = false;
        for (const std::size_t id : candidates_.findCandidates(form)) {
            if (!bestId && count * minRatio > getCount(id)) break;
            const std::optional<EditMatch> match =
                matchByEdits(form, repeatedForms_[id], getCount(id) / std::max<std::uint64_t>(count, 1));
            if (!match) continue;
            if (match->editCount < bestEditCount && count * std::max(minRatio, match->minRatio) <= getCount(id)) {
                bestId = id;
                bestEditCount = match->editCount;
                isAmbiguous = false;
            } else if (match->editCount <= bestEditCount && bestId) {
                isAmbiguous |= getCount(id) * possibleVariantRatio > getCount(*bestId);
            }
        }
        if (bestId) variantsById_[*bestId].push_back({index, VariantKind::Edits, true, isAmbiguous});
        return bestId.has_value();
    }

    std::span<const CountedValue> values_;
    std::vector<std::size_t> preferred_;       // The index in `values_` of each preferred spelling, by id.
    std::vector<SpellingForm> repeatedForms_;  // By id, for the preferred spellings that repeat.
    absl::flat_hash_map<std::u32string, std::size_t> idByUnspacedKey_;
    absl::flat_hash_map<std::u32string, std::size_t> idBySortedWordsKey_;
    EditCandidateIndex candidates_;
    std::map<std::size_t, std::vector<Variant>> variantsById_;
};

}  // namespace

std::vector<VariantGroup> clusterVariants(std::span<const CountedValue> values, Progress& progress) {
    std::vector<std::size_t> order(values.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, [&](std::size_t left, std::size_t right) {
        return std::tie(values[right].count, values[left].text) < std::tie(values[left].count, values[right].text);
    });
    VariantClusterer clusterer(values);
    for (const std::size_t index : order) {
        progress.advance();
        clusterer.addValue(index);
    }
    return clusterer.takeGroups();
}

}  // namespace rowgate
