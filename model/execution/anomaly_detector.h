#pragma once

#include <array>
#include <map>

#include "model/execution/batch_columns.h"
#include "model/source/table.h"

namespace rowgate {

/// Detects likely misread cells and rows, and malformed rows that a read option would fix. Owned by one worker.
class AnomalyDetector {
public:
    enum class Anomaly : std::uint8_t {
        ErrorInText,  // A spreadsheet error in a text column, which has no type test.
        RoundedNumber,
        MergedNumber,
        FutureYear,
        JoinedRows,
        ShortRow,
        EscapedQuote,
        ReorderedHeader,
        RepeatedHeader,
    };

    /// Keyed by anomaly and column index, which is 0 for a row-level anomaly.
    using Findings = std::map<std::pair<Anomaly, std::size_t>, RowSet>;

    AnomalyDetector(const Suite& suite, const Table& table, const Binding& binding);

    void scanBatch(const Batch& batch, ColumnProvider& columns);
    [[nodiscard]] const Findings& getFindings() const { return findings_; }

    /// `findings` must be merged over all workers.
    [[nodiscard]] std::vector<Notice> getNotices(Findings findings) const;

private:
    void detectErrorCells(const Batch& batch, ColumnProvider& columns);
    void detectRoundedNumbers(const Batch& batch, ColumnProvider& columns);
    void detectFutureYears(const Batch& batch, ColumnProvider& columns);
    void detectJoinedRows(const Batch& batch);
    void classifyMalformedRows(const Batch& batch);
    [[nodiscard]] Notice describeAnomaly(Anomaly anomaly, std::size_t column, const RowSet& rows) const;

    const Suite& suite_;
    const Table& table_;
    const Binding& binding_;
    std::vector<std::size_t> columns_;  // Indexes of the bound, non-forbidden schema columns.
    Findings findings_;
    Records line_;
};

}  // namespace rowgate
