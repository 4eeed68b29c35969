#include "model/execution/waivers.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "model/suite/waiver.h"

namespace rowgate {

namespace {

/// The waivers of one test that identify rows by the same columns.
struct WaiverGroup {
    std::size_t test;
    std::vector<std::size_t> positions;
    std::multiset<std::string> rowHashes{};
};

std::vector<WaiverGroup> groupActiveWaivers(const Suite& suite, const Binding& binding,
                                            const std::function<bool(std::size_t test)>& includesTest) {
    std::vector<WaiverGroup> groups;
    for (const Waiver& waiver : suite.waivers) {
        std::vector<std::size_t> positions;
        std::string hashes;
        for (const auto& [column, hash] : waiver.cells) {
            if (binding.isBound(column)) positions.push_back(binding.getPosition(column));
            hashes += hash;
        }
        if (waiver.isExpired || positions.size() < waiver.cells.size() || !includesTest(waiver.test)) continue;
        const auto match = std::ranges::find_if(groups, [&](const WaiverGroup& group) {
            return group.test == waiver.test && group.positions == positions;
        });
        (match != groups.end() ? *match : groups.emplace_back(WaiverGroup{waiver.test, positions}))
            .rowHashes.insert(hashes);
    }
    return groups;
}

std::string hashCells(const Block& block, RowNumber row, const std::vector<std::size_t>& positions) {
    std::string hashes;
    std::string scratch;
    for (const std::size_t position : positions)
        hashes += hashWaiverCell(block.getRecords().getCell(block.getRecord(row), position, scratch));
    return hashes;
}

}  // namespace

std::shared_ptr<const Table> padWaivedRows(const Suite& suite, std::shared_ptr<const Table> table, Progress& progress) {
    if (!std::ranges::contains(suite.waivers, Suite::shapeTestIndex, &Waiver::test)) return table;
    const Layout& layout = table->getLayout();
    const std::vector<WaiverGroup> waivers = groupActiveWaivers(
        suite, bindColumns(suite, layout), [](std::size_t test) { return test == Suite::shapeTestIndex; });
    std::vector<RowSet> covered(table->getWorkerCount());
    const auto matchBatch = [&](std::size_t worker, Batch& batch) {
        for (const RowNumber row : batch.getMalformedRows()) {
            const Record& record = batch.getBlock().getRecord(row);
            const auto covers = [&](const WaiverGroup& group) {
                return group.rowHashes.contains(hashCells(batch.getBlock(), row, group.positions));
            };
            if (record.cellCount < layout.rowWidth &&
                getRowError(batch.getRecords(), record, row, layout) == RowError::Width &&
                std::ranges::any_of(waivers, covers))
                covered[worker].add(row);
        }
    };
    table->scan({Progress::Stage::Checking, matchBatch}, progress);
    RowSet rows = layout.paddedRows ? *layout.paddedRows : RowSet();
    for (const RowSet& workerMatches : covered) rows |= workerMatches;
    return rows.size() == 0 ? table : std::make_shared<const Table>(table->withPaddedRows(std::move(rows)));
}

void applyWaivers(const Suite& suite, const Table& table, Measurement& measurement, Progress& progress) {
    measurement.tests[Suite::shapeTestIndex].accepted = measurement.tests[Suite::shapeTestIndex].waived = {};
    for (TestMeasure& test : measurement.tests)
        (test.failing |= std::exchange(test.waived, {})) |= std::exchange(test.accepted, {});

    std::vector<WaiverGroup> waivers = groupActiveWaivers(suite, measurement.binding, [&](std::size_t test) {
        return test != Suite::shapeTestIndex && measurement.tests[test].failing.size() > 0;
    });
    if (table.getLayout().paddedRows) measurement.tests[Suite::shapeTestIndex].waived = *table.getLayout().paddedRows;
    using Match = std::tuple<RowNumber, std::size_t, std::string>;
    std::vector<std::vector<Match>> covered(table.getWorkerCount());
    const auto matchBatch = [&](std::size_t worker, Batch& batch) {
        const Block& block = batch.getBlock();
        for (std::size_t index = 0; index < waivers.size(); ++index) {
            const WaiverGroup& group = waivers[index];
            for (const RowNumber row : measurement.tests[group.test].failing.getRange(
                     block.getOffset().row, block.getOffset(batch.getRecords().size()).row)) {
                std::string hashes = hashCells(block, row, group.positions);
                if (group.rowHashes.contains(hashes)) covered[worker].emplace_back(row, index, std::move(hashes));
            }
        }
    };
    if (!waivers.empty()) table.scan({Progress::Stage::Checking, matchBatch}, progress);
    std::set<Match> sortedMatches;
    for (const std::vector<Match>& workerMatches : covered)
        sortedMatches.insert(workerMatches.begin(), workerMatches.end());
    for (const auto& [row, index, hashes] : sortedMatches) {
        WaiverGroup& group = waivers[index];
        const auto entry = group.rowHashes.find(hashes);
        if (entry == group.rowHashes.end() || measurement.tests[group.test].waived.contains(row)) continue;
        measurement.tests[group.test].waived.add(row);
        // A waiver covers only one duplicate.
        if (std::holds_alternative<KeyRule>(suite.tests[group.test].rule)) group.rowHashes.erase(entry);
    }

    const std::map<std::string, RowSet>& accepted = table.getOverlay().accepted;
    for (std::size_t index = 0; index < suite.tests.size(); ++index) {
        TestMeasure& test = measurement.tests[index];
        test.failing -= test.waived;
        if (std::holds_alternative<PendingRule>(suite.tests[index].rule)) {
            test = {.checkedCount = measurement.rowCount, .failing = table.getOverlay().pending};
            test.failing -= measurement.tests[Suite::shapeTestIndex].failing;
        }
        if (!accepted.contains(suite.tests[index].name)) continue;
        // An accepted short row is padded, so it is no longer in `failing`.
        if (index == Suite::shapeTestIndex)
            (test.accepted = accepted.at(suite.tests[index].name)) -= table.getOverlay().removed;
        if (!suite.tests[index].canBeWaived()) continue;
        (test.accepted = accepted.at(suite.tests[index].name)) &= test.failing;
        test.failing -= test.accepted;
    }
}

}  // namespace rowgate
