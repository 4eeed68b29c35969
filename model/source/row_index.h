#pragma once

#include "model/source/table.h"

namespace rowgate {

/// Random access to the rows of a table, without a scan. Immutable and thread-safe.
class RowIndex {
public:
    RowIndex(std::shared_ptr<const Table> table, Progress& progress);

    [[nodiscard]] const RowSet& getRows() const { return rows_; }

    /// `numbers` must be ascending. Throws if the file changed.
    [[nodiscard]] std::vector<Row> readRows(std::span<const RowNumber> numbers) const;

    /// A small slice that contains the row `first` and those just after it.
    [[nodiscard]] Table sliceAround(RowNumber first) const;

private:
    std::shared_ptr<const Table> table_;
    RowSet rows_;
    std::vector<RecordOffset> blocks_;
};

}  // namespace rowgate
