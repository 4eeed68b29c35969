#include "model/value/time_format.h"

#include <absl/strings/match.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "model/base/text.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

using Field = TimePattern::Field;
using Step = TimePattern::Step;

struct Token {
    std::string_view text;
    Step step;
};

// A token must precede any token that is its prefix.
constexpr std::array<Token, 18> tokens{{
    {"YYYY", {Field::Year, 4, 4, 0}},
    {"YY", {Field::ShortYear, 2, 2, 0}},
    {"MMMM", {Field::MonthName, 0, 0, 0}},
    {"MMM", {Field::MonthName, 0, 0, 0}},
    {"MM", {Field::Month, 2, 2, 0}},
    {"M", {Field::Month, 1, 2, 0}},
    {"DD", {Field::Day, 2, 2, 0}},
    {"D", {Field::Day, 1, 2, 0}},
    {"hh", {Field::Hour, 2, 2, 0}},
    {"HH", {Field::Hour, 2, 2, 0}},
    {"h", {Field::Hour, 1, 2, 0}},
    {"H", {Field::Hour, 1, 2, 0}},
    {"mm", {Field::Minute, 2, 2, 0}},
    {"ss", {Field::Second, 2, 2, 0}},
    {"AM", {Field::Meridiem, 0, 0, 0}},
    {"A", {Field::Meridiem, 0, 0, 0}},
    {"Z", {Field::Offset, 0, 0, 0}},
    {"T", {Field::Literal, 0, 0, 'T'}},
}};

constexpr std::array<std::string_view, 12> monthNames{"January",   "February", "March",    "April",
                                                      "May",       "June",     "July",     "August",
                                                      "September", "October",  "November", "December"};

struct DateTimeParts {
    int year = 1970;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    std::int64_t fraction = 0;
    int scale = 0;
    std::optional<int> offset;
};

bool skipByte(std::string_view& text, char byte) {
    if (!text.starts_with(byte)) return false;
    text.remove_prefix(1);
    return true;
}

bool skipToken(std::string_view& text, std::string_view token) {
    if (!absl::StartsWithIgnoreCase({text.data(), text.size()}, {token.data(), token.size()})) return false;
    text.remove_prefix(token.size());
    return true;
}

[[gnu::always_inline]] inline bool parseField(std::string_view& text, std::size_t minCount, std::size_t maxCount,
                                              int& value) {
    std::size_t count = 0;
    for (value = 0; count < maxCount && count < text.size() && isDigit(text[count]); ++count) {
        value = value * 10 + (text[count] - '0');
    }
    text.remove_prefix(count);
    return count >= minCount;
}

bool parseSeconds(std::string_view& text, DateTimeParts& parts) {
    if (!parseField(text, 2, 2, parts.second)) return false;
    if (text.size() < 2 || (text[0] != '.' && text[0] != ',') || !isDigit(text[1])) return true;
    for (text.remove_prefix(1); !text.empty() && isDigit(text[0]) && parts.scale < 18; text.remove_prefix(1)) {
        parts.fraction = parts.fraction * 10 + (text[0] - '0');
        ++parts.scale;
    }
    return true;
}

bool parseMonthName(std::string_view& text, int& month) {
    for (month = 1; const std::string_view name : monthNames) {
        if (skipToken(text, name) || (month == 9 && skipToken(text, "Sept")) || skipToken(text, name.substr(0, 3)))
            return true;
        ++month;
    }
    return false;
}

[[gnu::always_inline]] inline bool parseStep(std::string_view& text, const Step& step, DateTimeParts& parts,
                                             std::optional<bool>& isPm) {
    const auto parseDigits = [&](int& value) __attribute__((always_inline)) {
        return parseField(text, step.minDigits, step.maxDigits, value);
    };
    switch (step.field) {
    case Field::Literal:
        // Spreadsheets put a narrow no-break space before AM and PM.
        return skipByte(text, step.literal) ||
               (step.literal == ' ' && (skipToken(text, "\u202F") || skipToken(text, "\u00A0")));
    case Field::Year:
        return parseDigits(parts.year);
    case Field::ShortYear:
        if (!parseDigits(parts.year)) return false;
        parts.year = step.centuryStart + (parts.year + 100 - step.centuryStart % 100) % 100;
        return true;
    case Field::Month:
        return parseDigits(parts.month);
    case Field::MonthName:
        return parseMonthName(text, parts.month);
    case Field::Day:
        return parseDigits(parts.day);
    case Field::Hour:
        return parseDigits(parts.hour);
    case Field::Minute:
        return parseDigits(parts.minute);
    case Field::Second:
        return parseSeconds(text, parts);
    case Field::Meridiem:
        isPm = skipToken(text, "PM");
        return *isPm || skipToken(text, "AM");
    case Field::Offset:
        parts.offset = parseUtcOffset(text);
        return parts.offset.has_value();
    }
    return false;
}

[[gnu::always_inline]] inline bool parseSteps(std::string_view& text, const std::vector<Step>& steps,
                                              DateTimeParts& parts) {
    std::optional<bool> isPm;
    for (const Step& step : steps) {
        if (!parseStep(text, step, parts, isPm)) return false;
    }
    if (!isPm) return true;
    if (parts.hour < 1 || parts.hour > 12) return false;
    parts.hour = parts.hour % 12 + (*isPm ? 12 : 0);
    return true;
}

[[gnu::always_inline]] inline bool parseIsoDate(std::string_view& text, DateTimeParts& parts) {
    if (text.size() < 10) return false;
    // XOR `YYYY-MM-` and `DD` with `0000-00-` and `00`: digits become their values, and hyphens zero.
    const std::uint64_t head = loadWord(text.data()) ^ 0x2D30302D30303030U;
    const std::uint64_t tail = (loadWord(text.data() + 8) ^ 0x3030U) & 0xFFFFU;
    const std::uint64_t invalidBits = head | (head + 0x7F76767F76767676U) | tail | (tail + 0x7676U);
    const std::uint64_t pairs = head * 10 + (head >> 8U);
    parts.year = static_cast<int>((pairs & 0xFFU) * 100 + (pairs >> 16U & 0xFFU));
    parts.month = static_cast<int>(pairs >> 40U & 0xFFU);
    parts.day = static_cast<int>((tail & 0xFFU) * 10 + (tail >> 8U));
    text.remove_prefix(10);
    return (invalidBits & 0x8080808080808080U) == 0;
}

bool parseIsoTime(std::string_view& text, Type type, DateTimeParts& parts) {
    if (type == Type::DateTime && !skipByte(text, 'T') && !skipByte(text, ' ')) return false;
    if (!parseField(text, 2, 2, parts.hour) || !skipByte(text, ':') || !parseField(text, 2, 2, parts.minute))
        return false;
    if (skipByte(text, ':') && !parseSeconds(text, parts)) return false;
    if (text.empty() || type == Type::Time) return true;
    skipByte(text, ' ');
    parts.offset = skipToken(text, "UTC") ? 0 : parseUtcOffset(text);
    return parts.offset.has_value();
}

/// Days since 1899-12-30, with the time of day as the fraction, to the millisecond.
bool parseSerial(std::string_view& text, Type type, DateTimeParts& parts) {
    std::string digits(std::exchange(text, {}));
    std::ranges::replace(digits, ',', '.');
    const std::optional<Decimal> serial = parsePlainNumber(digits);
    const std::optional<Decimal> exact = serial ? multiply(*serial, Decimal(secondsPerDay * 1000)) : std::nullopt;
    const std::int64_t milliseconds = exact ? roundDecimal(*exact, 0).toInt64().value_or(-1) : -1;
    const std::int64_t days = milliseconds / 1000 / secondsPerDay;
    // Spreadsheets count the nonexistent 1900-02-29 as day 60.
    if (milliseconds < 0 || days == 60 || days > 2958465 || (days == 0) != (type == Type::Time)) return false;
    const CivilDateTime civil = toCivil(Decimal(milliseconds / 1000 - (days < 60 ? 25568 : 25569) * secondsPerDay));
    if (type != Type::Time) std::tie(parts.year, parts.month, parts.day) = std::tie(civil.year, civil.month, civil.day);
    parts.hour = civil.secondOfDay / 3600;
    parts.minute = civil.secondOfDay / 60 % 60;
    parts.second = civil.secondOfDay % 60;
    parts.fraction = milliseconds % 1000;
    parts.scale = parts.fraction == 0 ? 0 : 3;
    return true;
}

[[gnu::always_inline]] inline bool toSeconds(const DateTimeParts& parts, Type type, const TimeZone& zone,
                                             Decimal& result) {
    if (!isValidDay(parts.year, parts.month, parts.day) || parts.hour > 23 || parts.minute > 59 || parts.second > 59)
        return false;
    std::int64_t seconds = getStartOfValidDay(parts.year, parts.month, parts.day);
    if (type == Type::Date) {
        result = Decimal(seconds);
        return true;
    }
    seconds += parts.hour * 3600 + parts.minute * 60 + parts.second;
    if (type == Type::DateTime && parts.offset) {
        seconds -= *parts.offset;
    } else if (type == Type::DateTime) {
        const std::optional<std::int64_t> instant = zone.toInstant(seconds);
        if (!instant) return false;
        seconds = *instant;
    }
    result = Decimal(seconds * powersOfTen[static_cast<std::size_t>(parts.scale)] + parts.fraction, parts.scale);
    return true;
}

[[gnu::always_inline]] inline bool parseIso(std::string_view cell, Type type, const TimeZone& zone, Decimal& result) {
    DateTimeParts parts;
    if (type != Type::Time && !parseIsoDate(cell, parts)) return false;
    if (type == Type::Time || (type == Type::DateTime && !cell.empty())) {
        // Use copies, so that a plain date's parts can stay in registers.
        DateTimeParts copy = parts;
        std::string_view rest = cell;
        return parseIsoTime(rest, type, copy) && rest.empty() && toSeconds(copy, type, zone, result);
    }
    return cell.empty() && toSeconds(parts, type, zone, result);
}

Message validateSteps(const std::vector<Step>& steps, Type type) {
    const auto count = [&](Field one, Field other) {
        return std::ranges::count_if(steps, [&](const Step& step) { return step.field == one || step.field == other; });
    };
    const auto expectedCount = type == Type::Time ? 0 : 1;
    if (count(Field::Year, Field::ShortYear) != expectedCount ||
        count(Field::Month, Field::MonthName) != expectedCount || count(Field::Day, Field::Day) != expectedCount) {
        return type == Type::Time
                   ? Message::tr("A time has no year, month or day; its minutes are mm.")
                   : Message::tr("It needs one year (YYYY), one month (MM) and one day (DD); mm is minutes.");
    }
    const auto hours = count(Field::Hour, Field::Hour);
    if (hours > 1 || count(Field::Minute, Field::Minute) > hours || (type == Type::Time && hours == 0)) {
        return Message::tr("A time of day needs one hour (hh) and at most one minute (mm).");
    }
    if (type != Type::DateTime && count(Field::Offset, Field::Offset) > 0) {
        return Message::tr("Only a datetime has an offset (Z).");
    }
    return {};
}

}  // namespace

std::expected<TimePattern, Message> TimePattern::compile(std::string_view text, Type type, int centuryStart) {
    TimePattern pattern;
    pattern.text_ = text;
    if (text == "iso") return pattern;
    pattern.kind_ = text == "excel_serial" ? Kind::Serial : Kind::Steps;
    if (pattern.kind_ == Kind::Serial) return pattern;
    while (!text.empty()) {
        const auto* token = std::ranges::find_if(tokens, [&](const Token& one) { return text.starts_with(one.text); });
        if (token == tokens.end() && isAsciiLetter(text.front())) {
            return std::unexpected(Message::tr("%1 is not a format code. Use YYYY, YY, MM, M, MMM, DD, D, hh, h, mm, "
                                               "ss, A and Z, as in DD/MM/YYYY.")
                                       .arg(quote(text.substr(0, 1))));
        }
        pattern.steps_.push_back(token == tokens.end() ? Step{Field::Literal, 0, 0, text.front()} : token->step);
        pattern.steps_.back().centuryStart = static_cast<std::int16_t>(centuryStart);
        text.remove_prefix(token == tokens.end() ? 1 : token->text.size());
    }
    Message error = validateSteps(pattern.steps_, type);
    if (!error.empty()) return std::unexpected(std::move(error));
    return pattern;
}

bool TimePattern::parse(std::string_view cell, Type type, const TimeZone& zone, Decimal& result) const {
    if (kind_ == Kind::Iso) return parseIso(cell, type, zone, result);
    DateTimeParts parts;
    const bool isParsed = kind_ == Kind::Serial ? parseSerial(cell, type, parts) : parseSteps(cell, steps_, parts);
    return isParsed && cell.empty() && toSeconds(parts, type, zone, result);
}

[[gnu::flatten]] void parseTimes(Vector& cells, const TimeFormat& format, Type type) {
    const auto parseEach = [&](auto parse) {
        const std::string_view* const texts = cells.text.data();
        State* const states = cells.state.data();
        Decimal* const numbers = cells.number.data();
        for (std::size_t row = 0, rowCount = cells.size(); row < rowCount; ++row) {
            if (states[row] == State::Valid && parse(texts[row], numbers[row])) continue;
            numbers[row] = Decimal(0);
            if (states[row] == State::Valid) states[row] = State::Unreadable;
        }
    };
    if (format.patterns.empty()) {
        // A constant type lets the compiler remove time parsing from the date loop.
        type == Type::Date ? parseEach([&](std::string_view cell, Decimal& result) {
            return parseIso(cell, Type::Date, format.zone, result);
        })
                           : parseEach([&](std::string_view cell, Decimal& result) {
                                 return parseIso(cell, type, format.zone, result);
                             });
        return;
    }
    parseEach([&](std::string_view cell, Decimal& result) {
        bool hasMatch = false;
        for (const TimePattern& pattern : format.patterns) {
            Decimal value(0);
            if (!pattern.parse(cell, type, format.zone, value)) continue;
            if (hasMatch && value != result) return false;
            result = value;
            hasMatch = true;
        }
        return hasMatch;
    });
}

std::string TimePattern::format(const Decimal& value, Type type, const TimeZone& zone) const {
    if (kind_ == Kind::Iso) return formatIso(value, type);
    const bool hasOffset = hasField(Field::Offset);
    const Decimal local =
        add(value, Decimal(type == Type::DateTime && !hasOffset ? zone.getOffsetAt(value) : 0)).value_or(value);
    if (kind_ == Kind::Serial) {
        constexpr int daysTo1970 = 25569;
        return roundDecimal(*add(*divide(local, Decimal(secondsPerDay)), Decimal(type == Type::Time ? 0 : daysTo1970)),
                            9)
            .normalize()
            .toString();
    }
    const CivilDateTime civil = toCivil(local);
    const int hour = civil.secondOfDay / 3600;
    const bool hasMeridiem = hasField(Field::Meridiem);
    const std::map<Field, int> numbers{{Field::Year, civil.year},
                                       {Field::ShortYear, civil.year % 100},
                                       {Field::Month, civil.month},
                                       {Field::Day, civil.day},
                                       {Field::Hour, hasMeridiem ? (hour + 11) % 12 + 1 : hour},
                                       {Field::Minute, civil.secondOfDay / 60 % 60},
                                       {Field::Second, civil.secondOfDay % 60}};
    const std::string isoText = formatIso(local, type == Type::Time ? Type::Time : Type::DateTime);
    const std::size_t point = std::min(isoText.find('.'), isoText.size());
    const std::string fraction = isoText.substr(point, isoText.find('Z') - point);
    std::string text;
    for (const Step& step : steps_) {
        if (numbers.contains(step.field)) {
            const std::string digits = std::to_string(numbers.at(step.field));
            text.append(std::max<std::size_t>(step.minDigits, digits.size()) - digits.size(), '0').append(digits);
            if (step.field == Field::Second) text += fraction;
        } else if (step.field == Field::MonthName) {
            text += std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec")
                        .substr(static_cast<std::size_t>(civil.month - 1) * 3, 3);
        } else {
            text += step.field == Field::Literal  ? std::string(1, step.literal)
                    : step.field == Field::Offset ? "Z"
                    : hour < 12                   ? "AM"
                                                  : "PM";
        }
    }
    return text;
}

}  // namespace rowgate
