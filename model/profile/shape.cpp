#include "model/profile/shape.h"

#include <QChar>
#include <algorithm>
#include <array>

#include "model/base/text.h"

namespace rowgate {

namespace {

constexpr auto shapeSymbols = [] {
    std::array<char, 256> symbols{};
    for (std::size_t byte = 0; byte < symbols.size(); ++byte) {
        symbols.at(byte) = byte >= '0' && byte <= '9'   ? '9'
                           : byte >= 'A' && byte <= 'Z' ? 'A'
                           : byte >= 'a' && byte <= 'z' ? 'a'
                                                        : static_cast<char>(byte);
    }
    return symbols;
}();

std::string_view getShapeSymbol(std::string_view character) {
    const auto code = static_cast<char32_t>(decodeFirstCharacter(character).first);
    return QChar::isUpper(code) ? "A" : QChar::isLetter(code) || QChar::isMark(code) ? "a" : character;
}

}  // namespace

std::string_view ShapeEncoder::encodeShape(std::string_view text) {
    constexpr std::size_t maxLength = 40;
    char* const start = arena_.allocate(std::min(text.size(), (maxLength + 1) * 4) + 3);
    char* out = start;
    std::size_t offset = 0;
    for (std::size_t length = 0; offset < text.size() && length < maxLength; ++length) {
        if (const auto byte = static_cast<unsigned char>(text[offset]); byte < 0x80) {
            *out++ = shapeSymbols[byte];
            ++offset;
        } else {
            const std::string_view character =
                text.substr(offset, std::min<std::size_t>(getCharacterOffset(text.substr(offset), 1), 4));
            out = std::ranges::copy(getShapeSymbol(character), out).out;
            offset += character.size();
        }
    }
    if (offset < text.size()) out = std::ranges::copy(std::string_view("…"), out).out;
    return {start, out};
}

}  // namespace rowgate
