#pragma once

#include "model/base/row_set.h"
#include "model/source/records.h"
#include "model/source/source.h"

namespace rowgate {

constexpr std::size_t maxColumns = 16384;
constexpr std::size_t maxRowBytes = std::size_t{16} << 20U;

Message getColumnLimitMessage();
Message getRowLimitMessage();

struct RecordOffset {
    std::uint64_t offset = 0;
    RowNumber row = 1;
};

/// A buffer of complete records. Not thread-safe.
class Block {
public:
    /// Reads the records that start within `size` bytes of `from`, and before `end`. Returns the offset after them.
    RecordOffset read(const Source& source, const Dialect& dialect, RecordOffset from, std::uint64_t end,
                      std::size_t size);

    /// Replaces the text of the same records. Their offsets then no longer refer to the source.
    void replaceText(std::string_view text, const Dialect& dialect);
    /// Likewise, but without splitting the text again.
    void replaceRecords(RecordsBuilder& builder, const Dialect& dialect);

    [[nodiscard]] Records& getRecords() { return records_; }
    [[nodiscard]] const Records& getRecords() const { return records_; }

    /// `record` may equal the record count, for the end of the block.
    [[nodiscard]] RecordOffset getOffset(std::size_t record = 0) const {
        return {start_.offset + (record == 0 ? 0 : records_[record - 1].end),
                start_.row + static_cast<RowNumber>(record)};
    }
    [[nodiscard]] const Record& getRecord(RowNumber row) const { return records_[row - start_.row]; }

private:
    std::string_view storeText(std::string_view text);

    RecordOffset start_;
    RawVector<char> buffer_;
    Records records_;
};

}  // namespace rowgate
