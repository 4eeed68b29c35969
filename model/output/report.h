#pragma once

#include "model/history/history.h"

namespace rowgate {

/// Renders a self-contained page in this thread's language. It uses only HTML that Qt rich text also supports, so
/// that the designer can print it. `previousRuns` is oldest first.
std::string renderReport(const Run& run, std::vector<RecordedRun> previousRuns, Progress& progress);

}  // namespace rowgate
