#include "model/execution/anomaly_detector.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {
namespace {

/// A two-digit year that parses as further in the future raises a doubt.
constexpr int maxYearsAhead = 10;

bool hasDefaultCentury(const TimeFormat& format) {
    return !format.centuryStart && std::ranges::any_of(format.patterns, [](const TimePattern& pattern) {
        return pattern.hasField(TimePattern::Field::ShortYear);
    });
}

bool hasPositiveExponent(std::string_view text) {
    for (std::size_t plus = text.find('+', 1); plus != std::string_view::npos; plus = text.find('+', plus + 1)) {
        if (text[plus - 1] == 'E' || text[plus - 1] == 'e') return true;
    }
    return false;
}

bool mayBeSummed(const Suite& suite, std::size_t column) {
    return isNumber(suite.fields[column].format.type) &&
           (suite.gate.moneyColumn == column || suite.read.skipTotalRow ||
            std::ranges::any_of(suite.tests, [&](const Test& test) {
                return test.enabled &&
                       ((test.needsMeasure(MeasureKind::Totals) && !test.columns.empty() &&
                         test.columns.front() == column) ||
                        (test.needsMeasure(MeasureKind::Query) && std::ranges::contains(test.columns, column)));
            }));
}

}  // namespace

AnomalyDetector::AnomalyDetector(const Suite& suite, const Table& table, const Binding& binding)
    : suite_(suite), table_(table), binding_(binding) {
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        if (binding.isBound(column) && !binding.forbidden[binding.getPosition(column)]) columns_.push_back(column);
    }
}

void AnomalyDetector::scanBatch(const Batch& batch, ColumnProvider& columns) {
    const Layout& layout = table_.getLayout();
    if (table_.getSource().isSpreadsheet()) detectErrorCells(batch, columns);
    if (!suite_.read.allowsScientificNotation && hasPositiveExponent(batch.getRecords().getText()))
        detectRoundedNumbers(batch, columns);
    detectFutureYears(batch, columns);
    if (!layout.dialect.isSpooled && batch.getRecords().mayHaveLineBreaks() && !suite_.read.multiline &&
        layout.getSourceWidth() > 1)
        detectJoinedRows(batch);
    classifyMalformedRows(batch);
}

void AnomalyDetector::detectErrorCells(const Batch& batch, ColumnProvider& columns) {
    if (!batch.getRecords().getText().contains(static_cast<char>(SourceCellType::Error))) return;
    for (const std::size_t column : columns_) {
        if (suite_.fields[column].format.type != Type::Text) continue;
        const Vector& cells = columns.getColumn(column);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (cells.state[row] == State::Unreadable)
                findings_[{Anomaly::ErrorInText, column}].add(batch.getRows()[row]);
        }
    }
}

void AnomalyDetector::detectRoundedNumbers(const Batch& batch, ColumnProvider& columns) {
    // Spreadsheets display and save numbers of 12 or more digits in this format, with at most 6 digits.
    static const RE2 rounded(R"([1-9](?:[.,]\d{1,10})?[Ee]\+0?(?:1[1-9]|2\d))");
    for (const std::size_t column : columns_) {
        if (const Type type = suite_.fields[column].format.type; type != Type::Text && type != Type::Decimal) continue;
        const Vector& cells = columns.getColumn(column);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const std::string_view text = cells.text[row];
            if (cells.state[row] == State::Valid && cells.getSourceType(row) == SourceCellType::Text &&
                hasPositiveExponent(text) && (text.contains('E') || suite_.fields[column].format.type == Type::Text) &&
                RE2::FullMatch({text.data(), text.size()}, rounded))
                findings_[{Anomaly::RoundedNumber, column}].add(batch.getRows()[row]);
        }
    }
}

void AnomalyDetector::detectFutureYears(const Batch& batch, ColumnProvider& columns) {
    const Decimal maxDate(suite_.now + secondsPerDay * 365 * maxYearsAhead);
    for (const std::size_t column : columns_) {
        if (!hasDefaultCentury(suite_.fields[column].format.time)) continue;
        const Vector& cells = columns.getColumn(column);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            // Another of the column's patterns may have matched a four-digit year.
            if (cells.state[row] == State::Valid && cells.number[row] > maxDate &&
                !cells.text[row].contains(std::to_string(toCivil(cells.number[row]).year)))
                findings_[{Anomaly::FutureYear, column}].add(batch.getRows()[row]);
        }
    }
}

void AnomalyDetector::detectJoinedRows(const Batch& batch) {
    const Layout& layout = table_.getLayout();
    for (const RowNumber row : batch.getRows()) {
        const Record& record = batch.getBlock().getRecord(row);
        std::string_view rest = batch.getRecords().getLine(record);
        if (layout.addedColumnCount > 0) {
            const std::string_view firstAddedCell = batch.getRecords().getRawCell(record, layout.getSourceWidth());
            rest = {rest.data(), firstAddedCell.data() - 1};
        }
        std::size_t lineCount = 0;
        std::size_t fullLineCount = 0;
        while (!rest.empty()) {
            const std::string_view untilLineFeed = rest.substr(0, rest.find('\n'));
            const std::string_view line = untilLineFeed.substr(0, untilLineFeed.find('\r'));
            if (lineCount == 0 && line.size() == rest.size()) break;
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (line.empty()) continue;
            line_.split(line, true, layout.dialect);
            fullLineCount += line_[0].cellCount >= layout.minRowWidth && line_[0].cellCount <= layout.rowWidth ? 1 : 0;
            ++lineCount;
        }
        if (fullLineCount > 1 && fullLineCount * 2 > lineCount) findings_[{Anomaly::JoinedRows, 0}].add(row);
    }
}

void AnomalyDetector::classifyMalformedRows(const Batch& batch) {
    const Layout& layout = table_.getLayout();
    for (const RowNumber row : batch.getMalformedRows()) {
        const Record& record = batch.getBlock().getRecord(row);
        const RowError fault = getRowError(batch.getRecords(), record, row, layout);
        if (fault == RowError::RepeatedHeader || fault == RowError::ReorderedHeader) {
            findings_[{fault == RowError::RepeatedHeader ? Anomaly::RepeatedHeader : Anomaly::ReorderedHeader, 0}].add(
                row);
        } else if (!suite_.read.backslashEscapes && !layout.dialect.hasBackslashEscapes && !layout.dialect.isSpooled &&
                   batch.getRecords().getLine(record).contains(std::string{'\\', layout.dialect.quote})) {
            findings_[{Anomaly::EscapedQuote, 0}].add(row);
        } else if (!layout.dialect.isSpooled && record.brokenCell == Record::noBrokenCell &&
                   record.cellCount < layout.getSourceWidth()) {
            findings_[{Anomaly::ShortRow, 0}].add(row);
        }
    }
}

Notice AnomalyDetector::describeAnomaly(Anomaly anomaly, std::size_t column, const RowSet& rows) const {
    const auto count = static_cast<std::int64_t>(rows.size());
    const std::string firstRow = std::to_string(rows.at(0));
    const auto addColumnArgs = [&](const Message& text) {
        return text.arg(quote(suite_.fields[column].name)).arg(firstRow);
    };
    switch (anomaly) {
    case Anomaly::ErrorInText:
        return {addColumnArgs(Message::tr(
                    "The text column %1 has %# [cell|cells] with a spreadsheet error or no saved result, first in "
                    "row %2. Have [it|them] corrected, or list the error under null_values.",
                    nullptr, count)),
                true};
    case Anomaly::RoundedNumber:
        return {addColumnArgs(Message::tr("The column %1 has %# [cell|cells] in the form 4.1E+12, first in row %2. A "
                                          "spreadsheet rounds long codes to that, and their digits are lost. If the "
                                          "notation is intended, set read.scientific_notation: true.",
                                          nullptr, count)),
                true,
                {{Message::tr("It is intended"), "scientific_notation", "true"}}};
    case Anomaly::MergedNumber:
        return {addColumnArgs(Message::tr(
                    "The column %1 has a number that is merged over several rows, first in row %2, and sums count it "
                    "in each. Set read.repeat_merged_numbers: false to count it once, or true if that is right.")),
                true,
                {{Message::tr("Count it once"), "repeat_merged_numbers", "false"},
                 {Message::tr("It is intended"), "repeat_merged_numbers", "true"}}};
    case Anomaly::FutureYear:
        return {addColumnArgs(
                    Message::tr(
                        "The column %1 has %# two-digit [year|years] that [was|were] read as over %3 years from now, "
                        "first in row %2. Set the earliest possible year as the column's century_start, such as 1930.",
                        nullptr, count))
                    .arg(maxYearsAhead),
                true};
    case Anomaly::JoinedRows:
        return {Message::tr("Row %1 has several lines, mostly as wide as the table, so stray quotes may have joined "
                            "rows (%# such [row|rows] in all). If cells do hold line breaks, set read.multiline: true.",
                            nullptr, count)
                    .arg(firstRow),
                true,
                {{Message::tr("Cells hold line breaks"), "multiline", "true"}}};
    case Anomaly::ShortRow:
        return {Message::tr("%# [row has|rows have] fewer cells than the header, first row %1. If only empty last "
                            "cells are missing, set read.pad_short_rows: true.",
                            nullptr, count)
                    .arg(firstRow)};
    case Anomaly::EscapedQuote:
        return {Message::tr("%# malformed [row has|rows have] a backslash before a quote, first row %1. If that is how "
                            "the file escapes quotes, set read.backslash_escapes: true.",
                            nullptr, count)
                    .arg(firstRow)};
    case Anomaly::ReorderedHeader:
        return {.text = Message::tr("Row %1 repeats the header in another column order, so the rows after it may have "
                                    "swapped columns. Check the joined files separately.")
                            .arg(firstRow),
                .isDoubt = true,
                .isBlocking = true};
    case Anomaly::RepeatedHeader:
        break;
    }
    return {Message::tr("%# [row repeats|rows repeat] the header, first row %1, as when files are joined. To leave "
                        "[it|them] out, set read.skip_repeated_headers: true.",
                        nullptr, count)
                .arg(firstRow)};
}

std::vector<Notice> AnomalyDetector::getNotices(Findings findings) const {
    for (const std::size_t column : columns_) {
        if (!table_.getSource().getSchema() || suite_.read.repeatMergedNumbers || !mayBeSummed(suite_, column))
            continue;
        for (const MergedRange& range : table_.getSource().getSchema()->mergedRanges) {
            if (range.position == binding_.getPosition(column) && range.firstRow >= table_.getLayout().firstRow.row)
                findings[{Anomaly::MergedNumber, column}].add(range.firstRow);
        }
    }
    std::vector<Notice> notices;
    for (const auto& [key, rows] : findings) {
        if (rows.size() > 0) notices.push_back(describeAnomaly(key.first, key.second, rows));
    }
    return notices;
}

}  // namespace rowgate
