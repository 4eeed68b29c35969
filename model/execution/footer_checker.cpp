#include "model/execution/footer_checker.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "model/base/text.h"
#include "model/source/total_row.h"
#include "model/suite/statistics.h"

namespace rowgate {

FooterStatistics::FooterStatistics(const Suite& suite, const Binding& binding) {
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        if (isNumber(suite.fields[column].format.type) && binding.isBound(column) &&
            !binding.forbidden[binding.getPosition(column)])
            sums.push_back({column});
    }
}

void FooterStatistics::addBatch(const Batch& batch, ColumnProvider& columns, const Layout& layout) {
    for (Sum& sum : sums) {
        // Invalid cells hold zero.
        for (const Decimal& value : columns.getColumn(sum.column).number) {
            const auto scale = static_cast<std::size_t>(value.getScale());
            if (scale < sum.unitsByScale.size() && value.fitsInt64()) [[likely]] {
                sum.unitsByScale[scale] += value.getUnscaled();
            } else {
                sum.remainder.add(value);
            }
            sum.nonzeroCount += value.isZero() ? 0 : 1;
        }
    }
    const auto getLast = [](std::span<const RowNumber> rows) { return rows.empty() ? 0 : rows.back(); };
    if (const RowNumber row = std::max(getLast(batch.getRows()), getLast(batch.getMalformedRows())); row > 0)
        lastRow = readRow(batch.getBlock(), row, layout);
}

void FooterStatistics::merge(const FooterStatistics& other, int sign) {
    for (auto [sum, otherSum] : std::views::zip(sums, other.sums)) {
        for (auto [units, otherUnits] : std::views::zip(sum.unitsByScale, otherSum.unitsByScale))
            units += sign * otherUnits;
        const std::optional<Decimal> remainder = otherSum.remainder.getTotal();
        remainder&& sign < 0 ? sum.remainder.add(-*remainder) : sum.remainder.add(otherSum.remainder);
        sum.nonzeroCount += sign * otherSum.nonzeroCount;
    }
    if (other.lastRow.number >= lastRow.number) lastRow = other.lastRow;
}

std::optional<Decimal> FooterStatistics::Sum::getTotal() const {
    ExactSum total = remainder;
    for (int scale = 0; const Int128 units : unitsByScale) {
        if (units != 0) total.add(Decimal(units, scale));
        ++scale;
    }
    return total.getTotal();
}

Scalar FooterChecker::getValue(const Row& row, std::size_t column) const {
    return row.getValue(binding_.getPosition(column), suite_.fields[column].format, suite_.read.trim);
}

std::string FooterChecker::findSummedColumn(const Row& row, bool isInSums) const {
    if (row.isMalformed()) return {};
    const std::size_t minAddendCount = trimWhitespace(row.cells.front()).empty() ? 2 : 3;
    for (const Sum& sum : sums_) {
        const Decimal value = getValue(row, sum.column).number;
        if (value.isZero() || sum.nonzeroCount < minAddendCount + (isInSums ? 1 : 0)) continue;
        const std::optional<Decimal> total = sum.getTotal();
        if (total && total == (isInSums ? add(value, value) : value)) return suite_.fields[sum.column].name;
    }
    return {};
}

bool FooterChecker::looksLikeData(const Row& row) const {
    const Layout& layout = table_.getLayout();
    const std::string& pattern = suite_.read.footerPattern;
    if (!pattern.empty()) return !RE2::FullMatch(join(row.cells, std::string(1, layout.getSeparator())), pattern);
    const auto filledCount = static_cast<std::size_t>(
        std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimWhitespace(cell).empty(); }));
    // A data row may equal the sum by chance, but its first cell is not empty.
    if (isLabelledTotal(row) || (trimWhitespace(row.cells.front()).empty() && !findSummedColumn(row, false).empty()))
        return false;
    // A mostly filled row may be invalid data, which must not be skipped silently.
    if (filledCount > 1 && filledCount * 2 > layout.getWidth()) return true;
    // So may a sparse or truncated row, unless it starts like a note or a trailer.
    static const RE2 notePattern(
        R"((?s)[^\pL\pN].*|.*\pL.*[ :].*|.*[ :].*\pL.*|(end|eof|trailer|trl|footer|count)\b.*)");
    const auto first =
        std::ranges::find_if(row.cells, [](const std::string& cell) { return !trimWhitespace(cell).empty(); });
    if (first != row.cells.end() && !RE2::FullMatch(toNameKey(*first), notePattern)) return true;
    if (row.isMalformed()) return false;
    for (std::size_t column = 0; column < suite_.fields.size(); ++column) {
        if (!binding_.isBound(column)) continue;
        const State state = getValue(row, column).state;
        if (state == State::Unreadable || (state == State::Empty && !suite_.columns[column].nullable)) return false;
    }
    return filledCount > 1 || row.cells.size() == 1;
}

bool FooterChecker::hasSumInAnyCell(const Row& row) const {
    return std::ranges::any_of(std::views::cartesian_product(sums_, row.cells), [&](const auto& pair) {
        const auto& [sum, cell] = pair;
        const Scalar value = parseCellText(trimWhitespace(cell), suite_.fields[sum.column].format);
        return value.state == State::Valid && sum.getTotal() == value.number;
    });
}

void FooterChecker::verifyTotal(const Row& total, std::vector<Notice>& notices) const {
    const std::vector<std::string>& totalColumns = suite_.read.totalColumns;
    bool isVerified = false;
    for (const Sum& sum : total.isMalformed() ? std::span<const Sum>() : sums_) {
        const std::string& name = suite_.fields[sum.column].name;
        const Scalar value = getValue(total, sum.column);
        if (totalColumns.empty() ? std::ranges::none_of(value.text, isDigit)
                                 : !std::ranges::contains(totalColumns, toNameKey(name), toNameKey))
            continue;
        isVerified = true;
        const std::optional<Decimal> expected = sum.getTotal();
        // A workbook's total is a double, which has 15 reliable digits.
        const bool isDouble = table_.getSource().isSpreadsheet();
        if (value.state == State::Valid && expected &&
            (value.number == *expected || (isDouble && std::abs(value.number.toDouble() - expected->toDouble()) <=
                                                           std::abs(expected->toDouble()) * 1e-13)))
            continue;
        const bool isHidden = suite_.columns[sum.column].sensitive;
        notices.push_back(
            {.text =
                 Message::tr(
                     "The total in row %1 has %2 in %3, but the readable cells above add up to %4. If that column has "
                     "no sum there, list those that do under read.total_columns.")
                     .arg(std::to_string(total.number))
                     .arg(isHidden ? std::string(maskText) : quote(value.text))
                     .arg(quote(name))
                     .arg(isHidden   ? Message::fromText(maskText)
                          : expected ? Message::fromText(formatStatistic(*expected))
                                     : Message::tr("no figure")),
             .isDoubt = true,
             .isBlocking = true});
    }
    if (isVerified || suite_.fields.empty() || hasSumInAnyCell(total)) return;
    notices.push_back(
        {.text = Message::tr("The total in row %1 was not verified: it is malformed, or has no value in a column "
                             "of type integer or decimal.")
                     .arg(std::to_string(total.number)),
         .isDoubt = true,
         .isBlocking = !isLabelledTotal(total) || (total.isMalformed() && !sums_.empty())});
}

std::optional<RowNumber> FooterChecker::findSuspectedTotal(std::uint64_t rowCount) const {
    if (suite_.read.skipLastRows || table_.getTotalRow() != nullptr || rowCount < 2) return {};
    if (!isLabelledTotal(lastRow_) && findSummedColumn(lastRow_, true).empty()) return {};
    return lastRow_.number;
}

std::vector<Notice> FooterChecker::getNotices(std::uint64_t rowCount) const {
    std::vector<Notice> notices;
    if (findSuspectedTotal(rowCount)) {
        const Message evidence =
            isLabelledTotal(lastRow_)
                ? Message::tr("is labelled as a total")
                : Message::tr("has the sum of the rows above in %1").arg(quote(findSummedColumn(lastRow_, true)));
        const bool isRecognized = looksLikeTotal(lastRow_);
        const Message advice = isRecognized ? Message::tr(
                                                  "Set read.skip_total_row: true to leave it out and verify its sums, "
                                                  "or read.skip_last_rows: 0 if it is data.")
                                            : Message::tr(
                                                  "Set read.skip_last_rows: 1 and a read.footer_pattern that it "
                                                  "matches to leave it out, or read.skip_last_rows: 0 if it is data.");
        notices.push_back({Message::join({Message::tr("Row %1, the last, %2, and was checked as data.")
                                              .arg(std::to_string(lastRow_.number))
                                              .arg(evidence),
                                          advice}),
                           true});
        if (isRecognized) notices.back().answers.push_back({Message::tr("Leave it out"), "skip_total_row", "true"});
        notices.back().answers.push_back({Message::tr("It is data"), "skip_last_rows", "0"});
    }
    const Row* total = table_.getTotalRow();
    if (total != nullptr) verifyTotal(*total, notices);
    const auto data = std::ranges::find_if(table_.getSkippedRows(),
                                           [&](const Row& row) { return &row != total && looksLikeData(row); });
    if (data != table_.getSkippedRows().end()) {
        notices.push_back({.text = Message::tr("Row %1 was skipped by read.skip_last_rows, but reads as data. For a "
                                               "total that may be absent, set read.skip_total_row: true instead. For "
                                               "another footer, set a read.footer_pattern that it matches.")
                                       .arg(std::to_string(data->number)),
                           .isDoubt = true,
                           .isBlocking = true});
    }
    return notices;
}

}  // namespace rowgate
