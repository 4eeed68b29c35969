#include "model/output/changes_writer.h"

#include <ranges>

#include "model/output/failure_writer.h"
#include "model/output/fix_files.h"

namespace rowgate {

ChangesWriter::ChangesWriter(const Run& run, const RowIndex* source)
    : run_(run), separator_(run.table->getLayout().getSeparator()) {
    for (std::size_t position = 0; position < run.table->getLayout().getWidth(); ++position) {
        names_.push_back(run.table->getLayout().getName(position));
        isSensitive_.push_back(run.isSensitive(position));
    }
    if (source == nullptr) return;
    const FailureWriter writer(run);
    const auto& edited = run.table->getOverlay().cells;
    const auto numbers = std::views::keys(edited);
    for (const Row& row : source->readRows(std::vector(numbers.begin(), numbers.end()))) {
        const std::vector<std::string> delivered = writer.getCellsByPosition(row);
        for (const auto& [position, cell] : edited.at(row.number)) {
            if (position < delivered.size() && cell.text != delivered[position])
                editLines_[{row.number, position, false}] = {delivered[position], cell.text, "applied"};
        }
    }
    if (!run.returned) return;
    for (const ReturnedQuarantine::Change& change : run.returned->changes) {
        Line& line = editLines_[{change.row, change.position, !change.isApplied()}];
        if (line.status.empty()) line = {change.before, change.after.text, {}};
        line.status = getStatusName(change);
    }
}

std::string ChangesWriter::formatHeader() const {
    return std::string(byteOrderMark) + join({"row", "column", "before", "after", "status"}, {&separator_, 1}) + '\n';
}

void ChangesWriter::appendBatch(std::string& out, const Batch& batch) const {
    const Block& block = batch.getBlock();
    auto edit = editLines_.lower_bound({block.getOffset().row, 0, false});
    const auto appendEditsBefore = [&](const LineKey& end) {
        for (; edit != editLines_.end() && edit->first < end; ++edit) {
            const auto& [key, line] = *edit;
            appendLine(out, std::get<0>(key), std::get<1>(key), {line.before, line.after, line.status});
        }
    };
    for (const FixedCells::Cell& cell : batch.getFixedCells().cells) {
        appendEditsBefore({cell.row, cell.position, true});
        // A padded short row may have a sensitive value in any column.
        const bool isMasked = isSensitive_[cell.position] || run_.suite.mayContainSensitiveRows(cell.before) ||
                              run_.suite.mayContainSensitiveRows(cell.after) ||
                              (run_.measurement.isPadded(cell.row) && run_.suite.hasSensitiveColumn());
        appendLine(out, cell.row, cell.position,
                   {isMasked ? maskText : cell.before, isMasked ? maskText : cell.after, "fixed"});
    }
    appendEditsBefore({block.getOffset(block.getRecords().size()).row, 0, false});
}

void ChangesWriter::appendLine(std::string& out, RowNumber row, std::size_t position,
                               std::initializer_list<std::string_view> cells) const {
    (out += std::to_string(row)) += separator_;
    appendSpreadsheetCell(out, names_[position], separator_);
    for (const std::string_view cell : cells) appendSpreadsheetCell(out += separator_, cell, separator_);
    out += '\n';
}

}  // namespace rowgate
