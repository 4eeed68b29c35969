#include "model/discovery/column_findings.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/base/mojibake.h"
#include "model/base/text.h"

namespace rowgate {
namespace {

/// A defect in more cells than this is how the source system writes the column, so its test is offered disabled.
bool isSystematicDefect(std::uint64_t count, std::uint64_t total) {
    return count > 2 && count * 10 > total;
}

void detectEmptyColumn(ColumnInspector& inspector) {
    const DiscoveryColumn& column = inspector.column;
    Finding& finding = inspector.addFinding(
        "empty_column",
        Message::tr("%1 is empty in all %2 rows.").arg(quote(column.field.name)).arg(column.profile.empty),
        inspector.createTest("not_null"), 0.4);
    finding.isTableLevel = true;
    finding.isRecommended = false;
    finding.rows = RowSet();
}

void detectPadding(ColumnInspector& inspector) {
    const ColumnProfile& profile = inspector.column.profile;
    if (profile.paddedCount == 0) return;
    const bool isSystematic = isSystematicDefect(profile.paddedCount, profile.valid);
    const Message sentence = Message::tr("%1 has leading or trailing white space in %2 of its %3 values.")
                                 .arg(quote(inspector.column.field.name))
                                 .arg(profile.paddedCount)
                                 .arg(profile.valid);
    inspector
        .addFinding("padded", sentence, inspector.createTest("format", {{"format", "trimmed"}}),
                    isSystematic ? 0.3 : 0.6)
        .isRecommended = !isSystematic;
}

void detectMojibake(ColumnInspector& inspector) {
    static const RE2 mojibake(mojibakeRegex);
    if (inspector.column.profile.nonAsciiCount == 0) return;
    const std::vector<std::size_t> codes = inspector.findCodes([&](std::size_t code) {
        const std::string_view text = inspector.getText(code);
        return countCharacters(text) != text.size() && RE2::FullMatch(text, mojibake);
    });
    if (codes.empty() && inspector.isSampleComplete()) return;
    Finding& finding =
        inspector.addFinding("mojibake",
                             Message::tr("%1 has garbled characters: some text was decoded with the wrong encoding.")
                                 .arg(quote(inspector.column.field.name)),
                             inspector.createTest("format", {{"format", "well_encoded"}}), 0.95);
    finding.isSpeculative = true;
    if (inspector.isSampleComplete()) finding.rows = inspector.findRows(codes);
}

/// Detects many distinct values of the maximum length, in a column whose other lengths vary.
void detectTruncation(ColumnInspector& inspector) {
    constexpr std::size_t minLength = 10;
    constexpr std::size_t minDistinctCount = 5;
    constexpr std::size_t windowSize = 5;
    const ColumnProfile& profile = inspector.column.profile;
    if (!profile.max || *profile.max < Decimal(minLength) || *profile.max > Decimal(maxCountedLength)) return;
    const auto maxLength = static_cast<std::size_t>(profile.max->toDouble());
    std::vector<std::size_t> distinctCounts(maxLength + 1);
    const std::vector<std::size_t> codes = inspector.findCodes([&](std::size_t code) {
        const std::size_t length = std::min(countCharacters(inspector.getText(code)), maxLength);
        ++distinctCounts[length];
        return length == maxLength;
    });
    const std::size_t maxShorterCount =
        std::ranges::max(std::span(distinctCounts).subspan(maxLength - windowSize, windowSize));
    const auto lengthCount = std::ranges::count_if(distinctCounts, [](std::size_t count) { return count > 0; });
    // Values without spaces that have one length are codes.
    const auto phraseCount =
        std::ranges::count_if(codes, [&](std::size_t code) { return inspector.getText(code).contains(' '); });
    const std::uint64_t count = profile.lengthCounts[maxLength];
    if (codes.size() < minDistinctCount || codes.size() < 3 * maxShorterCount ||
        lengthCount <= std::ptrdiff_t{windowSize} || phraseCount * 2 < std::ssize(codes) ||
        count * 4 > profile.valid * 3)
        return;
    Finding& finding = inspector.addFinding(
        "truncated",
        Message::tr("%1 appears to be truncated: %2 values have exactly %3 characters, and none has more.")
            .arg(quote(inspector.column.field.name))
            .arg(count)
            .arg(maxLength),
        inspector.createTest("length", {{"max", std::to_string(maxLength - 1)}}), 0.7);
    finding.rows = inspector.findRows(codes);
    finding.isRecommended = count * 4 <= profile.valid;
}

/// Detects single letters in a mostly empty column that are too varied to be flags or grades.
void detectStrayCharacters(ColumnInspector& inspector) {
    constexpr std::size_t minDistinctCount = 8;
    const DiscoveryColumn& column = inspector.column;
    if (column.profile.empty < column.profile.valid) return;
    const std::vector<std::size_t> codes =
        inspector.findCodes([&](std::size_t code) { return countCharacters(inspector.getText(code)) == 1; });
    if (codes.size() < minDistinctCount ||
        std::uint64_t{column.sample.counts[codes.front()]} * 4 > inspector.countCells(codes) ||
        !std::ranges::all_of(codes, [&](std::size_t code) { return isAsciiLetter(inspector.getText(code).front()); }))
        return;
    inspector
        .addFinding(
            "stray_character",
            Message::tr("%1 is mostly empty, but has %2 different single letters, which may be stray keystrokes.")
                .arg(quote(column.field.name))
                .arg(codes.size()),
            inspector.createTest("length", {{"min", "2"}}), 0.6)
        .rows = inspector.findRows(codes);
}

std::vector<Finding> inspectColumn(const DiscoveryColumn& column, const RowSample& sample) {
    ColumnInspector inspector(column, sample);
    if (column.profile.empty > 0 && column.profile.empty == column.profile.getCellCount()) detectEmptyColumn(inspector);
    if (column.profile.valid == 0) return std::move(inspector.findings);
    detectPadding(inspector);
    const std::vector<std::size_t> placeholderCodes = detectPlaceholders(inspector);
    if (column.profile.type == Type::Text) {
        detectMojibake(inspector);
        detectTruncation(inspector);
        detectStrayCharacters(inspector);
        detectShapes(inspector, placeholderCodes);
    }
    return std::move(inspector.findings);
}

/// One rule for all columns that have no empty cell, so that a clean table gets few suggestions.
std::optional<Finding> createCompletenessRule(const DiscoveryInput& input) {
    constexpr std::uint64_t minRowCount = 20;
    Finding finding{.kind = "complete_columns", .rows = RowSet()};
    std::vector<std::string> names;
    for (const DiscoveryColumn& column : input.columns) {
        if (column.isKey || column.profile.empty > 0) continue;
        finding.columns.push_back(column.index);
        names.push_back(column.field.name);
    }
    if (names.empty() || input.sample.tableRowCount < minRowCount) return {};
    finding.sentence =
        Message::tr("All %1 rows have a value in %2.").arg(input.sample.tableRowCount).arg(formatList(names));
    finding.test = createTestNode("not_null", names);
    if (names.size() > 1) finding.test.set("name", YamlNode::makeScalar("complete_columns"));
    return finding;
}

}  // namespace

std::vector<std::size_t> ColumnInspector::findCodes(const CodePredicate& predicate) const {
    std::vector<std::size_t> codes;
    for (std::size_t code = 0; code < column.sample.counts.size(); ++code) {
        if (column.sample.values.state[code] == State::Valid && predicate(code)) codes.push_back(code);
    }
    std::ranges::stable_sort(codes, std::greater(), [&](std::size_t code) { return column.sample.counts[code]; });
    return codes;
}

std::uint64_t ColumnInspector::countCells(const std::vector<std::size_t>& codes) const {
    std::uint64_t count = 0;
    for (const std::size_t code : codes) count += column.sample.counts[code];
    return count;
}

std::vector<std::string> ColumnInspector::getTexts(const std::vector<std::size_t>& codes) const {
    std::vector<std::string> texts;
    texts.reserve(codes.size());
    for (const std::size_t code : codes) texts.emplace_back(getText(code));
    return texts;
}

RowSet ColumnInspector::findRows(const std::vector<std::size_t>& codes) const {
    RowSet rows;
    if (codes.empty()) return rows;
    std::vector<std::uint8_t> isSelected(column.sample.counts.size());
    for (const std::size_t code : codes) isSelected[code] = 1;
    for (std::size_t index = 0; index < sample_.rows.size(); ++index) {
        if (isSelected[column.sample.codes[index]] != 0) rows.add(sample_.rows[index]);
    }
    return rows;
}

YamlNode ColumnInspector::createTest(std::string_view kind,
                                     const std::vector<std::pair<std::string, std::string>>& keys) const {
    return createTestNode(kind, {column.field.name}, keys);
}

Finding& ColumnInspector::addFinding(std::string kind, Message sentence, YamlNode test, double confidence) {
    return findings.emplace_back(Finding{.kind = std::move(kind),
                                         .columns = {column.index},
                                         .sentence = std::move(sentence),
                                         .test = std::move(test),
                                         .confidence = confidence});
}

std::vector<Finding> detectColumnFindings(const DiscoveryInput& input, Progress& progress) {
    std::vector<std::vector<Finding>> findingsByColumn(input.columns.size());
    parallelFor(input.columns.size(), [&](std::size_t index) {
        progress.advance();
        findingsByColumn[index] = inspectColumn(input.columns[index], input.sample);
    });
    std::vector<Finding> findings(std::from_range, findingsByColumn | std::views::join | std::views::as_rvalue);
    if (std::optional<Finding> rule = createCompletenessRule(input)) findings.push_back(std::move(*rule));
    return findings;
}

}  // namespace rowgate
