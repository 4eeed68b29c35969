#include "model/execution/measurement.h"

#include <algorithm>
#include <deque>
#include <ranges>

#include "model/execution/batch_columns.h"
#include "model/execution/checker.h"
#include "model/execution/column_lists.h"
#include "model/execution/measurement_plan.h"
#include "model/execution/quarantine_measurement.h"
#include "model/execution/queries.h"
#include "model/execution/row_statistics.h"
#include "model/execution/run.h"
#include "model/execution/waivers.h"
#include "model/source/fix_plan.h"

namespace rowgate {
namespace {

struct Worker {
    Worker(const Suite& suite, const Binding& binding) : columns(suite, binding) {}

    void measureBatch(const Batch& batch) {
        columns.setBatch(batch);
        for (const auto& [index, checker] : checkers) checker->checkBatch(columns, batch);
        if (collector) collector->addBatch(batch, columns);
    }

    BatchColumns columns;
    std::map<std::size_t, std::unique_ptr<Checker>> checkers;  // By test index.
    std::optional<RowStatisticsCollector> collector;
};

struct PassResult {
    std::string fingerprint;  // Empty unless the whole table was read.
    std::map<std::size_t, TestMeasure> tests;
    RowStatistics statistics;
};

class PlanExecutor {
public:
    PlanExecutor(const Suite& suite, const Table& table, Measurement& measurement, Progress& progress)
        : suite_(suite), table_(table), measurement_(measurement), progress_(progress) {}

    void execute(const MeasurementPlan& plan, const Run* previous) {
        for (const auto& [index, result] : plan.reusedResults) measurement_.tests[index] = *result;
        measurement_.statistics = plan.reusedStatistics;
        if (!plan.editedBlocks.empty()) patchEditedBlocks(plan, *previous->table);
        for (const std::size_t index : plan.comparedTests) compareWithLookup(index);
        table_.getSource().checkUnchanged();
        runQueries(suite_, table_, plan.queryTests, measurement_, progress_);

        PassResult pass = runPass(table_, plan.scannedTests, !measurement_.statistics);
        for (auto& [index, result] : pass.tests) measurement_.tests[index] = std::move(result);
        if (!measurement_.statistics)
            measurement_.statistics = std::make_shared<const RowStatistics>(std::move(pass.statistics));
        if (measurement_.fingerprint.empty()) measurement_.fingerprint = pass.fingerprint;
        if (!pass.fingerprint.empty() && pass.fingerprint != measurement_.fingerprint)
            table_.getSource().throwChanged();
        reportRowStatistics(suite_, table_, measurement_);
        if (table_.getOriginal() && std::ranges::any_of(measurement_.footerNotices, &Notice::isBlocking))
            checkDeliveredTotal();
    }

private:
    /// Scans `blocks`, or the whole table if there are none. Skips the scan if there is nothing to collect.
    PassResult runPass(const Table& table, const std::vector<std::size_t>& indexes, bool collectsStatistics,
                       const std::vector<RecordOffset>& blocks = {}) {
        const auto storeCount = static_cast<std::size_t>(std::ranges::count_if(indexes, [&](std::size_t index) {
            return suite_.tests[index].needsMeasure(MeasureKind::Keys) ||
                   suite_.tests[index].needsMeasure(MeasureKind::Totals);
        }));
        const CheckContext context{suite_, measurement_.lookups, progress_,
                                   table.getExecutionOptions().keyMemory / std::max<std::size_t>(storeCount, 1) /
                                       table.getExecutionOptions().threadCount};
        std::deque<Worker> workers;
        while (workers.size() < (blocks.empty() ? table.getWorkerCount() : 1)) {
            Worker& worker = workers.emplace_back(suite_, measurement_.binding);
            if (collectsStatistics) worker.collector.emplace(suite_, table, measurement_.binding);
            for (const std::size_t index : indexes) {
                if (auto checker = Checker::create(context, suite_.tests[index]))
                    worker.checkers[index] = std::move(checker);
            }
        }
        PassResult result;
        if (!collectsStatistics && workers.front().checkers.empty()) return result;
        const auto process = [&](std::size_t worker, Batch& batch) { workers[worker].measureBatch(batch); };
        if (blocks.empty()) result.fingerprint = table.scan({Progress::Stage::Checking, process}, progress_);
        for (Batch batch; const RecordOffset& start : blocks) {
            table.readBatch(start, batch);
            process(0, batch);
        }

        while (!workers.front().checkers.empty()) {
            const std::size_t index = workers.front().checkers.begin()->first;
            std::vector<Checker*> checkers;
            for (Worker& worker : workers) checkers.push_back(worker.checkers[index].get());
            result.tests[index] = Checker::merge(checkers);
            for (Worker& worker : workers) worker.checkers.erase(index);
        }
        if (!collectsStatistics) return result;
        result.statistics = workers.front().collector->getStatistics();
        for (const Worker& worker : workers | std::views::drop(1))
            result.statistics.merge(worker.collector->getStatistics());
        return result;
    }

    /// Subtracts the edited blocks' results in `previousTable`, and adds their current results.
    void patchEditedBlocks(const MeasurementPlan& plan, const Table& previousTable) {
        const bool hasStatistics = measurement_.statistics != nullptr;
        const PassResult before = runPass(previousTable, plan.patchedTests, hasStatistics, plan.editedBlocks);
        const PassResult after = runPass(table_, plan.patchedTests, hasStatistics, plan.editedBlocks);
        for (const auto& [index, current] : after.tests) {
            const TestMeasure& old = before.tests.at(index);
            TestMeasure& test = measurement_.tests[index];
            test.checkedCount += current.checkedCount - old.checkedCount;
            test.unknownCount += current.unknownCount - old.unknownCount;
            for (RowSet* rows : {&test.failing, &test.waived, &test.accepted}) *rows -= old.failing;
            test.failing |= current.failing;
            std::erase_if(test.samples, [&](const auto& sample) { return old.failing.contains(sample.first); });
            test.samples.append_range(current.samples);
            std::ranges::sort(test.samples);
            test.samples.resize(std::min(test.samples.size(), TestMeasure::maxSamples));
        }
        if (!hasStatistics) return;
        RowStatistics statistics = *measurement_.statistics;
        statistics.merge(before.statistics, -1);
        statistics.merge(after.statistics);
        measurement_.statistics = std::make_shared<const RowStatistics>(std::move(statistics));
    }

    void compareWithLookup(std::size_t index) {
        const Test& test = suite_.tests[index];
        const LookupTable& lookup = *measurement_.lookups[test.lookups.front().lookup];
        measurement_.tests[index].table = test.needsMeasure(MeasureKind::LookupRows)
                                              ? std::make_shared<const TableMeasure>(LookupRows{lookup.getRowCount()})
                                              : std::make_shared<const TableMeasure>(listColumns(
                                                    suite_, table_, measurement_.binding, lookup, progress_));
    }

    /// Edits change the sums, so a total row may match either the original or the edited table.
    void checkDeliveredTotal() {
        const RowStatistics delivered = runPass(*table_.getOriginal(), {}, true).statistics;
        const FooterChecker checker(suite_, *table_.getOriginal(), measurement_.binding, delivered.footer);
        if (std::ranges::none_of(checker.getNotices(delivered.rowCount), &Notice::isBlocking))
            std::erase_if(measurement_.footerNotices, std::mem_fn(&Notice::isBlocking));
    }

    const Suite& suite_;
    const Table& table_;
    Measurement& measurement_;
    Progress& progress_;
};

}  // namespace

Measurement measureTable(const Suite& suite, const Table& table, Progress& progress, const Run* previous) {
    Measurement measurement;
    measurement.binding = bindColumns(suite, table.getLayout());
    measurement.tests.resize(suite.tests.size());
    measurement.lookups =
        LookupTable::openAll(suite, table.getExecutionOptions(),
                             previous != nullptr ? previous->measurement.lookups : LookupTable::List(), progress);
    if (previous != nullptr && (previous->table->getSharedSource() != table.getSharedSource() ||
                                !areSameFixes(previous->table->getFixes(), table.getFixes()) ||
                                !previous->table->getLayout().isEquivalentTo(table.getLayout())))
        previous = nullptr;
    if (previous != nullptr) {
        measurement.fingerprint = table.getOriginal()
                                      ? table.getOverlay().getResultFingerprint()
                                      : previous->table->getDeliveryFingerprint(previous->measurement.fingerprint);
    }
    const MeasurementPlan plan = planMeasurement(suite, table, measurement, previous, progress);
    PlanExecutor(suite, table, measurement, progress).execute(plan, previous);
    applyWaivers(suite, table, measurement, progress);
    measureQuarantine(suite, table, measurement, plan.hasSameCells ? &previous->measurement : nullptr, progress);
    return measurement;
}

std::vector<std::string> Measurement::getRowLabels(const RowSet& failing, std::size_t maxCount) const {
    std::vector<std::string> labels;
    for (const RowNumber row : engineInfo ? std::vector<RowNumber>() : failing.getRowsFrom(0, maxCount))
        labels.push_back(std::to_string(row));
    if (!engineInfo) return labels;
    for (const auto& [row, key] : engineInfo->keys) {
        if (labels.size() < maxCount && failing.contains(row)) labels.push_back(key);
    }
    return labels;
}

}  // namespace rowgate
