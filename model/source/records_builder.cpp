#include "model/source/records_builder.h"

#include <utility>

namespace rowgate {

void RecordsBuilder::copyRecord(const Records& source, const Record& record, RowError error) {
    const std::span oldMarks(source.getMarks() + record.firstMark, record.cellCount + 1);
    // The arithmetic is modulo 2^32, as the first mark of a block is -1.
    const std::uint32_t shift = static_cast<std::uint32_t>(text.size()) - 1 - oldMarks.front();
    const auto firstMark = static_cast<std::uint32_t>(marks.size());
    for (const std::uint32_t mark : oldMarks) marks.push_back(mark + shift);
    text += source.getBytes(record);
    records.push_back({firstMark, record.cellCount, static_cast<std::uint32_t>(text.size()), record.brokenCell});
    errors.push_back(error);
}

void RecordsBuilder::endRecord(std::string_view lineEnd) {
    const std::uint32_t cellCount = std::exchange(cellCount_, 0);
    const std::uint32_t firstMark = static_cast<std::uint32_t>(marks.size()) - cellCount;
    marks.push_back(static_cast<std::uint32_t>(text.size()));
    text += lineEnd;
    records.push_back({firstMark, cellCount, static_cast<std::uint32_t>(text.size()), Record::noBrokenCell});
    errors.push_back(RowError::None);
}

void Records::assign(std::string_view text, RecordsBuilder& builder, const Dialect& dialect) {
    text_ = text;
    dialect_ = dialect;
    records_.swap(builder.records);
    marks_.swap(builder.marks);
    knownErrors_.swap(builder.errors);
    markCount_ = static_cast<std::uint32_t>(marks_.size());
    mayHaveLineBreaks_ |= builder.hasLineBreaks;
}

}  // namespace rowgate
