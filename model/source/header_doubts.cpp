#include "model/source/header_doubts.h"

#include <algorithm>
#include <set>

#include "model/base/text.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

/// The index of the first record above the header that is too full to be a title, or that starts a narrower table.
std::optional<std::size_t> findDataAboveHeader(const HeaderSample& sample, const Layout& layout) {
    const Records& records = sample.block.getRecords();
    const auto namedCount = static_cast<std::size_t>(
        std::ranges::count_if(layout.headers, [](const std::string& name) { return !trimWhitespace(name).empty(); }));
    std::size_t runLength = 0;
    std::size_t wideCount = 0;
    for (std::size_t index = 0; index < sample.headerIndex; ++index) {
        // A label and its value count as a title, even in a narrow table.
        const std::size_t filledCount = countFilledCells(records, records[index]);
        if (filledCount >= std::min(namedCount, std::max<std::size_t>(3, namedCount / 2 + 1))) return index;
        runLength = filledCount > 1 ? runLength + 1 : 0;
        wideCount = filledCount > 1 ? wideCount + (filledCount > 2 ? 1 : 0) : 0;
        if (wideCount >= 2 || runLength >= 8) return index + 1 - runLength;
    }
    return {};
}

/// A header cell that suggests that the header row is data; empty if there is none.
std::string findValueInHeader(const ReadOptions& options, const Layout& layout) {
    const auto value = std::ranges::find_if(layout.headers, isValueLike);
    if (value == layout.headers.end()) return {};
    const auto fractionCount = static_cast<std::size_t>(std::ranges::count_if(layout.headers, [](std::string name) {
        std::ranges::replace(name, ',', '.');
        const std::optional<Decimal> number = parsePlainNumber(trimWhitespace(name));
        return number && (number->getScale() > 0 || number->isNegative());
    }));
    const bool isExpected = countExpectedNames(layout.headers, getExpectedKeys(options)) > 0;
    return !isExpected || fractionCount * 2 > layout.getWidth() ? *value : "";
}

}  // namespace

std::vector<Notice> getHeaderNotices(const HeaderSample& sample, const ReadOptions& options, const Layout& layout) {
    std::vector<Notice> notices;
    if (options.headerRow) return notices;
    const std::string headerRow = std::to_string(layout.headerRow);
    const Notice::Answer confirmation{Message::tr("It is not data"), "header_row", headerRow};
    if (sample.headerIndex > 0) {
        notices.push_back({Message::tr("The header is in row %1; the %# [row|rows] above it [is|are] not checked.",
                                       nullptr, static_cast<std::int64_t>(sample.headerIndex))
                               .arg(headerRow)});
    }
    if (const std::optional<std::size_t> index = findDataAboveHeader(sample, layout)) {
        notices.push_back(
            {Message::tr(
                 "Row %1, above the header, has many values and may be data. If it is not, set read.header_row: %2.")
                 .arg(std::to_string(*index + 1))
                 .arg(headerRow),
             true,
             {confirmation}});
    }
    if (!findValueInHeader(options, layout).empty()) {
        notices.push_back(
            {Message::tr("Row %1 was taken as the header and not checked, but it has a number, a date or an email "
                         "address. Set read.header_row: 0 if the table has no header, or %1 if this is it.")
                 .arg(headerRow),
             true,
             {{Message::tr("It is data"), "header_row", "0"}, confirmation}});
    }
    return notices;
}

std::vector<Notice> getMergedHeaderNotices(const TableSchema& schema, const Layout& layout) {
    RowNumber lastRow = 0;
    for (const MergedRange& range : schema.mergedRanges) {
        if (range.firstRow == layout.headerRow) lastRow = std::max(lastRow, range.lastRow);
    }
    if (lastRow < layout.firstRow.row) return {};
    const std::string rowCount = std::to_string(lastRow - layout.headerRow + 1);
    return {{Message::tr("A header cell is merged down to row %1, which was checked as data. Set read.header_rows: %2.")
                 .arg(std::to_string(lastRow))
                 .arg(rowCount),
             true,
             {{Message::tr("It is not data"), "header_rows", rowCount}}}};
}

std::optional<Notice> detectRowNames(const HeaderSample& sample, const Layout& layout) {
    const Records& records = sample.block.getRecords();
    const auto isQuoted = [&](const Record& record, std::size_t cell) {
        return records.getRawCell(record, cell).starts_with(layout.dialect.quote);
    };
    std::set<std::string_view> names;
    bool areNamesQuoted = isQuoted(records[sample.headerIndex], 0);
    bool hasUnquotedCell = false;
    bool hasLastCell = false;
    for (std::size_t index = layout.firstRow.row - sample.block.getOffset().row; index < records.size(); ++index) {
        const Record& record = records[index];
        if (records.isBlank(record)) continue;
        if (record.cellCount != layout.getWidth() + 1 || !names.insert(records.getRawCell(record, 0)).second) return {};
        areNamesQuoted = areNamesQuoted && isQuoted(record, 0);
        hasLastCell = hasLastCell || !records.isBlank(record, layout.getWidth());
        for (std::size_t cell = 1; cell < record.cellCount; ++cell) hasUnquotedCell |= !isQuoted(record, cell);
    }
    if (!hasLastCell || names.size() < 2) return {};
    if (!areNamesQuoted) {
        return Notice{
            Message::tr("The rows have one cell more than the header. If the first column holds row names, set "
                        "read.row_names: true.")};
    }
    // If every cell is quoted, the header could equally lack its last cell.
    return Notice{Message::tr("The rows have one cell more than the header, so the first column was read as row names. "
                              "Set read.row_names: true to confirm that, or false if it is wrong."),
                  !hasUnquotedCell,
                  {{Message::tr("They are row names"), "row_names", "true"}}};
}

}  // namespace rowgate
