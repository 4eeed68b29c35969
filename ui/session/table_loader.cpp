#include "ui/session/table_loader.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "model/execution/fix_binding.h"
#include "model/source/fix_plan.h"
#include "model/source/overlay.h"

namespace rowgate::ui {
namespace {

std::shared_ptr<const Table> getOriginal(const std::shared_ptr<const Table>& table) {
    return table->getOriginal() ? table->getOriginal() : table;
}

/// Removing a row or correcting a malformed row changes every column.
std::vector<std::size_t> findEditedPositions(const CellEditOverlay& before, const LoadedTable& loaded) {
    constexpr std::size_t maxInspectedRowCount = 20;
    const auto [rows, positions, changesRowSet] = before.findDifference(loaded.table->getOverlay());
    const std::size_t width = loaded.table->getLayout().getWidth();
    if (changesRowSet || rows.size() > maxInspectedRowCount ||
        std::ranges::any_of(loaded.originalIndex->readRows(rows.getRowsFrom(0, rows.size())), &Row::isMalformed))
        return {std::from_range, std::views::iota(0UZ, width)};
    return {positions.begin(), positions.lower_bound(width)};
}

std::vector<std::size_t> findChangedPositions(const Table& before, const LoadedTable& loaded) {
    const Layout& layout = loaded.table->getLayout();
    std::set<std::size_t> positions(std::from_range, findEditedPositions(before.getOverlay(), loaded));
    positions.insert_range(std::views::iota(layout.getSourceWidth(), layout.getWidth()));
    for (const FixPlan* fixes : {before.getFixes(), loaded.table->getFixes()}) {
        if (fixes != nullptr && !areSameFixes(before.getFixes(), loaded.table->getFixes()))
            positions.insert_range(fixes->getSteps() | std::views::transform(&FixPlan::Step::position));
    }
    return {std::from_range, positions};
}

}  // namespace

bool LoadedTable::canReuseSource(const Path& path, const ReadOptions& newOptions) const {
    if (!table || table->getSource().getPath() != path) return false;
    const auto getSourceOptions = [](const ReadOptions& all) {
        return std::tie(all.encoding, all.sheet, all.query, all.repeatMergedNumbers);
    };
    // If `sheet` is not set, `expectedNames` selects the sheet.
    const bool mayChangeSheet = newOptions.sheet.empty() && newOptions.expectedNames != options.expectedNames &&
                                table->getSource().getSchema() && table->getSource().getSchema()->sheets.size() > 1;
    return getSourceOptions(options) == getSourceOptions(newOptions) && !mayChangeSheet;
}

bool LoadedTable::hasSameLayout(const Table& other) const {
    const Table& original = other.getOriginal() ? *other.getOriginal() : other;
    return table && &getOriginal(table)->getSource() == &original.getSource() &&
           getOriginal(table)->getLayout().isEquivalentTo(original.getLayout());
}

LoadedTable loadTable(const Path& path, const Suite& suite, const CellEditOverlay* overlay, const LoadedTable& previous,
                      Progress& progress) {
    const ReadOptions& options = suite.read;
    auto original = previous.canReuseSource(path, options) ? getOriginal(previous.table) : nullptr;
    if (!original || original->getSource().hasChanged()) {
        original = std::make_shared<const Table>(path, options, progress);
    } else if (options != previous.options) {
        original = std::make_shared<const Table>(original->getSharedSource(), options, progress);
    }
    original = applyFixes(suite, std::move(original));
    LoadedTable loaded{options, overlay != nullptr ? applyOverlay(original, *overlay, progress) : original};
    const bool isSameLayout = previous.hasSameLayout(*original);
    const bool hasSameFixes = isSameLayout && areSameFixes(previous.table->getFixes(), original->getFixes());
    if (overlay == nullptr && (!isSameLayout || (hasSameFixes && !previous.table->getOriginal()))) {
        loaded.index =
            std::make_shared<const RowIndex>(std::make_shared<const Table>(original->sliceFirstBatch()), progress);
        return loaded;
    }
    // A correction or a fix can be in any row, so the index must be complete.
    loaded.originalIndex = hasSameFixes && previous.originalIndex
                               ? previous.originalIndex
                               : std::make_shared<const RowIndex>(original, progress);
    loaded.index = overlay != nullptr ? std::make_shared<const RowIndex>(loaded.table, progress) : loaded.originalIndex;
    if (isSameLayout) loaded.changedPositions = findChangedPositions(*previous.table, loaded);
    return loaded;
}

}  // namespace rowgate::ui
