#include <re2/re2.h>

#include <algorithm>
#include <ranges>

#include "model/base/text.h"
#include "model/discovery/relation_findings.h"

namespace rowgate {
namespace {

enum class ContentClass : std::uint8_t { Unknown, Date, Number, Email, Url, Words };

/// What a column named `name` should contain. Only its last word counts: `payment date`, but `date format`.
ContentClass getExpectedContent(std::string name) {
    static const RE2 camelCaseBoundary(R"((\p{Ll})(\p{Lu}))");
    static const RE2 pattern(R"((?:^|[^\pL])(?:(date|datum|timestamp|dob|birthday)|)"
                             R"((amount|price|total|quantity|qty|cost|balance|salary|age|weight|latitude|longitude|)"
                             R"(betrag|preis|menge)|(e-?mail)|(url|website)|)"
                             R"((name|surname|city|town|country|description|status|currency|stadt|ort))[^\pL]*$)");
    RE2::GlobalReplace(&name, camelCaseBoundary, R"(\1 \2)");
    std::array<std::string, 5> groups;
    RE2::PartialMatch(toNameKey(name), pattern, groups.data(), &groups[1], &groups[2], &groups[3], &groups[4]);
    const auto* const group = std::ranges::find_if_not(groups, &std::string::empty);
    return group == groups.end() ? ContentClass::Unknown : static_cast<ContentClass>(group - groups.begin() + 1);
}

/// The class of at least 90% of the first sampled values.
ContentClass getActualContent(const DiscoveryColumn& column) {
    constexpr std::size_t maxCellCount = 200;
    static const std::array<RE2, 5> patterns{RE2(R"(\d{1,4}[-./]\d{1,2}[-./]\d{2,4}([ T].*)?)"), RE2(R"([-+]?[\d.,]+)"),
                                             RE2(R"([^@\s]+@[^@\s]+\.\pL+)"), RE2(R"((https?://|www\.)\S+)"),
                                             RE2(R"(\pL[\pL\pM .,'&()-]*)")};
    if (hasDate(column.field.format.type)) return ContentClass::Date;
    if (isNumber(column.field.format.type)) return ContentClass::Number;
    std::array<std::size_t, 6> counts{};
    std::size_t cellCount = 0;
    for (std::size_t index = 0; index < column.sample.codes.size() && cellCount < maxCellCount; ++index) {
        if (column.sample.getState(index) == State::Empty) continue;
        ++cellCount;
        const auto* const match = std::ranges::find_if(
            patterns, [&](const RE2& pattern) { return RE2::FullMatch(column.sample.getText(index), pattern); });
        ++counts.at(match == patterns.end() ? 0 : static_cast<std::size_t>(match - patterns.begin()) + 1);
    }
    const auto* const mode = std::ranges::max_element(counts);
    return *mode * 10 >= cellCount * 9 ? static_cast<ContentClass>(mode - counts.begin()) : ContentClass::Unknown;
}

/// A date may be stored as a number.
bool isContentMismatch(ContentClass expected, ContentClass actual) {
    return expected != ContentClass::Unknown && actual != ContentClass::Unknown && expected != actual &&
           (expected != ContentClass::Date || actual != ContentClass::Number);
}

}  // namespace

std::optional<Finding> detectHeaderMismatch(const EncodedTable& table) {
    std::vector<ContentClass> expected;
    std::vector<ContentClass> actual;
    for (const DiscoveryColumn& column : table.input.columns) {
        expected.push_back(getExpectedContent(column.field.name));
        actual.push_back(getActualContent(column));
    }
    // Each mismatched header, with the nearest column that has its content and is not named for it.
    std::vector<std::size_t> columns;
    std::vector<Message> examples;
    for (std::size_t column = 0; column < expected.size(); ++column) {
        if (!isContentMismatch(expected[column], actual[column])) continue;
        for (const std::size_t other : {column + 1, column - 1, column + 2, column - 2}) {
            if (other >= actual.size() || actual[other] != expected[column] || expected[other] == actual[other])
                continue;
            columns.push_back(column);
            examples.push_back(Message::tr("The values that fit %1 are under %2.")
                                   .arg(quote(table.getName(column)))
                                   .arg(quote(table.getName(other))));
            break;
        }
    }
    // Alone, a header for words or numbers may just be loosely named.
    const auto isSpecific = [&](std::size_t column) {
        return expected[column] != ContentClass::Words && expected[column] != ContentClass::Number;
    };
    if (columns.size() < 2 && std::ranges::none_of(columns, isSpecific)) return {};
    examples.resize(std::min(examples.size(), Finding::maxExampleCount));
    examples.insert(examples.begin(), Message::tr("The header seems out of step with the data."));
    return Finding{.kind = "header_mismatch",
                   .columns = table.getSchemaIndexes(columns),
                   .sentence = Message::join(std::move(examples)),
                   .confidence = columns.size() < 2 ? 0.6 : 0.9,
                   .isTableLevel = true};
}

}  // namespace rowgate
