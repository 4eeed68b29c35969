#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/value/vector.h"

// Dates and datetimes are seconds since 1970-01-01T00:00:00Z; times are seconds since midnight.

namespace rowgate {

constexpr std::int64_t secondsPerDay = 86400;

inline std::chrono::year_month_day toCalendarDate(int year, int month, int day) {
    return {std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
            std::chrono::day(static_cast<unsigned>(day))};
}

inline bool isValidDay(int year, int month, int day) {
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return false;
    return day <= 28 || toCalendarDate(year, month, day).ok();
}

/// Unchecked `getStartOfDay` for per-cell loops, as GCC copies an optional through memory.
inline std::int64_t getStartOfValidDay(int year, int month, int day) {
    return std::chrono::sys_days(toCalendarDate(year, month, day)).time_since_epoch().count() * secondsPerDay;
}

/// Empty unless the date is valid and in the years 1 to 9999.
inline std::optional<std::int64_t> getStartOfDay(int year, int month, int day) {
    return isValidDay(year, month, day) ? std::optional(getStartOfValidDay(year, month, day)) : std::nullopt;
}

struct CivilDateTime {
    int year;
    int month;
    int day;
    int weekday;  // Sunday is 0.
    int secondOfDay;
};

/// Whether `seconds` is in the years 1 to 9999, a precondition of the functions below.
bool isInDateRange(const Decimal& seconds);
CivilDateTime toCivil(const Decimal& seconds);

/// ISO 8601. A datetime is in UTC and ends in `Z`.
std::string formatIso(const Decimal& seconds, Type type);

/// A value type; thread-safe.
class TimeZone {
public:
    TimeZone() = default;  // UTC

    /// `UTC`, an offset such as `+07:00`, or a name such as `Europe/Berlin`.
    static std::optional<TimeZone> fromName(std::string_view name);

    [[nodiscard]] bool isUtc() const { return rules_ == nullptr; }

    /// The earlier instant if `localSeconds` is ambiguous; empty if a transition skips it.
    [[nodiscard]] std::optional<std::int64_t> toInstant(std::int64_t localSeconds) const;
    [[nodiscard]] int getOffsetAt(const Decimal& instant) const;
    /// Seconds east of UTC; empty if the zone has transitions.
    [[nodiscard]] std::optional<int> getFixedOffset() const;

private:
    struct Rules;
    std::shared_ptr<const Rules> rules_;
};

/// Consumes a leading `Z`, `+07`, `+0700` or `+07:00` and returns seconds east of UTC.
std::optional<int> parseUtcOffset(std::string_view& text);

}  // namespace rowgate
