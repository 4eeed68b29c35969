#include "model/value/number_format.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "model/base/text.h"

namespace rowgate {
namespace {

constexpr std::string_view minusSign = "−";

bool skipPrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Accumulates runs of digits into one integer, eight digits at a time.
class DigitParser {
public:
    /// Consumes the leading digits of `text` and returns their count.
    [[gnu::always_inline]] int parseDigits(std::string_view& text) {
        int count = 0;
        for (;;) {
            const std::uint64_t values = loadWord(text.data()) ^ zeros;
            const std::uint64_t nonDigits = getNonDigitMask(values);
            const std::size_t runLength =
                std::min(static_cast<std::size_t>(std::countr_zero(nonDigits)) / 8, text.size());
            if (runLength == 0) return count;
            append(combineDigits(values << (64 - 8 * runLength)), runLength);
            text.remove_prefix(runLength);
            count += static_cast<int>(runLength);
            if (runLength < 8) return count;
        }
    }

    /// Fast path for up to eight bytes of digits with at most one `mark`.
    [[gnu::always_inline]] static bool parseShortNumber(std::string_view text, char mark, Decimal& result) {
        if (text.size() - 1 >= 8) return false;
        std::uint64_t values = (loadWord(text.data()) ^ zeros) << (64 - 8 * text.size());
        int scale = 0;
        if (const std::uint64_t nonDigits = getNonDigitMask(values); nonDigits != 0) {
            scale = std::countl_zero(nonDigits) / 8;
            if ((nonDigits & (nonDigits - 1)) != 0 || text[text.size() - 1 - scale] != mark || text.size() == 1)
                return false;
            values = (values & ((nonDigits >> 7U) - 1)) << 8U | (values & (0 - (nonDigits << 1U)));
        }
        result = Decimal(combineDigits(values), scale);
        return true;
    }

    [[nodiscard]] Int128 getUnscaled() const { return unscaled_; }
    [[nodiscard]] bool hasOverflowed() const { return overflowed_; }

private:
    static constexpr std::uint64_t zeros = 0x3030303030303030U;

    static std::uint64_t getNonDigitMask(std::uint64_t values) {
        return (values | (values + 0x7676767676767676U)) & 0x8080808080808080U;
    }

    [[gnu::always_inline]] void append(std::uint32_t value, std::size_t digits) {
        const auto factor = static_cast<std::uint32_t>(powersOfTen[digits]);
        if (unscaled_ >> 32 == 0) [[likely]] {
            unscaled_ = static_cast<std::uint64_t>(unscaled_) * factor + value;
            return;
        }
        overflowed_ = overflowed_ || unscaled_ >= powersOfTen[maxDigits - digits];
        unscaled_ = overflowed_ ? 0 : unscaled_ * factor + value;
    }

    /// Combines eight digit values, most significant in the lowest byte, by pairwise reduction.
    static std::uint32_t combineDigits(std::uint64_t values) {
        values = (values * 10 + (values >> 8U)) & 0x00FF00FF00FF00FFU;
        values = (values * 100 + (values >> 16U)) & 0x0000FFFF0000FFFFU;
        return static_cast<std::uint32_t>(values * 10000 + (values >> 32U));
    }

    Int128 unscaled_ = 0;
    bool overflowed_ = false;
};

bool skipThousandsMark(std::string_view& text, std::string_view mark) {
    return skipPrefix(text, mark) ||
           (mark == " " && (skipPrefix(text, "\u00A0") || skipPrefix(text, "\u202F") || skipPrefix(text, "\u2009")));
}

/// Consumes the groups after a `first`-digit group: all of three digits, or of two with a final three.
bool parseDigitGroups(std::string_view& text, const NumberFormat& format, int first, DigitParser& digits) {
    for (const std::string& mark : format.thousands) {
        int groups = 0;
        int inner = 0;
        int last = 0;
        while (skipThousandsMark(text, mark)) {
            if (groups == 1) inner = last;
            if (groups++ > 1 && last != inner) return false;
            last = digits.parseDigits(text);
        }
        if (groups == 0) continue;
        return last == 3 && first >= 1 && (groups == 1 || inner == 3 ? first <= 3 : inner == 2 && first <= 2);
    }
    return true;
}

/// Excludes exactly three zeros, which may be a thousands group.
bool isZeroFraction(std::string_view text, const NumberFormat& format) {
    return format.allowsZeroFraction && text.size() > 1 && text.size() != 4 && (text[0] == '.' || text[0] == ',') &&
           text.find_first_not_of('0', 1) == std::string_view::npos &&
           !std::ranges::contains(format.thousands, text.substr(0, 1));
}

/// Consumes an optional leading sign. False if `sign` was already set.
bool parseSign(std::string_view& text, int& sign) {
    const bool minus = skipPrefix(text, "-") || skipPrefix(text, minusSign);
    if (!minus && !skipPrefix(text, "+")) return true;
    return std::exchange(sign, minus ? -1 : 1) == 0;
}

/// Strips a symbol and a sign (leading, trailing or parentheses), in any order.
bool stripAffixes(std::string_view& text, const NumberFormat& format, int& sign) {
    bool hasSymbol = false;
    for (std::size_t previousSize = 0; previousSize != text.size();) {
        previousSize = text.size();
        if (!parseSign(text, sign)) return false;
        const bool bracketed = format.parentheses && text.size() > 1 && text.front() == '(' && text.back() == ')';
        if (bracketed || (format.trailingMinus && text.ends_with('-'))) {
            if (std::exchange(sign, -1) != 0) return false;
            text.remove_suffix(1);
            text.remove_prefix(bracketed ? 1 : 0);
        }
        std::string_view shortest = text;
        for (const std::string& symbol : format.symbols) {
            if (hasSymbol || text.size() >= shortest.size() + symbol.size()) continue;
            if (text.starts_with(symbol)) shortest = text.substr(symbol.size());
            if (text.ends_with(symbol)) shortest = text.substr(0, text.size() - symbol.size());
        }
        hasSymbol |= shortest.size() != text.size();
        text = shortest.size() == previousSize ? shortest : trimWhitespace(shortest);
    }
    return true;
}

bool parseExponent(std::string_view& text, int& scale) {
    if (!skipPrefix(text, "e") && !skipPrefix(text, "E")) return false;
    int sign = 0;
    DigitParser digits;
    if (!parseSign(text, sign) || digits.parseDigits(text) == 0 || digits.hasOverflowed() ||
        digits.getUnscaled() > 9999)
        return false;
    scale -= (sign < 0 ? -1 : 1) * static_cast<int>(digits.getUnscaled());
    return true;
}

[[gnu::always_inline]] inline bool parseNumber(std::string_view text, const NumberFormat& format, bool isInteger,
                                               Decimal& result) {
    int sign = 0;
    if (text.empty() || ((!isDigit(text.front()) || !isDigit(text.back())) && !stripAffixes(text, format, sign)))
        return false;
    DigitParser digits;
    int count = digits.parseDigits(text);
    int scale = 0;
    if (!text.empty()) {
        if (!format.thousands.empty()) {
            const std::size_t rest = text.size();
            const bool startsWithZero =
                count > 0 &&
                digits.getUnscaled() < powersOfTen[static_cast<std::size_t>(std::min(count, maxDigits)) - 1];
            if (!parseDigitGroups(text, format, count, digits) || (startsWithZero && text.size() != rest)) return false;
        }
        if (!isInteger && text.starts_with(format.decimalMark)) {
            text.remove_prefix(1);
            scale = digits.parseDigits(text);
            count += scale;
        }
        if (isInteger && isZeroFraction(text, format)) text = {};
        if (!text.empty() && (isInteger || !parseExponent(text, scale) || !text.empty())) return false;
    }
    result = Decimal(sign < 0 ? -digits.getUnscaled() : digits.getUnscaled(), scale);
    return count > 0 && !digits.hasOverflowed() && std::abs(scale) <= Decimal::maxScale;
}

}  // namespace

void parseNumbers(Vector& cells, const NumberFormat& format, bool isInteger) {
    const char mark = isInteger ? '0' : format.decimalMark;  // A digit never matches as the mark.
    const std::string_view* const texts = cells.text.data();
    State* const states = cells.state.data();
    Decimal* const numbers = cells.number.data();
    for (std::size_t row = 0, rowCount = cells.size(); row < rowCount; ++row) {
        if (states[row] == State::Valid && (DigitParser::parseShortNumber(texts[row], mark, numbers[row]) ||
                                            parseNumber(texts[row], format, isInteger, numbers[row])))
            continue;
        numbers[row] = Decimal(0);
        if (states[row] == State::Valid) states[row] = State::Unreadable;
    }
}

std::optional<Decimal> parsePlainNumber(std::string_view text) {
    const std::string padded = std::string(text) + std::string(textPadding, ' ');
    Decimal number(0);
    if (!parseNumber({padded.data(), text.size()}, {}, false, number)) return {};
    return number;
}

}  // namespace rowgate
