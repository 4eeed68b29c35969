#include "model/source/row_index.h"

#include <algorithm>

namespace rowgate {

RowIndex::RowIndex(std::shared_ptr<const Table> table, Progress& progress)
    : table_(std::move(table)),
      rows_(table_->getBlockIndex(progress).rows),
      blocks_(table_->getBlockIndex(progress).blocks) {
    rows_ -= table_->getOverlay().removed;
}

std::vector<Row> RowIndex::readRows(std::span<const RowNumber> numbers) const {
    table_->getSource().checkUnchanged();
    std::vector<Row> rows;
    Batch batch;
    RecordOffset end{0, 0};
    for (const RowNumber number : numbers) {
        if (number >= end.row)
            end =
                table_->readBatch(*std::prev(std::ranges::upper_bound(blocks_, number, {}, &RecordOffset::row)), batch);
        if (number >= end.row) table_->getSource().throwChanged();
        rows.push_back(readRow(batch.getBlock(), number, table_->getLayout()));
    }
    return rows;
}

Table RowIndex::sliceAround(RowNumber first) const {
    const auto after = std::ranges::upper_bound(blocks_, first, {}, &RecordOffset::row);
    if (after == blocks_.begin()) return table_->sliceFirstBatch();
    return table_->slice(*std::prev(after),
                         blocks_.end() - after > 1 ? std::next(after)->offset : table_->getLayout().endOfRows);
}

}  // namespace rowgate
