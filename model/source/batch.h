#pragma once

#include <span>

#include "model/source/layout.h"
#include "model/value/vector.h"

namespace rowgate {

/// What a suite's fixes changed in one batch.
struct FixedCells {
    struct Cell {
        RowNumber row;
        std::size_t position;
        std::string before;
        std::string after;
    };

    std::vector<Cell> cells{};                 // By row, then position. Each has the net effect of all fixes.
    std::vector<std::uint64_t> countsByFix{};  // Indexed like `Suite::fixes`, or empty.
};

/// Counts the skipped records between the first row and the last.
struct SkippedCounts {
    std::uint64_t blankLines = 0;
    std::uint64_t emptyRows = 0;  // Several cells, all empty.
    std::uint64_t repeatedHeaders = 0;

    /// `sign` is -1 to subtract `other`.
    void merge(const SkippedCounts& other, int sign = 1) {
        blankLines += sign * other.blankLines;
        emptyRows += sign * other.emptyRows;
        repeatedHeaders += sign * other.repeatedHeaders;
    }
};

/// A block partitioned into well-formed and malformed rows. Owned by one worker.
class Batch {
public:
    [[nodiscard]] Block& getBlock() { return block_; }
    [[nodiscard]] const Block& getBlock() const { return block_; }
    [[nodiscard]] const Records& getRecords() const { return block_.getRecords(); }

    /// Checks the encoding of the block just read, and classifies its records.
    void prepare(const Source& source, const Layout& layout);

    /// Replaces the records with those of `builder`. Every row keeps the classification that `prepare` gave it, so a
    /// fix cannot turn a row into a blank line or a header, or make a malformed row look well-formed.
    void replaceRecords(RecordsBuilder& builder, const Dialect& dialect, const Layout& layout, FixedCells fixedCells);
    [[nodiscard]] const FixedCells& getFixedCells() const { return fixedCells_; }

    /// The well-formed rows, parallel to the output of `readColumn`.
    [[nodiscard]] std::span<const RowNumber> getRows() const { return rows_; }
    [[nodiscard]] std::span<const RowNumber> getMalformedRows() const { return malformed_; }
    [[nodiscard]] std::vector<RowNumber> getAllRows() const;
    [[nodiscard]] const SkippedCounts& getSkippedCounts() const { return skipped_; }

    /// Reads the cells at `position`: unquoted, in NFC, trimmed if `trim` is set, and marked if empty.
    void readColumn(std::size_t position, bool trim, Vector& out) const;

private:
    [[nodiscard]] bool hasSpecialBytes(std::uint32_t begin, std::uint32_t size) const;
    [[nodiscard]] std::string_view normalizeCell(std::uint32_t begin, std::uint32_t size, bool trim, Vector& out,
                                                 std::size_t row) const;

    Block block_;
    RawVector<RowNumber> rows_;
    RawVector<std::uint32_t> firstMarks_;
    std::vector<RowNumber> malformed_;
    SkippedCounts skipped_;
    FixedCells fixedCells_;
    RawVector<std::uint64_t> specialBytes_;
    mutable std::string unquoted_;
    mutable std::string normalized_;
};

RowError getRowError(const Records& records, const Record& record, RowNumber row, const Layout& layout);

}  // namespace rowgate
