#include "model/execution/duplicate_rows.h"

#include <algorithm>
#include <deque>

#include "model/execution/checker.h"
#include "model/execution/key_search.h"

namespace rowgate {
namespace {

/// Compares only the rows in `candidates`, unless it is null.
std::vector<RowPair> scanForDuplicateRows(const Table& table, std::span<const ColumnReadSpec> columns,
                                          const RowSet* candidates, Progress& progress) {
    struct Worker {
        KeyStore keys;
        std::vector<Vector> cells;
    };
    std::deque<Worker> workers;
    KeyStore::Stores stores;
    while (workers.size() < table.getWorkerCount()) {
        workers.push_back({KeyStore(table.getExecutionOptions().keyMemory / table.getWorkerCount()),
                           std::vector<Vector>(columns.size())});
        stores.push_back(&workers.back().keys);
    }
    const auto collectKeys = [&](std::size_t workerIndex, Batch& batch) {
        Worker& worker = workers[workerIndex];
        const std::span<const RowNumber> rows = batch.getRows();
        if (rows.empty()) return;
        RawVector<std::uint8_t> mask(rows.size(), candidates == nullptr ? 1 : 0);
        if (candidates != nullptr) {
            const std::vector<RowNumber> selectedRows = candidates->getRange(rows.front(), rows.back() + 1);
            if (selectedRows.empty()) return;
            for (const RowNumber row : selectedRows) mask[std::ranges::lower_bound(rows, row) - rows.begin()] = 1;
        }
        std::vector<KeyPart> parts;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column].readColumn(batch, worker.cells[column]);
            maskByState(State::Empty, worker.cells[column], mask);
            parts.push_back({&worker.cells[column], columns[column].format.type});
        }
        worker.keys.add(parts, mask, rows);
    };
    table.scan({Progress::Stage::Checking, collectKeys}, progress);
    return findDuplicates(stores, KeyRule::Keep::First, progress);
}

}  // namespace

std::vector<RowPair> findDuplicateRows(const Table& table, std::span<const ColumnReadSpec> columns,
                                       std::optional<std::size_t> filterIndex, Progress& progress) {
    if (!filterIndex) return scanForDuplicateRows(table, columns, nullptr, progress);
    RowSet candidates;
    for (const RowPair& pair : scanForDuplicateRows(table, columns.subspan(*filterIndex, 1), nullptr, progress)) {
        candidates.add(pair.row);
        candidates.add(pair.other);
    }
    if (candidates.size() == 0) return {};
    return scanForDuplicateRows(table, columns, &candidates, progress);
}

}  // namespace rowgate
