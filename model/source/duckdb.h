#pragma once

#include <string>
#include <vector>

#include "model/base/file.h"
#include "model/base/progress.h"

namespace rowgate {

/// Runs `sql` in the `duckdb` program, with `directory` as its working directory, and returns the printed rows.
/// No cell may contain `|` or a line break. Errors are thrown with `errorPath` as their file.
std::vector<std::vector<std::string>> runDuckDb(const std::string& sql, const Path& errorPath, Progress& progress,
                                                const Path& directory = {});

/// Throws, with installation instructions, if the program is missing.
Path findDuckDb();

/// Sorted paths relative to `directory`; empty if it holds other tables. Throws if the set of parts is ambiguous.
std::vector<Path> listParquetParts(const Path& directory);

Message getTableFormatMessage();

}  // namespace rowgate
