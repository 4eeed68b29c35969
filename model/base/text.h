#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/message.h"

// Locale-independent UTF-8 utilities.

namespace rowgate {

inline bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

inline bool isAsciiLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

inline bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

inline std::size_t countCharacters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isContinuationByte));
}

/// Returns the code point (negative for invalid UTF-8) and its byte size.
std::pair<int, std::size_t> decodeFirstCharacter(std::string_view text);

/// The byte offset of the character at `characterIndex`, or `text.size()`.
std::size_t getCharacterOffset(std::string_view text, std::size_t characterIndex);

/// Trims Unicode white space.
std::string_view trimWhitespace(std::string_view text);

/// Returns `text` if already in NFC, else a view of `scratch`.
std::string_view toNfc(std::string_view text, std::string& scratch);
std::string toNfc(std::string_view text);

enum class LetterCase : std::uint8_t { Upper, Lower, Folded };
std::string toLetterCase(std::string_view text, LetterCase letterCase);

/// Case-folded, trimmed and in NFC.
std::string foldCase(std::string_view text);

/// The comparison key of a column name: `foldCase`, with white space runs collapsed to one space.
std::string toNameKey(std::string_view name);

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Encloses `text` in `delimiter`, doubling each occurrence inside.
std::string quoteSql(std::string_view text, char delimiter);

/// Whole-word, case-insensitive search.
bool containsWord(std::string_view text, std::string_view name);

// Formatting for display, in text_display.cpp.

/// The width in terminal columns.
std::size_t getDisplayWidth(std::string_view text);

/// Replaces control characters and line breaks with visible symbols, to prevent terminal escape injection.
std::string toPrintable(std::string_view text);

/// Truncates to `maxLength` characters plus an ellipsis.
std::string elide(std::string_view text, std::size_t maxLength);

/// Adds quotation marks and elides after 80 characters.
std::string quote(std::string_view text);

/// About `maxCount` names, then the count of the rest.
Message formatList(const std::vector<std::string>& names, std::size_t maxCount = 8);

/// Formats as `1.5%`, adding decimal places so that no value is rounded to 0% or 100%.
NumberText formatPercent(std::uint64_t part, std::uint64_t total);

// Suggestions by edit distance, in text_similarity.cpp.

/// Empty if no candidate is close enough to `word`.
std::string findClosestMatch(std::string_view word, const std::vector<std::string>& candidates);

/// "Did you mean …?", or the list of `candidates` if none is close.
Message formatSuggestion(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace rowgate
