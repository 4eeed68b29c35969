#pragma once

#include <string>

namespace rowgate {

/// Replaces the arithmetic and number literals of a valid SQLite SELECT with calls from `query_numbers.h`. With
/// `ordersLongNumbers`, also rewrites comparisons, `min`, `max` and `ORDER BY`, and throws if that cannot be exact.
std::string rewriteQuery(const std::string& query, bool ordersLongNumbers);

}  // namespace rowgate
