#pragma once

#include <map>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

/// Passes `bytes` to a parser and the result to its consumers. Rejecting input is valid; only a bug throws.
using FuzzTarget = void (*)(std::string_view bytes);

const std::map<std::string, FuzzTarget>& getFuzzTargets();

Strings getFuzzSeeds(const std::string& target);

}  // namespace rowgate::test
