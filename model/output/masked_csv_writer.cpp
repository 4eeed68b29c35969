#include "model/output/masked_csv_writer.h"

#include <algorithm>

namespace rowgate {

MaskedCsvWriter::MaskedCsvWriter(const Suite& suite, const Table& table, Masking masking, std::string key)
    : suite_(suite),
      layout_(table.getLayout()),
      binding_(bindColumns(suite, layout_)),
      formats_(layout_.getWidth()),
      isMasked_(layout_.getWidth(), masking != Masking::Sensitive || binding_.hidesHeader),
      scrambler_(std::move(key)) {
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        for (const std::size_t position : binding_.matches[column]) {
            formats_[position] = suite.fields[column].format;
            isMasked_[position] = masking == Masking::All || suite.columns[column].sensitive;
        }
    }
}

std::string MaskedCsvWriter::formatHeader() {
    std::string out;
    for (std::size_t position = 0; position < layout_.getWidth(); ++position) {
        const std::string name = layout_.getName(position);
        appendCell(out,
                   (binding_.hidesHeader && isMasked_[position]) || suite_.mayContainSensitiveRows(name)
                       ? scrambler_.scrambleCell(name, {})
                       : name,
                   layout_.getSeparator());
        out += position + 1 < layout_.getWidth() ? layout_.getSeparator() : '\n';
    }
    return out;
}

std::string MaskedCsvWriter::maskCell(const Row& row, std::size_t position) {
    const std::string& cell = row.cells[position];
    if (row.isMalformed()) {
        // The cell could belong to any column.
        if (binding_.hasForbidden()) return "?";
        return std::ranges::contains(isMasked_, true) ? scrambler_.scrambleCell(cell, {}) : cell;
    }
    if (binding_.forbidden[position]) return {};
    if (suite_.mayContainSensitiveRows(cell)) return scrambler_.scrambleCell(cell, {});
    const std::string text =
        row.stored.empty() ? cell : formatTypedCell(cell, row.stored[position], formats_[position]);
    return isMasked_[position] ? scrambler_.scrambleCell(text, formats_[position]) : text;
}

void MaskedCsvWriter::appendRow(std::string& out, const Row& row) {
    const std::size_t start = out.size();
    for (std::size_t position = 0; position < row.cells.size(); ++position) {
        if (position > 0) out += layout_.getSeparator();
        appendCell(out, maskCell(row, position), layout_.getSeparator());
    }
    // Rewriting repairs the quotes, so an extra cell keeps the row malformed.
    if (row.isMalformed() && row.cells.size() <= layout_.rowWidth && row.cells.size() >= layout_.getWidth())
        out.append(1, layout_.getSeparator()).append("?");
    out += out.size() == start ? "\"\"\n" : "\n";
}

void saveMaskedCopy(const Suite& suite, const Table& table, const Path& path, bool maskAll, const std::string& key,
                    Progress& progress) {
    if (!maskAll && !suite.hasSensitiveColumn())
        throw ErrorListException(
            {Message::tr("No column is marked sensitive, so nothing would be masked. Mark some, or mask all."),
             suite.path.string()});
    checkNotInput(path, listInputPaths(suite, table.getSource().getPath()));
    StagedFile file(path);
    std::vector<MaskedCsvWriter> writers(
        table.getWorkerCount(),
        MaskedCsvWriter(suite, table,
                        maskAll ? MaskedCsvWriter::Masking::All : MaskedCsvWriter::Masking::SensitiveAndUnknown,
                        key.empty() ? Scrambler::generateKey() : key));
    std::vector<std::string> texts(writers.size());
    file.append(writers.front().formatHeader());
    const auto copyBatch = [&](std::size_t worker, Batch& batch) {
        texts[worker].clear();
        for (const RowNumber row : batch.getAllRows())
            writers[worker].appendRow(texts[worker], readRow(batch.getBlock(), row, table.getLayout()));
    };
    table.scan({Progress::Stage::Saving, copyBatch, [&](std::size_t worker) { file.append(texts[worker]); }}, progress);
    file.commit();
}

}  // namespace rowgate
