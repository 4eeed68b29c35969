#pragma once

#include "model/execution/run.h"

namespace rowgate {

/// The fixes that would repeat what the client did to several cells of the file that `run` rechecked.
/// None is for a sensitive column, or would change a cell of a clean row.
std::vector<Fix> findRepeatedFixes(const Run& run, Progress& progress);

/// The notice that offers `fix`, with its YAML.
Message describeRepeatedFix(const Fix& fix, const Suite& suite);

}  // namespace rowgate
