#include "model/execution/fix_binding.h"

#include "model/base/text.h"
#include "model/execution/binding.h"
#include "model/source/fix_plan.h"

namespace rowgate {
namespace {

std::shared_ptr<const FixPlan> bindFixes(const Suite& suite, Layout layout) {
    if (suite.fixes.empty()) return nullptr;
    layout.headers.resize(layout.getSourceWidth());
    layout.addedColumnCount = 0;
    Binding binding = bindColumns(suite, layout);
    std::vector<FixPlan::Step> steps;
    for (std::size_t index = 0; index < suite.fixes.size(); ++index) {
        const Fix& fix = suite.fixes[index];
        if (!binding.isBound(fix.column) || binding.forbidden[binding.getPosition(fix.column)]) continue;
        steps.push_back({fix, index, binding.getPosition(fix.column)});
        if (fix.targetColumns.empty()) continue;
        for (const std::size_t column : fix.targetColumns) steps.back().addedNames.push_back(suite.fields[column].name);
        layout.headers.append_range(steps.back().addedNames);
        if (layout.getWidth() > maxColumns) throw ErrorListException({getColumnLimitMessage()});
        binding = bindColumns(suite, layout);
    }
    return std::make_shared<const FixPlan>(std::move(steps), suite.fixes.size(), suite.read.trim);
}

}  // namespace

std::shared_ptr<const Table> applyFixes(const Suite& suite, std::shared_ptr<const Table> table) {
    std::shared_ptr<const FixPlan> plan = bindFixes(suite, table->getLayout());
    if (areSameFixes(plan.get(), table->getFixes())) return table;
    return std::make_shared<const Table>(table->withFixes(std::move(plan)));
}

void checkEditedColumns(const Table& table) {
    const Layout& layout = table.getLayout();
    for (const auto& [row, cells] : table.getOverlay().cells) {
        for (const auto& [position, cell] : cells) {
            if (cell.addedColumn.empty() ||
                (position < layout.getWidth() && toNameKey(layout.headers[position]) == toNameKey(cell.addedColumn)))
                continue;
            throw ErrorListException(
                {Message::tr("Row %1 has a correction in %2, a column that a split added. The suite's splits have "
                             "changed since. Restore them, or discard the correction.")
                     .arg(std::to_string(row))
                     .arg(quote(cell.addedColumn)),
                 table.getSource().getPath().string()});
        }
    }
}

}  // namespace rowgate
