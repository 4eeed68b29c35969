#pragma once

#include <map>

#include "model/base/message.h"
#include "model/output/atomic_file_set.h"

namespace rowgate {

constexpr std::string_view cleanName = "clean.csv";
constexpr std::string_view cleanParquetName = "clean.parquet";
constexpr std::string_view quarantineName = "quarantine.csv";
constexpr std::string_view failuresName = "failures.csv";
constexpr std::string_view workbookName = "quarantine.xlsx";
constexpr std::string_view changesName = "changes.csv";
constexpr std::string_view removedName = "removed.csv";
constexpr std::string_view fixesName = "fixes.json";
constexpr std::string_view resultName = "result.json";

/// Stages a set of output files. The destructor removes the directories that it created, if they are empty.
class OutputDirectory {
public:
    /// Throws if an output path is one of `inputs` or, without `replace`, if `directory` has previous outputs.
    OutputDirectory(Path directory, bool replace, std::vector<Path> inputs);
    OutputDirectory(const OutputDirectory&) = delete;
    OutputDirectory& operator=(const OutputDirectory&) = delete;
    ~OutputDirectory();

    /// Returns a temporary file that `publishFiles` renames to `name`.
    File& addFile(std::string_view name);

    /// Flushes the added files and the created directories to disk.
    void syncFiles() const;

    /// Replaces the previous outputs with the staged files.
    void publishFiles(AtomicFileSet& fileSet);

    [[nodiscard]] std::vector<Path> getFiles() const;

    /// The backup paths of previous outputs that had been edited.
    [[nodiscard]] const std::vector<Path>& getEditedBackups() const { return editedBackups_; }
    [[nodiscard]] const Path& getPath() const { return directory_; }
    [[nodiscard]] std::vector<Path> getReservedPaths() const;

private:
    void validatePaths() const;
    [[nodiscard]] std::string readPreviousResult() const;
    /// An optional output counts only if the previous `result.json` lists it.
    [[nodiscard]] bool isPreviousOutput(std::string_view name) const;
    [[nodiscard]] bool isEdited(std::string_view name) const;

    Path directory_;
    bool replace_;
    std::vector<Path> inputs_;
    std::map<std::string_view, std::unique_ptr<File>> staged_;
    std::vector<Path> editedBackups_;
    std::vector<Path> createdDirectories_;
};

}  // namespace rowgate
