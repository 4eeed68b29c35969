#include "model/source/overlay.h"

#include <algorithm>
#include <format>
#include <ranges>

#include "model/base/hash.h"

namespace rowgate {
namespace {

/// Cells that are not edited keep their bytes.
void appendEditedRow(std::string& out, const Block& block, RowNumber row,
                     const std::map<std::size_t, CellEditOverlay::Cell>& edits, const Layout& layout) {
    const Records& records = block.getRecords();
    const Record& record = block.getRecord(row);
    const bool isWellFormed = getRowError(records, record, row, layout) == RowError::None;
    const std::size_t start = out.size();
    for (std::size_t position = 0; position < layout.rowWidth; ++position) {
        if (position > 0) out += layout.getSeparator();
        const auto edit = position < layout.getSourceWidth() ? edits.find(position) : edits.end();
        if (edit == edits.end()) {
            if (isWellFormed && position < record.cellCount) out += records.getRawCell(record, position);
            continue;
        }
        appendEncodedCell(out, edit->second.text, edit->second.stored, layout);
    }
    if (out.size() == start) out += layout.dialect.isSpooled ? "\1" : " ";
    out += records.getBytes(record).substr(records.getLine(record).size());
}

[[noreturn]] void throwLostRow(const Source& source, RowNumber row) {
    throw ErrorListException({Message::tr("With these fixes row %1 would be lost: it is blank, or a stray quote above "
                                          "runs into it. To delete a row, use the decision remove.")
                                  .arg(std::to_string(row)),
                              source.getPath().string()});
}

}  // namespace

void CellEditOverlay::applyTo(Block& block, const Source& source, const Layout& layout) const {
    const std::size_t recordCount = block.getRecords().size();
    const std::ranges::subrange edited(cells.lower_bound(block.getOffset().row),
                                       cells.lower_bound(block.getOffset(recordCount).row));
    if (edited.empty()) return;
    const std::string_view original = block.getRecords().getText();
    std::string text;
    std::size_t copiedSize = 0;
    for (const auto& [row, edits] : edited) {
        text.append(original.data() + copiedSize, block.getRecords().getBytes(block.getRecord(row)).data());
        appendEditedRow(text, block, row, edits, layout);
        copiedSize = block.getRecord(row).end;
    }
    block.replaceText(text += original.substr(copiedSize), layout.dialect);
    if (block.getRecords().size() != recordCount) throwLostRow(source, edited.front().first);
}

EditDifference CellEditOverlay::findDifference(const CellEditOverlay& other) const {
    EditDifference difference;
    for (const auto& [left, right] : {std::pair(this, &other), {&other, this}}) {
        RowSet onlyRemoved = left->removed;
        difference.rows |= onlyRemoved -= right->removed;
        difference.changesRowSet |= onlyRemoved.size() > 0;
        for (const auto& [row, edits] : left->cells) {
            if (right->cells.contains(row) && right->cells.at(row) == edits) continue;
            difference.rows.add(row);
            difference.positions.insert_range(std::views::keys(edits));
        }
    }
    return difference;
}

std::string CellEditOverlay::getResultFingerprint() const {
    std::string text = fingerprint;
    for (const auto& [row, edits] : cells) {
        for (const auto& [position, cell] : edits) {
            text += std::format(" {}:{}:{}:{}:{}", row, position, int{std::to_underlying(cell.stored)},
                                cell.text.size(), cell.text);
            if (cell.appliedFixCount > 0) text += std::format(":{}", cell.appliedFixCount);
        }
    }
    text += std::format("\n{}", removed.getRowsFrom(0, removed.size()));
    for (const auto& [test, rows] : accepted) text += std::format("{}{}", test, rows.getRowsFrom(0, rows.size()));
    Hasher result;
    result.update(text);
    return result.getHexDigest();
}

std::shared_ptr<const Table> applyOverlay(std::shared_ptr<const Table> original, CellEditOverlay overlay,
                                          Progress& progress) {
    const Source& source = original->getSource();
    const BlockIndex& index = original->getBlockIndex(progress);
    source.checkUnchanged();
    if (index.fingerprint != overlay.fingerprint)
        throw ErrorListException(
            {Message::tr("The fixes were made to another version of this table."), source.getPath().string()});
    // A changed read setting may exclude a row that was edited earlier.
    std::erase_if(overlay.cells, [&](const auto& entry) { return !index.rows.contains(entry.first); });
    overlay.removed &= index.rows;
    RowSet edited;
    for (const RowNumber row : std::views::keys(overlay.cells)) edited.add(row);
    edited -= overlay.removed;

    auto overlaid = std::make_shared<const Table>(std::move(original), std::move(overlay));
    Batch batch;
    for (const RecordOffset& start : index.findBlocks(edited)) {
        const RowNumber end = overlaid->readBatch(start, batch).row;
        const std::vector<RowNumber> rows = batch.getAllRows();
        for (const RowNumber row : edited.getRange(start.row, end)) {
            if (!std::ranges::binary_search(rows, row)) throwLostRow(source, row);
        }
        progress.advance();
    }
    return overlaid;
}

}  // namespace rowgate
