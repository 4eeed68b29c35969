#pragma once

#include <map>

#include "model/execution/run.h"
#include "model/output/output_directory.h"

namespace rowgate {

struct OutputOptions {
    bool normalize;
    bool workbook;
    bool parquet;  // Replaces `clean.csv`.
};

/// Rereads the table and stages every output except `result.json` in `directory`. Returns the file fingerprints
/// for `result.json`. Throws if the table has changed since it was checked.
std::map<std::string_view, std::string> writeOutputs(const Run& run, OutputDirectory& directory, OutputOptions options,
                                                     Progress& progress);

}  // namespace rowgate
