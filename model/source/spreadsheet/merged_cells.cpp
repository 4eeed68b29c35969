#include "model/source/spreadsheet/merged_cells.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "model/source/block.h"

namespace rowgate {
namespace {

constexpr std::uint64_t maxFilledSize = std::uint64_t{8} << 30U;

struct MergedValue {
    RowNumber lastRow;
    SourceCellType stored;
    std::string text;
};

void writeFilledRow(SpoolWriter& writer, const Records& records, const Record& record,
                    const std::map<std::size_t, MergedValue>& values) {
    std::string scratch;
    const std::size_t width = std::max<std::size_t>(record.cellCount, values.empty() ? 0 : values.rbegin()->first + 1);
    for (std::size_t position = 0; position < width; ++position) {
        const std::string_view text = records.getCell(record, position, scratch);
        const auto merged = text.empty() ? values.find(position) : values.end();
        if (merged == values.end()) {
            writer.writeCell(position, records.getCellType(record, position), text);
        } else {
            writer.writeCell(position, merged->second.stored, merged->second.text);
        }
    }
    writer.endRow();
}

}  // namespace

std::vector<MergedRange> findMergedRanges(std::string_view sheetTail) {
    static const RE2 reference(R"(mergeCell\s[^>]*?ref\s*=\s*["']([A-Z]{1,3})(\d{1,8}):[A-Z]{1,3}(\d{1,8}))",
                               RE2::Latin1);
    std::vector<MergedRange> ranges;
    re2::StringPiece rest(sheetTail.data(), sheetTail.size());
    std::string letters;
    for (MergedRange range{}; RE2::FindAndConsume(&rest, reference, &letters, &range.firstRow, &range.lastRow);) {
        range.position = 0;
        for (const char letter : letters) range.position = range.position * 26 + (letter - 'A' + 1);
        --range.position;
        if (range.lastRow > range.firstRow) ranges.push_back(range);
    }
    std::ranges::sort(ranges, {}, &MergedRange::firstRow);
    return ranges;
}

void fillMergedCells(std::span<const MergedRange> ranges, const ReadContext& context) {
    const Source source(context.path, std::exchange(context.output, File::createTemporary()));
    const std::uint64_t size = source.getSize();
    context.progress.beginStage(Progress::Stage::Reading, size);
    SpoolWriter writer(context);
    std::map<std::size_t, MergedValue> values;  // By position.
    Block block;
    std::string scratch;
    for (RecordOffset next; next.offset < size;) {
        next = block.read(source, {.isSpooled = true}, next, size, std::size_t{128} << 10U);
        const Records& records = block.getRecords();
        for (RowNumber row = block.getOffset().row; row < next.row; ++row) {
            const Record& record = block.getRecord(row);
            std::erase_if(values, [&](const auto& entry) { return entry.second.lastRow < row; });
            for (; !ranges.empty() && ranges.front().firstRow <= row; ranges = ranges.subspan(1)) {
                const MergedRange& range = ranges.front();
                const bool isNumber = records.getCellType(record, range.position) == SourceCellType::Number;
                if (isNumber && context.options.repeatMergedNumbers == false) continue;
                if (const std::string_view text = records.getCell(record, range.position, scratch); !text.empty())
                    values[range.position] = {range.lastRow, records.getCellType(record, range.position),
                                              std::string(text)};
            }
            records.getLine(record).empty() ? writer.writeBlankLine() : writeFilledRow(writer, records, record, values);
            writer.flush();
            if (writer.getText().empty() && context.output->size() > maxFilledSize) {
                context.fail(
                    Message::tr("With its merged cells filled in, the sheet is larger than the limit of %1 MB.")
                        .arg(maxFilledSize >> 20U));
            }
        }
    }
    writer.flush(true);
}

}  // namespace rowgate
