#pragma once

#include "model/service/job.h"

namespace rowgate::cli {

/// Prints each test's result, the notices, the files saved and the verdict.
void printRun(const Run& run, const SaveResult& saved);
/// Reports on standard error each edited output that was backed up.
void printEditedBackups(const SaveResult& saved);

}  // namespace rowgate::cli
