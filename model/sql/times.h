#pragma once

#include "model/sql/query_builder.h"
#include "model/value/time_format.h"

namespace rowgate::sql {

// In SQL a date is a DATE, and a datetime or time is an exact number of seconds.

/// `text` must be normalized. Null if it does not parse.
Term parseTemporal(QueryBuilder& query, const Term& text, const TimeFormat& format, Type type);
/// Null unless `text` is a valid YYYY-MM-DD date.
Term parseIsoDate(QueryBuilder& query, const Term& text);
/// Converts local seconds in `zone` to UTC seconds.
Term toInstant(QueryBuilder& query, const Term& wallClock, const TimeZone& zone);

Term toEpochDays(QueryBuilder& query, const Term& date);
Term toEpochSeconds(QueryBuilder& query, const Term& date);
Term toDate(QueryBuilder& query, const Term& seconds);
Term getSecondOfDay(QueryBuilder& query, const Term& seconds);
/// The range is the years 1 to 9999.
Term nullIfOutOfRange(QueryBuilder& query, const Term& seconds);

/// Returns a Spark TIMESTAMP. Text without an offset is in the session time zone.
Term parseIsoTimestamp(QueryBuilder& query, const Term& text);

}  // namespace rowgate::sql
