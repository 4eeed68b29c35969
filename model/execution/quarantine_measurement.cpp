#include "model/execution/quarantine_measurement.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "model/execution/batch_columns.h"
#include "model/execution/exact_sum.h"
#include "model/execution/key_search.h"

namespace rowgate {

namespace {

class GroupKeys {
public:
    GroupKeys(const Suite& suite, const Table& table, const Binding& binding)
        : quarantined(table.getExecutionOptions().keyMemory / table.getWorkerCount() / 2),
          clean(table.getExecutionOptions().keyMemory / table.getWorkerCount() / 2),
          suite_(suite),
          layout_(table.getLayout()),
          binding_(binding),
          columns_(suite, binding) {}

    void addBatch(const Batch& batch, const RowSet& quarantinedRows) {
        columns_.setBatch(batch);
        std::vector<KeyPart> parts;
        for (const std::size_t column : getKeyColumns())
            parts.push_back({&columns_.getColumn(column), suite_.fields[column].format.type});
        const std::span<const RowNumber> rows = batch.getRows();
        RawVector<std::uint8_t> isClean = getKeyMask(parts);
        RawVector<std::uint8_t> isQuarantined(rows.size(), 0);
        for (const RowNumber row :
             rows.empty() ? std::vector<RowNumber>() : quarantinedRows.getRange(rows.front(), rows.back() + 1)) {
            const auto match = std::ranges::lower_bound(rows, row);
            if (*match == row) isQuarantined[match - rows.begin()] = std::exchange(isClean[match - rows.begin()], 0);
        }
        quarantined.add(parts, isQuarantined, rows);
        clean.add(parts, isClean, rows);
        for (const RowNumber row : batch.getMalformedRows()) addMalformed(readRow(batch.getBlock(), row, layout_));
    }

    KeyStore quarantined;
    KeyStore clean;

private:
    [[nodiscard]] const std::vector<std::size_t>& getKeyColumns() const { return suite_.tests.back().columns; }

    /// A row with no valid key column is not grouped with any other row.
    static RawVector<std::uint8_t> getKeyMask(std::span<const KeyPart> parts) {
        RawVector<std::uint8_t> mask(parts.front().values->size(), 0);
        for (const KeyPart& part : parts) {
            for (std::size_t row = 0; row < mask.size(); ++row)
                mask[row] |= static_cast<std::uint8_t>(part.values->state[row] == State::Valid);
        }
        return mask;
    }

    /// Reads the key at its expected positions, counted both from the row's start and from its end.
    void addMalformed(const Row& row) {
        for (const std::size_t shift : {std::size_t{0}, row.cells.size() - layout_.rowWidth}) {
            std::vector<Vector> cells(getKeyColumns().size());
            std::vector<KeyPart> parts;
            for (const std::size_t column : getKeyColumns()) {
                const std::size_t position = binding_.getPosition(column) + shift;
                if (position >= row.cells.size()) break;
                row.readInto(position, suite_.read.trim, cells[parts.size()]);
                parseCells(cells[parts.size()], suite_.fields[column].format);
                parts.push_back({&cells[parts.size()], suite_.fields[column].format.type});
            }
            if (parts.size() == cells.size()) quarantined.add(parts, getKeyMask(parts), {&row.number, 1});
        }
    }

    const Suite& suite_;
    const Layout& layout_;
    const Binding& binding_;
    BatchColumns columns_;
};

TestMeasure measureKeepTogether(const Suite& suite, const Table& table, const Measurement& measurement,
                                Progress& progress) {
    TestMeasure result{.checkedCount = measurement.rowCount};
    if (measurement.quarantinedByTests.size() == 0) return result;
    std::deque<GroupKeys> workers;
    KeyStore::Stores quarantined;
    KeyStore::Stores clean;
    while (workers.size() < table.getWorkerCount()) {
        quarantined.push_back(&workers.emplace_back(suite, table, measurement.binding).quarantined);
        clean.push_back(&workers.back().clean);
    }
    table.scan(
        {Progress::Stage::Checking,
         [&](std::size_t worker, Batch& batch) { workers[worker].addBatch(batch, measurement.quarantinedByTests); }},
        progress);
    result.pairs = findMatchedRows(clean, quarantined, progress);
    for (const RowPair& pair : result.pairs) result.failing.add(pair.row);
    return result;
}

}  // namespace

MoneyTotals sumMoney(const ColumnReadSpec& reading, const Table& table, const RowSet& quarantined,
                     std::optional<RowNumber> totalRow, Progress& progress) {
    struct Worker {
        Vector cells;
        ExactSum total;
        ExactSum quarantined;
        std::uint64_t unknownCount = 0;
    };
    std::vector<Worker> workers(table.getWorkerCount());
    const auto sumBatch = [&](std::size_t index, Batch& batch) {
        Worker& worker = workers[index];
        reading.readColumn(batch, worker.cells);
        worker.unknownCount +=
            std::ranges::count_if(batch.getMalformedRows(), [&](RowNumber row) { return row != totalRow; });
        for (std::size_t row = 0; row < worker.cells.size(); ++row) {
            if (batch.getRows()[row] == totalRow) continue;
            const bool isQuarantined = quarantined.contains(batch.getRows()[row]);
            worker.unknownCount += isQuarantined && worker.cells.state[row] == State::Unreadable ? 1 : 0;
            if (worker.cells.state[row] != State::Valid) continue;
            worker.total.add(worker.cells.number[row]);
            if (isQuarantined) worker.quarantined.add(worker.cells.number[row]);
        }
    };
    table.scan({Progress::Stage::Checking, sumBatch}, progress);
    Worker merged;
    for (const Worker& worker : workers) {
        merged.total.add(worker.total);
        merged.quarantined.add(worker.quarantined);
        merged.unknownCount += worker.unknownCount;
    }
    return {merged.total.getTotal(), merged.quarantined.getTotal(), merged.unknownCount};
}

void measureQuarantine(const Suite& suite, const Table& table, Measurement& measurement, const Measurement* previous,
                       Progress& progress) {
    const bool keepsTogether =
        suite.gate.keepsTogether && !measurement.binding.findUnboundColumn(suite, suite.tests.back());
    const bool hasMoney = suite.gate.moneyColumn && measurement.binding.isBound(*suite.gate.moneyColumn);
    if (!keepsTogether && !hasMoney) return;
    for (std::size_t index = 0; index < suite.tests.size(); ++index) {
        if (suite.tests[index].quarantinesRows()) measurement.quarantinedByTests |= measurement.tests[index].failing;
    }
    measurement.gateIdentity = (keepsTogether ? suite.tests.back().identity : "") + "money" +
                               (hasMoney ? suite.columns[*suite.gate.moneyColumn].identity : "");
    if (previous != nullptr && previous->gateIdentity == measurement.gateIdentity &&
        previous->quarantinedByTests == measurement.quarantinedByTests &&
        previous->binding.matches == measurement.binding.matches) {
        if (keepsTogether) measurement.tests.back() = previous->tests.back();
        measurement.money = previous->money;
        return;
    }
    RowSet quarantined = measurement.quarantinedByTests;
    if (keepsTogether) {
        measurement.tests.back() = measureKeepTogether(suite, table, measurement, progress);
        quarantined |= measurement.tests.back().failing;
    }
    if (!hasMoney) return;
    const std::size_t column = *suite.gate.moneyColumn;
    measurement.money =
        sumMoney({measurement.binding.getPosition(column), suite.fields[column].format, suite.read.trim}, table,
                 quarantined, measurement.suspectedTotal, progress);
}

}  // namespace rowgate
