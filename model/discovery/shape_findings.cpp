#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/discovery/column_findings.h"
#include "model/profile/identifiers.h"
#include "model/profile/pattern_inference.h"

namespace rowgate {
namespace {

constexpr std::string_view plainNumberRegex = "[-+]?[0-9]+(?:[.,][0-9]+)*";

/// Offers at most one description of a text column's values: the most specific one that fits.
class ShapeDetector {
public:
    ShapeDetector(ColumnInspector& inspector, const std::vector<std::size_t>& placeholderCodes)
        : inspector_(inspector), column_(inspector.column), isExempt_(column_.sample.counts.size()) {
        constexpr std::size_t maxValueCount = 2000;
        for (const std::size_t code : placeholderCodes) isExempt_[code] = 1;
        exemptCodes_ = placeholderCodes;
        const std::vector<std::size_t> codes =
            inspector.findCodes([&](std::size_t code) { return isExempt_[code] == 0; });
        cellCount_ = inspector.countCells(codes);
        // Systematic sampling of cells, so that the counts stay proportional.
        const std::uint64_t stride = codes.size() <= maxValueCount ? 1 : cellCount_ / maxValueCount + 1;
        std::uint64_t offset = 0;
        for (const std::size_t code : codes) {
            const std::uint64_t end = offset + column_.sample.counts[code];
            if (const std::uint64_t count = end / stride - offset / stride; count > 0)
                values_.push_back({std::string(inspector.getText(code)), count});
            offset = end;
        }
        valueCount_ = cellCount_ / stride;
    }

    void detectShape() {
        constexpr std::uint64_t minCellCount = 12;
        if (cellCount_ < minCellCount || detectKnownFormat() || detectUnits()) return;
        if (!column_.isSensitive && !column_.isKey && inferValueSet(column_.profile)) return;
        if (!detectPattern()) detectLetterCase();
    }

private:
    /// The share of `values_` that matches `regex`.
    [[nodiscard]] double getMatchingShare(const RE2& regex) const {
        std::uint64_t count = 0;
        for (const CountedValue& value : values_) count += RE2::FullMatch(value.text, regex) ? value.count : 0;
        return static_cast<double>(count) / static_cast<double>(valueCount_);
    }

    struct PatternResult {
        std::string regex;
        std::vector<std::size_t> failingCodes;
        std::uint64_t matchCount = 0;
    };

    /// Extends `regex` with the placeholders, which have their own finding, and, if `allowsCommonValues`, with
    /// any value that is too common to be an error, such as `Total`.
    [[nodiscard]] PatternResult applyRegex(const std::string& regex, bool allowsCommonValues) const {
        const RE2 compiled(regex, RE2::Quiet);
        PatternResult result{regex, {}};
        for (const std::size_t code : inspector_.findCodes(
                 [&](std::size_t code) { return !RE2::FullMatch(inspector_.getText(code), compiled); })) {
            const std::uint64_t count = column_.sample.counts[code];
            const bool isCommon = allowsCommonValues && count >= 5 && count * 50 >= cellCount_;
            if (!column_.isSensitive && (isExempt_[code] != 0 || isCommon)) {
                result.regex.append("|").append(escapeRegex(inspector_.getText(code)));
            } else {
                result.failingCodes.push_back(code);
            }
        }
        result.matchCount = cellCount_ - std::min(cellCount_, inspector_.countCells(result.failingCodes));
        return result;
    }

    Finding& addPatternFinding(std::string kind, const Message& sentence, const PatternResult& result,
                               double confidence) {
        Finding& finding = inspector_.addFinding(
            std::move(kind), sentence, inspector_.createTest("pattern", {{"regex", result.regex}}), confidence);
        finding.rows = inspector_.findRows(result.failingCodes);
        return finding;
    }

    /// Sets `%1` of `sentence` to the column name, and `%2` to the matching percentage.
    [[nodiscard]] Message addEvidence(const Message& sentence, const PatternResult& result) const {
        return sentence.arg(quote(column_.field.name)).arg(formatPercent(result.matchCount, cellCount_));
    }

    bool detectKnownFormat() {
        static const RE2 email(R"([^@\s]+@[^@\s]+\.[^@\s]+)");
        static const RE2 uuid("[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}");
        const auto detect = [&](const char* format, const RE2& regex, const Message& sentence) {
            if (getMatchingShare(regex) < 0.7) return false;
            inspector_.addFinding("format", sentence.arg(quote(column_.field.name)),
                                  inspector_.createTest("format", {{"format", format}}), 0.9);
            return true;
        };
        return detect("email", email, Message::tr("Most values of %1 are email addresses, so all should be.")) ||
               detect("uuid", uuid, Message::tr("Most values of %1 are UUIDs, so all should be."));
    }

    /// Returns the counts of the texts that follow a number, with their leading space. The key of a bare number is
    /// empty.
    [[nodiscard]] std::map<std::string, std::uint64_t> countUnits() const {
        // A single letter or an uppercase suffix without a space is part of a code, as in `12B`.
        static const RE2 quantity(R"([-+]?(?:0|[1-9][0-9]*)(?:[.,][0-9]+)*)"
                                  R"((| [\pL%°µ][\pL/²³]{0,11}\.?|[%°][CF]?|[gml]|\p{Ll}[\pL/²³]{1,7}\.?))");
        std::map<std::string, std::uint64_t> counts;
        std::string unit;
        for (const CountedValue& value : values_) {
            if (RE2::FullMatch(value.text, quantity, &unit)) counts[unit] += value.count;
        }
        return counts;
    }

    bool detectUnits() {
        constexpr std::size_t minDistinctCount = 5;
        if (column_.isSensitive || values_.size() < minDistinctCount ||
            getIdentifierKind(column_.field.name) != IdentifierKind::None)
            return false;
        const std::map<std::string, std::uint64_t> counts = countUnits();
        std::uint64_t quantityCount = 0;
        for (const auto& [unit, count] : counts) quantityCount += count;
        if (quantityCount * 10 < valueCount_ * 8) return false;
        const auto& [unit, unitCount] =
            *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (unitCount * 10 < valueCount_ * 3 || (unit.empty() && counts.size() == 1)) return false;
        const PatternResult result = applyRegex(std::string(plainNumberRegex) + escapeRegex(unit), false);
        const std::string symbol(trimWhitespace(unit));
        if (result.failingCodes.empty()) {
            addUnitFinding(symbol);
            return true;
        }
        const Message sentence =
            unit.empty()
                ? addEvidence(Message::tr("%1 has units or stray text in numbers: %2 of its values are plain numbers."),
                              result)
                : addEvidence(Message::tr("%1 mixes units or spellings: %2 of its values are a number followed by %3."),
                              result)
                      .arg(quote(symbol));
        addPatternFinding("unit", sentence, result, 0.8).isRecommended =
            unit.empty() || result.matchCount * 10 >= cellCount_ * 7;
        return true;
    }

    /// Offers to read the column as numbers that are followed by `symbol`.
    void addUnitFinding(const std::string& symbol) {
        Finding& finding =
            inspector_.addFinding("unit",
                                  Message::tr("%1 is read as text, but every value is a number followed by %2.")
                                      .arg(quote(column_.field.name))
                                      .arg(quote(symbol)),
                                  {}, 0.3);
        finding.isTableLevel = true;
        finding.isRecommended = false;
        const bool hasComma =
            std::ranges::any_of(values_, [](const CountedValue& value) { return value.text.contains(','); });
        if (hasComma) return;  // The user must choose between a decimal mark and a thousands separator.
        finding.edit = [index = column_.index, symbol, nullValues = inspector_.getTexts(exemptCodes_)](YamlNode& root) {
            setInColumn(root, index, "type", YamlNode::makeScalar("decimal"));
            YamlNode& column = getColumnsNode(root).items.at(index);
            addToList(column, "symbols", {symbol});
            if (!nullValues.empty()) addToList(column, "null_values", nullValues);
        };
    }

    bool detectPattern() {
        const IdentifierKind identifier = getIdentifierKind(column_.field.name);
        const std::optional<InferredPattern> pattern = inferPattern(
            values_, {.allowsLiterals = !column_.isSensitive, .isSerial = identifier != IdentifierKind::Contact});
        if (!pattern) return false;
        const PatternResult result = applyRegex(pattern->regex, true);
        if (result.matchCount * 10 < cellCount_ * 7) return false;
        if (result.failingCodes.empty() && column_.profile.distinct == 1) return true;
        const Message sentence =
            result.failingCodes.empty()
                ? addEvidence(Message::tr("In %1, %2 of the values have a shape like %3."), result)
                : addEvidence(Message::tr("%1 has values of an unusual shape: %2 of its values have a shape like %3."),
                              result);
        addPatternFinding("shape", sentence.arg(pattern->shape), result, 0.75);
        return true;
    }

    void detectLetterCase() {
        static const RE2 upperCase(R"(\P{Ll}*\p{Lu}\P{Ll}*)");
        static const RE2 capitalized(R"((?s)\p{Lu}.*)");
        constexpr double minShare = 0.9;
        const auto detect = [&](const RE2& convention, const std::string& regex, const Message& sentence) {
            if (getMatchingShare(convention) < minShare) return false;
            const PatternResult result = applyRegex(regex, true);
            if (!result.failingCodes.empty())
                addPatternFinding("letter_case", addEvidence(sentence, result), result, 0.6);
            return true;
        };
        if (detect(upperCase, R"(\P{Ll}*)",
                   Message::tr("%1 has lowercase letters, but %2 of its values are in uppercase.")))
            return;
        detect(capitalized, R"((?s)\P{Ll}.*)",
               Message::tr("%1 has values that start with a lowercase letter, but %2 of its values do not."));
    }

    ColumnInspector& inspector_;
    const DiscoveryColumn& column_;
    std::vector<std::uint8_t> isExempt_;  // By code.
    std::vector<std::size_t> exemptCodes_;
    std::uint64_t cellCount_ = 0;       // The sampled valid cells that are not exempt.
    std::vector<CountedValue> values_;  // A subsample of those cells, from which shapes are inferred.
    std::uint64_t valueCount_ = 0;      // The sum of the counts of `values_`.
};

}  // namespace

void detectShapes(ColumnInspector& inspector, const std::vector<std::size_t>& placeholderCodes) {
    ShapeDetector(inspector, placeholderCodes).detectShape();
}

}  // namespace rowgate
