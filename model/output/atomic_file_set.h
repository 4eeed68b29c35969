#pragma once

#include <map>
#include <vector>

#include "model/base/file.h"
#include "model/base/platform.h"

namespace rowgate {

/// Renames staged files atomically as a set. The destructor rolls back unless `commit` was called.
class AtomicFileSet {
public:
    /// Locks `directories` against concurrent renames by other processes.
    explicit AtomicFileSet(const std::vector<Path>& directories);
    AtomicFileSet(const AtomicFileSet&) = delete;
    AtomicFileSet& operator=(const AtomicFileSet&) = delete;
    ~AtomicFileSet();

    /// Renames `path` to the first unused `prefix`N`suffix` in its directory, and returns that. `commit` keeps it.
    Path backUpFile(const Path& path, const std::string& prefix, const std::string& suffix);

    /// Renames the file at `path`, if any, to a backup that `commit` deletes.
    void removeFile(const Path& path);

    /// Gives the temporary `file` the name `path`, which must not exist.
    void addFile(File& file, const Path& path);

    void syncDirectories() const;

    void commit();

private:
    std::map<Path, platform::PathHandle> directories_;
    std::vector<std::pair<Path, Path>> renamed_;
    std::vector<Path> removed_;
    std::vector<Path> added_;
};

/// Also true for a dangling symbolic link.
bool pathExists(const Path& path);

}  // namespace rowgate
