#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

class QFile;
class QSaveFile;

namespace rowgate {

using Path = std::filesystem::path;

/// An open file. I/O errors throw an `ErrorListException` with the path. Thread-safe.
class File {
public:
    /// `-` is standard input.
    static std::unique_ptr<File> open(const Path& path);

    /// The file is private and unnamed, so a crash leaves nothing behind.
    static std::unique_ptr<File> createTemporary(const Path& directory = std::filesystem::temp_directory_path());

    File(std::unique_ptr<QFile> file, Path path);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    /// False for a pipe, which allows one sequential read.
    [[nodiscard]] bool canSeek() const;
    [[nodiscard]] std::uint64_t size() const;

    /// Returns the byte count, which is less than `buffer.size()` only at end of file.
    [[nodiscard]] std::size_t read(std::uint64_t offset, std::span<char> buffer) const;
    [[nodiscard]] std::string read(std::uint64_t offset, std::size_t maxSize) const;

    /// A separate stream that the caller must close; null on failure.
    [[nodiscard]] std::FILE* openStream() const;

    /// A path by which a library or subprocess can open the file, even if it is unnamed.
    [[nodiscard]] Path getDescriptorPath() const;

    void append(std::string_view bytes);

    /// Makes `append` start writeback incrementally, to shorten a later `sync`.
    void enableWriteback() { isWritebackEnabled_ = true; }

    void sync();

    /// Names a temporary file. `path` must not exist.
    void persistAs(const Path& path);

private:
    std::unique_ptr<QFile> file_;
    Path path_;
    bool isWritebackEnabled_ = false;
    std::uint64_t dirtyByteCount_ = 0;
    mutable std::mutex mutex_;
};

/// Replaces a file atomically and durably on `commit`.
class StagedFile {
public:
    explicit StagedFile(Path path);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    void append(std::string_view bytes);
    void commit();

private:
    Path path_;
    std::unique_ptr<QSaveFile> file_;
};

/// Syncs a file, or a directory's entries, to disk.
void syncPath(const Path& path);

/// Throws if writing to `path` would replace one of `inputs`.
void checkNotInput(const Path& path, const std::vector<Path>& inputs);

/// Replaces the file at `path` atomically.
void saveFile(const Path& path, std::string_view bytes);

}  // namespace rowgate
