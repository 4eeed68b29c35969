#include "model/execution/row_statistics.h"

#include <ranges>

#include "model/execution/measurement.h"

namespace rowgate {

void RowStatistics::merge(const RowStatistics& other, int sign) {
    const auto mergeRows = [sign](RowSet& rows, const RowSet& otherRows) {
        sign < 0 ? rows -= otherRows : rows |= otherRows;
    };
    rowCount += sign * other.rowCount;
    mergeRows(malformedRows, other.malformedRows);
    skipped.merge(other.skipped, sign);
    for (const auto& [key, rows] : other.findings) mergeRows(findings[key], rows);
    footer.merge(other.footer, sign);
    filledUnnamedPositions.insert_range(other.filledUnnamedPositions);
    fixedCellCount += sign * other.fixedCellCount;
    for (auto [count, otherCount] : std::views::zip(countsByFix, other.countsByFix)) count += sign * otherCount;
}

RowStatisticsCollector::RowStatisticsCollector(const Suite& suite, const Table& table, const Binding& binding)
    : layout_(table.getLayout()), detector_(suite, table, binding), statistics_{.footer = {suite, binding}} {
    statistics_.countsByFix.resize(suite.fixes.size());
    std::ranges::copy_if(binding.unmatched, std::back_inserter(emptyUnnamedPositions_),
                         [&](std::size_t position) { return !layout_.isNamed(position); });
}

void RowStatisticsCollector::addBatch(const Batch& batch, ColumnProvider& columns) {
    statistics_.rowCount += batch.getRows().size() + batch.getMalformedRows().size();
    statistics_.malformedRows.add(batch.getMalformedRows());
    statistics_.skipped.merge(batch.getSkippedCounts());
    statistics_.footer.addBatch(batch, columns, layout_);
    statistics_.fixedCellCount += batch.getFixedCells().cells.size();
    for (auto [count, batchCount] : std::views::zip(statistics_.countsByFix, batch.getFixedCells().countsByFix))
        count += batchCount;
    detector_.scanBatch(batch, columns);
    std::erase_if(emptyUnnamedPositions_, [&](std::size_t position) {
        batch.readColumn(position, true, cells_);
        return std::ranges::contains(cells_.state, State::Valid) &&
               statistics_.filledUnnamedPositions.insert(position).second;
    });
}

RowStatistics RowStatisticsCollector::getStatistics() const {
    RowStatistics statistics = statistics_;
    statistics.findings = detector_.getFindings();
    return statistics;
}

void reportRowStatistics(const Suite& suite, const Table& table, Measurement& measurement) {
    const RowStatistics& statistics = *measurement.statistics;
    const FooterChecker footer(suite, table, measurement.binding, statistics.footer);
    measurement.rowCount = statistics.rowCount;
    measurement.tests[Suite::shapeTestIndex] = {.checkedCount = statistics.rowCount,
                                                .failing = statistics.malformedRows};
    measurement.skipped = statistics.skipped;
    measurement.suspectedTotal = footer.findSuspectedTotal(statistics.rowCount);
    measurement.footerNotices = footer.getNotices(statistics.rowCount);
    measurement.doubts = AnomalyDetector(suite, table, measurement.binding).getNotices(statistics.findings);
    if (statistics.fixedCellCount > 0) {
        measurement.doubts.push_back({Message::tr("The suite's fixes changed %# [cell|cells] before the tests ran.",
                                                  nullptr, static_cast<std::int64_t>(statistics.fixedCellCount))});
    }
    if (statistics.skipped.emptyRows > 0) {
        measurement.doubts.push_back(
            {Message::tr("%# [row has|rows have] only empty cells and [was|were] skipped. To check [it|them], set "
                         "read.keep_blank_rows: true.",
                         nullptr, static_cast<std::int64_t>(statistics.skipped.emptyRows))});
    }
    std::ranges::copy_if(
        measurement.binding.unmatched, std::back_inserter(measurement.newColumns), [&](std::size_t position) {
            return table.getLayout().isNamed(position) || statistics.filledUnnamedPositions.contains(position);
        });
}

}  // namespace rowgate
