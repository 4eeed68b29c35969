#pragma once

#include "model/execution/batch_columns.h"
#include "model/execution/run.h"

namespace rowgate {

/// Formats `clean.csv` batch by batch. `run` must outlive it. One instance per worker.
class CleanWriter {
public:
    /// Without `normalize`, rows are copied verbatim except for forbidden columns. With `isForParquet`, a column that
    /// Parquet will store as text keeps its declared format, so that it round-trips.
    CleanWriter(const Run& run, bool normalize, bool isForParquet);

    [[nodiscard]] std::string formatHeader();
    void appendBatch(std::string& out, const Batch& batch);

    /// The positions of the written columns.
    [[nodiscard]] std::vector<std::size_t> getPositions() const;

private:
    /// `rowIndex` indexes the batch's well-formed rows; unset for a header.
    void appendRecord(std::string& out, const Records& records, const Record& record,
                      std::optional<std::size_t> rowIndex);
    void appendNormalized(std::string& out, const Batch& batch, std::size_t index);

    const Run& run_;
    bool normalize_;
    bool cellByCell_;
    BatchColumns columns_;
    /// The positions in a normalized row, each with its schema column if that changes the text.
    std::vector<std::pair<std::size_t, std::optional<std::size_t>>> outputColumns_;
    /// By position: the schema column, if a typed source's values must be written in its format.
    std::vector<std::optional<std::size_t>> reformattedColumns_;
    std::vector<bool> keepsFormat_;  // By position; applies to normalized rows.
    std::string scratch_;
};

}  // namespace rowgate
