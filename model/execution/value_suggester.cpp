#include "model/execution/value_suggester.h"

#include <re2/re2.h>

#include <algorithm>
#include <ranges>

#include "model/base/edit_distance.h"
#include "model/execution/suggested_values.h"
#include "model/expr/functions.h"

namespace rowgate {
namespace {

template <class Predicate>
const Expression* findSubexpression(const Expression& expression, const Predicate& predicate) {
    if (predicate(expression)) return &expression;
    for (const ExpressionPtr& operand : expression.operands) {
        if (const Expression* match = findSubexpression(*operand, predicate)) return match;
    }
    return nullptr;
}

/// Whether one edit turns `cell` into `member`. Short codes, numbers and one-letter words, as in `Plan B`, are
/// excluded, because one edit of those usually gives another valid value.
bool isTypoOfMember(std::string_view cell, std::string_view member) {
    constexpr std::size_t minLength = 4;
    if (member.size() < minLength || std::max(cell.size(), member.size()) - std::min(cell.size(), member.size()) > 1)
        return false;
    if (cell.front() != member.front() && cell.back() != member.back()) return false;
    if (computeEditDistance(cell, member) != 1) return false;
    const auto offset = static_cast<std::size_t>(std::ranges::mismatch(cell, member).in1 - cell.begin());
    const auto isInWord = [&](std::string_view text) {
        const auto isLetterAt = [&](std::size_t index) { return index < text.size() && isAsciiLetter(text[index]); };
        return (offset >= text.size() || !isDigit(text[offset])) && (isLetterAt(offset - 1) || isLetterAt(offset + 1));
    };
    return isInWord(cell) && isInWord(member);
}

/// The only member of an `in_set` test that equals `cell` apart from case and spacing, or else is one edit from it.
std::optional<std::string> suggestSetMember(const Expression& predicate, std::string_view cell) {
    constexpr std::size_t maxMemberCount = 300;  // Bounds the cost per failing row.
    const Expression* set =
        findSubexpression(predicate, [](const Expression& node) { return node.kind == Expression::Kind::In; });
    // With `ignore_case`, the operand is a call and the members have lost their letter case.
    if (set == nullptr || set->operands.front()->kind != Expression::Kind::Column ||
        set->values.size() > maxMemberCount)
        return {};
    const std::string key = toNameKey(cell);
    if (key.empty()) return {};
    std::vector<std::string_view> equal;
    std::vector<std::string_view> similar;
    for (const Scalar& member : set->values) {
        if (member.text.size() > key.size() + 1 || member.text.size() + 1 < key.size()) continue;
        const std::string memberKey = toNameKey(member.text);
        if (memberKey == key) equal.emplace_back(member.text);
        if (isTypoOfMember(key, memberKey)) similar.emplace_back(member.text);
    }
    const std::vector<std::string_view>& matches = equal.empty() ? similar : equal;
    return matches.size() == 1 ? std::optional<std::string>(matches.front()) : std::nullopt;
}

/// The number in a cell such as `12 oz.` or `$12`. A multiplier or a percent sign changes the value, so it gives none.
std::optional<std::string> suggestBareNumber(const CellFormat& format, std::string_view cell) {
    static const RE2 numberWithUnit(
        R"((?:\p{Sc} ?)?(-?\d(?:[\d.,']*\d)?)(?: ?\p{Sc}| (\pL{1,12})\.?|(?i:kg|g|mg|lbs?|oz|ml|cm|mm|km|min)\.?)?)");
    static const RE2 multiplier(
        "(?i)[kmbt]|mn|mm|bn|tr|tsd|mio|mrd|dozen|hundred|thousand|tausend|.*illi[oa].*|lakh|crore|nghìn|ngàn|triệu|tỷ|"
        "percent|prozent|pct|cr|dr");
    std::string number;
    std::string unit;
    if (std::ranges::none_of(cell, isDigit) || !RE2::FullMatch(cell, numberWithUnit, &number, &unit) ||
        RE2::FullMatch(unit, multiplier) || parseCellText(number, format).state != State::Valid)
        return {};
    return number;
}

std::optional<std::string> suggestFromRowRule(const RowRule& rule, const CellFormat& format, std::string_view cell) {
    if (rule.form == RowRule::Form::Type)
        return isNumber(format.type) ? suggestBareNumber(format, trimWhitespace(cell)) : std::nullopt;
    if (rule.form == RowRule::Form::InSet)
        return format.type == Type::Text ? suggestSetMember(*rule.predicate, cell) : std::nullopt;
    const auto checksPadding = [](const Expression& node) {
        return node.function != nullptr && node.function->names.front() == "#trimmed";
    };
    if (rule.form != RowRule::Form::Value || findSubexpression(*rule.predicate, checksPadding) == nullptr) return {};
    return std::string(trimWhitespace(cell));
}

}  // namespace

std::optional<CellSuggestion> suggestValue(const Run& run, std::size_t testIndex, const Row& row) {
    const Test& test = run.suite.tests[testIndex];
    const TestMeasure& measure = run.measurement.tests[testIndex];
    const std::span<const std::size_t> columns = test.getBlamedColumns();
    if (row.isMalformed() || columns.size() != 1 || !measure.failing.contains(row.number)) return {};
    const std::size_t position = run.measurement.binding.getPosition(columns.front());
    std::optional<std::string> text;
    if (const auto* rule = std::get_if<RowRule>(&test.rule)) {
        text = suggestFromRowRule(*rule, run.suite.fields[columns.front()].format, row.cells[position]);
    } else if (const std::string* value = measure.suggestions ? measure.suggestions->find(row.number) : nullptr) {
        text = *value;
    }
    if (!text || text->empty() || *text == row.cells[position] || run.isMasked(columns.front(), row) ||
        run.suite.mayContainSensitiveRows(*text))
        return {};
    return CellSuggestion{position, std::move(*text)};
}

std::vector<CellSuggestion> suggestRowValues(const Run& run, const Row& row, std::span<const std::size_t> testIndexes) {
    std::vector<CellSuggestion> suggestions;
    for (const std::size_t index : testIndexes) {
        std::optional<CellSuggestion> suggestion = suggestValue(run, index, row);
        if (!suggestion) continue;
        const auto existing = std::ranges::find(suggestions, suggestion->position, &CellSuggestion::position);
        if (existing == suggestions.end()) {
            suggestions.push_back(std::move(*suggestion));
        } else if (existing->text != suggestion->text) {
            existing->text.clear();
        }
    }
    std::erase_if(suggestions, [](const CellSuggestion& suggestion) { return suggestion.text.empty(); });
    return suggestions;
}

std::optional<std::string> suggestCellValue(const Run& run, const Row& row, std::size_t position) {
    const auto indexes = std::ranges::to<std::vector>(std::views::iota(0UZ, run.measurement.tests.size()));
    for (CellSuggestion& suggestion : suggestRowValues(run, row, indexes)) {
        if (suggestion.position == position) return std::move(suggestion.text);
    }
    return {};
}

}  // namespace rowgate
