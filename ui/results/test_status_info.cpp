#include "ui/results/test_status_info.h"

#include "ui/common/text.h"

namespace rowgate::ui {

TestStatusInfo TestStatusInfo::fromTest(const Run& run, std::size_t index) {
    const Test& test = run.suite.tests[index];
    const Outcome outcome = run.getOutcome(index);
    const std::uint64_t failureCount = run.measurement.tests[index].failing.size();
    TestStatusInfo status{toStatusColor(outcome), toQString(describe(outcome)),
                          toQString(run.result.tests[index].message)};
    if (failureCount > 0)
        status.label = (test.quarantinesRows() ? tr("%1 · %2 quarantined") : tr("%1 · %2 with warnings"))
                           .arg(status.label, formatRowCount(failureCount));
    if (outcome == Outcome::Blocks) status.detail += ' ' + tr("This stops the delivery.");
    return status;
}

TestStatusInfo TestStatusInfo::fromItem(const EditorContext& context, const SuiteItem& suiteItem) {
    if (context.document.getRoot()["schema"].isBlank()) return {};  // The schema is inferred once the table is read.
    if (const Message error = context.document.getErrorAt(suiteItem.origin); !error.empty())
        return {StatusColor::Error, tr("needs correcting"), toQString(error)};
    if (!suiteItem.findTest(context.document.getSuite())) return {};
    const QString pending = context.session.getProgress() != nullptr ? tr("checking…") : tr("not checked");
    const std::optional<std::size_t> index = context.selection.findLastRunTest(suiteItem);
    if (!index) return {StatusColor::Muted, pending};
    const Run& run = *context.session.getRun();
    TestStatusInfo status = fromTest(run, *index);
    // Matching an inferred schema is no evidence about the data, so it is not shown as a pass.
    if (status.color == StatusColor::Success && suiteItem == SuiteItem() && !context.document.hasOwnTests())
        status = {StatusColor::Accent, tr("the columns match"), status.detail};
    if (const Message warning = context.document.getWarningAt(suiteItem.origin);
        !warning.empty() && suiteItem.origin.part >= Origin::Part::Included)
        status = {std::max(status.color, StatusColor::Warning), tr("%1 · check its definition").arg(status.label),
                  toQString(warning) + ' ' + status.detail};
    const Test& current = context.document.getSuite().tests[*suiteItem.findTest(context.document.getSuite())];
    const Test& previous = run.suite.tests[*index];
    const bool isUpToDate = current.isRowLevel() && current.identity == previous.identity &&
                            current.action == previous.action &&
                            current.threshold.toText() == previous.threshold.toText() &&
                            context.session.getErrors().empty() && !context.session.isTableChanged();
    if (!context.session.isStale() || isUpToDate) return status;
    return {StatusColor::Muted, tr("%1 (was: %2)").arg(pending, status.label),
            tr("Out of date: %1").arg(status.detail)};
}

}  // namespace rowgate::ui
