#include <unicode/uchar.h>

#include <array>
#include <charconv>

#include "model/base/text.h"

namespace rowgate {

std::size_t getDisplayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const auto [character, size] = decodeFirstCharacter(text);
        const auto widthClass = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
        if (u_charType(character) != U_NON_SPACING_MARK)
            width += widthClass == U_EA_WIDE || widthClass == U_EA_FULLWIDTH ? 2 : 1;
        text.remove_prefix(size);
    }
    return width;
}

std::string toPrintable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [character, size] = decodeFirstCharacter(text);
        if (character == '\n' || character == '\t') {
            result += character == '\n' ? "↵" : "→";
        } else if (character != '\r' || !text.starts_with("\r\n")) {
            const bool isControl = character < 0 || u_charType(character) == U_CONTROL_CHAR ||
                                   u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0;
            result += isControl ? "�" : text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return result;
}

std::string elide(std::string_view text, std::size_t maxLength) {
    const std::size_t end = text.size() <= maxLength ? text.size() : getCharacterOffset(text, maxLength);
    return std::string(text.substr(0, end)).append(end < text.size() ? "…" : "");
}

std::string quote(std::string_view text) {
    return "“" + elide(text, 80) + "”";
}

Message formatList(const std::vector<std::string>& names, std::size_t maxCount) {
    if (names.size() <= maxCount + 1) return Message::fromText(join(names));
    return Message::tr("%1 and %2 more")
        .arg(join({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(maxCount)}))
        .arg(names.size() - maxCount);
}

NumberText formatPercent(std::uint64_t part, std::uint64_t total) {
    if (part == 0 || total == 0) return NumberText("0%");
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(total);
    for (int precision = 2;; ++precision) {
        std::array<char, 64> buffer{};
        std::string text(buffer.data(),
                         std::to_chars(buffer.begin(), buffer.end(), percent, std::chars_format::fixed, precision).ptr);
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
        if (text != "0" && (text != "100" || part == total)) return NumberText(text + "%");
    }
}

}  // namespace rowgate
