#include "model/execution/measurement_plan.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "model/execution/run.h"

namespace rowgate {
namespace {

bool haveSameWellFormedRows(const Table& left, const Table& right, const std::vector<RecordOffset>& blocks) {
    std::array<Batch, 2> batches;
    return std::ranges::all_of(blocks, [&](const RecordOffset& start) {
        left.readBatch(start, batches[0]);
        right.readBatch(start, batches[1]);
        return std::ranges::equal(batches[0].getRows(), batches[1].getRows());
    });
}

/// False for a test that cannot run, or whose result comes from the row statistics or the gate.
bool isMeasured(const Suite& suite, const Binding& binding, const Test& test) {
    return !test.needsMeasure(MeasureKind::None) && test.enabled && !binding.findUnboundColumn(suite, test);
}

std::vector<std::size_t> getUsedPositions(const Test& test, const Binding& binding) {
    std::vector<std::size_t> positions = test.getUsedColumns();
    for (std::size_t& column : positions) column = binding.getPosition(column);
    return positions;
}

LookupTable::List getUsedLookups(const Test& test, const Measurement& measurement) {
    LookupTable::List used;
    for (const LookupUse& use : test.lookups) used.push_back(measurement.lookups[use.lookup]);
    return used;
}

const TestMeasure* findPreviousResult(const Run* previous, const Test& test, const Measurement& measurement) {
    for (std::size_t index = 0; previous != nullptr && index < previous->suite.tests.size(); ++index) {
        const Test& other = previous->suite.tests[index];
        const Measurement& cached = previous->measurement;
        if (other.identity != test.identity || !isMeasured(previous->suite, cached.binding, other)) continue;
        if (getUsedPositions(other, cached.binding) == getUsedPositions(test, measurement.binding) &&
            getUsedLookups(other, cached) == getUsedLookups(test, measurement))
            return &cached.tests[index];
    }
    return nullptr;
}

/// Adds the failing rows that become a type test's samples if the edited rows now pass.
void addNextSampleRows(const Measurement& previous, RowSet& rows) {
    const std::size_t editedCount = rows.size();
    for (const TestMeasure& test : previous.tests) {
        if (test.samples.size() < TestMeasure::maxSamples) continue;
        RowSet failing = test.failing;
        (failing |= test.waived) |= test.accepted;
        rows.add(failing.getRowsFrom(test.samples.back().first + 1, editedCount));
    }
}

/// Sets `plan.editedBlocks`. Returns nullopt if the edits call for a full scan.
std::optional<EditDifference> planEdits(const Run& previous, const Table& table, MeasurementPlan& plan,
                                        Progress& progress) {
    constexpr std::size_t minBlockLimit = 16;
    EditDifference difference = previous.table->getOverlay().findDifference(table.getOverlay());
    plan.hasSameCells = difference.rows.size() == 0;
    if (plan.hasSameCells) return difference;
    // An edit also changes the columns that are split from its cell.
    difference.positions.insert_range(
        std::views::iota(table.getLayout().getSourceWidth(), table.getLayout().getWidth()));
    const BlockIndex& index = table.getBlockIndex(progress);
    addNextSampleRows(previous.measurement, difference.rows);
    const std::vector<RecordOffset> blocks = index.findBlocks(difference.rows);
    const auto isNamed = [&](std::size_t position) { return table.getLayout().isNamed(position); };
    if (difference.changesRowSet || blocks.size() > std::max(minBlockLimit, index.blocks.size() / 8) ||
        !std::ranges::all_of(difference.positions, isNamed))
        return {};
    difference.changesRowSet = !haveSameWellFormedRows(*previous.table, table, blocks);
    plan.editedBlocks = blocks;
    return difference;
}

}  // namespace

MeasurementPlan planMeasurement(const Suite& suite, const Table& table, const Measurement& measurement,
                                const Run* previous, Progress& progress) {
    MeasurementPlan plan;
    const std::optional<EditDifference> edits =
        previous == nullptr ? std::nullopt : planEdits(*previous, table, plan, progress);
    if (edits && previous->suite.columns == suite.columns && previous->suite.read == suite.read)
        plan.reusedStatistics = previous->measurement.statistics;
    for (std::size_t index = 0; index < suite.tests.size(); ++index) {
        const Test& test = suite.tests[index];
        if (!isMeasured(suite, measurement.binding, test)) continue;
        const bool isComparison =
            test.needsMeasure(MeasureKind::LookupRows) || test.needsMeasure(MeasureKind::ColumnLists);
        if (const TestMeasure* cached = edits ? findPreviousResult(previous, test, measurement) : nullptr) {
            const auto isEdited = [&](std::size_t position) { return edits->positions.contains(position); };
            const bool isAffected =
                !plan.hasSameCells && (edits->changesRowSet || isComparison ||
                                       std::ranges::any_of(getUsedPositions(test, measurement.binding), isEdited));
            const bool isRowLocal = getTraits(test.rule).isLocal;
            if (isAffected && isRowLocal) plan.patchedTests.push_back(index);
            if (!isAffected || isRowLocal) {
                plan.reusedResults[index] = cached;
                continue;
            }
        }
        (isComparison                            ? plan.comparedTests
         : test.needsMeasure(MeasureKind::Query) ? plan.queryTests
                                                 : plan.scannedTests)
            .push_back(index);
    }
    return plan;
}

}  // namespace rowgate
