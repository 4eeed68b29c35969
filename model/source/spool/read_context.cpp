#include "model/source/spool/read_context.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "model/base/text.h"
#include "model/source/block.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

/// Limits the output for one input chunk, which is under a megabyte.
constexpr std::size_t maxSpoolChunkSize = std::size_t{128} << 20U;

/// Copies `text`, which is not empty. False if it needs quotes.
bool copyUnquoted(std::string_view text, char* out) {
    constexpr std::uint64_t lowBits = 0x0101010101010101U;
    std::uint64_t low = 0;  // Flags bytes that may be <= ',', which include all that need quotes.
    const auto copy = [&]<class Word>(Word word, std::size_t offset) {
        std::memcpy(&word, text.data() + offset, sizeof word);
        std::memcpy(out + offset, &word, sizeof word);
        low |= static_cast<Word>((word - lowBits * (',' + 1)) & ~word);
    };
    if (text.size() >= 8) {
        for (std::size_t offset = 0; offset + 8 < text.size(); offset += 8) copy(std::uint64_t{}, offset);
        copy(std::uint64_t{}, text.size() - 8);
    } else if (text.size() >= 4) {
        for (const std::size_t offset : {std::size_t{0}, text.size() - 4}) copy(std::uint32_t{}, offset);
    } else {
        for (const std::size_t offset : {std::size_t{0}, text.size() / 2, text.size() - 1})
            copy(std::uint8_t{}, offset);
    }
    return (low & lowBits * 0x80) == 0 || std::ranges::none_of(text, [](char byte) {
               return byte == ',' || byte == '"' || byte == '\n' || byte == '\r';
           });
}

[[noreturn, gnu::noinline]] void throwLimitExceeded(const ReadContext& context, std::size_t position) {
    context.fail(position >= maxColumns ? getColumnLimitMessage()
                                        : Message::tr("A cell in column %1 is longer than the limit of %2 MB.")
                                              .arg(position + 1)
                                              .arg(Dialect().maxCellSize >> 20U));
}

}  // namespace

std::size_t ReadContext::findSheetIndex(const std::vector<std::string>& sheets) const {
    auto match = std::ranges::find(sheets, options.sheet);
    if (match == sheets.end()) match = std::ranges::find(sheets, toNameKey(options.sheet), toNameKey);
    if (match != sheets.end()) return static_cast<std::size_t>(match - sheets.begin());
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (options.sheet == std::to_string(index + 1)) return index;
    }
    const Message error = options.sheet.empty()
                              ? Message::tr("The file has several tables. Name one with read.sheet or --sheet.")
                              : Message::tr("The file has no sheet or table %1. Correct read.sheet or --sheet.")
                                    .arg(quote(options.sheet));
    throw ErrorListException({.text = Message::join({error, formatSuggestion(options.sheet, sheets)}),
                              .file = path.string(),
                              .cause = Error::Cause::Sheet,
                              .choices = sheets});
}

std::vector<bool> ReadContext::getProjection(const std::vector<std::string>& columnNames) const {
    // The first columns may label a total row.
    constexpr std::size_t labelColumnCount = 2;
    std::vector<bool> isNeeded;
    for (const std::string& name : columnNames) {
        isNeeded.push_back(!options.projection || isNeeded.size() < labelColumnCount ||
                           options.projection->contains(toNameKey(name)) || trimWhitespace(name).empty());
    }
    return isNeeded;
}

std::size_t findTableIndex(const Address& address, const std::string& name, const std::vector<std::string>& tables) {
    if (const auto match = std::ranges::find(tables, name); match != tables.end()) return match - tables.begin();
    if (std::ranges::count(tables, toNameKey(name), toNameKey) == 1)
        return std::ranges::find(tables, toNameKey(name), toNameKey) - tables.begin();
    const Message error = name.empty() ? Message::tr("Name a table after # in the address, or give a query.")
                                       : Message::tr("The database has no table %1.").arg(quote(name));
    throw ErrorListException(
        {.text = Message::join({error, tables.empty() ? Message() : formatSuggestion(name, tables)}),
         .file = address.server,
         .cause = Error::Cause::Sheet,
         .choices = tables});
}

std::string getQuery(const Address& address, const ReadOptions& options) {
    if (!address.table.empty() && !options.query.empty())
        throw ErrorListException(
            {Message::tr("The address names a table, and a query is also set. Remove one of them."), address.server});
    const std::string_view query = trimWhitespace(options.query);
    return std::string(query.substr(0, query.size() - (query.ends_with(';') ? 1 : 0)));
}

void SpoolWriter::flush(bool atEnd) {
    constexpr std::size_t flushSize = std::size_t{256} << 10U;
    if (size_ < flushSize && !atEnd) return;
    context_->output->append(getText());
    context_->progress.advance(size_);
    clear();
}

[[gnu::noinline]] void SpoolWriter::grow(std::size_t size) {
    if (size > maxSpoolChunkSize) {
        context_->fail(Message::tr("One chunk of this file expands to more than the limit of %1 MB. Check it for stray "
                                   "cells far to the right, or for very long text.")
                           .arg(maxSpoolChunkSize >> 20U));
    }
    text_.resize(std::min(size * 2, maxSpoolChunkSize));
}

void SpoolWriter::writeCell(std::size_t position, SourceCellType stored, std::string_view text) {
    if (text.empty()) return;
    if (position >= maxColumns) throwLimitExceeded(*context_, position);
    const std::size_t tagSize = stored != SourceCellType::Text || isCellTypeTag(text.front()) ? 1 : 0;
    const std::size_t separators = position + 1 - std::max<std::size_t>(cellCount_, 1);
    const std::size_t start = size_ + separators;
    char* out = allocate(separators + tagSize + text.size());
    *out = ',';
    if (separators > 1) std::fill_n(out, separators, ',');
    out[separators] = static_cast<char>(stored);
    if (!copyUnquoted(text, out + separators + tagSize)) quoteFrom(start);
    if (size_ - start >= Dialect().maxCellSize) throwLimitExceeded(*context_, position);
    cellCount_ = position + 1;
}

[[gnu::noinline]] void SpoolWriter::quoteFrom(std::size_t start) {
    quoted_.clear();
    appendCell(quoted_, getText().substr(start), ',');
    size_ = start;
    quoted_.copy(allocate(quoted_.size()), quoted_.size());
}

void SpoolWriter::writeNumber(std::size_t position, double value) {
    std::array<char, 64> digits{};
    const bool plain = value == 0 || (std::abs(value) < 1e21 && std::abs(value) > 1e-21);
    // From 2^53 on, the fixed format gives the exact binary value, and not the fewest digits.
    const bool needsZeros = plain && std::abs(value) >= 0x1p53 && !context_->options.isLegacy;
    const char* end = std::to_chars(digits.begin(), digits.end(), value + 0.0,
                                    plain && !needsZeros ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    const std::string_view text(digits.data(), end);
    needsZeros ? writeCell(position, SourceCellType::Number, parsePlainNumber(text)->toString())
               : writeCell(position, SourceCellType::Number, text);
}

void SpoolWriter::endRow() {
    if (cellCount_ == 0) *allocate(1) = static_cast<char>(SourceCellType::Text);
    *allocate(1) = '\n';
    width_ = std::max(width_, std::exchange(cellCount_, 0));
}

}  // namespace rowgate
