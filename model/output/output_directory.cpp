#include "model/output/output_directory.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "model/base/error.h"
#include "model/base/hash.h"
#include "model/output/result_json.h"

namespace rowgate {
namespace {

// Files are removed in this order and added in reverse, so `clean.csv` exists only with the rest of its set.
constexpr std::array outputNames{cleanName,    cleanParquetName, resultName,  failuresName, quarantineName,
                                 workbookName, changesName,      removedName, fixesName};

bool isOptionalOutput(std::string_view name) {
    return name == cleanParquetName ||
           std::ranges::find(outputNames, name) >= std::ranges::find(outputNames, workbookName);
}

}  // namespace

OutputDirectory::OutputDirectory(Path directory, bool replace, std::vector<Path> inputs)
    : directory_(std::move(directory)), replace_(replace), inputs_(std::move(inputs)) {
    // Another run may be replacing the files that `validatePaths` reads.
    const platform::PathHandle handle(is_directory(directory_) ? directory_ : Path());
    handle.lock();
    validatePaths();
}

OutputDirectory::~OutputDirectory() {
    std::error_code ignored;
    staged_.clear();
    for (const Path& directory : createdDirectories_) remove(directory, ignored);
}

void OutputDirectory::validatePaths() const {
    if (exists(directory_) && !is_directory(directory_))
        throw ErrorListException({Message::tr("This is a file. The outputs need a directory."), directory_.string()});
    for (const std::string_view name : outputNames) {
        const Path path = directory_ / name;
        if (!isPreviousOutput(name) && !staged_.contains(name) && isOptionalOutput(name)) continue;
        checkNotInput(path, inputs_);
        if (is_directory(symlink_status(path)))
            throw ErrorListException(
                {Message::tr("A directory has the name of an output file. Choose another output directory."),
                 path.string()});
    }
    for (const std::string_view name : outputNames) {
        if (replace_ || !pathExists(directory_ / name) || (!isPreviousOutput(name) && !staged_.contains(name)))
            continue;
        throw ErrorListException(
            {.text = Message::tr(
                         "The directory contains earlier outputs (%1). Choose another, or replace them with --force.")
                         .arg(name),
             .file = directory_.string(),
             .cause = Error::Cause::ExistingOutputs});
    }
}

File& OutputDirectory::addFile(std::string_view name) {
    for (Path directory = absolute(directory_); !exists(directory); directory = directory.parent_path())
        createdDirectories_.push_back(directory);
    create_directories(directory_);
    File& file = *(staged_[name] = File::createTemporary(directory_));
    file.enableWriteback();
    return file;
}

void OutputDirectory::syncFiles() const {
    for (const auto& [name, file] : staged_) file->sync();
    for (const Path& created : createdDirectories_) syncPath(created.parent_path());
}

std::string OutputDirectory::readPreviousResult() const {
    constexpr std::size_t maxResultBytes = std::size_t{256} << 20U;
    return is_regular_file(directory_ / resultName) ? File::open(directory_ / resultName)->read(0, maxResultBytes) : "";
}

bool OutputDirectory::isPreviousOutput(std::string_view name) const {
    return pathExists(directory_ / name) &&
           (!isOptionalOutput(name) || !findFileFingerprint(readPreviousResult(), name).empty());
}

bool OutputDirectory::isEdited(std::string_view name) const {
    if (name != quarantineName && !isOptionalOutput(name)) return false;
    return !is_regular_file(directory_ / name) ||
           computeFingerprint(*File::open(directory_ / name)) != findFileFingerprint(readPreviousResult(), name);
}

std::vector<Path> OutputDirectory::getReservedPaths() const {
    std::vector<Path> paths;
    for (const std::string_view name : outputNames) paths.push_back(directory_ / name);
    return paths;
}

void OutputDirectory::publishFiles(AtomicFileSet& fileSet) {
    validatePaths();
    std::vector<std::pair<Path, bool>> replaced;
    for (const std::string_view name : outputNames) {
        if (!pathExists(directory_ / name)) {
            replaced.emplace_back(name, false);
        } else if (isPreviousOutput(name) || staged_.contains(name)) {
            replaced.emplace_back(name, isEdited(name));
        }
    }
    for (const auto& [name, edited] : replaced) {
        if (edited)
            editedBackups_.push_back(
                fileSet.backUpFile(directory_ / name, name.stem().string() + ".edited-", name.extension().string()));
        fileSet.removeFile(directory_ / name);
    }
    for (const std::string_view name : std::views::reverse(outputNames)) {
        if (staged_.contains(name)) fileSet.addFile(*staged_[name], directory_ / name);
    }
}

std::vector<Path> OutputDirectory::getFiles() const {
    std::vector<Path> paths;
    for (const auto& [name, file] : staged_) paths.push_back(directory_ / name);
    return paths;
}

}  // namespace rowgate
