#include "model/output/clean_writer.h"

#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/output/parquet_writer.h"

namespace rowgate {
namespace {

/// Whether `format` may reject or misread the default text of a typed source's value.
bool hasCustomFormat(const CellFormat& format) {
    const CellFormat plain;
    return format.type == Type::Integer || format.number.decimalMark != '.' || !format.time.patterns.empty() ||
           format.trueValues != plain.trueValues || format.falseValues != plain.falseValues;
}

/// Excludes plain digits: they parse the same in every format, and must keep a workbook's zero padding.
bool isTypedValue(const Vector& values, std::size_t row) {
    return values.state[row] == State::Valid && values.getSourceType(row) != SourceCellType::Text &&
           !std::ranges::all_of(values.text[row], isDigit);
}

/// The header rows, with the names of the columns that splits add in the last one.
std::string addSplitHeaders(const Layout& layout) {
    const std::string padded = layout.headerBytes + std::string(scanPadding, '\0');
    Records records;
    records.split({padded.data(), layout.headerBytes.size()}, true, layout.dialect);
    std::string out;
    for (std::size_t index = 0; index < records.size(); ++index) {
        std::vector<std::string> cells = records.getCells(records[index]);
        cells.resize(layout.getSourceWidth());
        for (std::size_t position = cells.size(); position < layout.getWidth(); ++position)
            cells.push_back(index + 1 == records.size() ? layout.headers[position] : "");
        for (const std::string& cell : cells) {
            if (&cell != cells.data()) out += layout.getSeparator();
            appendEncodedCell(out, cell, SourceCellType::Text, layout);
        }
        out += records.getBytes(records[index]).substr(records.getLine(records[index]).size());
    }
    return out;
}

}  // namespace

CleanWriter::CleanWriter(const Run& run, bool normalize, bool isForParquet)
    : run_(run),
      normalize_(normalize),
      cellByCell_(run.measurement.binding.hasForbidden() || run.table->getLayout().dialect.isSpooled ||
                  run.table->getLayout().padsShortRows || run.table->getLayout().paddedRows),
      columns_(run.suite, run.measurement.binding) {
    const Binding& binding = run.measurement.binding;
    std::vector<std::optional<std::size_t>> schemaColumns(run.table->getLayout().getWidth());
    for (std::size_t column = 0; column < run.suite.fields.size(); ++column) {
        const CellFormat& format = run.suite.fields[column].format;
        const bool isVerbatim = format.type == Type::Text && format.nullValues.empty() && format.replacements.empty();
        if (binding.isBound(column) && !isVerbatim) schemaColumns[binding.getPosition(column)] = column;
    }
    for (const std::optional<std::size_t>& column : schemaColumns)
        reformattedColumns_.push_back(column && hasCustomFormat(run.suite.fields[*column].format) ? column
                                                                                                  : std::nullopt);
    for (std::size_t position = 0; position < schemaColumns.size(); ++position) {
        const bool isColumn = !std::ranges::binary_search(binding.unmatched, position) ||
                              std::ranges::binary_search(run.measurement.newColumns, position);
        if (isColumn && !binding.forbidden[position]) outputColumns_.emplace_back(position, schemaColumns[position]);
        keepsFormat_.push_back(isForParquet && schemaColumns[position] &&
                               getCleanColumnType(run, position) == Type::Text);
    }
}

std::vector<std::size_t> CleanWriter::getPositions() const {
    std::vector<std::size_t> result;
    for (const auto& [position, column] : outputColumns_) result.push_back(position);
    return result;
}

std::string CleanWriter::formatHeader() {
    const Layout& layout = run_.table->getLayout();
    std::string out;
    if (normalize_) {
        for (const auto& [position, column] : outputColumns_) {
            appendCell(out, layout.getName(position), ',');
            out += position == outputColumns_.back().first ? '\n' : ',';
        }
        return out;
    }
    // The byte order mark overrides `read.encoding`, so the same suite reads this file correctly.
    const bool isRecoded = !run_.suite.read.encoding.empty() && run_.table->getSource().getEncoding() != "UTF-8";
    if (layout.hasByteOrderMark || isRecoded) out = byteOrderMark;
    Dialect dialect = layout.dialect;
    if (layout.addedColumnCount > 0) dialect.delimiter = layout.getSeparator();
    const std::string header = layout.addedColumnCount > 0 ? addSplitHeaders(layout) : layout.headerBytes;
    const std::string padded = header + std::string(scanPadding, '\0');
    Records records;
    records.split({padded.data(), header.size()}, true, dialect);
    for (std::size_t index = 0; index < records.size(); ++index) appendRecord(out, records, records[index], {});
    return out;
}

void CleanWriter::appendBatch(std::string& out, const Batch& batch) {
    const std::span<const RowNumber> rows = batch.getRows();
    if (rows.empty()) return;
    const std::vector<RowNumber> quarantined = run_.result.quarantined.getRange(rows.front(), rows.back() + 1);
    columns_.setBatch(batch);
    auto next = quarantined.begin();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        while (next != quarantined.end() && *next < rows[index]) ++next;
        const RowNumber stop = next == quarantined.end() ? rows.back() + 1 : *next;
        if (rows[index] == stop) continue;
        if (normalize_) {
            appendNormalized(out, batch, index);
        } else if (cellByCell_) {
            appendRecord(out, batch.getRecords(), batch.getBlock().getRecord(rows[index]), index);
        } else {
            // Consecutive clean rows are copied in one append.
            const char* const begin = batch.getRecords().getBytes(batch.getBlock().getRecord(rows[index])).data();
            while (index + 1 < rows.size() && rows[index + 1] == rows[index] + 1 && rows[index + 1] != stop) ++index;
            out.append(begin, batch.getRecords().getText().data() + batch.getBlock().getRecord(rows[index]).end);
        }
    }
}

void CleanWriter::appendRecord(std::string& out, const Records& records, const Record& record,
                               std::optional<std::size_t> rowIndex) {
    const std::vector<bool>& forbidden = run_.measurement.binding.forbidden;
    const Dialect& dialect = records.getDialect();
    const std::size_t start = out.size();
    bool isFirst = true;
    const std::size_t cellCount =
        dialect.isSpooled ? forbidden.size() : std::max<std::size_t>(record.cellCount, rowIndex ? forbidden.size() : 0);
    for (std::size_t cell = 0; cell < cellCount; ++cell) {
        if (cell < forbidden.size() && forbidden[cell]) continue;
        if (!std::exchange(isFirst, false)) out += dialect.delimiter;
        if (dialect.isSpooled) {
            const std::optional<std::size_t> column = reformattedColumns_[cell];
            if (rowIndex && column && isTypedValue(columns_.getColumn(*column), *rowIndex)) {
                appendCell(out, formatValue(columns_.getColumn(*column), *rowIndex, run_.suite.fields[*column].format),
                           dialect.delimiter);
            } else {
                appendCell(out, records.getCell(record, cell, scratch_), dialect.delimiter);
            }
        } else if (cell < record.cellCount) {
            out += records.getRawCell(record, cell);
        }
    }
    // Most readers would skip a blank line.
    if (out.size() == start) out += "\"\"";
    out += records.getBytes(record).substr(records.getLine(record).size());
}

void CleanWriter::appendNormalized(std::string& out, const Batch& batch, std::size_t index) {
    const Record& record = batch.getBlock().getRecord(batch.getRows()[index]);
    const std::size_t start = out.size();
    for (const auto& [position, column] : outputColumns_) {
        if (position != outputColumns_.front().first) out += ',';
        std::string_view text = batch.getRecords().getCell(record, position, scratch_);
        if (column) {
            const Vector& values = columns_.getColumn(*column);
            const CellFormat& format = run_.suite.fields[*column].format;
            if (values.state[index] == State::Empty) continue;
            if (values.state[index] == State::Valid && format.type != Type::Text) {
                if (keepsFormat_[position]) {
                    appendCell(out, formatValue(values, index, format), ',');
                } else {
                    out += formatPlain(values, index, format.type);
                }
                continue;
            }
            if (!format.replacements.empty() &&
                format.replacements.contains(toNfc(run_.suite.read.trim ? trimWhitespace(text) : text)))
                text = values.text[index];
        }
        appendCell(out, text, ',');
    }
    out += out.size() == start ? "\"\"\n" : "\n";
}

}  // namespace rowgate
