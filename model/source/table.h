#pragma once

#include <functional>
#include <mutex>

#include "model/base/parallel.h"
#include "model/source/batch.h"
#include "model/source/cell_edit_overlay.h"
#include "model/value/cell_format.h"

namespace rowgate {

class FixPlan;

/// Results never depend on these options.
struct ExecutionOptions {
    std::size_t blockSize = std::size_t{128} << 10U;
    std::size_t threadCount = getProcessorCount();
    std::size_t keyMemory = std::size_t{512} << 20U;  // For all keys of a run; the excess spills to a file.
};

/// A single row with its unnormalized cells.
struct Row {
    using ErrorKind = RowError;

    RowNumber number = 0;
    std::vector<std::string> cells;
    std::vector<SourceCellType> stored{};  // Per cell, if the source is typed.
    ErrorKind error = ErrorKind::None;

    [[nodiscard]] bool isMalformed() const { return error != ErrorKind::None; }

    /// Reads the cell at `position` of a well-formed row, like `Batch::readColumn`.
    void readInto(std::size_t position, bool trim, Vector& out) const;

    [[nodiscard]] Scalar getValue(std::size_t position, const CellFormat& format, bool trim) const;
};

Row readRow(const Block& block, RowNumber number, const Layout& layout);

/// The callbacks of one scan. Each worker has one batch at a time.
struct ScanPass {
    Progress::Stage stage;
    /// Called concurrently, in any order.
    std::function<void(std::size_t worker, Batch&)> process;
    /// Called after `process`, one batch at a time, in source order.
    std::function<void(std::size_t worker)> deliver{};
};

/// Locates rows for random access.
struct BlockIndex {
    std::string fingerprint;
    RowSet rows;
    std::vector<RecordOffset> blocks;  // The start of each, in order.

    [[nodiscard]] std::vector<RecordOffset> findBlocks(const RowSet& selectedRows) const;
};

/// A source and its layout. Immutable and thread-safe.
class Table {
public:
    Table(const Path& path, const ReadOptions& options, Progress& progress, ExecutionOptions execution = {})
        : Table(std::make_shared<const Source>(path, options, progress), options, progress, execution) {}
    Table(std::shared_ptr<const Source> source, const ReadOptions& options, Progress& progress,
          ExecutionOptions execution = {});

    /// Use `applyOverlay`, which validates `overlay`.
    Table(std::shared_ptr<const Table> original, CellEditOverlay overlay);

    /// About the first thousand rows. Null if a full open is as fast, or the source is single-pass or may be slow.
    static std::shared_ptr<const Table> openSample(const Path& path, const ReadOptions& options, Progress& progress);

    /// The index of the unedited table. The first call scans it.
    [[nodiscard]] const BlockIndex& getBlockIndex(Progress& progress) const;

    /// The unedited table, with the same fixes; null if there is no overlay.
    [[nodiscard]] const std::shared_ptr<const Table>& getOriginal() const { return original_; }
    [[nodiscard]] const CellEditOverlay& getOverlay() const { return *overlay_; }
    /// The fingerprint of the unedited table, given this table's `fingerprint`.
    [[nodiscard]] std::string getDeliveryFingerprint(const std::string& fingerprint) const {
        return original_ ? overlay_->fingerprint : fingerprint;
    }

    /// XORs the hash of the column names into `fingerprint`, if the source names its columns outside its rows.
    /// A second call restores the fingerprint that version 0.3.0 stored.
    [[nodiscard]] std::string toggleColumnNames(const std::string& fingerprint) const;

    /// This table with the short rows among `rows` padded with empty cells.
    [[nodiscard]] Table withPaddedRows(RowSet rows) const;

    /// This table with `fixes`, which may be null, in place of its own. Use `applyFixes`, which binds a suite's fixes.
    [[nodiscard]] Table withFixes(std::shared_ptr<const FixPlan> fixes) const;
    /// Null if there are none. Fixes change neither the fingerprint nor the set of rows.
    [[nodiscard]] const FixPlan* getFixes() const { return fixes_.get(); }

    /// The rows from `first`, which must come from a batch, up to the byte offset `end`.
    [[nodiscard]] Table slice(RecordOffset first, std::uint64_t end) const;

    [[nodiscard]] const Source& getSource() const { return *source_; }
    [[nodiscard]] const std::shared_ptr<const Source>& getSharedSource() const { return source_; }
    [[nodiscard]] const Layout& getLayout() const { return layout_; }

    [[nodiscard]] const ExecutionOptions& getExecutionOptions() const { return execution_; }
    /// The rows that `skip_last_rows` and `skip_total_row` exclude.
    [[nodiscard]] const std::vector<Row>& getSkippedRows() const { return skippedRows_; }
    /// The row that `skip_total_row` excluded, or null.
    [[nodiscard]] const Row* getTotalRow() const { return hasTotalRow_ ? &skippedRows_.front() : nullptr; }
    /// The count of blank records after the first skipped row.
    [[nodiscard]] std::uint64_t getBlankFooterCount() const { return blankFooterCount_; }

    [[nodiscard]] std::size_t getWorkerCount() const;

    /// Runs `pass` over every row and returns the content fingerprint. Throws if the file changed.
    std::string scan(const ScanPass& pass, Progress& progress) const;

    /// `from` must be a record boundary. Returns the offset after the batch.
    RecordOffset readBatch(RecordOffset from, Batch& batch) const;

    void forEachRow(std::size_t maxCount, const std::function<void(Row)>& callback) const;

    /// Reads a few batches spread across the table, or all of a small one. Their row numbers are meaningless.
    void sampleBatches(const std::function<void(const Batch&)>& callback) const;

    [[nodiscard]] Table sliceFirstBatch() const;

private:
    struct IndexCache {
        std::mutex mutex;
        std::optional<BlockIndex> index;
    };

    void skipFooterRows(const ReadOptions& options, Progress& progress);
    /// Classifies the records of the block just read, and applies the fixes.
    void prepareBatch(Batch& batch) const;

    ExecutionOptions execution_;
    std::shared_ptr<const Source> source_;
    Layout layout_;
    std::vector<Row> skippedRows_;
    bool hasTotalRow_ = false;
    std::uint64_t blankFooterCount_ = 0;
    std::string columnNamesHash_;
    bool isSlice_ = false;
    std::shared_ptr<IndexCache> indexCache_ = std::make_shared<IndexCache>();
    std::shared_ptr<const Table> original_;
    std::shared_ptr<const FixPlan> fixes_;
    std::shared_ptr<const CellEditOverlay> overlay_ = std::make_shared<const CellEditOverlay>();
};

}  // namespace rowgate
