#include "model/source/block.h"

#include <algorithm>
#include <limits>

#include "model/source/records_builder.h"

namespace rowgate {

/// The marks of a padded record extend one byte further for each added cell.
constexpr std::size_t blockPadding = scanPadding + maxColumns;

Message getColumnLimitMessage() {
    return Message::tr(
               "The table has more columns than the limit of %1. Check its separator and line ends, or its keys.")
        .arg(maxColumns);
}

Message getRowLimitMessage() {
    return Message::tr(
               "This row is longer than the limit of %1 MB. Check that the file is a table with a row on each line.")
        .arg(maxRowBytes >> 20U);
}

RecordOffset Block::read(const Source& source, const Dialect& dialect, RecordOffset from, std::uint64_t end,
                         std::size_t size) {
    start_ = from;
    const std::uint64_t remaining = end - from.offset;
    std::size_t bufferedSize = 0;
    for (std::size_t requested = size + size / 32;; requested = std::min(requested * 4, maxRowBytes)) {
        const std::size_t count = std::min<std::uint64_t>(requested, remaining);
        buffer_.resize(count + blockPadding);
        bufferedSize +=
            source.getFile().read(from.offset + bufferedSize, {buffer_.data() + bufferedSize, count - bufferedSize});
        if (bufferedSize != count) source.throwChanged();
        std::fill_n(buffer_.data() + count, blockPadding, '\0');
        const std::size_t consumed = records_.split({buffer_.data(), count}, count == remaining, dialect, size);
        if (consumed >= std::min<std::uint64_t>(size, remaining) || (consumed > 0 && requested >= maxRowBytes)) break;
        if (requested >= maxRowBytes) {
            source.fail(getRowLimitMessage(), from.offset);
        }
    }
    if (records_.size() >= std::numeric_limits<RowNumber>::max() - from.row) {
        source.fail(Message::tr("The table has more rows than the limit of %1. Split it.")
                        .arg(std::numeric_limits<RowNumber>::max() - 2),
                    0);
    }
    return getOffset(records_.size());
}

std::string_view Block::storeText(std::string_view text) {
    buffer_.assign(text.begin(), text.end());
    buffer_.insert(buffer_.end(), blockPadding, '\0');
    return {buffer_.data(), text.size()};
}

void Block::replaceText(std::string_view text, const Dialect& dialect) {
    records_.split(storeText(text), true, dialect);
}

void Block::replaceRecords(RecordsBuilder& builder, const Dialect& dialect) {
    records_.assign(storeText(builder.text), builder, dialect);
}

}  // namespace rowgate
