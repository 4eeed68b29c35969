#include "model/source/layout.h"

#include <algorithm>
#include <map>

#include "model/base/text.h"
#include "model/source/header_doubts.h"
#include "model/source/header_search.h"

namespace rowgate {
namespace {

/// Skips a byte-order mark and a `sep=` line, which a spreadsheet may have quoted or padded.
RecordOffset skipPreamble(const Source& source, ReadOptions& options, Layout& layout) {
    const std::string prefix = source.getFile().read(0, 4096);
    if (prefix.contains('\0')) {
        source.fail(Message::tr("This is not %1 text. If it is a table in another encoding, such as utf-16le, name "
                                "that with read.encoding or --encoding.")
                        .arg(source.getEncoding()),
                    prefix.find('\0'), Error::Cause::Encoding);
    }
    layout.hasByteOrderMark = prefix.starts_with(byteOrderMark);
    const std::size_t begin = layout.hasByteOrderMark ? byteOrderMark.size() : 0;
    const std::size_t end = prefix.find_first_of("\r\n");
    std::string_view line = std::string_view(prefix).substr(begin, end - begin);
    if (line.size() == 7 && line.front() == '"' && line.back() == '"') line = line.substr(1, 5);
    const bool hasSepLine = end != std::string::npos && (line.starts_with("sep=") || line.starts_with("SEP="));
    const std::optional<char> declared = hasSepLine ? parseCharName(line.substr(4, 1)) : std::nullopt;
    if (!declared || line.find_first_not_of(*declared, 4) != std::string_view::npos) return {begin, 1};
    if (!options.delimiter) {
        options.delimiter = declared;
        layout.notices.push_back({Message::tr("The first line names the separator, %1. It is not a row.")
                                      .arg(quote(getCharName(*declared)))});
    }
    return {end + (prefix.compare(end, 2, "\r\n") == 0 ? 2 : 1), 1};
}

/// Handles a trailing separator that most rows have and the header lacks, or the reverse.
void detectRowWidth(const Records& records, std::size_t firstRow, Layout& layout) {
    std::size_t minWidth = layout.getWidth();
    while (minWidth > 1 && !layout.isNamed(minWidth - 1)) --minWidth;
    std::map<std::size_t, std::size_t> rowsByWidth;
    std::size_t rowCount = 0;
    layout.minRowWidth = minWidth;
    for (std::size_t index = firstRow; index < records.size(); ++index) {
        const Record& record = records[index];
        if (record.brokenCell != Record::noBrokenCell || records.isBlank(record)) continue;
        ++rowCount;
        std::size_t filledWidth = record.cellCount;
        while (filledWidth > minWidth && records.isBlank(record, filledWidth - 1)) --filledWidth;
        if (filledWidth > layout.getWidth() || record.cellCount < minWidth) continue;
        ++rowsByWidth[record.cellCount];
        layout.minRowWidth = std::max(layout.minRowWidth, filledWidth);
    }
    layout.rowWidth = layout.getWidth();
    for (const auto& [cells, count] : rowsByWidth) {
        if (count * 10 >= rowCount * 9) layout.rowWidth = cells;
    }
    if (layout.rowWidth > layout.getWidth()) {
        layout.notices.push_back({Message::tr("Rows end with a separator; the empty cell after it is not a column.")});
    }
    layout.headers.resize(std::min(layout.getWidth(), layout.rowWidth));
    layout.minRowWidth = std::min(layout.minRowWidth, layout.getWidth());
}

/// The size of the text without a DOS end-of-file mark (Ctrl-Z) and any line ends after that.
std::uint64_t findEndOfText(const Source& source, std::uint64_t begin) {
    const std::uint64_t from = source.getSize() - std::min<std::uint64_t>(source.getSize() - begin, 256);
    const std::string tail = source.getFile().read(from, 256);
    const std::size_t mark = tail.find('\x1A', tail.find_last_not_of("\x1A\r\n") + 1);
    return mark == std::string::npos ? source.getSize() : from + mark;
}

/// The end of the last non-blank line. Needed for a single column, where a blank line is a row.
std::uint64_t findEndOfLastLine(const Source& source, std::uint64_t begin, std::uint64_t textEnd) {
    constexpr std::size_t step = 4096;
    for (std::uint64_t end = textEnd; end > begin;) {
        const std::uint64_t from = end - std::min<std::uint64_t>(step, end - begin);
        const std::size_t last = source.getFile().read(from, end - from).find_last_not_of(" \t\r\n");
        if (last != std::string::npos) {
            const std::string rest =
                source.getFile().read(from + last, std::min<std::uint64_t>(step, textEnd - from - last));
            const std::size_t lineEnd = std::min(rest.find_first_of("\r\n"), rest.size() - 1);
            return from + last + lineEnd + (rest.compare(lineEnd, 2, "\r\n") == 0 ? 2 : 1);
        }
        end = from;
    }
    return begin;
}

void readHeader(const Source& source, const ReadOptions& options, const HeaderSample& sample, Layout& layout) {
    const Records& records = sample.block.getRecords();
    const RecordOffset headerOffset = sample.block.getOffset(sample.headerIndex);
    if (records.size() == 0 || records.isBlank(records[sample.headerIndex])) {
        const bool isExplicit = options.headerRow.value_or(0) > 0;
        throw ErrorListException(
            {isExplicit
                 ? Message::tr("Row %1 is empty, so it cannot be the header. Correct read.header_row or --header-row.")
                       .arg(std::to_string(*options.headerRow))
                 : Message::tr("The file is empty: it has no header and no rows. Ask for it again."),
             source.getPath().string()});
    }
    if (records[sample.headerIndex].cellCount > maxColumns) {
        source.fail(getColumnLimitMessage(), headerOffset.offset);
    }
    if (options.headerRow == 0U) {
        layout.firstRow = headerOffset;
        for (std::size_t position = 0; position < records[sample.headerIndex].cellCount; ++position)
            layout.headers.push_back(toColumnLetters(position));
        return;
    }
    if (records[sample.headerIndex].brokenCell != Record::noBrokenCell) {
        source.fail(Message::tr("A quote in the header is not closed before a separator. Correct it, or set "
                                "read.delimiter or read.quote."),
                    headerOffset.offset);
    }
    layout.headerRow = headerOffset.row;
    layout.headers = getHeaderNames(records, sample.headerIndex, options.headerRows);
    layout.firstRow = sample.block.getOffset(std::min(sample.headerIndex + options.headerRows, records.size()));
    layout.headerBytes = source.getFile().read(headerOffset.offset, layout.firstRow.offset - headerOffset.offset);
    std::vector<std::vector<std::string>> headerRows;
    for (RowNumber row = headerOffset.row; row < layout.firstRow.row; ++row)
        headerRows.push_back(records.getCells(sample.block.getRecord(row)));
    layout.headerMatcher = std::make_shared<const HeaderMatcher>(headerRows);
    const Record& lastHeaderRow = records[layout.firstRow.row - sample.block.getOffset().row - 1];
    if (countFilledCells(records, lastHeaderRow) < 2) return;
    layout.headerCells = records.getCells(lastHeaderRow);
    while (trimWhitespace(layout.headerCells.back()).empty()) layout.headerCells.pop_back();
}

/// Adds an unnamed first column if the header lacks its cell, as R's `write.table` writes row names.
void addRowNameColumn(const HeaderSample& sample, const ReadOptions& options, Layout& layout) {
    if (layout.headerRow == 0 || options.rowNames == false) return;
    if (!options.rowNames) {
        const std::optional<Notice> notice = detectRowNames(sample, layout);
        if (notice) layout.notices.push_back(*notice);
        if (!notice || notice->answers.empty()) return;
    }
    layout.headers.insert(layout.headers.begin(), "");
    layout.headerBytes.insert(0, 1, layout.getSeparator());
}

Layout createLayout(const ReadOptions& options) {
    Layout layout;
    layout.keepsBlankRows = options.keepBlankRows;
    layout.skipsRepeatedHeaders = options.skipRepeatedHeaders;
    layout.padsShortRows = options.padShortRows;
    return layout;
}

Layout findSpoolLayout(const Source& source, const TableSchema& schema, ReadOptions options) {
    Layout layout = createLayout(options);
    layout.dialect.isSpooled = true;
    layout.notices = schema.notices;
    layout.hasSchema = schema.headers.has_value();
    if (schema.headers) {
        layout.headers = *schema.headers;
        for (const std::string& name : layout.headers) {
            appendCell(layout.headerBytes, name, ',');
            layout.headerBytes += &name == &layout.headers.back() ? '\n' : ',';
        }
    } else {
        options.delimiter = layout.dialect.delimiter;
        options.quote = layout.dialect.quote;
        const HeaderSample sample = findHeader(source, options, {});
        readHeader(source, options, sample, layout);
        layout.notices.append_range(getHeaderNotices(sample, options, layout));
        layout.notices.append_range(getMergedHeaderNotices(schema, layout));
        for (std::size_t position = layout.getWidth(); position < schema.width; ++position)
            layout.headers.push_back(layout.headerRow == 0 ? toColumnLetters(position) : "");
    }
    layout.rowWidth = layout.getWidth();
    layout.endOfRows = source.getSize();
    return layout;
}

}  // namespace

bool Layout::isNamed(std::size_t position) const {
    return !trimWhitespace(headers[position]).empty();
}

std::string Layout::getName(std::size_t position) const {
    return isNamed(position) ? std::string(trimWhitespace(headers[position])) : "Column " + toColumnLetters(position);
}

void appendEncodedCell(std::string& out, std::string_view text, SourceCellType type, const Layout& layout) {
    const Dialect& dialect = layout.dialect;
    if (dialect.isSpooled && !text.empty()) {
        appendCell(out, static_cast<char>(type) + std::string(text), layout.getSeparator());
    } else if (dialect.quote == '"' && !dialect.hasBackslashEscapes) {
        appendCell(out, text, layout.getSeparator());
    } else if (dialect.quote == Dialect::none) {
        out += text;
    } else {
        out += dialect.quote;
        for (const char byte : text)
            out.append(byte == dialect.quote || (byte == '\\' && dialect.hasBackslashEscapes) ? 2 : 1, byte);
        out += dialect.quote;
    }
}

std::string toColumnLetters(std::size_t position) {
    const auto letter = static_cast<char>('A' + position % 26);
    return position < 26 ? std::string(1, letter) : toColumnLetters(position / 26 - 1) + letter;
}

Layout findLayout(const Source& source, const ReadOptions& options) {
    if (source.getSchema()) return findSpoolLayout(source, *source.getSchema(), options);
    Layout layout = createLayout(options);
    ReadOptions resolved = options;
    const RecordOffset start = skipPreamble(source, resolved, layout);
    const HeaderSample sample = findHeader(source, resolved, start);
    const Records& records = sample.block.getRecords();
    layout.dialect = records.getDialect();
    readHeader(source, options, sample, layout);
    if (!resolved.delimiter && layout.getSeparator() != ',') {
        layout.notices.push_back({Message::tr("The separator is %1.").arg(quote(getCharName(layout.getSeparator())))});
    }
    if (records.getBytes(records[sample.headerIndex]).ends_with('\r')) {
        layout.notices.push_back({Message::tr("Lines end with a carriage return alone.")});
    }
    layout.notices.append_range(getHeaderNotices(sample, options, layout));
    if (layout.dialect.hasBackslashEscapes && !options.backslashEscapes)
        layout.notices.push_back({Message::tr("Quotes inside cells are escaped with a backslash.")});
    addRowNameColumn(sample, options, layout);
    detectRowWidth(records, layout.firstRow.row - sample.block.getOffset().row, layout);
    layout.endOfRows = findEndOfText(source, layout.firstRow.offset);
    if (layout.rowWidth == 1) layout.endOfRows = findEndOfLastLine(source, layout.firstRow.offset, layout.endOfRows);
    return layout;
}

}  // namespace rowgate
