#include "model/output/atomic_file_set.h"

#include <ranges>
#include <utility>

namespace rowgate {
namespace {

constexpr std::string_view backupPrefix = ".earlier-";

}  // namespace

bool pathExists(const Path& path) {
    return exists(symlink_status(path));
}

AtomicFileSet::AtomicFileSet(const std::vector<Path>& directories) {
    for (const Path& directory : directories) {
        const Path target = canonical(directory);
        directories_.try_emplace(target, target);
    }
    // Locking in path order prevents deadlock between processes.
    for (const auto& [path, handle] : directories_) handle.lock();
}

void AtomicFileSet::syncDirectories() const {
    for (const auto& [path, handle] : directories_) syncPath(path);
}

AtomicFileSet::~AtomicFileSet() {
    std::error_code ignored;
    for (const Path& path : std::views::reverse(added_)) remove(path, ignored);
    for (const auto& [from, to] : std::views::reverse(renamed_)) rename(to, from, ignored);
}

Path AtomicFileSet::backUpFile(const Path& path, const std::string& prefix, const std::string& suffix) {
    Path backup;
    for (int number = 1; backup.empty() || pathExists(backup); ++number)
        backup = path.parent_path() / std::string(prefix).append(std::to_string(number)).append(suffix);
    rename(path, backup);
    renamed_.emplace_back(path, backup);
    return backup;
}

void AtomicFileSet::removeFile(const Path& path) {
    if (pathExists(path)) backUpFile(path, std::string(backupPrefix), "-" + path.filename().string());
    removed_.push_back(absolute(path));
}

void AtomicFileSet::addFile(File& file, const Path& path) {
    file.persistAs(path);
    added_.push_back(path);
}

void AtomicFileSet::commit() {
    renamed_.clear();
    added_.clear();
    // Also deletes backups left by a killed run.
    std::error_code ignored;
    for (const Path& path : std::exchange(removed_, {})) {
        for (const auto& entry : std::filesystem::directory_iterator(path.parent_path(), ignored)) {
            const std::string name = entry.path().filename().string();
            const std::size_t end = name.find_first_not_of("0123456789", backupPrefix.size());
            if (name.starts_with(backupPrefix) && end != std::string::npos &&
                name.substr(end) == "-" + path.filename().string())
                remove(entry, ignored);
        }
    }
}

}  // namespace rowgate
