#pragma once

#include <algorithm>
#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "model/base/message.h"
#include "model/value/calendar.h"

namespace rowgate {

/// A date, datetime or time pattern, such as `DD/MM/YYYY`, `iso` or `excel_serial`.
class TimePattern {
public:
    enum class Field : std::uint8_t {
        Literal,
        Year,
        ShortYear,
        Month,
        MonthName,
        Day,
        Hour,
        Minute,
        Second,
        Meridiem,
        Offset
    };
    struct Step {
        Field field;
        std::uint8_t minDigits;
        std::uint8_t maxDigits;
        char literal;
        std::int16_t centuryStart = 0;  // For `ShortYear`.
    };

    TimePattern() = default;  // ISO 8601

    static constexpr int defaultCenturyStart = 1969;

    /// Fails if `text` is invalid for `type`. `YY` maps to the 100 years from `centuryStart`.
    static std::expected<TimePattern, Message> compile(std::string_view text, Type type,
                                                       int centuryStart = defaultCenturyStart);

    [[nodiscard]] bool parse(std::string_view cell, Type type, const TimeZone& zone, Decimal& result) const;
    /// Omits the fields that the pattern lacks.
    [[nodiscard]] std::string format(const Decimal& value, Type type, const TimeZone& zone) const;
    [[nodiscard]] bool hasField(Field field) const { return std::ranges::contains(steps_, field, &Step::field); }
    [[nodiscard]] const std::string& getText() const { return text_; }
    /// Empty for `iso` and `excel_serial`.
    [[nodiscard]] const std::vector<Step>& getSteps() const { return steps_; }

private:
    enum class Kind : std::uint8_t { Iso, Serial, Steps };

    Kind kind_ = Kind::Iso;
    std::string text_ = "iso";
    std::vector<Step> steps_;
};

/// ISO 8601 if `patterns` is empty.
struct TimeFormat {
    std::vector<TimePattern> patterns{};
    TimeZone zone{};
    std::optional<int> centuryStart{};  // Only if the suite sets it.
};

/// Parses each valid cell, marking it unreadable if no pattern matches or two give different values.
void parseTimes(Vector& cells, const TimeFormat& format, Type type);

}  // namespace rowgate
