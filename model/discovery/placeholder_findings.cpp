#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/column_findings.h"
#include "model/profile/identifiers.h"
#include "model/profile/placeholders.h"

namespace rowgate {
namespace {

YamlNode createForbiddenValuesTest(const ColumnInspector& inspector, const std::vector<std::string>& values) {
    YamlNode test = inspector.createTest("not_in_set");
    test.set("values", YamlNode::makeList(values));
    return test;
}

/// `values` are the texts of `codes`, and of any placeholder outside the sample.
void addPlaceholderFinding(ColumnInspector& inspector, const std::vector<std::size_t>& codes,
                           const std::vector<std::string>& values) {
    if (values.empty()) return;
    const DiscoveryColumn& column = inspector.column;
    const bool isText = column.profile.type == Type::Text;
    // A sentinel distorts sums and averages, however common it is.
    const bool isConvention = isText && !codes.empty() &&
                              isPlaceholderConvention(inspector.countCells(codes), inspector.getSampledRowCount());
    std::vector<std::string> quoted;
    std::ranges::transform(values, std::back_inserter(quoted), quote);
    const Message sentence = column.isSensitive
                                 ? Message::tr("%1 has placeholders for missing values.").arg(quote(column.field.name))
                                 : Message::tr("%1 has placeholders for missing values: %2.")
                                       .arg(quote(column.field.name))
                                       .arg(formatList(quoted, 3));
    Finding& finding = inspector.addFinding(
        "placeholder", sentence, column.isSensitive ? YamlNode() : createForbiddenValuesTest(inspector, values),
        isConvention ? 0.4 : 0.9);
    finding.isRecommended = !isConvention;
    if (column.isSensitive || codes.size() == values.size()) finding.rows = inspector.findRows(codes);
}

/// Whether the only negative value of a column of quantities is -1 or -9, and is at least as common as 0.
bool isNegativeFlag(const ColumnInspector& inspector, const std::vector<std::size_t>& negativeCodes) {
    constexpr std::uint64_t minDistinctCount = 20;
    const DiscoveryColumn& column = inspector.column;
    if (negativeCodes.size() != 1 || column.profile.distinct < minDistinctCount) return false;
    const Decimal& value = column.sample.values.number[negativeCodes.front()];
    const std::uint64_t zeroCount = inspector.countCells(
        inspector.findCodes([&](std::size_t code) { return column.sample.values.number[code] == Decimal(0); }));
    return (value == Decimal(-1) || value == Decimal(-9)) &&
           inspector.countCells(negativeCodes) >= std::max<std::uint64_t>(3, zeroCount);
}

std::vector<std::size_t> detectSentinels(ColumnInspector& inspector) {
    const DiscoveryColumn& column = inspector.column;
    if (!isNumber(column.profile.type) && !hasDate(column.profile.type)) return {};
    const Vector& values = column.sample.values;
    std::vector<Decimal> numbers{*column.profile.min, *column.profile.max};
    for (std::size_t code = 0; code < values.size(); ++code) {
        if (values.state[code] == State::Valid) numbers.push_back(values.number[code]);
    }
    std::vector<Decimal> sentinels = findSentinelValues(numbers, column.profile.type);
    if (sentinels.empty() && isNumber(column.profile.type) && column.profile.min->isNegative() &&
        *column.profile.min >= Decimal(-9)) {
        const auto negativeCodes =
            inspector.findCodes([&](std::size_t code) { return values.number[code].isNegative(); });
        if (isNegativeFlag(inspector, negativeCodes)) sentinels.push_back(values.number[negativeCodes.front()]);
    }
    if (sentinels.empty()) return {};
    std::vector<std::size_t> codes =
        inspector.findCodes([&](std::size_t code) { return std::ranges::contains(sentinels, values.number[code]); });
    std::vector<std::string> texts = inspector.getTexts(codes);
    for (const Decimal& sentinel : sentinels) {
        if (!std::ranges::contains(codes, sentinel, [&](std::size_t code) { return values.number[code]; }))
            texts.push_back(column.profile.formatValue(sentinel));
    }
    addPlaceholderFinding(inspector, codes, texts);
    return codes;
}

/// Reports the cells that the column's `null_values` make empty, unless they are rare enough for `not_null`.
void detectNullValues(ColumnInspector& inspector) {
    const DiscoveryColumn& column = inspector.column;
    std::vector<std::size_t> codes;
    for (std::size_t code = 0; code < column.sample.counts.size(); ++code) {
        if (column.sample.values.state[code] == State::Empty && !inspector.getText(code).empty()) codes.push_back(code);
    }
    if (codes.empty() || column.isSensitive || column.profile.empty * 50 <= column.profile.getCellCount()) return;
    Finding& finding = inspector.addFinding("null_value",
                                            Message::tr("%1 has placeholders that are read as empty cells: %2.")
                                                .arg(quote(column.field.name))
                                                .arg(formatList(inspector.getTexts(codes), 3)),
                                            {}, 0.2);
    finding.rows = inspector.findRows(codes);
}

}  // namespace

std::vector<std::size_t> detectPlaceholders(ColumnInspector& inspector) {
    const DiscoveryColumn& column = inspector.column;
    detectNullValues(inspector);
    if (column.profile.type != Type::Text) return detectSentinels(inspector);
    const bool isContact = getIdentifierKind(column.field.name) == IdentifierKind::Contact;
    std::vector<std::size_t> codes = inspector.findCodes([&](std::size_t code) {
        const std::string_view text = inspector.getText(code);
        // A serial number reaches 99999 once.
        return isPlaceholderText(text) || ((isContact || column.sample.counts[code] > 1) && isPlaceholderCode(text));
    });
    addPlaceholderFinding(inspector, codes, inspector.getTexts(codes));

    const std::vector<std::size_t> errorCodes =
        inspector.findCodes([&](std::size_t code) { return isSpreadsheetError(inspector.getText(code)); });
    if (errorCodes.empty()) return codes;
    const std::vector<std::string> errors = inspector.getTexts(errorCodes);
    inspector
        .addFinding(
            "spreadsheet_error",
            Message::tr("%1 has spreadsheet error values: %2.").arg(quote(column.field.name)).arg(formatList(errors)),
            createForbiddenValuesTest(inspector, errors), 1)
        .rows = inspector.findRows(errorCodes);
    codes.append_range(errorCodes);
    return codes;
}

}  // namespace rowgate
