#include <algorithm>
#include <deque>

#include "model/execution/aggregator.h"
#include "model/execution/checker.h"

namespace rowgate {

namespace {

class TotalsChecker final : public Checker {
    using Checker::Checker;

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        aggregator_.invalidRows.add(batch.getMalformedRows());
        // An empty cell makes `where` exclude the row; an unreadable cell makes the aggregate unknown.
        for (const std::size_t column : where == nullptr ? std::vector<std::size_t>() : test.getUsedColumns()) {
            const Vector& cells = columns.getColumn(column);
            for (std::size_t row = 0; row < cells.size(); ++row) {
                if (where->state[row] == State::Unreadable && cells.state[row] == State::Unreadable)
                    aggregator_.invalidRows.add(batch.getRows()[row]);
            }
        }
        const std::vector<KeyPart> parts = getKeyParts(columns);
        aggregator_.add(aggregation_.hasColumn ? std::optional(parts.front()) : std::nullopt,
                        std::span(parts).subspan(aggregation_.hasColumn ? 1 : 0), checked, batch.getRows());
    }

    [[nodiscard]] std::deque<Aggregator> aggregateLookup() const {
        const std::size_t firstGroup = aggregation_.hasLookupColumn ? 1 : 0;
        const std::vector<ColumnReadSpec> readings = getLookup().getTestReadings(context.suite, test);
        std::deque<Aggregator> workers;
        while (workers.size() < getLookup().getTable().getWorkerCount())
            workers.emplace_back(aggregation_.lookupFunction, context.keyBudgetBytes);
        std::vector<std::vector<Vector>> cells(workers.size(), std::vector<Vector>(readings.size()));
        const auto aggregateBatch = [&](std::size_t worker, Batch& batch) {
            std::vector<KeyPart> parts;
            for (std::size_t column = 0; column < readings.size(); ++column) {
                readings[column].readColumn(batch, cells[worker][column]);
                parts.push_back({&cells[worker][column], readings[column].format.type});
            }
            workers[worker].invalidRows.add(batch.getMalformedRows());
            workers[worker].add(aggregation_.hasLookupColumn ? std::optional(parts.front()) : std::nullopt,
                                std::span(parts).subspan(firstGroup),
                                RawVector<std::uint8_t>(batch.getRows().size(), 1), batch.getRows());
        };
        getLookup().getTable().scan({Progress::Stage::Checking, aggregateBatch}, context.progress);
        return workers;
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        std::vector<Aggregator*> tableWorkers;
        for (Checker* checker : checkers) tableWorkers.push_back(&dynamic_cast<TotalsChecker&>(*checker).aggregator_);
        std::deque<Aggregator> workers = test.lookups.empty() ? std::deque<Aggregator>() : aggregateLookup();
        std::vector<Aggregator*> lookupWorkers;
        for (Aggregator& worker : workers) lookupWorkers.push_back(&worker);
        const bool isGrouped = test.columns.size() > (aggregation_.hasColumn ? 1U : 0U);
        merged.table = std::make_shared<const TableMeasure>(
            Aggregator::computeTotals(tableWorkers, lookupWorkers, isGrouped, context.progress));
    }

    const Aggregation& aggregation_ = std::get<AggregateRule>(test.rule).aggregation;
    Aggregator aggregator_{aggregation_.function, context.keyBudgetBytes};
};

}  // namespace

std::unique_ptr<Checker> createTotalsChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<TotalsChecker>(context, test);
}

}  // namespace rowgate
