#pragma once

#include "model/execution/run.h"

namespace rowgate {

/// The schema type of the column at `position`, or `Type::Text` if a clean row has an unreadable cell there.
Type getCleanColumnType(const Run& run, std::size_t position);

/// Converts `normalized`, the clean rows in `--normalize` format, to Parquet. A column has its schema type if that
/// represents every value exactly, and is text otherwise.
void writeParquet(const Run& run, const std::vector<std::size_t>& positions, const File& normalized, const File& out,
                  const Path& directory, Progress& progress);

}  // namespace rowgate
