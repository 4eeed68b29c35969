#include "model/source/source.h"

#include <QDateTime>
#include <QFileInfo>

#include "model/source/duckdb.h"
#include "model/source/table_reader.h"

namespace rowgate {

std::span<const std::string_view> getTableExtensions() {
    static const std::vector<std::string_view> extensions = [] {
        std::vector<std::string_view> result{".csv", ".tsv", ".txt", ".psv", ".dat", ".gz"};
        for (const TableReader& reader : getTableReaders()) result.append_range(reader.extensions);
        return result;
    }();
    return extensions;
}

Source::Source(Path path, const ReadOptions& options, Progress& progress, bool isSample)
    : path_(std::move(path)), encoding_(utf8) {
    const auto rewrite = [&](const auto& step) {
        std::unique_ptr<File> output = File::createTemporary();
        step(ReadContext{path_, *file_, output, options, progress, isSample});
        file_ = std::move(output);
    };
    const Address address = Address::parse(path_);
    isDirectory_ = address.kind == Address::Kind::File && !listParquetParts(path_).empty();
    const bool isFile = address.kind == Address::Kind::File && !isDirectory_;
    file_ = isFile ? File::open(path_) : File::createTemporary();
    const bool isPipe = path_ == "-" || !file_->canSeek();
    if (isPipe) rewrite(copyPipe);
    if (!isPipe && address.kind == Address::Kind::File) stamp_ = readStamp();
    const bool isCompressed = file_->read(0, 2) == "\x1F\x8B";
    if (isCompressed) rewrite(gunzip);

    const auto findReader = [&](bool isText) {
        return findTableReader({path_, address.kind, *file_, file_->read(0, 256), isPipe || isCompressed}, isText);
    };
    const TableReader* reader = findReader(false);
    if (reader == nullptr) {
        if (!isFile)
            throw ErrorListException(
                {Message::tr("Only Spark can read this. Use “rowgate run” with --engine spark."), path_.string()});
        encoding_ = detectEncoding(file_->read(0, 4), options.encoding);
        if (encoding_ != utf8) rewrite([&](const ReadContext& context) { decodeToUtf8(context, encoding_); });
        reader = findReader(true);
    }
    if (!options.query.empty() && (reader == nullptr || !reader->supportsQuery))
        throw ErrorListException(
            {Message::tr("A query needs a database, and this is not one. Remove read.query or --query."),
             path_.string()});
    if (reader != nullptr) rewrite([&](const ReadContext& context) { schema_ = reader->read(context); });
    size_ = file_->size();
}

Source::Source(Path path, std::unique_ptr<File> text)
    : path_(std::move(path)), file_(std::move(text)), size_(file_->size()), encoding_(utf8) {}

Source::Source(Path path, std::string_view text, std::optional<TableSchema> schema)
    : Source(std::move(path), File::createTemporary()) {
    file_->append(text);
    size_ = text.size();
    schema_ = std::move(schema);
}

std::string Source::getName() const {
    return isAddress(path_) && schema_ && !schema_->sheet.empty() ? schema_->sheet : getSourceName(path_);
}

Source::FileStamp Source::readStamp() const {
    std::error_code ignoredError;  // A deleted file gets a distinct stamp.
    const auto getWriteTime = [&](const Path& path) {
        return last_write_time(path, ignoredError).time_since_epoch().count();
    };
    // A SQLite database may change only in its write-ahead log, which a reader creates empty.
    const Path log = weakly_canonical(path_, ignoredError) += "-wal";
    const std::int64_t logSize = std::max<std::int64_t>(0, static_cast<std::int64_t>(file_size(log, ignoredError)));
    // A copy can preserve mtime, but not ctime.
    const std::int64_t changeTime =
        QFileInfo(QString::fromStdString(path_.string())).metadataChangeTime().toMSecsSinceEpoch();
    FileStamp stamp{static_cast<std::int64_t>(file_size(path_, ignoredError)), getWriteTime(path_), changeTime, logSize,
                    logSize == 0 ? 0 : getWriteTime(log)};
    if (!isDirectory_) return stamp;
    // A directory's stamp depends only on its parts.
    stamp.clear();
    for (const Path& part : tryInvoke([&] { return listParquetParts(path_); }).value_or(std::vector<Path>()))
        stamp.insert(stamp.end(),
                     {static_cast<std::int64_t>(file_size(path_ / part, ignoredError)), getWriteTime(path_ / part)});
    return stamp;
}

void Source::checkUnchanged() const {
    if (hasChanged()) throwChanged();
}

void Source::throwChanged() const {
    throw ErrorListException(
        {Message::tr("The table changed after it was opened. Wait until it is complete, then run again."),
         path_.string()});
}

void Source::checkEncoding(std::string_view text, std::uint64_t offset) const {
    checkUtf8(path_, *file_, text, offset);
}

void Source::fail(Message text, std::uint64_t offset, Error::Cause cause) const {
    checkUnchanged();
    throwAtOffset(path_, *file_, offset, std::move(text), cause);
}

std::vector<std::string> listServerTables(const Address& server, Progress& progress) {
    // Opening without a table name fails with an error that lists the tables.
    const Errors errors = tryInvoke([&] { return Source(server.server, {}, progress); }).error();
    if (errors.front().cause != Error::Cause::Sheet) throw ErrorListException(errors);
    return errors.front().choices;
}

}  // namespace rowgate
