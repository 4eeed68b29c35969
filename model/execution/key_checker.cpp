#include <algorithm>
#include <deque>

#include "model/execution/checker.h"
#include "model/execution/key_search.h"

namespace rowgate {

namespace {

/// Implements `unique` and `references`.
class KeyChecker final : public Checker {
    using Checker::Checker;

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const bool allowEmpty =
            reference_ != nullptr ? reference_->allowEmpty : std::get<KeyRule>(test.rule).allowEmpty;
        const std::vector<KeyPart> parts = getKeyParts(columns);
        keys_.add(parts, failInvalidKeys(parts, allowEmpty), batch.getRows());
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        KeyStore::Stores stores;
        for (const Checker* checker : checkers) stores.push_back(&dynamic_cast<const KeyChecker&>(*checker).keys_);
        merged.invalidKeyCount = merged.failing.size();
        if (reference_ == nullptr) {
            merged.pairs = findDuplicates(stores, std::get<KeyRule>(test.rule).keep, context.progress);
        } else {
            merged.failing |= findMissingInLookup(stores, merged);
        }
    }

    RowSet findMissingInLookup(const KeyStore::Stores& stores, TestMeasure& merged) const {
        const std::vector<ColumnReadSpec> readings = getLookup().getTestReadings(context.suite, test);
        struct Worker {
            KeyStore keys;
            std::vector<Vector> cells;
            RowSet unusable{};
        };
        std::deque<Worker> workers;
        KeyStore::Stores lookupStores;
        while (workers.size() < getLookup().getTable().getWorkerCount()) {
            workers.push_back({KeyStore(context.keyBudgetBytes), std::vector<Vector>(readings.size())});
            lookupStores.push_back(&workers.back().keys);
        }
        const auto collectKeys = [&](std::size_t index, Batch& batch) {
            Worker& worker = workers[index];
            RawVector<std::uint8_t> isComplete(batch.getRows().size(), 1);
            std::vector<KeyPart> parts;
            worker.unusable.add(batch.getMalformedRows());
            for (std::size_t column = 0; column < readings.size(); ++column) {
                Vector& cells = worker.cells[column];
                readings[column].readColumn(batch, cells);
                maskByState(State::Valid, cells, isComplete);
                if (column >= test.columns.size()) continue;
                parts.push_back({&cells, readings[column].format.type});
                for (std::size_t row = 0; row < cells.size(); ++row) {
                    if (cells.state[row] == State::Unreadable) worker.unusable.add(batch.getRows()[row]);
                }
            }
            worker.keys.add(parts, isComplete, batch.getRows());
        };
        getLookup().getTable().scan({Progress::Stage::Checking, collectKeys}, context.progress);
        for (const Worker& worker : workers) merged.invalidLookupRows |= worker.unusable;
        return findUnmatchedRows(stores, lookupStores, context.progress);
    }

    const ReferenceRule* reference_ = std::get_if<ReferenceRule>(&test.rule);
    KeyStore keys_{context.keyBudgetBytes};
};

}  // namespace

std::unique_ptr<Checker> createKeyChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<KeyChecker>(context, test);
}

}  // namespace rowgate
