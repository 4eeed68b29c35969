#pragma once

#include <array>

#include "model/profile/histogram.h"
#include "model/profile/value_counter.h"
#include "model/source/table.h"

namespace rowgate {

struct ColumnReadSpec {
    std::size_t position = 0;
    CellFormat format{};
    bool trim = true;

    void readColumn(const Batch& batch, Vector& cells) const {
        batch.readColumn(position, trim, cells);
        parseCells(cells, format);
    }
};

inline constexpr std::array quantilePercents{1, 5, 25, 50, 75, 95, 99};
inline constexpr std::size_t maxCountedLength = 512;

/// Column statistics, independent of block size and thread count.
struct ColumnProfile {
    Type type = Type::Text;
    std::uint64_t valid = 0;
    std::uint64_t empty = 0;
    std::uint64_t unreadable = 0;
    std::uint64_t paddedCount = 0;    // Valid cells with leading or trailing white space that was trimmed.
    std::uint64_t nonAsciiCount = 0;  // Valid text cells with a character outside ASCII.

    /// If false, `distinct` and `quantiles` are estimates and `values` is incomplete. Counts are always exact.
    bool isExact = true;
    std::uint64_t distinct = 0;

    // Computed over valid values, or their lengths for text. Absent for booleans.
    std::optional<Decimal> min;
    std::optional<Decimal> max;
    std::vector<Decimal> quantiles;  // One for each of `quantilePercents`.
    Histogram histogram;
    std::vector<std::uint64_t> lengthCounts;  // Text cells by character count, up to `maxCountedLength`.

    // Sorted by descending count.
    std::vector<CountedValue> values;
    std::vector<CountedValue> unreadableValues;
    std::vector<CountedValue> shapes;  // Text columns only.

    /// Later rows have many values that earlier rows lack, as in a sorted table, so the next delivery will differ.
    bool hasValueDrift = false;

    [[nodiscard]] std::uint64_t getCellCount() const { return valid + empty + unreadable; }

    /// Formats `min`, `max`, a quantile or a histogram edge as a plain number or an ISO date.
    [[nodiscard]] std::string formatValue(const Decimal& value) const;

    bool operator==(const ColumnProfile&) const = default;
};

struct TableProfile {
    std::uint64_t rowCount = 0;
    std::uint64_t malformedRowCount = 0;  // Excluded from the column counts.
    std::vector<ColumnProfile> columns;
};

/// Scans `table` once.
TableProfile profileTable(const Table& table, const std::vector<ColumnReadSpec>& columns, Progress& progress);

/// Selects about one row in `stride` by a hash of its number, to avoid aliasing with periodic data.
std::vector<std::uint32_t> sampleRowIndices(std::span<const RowNumber> rows, std::uint64_t stride);

/// The value of a valid cell for the range and the histogram: its length, for text.
Decimal getMagnitude(const Vector& cells, std::size_t row, Type type);

}  // namespace rowgate
