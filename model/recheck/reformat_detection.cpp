#include "model/recheck/reformat_detection.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

#include "model/base/text.h"
#include "model/value/calendar.h"
#include "model/value/number_format.h"

namespace rowgate {

namespace {

bool isFullMatch(std::string_view text, const RE2& pattern) {
    return RE2::FullMatch({text.data(), text.size()}, pattern);
}

/// Every number that a spreadsheet in some locale would parse `cell` as.
std::vector<Decimal> parseNumberCandidates(std::string_view cell) {
    static const RE2 ignored(R"([\s\pZ\p{Sc}'’%]|^\+|^=)");
    static const RE2 bracketed(R"(^\((.*)\)$|^(.*)-$)");
    std::string text(cell);
    RE2::GlobalReplace(&text, ignored, "");
    RE2::Replace(&text, bracketed, R"(-\1\2)");
    std::vector<Decimal> numbers;
    for (const char thousands : {',', '.'}) {
        // A thousands separator must precede a group of three digits.
        static const RE2 commas(R"(-?\d+(,\d{2,3})*,\d{3}(\.\d*)?|[^,]*)");
        static const RE2 periods(R"(-?\d+(\.\d{3})+(,\d*)?|[^.]*)");
        if (!isFullMatch(text, thousands == ',' ? commas : periods)) continue;
        std::string canonical = text;
        std::erase(canonical, thousands);
        std::ranges::replace(canonical, ',', '.');
        const std::optional<Decimal> number = parsePlainNumber(canonical);
        if (!number) continue;
        numbers.push_back(*number);
        if (cell.ends_with('%')) numbers.emplace_back(number->getUnscaled(), number->getScale() + 2);
    }
    return numbers;
}

/// Whether `after` may be `before`, a number of over 15 digits, rounded to a double.
/// With `isExactOnly`, `after` must be the exact value of a double or end in a zero.
bool isRoundedThroughDouble(const Decimal& before, const Decimal& after, bool isExactOnly) {
    const double original = before.toDouble();
    const double returned = after.toDouble();
    if (before == after || std::abs(original - returned) > std::abs(original) * 1e-14) return false;
    const std::string digits = after.toString();
    return !isExactOnly || digits.ends_with('0') || digits == std::format("{:.0f}", returned);
}

/// With `includesEqual`, an equal number in another format also matches.
bool isSameNumber(std::string_view sent, std::string_view returned, bool includesEqual, bool isTextCell) {
    const bool isScientific = returned.find_first_of("eE") != std::string_view::npos;
    for (const Decimal& before : parseNumberCandidates(sent)) {
        for (const Decimal& after : parseNumberCandidates(returned)) {
            // A spreadsheet shows at least nine digits or an exponent, and truncates or rounds the last digit.
            const Decimal significant = isScientific ? after : after.normalize();
            const bool isTruncated =
                before != after &&
                (isScientific || std::ranges::count_if(sent, isDigit) > 15 ||
                 significant.getUnscaled() >= 100'000'000 || significant.getUnscaled() <= -100'000'000) &&
                (roundDecimal(before, significant.getScale()) == after ||
                 roundDecimal(before, significant.getScale(), before.isNegative() ? Rounding::Up : Rounding::Down) ==
                     after);
            if (isTruncated || (before == after && includesEqual)) return true;
            if (std::ranges::count_if(sent, isDigit) > 15 && isRoundedThroughDouble(before, after, isTextCell))
                return true;
        }
    }
    return false;
}

/// The nonzero numbers in a date or time. A word, such as a month name, is -1.
std::multiset<int> parseDateParts(std::string_view text) {
    static const RE2 part(R"((\d{1,9})|(\pL{3,}))");
    std::multiset<int> parts;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string digits, word; RE2::FindAndConsume(&rest, part, &digits, &word);) {
        const int number = word.empty() ? std::stoi(digits) : -1;
        if (number != 0) parts.insert(digits.size() == 4 ? number % 100 : number);
    }
    return parts;
}

/// A word matches any month. With `is12HourClock`, numbers that differ by 12 also match.
bool isDatePartSubset(const std::multiset<int>& subset, std::multiset<int> superset, bool is12HourClock) {
    std::vector<int> unmatched;
    for (const int part : subset) {
        const auto match = superset.find(part);
        match != superset.end() ? void(superset.erase(match)) : unmatched.push_back(part);
    }
    return std::ranges::all_of(unmatched, [&](int part) {
        const auto equivalent = std::ranges::find_if(superset, [&](int other) {
            return (std::min(part, other) == -1 && std::max(part, other) <= 12) ||
                   (is12HourClock && std::abs(part - other) == 12);
        });
        if (equivalent == superset.end()) return false;
        superset.erase(equivalent);
        return true;
    });
}

bool isSameDate(std::string_view sent, std::string returned) {
    static const RE2 sentDate(
        R"((?i)(\d{1,4}|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)([-/.:, T]*(\d+|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)){1,8}\.? ?([ap]m|z)?)");
    static const RE2 returnedDate(
        R"((?i)(\d{1,4}|[a-zà-ÿ]{3,})([-/.:, T]+(\d{1,9}|[a-zà-ÿ]{3,}))+\.? ?([ap]m|sa|ch)?)");
    static const RE2 meridiem(R"((?i).*([ap]m|ch))");
    static const RE2 serial(R"([2-7]\d{4}([.,]\d+)?)");
    static const RE2 isoDay(R"(\d{4}-\d\d-\d\d.*)");
    if (isFullMatch(sent, isoDay) && isFullMatch(returned, isoDay) && sent.substr(0, 10) != returned.substr(0, 10))
        return false;
    const std::multiset<int> before = parseDateParts(sent);
    if (!isFullMatch(sent, sentDate) || before.size() < 2) return false;
    if (isFullMatch(returned, serial) && parseNumberCandidates(sent).empty()) {
        constexpr int daysTo1970 = 25569;
        returned = formatIso(Decimal((std::stoll(returned) - daysTo1970) * secondsPerDay), Type::Date);
    }
    if (!isFullMatch(returned, returnedDate) || !parseNumberCandidates(returned).empty()) return false;
    const std::multiset<int> after = parseDateParts(returned);
    const bool is12HourClock = isFullMatch(sent, meridiem) || isFullMatch(returned, meridiem);
    return before.size() <= after.size() ? isDatePartSubset(before, after, is12HourClock)
                                         : isDatePartSubset(after, before, is12HourClock);
}

/// Detects text that was decoded in the wrong encoding, or saved in one that lacks its characters.
bool hasEncodingError(std::string_view sent, std::string_view returned) {
    const auto isNonAscii = [](char byte) { return byte < 0 || byte == '?'; };
    const auto stripNonAscii = [&](std::string_view text) {
        std::string ascii(text);
        std::erase_if(ascii, isNonAscii);
        return ascii;
    };
    const auto countReplacements = [](std::string_view text) {
        return std::ranges::count(text, '?') + (text.contains("�") ? 1 : 0);
    };
    return std::ranges::any_of(sent, [](char byte) { return byte < 0; }) &&
           stripNonAscii(sent) == stripNonAscii(returned) &&
           (countCharacters(returned) > countCharacters(sent) || countReplacements(returned) > countReplacements(sent));
}

}  // namespace

bool losesContent(std::string_view sent, std::string_view returned) {
    static const RE2 withUnit(R"(.*[\p{Sc}%].*)");
    return (isFullMatch(sent, withUnit) && !isFullMatch(returned, withUnit)) ||
           (parseNumberCandidates(sent).empty() && parseNumberCandidates(returned).empty() &&
            parseDateParts(returned).size() + 1 < parseDateParts(sent).size());
}

bool mayBeReformatted(std::string_view sent, std::string_view returned, bool isTextCell) {
    static const RE2 errorValue(R"(#[A-ZÄÖÜ/0_]+[!?]?|#+|(Err|Fehler):\d+)");
    static const RE2 trueValue("(?i)true|wahr|vrai|đúng");
    static const RE2 falseValue("(?i)false|falsch|faux|sai");
    static const RE2 paddedInteger(R"(\+?0\d+|\+\d+)");
    static const RE2 integer(R"(\d+)");
    if (sent.empty() || returned.empty()) return false;
    if (isFullMatch(returned, errorValue) || hasEncodingError(sent, returned)) return true;
    if (isTextCell)
        return isSameNumber(sent, returned, isFullMatch(sent, paddedInteger) && returned.size() < sent.size(), true);
    // Spreadsheets never add leading zeros.
    if (isFullMatch(returned, paddedInteger) && isFullMatch(sent, integer) && returned.size() > sent.size())
        return false;
    const bool isSameBoolean = (isFullMatch(sent, trueValue) && isFullMatch(returned, trueValue)) ||
                               (isFullMatch(sent, falseValue) && isFullMatch(returned, falseValue));
    return isSameBoolean || isSameNumber(sent, returned, true, false) || isSameDate(sent, std::string(returned));
}

}  // namespace rowgate
