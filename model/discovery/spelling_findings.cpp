#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/cell_findings.h"
#include "model/profile/misspellings.h"

namespace rowgate {
namespace {

using MisspellingLevel = Misspelling::Level;

/// Among thousands of names or titles, some are always a few edits apart, and clustering them takes time.
constexpr std::size_t maxDistinctCountForSpelling = 20'000;
constexpr std::size_t maxDistinctCountForWords = 2'000;

/// Returns the deepest level at which the variants are too many to be valid values that happen to be similar.
MisspellingLevel chooseMisspellingLevel(const std::vector<CountedValue>& values,
                                        const std::vector<Misspelling>& misspellings) {
    // Valid values resemble a common one by chance, so the variants must be a large share of the values that could.
    constexpr std::size_t minValuePercent = 15;
    constexpr std::size_t minWordPercent = 5;
    constexpr std::size_t minWordVariantCount = 2;
    const auto countLevel = [&](MisspellingLevel level) {
        return static_cast<std::size_t>(std::ranges::count(misspellings, level, &Misspelling::level));
    };
    const std::uint64_t maxCount = std::ranges::max(values, {}, &CountedValue::count).count;
    const auto rareCount = static_cast<std::size_t>(std::ranges::count_if(
        values, [&](const CountedValue& value) { return value.count == 1 || value.count * 20 <= maxCount; }));
    const std::size_t wordCount = countLevel(MisspellingLevel::Word);
    const std::size_t valueCount = countLevel(MisspellingLevel::Value);
    if (wordCount >= minWordVariantCount && wordCount * 100 >= rareCount * minWordPercent)
        return MisspellingLevel::Word;
    return valueCount * 100 >= rareCount * minValuePercent ? MisspellingLevel::Value : MisspellingLevel::Formatting;
}

Message describeMisspellings(const DiscoveryColumn& column, const std::vector<CountedValue>& values,
                             const std::vector<Misspelling>& misspellings) {
    const auto variantCount = std::ssize(misspellings);
    const auto example =
        std::ranges::find_if(misspellings, [](const Misspelling& item) { return !item.correction.empty(); });
    if (column.isSensitive || example == misspellings.end()) {
        return Message::tr("%1 has %# rare [variant|variants] of more common spellings.", nullptr, variantCount)
            .arg(quote(column.field.name));
    }
    return Message::tr("%1 has %# rare [variant|variants] of more common spellings, such as %2 for %3.", nullptr,
                       variantCount)
        .arg(quote(column.field.name))
        .arg(quote(values[example->index].text))
        .arg(quote(example->correction));
}

}  // namespace

std::optional<Finding> detectMisspellings(const DiscoveryColumn& column, const RowSample& sample, Progress& progress) {
    const Vector& cells = column.sample.values;
    if (column.profile.distinct > maxDistinctCountForSpelling) return {};
    // The profile's counts cover the entire table, so they include variants that the sample misses.
    const bool usesProfile = !sample.isComplete() && column.profile.isExact;
    std::vector<CountedValue> values = usesProfile ? column.profile.values : std::vector<CountedValue>();
    absl::flat_hash_map<std::string, std::size_t> indexByText;
    for (std::size_t index = 0; index < values.size(); ++index) indexByText.emplace(values[index].text, index);
    for (std::size_t code = 0; code < cells.size() && !usesProfile; ++code) {
        if (cells.state[code] != State::Valid) continue;
        const auto [entry, isNew] = indexByText.try_emplace(std::string(cells.text[code]), values.size());
        if (isNew) values.push_back({entry->first});
        values[entry->second].count += column.sample.counts[code];
    }
    const MisspellingLevel maxLevel =
        values.size() <= maxDistinctCountForWords ? MisspellingLevel::Word : MisspellingLevel::Value;
    std::vector<Misspelling> misspellings = findMisspellings(values, maxLevel, progress);
    if (misspellings.empty()) return {};
    const MisspellingLevel level = chooseMisspellingLevel(values, misspellings);
    std::erase_if(misspellings, [&](const Misspelling& item) { return item.level > level; });
    if (misspellings.empty()) return {};

    Finding finding{.kind = "spelling",
                    .columns = {column.index},
                    .sentence = describeMisspellings(column, values, misspellings),
                    .test = createTestNode("spelling", {column.field.name}),
                    .confidence = level == MisspellingLevel::Word ? 0.8 : 0.9,
                    .isSpeculative = true};
    if (level != MisspellingLevel::Value)
        finding.test.set("compare", YamlNode::makeScalar(level == MisspellingLevel::Word ? "words" : "formatting"));
    std::vector<bool> isFlagged(cells.size());
    std::vector<std::size_t> misspeltIndexes;
    for (const Misspelling& misspelling : misspellings) misspeltIndexes.push_back(misspelling.index);
    for (std::size_t code = 0; code < cells.size(); ++code) {
        const auto entry =
            cells.state[code] == State::Valid ? indexByText.find(std::string(cells.text[code])) : indexByText.end();
        isFlagged[code] = entry != indexByText.end() && std::ranges::binary_search(misspeltIndexes, entry->second);
    }
    // If the sample has none of the variants, `rows` stays unset, so that the test runs on the entire table.
    if (RowSet rows = selectRowsByCode(sample, column.sample, isFlagged); rows.size() > 0)
        finding.rows = std::move(rows);
    return finding;
}

}  // namespace rowgate
