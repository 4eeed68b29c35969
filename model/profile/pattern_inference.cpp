#include "model/profile/pattern_inference.h"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>

#include "model/base/text.h"
#include "model/profile/shape.h"

namespace rowgate {
namespace {

template <typename Key>
using PatternCounts = std::map<Key, std::uint64_t>;

bool isClassSymbol(char symbol) {
    return symbol == '9' || symbol == 'A' || symbol == 'a';
}

/// A run of characters of one class, or one other character.
struct ShapeToken {
    std::string_view symbol;
    std::string_view text;
};

std::vector<ShapeToken> splitIntoTokens(std::string_view text, std::string_view shape) {
    std::vector<ShapeToken> tokens;
    while (!shape.empty() && !text.empty()) {
        const std::size_t length =
            isClassSymbol(shape.front()) ? std::min(shape.find_first_not_of(shape.front()), shape.size()) : 1;
        tokens.push_back(
            {shape.substr(0, getCharacterOffset(shape, 1)), text.substr(0, getCharacterOffset(text, length))});
        shape.remove_prefix(getCharacterOffset(shape, length));
        text.remove_prefix(tokens.back().text.size());
    }
    return tokens;
}

/// The texts at one token index of a `ShapeGroup`.
struct TokenStatistics {
    std::string symbol;
    PatternCounts<std::string_view> textCounts{};
};

/// The values whose tokens have the same symbols, whatever their lengths.
struct ShapeGroup {
    std::uint64_t count = 0;
    std::map<std::string, std::uint64_t> shapeCounts;
    std::vector<TokenStatistics> tokens;

    [[nodiscard]] const std::string& getCommonShape() const {
        return std::ranges::max_element(shapeCounts, {}, [](const auto& entry) { return entry.second; })->first;
    }
};

/// Returns the groups by descending count.
std::vector<ShapeGroup> groupByShape(std::span<const CountedValue> values) {
    std::map<std::string, ShapeGroup> groups;
    ShapeEncoder encoder;
    for (const CountedValue& value : values) {
        encoder.clear();
        const std::string_view shape = encoder.encodeShape(value.text);
        if (shape.ends_with("…")) continue;
        const std::vector<ShapeToken> tokens = splitIntoTokens(value.text, shape);
        std::string key;
        for (const ShapeToken& token : tokens) key += token.symbol;
        ShapeGroup& group = groups[key];
        if (group.count == 0) {
            for (const ShapeToken& token : tokens) group.tokens.push_back({std::string(token.symbol)});
        }
        group.count += value.count;
        group.shapeCounts[std::string(shape)] += value.count;
        for (const auto& [statistics, token] : std::views::zip(group.tokens, tokens))
            statistics.textCounts[token.text] += value.count;
    }
    std::vector<ShapeGroup> sorted(std::from_range, groups | std::views::values | std::views::as_rvalue);
    std::ranges::stable_sort(sorted, std::greater(), &ShapeGroup::count);
    return sorted;
}

/// Whether `count` of `total` is too many to be typing mistakes.
bool isEstablishedShare(std::uint64_t count, std::uint64_t total) {
    return count >= 3 && count * 20 >= total;
}

/// Returns the most common key if it has at least `minPercent` of the counts and no other key is established.
template <typename Key>
std::optional<Key> findDominantKey(const PatternCounts<Key>& counts, std::uint64_t minPercent) {
    const std::uint64_t total = std::ranges::fold_left(counts | std::views::values, std::uint64_t{0}, std::plus());
    const auto top = std::ranges::max_element(counts, {}, &PatternCounts<Key>::value_type::second);
    const bool hasRival = std::ranges::any_of(counts, [&](const auto& entry) {
        return entry.first != top->first && isEstablishedShare(entry.second, total);
    });
    return hasRival || top->second * 100 < total * minPercent ? std::nullopt : std::optional(top->first);
}

std::optional<std::size_t> findDominantLength(const TokenStatistics& token) {
    PatternCounts<std::size_t> lengthCounts;
    for (const auto& [text, count] : token.textCounts) lengthCounts[countCharacters(text)] += count;
    return findDominantKey(lengthCounts, 85);
}

std::string formatRepetition(std::string_view characterClass, std::size_t length) {
    return length == 1 ? std::string(characterClass) : std::format("{}{{{}}}", characterClass, length);
}

std::string getDigitRegex(const TokenStatistics& token, bool isSerial) {
    constexpr std::size_t minFixedLength = 4;
    constexpr std::size_t maxSerialLength = 8;
    const std::optional<std::size_t> length = findDominantLength(token);
    if (!length) return "[0-9]+";
    const auto hasText = [&](std::size_t size, std::string_view prefix) {
        return std::ranges::any_of(token.textCounts | std::views::keys, [&](std::string_view text) {
            return text.size() == size && text.starts_with(prefix);
        });
    };
    if (*length > 1 && hasText(*length, "0")) return formatRepetition("[0-9]", *length);
    if (*length < minFixedLength) return "[0-9]+";
    if (!isSerial || *length > maxSerialLength) return formatRepetition("[0-9]", *length);
    const bool hasGainedDigit = hasText(*length - 1, "9") && hasText(*length, "10");
    return hasGainedDigit ? "[0-9]+" : std::format("[0-9]{{{},}}", *length);
}

struct GroupPattern {
    std::string regex;
    bool hasDigits = false;
    bool hasSpace = false;
    bool hasVariableWord = false;
};

void appendLetterRegex(GroupPattern& pattern, const TokenStatistics& token, bool allowsLiterals) {
    if (const auto literal = findDominantKey(token.textCounts, 80); literal && allowsLiterals) {
        pattern.regex += *literal;
        return;
    }
    const bool isAscii = std::ranges::all_of(token.textCounts | std::views::keys, [](std::string_view text) {
        return countCharacters(text) == text.size();
    });
    const std::string_view upper = isAscii ? "[A-Z]" : R"(\p{Lu})";
    const std::string_view lower = isAscii ? "[a-z]" : R"([^\P{L}\p{Lu}])";
    const std::string_view characterClass = token.symbol == "A" ? upper : lower;
    if (const std::optional<std::size_t> length = findDominantLength(token)) {
        pattern.regex += formatRepetition(characterClass, *length);
    } else {
        pattern.regex.append(characterClass).append("+");
        pattern.hasVariableWord = true;
    }
}

GroupPattern getGroupPattern(const ShapeGroup& group, PatternOptions options) {
    GroupPattern pattern;
    for (const TokenStatistics& token : group.tokens) {
        if (token.symbol == "9") {
            pattern.regex += getDigitRegex(token, options.isSerial && &token == &group.tokens.back());
            pattern.hasDigits = true;
        } else if (isClassSymbol(token.symbol.front())) {
            appendLetterRegex(pattern, token, options.allowsLiterals);
        } else {
            pattern.regex += escapeRegex(token.symbol);
            pattern.hasSpace |= token.symbol == " ";
        }
    }
    return pattern;
}

}  // namespace

std::string escapeRegex(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        if (std::string_view(R"(\.+*?()|[]{}^$)").contains(byte)) escaped += '\\';
        escaped += byte;
    }
    return escaped;
}

std::optional<InferredPattern> inferPattern(std::span<const CountedValue> values, PatternOptions options) {
    constexpr std::size_t maxGroupCount = 4;
    constexpr std::size_t maxLetterCodeLength = 4;
    std::uint64_t total = 0;
    for (const CountedValue& value : values) total += value.count;
    const std::vector<ShapeGroup> groups = groupByShape(values);
    std::vector<std::string> alternatives;
    std::uint64_t coveredCount = 0;
    for (const ShapeGroup& group : groups) {
        if (!isEstablishedShare(group.count, total)) break;
        const GroupPattern pattern = getGroupPattern(group, options);
        const bool isLetterCode = group.tokens.size() == 1 && !pattern.hasVariableWord &&
                                  group.getCommonShape().size() <= maxLetterCodeLength;
        const bool isFreeText = pattern.hasSpace && pattern.hasVariableWord;
        if (alternatives.size() == maxGroupCount || isFreeText) return {};
        if (alternatives.empty() && !pattern.hasDigits && !isLetterCode) return {};
        alternatives.push_back(pattern.regex);
        coveredCount += group.count;
    }
    // A column with several common shapes is likely to have further, rare ones that are valid.
    if (alternatives.empty() || (groups.front().count * 100 < total * 70 && coveredCount * 100 < total * 90)) return {};
    return InferredPattern{join(alternatives, "|"), groups.front().getCommonShape()};
}

}  // namespace rowgate
