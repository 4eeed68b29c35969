#pragma once

#include "model/interop/suite_builder.h"

// These functions declare the referenced columns and their inferred types in `builder`. They throw
// `UnsupportedFeatureError` for syntax whose semantics would change.

namespace rowgate::interop {

std::string translateSparkCondition(const std::string& text, SuiteBuilder& builder);
/// In `DataFrame.query`, a comparison with a missing value is false, except that `!=` is true.
std::string translatePandasCondition(const std::string& text, SuiteBuilder& builder);

/// Translates to SQLite. `mainTable`, or the only table in the query, becomes `data`. Other tables become lookups.
std::string translateQuery(const std::string& text, bool isSpark, const std::string& mainTable, SuiteBuilder& builder);

}  // namespace rowgate::interop
