#include "model/profile/fix_preview.h"

#include <algorithm>
#include <atomic>

#include "model/source/cell_transform.h"

namespace rowgate {
namespace {

/// Empty if `fix` does not affect `text`.
std::vector<std::string> getFixedTexts(const Fix& fix, const CellTransform& transform, std::string_view text) {
    if (fix.kind != Fix::Kind::Split) {
        const std::optional<std::string> result = transform.rewriteText(text);
        return result ? std::vector{*result} : std::vector<std::string>();
    }
    if (!text.contains(fix.separator)) return {};
    const auto [first, second] = transform.splitText(text);
    return {std::string(first), std::string(second)};
}

void addFixExample(FixPreview& preview, FixPreview::Example example) {
    if (preview.examples.size() < FixPreview::maxExamples &&
        !std::ranges::contains(preview.examples, example.before, &FixPreview::Example::before))
        preview.examples.push_back(std::move(example));
}

}  // namespace

FixPreview previewFix(const Table& table, std::size_t position, const Fix& fix, bool trim, Progress& progress,
                      const RowSet& ignoredRows) {
    const CellTransform transform(fix, trim);
    FixPreview preview;
    std::atomic<bool> needsExamples = true;
    std::vector<std::pair<Vector, FixPreview>> workers(table.getWorkerCount());
    const auto process = [&](std::size_t worker, Batch& batch) {
        auto& [cells, partial] = workers[worker];
        batch.readColumn(position, trim, cells);
        partial = {cells.size(), 0, {}};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (!transform.appliesTo(cells.text[index], cells.getSourceType(index))) continue;
            std::vector<std::string> after = getFixedTexts(fix, transform, cells.text[index]);
            if (after.empty() || ignoredRows.contains(batch.getRows()[index])) continue;
            ++partial.changedRowCount;
            if (needsExamples)
                addFixExample(partial, {batch.getRows()[index], std::string(cells.text[index]), std::move(after)});
        }
    };
    const auto deliver = [&](std::size_t worker) {
        FixPreview& partial = workers[worker].second;
        preview.rowCount += partial.rowCount;
        preview.changedRowCount += partial.changedRowCount;
        for (FixPreview::Example& example : partial.examples) addFixExample(preview, std::move(example));
        needsExamples = preview.examples.size() < FixPreview::maxExamples;
    };
    table.scan({Progress::Stage::Reading, process, deliver}, progress);
    return preview;
}

}  // namespace rowgate
