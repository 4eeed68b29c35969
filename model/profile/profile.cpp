#include "model/profile/profile.h"

#include <QChar>
#include <algorithm>

#include "model/base/text.h"
#include "model/profile/shape.h"

namespace rowgate {
namespace {

using WeightedValue = std::pair<Decimal, std::uint64_t>;

std::vector<Decimal> computeQuantiles(const std::vector<WeightedValue>& sorted) {
    std::uint64_t total = 0;
    for (const WeightedValue& value : sorted) total += value.second;
    std::vector<Decimal> quantiles;
    std::uint64_t cumulative = 0;
    for (const auto& [value, count] : sorted) {
        cumulative += count;
        while (quantiles.size() < quantilePercents.size() &&
               cumulative * 100 >= total * static_cast<std::uint64_t>(quantilePercents.at(quantiles.size())))
            quantiles.push_back(value);
    }
    return quantiles;
}

std::uint32_t countState(const Vector& cells, State state) {
    std::uint32_t count = 0;
    for (const State cellState : cells.state) count += cellState == state ? 1 : 0;
    return count;
}

/// Profiles one column for one worker. Values stored in the counter are accumulated once, at the end.
class ColumnProfiler {
public:
    ColumnProfiler(const ColumnReadSpec& column, std::size_t capacity)
        : column_(&column), values_(capacity), unreadable_(capacity), shapes_(capacity / 8) {
        profile_.type = column.format.type;
        if (profile_.type == Type::Text) profile_.lengthCounts.resize(maxCountedLength + 1);
    }

    /// Call before the scan.
    void addSample(const Vector& cells) {
        shaper_.clear();
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (cells.state[row] == State::Unreadable) unreadable_.addSample(cells.text[row], cells.getSourceType(row));
            if (cells.state[row] != State::Valid) continue;
            values_.addSample(cells.text[row], cells.getSourceType(row));
            if (profile_.type == Type::Text) shapes_.addSample(shaper_.encodeShape(cells.text[row]));
            sample_.push_back(getMagnitude(cells, row, profile_.type));
            distinctCounts_.push_back(values_.getValues().size());
        }
    }

    void beginScan() {
        // The counter's values are still in insertion order.
        std::uint64_t lateCount = 0;
        for (const CountedValue& value :
             std::span(values_.getValues())
                 .subspan(distinctCounts_.empty() ? 0 : distinctCounts_[distinctCounts_.size() / 2]))
            lateCount += value.count;
        profile_.hasValueDrift = lateCount * 10 > distinctCounts_.size();
        distinctCounts_ = {};
        for (ValueCounter* counter : {&values_, &unreadable_, &shapes_}) counter->beginCounting();
        std::ranges::sort(sample_);
        profile_.histogram =
            Histogram::fromSample(profile_.type == Type::Boolean ? decltype(sample_)() : sample_, profile_.type);
        sample_ = {};
    }

    void addCells(const Vector& cells, std::span<const std::uint32_t> sampled) {
        profile_.empty += countState(cells, State::Empty);
        for (std::size_t row = 0, remaining = countState(cells, State::Unreadable); remaining > 0; ++row, --remaining) {
            while (cells.state[row] != State::Unreadable) ++row;
            ++profile_.unreadable;
            unreadable_.add(cells.text[row], 1, cells.getSourceType(row));
        }
        for (const std::uint32_t row : cells.trimmedRows)
            profile_.paddedCount += cells.state[row] == State::Valid ? 1 : 0;
        const std::span<const std::uint32_t> overflowRows = values_.add(cells);
        for (const std::uint32_t row : overflowRows) accumulate(cells, row, 1);
        if (profile_.type == Type::Text) countShapes(cells, overflowRows);
        accumulate(values_.evictUnreported());
        for (const std::uint32_t row : sampled) {
            if (cells.state[row] == State::Valid) sample_.push_back(getMagnitude(cells, row, profile_.type));
        }
    }

    /// Call after the scan and before `merge`.
    void accumulateCounted() {
        accumulate(values_.getValues());
        for (std::size_t length = 0; length < profile_.lengthCounts.size(); ++length)
            addToHistogram(Decimal(length), profile_.lengthCounts[length]);
    }

    void merge(const ColumnProfiler& other) {
        profile_.valid += other.profile_.valid;
        profile_.empty += other.profile_.empty;
        profile_.unreadable += other.profile_.unreadable;
        profile_.paddedCount += other.profile_.paddedCount;
        profile_.nonAsciiCount += other.profile_.nonAsciiCount;
        std::ranges::transform(profile_.lengthCounts, other.profile_.lengthCounts, profile_.lengthCounts.begin(),
                               std::plus());
        for (const auto& end : {other.profile_.min, other.profile_.max}) {
            if (end) extendRange(*end);
        }
        std::vector<std::uint64_t>& counts = profile_.histogram.counts;
        std::ranges::transform(counts, other.profile_.histogram.counts, counts.begin(), std::plus());
        values_.merge(other.values_);
        unreadable_.merge(other.unreadable_);
        shapes_.merge(other.shapes_);
        sample_.append_range(other.sample_);
    }

    ColumnProfile finish() {
        profile_.isExact = values_.isComplete();
        profile_.values = values_.getMostCommon();
        profile_.unreadableValues = unreadable_.getMostCommon();
        profile_.shapes = shapes_.getMostCommon();
        std::vector<WeightedValue> weighted;
        if (profile_.isExact) {
            const Vector cells = parseValues(profile_.values);
            for (std::size_t row = 0; row < cells.size(); ++row)
                weighted.emplace_back(getMagnitude(cells, row, profile_.type).normalize(), profile_.values[row].count);
        } else {
            for (const Decimal& value : sample_) weighted.emplace_back(value.normalize(), 1);
        }
        std::ranges::sort(weighted);
        if (profile_.type != Type::Boolean) profile_.quantiles = computeQuantiles(weighted);
        // Two formats of one number or date are one value.
        const auto duplicateCount = std::ranges::unique(weighted, {}, &WeightedValue::first).size();
        profile_.distinct = profile_.isExact ? weighted.size() - (profile_.type == Type::Text ? 0 : duplicateCount)
                                             : std::min(values_.estimateDistinct(), profile_.valid);
        return std::move(profile_);
    }

private:
    void extendRange(const Decimal& value) {
        if (!profile_.min || value < *profile_.min) profile_.min = value;
        if (!profile_.max || value > *profile_.max) profile_.max = value;
    }

    void accumulate(const std::vector<CountedValue>& values) {
        if (values.empty()) return;
        const Vector cells = parseValues(values);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            accumulate(cells, row, values[row].count);
            shaper_.clear();
            if (profile_.type == Type::Text && values[row].count > 0)
                shapes_.add(shaper_.encodeShape(cells.text[row]), values[row].count);
        }
    }

    void accumulate(const Vector& cells, std::size_t row, std::uint64_t count) {
        profile_.valid += count;
        if (profile_.type == Type::Text) {
            const std::size_t length = countCharacters(cells.text[row]);
            if (length != cells.text[row].size()) profile_.nonAsciiCount += count;
            if (length > maxCountedLength) {
                addToHistogram(Decimal(length), count);
            } else {
                profile_.lengthCounts[length] += count;  // `accumulateCounted` adds these to the histogram.
            }
        } else if (profile_.type != Type::Boolean) {
            addToHistogram(getMagnitude(cells, row, profile_.type), count);
        }
    }

    void addToHistogram(const Decimal& value, std::uint64_t count) {
        if (count == 0) return;
        const std::size_t bin = profile_.histogram.findBin(value);
        profile_.histogram.counts[bin] += count;
        extendRange(value);
    }

    void countShapes(const Vector& cells, std::span<const std::uint32_t> rows) {
        shaper_.clear();
        batchShapes_.reset(rows.size(), Type::Text);
        std::ranges::fill(batchShapes_.state, State::Valid);
        std::ranges::transform(rows, batchShapes_.text.begin(),
                               [&](std::uint32_t row) { return shaper_.encodeShape(cells.text[row]); });
        shapes_.add(batchShapes_);
    }

    /// Parses `values`, to which the replacements are already applied.
    [[nodiscard]] Vector parseValues(const std::vector<CountedValue>& values) const {
        Vector cells;
        cells.reset(values.size(), Type::Text);
        for (std::size_t row = 0; row < values.size(); ++row) {
            cells.text[row] = cells.arena.store(values[row].text);
            cells.state[row] = State::Valid;
            cells.sourceType.push_back(values[row].stored);
        }
        CellFormat format = column_->format;
        format.replacements.clear();
        parseCells(cells, format);
        return cells;
    }

    const ColumnReadSpec* column_;
    ColumnProfile profile_;
    ValueCounter values_;
    ValueCounter unreadable_;
    ValueCounter shapes_;
    std::vector<Decimal> sample_;
    ShapeEncoder shaper_;
    Vector batchShapes_;
    std::vector<std::size_t> distinctCounts_;  // The running distinct count at each sampled cell.
};

}  // namespace

std::vector<std::uint32_t> sampleRowIndices(std::span<const RowNumber> rows, std::uint64_t stride) {
    const std::uint64_t threshold = ~std::uint64_t{0} / stride;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < rows.size(); ++index) {
        if (rows[index] * 0x9E3779B97F4A7C15U <= threshold) indices.push_back(index);
    }
    return indices;
}

std::string ColumnProfile::formatValue(const Decimal& value) const {
    return type == Type::Text || isNumber(type) ? value.normalize().toString() : formatIso(value.normalize(), type);
}

Decimal getMagnitude(const Vector& cells, std::size_t row, Type type) {
    if (type == Type::Text) return Decimal(countCharacters(cells.text[row]));
    return type == Type::Boolean ? Decimal(cells.boolean[row]) : cells.number[row];
}

TableProfile profileTable(const Table& table, const std::vector<ColumnReadSpec>& columns, Progress& progress) {
    // The columns share each worker's memory budget.
    const std::size_t capacity =
        std::clamp<std::size_t>(500'000 / std::max<std::size_t>(columns.size(), 1), 64, 20'000);
    struct Worker {
        std::vector<ColumnProfiler> profilers;
        Vector cells;
        std::uint64_t rowCount = 0;
        std::uint64_t malformedRowCount = 0;
    };
    std::vector<Worker> workers(table.getWorkerCount());
    Worker& first = workers.front();
    for (const ColumnReadSpec& column : columns) first.profilers.emplace_back(column, capacity);

    std::uint64_t sampleRows = 0;
    std::uint64_t sampleBytes = 1;
    table.sampleBatches([&](const Batch& batch) {
        progress.advance();
        sampleRows += batch.getRows().size();
        sampleBytes += batch.getRecords().getText().size();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            columns[index].readColumn(batch, first.cells);
            first.profilers[index].addSample(first.cells);
        }
    });
    parallelFor(columns.size(), [&](std::size_t column) { first.profilers[column].beginScan(); });
    for (Worker& worker : workers) worker.profilers = first.profilers;
    const std::uint64_t bytes = table.getLayout().endOfRows - table.getLayout().firstRow.offset;
    const std::uint64_t stride = bytes * sampleRows / sampleBytes / (2 * capacity) + 1;

    const auto count = [&](std::size_t index, Batch& batch) {
        Worker& worker = workers[index];
        worker.rowCount += batch.getRows().size() + batch.getMalformedRows().size();
        worker.malformedRowCount += batch.getMalformedRows().size();
        const std::vector<std::uint32_t> sampled = sampleRowIndices(batch.getRows(), stride);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column].readColumn(batch, worker.cells);
            worker.profilers[column].addCells(worker.cells, sampled);
        }
    };
    table.scan({Progress::Stage::Reading, count}, progress);

    TableProfile profile{.columns = std::vector<ColumnProfile>(columns.size())};
    for (const Worker& worker : workers) {
        profile.rowCount += worker.rowCount;
        profile.malformedRowCount += worker.malformedRowCount;
    }
    parallelFor(columns.size(), [&](std::size_t column) {
        progress.advance();
        for (Worker& worker : workers) {
            worker.profilers[column].accumulateCounted();
            if (&worker != &first) first.profilers[column].merge(worker.profilers[column]);
        }
        profile.columns[column] = first.profilers[column].finish();
    });
    return profile;
}

}  // namespace rowgate
