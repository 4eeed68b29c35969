#pragma once

#include <utility>

#include "model/base/file.h"
#include "model/base/progress.h"
#include "model/source/address.h"
#include "model/source/read_options.h"
#include "model/value/vector.h"

// Workbooks, JSON, Parquet and databases are converted once to a spool: a private CSV file that is read like any table.
// Its rows may be short, and a cell that is not plain text starts with its `SourceCellType` as a tag byte.

namespace rowgate {

/// Vertically merged cells. The value of the first applies to each row.
struct MergedRange {
    RowNumber firstRow;
    RowNumber lastRow;
    std::size_t position;
};

struct TableSchema {
    std::string format;
    std::size_t width = 0;
    std::optional<std::vector<std::string>> headers{};  // Set if the source names its columns outside its rows.
    std::vector<std::string> sheets{};
    std::string sheet{};
    std::vector<Notice> notices{};
    std::vector<MergedRange> mergedRanges{};
    std::vector<std::optional<Type>> declaredTypes{};  // For each column, where the source declares types.
    bool isSpreadsheet = false;                        // Its cells may be errors, and its numbers are doubles.
};

struct ReadContext {
    const Path& path;
    const File& input;
    std::unique_ptr<File>& output;
    const ReadOptions& options;
    Progress& progress;
    bool isSample;  // Only the first rows are needed.

    [[nodiscard]] bool isSampleFull(std::uint64_t minSize = 1) const { return isSample && output->size() >= minSize; }

    /// For each of `columnNames`, whether its cells are needed. A reader leaves the other columns empty.
    [[nodiscard]] std::vector<bool> getProjection(const std::vector<std::string>& columnNames) const;

    [[noreturn]] void fail(Message text, std::size_t line = 0) const {
        throw ErrorListException({std::move(text), path.string(), line});
    }

    /// Looks up `options.sheet` as a name or a 1-based number.
    [[nodiscard]] std::size_t findSheetIndex(const std::vector<std::string>& sheets) const;
};

/// Throws, listing `tables`, if `name` is not among them.
std::size_t findTableIndex(const Address& address, const std::string& name, const std::vector<std::string>& tables);
/// `options.query` without a trailing semicolon. Throws if `address` also names a table.
std::string getQuery(const Address& address, const ReadOptions& options);

/// Writes spool text and enforces the table size limits. Owned by one worker.
class SpoolWriter {
public:
    explicit SpoolWriter(const ReadContext& context) : context_(&context) {}

    /// `position` must increase within a row.
    void writeCell(std::size_t position, SourceCellType stored, std::string_view text);

    /// Writes the shortest representation that round-trips.
    void writeNumber(std::size_t position, double value);

    /// Ends a row, which counts as one even if all its cells are empty.
    void endRow();

    /// The line is not a row, but advances the row number.
    void writeBlankLine() { *allocate(1) = '\n'; }

    [[nodiscard]] bool isRowEmpty() const { return cellCount_ == 0; }
    [[nodiscard]] std::size_t getWidth() const { return width_; }
    [[nodiscard]] std::string_view getText() const { return {text_.data(), size_}; }

    /// Moves the buffer to the context's output if it is large enough or `atEnd` is set. Call between rows.
    void flush(bool atEnd = false);
    /// Discards the buffer, including an unfinished row.
    void clear() { size_ = cellCount_ = 0; }

private:
    char* allocate(std::size_t bytes) {
        if (size_ + bytes > text_.size()) grow(size_ + bytes);
        return text_.data() + std::exchange(size_, size_ + bytes);
    }

    void grow(std::size_t size);
    void quoteFrom(std::size_t start);

    const ReadContext* context_;
    RawVector<char> text_;
    std::size_t size_ = 0;
    std::size_t cellCount_ = 0;
    std::size_t width_ = 0;
    std::string quoted_;
};

}  // namespace rowgate
