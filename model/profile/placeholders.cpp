#include "model/profile/placeholders.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "model/base/text.h"
#include "model/value/calendar.h"

namespace rowgate {
namespace {

/// The first or last day of a year, and day zero of a spreadsheet.
bool isSentinelDate(const Decimal& value, const Decimal& neighbor) {
    constexpr int minGapYears = 10;
    const CivilDateTime date = toCivil(value);
    const bool isYearBoundary = (date.month == 1 && date.day == 1) || (date.month == 12 && date.day >= 30);
    const bool isConventionalYear = date.year % 100 == 0 || date.year % 100 == 99 || date.year == 1 ||
                                    date.year == 1753 || date.year == 1901 || date.year == 1904 || date.year == 1969 ||
                                    date.year == 1970;
    const bool isIsolated = std::abs(date.year - toCivil(neighbor).year) >= minGapYears;
    return isIsolated && (date.year >= 9999 || (isYearBoundary && isConventionalYear));
}

/// A run of nines, or a limit of an integer type, at least three times as large as `neighbor` or of the other sign.
bool isSentinelNumber(const Decimal& value, const Decimal& neighbor) {
    static const RE2 form(R"(-?9{3,}(\.9+)?|-99(\.9+)?|-?(2147483647|2147483648|4294967295|32767|32768|65535))");
    const double number = value.toDouble();
    const double other = neighbor.toDouble();
    const bool isIsolated = (number < 0 && other >= 0) || std::abs(number) >= 3 * std::abs(other);
    return isIsolated && RE2::FullMatch(value.normalize().toString(), form);
}

}  // namespace

bool isPlaceholderText(std::string_view text) {
    constexpr std::size_t maxSize = 24;
    static const RE2 placeholder(
        R"((?i)[(<\[]?(?:unknown|unk|missing|empty|blank|null|nan|undefined|unspecified|n/a|n\.a\.|tb[acd]|no data|)"
        R"(not (?:available|applicable|known|specified|provided|reported)|suppressed|redacted|placeholder|dummy|)"
        R"(unbekannt|keine angabe|k\. ?a\.|không rõ|không xác định|chưa có|x{3,}|[-–—?*._#]+)[)>\]]?)");
    return !text.empty() && text.size() <= maxSize && !isDigit(text.back()) && RE2::FullMatch(text, placeholder);
}

bool isPlaceholderCode(std::string_view text) {
    static const RE2 repeatedDigit(R"((?:[-+ ().]*0){5,}|(?:[-+ ().]*9){5,})");
    return (text.ends_with("00") || text.ends_with("99")) && RE2::FullMatch(text, repeatedDigit);
}

bool isSpreadsheetError(std::string_view text) {
    static const RE2 errors(R"(#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!))");
    return text.starts_with('#') && RE2::FullMatch(text, errors);
}

bool isPlaceholderConvention(std::uint64_t count, std::uint64_t cellCount) {
    constexpr std::uint64_t minCount = 10;
    return count == cellCount || (count >= minCount && count * 20 > cellCount);
}

std::vector<Decimal> findSentinelValues(const std::vector<Decimal>& values, Type type) {
    constexpr std::size_t maxCountPerEnd = 3;
    if (!isNumber(type) && !hasDate(type)) return {};
    const auto isSentinel = isNumber(type) ? isSentinelNumber : isSentinelDate;
    std::vector<Decimal> sentinels;
    // Tries the innermost value first, as two sentinels may be close to each other: 1899-12-30 and 1900-01-01.
    const auto searchEnd = [&](auto isFurther) {
        std::vector<Decimal> extremes;
        for (const Decimal& value : values) {
            if (extremes.size() > maxCountPerEnd && !isFurther(value, extremes.back())) continue;
            if (std::ranges::contains(extremes, value)) continue;
            extremes.insert(std::ranges::upper_bound(extremes, value, isFurther), value);
            if (extremes.size() > maxCountPerEnd + 1) extremes.pop_back();
        }
        for (std::size_t count = extremes.size(); count-- > 1;) {
            const auto outer = std::span(extremes).first(count);
            if (!std::ranges::all_of(outer, [&](const Decimal& value) { return isSentinel(value, extremes[count]); }))
                continue;
            sentinels.append_range(outer);
            return;
        }
    };
    searchEnd(std::less());
    searchEnd(std::greater());
    return sentinels;
}

}  // namespace rowgate
