#include "model/base/file.h"

#include <QFile>
#include <QFileDevice>
#include <QSaveFile>
#include <QTemporaryFile>
#include <cerrno>

#include "model/base/error.h"
#include "model/base/platform.h"

namespace rowgate {
namespace {

QString toQtPath(const Path& path) {
    return QFile::decodeName(path.string().c_str());
}

ErrorListException makeWriteError(const Path& path, const QFileDevice& file) {
    return ErrorListException({Message::tr("Cannot write here: %1. Check the free space and the permissions.")
                                   .arg(file.errorString().toStdString()),
                               path.string()});
}

ErrorListException makeSyncError(const Path& path) {
    return ErrorListException({Message::tr("Cannot write here: %1. Check the free space and the permissions.")
                                   .arg(std::generic_category().message(errno)),
                               path.string()});
}

ErrorListException makeReadError(const Path& path, const QFile& file) {
    return ErrorListException({Message::tr("Cannot read this file: %1. Check its name and its permissions.")
                                   .arg(file.errorString().toStdString()),
                               path.string()});
}

}  // namespace

File::File(std::unique_ptr<QFile> file, Path path) : file_(std::move(file)), path_(std::move(path)) {}

File::~File() = default;

std::unique_ptr<File> File::open(const Path& path) {
    std::error_code ignored;
    if (is_directory(path, ignored))
        throw ErrorListException({Message::tr("This is a directory. Name a file in it."), path.string()});
    auto file = std::make_unique<QFile>(toQtPath(path));
    const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file->open(0, mode) : file->open(mode))) throw makeReadError(path, *file);
    return std::make_unique<File>(std::move(file), path);
}

std::unique_ptr<File> File::createTemporary(const Path& directory) {
    auto file = std::make_unique<QTemporaryFile>(toQtPath(absolute(directory) / ".rowgate-XXXXXX"));
    if (!file->open()) throw makeWriteError(directory, *file);
    return std::make_unique<File>(std::move(file), directory);
}

bool File::canSeek() const {
    const std::scoped_lock lock(mutex_);
    return !file_->isSequential();
}

std::uint64_t File::size() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<std::uint64_t>(file_->size());
}

std::size_t File::read(std::uint64_t offset, std::span<char> buffer) const {
    const std::scoped_lock lock(mutex_);
    if (!file_->isSequential() && !file_->seek(static_cast<qint64>(offset))) throw makeReadError(path_, *file_);
    std::size_t byteCount = 0;
    while (byteCount < buffer.size()) {
        const qint64 count = file_->read(buffer.data() + byteCount, static_cast<qint64>(buffer.size() - byteCount));
        if (count < 0) throw makeReadError(path_, *file_);
        if (count == 0) break;
        byteCount += static_cast<std::size_t>(count);
    }
    return byteCount;
}

std::string File::read(std::uint64_t offset, std::size_t maxSize) const {
    std::string bytes(canSeek() ? std::min<std::uint64_t>(maxSize, size()) : maxSize, '\0');
    bytes.resize(read(offset, bytes));
    return bytes;
}

std::FILE* File::openStream() const {
    return platform::openReadStream(file_->handle());
}

void File::append(std::string_view bytes) {
    const std::scoped_lock lock(mutex_);
    const auto count = static_cast<qint64>(bytes.size());
    if (count > 0 && (file_->write(bytes.data(), count) != count || !file_->flush()))
        throw makeWriteError(path_, *file_);
    constexpr std::uint64_t writebackSize = std::uint64_t{8} << 20U;
    dirtyByteCount_ += bytes.size();
    if (!isWritebackEnabled_ || dirtyByteCount_ < writebackSize) return;
    platform::startWriteback(file_->handle());
    dirtyByteCount_ = 0;
}

void File::sync() {
    const std::scoped_lock lock(mutex_);
    if (!platform::syncToDisk(file_->handle())) throw makeSyncError(path_);
}

void File::persistAs(const Path& path) {
    const std::scoped_lock lock(mutex_);
    auto& file = dynamic_cast<QTemporaryFile&>(*file_);
    platform::setDefaultPermissions(file.handle());
    if (!file.rename(toQtPath(absolute(path)))) throw makeWriteError(path, file);
    file.setAutoRemove(false);
}

Path File::getDescriptorPath() const {
    return platform::getDescriptorPath(file_->handle());
}

StagedFile::StagedFile(Path path) : path_(std::move(path)), file_(std::make_unique<QSaveFile>(toQtPath(path_))) {
    if (!file_->open(QIODevice::WriteOnly)) throw makeWriteError(path_, *file_);
}

StagedFile::~StagedFile() = default;

void StagedFile::append(std::string_view bytes) {
    const auto count = static_cast<qint64>(bytes.size());
    if (count > 0 && (file_->write(bytes.data(), count) != count || !file_->flush()))
        throw makeWriteError(path_, *file_);
}

void StagedFile::commit() {
    // QSaveFile ignores a failed sync, and does not sync the directory.
    if (!file_->flush()) throw makeWriteError(path_, *file_);
    if (!platform::syncToDisk(file_->handle())) throw makeSyncError(path_);
    if (!file_->commit()) throw makeWriteError(path_, *file_);
    syncPath(weakly_canonical(absolute(path_)).parent_path());
}

void syncPath(const Path& path) {
    if (const platform::PathHandle handle(path); !handle.sync()) throw makeSyncError(path);
}

void checkNotInput(const Path& path, const std::vector<Path>& inputs) {
    for (const Path& input : inputs) {
        std::error_code ignoredError;
        if (!input.empty() && (equivalent(input, path, ignoredError) ||
                               weakly_canonical(absolute(input), ignoredError) == weakly_canonical(absolute(path))))
            throw ErrorListException(
                {Message::tr(
                     "This is an input of the run, and is never overwritten. Choose another path for the output."),
                 path.string()});
    }
}

void saveFile(const Path& path, std::string_view bytes) {
    StagedFile file(path);
    file.append(bytes);
    file.commit();
}

}  // namespace rowgate
