#include "ui/grid/cell_failure_cache.h"

#include <algorithm>

#include "model/execution/reason_formatter.h"
#include "model/execution/value_suggester.h"
#include "ui/common/text.h"

namespace rowgate::ui {

bool CellFailureCache::FailedTest::coversColumn(std::optional<std::size_t> position) const {
    const std::span<const std::size_t> columns = run->suite.tests[test].getBlamedColumns();
    return !position || columns.empty() || std::ranges::any_of(columns, [&](std::size_t column) {
        return run->measurement.binding.getPosition(column) == position;
    });
}

const std::vector<CellFailureCache::FailedTest>& CellFailureCache::getFailures(RowNumber number) const {
    constexpr std::size_t maxCached = 2000;
    if (failures_.size() > maxCached) failures_.clear();
    const auto [entry, isNew] = failures_.try_emplace(number);
    if (!isNew) return entry->second;

    const auto& preview = session_.getPreviewRun();
    const RowNumber first = preview ? preview->table->getLayout().firstRow.row : 0;
    const bool isPreviewed = preview && number >= first && number - first < preview->measurement.rowCount;
    for (const auto& run : {preview, session_.getRun()}) {
        for (std::size_t test = 0; run && test < run->suite.tests.size(); ++test) {
            // The preview has too few rows for cross-row tests such as `unique`.
            const bool usesPreview = isPreviewed && run->suite.tests[test].isLocal();
            if (usesPreview == (run == preview) && run->measurement.tests[test].failing.contains(number))
                entry->second.push_back({run, test});
        }
    }
    return entry->second;
}

StatusColor CellFailureCache::getColor(RowNumber number, std::optional<std::size_t> position) const {
    StatusColor color = StatusColor::Default;
    for (const FailedTest& failure : getFailures(number)) {
        if (failure.coversColumn(position))
            color = std::max(color, failure.run->suite.tests[failure.test].quarantinesRows() ? StatusColor::Error
                                                                                             : StatusColor::Warning);
    }
    return color;
}

std::optional<std::string> CellFailureCache::getSuggestedValue(const Row& row, std::size_t position) const {
    if (!session_.isCurrent() || getColor(row.number, position) == StatusColor::Default) return {};
    return suggestCellValue(*session_.getRun(), row, position);
}

QString CellFailureCache::getReasons(const Row& row, std::optional<std::size_t> position) const {
    std::string text;
    for (const FailedTest& failure : getFailures(row.number)) {
        if (!failure.coversColumn(position)) continue;
        if (!text.empty()) text += '\n';
        ReasonFormatter(*failure.run).appendReason(text, failure.test, row);
    }
    return toQString(text);
}

}  // namespace rowgate::ui
