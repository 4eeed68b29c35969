#pragma once

#include "model/suite/suite.h"

namespace rowgate {

/// Determines statically, where possible, whether `test` can never fail or never pass.
Satisfiability checkSatisfiability(const Test& test);

}  // namespace rowgate
