#include "model/source/read_options.h"

#include "model/base/text.h"
#include "model/source/records.h"

namespace rowgate {

std::optional<char> parseCharName(std::string_view name) {
    if (name == "tab" || name == "\\t") return '\t';
    if (name == "space") return ' ';
    if (name == "none") return Dialect::none;
    if (name.size() != 1) return {};
    const char character = name.front();
    const bool isUsable = static_cast<signed char>(character) > 0 && character != '\n' && character != '\r';
    return isUsable && !isDigit(character) && !isAsciiLetter(character) ? std::optional(character) : std::nullopt;
}

std::string getCharName(char character) {
    if (character == '\t') return "tab";
    if (character == ' ') return "space";
    return character == Dialect::none ? "none" : std::string(1, character);
}

}  // namespace rowgate
