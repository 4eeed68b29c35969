#include "model/source/table.h"

#include <QByteArray>
#include <algorithm>
#include <deque>
#include <utility>

#include "model/base/hash.h"
#include "model/base/text.h"
#include "model/source/total_row.h"

namespace rowgate {

void Row::readInto(std::size_t position, bool trim, Vector& out) const {
    const std::string_view cell = cells[position];
    const std::string_view text = trim ? trimWhitespace(cell) : cell;
    out.assignCell(toNfc(text), stored.empty() ? SourceCellType::Text : stored[position]);
    if (text.size() != cell.size()) out.trimmedRows.push_back(0);
}

Scalar Row::getValue(std::size_t position, const CellFormat& format, bool trim) const {
    Vector cell;
    readInto(position, trim, cell);
    return parseCellText(cell.text[0], format, cell.getSourceType(0));
}

Row readRow(const Block& block, RowNumber number, const Layout& layout) {
    const Records& records = block.getRecords();
    const Record& record = block.getRecord(number);
    Row row{number, records.getCells(record)};
    row.error = getRowError(records, record, number, layout);
    if (row.isMalformed()) return row;
    row.cells.resize(layout.getWidth());
    for (std::size_t cell = 0; layout.dialect.isSpooled && cell < layout.getWidth(); ++cell)
        row.stored.push_back(records.getCellType(record, cell));
    return row;
}

Table::Table(std::shared_ptr<const Source> source, const ReadOptions& options, Progress& progress,
             ExecutionOptions execution)
    : execution_(execution), source_(std::move(source)), layout_(findLayout(*source_, options)) {
    if (options.skipLastRows.value_or(0) > 0 || options.skipTotalRow) skipFooterRows(options, progress);
    if (!layout_.hasSchema || options.isLegacy) return;
    Hasher names;
    names.update(layout_.headerBytes);
    columnNamesHash_ = names.getHexDigest();
}

Table::Table(std::shared_ptr<const Table> original, CellEditOverlay overlay) : Table(*original) {
    original_ = std::move(original);
    overlay_ = std::make_shared<const CellEditOverlay>(std::move(overlay));
    layout_.removed = {overlay_, &overlay_->removed};
}

std::shared_ptr<const Table> Table::openSample(const Path& path, const ReadOptions& options, Progress& progress) {
    constexpr std::uintmax_t minFileSize = 1U << 20U;
    std::error_code notRegular;
    if (file_size(path, notRegular) < minFileSize || notRegular || !options.query.empty()) return nullptr;
    auto source = std::make_shared<const Source>(path, options, progress, true);
    if (!source->getSchema() && source->getSize() == file_size(path, notRegular)) return nullptr;
    ReadOptions withoutFooter = options;
    withoutFooter.skipLastRows = 0;
    withoutFooter.skipTotalRow = false;
    return std::make_shared<const Table>(Table(std::move(source), withoutFooter, progress).sliceFirstBatch());
}

std::vector<RecordOffset> BlockIndex::findBlocks(const RowSet& selectedRows) const {
    std::vector<RecordOffset> result;
    for (std::uint64_t count = 0; count < selectedRows.size();) {
        const auto next = std::ranges::upper_bound(blocks, selectedRows.at(count), {}, &RecordOffset::row);
        result.push_back(*std::prev(next));
        count = next == blocks.end() ? selectedRows.size() : selectedRows.countBefore(next->row);
    }
    return result;
}

const BlockIndex& Table::getBlockIndex(Progress& progress) const {
    if (original_) return original_->getBlockIndex(progress);
    const std::scoped_lock lock(indexCache_->mutex);
    if (indexCache_->index) return *indexCache_->index;
    BlockIndex index;
    std::vector<std::pair<RecordOffset, std::vector<RowNumber>>> workerBlocks(getWorkerCount());
    const auto process = [&](std::size_t worker, Batch& batch) {
        workerBlocks[worker] = {batch.getBlock().getOffset(), batch.getAllRows()};
    };
    const auto deliver = [&](std::size_t worker) {
        index.blocks.push_back(workerBlocks[worker].first);
        index.rows.add(workerBlocks[worker].second);
    };
    index.fingerprint = scan({Progress::Stage::Reading, process, deliver}, progress);
    return indexCache_->index.emplace(std::move(index));
}

Table Table::slice(RecordOffset first, std::uint64_t end) const {
    Table result = *this;
    result.layout_.firstRow = first;
    result.layout_.endOfRows = end;
    result.isSlice_ = true;
    result.indexCache_ = std::make_shared<IndexCache>();
    return result;
}

std::string Table::toggleColumnNames(const std::string& fingerprint) const {
    QByteArray bytes = QByteArray::fromHex(fingerprint.c_str());
    std::ranges::transform(bytes, QByteArray::fromHex(columnNamesHash_.c_str()), bytes.begin(),
                           [](char left, char right) { return static_cast<char>(left ^ right); });
    return bytes.toHex().toStdString();
}

Table Table::withPaddedRows(RowSet rows) const {
    Table padded = *this;
    padded.layout_.paddedRows = std::make_shared<const RowSet>(std::move(rows));
    return padded;
}

Table Table::sliceFirstBatch() const {
    Batch batch;
    return slice(layout_.firstRow, readBatch(layout_.firstRow, batch).offset);
}

void Table::skipFooterRows(const ReadOptions& options, Progress& progress) {
    const std::size_t footerCount = options.skipLastRows.value_or(0);
    const std::size_t count = footerCount + (options.skipTotalRow ? 1 : 0);
    progress.beginStage(Progress::Stage::Reading, layout_.endOfRows);
    std::deque<RecordOffset> last;
    Batch batch;
    RecordOffset end = layout_.firstRow;
    while (end.offset < layout_.endOfRows) {
        end = readBatch(end, batch);
        const std::vector<RowNumber> rows = batch.getAllRows();
        for (std::size_t index = rows.size() - std::min(count, rows.size()); index < rows.size(); ++index) {
            last.push_back(batch.getBlock().getOffset(rows[index] - batch.getBlock().getOffset().row));
            if (last.size() > count) last.pop_front();
        }
        progress.advance(batch.getRecords().getText().size());
    }
    for (const RecordOffset& start : last) {
        batch.getBlock().read(*source_, layout_.dialect, start, layout_.endOfRows, 1);
        skippedRows_.push_back(readRow(batch.getBlock(), start.row, layout_));
    }
    hasTotalRow_ = last.size() > footerCount && looksLikeTotal(skippedRows_.front());
    if (last.size() > footerCount && !hasTotalRow_) {
        last.pop_front();
        skippedRows_.erase(skippedRows_.begin());
    }
    if (last.empty()) return;
    layout_.endOfRows = last.front().offset;
    blankFooterCount_ = end.row - last.front().row - last.size();
    if (hasTotalRow_) {
        layout_.notices.push_back({Message::tr("Row %1 is a total, and is not checked as data (read.skip_total_row).")
                                       .arg(std::to_string(last.front().row))});
        last.pop_front();
    }
    if (last.empty()) return;
    layout_.notices.push_back(
        {Message::tr("The last %# [row is|rows are] not checked, from row %1 on, as read.skip_last_rows says.", nullptr,
                     std::ssize(last))
             .arg(std::to_string(last.front().row))});
}

std::size_t Table::getWorkerCount() const {
    const std::uint64_t blocks = (layout_.endOfRows - layout_.firstRow.offset) / execution_.blockSize;
    return std::clamp<std::uint64_t>(blocks, 1, execution_.threadCount);
}

std::string Table::scan(const ScanPass& pass, Progress& progress) const {
    source_->checkUnchanged();
    progress.beginStage(pass.stage, layout_.endOfRows - layout_.firstRow.offset);
    // A slice's fingerprint covers only its rows.
    Hasher fingerprint;
    RecordOffset next = layout_.firstRow;
    if (!isSlice_) fingerprint.update(source_->getFile(), 0, next.offset);
    std::vector<Batch> batches(getWorkerCount());
    // Record boundaries can only be found sequentially, so splitting is part of reading a block.
    const auto readBlock = [&](std::size_t worker) {
        if (next.offset >= layout_.endOfRows) return false;
        next =
            batches[worker].getBlock().read(*source_, layout_.dialect, next, layout_.endOfRows, execution_.blockSize);
        fingerprint.update(batches[worker].getRecords().getText());
        return true;
    };
    const auto process = [&](std::size_t worker) {
        overlay_->applyTo(batches[worker].getBlock(), *source_, layout_);
        prepareBatch(batches[worker]);
        pass.process(worker, batches[worker]);
        progress.advance(batches[worker].getRecords().getText().size());
    };
    runPipeline(batches.size(), {readBlock, process, pass.deliver});
    if (!isSlice_) fingerprint.update(source_->getFile(), next.offset, source_->getSize());
    source_->checkUnchanged();
    std::string delivered = toggleColumnNames(fingerprint.getHexDigest());
    if (!original_) return delivered;
    if (!isSlice_ && delivered != overlay_->fingerprint) source_->throwChanged();
    return overlay_->getResultFingerprint();
}

RecordOffset Table::readBatch(RecordOffset from, Batch& batch) const {
    const RecordOffset next =
        batch.getBlock().read(*source_, layout_.dialect, from, layout_.endOfRows, execution_.blockSize);
    overlay_->applyTo(batch.getBlock(), *source_, layout_);
    prepareBatch(batch);
    return next;
}

void Table::forEachRow(std::size_t maxCount, const std::function<void(Row)>& callback) const {
    Batch batch;
    for (RecordOffset start = layout_.firstRow; start.offset < layout_.endOfRows && maxCount > 0;) {
        start = readBatch(start, batch);
        for (const RowNumber number : batch.getAllRows()) {
            callback(readRow(batch.getBlock(), number, layout_));
            if (--maxCount == 0) return;
        }
    }
}

void Table::sampleBatches(const std::function<void(const Batch&)>& callback) const {
    constexpr std::uint64_t sampleCount = 64;
    constexpr std::size_t size = std::size_t{8} << 10U;
    const std::uint64_t stride = (layout_.endOfRows - layout_.firstRow.offset) / sampleCount;
    Batch batch;
    for (std::uint64_t offset = layout_.firstRow.offset; offset < layout_.endOfRows;) {
        const std::uint64_t from = std::exchange(
            offset, batch.getBlock().read(*source_, layout_.dialect, {offset}, layout_.endOfRows, size).offset);
        prepareBatch(batch);
        callback(batch);
        if (from + stride < offset + size) continue;
        if (from + stride + size > layout_.endOfRows) return;
        // A line end inside a quoted cell yields a few malformed rows, which is acceptable in a sample.
        const std::size_t lineEnd = source_->getFile().read(from + stride, size).find_first_of("\r\n");
        if (lineEnd != std::string::npos) offset = from + stride + lineEnd + 1;
    }
}

}  // namespace rowgate
