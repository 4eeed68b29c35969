#pragma once

#include "model/execution/run.h"

namespace rowgate {

struct ReturnedFileOptions {
    Path path;
    std::string encoding{};
    std::vector<Path> fixesDirectories{};  // Searched for previous fixes, as is the directory of `path`.
};

/// If the file is from a previous recheck, applies that one's fixes first. Throws if it is from another table.
ReturnedQuarantine readReturnedQuarantine(const Run& run, const ReturnedFileOptions& source, Progress& progress);

/// Reruns the suite of `run` with the changes in `returned` applied.
Run runRecheck(const Run& run, ReturnedQuarantine returned, const Path& history, Progress& progress);

}  // namespace rowgate
