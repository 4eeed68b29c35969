#pragma once

#include "model/service/job.h"
#include "model/sql/literals.h"

namespace rowgate {

/// Checks `table` in the `target` engine, and saves the result as `saveRun` does.
std::pair<Run, SaveResult> runOnEngine(const Suite& suite, const Path& table, sql::Target target,
                                       const SaveOptions& options, Progress& progress);

/// The SQL that `runOnEngine` would execute. An empty `table` assumes that all columns are text.
std::string generateEngineScript(const Suite& suite, const Path& table, sql::Target target, Progress& progress);

}  // namespace rowgate
