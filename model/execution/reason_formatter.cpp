#include "model/execution/reason_formatter.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/base/text.h"
#include "model/execution/checker.h"
#include "model/execution/suggested_values.h"

namespace rowgate {
namespace {

template <class... Arguments>
void appendPattern(std::string& out, std::string_view pattern, const Arguments&... arguments) {
    Message::appendFormatted(out, pattern, std::array<std::string_view, sizeof...(Arguments)>{arguments...});
}

/// Empty for a rule whose failures involve no other row.
Message getPairPattern(const Rule& rule) {
    return visitRule(
        rule, [](const KeyRule&) { return Message::tr("%1: %2 is also in row %3."); },
        [](const OrderRule&) { return Message::tr("%1: found %2 after row %3."); },
        [](const TogetherRule&) { return Message::tr("%1: %2 is also in row %3, which is quarantined."); },
        [](const DependencyRule&) { return Message::tr("%1: found %2, unlike row %3."); },
        [](const OneOf<SchemaRule, RowShapeRule, PendingRule, RowRule, ReferenceRule, QueryRule, AggregateRule,
                       RowCountRule, RowDriftRule, ColumnDriftRule, HeaderRule, SchemaMatchRule, SpellingRule,
                       OutlierRule, UnresolvedRule> auto&) { return Message(); });
}

/// Empty for a rule whose reason omits the suggested value.
Message getSuggestionPattern(const Rule& rule) {
    if (std::holds_alternative<DependencyRule>(rule)) return getDependencyReasonPattern();
    if (std::holds_alternative<SpellingRule>(rule)) return getSpellingReasonPattern();
    return std::holds_alternative<OutlierRule>(rule) ? getOutlierReasonPattern() : Message();
}

}  // namespace

ReasonFormatter::ReasonFormatter(const Run& run) : run_(run), unreadable_(run.suite.fields.size()) {
    for (const Test& test : run.suite.tests) {
        if (test.isTypeTest()) unreadable_[test.columns.front()] = &run.measurement.tests[sentences_.size()].failing;
        sentences_.push_back(test.sentence.toString());
        pairPatterns_.push_back(getPairPattern(test.rule).toString());
        suggestionPatterns_.push_back(getSuggestionPattern(test.rule).toString());
    }
}

void ReasonFormatter::appendReason(std::string& out, std::size_t index, const Row& row) const {
    const Test& test = run_.suite.tests[index];
    if (row.isMalformed()) {
        appendMalformed(out, row);
    } else if (const std::string expected = formatExpected(index, row); !expected.empty()) {
        appendPattern(out, suggestionPatterns_[index], sentences_[index], formatValues(test, row), expected);
    } else if (const std::optional<RowNumber> other = run_.measurement.tests[index].findRelatedRow(row.number)) {
        appendPattern(out, pairPatterns_[index], sentences_[index], formatValues(test, row), std::to_string(*other));
    } else if (const std::string values = formatValues(test, row);
               values.empty() || (test.hasForm(RowRule::Form::NotNull) && values == emptyText_)) {
        appendPattern(out, sentencePattern_, sentences_[index]);
    } else {
        appendPattern(out, valuesPattern_, sentences_[index], values);
    }
}

std::string ReasonFormatter::formatEvidence(std::size_t index, const Row& row) const {
    std::string out;
    if (row.isMalformed()) {
        appendMalformed(out, row);
        return out;
    }
    out = formatValues(run_.suite.tests[index], row);
    const std::optional<RowNumber> other = run_.measurement.tests[index].findRelatedRow(row.number);
    return other ? Message::tr("%1 (see row %2)").arg(out).arg(std::to_string(*other)).toString() : out;
}

std::string ReasonFormatter::formatExpected(std::size_t index, const Row& row) const {
    if (suggestionPatterns_[index].empty() || run_.isMasked(run_.suite.tests[index].getBlamedColumns().front(), row))
        return {};
    const TestMeasure& measure = run_.measurement.tests[index];
    if (const std::string* value = measure.suggestions ? measure.suggestions->find(row.number) : nullptr)
        return run_.suite.mayContainSensitiveRows(*value) ? std::string() : quote(*value);
    const std::string* phrase = measure.expectations ? measure.expectations->find(row.number) : nullptr;
    return phrase == nullptr ? std::string() : *phrase;
}

void ReasonFormatter::appendMalformed(std::string& out, const Row& row) const {
    if (row.error != Row::ErrorKind::Width) {
        out += row.error == Row::ErrorKind::Quote    ? brokenQuote_
               : row.error == Row::ErrorKind::Syntax ? badSyntax_
                                                     : repeatedHeader_;
    } else {
        // A row with `rowCells` cells is too wide if it has a value after the usual trailing separator.
        const Layout& layout = run_.table->getLayout();
        appendPattern(out, wrongWidth_,
                      std::to_string(row.cells.size() > layout.getWidth() ? layout.getWidth() : layout.rowWidth),
                      std::to_string(row.cells.size()));
    }
}

std::string ReasonFormatter::formatValues(const Test& test, const Row& row) const {
    std::string result;
    for (const std::size_t column : test.columns) {
        const std::string& cell = row.cells[run_.measurement.binding.getPosition(column)];
        std::string value = trimWhitespace(cell).empty() ? emptyText_
                            : run_.isMasked(column, row) ? std::string(maskText)
                                                         : quote(cell);
        if (!test.isTypeTest() && unreadable_[column] != nullptr && unreadable_[column]->contains(row.number)) {
            appendPattern(value, unreadablePattern_, std::exchange(value, {}));
        }
        if (test.columns.size() == 1) return value;
        result += result.empty() ? "" : ", ";
        appendPattern(result, namedValuePattern_, run_.suite.fields[column].name, value);
    }
    return result;
}

}  // namespace rowgate
