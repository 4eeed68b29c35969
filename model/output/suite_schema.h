#pragma once

#include <string>

namespace rowgate {

/// A JSON Schema of suites and rule files, generated from the parameter definitions that the loader validates.
std::string formatSuiteSchema();

}  // namespace rowgate
