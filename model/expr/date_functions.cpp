#include <algorithm>

#include "model/expr/functions.h"

namespace rowgate {
namespace {

void setInstantResult(const CallContext& call, const std::optional<Decimal>& seconds) {
    call.setNumber(seconds && isInDateRange(*seconds) ? seconds : std::nullopt);
}

/// A non-integer or huge argument becomes a value that yields no valid date.
int getClampedInteger(const CallContext& call, std::size_t index) {
    constexpr std::int64_t limit = 1'000'000;
    return static_cast<int>(std::clamp(call.getNumber(index).toInt64().value_or(limit), -limit, limit));
}

std::int64_t truncateToDay(const Decimal& seconds) {
    return roundDecimal(seconds, 0, Rounding::Down).toInt64().value_or(0) - toCivil(seconds).secondOfDay;
}

template <int CivilDateTime::* Part, int Unit = 1, int Modulus = 100000, int First = 0>
void extractPart(const CallContext& call) {
    call.setInteger(toCivil(call.getNumber(0)).*Part / Unit % Modulus + First);
}

void makeDate(const CallContext& call) {
    const std::optional<std::int64_t> start =
        getStartOfDay(getClampedInteger(call, 0), getClampedInteger(call, 1), getClampedInteger(call, 2));
    call.setNumber(start ? std::optional(Decimal(*start)) : std::nullopt);
}

void extractDate(const CallContext& call) {
    call.setInteger(truncateToDay(call.getNumber(0)));
}

void countCalendarDays(const CallContext& call) {
    call.setInteger((truncateToDay(call.getNumber(0)) - truncateToDay(call.getNumber(1))) / secondsPerDay);
}

void countDaysBetween(const CallContext& call) {
    const std::optional<Decimal> seconds = add(call.getNumber(0), -call.getNumber(1));
    call.setNumber(seconds ? divide(*seconds, Decimal(secondsPerDay)) : std::nullopt);
}

void addDays(const CallContext& call) {
    // Round to nanoseconds, so that 1/24 of a day, which has no exact decimal, is one hour.
    const std::optional<Decimal> seconds = multiply(call.getNumber(1), Decimal(secondsPerDay));
    const bool fits = seconds && (call.node.type == Type::DateTime || call.getNumber(1).toInt64());
    setInstantResult(call, fits ? add(call.getNumber(0), roundDecimal(*seconds, 9)) : std::nullopt);
}

void addMonths(const CallContext& call) {
    const CivilDateTime from = toCivil(call.getNumber(0));
    const int months = from.year * 12 + from.month - 1 + getClampedInteger(call, 1);
    std::optional<std::int64_t> start;
    for (int day = from.day; !start && day >= std::min(from.day, 28); --day)
        start = getStartOfDay(months / 12, months % 12 + 1, day);
    call.setNumber(start ? std::optional(Decimal(*start)) : std::nullopt);
}

void convertToLocalTime(const CallContext& call) {
    setInstantResult(call,
                     add(call.getNumber(0), Decimal(call.node.field->format.time.zone.getOffsetAt(call.getNumber(0)))));
}

}  // namespace

std::vector<Function> getDateFunctions() {
    using enum FunctionId;
    return {
        {{"#days_between", "mm"}, DaysBetween, Type::Decimal, forEachRow<countDaysBetween>},
        {{"#add_days", "mn"}, AddDays, {}, forEachRow<addDays>},
        {{"#wall_clock", "m"}, LocalTime, {}, forEachRow<convertToLocalTime>},
        {{"YEAR*", "d", "date"}, Year, Type::Integer, forEachRow<extractPart<&CivilDateTime::year>>},
        {{"MONTH*", "d", "date"}, Month, Type::Integer, forEachRow<extractPart<&CivilDateTime::month>>},
        {{"DAY*", "d", "date"}, Day, Type::Integer, forEachRow<extractPart<&CivilDateTime::day>>},
        {{"WEEKDAY DAYOFWEEK", "d", "date"},
         Weekday,
         Type::Integer,
         forEachRow<extractPart<&CivilDateTime::weekday, 1, 7, 1>>},
        {{"HOUR*", "c", "time"}, Hour, Type::Integer, forEachRow<extractPart<&CivilDateTime::secondOfDay, 3600>>},
        {{"MINUTE*", "c", "time"}, Minute, Type::Integer, forEachRow<extractPart<&CivilDateTime::secondOfDay, 60, 60>>},
        {{"SECOND", "c", "time"}, Second, Type::Integer, forEachRow<extractPart<&CivilDateTime::secondOfDay, 1, 60>>},
        {{"DATE* MAKE_DATE", "nnn", "year, month, day"}, MakeDate, Type::Date, forEachRow<makeDate>},
        {{"DATE_OF", "d", "datetime"}, DateOf, Type::Date, forEachRow<extractDate>},
        {{"DAYS DATEDIFF*", "dd", "end, start"}, CalendarDays, Type::Integer, forEachRow<countCalendarDays>},
        {{"ADD_MONTHS* EDATE", "dn", "date, months"}, AddMonths, Type::Date, forEachRow<addMonths>},
    };
}

}  // namespace rowgate
