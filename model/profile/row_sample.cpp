#include "model/profile/row_sample.h"

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {
namespace {

constexpr std::uint64_t maxSampleRowCount = 120'000;
constexpr std::uint64_t minSampleRowCount = 5'000;
constexpr std::uint64_t maxSampleCellCount = 6'000'000;
constexpr std::uint64_t maxSampleByteCount = std::uint64_t{128} << 20U;

/// The number of table rows per sampled row.
std::uint64_t computeSampleStride(const Layout& layout, std::size_t columnCount, std::uint64_t rowCount) {
    const std::uint64_t maxRowCount =
        std::clamp(maxSampleCellCount / std::max<std::uint64_t>(columnCount, 1), minSampleRowCount, maxSampleRowCount);
    return std::max((rowCount + maxRowCount - 1) / maxRowCount,
                    (layout.endOfRows - layout.firstRow.offset) / maxSampleByteCount + 1);
}

/// The sampled cells of one column, concatenated. Each starts with its `SourceCellType`.
struct SampledCells {
    std::string bytes;
    std::vector<std::uint32_t> sizes;

    void append(const Vector& cells, std::span<const std::uint32_t> indexes) {
        for (const std::uint32_t index : indexes) {
            (bytes += static_cast<char>(cells.getSourceType(index))) += cells.text[index];
            sizes.push_back(static_cast<std::uint32_t>(cells.text[index].size() + 1));
        }
    }
};

SampleColumn encodeSampledCells(const SampledCells& cells, const ColumnReadSpec& spec) {
    SampleColumn column;
    Vector& values = column.values;
    absl::flat_hash_map<std::pair<std::string_view, char>, std::uint32_t> codeByCell;
    column.codes.reserve(cells.sizes.size());
    std::size_t offset = 0;
    for (const std::uint32_t size : cells.sizes) {
        const char sourceType = cells.bytes[offset];
        const std::string_view raw = std::string_view(cells.bytes).substr(offset + 1, size - 1);
        offset += size;
        const std::string_view trimmed = trimWhitespace(raw);
        if (!trimmed.empty() && trimmed.size() != raw.size())
            column.paddedIndexes.push_back(static_cast<std::uint32_t>(column.codes.size()));
        const std::string_view text = spec.trim ? trimmed : raw;
        const auto [entry, isNew] =
            codeByCell.try_emplace({text, sourceType}, static_cast<std::uint32_t>(column.counts.size()));
        if (isNew) {
            values.text.push_back(values.arena.store(text));
            values.state.push_back(text.empty() ? State::Empty : State::Valid);
            values.sourceType.push_back(static_cast<SourceCellType>(sourceType));
            column.counts.push_back(0);
        }
        ++column.counts[entry->second];
        column.codes.push_back(entry->second);
    }
    parseCells(values, spec.format);
    return column;
}

}  // namespace

RowSample sampleRows(const Table& table, const std::vector<ColumnReadSpec>& columns, std::uint64_t rowCount,
                     Progress& progress) {
    const std::uint64_t stride = computeSampleStride(table.getLayout(), columns.size(), rowCount);
    struct Worker {
        Vector cells;
        std::vector<SampledCells> columns;
        std::vector<RowNumber> rows;
        std::uint64_t rowCount = 0;
    };
    std::vector<Worker> workers(table.getWorkerCount());
    std::vector<SampledCells> sampled(columns.size());
    RowSample sample;
    const auto process = [&](std::size_t workerIndex, Batch& batch) {
        Worker& worker = workers[workerIndex];
        const std::vector<std::uint32_t> indexes = sampleRowIndices(batch.getRows(), stride);
        worker.rowCount = batch.getRows().size();
        worker.columns.resize(columns.size());
        for (const std::uint32_t index : indexes) worker.rows.push_back(batch.getRows()[index]);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            batch.readColumn(columns[column].position, false, worker.cells);
            worker.columns[column].append(worker.cells, indexes);
        }
    };
    const auto deliver = [&](std::size_t workerIndex) {
        Worker& worker = workers[workerIndex];
        sample.tableRowCount += worker.rowCount;
        sample.rows.append_range(worker.rows);
        worker.rows.clear();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            sampled[column].bytes += worker.columns[column].bytes;
            sampled[column].sizes.append_range(worker.columns[column].sizes);
            worker.columns[column].bytes.clear();
            worker.columns[column].sizes.clear();
        }
    };
    table.scan({Progress::Stage::Reading, process, deliver}, progress);
    sample.columns.resize(columns.size());
    parallelFor(columns.size(), [&](std::size_t column) {
        progress.advance();
        sample.columns[column] = encodeSampledCells(std::exchange(sampled[column], {}), columns[column]);
    });
    return sample;
}

}  // namespace rowgate
