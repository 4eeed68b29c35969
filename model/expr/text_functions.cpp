#include <absl/strings/ascii.h>

#include "model/base/text.h"
#include "model/expr/functions.h"

namespace rowgate {
namespace {

/// A longer result is unknown, like any overflow.
constexpr std::size_t maxTextSize = std::size_t{32} << 20U;

std::optional<std::size_t> getCountArgument(const CallContext& call, std::size_t index) {
    const std::int64_t count = call.getNumber(index).toInt64().value_or(-1);
    return count < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(count));
}

void setSubstring(const CallContext& call, std::optional<std::size_t> skipped, std::optional<std::size_t> count) {
    if (!skipped || !count) {
        call.setUnknown();
        return;
    }
    const std::string_view rest = call.getText(0).substr(getCharacterOffset(call.getText(0), *skipped));
    call.output.text[call.row] = rest.substr(0, getCharacterOffset(rest, *count));
}

void computeLength(const CallContext& call) {
    // Subtracts UTF-8 continuation bytes (10xxxxxx), eight bytes at a time.
    const std::string_view text = call.getText(0);
    std::size_t count = text.size();
    for (std::size_t offset = 0; offset < text.size(); offset += 8) {
        const std::uint64_t word = loadWord(text.data() + offset)
                                   << (8 * (8 - std::min<std::size_t>(text.size() - offset, 8)));
        count -= ((word & ~(word << 1U)) >> 7U & 0x0101010101010101U) * 0x0101010101010101U >> 56U;
    }
    call.setInteger(static_cast<std::int64_t>(count));
}

template <LetterCase TargetCase>
void changeCase(const CallContext& call) {
    const std::string_view text = call.getText(0);
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
        char* const result = call.output.arena.allocate(text.size());
        std::ranges::transform(text, result,
                               TargetCase == LetterCase::Upper ? absl::ascii_toupper : absl::ascii_tolower);
        call.output.text[call.row] = {result, text.size()};
        return;
    }
    std::string scratch;
    call.setText(toNfc(toLetterCase(call.getText(0), TargetCase), scratch));
}

void trimText(const CallContext& call) {
    call.output.text[call.row] = trimWhitespace(call.getText(0));
}

void extractLeft(const CallContext& call) {
    setSubstring(call, 0, getCountArgument(call, 1));
}

void extractRight(const CallContext& call) {
    const std::size_t length = countCharacters(call.getText(0));
    const std::optional<std::size_t> count = getCountArgument(call, 1);
    setSubstring(call, length - std::min(length, count.value_or(0)), count);
}

void extractSubstring(const CallContext& call) {
    const std::size_t start = getCountArgument(call, 1).value_or(0);
    setSubstring(call, start == 0 ? std::nullopt : std::optional(start - 1),
                 call.getArgumentCount() > 2 ? getCountArgument(call, 2) : call.getText(0).size());
}

void concatenate(const CallContext& call) {
    std::string result;
    for (std::size_t index = 0; index < call.getArgumentCount(); ++index) result += call.getText(index);
    call.setText(result);
}

void replaceText(const CallContext& call) {
    std::string result;
    std::string_view rest = call.getText(0);
    const std::string_view old = call.getText(1);
    for (std::size_t offset = 0;
         !old.empty() && (offset = rest.find(old)) != std::string_view::npos && result.size() <= maxTextSize;) {
        result.append(rest.substr(0, offset)).append(call.getText(2));
        rest.remove_prefix(offset + old.size());
    }
    if (result.size() > maxTextSize) {
        call.setUnknown();
    } else {
        call.setText(result.append(rest));
    }
}

void checkContains(const CallContext& call) {
    call.setBoolean(call.getText(0).contains(call.getText(1)));
}

void checkStartsWith(const CallContext& call) {
    call.setBoolean(call.getText(0).starts_with(call.getText(1)));
}

void checkEndsWith(const CallContext& call) {
    call.setBoolean(call.getText(0).ends_with(call.getText(1)));
}

void toText(const CallContext& call) {
    call.setText(formatPlain(*call.arguments[0], call.row, call.node.operands[0]->type));
}

}  // namespace

std::vector<Function> getTextFunctions() {
    using enum FunctionId;
    return {
        {{"LENGTH* LEN* CHAR_LENGTH", "t", "text"}, Length, Type::Integer, forEachRow<computeLength>},
        {{"UPPER*", "t", "text"}, Upper, Type::Text, forEachRow<changeCase<LetterCase::Upper>>},
        {{"LOWER*", "t", "text"}, Lower, Type::Text, forEachRow<changeCase<LetterCase::Lower>>},
        {{"#fold", "t"}, FoldCase, Type::Text, forEachRow<changeCase<LetterCase::Folded>>},
        {{"TRIM*", "t", "text"}, Trim, Type::Text, forEachRow<trimText>},
        {{"LEFT*", "tn", "text, count"}, Left, Type::Text, forEachRow<extractLeft>},
        {{"RIGHT*", "tn", "text, count"}, Right, Type::Text, forEachRow<extractRight>},
        {{"SUBSTRING* SUBSTR* MID", "tnn?", "text, start, count"}, Substring, Type::Text, forEachRow<extractSubstring>},
        {{"CONCAT* CONCATENATE", "p+", "value, …"}, Concat, Type::Text, forEachRow<concatenate>},
        {{"REPLACE* SUBSTITUTE", "ttt", "text, old, new"}, Replace, Type::Text, forEachRow<replaceText>},
        {{"CONTAINS*", "tt", "text, part"}, Contains, Type::Boolean, forEachRow<checkContains>},
        {{"STARTS_WITH STARTSWITH", "tt", "text, part"}, StartsWith, Type::Boolean, forEachRow<checkStartsWith>},
        {{"ENDS_WITH ENDSWITH", "tt", "text, part"}, EndsWith, Type::Boolean, forEachRow<checkEndsWith>},
        {{"TEXT", "x", "value"}, ToText, Type::Text, forEachRow<toText>},
    };
}

}  // namespace rowgate
