#pragma once

#include "model/sql/query_builder.h"
#include "model/value/number_format.h"

namespace rowgate::sql {

/// An RE2 regex for a number in `format`: digits with at most one sign and one symbol, in either order.
std::string getNumberRegex(const NumberFormat& format, Type type);

// Exact arithmetic in SQL. Limit checks flag values that the engine would round or the native engine cannot hold.

/// `text` must be normalized. Null if it does not parse.
Term parseNumber(QueryBuilder& query, const Term& text, const NumberFormat& format, Type type);
/// `operation` is `+`, `-`, `*`, `/` or `%`.
Term printArithmetic(QueryBuilder& query, char operation, const Term& left, const Term& right);
/// Rounds half away from zero.
Term roundNumber(QueryBuilder& query, const Term& number, int scale);
/// Returns `number`, and adds a limit check that it fits the supported precision.
Term checkPrecision(QueryBuilder& query, const Term& number);
/// Null unless `number` is an integer in [`min`, `max`].
Term toBoundedInt(QueryBuilder& query, const Term& number, int min, int max);

/// Unicode white space, as the body of an RE2 character class.
constexpr std::string_view spaceClass =
    R"(\t-\r \x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000})";

}  // namespace rowgate::sql
