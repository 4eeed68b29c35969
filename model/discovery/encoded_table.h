#pragma once

#include "model/discovery/detectors.h"

// The row sample as integer codes, for comparing rows across columns.

namespace rowgate {

/// Assigns equal codes to the rows that have equal typed values in one or more columns.
struct RowGrouping {
    /// Indexed like `EncodedTable::sampleIndexes`. The code is 0 if a cell is empty or unreadable.
    std::vector<std::uint32_t> codes;
    std::vector<std::uint32_t> counts{0};  // Rows per code.

    [[nodiscard]] std::size_t getDistinctCount() const { return counts.size() - 1; }
    [[nodiscard]] std::size_t getValidCount() const { return codes.size() - counts.front(); }
    /// The row count of the most common value.
    [[nodiscard]] std::size_t getModeCount() const;
    /// The probability that two random rows have the same code, including 0.
    [[nodiscard]] double getCollisionProbability() const;
};

/// Groups by both. `matchesEmpty` treats code 0 as an ordinary value, so that no row gets code 0.
RowGrouping combineGroupings(const RowGrouping& left, const RowGrouping& right, bool matchesEmpty = false);

/// The indexes of the rows with a non-zero code, sorted by code, then by index.
std::vector<std::uint32_t> sortRowsByCode(const RowGrouping& grouping);

/// Columns are addressed by their index in `DiscoveryInput::columns`.
struct EncodedTable {
    /// Omits `excludedRows`.
    EncodedTable(const DiscoveryInput& discoveryInput, const RowSet& excludedRows);

    [[nodiscard]] std::size_t getRowCount() const { return sampleIndexes.size(); }
    [[nodiscard]] RowNumber getRowNumber(std::size_t row) const { return input.sample.rows[sampleIndexes[row]]; }
    [[nodiscard]] std::string_view getText(std::size_t column, std::size_t row) const {
        return input.columns[column].sample.getText(sampleIndexes[row]);
    }
    /// Requires a valid cell of a number, date or time type.
    [[nodiscard]] const Decimal& getNumber(std::size_t column, std::size_t row) const {
        return input.columns[column].sample.getNumber(sampleIndexes[row]);
    }
    [[nodiscard]] Type getType(std::size_t column) const { return input.columns[column].field.format.type; }
    [[nodiscard]] const std::string& getName(std::size_t column) const { return input.columns[column].field.name; }
    [[nodiscard]] std::vector<std::string> getNames(std::span<const std::size_t> selected) const;
    [[nodiscard]] std::vector<std::size_t> getSchemaIndexes(std::span<const std::size_t> selected) const;

    /// Adds a `where` to `test` that skips the rows with an unreadable cell in `selected`, if there are any. The type
    /// tests report those cells, and `test` would blame other columns for them.
    void skipUnreadableRows(YamlNode& test, std::span<const std::size_t> selected) const;

    const DiscoveryInput& input;
    std::vector<std::uint32_t> sampleIndexes;  // Into `RowSample::rows`.
    std::vector<RowGrouping> columns;
};

}  // namespace rowgate
