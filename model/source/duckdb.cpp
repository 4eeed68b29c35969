#include "model/source/duckdb.h"

#include <absl/strings/str_split.h>

#include <QProcess>
#include <algorithm>
#include <set>
#include <utility>

#include "model/base/subprocess.h"
#include "model/base/text.h"
#include "model/source/source.h"

namespace rowgate {

Path findDuckDb() {
    return Subprocess::findExecutable(
        "duckdb", Message::tr("Parquet needs the duckdb program, which is not on the PATH. Get it from "
                              "duckdb.org, or with: micromamba install -c conda-forge duckdb-cli"));
}

std::vector<std::vector<std::string>> runDuckDb(const std::string& sql, const Path& errorPath, Progress& progress,
                                                const Path& directory) {
    const std::unique_ptr<File> output = File::createTemporary();
    Subprocess duckdb({.executable = findDuckDb(),
                       .arguments = {"-init", QProcess::nullDevice().toStdString(), "-batch", "-bail", "-list",
                                     "-noheader", "-nullvalue", ""},
                       .workingDirectory = directory,
                       .output = output.get()},
                      progress);
    // Prevents downloads and temporary files.
    duckdb.write(
        "SET autoinstall_known_extensions = false; SET temp_directory = ''; SET enable_progress_bar = false;\n" + sql +
        ";\n");
    if (!duckdb.waitForExit()) {
        const std::string errors = duckdb.getStderr();
        const std::string_view cause = std::string_view(errors).substr(0, errors.find("\n\n"));
        throw ErrorListException(
            {Message::tr("duckdb could not read or write this Parquet: %1").arg(cause), errorPath.string()});
    }
    std::vector<std::vector<std::string>> rows;
    for (const absl::string_view line : absl::StrSplit(output->read(0, output->size()), '\n', absl::SkipEmpty()))
        rows.push_back(absl::StrSplit(line, '|'));
    return rows;
}

namespace {

/// The contents of a directory and its partitions.
struct DirectoryContents {
    std::set<Path> parts;
    std::set<Path> others;  // Other tables, directories, and files with no extension, which may be truncated parts.
    bool hasLog = false;

    void addDirectory(const Path& root, const Path& directory) {
        for (const auto& entry : std::filesystem::directory_iterator(root / directory)) {
            const Path path = directory / entry.path().filename();
            const std::string name = path.filename().string();
            const std::string extension = toNameKey(path.extension().string());
            hasLog = hasLog || name == "_delta_log" || name == ".hoodie";
            if (entry.is_directory() && name.contains('=')) {
                addDirectory(root, path);
            } else if (name.starts_with('.') || name.starts_with('_') || name.contains(".history.sqlite")) {
                continue;
            } else if (!entry.is_directory() && (extension == ".parquet" || hasParquetMagic(entry))) {
                parts.insert(path);
            } else if (entry.is_directory() || extension.empty() ||
                       std::ranges::contains(getTableExtensions(), extension)) {
                others.insert(path);
            }
        }
    }

    static bool hasParquetMagic(const Path& file) {
        return tryInvoke([&] { return is_regular_file(file) && File::open(file)->read(0, 4) == "PAR1"; })
            .value_or(false);
    }
};

}  // namespace

std::vector<Path> listParquetParts(const Path& directory) {
    std::error_code ignoredError;
    if (!is_directory(directory, ignoredError)) return {};
    DirectoryContents contents;
    contents.addDirectory(directory, {});
    // If the directory has other tables, each Parquet file must be named explicitly.
    const auto isTable = [&](const Path& path) {
        return !path.has_parent_path() && path.extension() != ".txt" &&
               std::ranges::contains(getTableExtensions(), toNameKey(path.extension().string()));
    };
    if (contents.parts.empty() || (!contents.hasLog && std::ranges::any_of(contents.others, isTable))) return {};
    // Iceberg keeps its log next to the data directory.
    if (contents.hasLog ||
        (getLocalPath(directory).filename() == "data" && exists(directory / ".." / "metadata", ignoredError)))
        throw ErrorListException({getTableFormatMessage(), directory.string()});

    if (!contents.others.empty()) {
        throw ErrorListException(
            {Message::tr(
                 "The directory contains the Parquet parts of one table, and also %1. Remove that, or name each table.")
                 .arg(quote(contents.others.begin()->string())),
             directory.string()});
    }
    return {contents.parts.begin(), contents.parts.end()};
}

Message getTableFormatMessage() {
    return Message::tr(
        "This is a Delta, Iceberg or Hudi table, whose directory also contains outdated rows. Name it as a catalog "
        "table, with --engine spark.");
}

}  // namespace rowgate
