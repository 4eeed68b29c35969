#pragma once

#include <functional>

#include "model/base/language.h"
#include "model/execution/run.h"

// The entry points of the designer and the command line: check a table, then save the result.

namespace rowgate {

/// Measures and evaluates without writing any file. With an empty `history`, drift tests have no baseline.
/// Unchanged tests reuse the results of `previous`, a run on the same source and layout.
Run checkTable(Suite suite, std::shared_ptr<const Table> table, const Path& history, Progress& progress,
               const Run* previous = nullptr, std::shared_ptr<const ReturnedQuarantine> returned = {});

/// The evaluation step of `checkTable`.
Run evaluateRun(Suite suite, std::shared_ptr<const Table> table, Measurement measurement, const Path& history,
                std::shared_ptr<const ReturnedQuarantine> returned = {});

/// An empty path disables that output.
struct SaveOptions {
    Path history{};
    Path outputDirectory{};
    bool replace = false;
    bool normalize = false;
    bool workbook = false;
    bool parquet = false;
    Path report{};
    Path trendHistory{};  // The report's history, if the run is not recorded.
    Path junit{};
    const Language* language = nullptr;  // For the report and quarantine files; null for the current one.
    Path returnedFile{};                 // A recheck's input, which must not be overwritten.
    /// If unset, only HTML reports can be saved.
    std::function<std::string(const std::string& html)> renderPdf{};
    /// Moves an engine's staged outputs to their final paths, with `json` as the result file.
    std::function<std::vector<Path>(const std::string& json)> publish{};
};

struct SaveResult {
    std::string json;
    std::vector<Path> files{};
    std::vector<Path> editedBackups{};  // New paths of previous outputs that a user had edited.
};

/// Throws before any row is read if `saveRun` would reject the output paths or the history.
void validateSaveOptions(const Suite& suite, const Path& table, const SaveOptions& options);

/// Saves the outputs and reports and records the run, all or nothing.
SaveResult saveRun(const Run& run, const SaveOptions& options, Progress& progress);

}  // namespace rowgate
