#pragma once

#include "model/execution/reason_formatter.h"
#include "model/execution/value_suggester.h"

namespace rowgate {

struct QuarantinedRow {
    enum class Highlight : std::uint8_t { None, Warned, Quarantined };
    RowNumber number;
    std::string failed;
    std::string reasons;
    std::vector<std::string> cells;
    std::vector<Highlight> highlights;
    std::string checksum;
    std::string suggestions;  // As `column: value`, separated by semicolons.
};

/// Formats `quarantine.csv` and `failures.csv` batch by batch. `run` must outlive it. Thread-safe.
class FailureWriter {
public:
    explicit FailureWriter(const Run& run);

    [[nodiscard]] std::string formatQuarantineHeader() const;
    [[nodiscard]] std::string formatFailuresHeader() const;
    /// Also appends the quarantined rows to `rows`, unless it is null.
    void appendBatch(std::string& quarantine, std::string& failures, const Batch& batch,
                     std::vector<QuarantinedRow>* rows) const;

    /// The positions of the written columns: all except the forbidden ones.
    [[nodiscard]] const std::vector<std::size_t>& getPositions() const { return positions_; }
    [[nodiscard]] std::vector<std::string> getCellHeaders() const;
    [[nodiscard]] std::vector<std::string> getQuarantineHeaders() const;
    /// One cell for each written column, even if `row` is malformed.
    [[nodiscard]] std::vector<std::string> getCells(Row row) const;
    [[nodiscard]] std::vector<std::string> getCellsByPosition(const Row& row) const;
    [[nodiscard]] std::vector<QuarantinedRow::Highlight> getHighlights(const Row& row) const;
    /// Compares only the row part of `checksum`. For the table part, see `extractFingerprint`.
    [[nodiscard]] bool matchesChecksum(std::string_view checksum, RowNumber number,
                                       const std::vector<std::string>& cells) const;

private:
    /// Sets every field of `output` except `checksum`, `highlights` and `suggestions`.
    void fillRow(Row row, const std::vector<std::size_t>& tests, QuarantinedRow& output) const;
    /// Identifies the table, row number and cells. It is stored in users' files, so the algorithm must not change.
    [[nodiscard]] std::string computeChecksum(RowNumber number, std::string_view line) const;
    void appendFailure(std::string& out, const Row& row, std::size_t index,
                       std::span<const CellSuggestion> suggestions) const;
    [[nodiscard]] std::string formatSuggestions(std::span<const CellSuggestion> suggestions) const;
    void withholdForbidden(Row& row) const;
    /// `appendSpreadsheetCell`, followed by the separator.
    void appendField(std::string& out, std::string_view text) const;
    [[nodiscard]] std::string formatHeader(const std::vector<std::string>& names) const;

    const Run& run_;
    const Layout& layout_;
    ReasonFormatter reasons_;
    std::vector<std::string> testCells_;  // By test: the constant cells of its lines in `failures.csv`.
    std::vector<std::size_t> failingTests_;
    std::vector<std::size_t> positions_;
};

/// Prefixes `'` if `text`, ignoring leading apostrophes, could be a formula, so that the guard is reversible.
void appendSpreadsheetCell(std::string& out, std::string_view text, char separator);

/// Removes the apostrophe that `appendSpreadsheetCell` adds.
std::string stripFormulaGuard(std::string_view text);

/// The table fingerprint prefix in a `_check` value; empty for any other text.
std::string extractFingerprint(std::string_view checksum);

}  // namespace rowgate
