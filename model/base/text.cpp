#include "model/base/text.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <utility>

namespace rowgate {
namespace {

icu::StringPiece toStringPiece(std::string_view text) {
    return {text.data(), static_cast<std::int32_t>(text.size())};
}

/// The byte size of the first character if it is white space, else 0.
std::size_t getLeadingSpaceSize(std::string_view text) {
    const auto [character, size] = decodeFirstCharacter(text);
    const bool space = character < 0x80 ? character == ' ' || (character >= '\t' && character <= '\r')
                                        : u_isUWhiteSpace(character) != 0;
    return space ? size : 0;
}

}  // namespace

std::pair<int, std::size_t> decodeFirstCharacter(std::string_view text) {
    std::int32_t size = 0;
    UChar32 character = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
    U8_NEXT(bytes, size, static_cast<std::int32_t>(text.size()), character);
    return {character, size};
}

std::size_t getCharacterOffset(std::string_view text, std::size_t characterIndex) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (!isContinuationByte(text[offset]) && characterIndex-- == 0) return offset;
    }
    return text.size();
}

std::string_view trimWhitespace(std::string_view text) {
    while (!text.empty()) {
        const std::size_t space = getLeadingSpaceSize(text);
        if (space == 0) break;
        text.remove_prefix(space);
    }
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && isContinuationByte(text[last])) --last;
        if (getLeadingSpaceSize(text.substr(last)) == 0) break;
        text = text.substr(0, last);
    }
    return text;
}

std::string_view toNfc(std::string_view text, std::string& scratch) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::Normalizer2* const nfc = icu::Normalizer2::getNFCInstance(status);
    // ICU sorts a run of combining marks in quadratic time, so pass it chunks. No real text has a run this long.
    constexpr std::size_t maxChunkSize = 1024;
    const auto readChunk = [&](std::string_view& rest) {
        std::size_t size = std::min(rest.size(), maxChunkSize);
        while (size < rest.size() && size > maxChunkSize / 2 &&
               (isContinuationByte(rest[size]) ||
                nfc->hasBoundaryBefore(decodeFirstCharacter(rest.substr(size)).first) == 0))
            --size;
        while (size < rest.size() && isContinuationByte(rest[size])) ++size;
        return toStringPiece(std::exchange(rest, rest.substr(size)).substr(0, size));
    };
    std::string_view rest = text;
    bool isNormal = true;
    while (isNormal && !rest.empty()) isNormal = nfc->isNormalizedUTF8(readChunk(rest), status) != 0;
    if (isNormal) return text;
    scratch.clear();
    icu::StringByteSink<std::string> sink(&scratch);
    for (rest = text; !rest.empty();) nfc->normalizeUTF8(0, readChunk(rest), sink, nullptr, status);
    return scratch;
}

std::string toNfc(std::string_view text) {
    std::string scratch;
    return std::string(toNfc(text, scratch));
}

std::string toLetterCase(std::string_view text, LetterCase letterCase) {
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    if (letterCase == LetterCase::Upper) icu::CaseMap::utf8ToUpper("", 0, toStringPiece(text), sink, nullptr, status);
    if (letterCase == LetterCase::Lower) icu::CaseMap::utf8ToLower("", 0, toStringPiece(text), sink, nullptr, status);
    if (letterCase == LetterCase::Folded) icu::CaseMap::utf8Fold(0, toStringPiece(text), sink, nullptr, status);
    return result;
}

std::string foldCase(std::string_view text) {
    return toNfc(toLetterCase(trimWhitespace(text), LetterCase::Folded));
}

std::string toNameKey(std::string_view name) {
    const std::string folded = foldCase(name);
    std::string key;
    for (std::string_view rest = folded; !rest.empty();) {
        const std::size_t space = getLeadingSpaceSize(rest);
        if (space == 0 || !key.ends_with(' ')) key += space == 0 ? rest.front() : ' ';
        rest.remove_prefix(std::max<std::size_t>(space, 1));
    }
    return key;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

std::string quoteSql(std::string_view text, char delimiter) {
    std::string result(1, delimiter);
    for (const char byte : text) result.append(byte == delimiter ? 2 : 1, byte);
    return result + delimiter;
}

bool containsWord(std::string_view text, std::string_view name) {
    const std::string padded = " " + toNameKey(text) + " ";
    const std::string word = toNameKey(name);
    const auto isWordByte = [](char byte) { return isDigit(byte) || isAsciiLetter(byte) || byte == '_'; };
    for (std::size_t offset = padded.find(word, 1); !word.empty() && offset != std::string::npos;
         offset = padded.find(word, offset + 1)) {
        if (!isWordByte(padded[offset - 1]) && !isWordByte(padded[offset + word.size()])) return true;
    }
    return false;
}

}  // namespace rowgate
