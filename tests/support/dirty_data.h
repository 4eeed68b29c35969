#pragma once

#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

// Dirty data and suites on which every engine must agree with the native engine.

/// The `id` column equals the row number.
std::string makeDirtyTable(std::uint64_t seed, std::size_t rows);
/// Returns the suite text up to its tests, with the lookups `codes.csv` and `lookupPath`.
std::string makeDirtySchema(const std::string& lookupPath);
/// Returns a test of every kind and option that engines support.
std::string makeAllKindsTests();
std::string makeRandomConditions(std::uint64_t seed, std::size_t count);

}  // namespace rowgate::test
