#pragma once

#include "model/base/progress.h"
#include "model/interop/conversion_report.h"
#include "model/suite/load.h"

namespace rowgate::interop {

struct ExportFormat {
    std::string_view name;
    Message title;
    std::string_view suffix;  // Appended to the suite's stem to form the file name.
    std::string (*write)(const LoadedSuite&, ConversionReport&);
};

const std::vector<ExportFormat>& getExportFormats();

/// Throws if the suite has errors or no test can be converted.
ConvertedSuite exportSuite(const LoadedSuite& loaded, const ExportFormat& format);

struct ImportRequest {
    Path file;
    Path directory{};        // The new suite's directory, and the base of its relative paths.
    Path table{};            // Optional. Used to infer the types that `file` does not declare.
    YamlNode readOptions{};  // The suite's `read` section.
    std::string source{};    // The table in `file` to import. Defaults to the first.
};

/// The names of the tables that `file` has rules for. May be empty.
std::vector<std::string> listImportSources(const Path& file);

/// Returns a valid suite. Throws if the file format is unknown or no rule can be converted.
ConvertedSuite importSuite(const ImportRequest& request, Progress& progress);

}  // namespace rowgate::interop
