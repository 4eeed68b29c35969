#include "model/source/json/json_template.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "model/base/text.h"

namespace rowgate {

namespace {

/// Numbers are kept as text to preserve their digits, so simdjson does not validate them.
bool isJsonNumber(std::string_view text) {
    const auto skip = [&](char first, char second) {
        const bool isMatch = text.starts_with(first) || text.starts_with(second);
        text.remove_prefix(isMatch ? 1 : 0);
        return isMatch;
    };
    const auto skipDigits = [&] {
        const std::size_t previousSize = text.size();
        while (!text.empty() && isDigit(text.front())) text.remove_prefix(1);
        return text.size() < previousSize;
    };
    skip('-', '-');
    if ((!skip('0', '0') && !skipDigits()) || (skip('.', '.') && !skipDigits())) return false;
    if (!skip('e', 'E')) return text.empty();
    skip('+', '-');
    return skipDigits() && text.empty();
}

constexpr std::uint64_t lowBits = 0x0101010101010101U;

/// The first byte from `cursor` that is `first`, `second` or below `minByte`; at or past `end` if there is none.
const char* findDelimiter(const char* cursor, const char* end, char first, char second, char minByte) {
    const auto below = [](std::uint64_t word, std::uint64_t limit) { return (word - lowBits * limit) & ~word; };
    for (; cursor < end; cursor += 8) {
        const std::uint64_t word = loadWord(cursor);
        const std::uint64_t matches =
            (below(word ^ lowBits * first, 1) | below(word ^ lowBits * second, 1) | below(word, minByte)) &
            lowBits * 0x80;
        if (matches != 0) return cursor + std::countr_zero(matches) / 8;
    }
    return cursor;
}

/// Advances `cursor` past the non-empty `gap`. Returns false on a mismatch.
bool skipGap(const char*& cursor, const char* end, std::string_view gap) {
    if (std::cmp_less(end - cursor, gap.size())) return false;
    std::uint64_t differing = 0;
    std::size_t offset = 0;
    for (; offset + 8 < gap.size(); offset += 8) differing |= loadWord(cursor + offset) ^ loadWord(gap.data() + offset);
    differing |= (loadWord(cursor + offset) ^ loadWord(gap.data() + offset)) << (8 * (offset + 8 - gap.size()));
    cursor += gap.size();
    return differing == 0;
}

}  // namespace

bool readBareToken(JsonCell& cell) {
    const bool isNull = cell.token == "null";
    const bool isBoolean = cell.token == "true" || cell.token == "false";
    cell.text = {cell.token.data(), isNull ? 0 : cell.token.size()};
    cell.stored = isBoolean ? SourceCellType::Boolean : SourceCellType::Number;
    return isNull || isBoolean || isJsonNumber(cell.token);
}

void JsonTemplate::build(std::string_view text, std::span<const JsonCell> cells) {
    gaps_.clear();
    if (cells.empty() || std::ranges::any_of(cells, [](const JsonCell& cell) { return cell.token.empty(); })) return;
    arena_.clear();
    const std::string_view copy = arena_.store(text);
    std::size_t from = 0;
    for (const JsonCell& cell : cells) {
        const auto begin = static_cast<std::size_t>(cell.token.data() - text.data());
        gaps_.push_back(copy.substr(from, begin - from));
        from = begin + cell.token.size();
    }
    gaps_.push_back(copy.substr(from));
}

[[gnu::flatten]] bool JsonTemplate::extractValues(std::string_view text, std::span<JsonCell> cells) const {
    if (gaps_.empty()) return false;
    const char* cursor = text.data();
    const char* const end = cursor + text.size();
    const std::string_view* gap = gaps_.data();
    for (JsonCell& cell : cells) {
        if (!skipGap(cursor, end, *gap++)) return false;
        const char* const begin = cursor;
        if (*cursor == '"') {
            cursor = findDelimiter(cursor + 1, end, '"', '\\', ' ');
            cell.hasEscapes = *cursor == '\\';
            while (cursor < end && *cursor == '\\') cursor = findDelimiter(cursor + 2, end, '"', '\\', ' ');
            if (cursor >= end || *cursor != '"') return false;
            cell.text = {begin + 1, cursor++};
            cell.stored = SourceCellType::Text;
        } else {
            cursor = findDelimiter(cursor, end, ',', '}', ' ' + 1);
            cell.token = {begin, cursor};
            cell.hasEscapes = false;
            if (cursor >= end || !readBareToken(cell)) return false;
        }
    }
    return skipGap(cursor, end, *gap) && cursor == end;
}

}  // namespace rowgate
