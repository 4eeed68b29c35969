#include "model/source/records.h"

#include <algorithm>
#include <cstring>

#include "model/base/text.h"
#include "model/source/vector_scan.h"

namespace rowgate {
namespace {

constexpr std::size_t brokenQuote = ~std::size_t{0};
constexpr std::size_t needsMoreInput = brokenQuote - 1;

bool isLineEnd(char byte) {
    return byte == '\n' || byte == '\r';
}

/// The offset of the first byte from `offset` on that is not padding around a quoted cell.
std::size_t skipPadding(std::string_view text, std::size_t offset, const Dialect& dialect) {
    if (!dialect.allowsPaddedQuotes || dialect.delimiter == ' ') return offset;
    while (offset < text.size() && text[offset] == ' ') ++offset;
    return offset;
}

std::size_t findQuoteOrEscape(std::string_view text, std::size_t offset, const Dialect& dialect) {
    return dialect.hasBackslashEscapes ? text.find_first_of(std::string{dialect.quote, '\\'}, offset)
                                       : text.find(dialect.quote, offset);
}

/// The offset past the quote that closes the cell at `open`, or else `brokenQuote` or `needsMoreInput`.
std::size_t findEndOfQuoted(std::string_view text, std::size_t open, bool atEnd, const Dialect& dialect) {
    const std::string_view window = text.substr(0, open + dialect.maxCellSize);
    for (std::size_t offset = open + 1;; offset += 2) {
        offset = findQuoteOrEscape(window, offset, dialect);
        if (offset == std::string_view::npos)
            return atEnd || window.size() < text.size() ? brokenQuote : needsMoreInput;
        if (text[offset] != dialect.quote || (offset + 1 < text.size() && text[offset + 1] == dialect.quote)) continue;
        const std::size_t next = skipPadding(text, offset + 1, dialect);
        if (next == text.size()) return atEnd ? offset + 1 : needsMoreInput;
        return text[next] == dialect.delimiter || isLineEnd(text[next]) ? offset + 1 : brokenQuote;
    }
}

/// The quoted part of the cell at the start of `line`, if spaces or `=` precede it and it closes on that line.
std::string_view findPaddedQuote(std::string_view line, const Dialect& dialect) {
    if (!dialect.allowsPaddedQuotes) return {};
    std::size_t open = skipPadding(line, 0, dialect);
    if (line.substr(open).starts_with('=') && dialect.delimiter != '=') ++open;
    if (open == 0 || !line.substr(open).starts_with(dialect.quote)) return {};
    const std::size_t end = findEndOfQuoted(line, open, true, dialect);
    return end == brokenQuote ? std::string_view() : line.substr(open, end - open);
}

/// The text between the quotes of `quoted`, with its escapes resolved.
std::string_view unquote(std::string_view quoted, const Dialect& dialect, std::string& scratch) {
    std::string_view inner = quoted.substr(1, quoted.size() - 2);
    std::size_t offset = findQuoteOrEscape(inner, 0, dialect);
    if (offset == std::string_view::npos) return inner;
    for (scratch.clear(); offset != std::string_view::npos; offset = findQuoteOrEscape(inner, 0, dialect)) {
        // A backslash before any other character is text.
        const bool isEscape = inner[offset + 1] == dialect.quote || inner[offset + 1] == '\\';
        scratch.append(inner.substr(0, isEscape ? offset : offset + 1)) += inner[offset + 1];
        inner.remove_prefix(offset + 2);
    }
    return scratch += inner;
}

/// The offset after the padded quote at `offset`, or `offset` if there is none. `lineEnd` caches the end of the line.
std::size_t skipPaddedQuote(std::string_view text, std::size_t offset, std::size_t& lineEnd, const Dialect& dialect) {
    if (lineEnd <= offset) lineEnd = std::ranges::find_if(text.substr(offset), isLineEnd) - text.begin();
    const std::string_view quoted = findPaddedQuote(text.substr(offset, lineEnd - offset), dialect);
    return quoted.empty() ? offset : quoted.end() - text.begin();
}

}  // namespace

std::size_t Records::split(std::string_view text, bool atEnd, const Dialect& dialect, std::size_t limit) {
    text_ = text;
    dialect_ = dialect;
    records_.clear();
    knownErrors_.clear();
    marks_.resize(text.size() + scanPadding);
    lineEnds_.resize(std::min(text.size(), limit) + scanPadding);
    marks_[0] = ~0U;  // The first cell starts one past it.
    markCount_ = 1;
    mayHaveLineBreaks_ = false;

    std::size_t consumed = 0;
    // The SIMD scan does not handle escapes, so it stops before each backslash.
    std::size_t backslash = dialect.hasBackslashEscapes ? text.find('\\') : std::string_view::npos;
    while (consumed < std::min(limit, text.size())) {
        // The meaning of the last byte may depend on the next one, so `splitScalar` always handles it.
        if (backslash < consumed) backslash = text.find('\\', consumed);
        consumed =
            splitVectorized(consumed, std::min({text.size() - 1, limit, consumed + dialect.maxCellSize, backslash}));
        const std::size_t end = consumed < limit ? splitScalar(consumed, atEnd) : needsMoreInput;
        if (end == needsMoreInput) break;
        consumed = end;
    }
    text_ = text.substr(0, consumed);
    return consumed;
}

std::size_t Records::splitVectorized(std::size_t from, std::size_t to) {
    const ScanResult scan =
        scanDelimiters(text_.data(), from, to, dialect_, marks_.data(), markCount_, lineEnds_.data());
    mayHaveLineBreaks_ |= scan.hasQuotedLineBreak;
    const std::size_t previousCount = records_.size();
    records_.resize(previousCount + scan.lineEndCount);
    std::uint32_t first = markCount_ - 1;
    for (std::size_t line = 0; line < scan.lineEndCount; ++line) {
        const std::uint32_t last = lineEnds_[line];
        const std::uint32_t offset = marks_[last];
        const bool isCrLf = last - first > 1 && text_[offset - 1] == '\r';
        records_[previousCount + line] = {first, last - first - (isCrLf ? 1 : 0), offset + 1, Record::noBrokenCell};
        first = last;
    }
    markCount_ = first + 1;
    return scan.lineEndCount == 0 ? from : records_.back().end;
}

std::size_t Records::splitScalar(std::size_t from, bool atEnd) {
    Record record{markCount_ - 1, 0, 0, Record::noBrokenCell};
    std::uint32_t count = markCount_;
    std::size_t offset = from;
    std::size_t lineEnd = 0;
    for (;; ++offset) {
        const bool opensQuote =
            offset < text_.size() && text_[offset] == dialect_.quote && dialect_.quote != Dialect::none;
        if (opensQuote && record.brokenCell == Record::noBrokenCell) {
            const std::size_t end = findEndOfQuoted(text_, offset, atEnd, dialect_);
            if (end == needsMoreInput) return needsMoreInput;
            if (end == brokenQuote) {
                record.brokenCell = record.cellCount;
            } else {
                mayHaveLineBreaks_ |= std::ranges::any_of(text_.substr(offset, end - offset), isLineEnd);
                offset = end;
            }
        } else if (record.brokenCell == Record::noBrokenCell && offset < text_.size() &&
                   (text_[offset] == ' ' || text_[offset] == '=')) {
            offset = skipPaddedQuote(text_, offset, lineEnd, dialect_);
        }
        while (offset < text_.size() && text_[offset] != dialect_.delimiter && !isLineEnd(text_[offset])) ++offset;
        marks_[count++] = static_cast<std::uint32_t>(offset);
        ++record.cellCount;
        if (offset == text_.size() || isLineEnd(text_[offset])) break;
    }
    const std::string_view rest = text_.substr(offset);
    if (!atEnd && (rest.empty() || rest == "\r")) return needsMoreInput;
    if (rest.starts_with("\r\n")) marks_[count++] = static_cast<std::uint32_t>(++offset);
    record.end = static_cast<std::uint32_t>(std::min(offset + 1, text_.size()));
    records_.push_back(record);
    markCount_ = count;
    return record.end;
}

std::string_view Records::getCell(const Record& record, std::size_t cell, std::string& scratch) const {
    if (cell >= record.cellCount) return {};
    const std::string_view raw = getRawCell(record, cell);
    const std::string_view text = cell < record.brokenCell ? decodeCell(raw, dialect_, scratch) : raw;
    return text.substr(dialect_.isSpooled && !text.empty() && isCellTypeTag(text.front()) ? 1 : 0);
}

SourceCellType Records::getCellType(const Record& record, std::size_t cell) const {
    std::string_view raw = dialect_.isSpooled && cell < record.cellCount ? getRawCell(record, cell) : "";
    raw.remove_prefix(raw.starts_with(dialect_.quote) ? 1 : 0);
    return !raw.empty() && isCellTypeTag(raw.front()) ? static_cast<SourceCellType>(raw.front()) : SourceCellType::Text;
}

std::vector<std::string> Records::getCells(const Record& record) const {
    std::vector<std::string> result;
    result.reserve(record.cellCount);
    std::string scratch;
    for (std::size_t index = 0; index < record.cellCount; ++index) result.emplace_back(getCell(record, index, scratch));
    return result;
}

bool Records::isBlank(const Record& record, std::size_t cell) const {
    std::string scratch;
    return trimWhitespace(this->getCell(record, cell, scratch)).empty();
}

bool Records::isBlank(const Record& record) const {
    for (std::size_t index = 0; index < record.cellCount; ++index) {
        if (!isBlank(record, index)) return false;
    }
    return true;
}

std::uint32_t Records::padRecord(const Record& record, std::size_t cells) {
    const std::uint32_t first = markCount_;
    markCount_ += static_cast<std::uint32_t>(cells + 1);
    if (marks_.size() < markCount_) marks_.resize(markCount_);
    for (std::size_t mark = 0; mark <= cells; ++mark) {
        marks_[first + mark] =
            mark <= record.cellCount ? marks_[record.firstMark + mark] : marks_[first + mark - 1] + 1;
    }
    return first;
}

std::string_view decodeCell(std::string_view raw, const Dialect& dialect, std::string& scratch) {
    if (raw.empty() || (raw.front() != dialect.quote && raw.front() != ' ' && raw.front() != '=')) return raw;
    const std::string_view quoted =
        raw.front() == dialect.quote ? raw.substr(0, raw.rfind(dialect.quote) + 1) : findPaddedQuote(raw, dialect);
    if (quoted.empty()) return raw;
    const std::string_view text = unquote(quoted, dialect, scratch);
    const bool isTextFormula = dialect.allowsPaddedQuotes && text.starts_with("=\"") && text.size() > 2 &&
                               text.find('"', 2) == text.size() - 1;
    return isTextFormula ? text.substr(2, text.size() - 3) : text;
}

namespace {

/// Tests eight bytes at a time. Shorter text is packed into one word with overlapping loads.
bool needsQuotes(std::string_view text, char delimiter) {
    constexpr std::uint64_t lowBits = 0x0101010101010101U;
    const auto hasSpecialByte = [&](std::uint64_t word) {
        std::uint64_t zeros = 0;
        for (const char special : {delimiter, '"', '\n', '\r'}) {
            const std::uint64_t differences = word ^ (lowBits * static_cast<unsigned char>(special));
            zeros |= (differences - lowBits) & ~differences;
        }
        return (zeros & lowBits << 7U) != 0;
    };
    const auto loadBytes = [&](std::size_t offset, std::size_t count) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + offset, count);
        return word;
    };
    const std::size_t size = text.size();
    if (size == 0) return false;
    if (size < 4)
        return hasSpecialByte(loadBytes(0, 1) * (lowBits << 16U) | loadBytes(size / 2, 1) << 8U |
                              loadBytes(size - 1, 1));
    if (size < 8) return hasSpecialByte(loadBytes(0, 4) << 32U | loadBytes(size - 4, 4));
    for (std::size_t offset = 0; offset + 8 < size; offset += 8) {
        if (hasSpecialByte(loadBytes(offset, 8))) return true;
    }
    return hasSpecialByte(loadBytes(size - 8, 8));
}

}  // namespace

void appendCell(std::string& out, std::string_view text, char delimiter) {
    if (!needsQuotes(text, delimiter)) {
        out += text;
        return;
    }
    out += '"';
    for (std::size_t offset = text.find('"'); offset != std::string_view::npos; offset = text.find('"')) {
        out.append(text.substr(0, offset + 1)) += '"';
        text.remove_prefix(offset + 1);
    }
    out.append(text) += '"';
}

}  // namespace rowgate
