#include "model/value/calendar.h"

#include <absl/time/time.h>

#include "model/base/text.h"

namespace rowgate {
namespace {

std::int64_t floorSeconds(const Decimal& seconds) {
    return roundDecimal(seconds, 0, Rounding::Down).toInt64().value_or(0);
}

std::optional<int> parseTwoDigits(std::string_view& text) {
    if (text.size() < 2 || !isDigit(text[0]) || !isDigit(text[1])) return {};
    const int value = (text[0] - '0') * 10 + (text[1] - '0');
    text.remove_prefix(2);
    return value;
}

}  // namespace

bool isInDateRange(const Decimal& seconds) {
    return seconds >= Decimal(-62135596800) && seconds < Decimal(253402300800);
}

CivilDateTime toCivil(const Decimal& seconds) {
    namespace chrono = std::chrono;
    const chrono::sys_seconds instant{chrono::seconds(floorSeconds(seconds))};
    const auto day = chrono::floor<chrono::days>(instant);
    const chrono::year_month_day date(day);
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day())), static_cast<int>(chrono::weekday(day).c_encoding()),
            static_cast<int>((instant - day).count())};
}

std::string formatIso(const Decimal& seconds, Type type) {
    const CivilDateTime civil = toCivil(seconds);
    std::string result;
    const auto appendPairs = [&](std::initializer_list<int> numbers, char separator) {
        for (const int number : numbers) {
            result += static_cast<char>('0' + number / 10);
            result += static_cast<char>('0' + number % 10);
            result += separator;
        }
        result.pop_back();
    };
    if (type != Type::Time) {
        if (civil.year > 9999) result += std::to_string(civil.year / 10000);  // 9999-12-31 at a negative UTC offset.
        appendPairs({civil.year / 100 % 100}, '-');
        appendPairs({civil.year % 100, civil.month, civil.day}, '-');
    }
    if (type == Type::Date) return result;
    if (type != Type::Time) result += 'T';
    appendPairs({civil.secondOfDay / 3600, civil.secondOfDay / 60 % 60, civil.secondOfDay % 60}, ':');
    const Decimal fraction = add(seconds, Decimal(-floorSeconds(seconds))).value_or(Decimal(0));
    if (!fraction.isZero()) result += fraction.normalize().toString().substr(1);
    return type == Type::Time ? result : result + "Z";
}

std::optional<int> parseUtcOffset(std::string_view& text) {
    if (text.empty()) return {};
    const char sign = text.front();
    text.remove_prefix(1);
    if (sign == 'Z' || sign == 'z') return 0;
    const std::optional<int> hours = parseTwoDigits(text);
    const bool hasColon = text.starts_with(':');
    text.remove_prefix(hasColon ? 1 : 0);
    const std::optional<int> minutes = parseTwoDigits(text);
    if ((sign != '+' && sign != '-') || !hours || *hours > 18 || (hasColon && !minutes) || minutes.value_or(0) > 59)
        return {};
    return (sign == '-' ? -60 : 60) * (*hours * 60 + minutes.value_or(0));
}

struct TimeZone::Rules {
    absl::TimeZone zone;
};

std::optional<TimeZone> TimeZone::fromName(std::string_view name) {
    if (name == "UTC") return TimeZone();
    absl::TimeZone rules;
    std::string_view rest = name;
    if (const std::optional<int> offset = parseUtcOffset(rest); offset && rest.empty()) {
        rules = absl::FixedTimeZone(*offset);
    } else {
        // Only `Area/City`: Abseil would also accept a path, or `localtime` for the system zone.
        const bool areaAndCity =
            name.contains('/') && isAsciiLetter(name.front()) && name.find_first_of(".:") == std::string_view::npos;
        if (!areaAndCity || !absl::LoadTimeZone(std::string(name), &rules)) return {};
    }
    TimeZone zone;
    zone.rules_ = std::make_shared<const Rules>(Rules{rules});
    return zone;
}

std::optional<std::int64_t> TimeZone::toInstant(std::int64_t localSeconds) const {
    if (isUtc()) return localSeconds;
    const absl::TimeZone::TimeInfo info = rules_->zone.At(absl::CivilSecond() + localSeconds);
    if (info.kind == absl::TimeZone::TimeInfo::SKIPPED) return {};
    return absl::ToUnixSeconds(info.pre);
}

int TimeZone::getOffsetAt(const Decimal& instant) const {
    return isUtc() ? 0 : rules_->zone.At(absl::FromUnixSeconds(floorSeconds(instant))).offset;
}

std::optional<int> TimeZone::getFixedOffset() const {
    absl::TimeZone::CivilTransition transition;
    if (!isUtc() && rules_->zone.NextTransition(absl::InfinitePast(), &transition)) return {};
    return getOffsetAt(Decimal(0));
}

}  // namespace rowgate
