#include "model/profile/row_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <deque>

namespace rowgate {
namespace {

RowSet collectRows(const Table& table, const std::function<void(std::size_t, const Batch&, RowSet&)>& find,
                   Progress& progress) {
    std::vector<RowSet> workerRows(table.getWorkerCount());
    table.scan(
        {Progress::Stage::Reading, [&](std::size_t worker, Batch& batch) { find(worker, batch, workerRows[worker]); }},
        progress);
    RowSet result;
    for (const RowSet& rows : workerRows) result |= rows;
    return result;
}

}  // namespace

RowSet findRowsWhere(const Table& table, const ColumnReadSpec& column, const CellPredicate& predicate,
                     Progress& progress) {
    std::vector<Vector> cells(table.getWorkerCount());
    const auto find = [&](std::size_t worker, const Batch& batch, RowSet& rows) {
        column.readColumn(batch, cells[worker]);
        for (std::size_t row = 0; row < cells[worker].size(); ++row) {
            if (predicate(cells[worker], row)) rows.add(batch.getRows()[row]);
        }
    };
    return collectRows(table, find, progress);
}

RowSet findRowsContaining(const Table& table, std::string_view text, Progress& progress) {
    RE2::Options options;
    options.set_literal(true);
    options.set_case_sensitive(false);
    std::deque<RE2> patterns;  // One per worker: threads that share an RE2 contend for its lock.
    while (patterns.size() < table.getWorkerCount()) patterns.emplace_back(std::string(text), options);
    // Quotes are doubled in the raw bytes, so those cannot prefilter a `text` that has one.
    const bool hasQuote = text.contains(table.getLayout().dialect.quote);
    const auto find = [&](std::size_t worker, const Batch& batch, RowSet& rows) {
        const auto containsText = [&](std::string_view bytes) {
            return RE2::PartialMatch({bytes.data(), bytes.size()}, patterns[worker]);
        };
        if (!hasQuote && !containsText(batch.getRecords().getText())) return;
        for (const RowNumber row : batch.getAllRows()) {
            const Record& record = batch.getBlock().getRecord(row);
            if ((hasQuote || containsText(batch.getRecords().getLine(record))) &&
                std::ranges::any_of(batch.getRecords().getCells(record), containsText))
                rows.add(row);
        }
    };
    return collectRows(table, find, progress);
}

}  // namespace rowgate
