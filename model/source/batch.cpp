#include "model/source/batch.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/source/vector_scan.h"

namespace rowgate {
namespace {

/// True for whitespace and for any non-ASCII byte, which may be part of Unicode whitespace.
bool mayBeSpace(char byte) {
    return static_cast<signed char>(byte) <= ' ';
}

bool hasValidWidth(const Records& records, const Record& record, RowNumber row, const Layout& layout) {
    if (record.cellCount > layout.rowWidth) return false;
    if (record.cellCount < layout.rowWidth) {
        return layout.padsShortRows || (layout.paddedRows && layout.paddedRows->contains(row)) ||
               (record.cellCount >= layout.minRowWidth && !records.isBlank(record, record.cellCount - 1));
    }
    for (std::size_t cell = layout.getSourceWidth(); cell < record.cellCount; ++cell) {
        if (!records.isBlank(record, cell)) return false;
    }
    return true;
}

/// Whether `record` is blank or has only separators.
bool isSkipped(const Records& records, const Record& record, const Layout& layout) {
    // In JSON or a database, a row of only empty values is still a row.
    if (layout.hasSchema) return records.getLine(record).empty();
    // Fast path: the first or second byte nearly always shows that the row is not blank.
    const char* first = records.getLine(record).data();
    if (*first == layout.dialect.quote) ++first;
    if (!mayBeSpace(*first) && *first != layout.dialect.delimiter && *first != layout.dialect.quote &&
        layout.dialect.quote != Dialect::none)
        return false;
    return layout.rowWidth > 1 && (!layout.keepsBlankRows || record.cellCount == 1) && records.isBlank(record);
}

/// Fast path that accepts most well-formed rows by their width and a first cell that is neither blank nor a header.
class WellFormedRowFilter {
public:
    explicit WellFormedRowFilter(const Layout& layout)
        : cellCount_(layout.rowWidth == layout.getSourceWidth() && layout.rowWidth > 1 && !layout.removed
                         ? layout.rowWidth
                         : 0),
          quote_(layout.dialect.quote),
          matcher_(layout.headerMatcher.get()) {}

    /// False is inconclusive.
    [[nodiscard]] bool accepts(const Records& records, const Record& record) const {
        if (record.cellCount != cellCount_ || record.brokenCell != Record::noBrokenCell) return false;
        const std::string_view raw = records.getRawCell(record, 0);
        const std::size_t quoteSize = raw.starts_with(quote_) ? 1 : 0;
        const std::string_view text(raw.data() + quoteSize, raw.size() - 2 * quoteSize);
        return !text.empty() && !mayBeSpace(text.front()) && text.front() != quote_ && text.front() != '=' &&
               (matcher_ == nullptr || !matcher_->mayBeName(text));
    }

private:
    std::size_t cellCount_;
    char quote_;
    const HeaderMatcher* matcher_;
};

}  // namespace

RowError getRowError(const Records& records, const Record& record, RowNumber row, const Layout& layout) {
    if (const std::optional<RowError> known = records.findKnownError(record)) return *known;
    if (record.brokenCell != Record::noBrokenCell) return RowError::Quote;
    using Match = HeaderMatcher::Match;
    if (const Match match = layout.headerMatcher ? layout.headerMatcher->matchRecord(records, record) : Match::None;
        match != Match::None)
        return match == Match::Same ? RowError::RepeatedHeader : RowError::ReorderedHeader;
    if (layout.dialect.isSpooled)
        return record.cellCount > 1 || records.getCellType(record, 0) != SourceCellType::Malformed ? RowError::None
                                                                                                   : RowError::Syntax;
    return hasValidWidth(records, record, row, layout) ? RowError::None : RowError::Width;
}

[[gnu::flatten]] void Batch::prepare(const Source& source, const Layout& layout) {
    Records& records = block_.getRecords();
    const std::string_view text = records.getText();
    specialBytes_.resize((text.size() + maxColumns) / 64 + 2);
    if (markSpecialBytes(text, layout.dialect, specialBytes_.data()))
        source.checkEncoding(text, block_.getOffset().offset);

    rows_.resize(records.size());
    firstMarks_.resize(records.size());
    malformed_.clear();
    skipped_ = {};
    fixedCells_ = {};
    std::size_t rowCount = 0;
    const RowSet* const removed = layout.removed.get();
    RowNumber row = block_.getOffset().row;
    const WellFormedRowFilter filter(layout);
    const std::size_t sourceWidth = layout.getSourceWidth();
    for (std::size_t index = 0, count = records.size(); index < count; ++index, ++row) {
        const Record& record = records[index];
        if (filter.accepts(records, record)) [[likely]] {
            firstMarks_[rowCount] = record.firstMark;
            rows_[rowCount++] = row;
            continue;
        }
        if (isSkipped(records, record, layout)) {
            ++(record.cellCount > 1 ? skipped_.emptyRows : skipped_.blankLines);
            continue;
        }
        if (removed != nullptr && removed->contains(row)) continue;
        const RowError error = getRowError(records, record, row, layout);
        if (error == RowError::None) {
            firstMarks_[rowCount] =
                record.cellCount < sourceWidth ? records.padRecord(record, sourceWidth) : record.firstMark;
            rows_[rowCount++] = row;
        } else if (error == RowError::RepeatedHeader && layout.skipsRepeatedHeaders) {
            ++skipped_.repeatedHeaders;
        } else {
            malformed_.push_back(row);
        }
    }
    rows_.resize(rowCount);
    firstMarks_.resize(rowCount);
}

void Batch::replaceRecords(RecordsBuilder& builder, const Dialect& dialect, const Layout& layout,
                           FixedCells fixedCells) {
    block_.replaceRecords(builder, dialect);
    fixedCells_ = std::move(fixedCells);
    Records& records = block_.getRecords();
    specialBytes_.resize((records.getText().size() + maxColumns) / 64 + 2);
    markSpecialBytes(records.getText(), dialect, specialBytes_.data());
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Record& record = block_.getRecord(rows_[index]);
        firstMarks_[index] =
            record.cellCount < layout.getWidth() ? records.padRecord(record, layout.getWidth()) : record.firstMark;
    }
}

std::vector<RowNumber> Batch::getAllRows() const {
    std::vector<RowNumber> result(rows_.size() + malformed_.size());
    std::ranges::merge(rows_, malformed_, result.begin());
    return result;
}

[[gnu::always_inline]] inline bool Batch::hasSpecialBytes(std::uint32_t begin, std::uint32_t size) const {
    constexpr std::uint32_t window = 56;  // The bits that one load covers at any bit offset.
    const auto loadBits = [bits = reinterpret_cast<const char*>(specialBytes_.data())](std::uint32_t offset,
                                                                                       std::uint32_t count) {
        return loadWord(bits + offset / 8) >> (offset % 8) & ((std::uint64_t{1} << count) - 1);
    };
    for (; size > window; begin += window, size -= window) {
        if (loadBits(begin, window) != 0) return true;
    }
    return loadBits(begin, size) != 0;
}

std::string_view Batch::normalizeCell(std::uint32_t begin, std::uint32_t size, bool trim, Vector& out,
                                      std::size_t row) const {
    const std::string_view raw(getRecords().getText().data() + begin, size);
    const bool isSpooled = getRecords().getDialect().isSpooled;
    if (isSpooled && raw.front() == static_cast<char>(SourceCellType::Number)) {
        out.sourceType[row] = SourceCellType::Number;
        return raw.substr(1);
    }
    const char quote = getRecords().getDialect().quote;
    const std::uint32_t quoteSize = raw.front() == quote ? 1 : 0;
    std::string_view text = raw.substr(quoteSize, size - 2 * quoteSize);
    const std::uint32_t tagSize = isSpooled && isCellTypeTag(raw.front()) ? 1 : 0;
    const bool isSpecial = hasSpecialBytes(begin + quoteSize + tagSize, size - 2 * quoteSize - tagSize) ||
                           getRecords().getDialect().hasBackslashEscapes;
    if (isSpecial) text = decodeCell(raw, getRecords().getDialect(), unquoted_);
    if (isSpooled && !text.empty() && isCellTypeTag(text.front())) {
        out.sourceType[row] = static_cast<SourceCellType>(text.front());
        text.remove_prefix(1);
    }
    if (trim && !text.empty() && (mayBeSpace(text.front()) || mayBeSpace(text.back()))) {
        const std::size_t untrimmedSize = text.size();
        text = trimWhitespace(text);
        if (text.size() != untrimmedSize) out.trimmedRows.push_back(static_cast<std::uint32_t>(row));
    }
    if (!isSpecial) return text;
    text = toNfc(text, normalized_);
    const bool inPlace =
        std::less_equal()(raw.data(), text.data()) && std::less_equal()(text.data(), raw.data() + size);
    return inPlace ? text : out.arena.store(text);
}

void Batch::readColumn(std::size_t position, bool trim, Vector& out) const {
    const std::size_t count = rows_.size();
    out.reset(count, Type::Text);
    if (getRecords().getDialect().isSpooled) out.sourceType.assign(count, SourceCellType::Text);
    const char* const text = getRecords().getText().data();
    const std::uint32_t* const marks = getRecords().getMarks() + position;
    const std::uint32_t* const firstMarks = firstMarks_.data();
    std::string_view* const cells = out.text.data();
    State* const states = out.state.data();
    for (std::size_t row = 0; row < count; ++row) {
        const std::uint32_t begin = marks[firstMarks[row]] + 1;
        const std::uint32_t size = marks[firstMarks[row] + 1] - begin;
        std::string_view cell(text + begin, size);
        if (hasSpecialBytes(begin, size)) [[unlikely]] {
            cell = normalizeCell(begin, size, trim, out, row);
        }
        cells[row] = cell;
        states[row] = cell.empty() ? State::Empty : State::Valid;
    }
}

}  // namespace rowgate
