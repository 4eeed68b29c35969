#include "model/source/cell_transform.h"

#include <re2/re2.h>
#include <unicode/uchar.h>

#include "model/base/text.h"

namespace rowgate {
namespace {

/// Converts the first character of each word to upper case, and the rest to lower case.
std::string toTitleCase(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        // An apostrophe continues a word, as in "St. Mary's".
        std::size_t wordSize = 0;
        while (wordSize < text.size()) {
            const auto [character, size] = decodeFirstCharacter(text.substr(wordSize));
            const bool isApostrophe = wordSize > 0 && (character == '\'' || character == 0x2019);
            if (!isApostrophe && (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) == 0) break;
            wordSize += size;
        }
        const std::size_t initialSize = decodeFirstCharacter(text).second;
        wordSize = std::max(wordSize, initialSize);
        result += toLetterCase(text.substr(0, initialSize), LetterCase::Upper);
        result += toLetterCase(text.substr(initialSize, wordSize - initialSize), LetterCase::Lower);
        text.remove_prefix(wordSize);
    }
    return result;
}

std::string convertCase(std::string_view text, Fix::TargetCase targetCase) {
    if (targetCase == Fix::TargetCase::Title) return toTitleCase(text);
    return toLetterCase(text, targetCase == Fix::TargetCase::Upper ? LetterCase::Upper : LetterCase::Lower);
}

}  // namespace

Message CellTransform::validateRegex(const std::string& regex) {
    if (const RE2 compiled(regex, RE2::Quiet); !compiled.ok()) {
        return Message::tr("The regular expression is not valid RE2, which has no look-around or back-references: %1.")
            .arg(compiled.error());
    }
    for (std::size_t offset = regex.find('\\'); offset != std::string::npos; offset = regex.find('\\', offset + 2)) {
        if (regex[offset + 1] == 'C') return Message::tr("A fix cannot use %1, which matches one byte.").arg("\\C");
    }
    return {};
}

Message CellTransform::validateReplacement(const std::string& regex, const std::string& replacement) {
    std::string error;
    if (RE2(regex, RE2::Quiet).CheckRewriteString(replacement, &error)) return {};
    return Message::tr("In the replacement, a backslash must be followed by the number of a group or by a backslash.");
}

CellTransform::CellTransform(Fix fix, bool trim) : fix_(std::move(fix)), trim_(trim) {
    if (fix_.kind == Fix::Kind::RegexReplace) regex_ = std::make_shared<const RE2>(fix_.regex, RE2::Quiet);
}

std::optional<std::string> CellTransform::rewriteText(std::string_view text) const {
    std::string result;
    if (fix_.kind == Fix::Kind::Map) {
        const auto entry = fix_.values.find(text);
        if (entry == fix_.values.end()) return {};
        result = entry->second;
    } else if (fix_.kind == Fix::Kind::Case) {
        result = convertCase(text, fix_.targetCase);
    } else {
        result = text;
        if (RE2::GlobalReplace(&result, *regex_, fix_.replacement) == 0) return {};
    }
    if (result == text) return {};
    result = toNfc(trim_ ? trimWhitespace(result) : result);
    return result == text ? std::nullopt : std::optional(std::move(result));
}

std::array<std::string_view, 2> CellTransform::splitText(std::string_view text) const {
    const std::size_t offset = fix_.splitsAtLast ? text.rfind(fix_.separator) : text.find(fix_.separator);
    if (offset == std::string_view::npos) return {text, {}};
    const std::array parts{text.substr(0, offset), text.substr(offset + fix_.separator.size())};
    return trim_ ? std::array{trimWhitespace(parts[0]), trimWhitespace(parts[1])} : parts;
}

}  // namespace rowgate
