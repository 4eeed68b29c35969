#pragma once

#include "model/base/sqlite.h"
#include "model/value/vector.h"

// SQLite has only 64-bit integers and doubles. For exactness, each number has one representation: an integer if it
// fits; a double if it has at most 15 digits, which round-trip; otherwise a "long" number, a blob of its digits.
// Equality therefore works unchanged, and `rewriteQuery` replaces arithmetic operators with the functions here.

namespace rowgate {

/// Unless `isInteger`, a small integral `number` becomes a double, so that division keeps the fraction.
Database::Value toQueryValue(const Decimal& number, bool isInteger, Arena& arena);

struct QueryNumberState {
    /// While this is false, a function that would return a long number fails and sets `hasSeenLongNumber`.
    bool allowsLongNumbers = false;
    bool hasSeenLongNumber = false;
    /// Whether `/` keeps the fraction of two integers, as it must where decimal columns hold integers.
    bool hasTrueDivision = false;
};

/// Registers `rowgate_*` and exact `sum`, `total`, `avg`, `round` and `abs`. `state` must outlive `database`.
void registerExactFunctions(const Database& database, QueryNumberState& state);

}  // namespace rowgate
