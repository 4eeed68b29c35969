#pragma once

#include <array>
#include <functional>
#include <memory>

#include "model/base/error.h"
#include "model/base/file.h"
#include "model/base/progress.h"
#include "model/source/address.h"
#include "model/source/spool/text_filters.h"

namespace rowgate {

/// In lower case, with the leading dot.
std::span<const std::string_view> getTableExtensions();

/// Random access to a table as UTF-8: the file itself, or a spool if it is a pipe or needs decompression, decoding or
/// conversion. Immutable and thread-safe.
class Source {
public:
    /// With `isSample`, only about the first thousand rows are read.
    Source(Path path, const ReadOptions& options, Progress& progress, bool isSample = false);

    /// A placeholder for a table that another engine reads. `text` is enough of it to detect the layout.
    Source(Path path, std::string_view text, std::optional<TableSchema> schema = {});
    Source(Path path, std::unique_ptr<File> text);

    [[nodiscard]] const Path& getPath() const { return path_; }
    /// A short name for history and reports.
    [[nodiscard]] std::string getName() const;
    [[nodiscard]] const File& getFile() const { return *file_; }
    [[nodiscard]] std::uint64_t getSize() const { return size_; }
    [[nodiscard]] const std::string& getEncoding() const { return encoding_; }

    [[nodiscard]] const std::optional<TableSchema>& getSchema() const { return schema_; }

    /// `delimited`, `xlsx`, `json`, `parquet`, `sqlite`, `postgresql` or `odbc`.
    [[nodiscard]] std::string_view getFormat() const {
        return schema_ ? std::string_view(schema_->format) : "delimited";
    }

    [[nodiscard]] bool isSpreadsheet() const { return schema_ && schema_->isSpreadsheet; }

    /// False for a pipe.
    [[nodiscard]] bool canReopen() const { return stamp_ || isAddress(path_); }
    [[nodiscard]] bool hasChanged() const { return stamp_ && *stamp_ != readStamp(); }

    /// Throws when the file has been written to or replaced since it was opened.
    void checkUnchanged() const;
    [[noreturn]] void throwChanged() const;

    /// Throws, naming the line, unless `text`, which was read at `offset`, is UTF-8.
    void checkEncoding(std::string_view text, std::uint64_t offset) const;

    /// Throws an error for the line that contains `offset`.
    [[noreturn]] void fail(Message text, std::uint64_t offset, Error::Cause cause = Error::Cause::Other) const;

private:
    using FileStamp = std::vector<std::int64_t>;

    [[nodiscard]] FileStamp readStamp() const;

    Path path_;
    std::unique_ptr<File> file_;
    bool isDirectory_ = false;
    std::optional<FileStamp> stamp_;  // A pipe and a server have none.
    std::uint64_t size_ = 0;
    std::string encoding_;
    std::optional<TableSchema> schema_;
};

/// Includes views.
std::vector<std::string> listServerTables(const Address& server, Progress& progress);

}  // namespace rowgate
