#include "ui/results/triage_pane.h"

#include <QBoxLayout>

#include "ui/common/text.h"
#include "ui/results/test_status_info.h"

namespace rowgate::ui {

TriagePane::TriagePane(EditorContext& context)
    : context_(context),
      heading_(createHeading()),
      detail_(createLabel()),
      list_(new CountList(tr("Remedies and failing values"))) {
    result_->setLayout(createVBox({wrapLayout(createHBox({icon_, heading_})), detail_}));
    result_->layout()->setContentsMargins(14, 7, 8, 8);
    result_->layout()->setSpacing(3);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* layout = createVBox({result_, list_});
    layout->setSpacing(0);
    layout->setStretch(1, 1);
    setLayout(layout);
    list_->setMinimumHeight(1);
    connect(&context.document, &Document::changed, this, &LazyPane::invalidate);
    connect(&context.session, &Session::stateChanged, this, &LazyPane::invalidate);
    connect(&context.session, &Session::maskingChanged, this, [this] {
        test_.reset();
        invalidate();
    });
    connect(&context.selection, &Selection::itemChanged, this, &LazyPane::invalidate);
}

void TriagePane::refresh() {
    const SuiteItem suiteItem = context_.selection.getTestItem();
    const TestStatusInfo status = TestStatusInfo::fromItem(context_, suiteItem);
    result_->setHidden(status.label.isEmpty());
    result_->setColor(status.color);
    icon_->setIcon(getStatusIcon(status.color));
    heading_->setText(status.label.left(1).toUpper() + status.label.mid(1));
    // If a column is selected, the detail names which of its tests is shown.
    const std::optional<std::size_t> suiteIndex =
        suiteItem == context_.selection.getItem() ? std::nullopt : suiteItem.findTest(context_.document.getSuite());
    detail_->setText(
        suiteIndex ? tr("%1. %2").arg(toSingleLine(context_.document.getSuite().tests[*suiteIndex].sentence.toString()),
                                      status.detail)
                   : status.detail);

    const auto& run = context_.session.getRun();
    const std::optional<std::size_t> test = context_.selection.findCurrentTest(suiteItem);
    if (test && test == test_ && run == run_.lock()) return;
    searchJob_.discard();
    test_ = test;
    run_ = run;
    list_->clearItems(status.label.isEmpty() ? tr("Select a test to see what fails it.") : "");
    if (!test) return;
    list_->clearItems(run->measurement.tests[*test].failing.size() > 0 ? tr("Finding the failing values…") : "");
    searchJob_.start(
        [run, index = *test, isHiding = context_.session.isMaskingEnabled(),
         isHidden = context_.session.isMaskingEnabled() &&
                    run->suite.isSensitive(run->suite.tests[*test].columns)](Progress& progress) {
            FailingValues values = isHidden ? FailingValues() : countFailingValues(*run, index, progress);
            std::erase_if(values.mostCommon, [&](const FailingValue& value) {
                return isHiding && run->suite.mayContainSensitiveRows(value.text);
            });
            std::vector<Remedy> remedies = suggestRemedies(*run, index, values);
            return std::pair(std::move(values), std::move(remedies));
        },
        [this](const auto& result) { result ? showFailures(result->first, result->second) : list_->clearItems(); });
}

void TriagePane::showFailures(const FailingValues& values, const std::vector<Remedy>& remedies) {
    // A passing schema test says little about the data, which may still have findings.
    const auto checkedRun = run_.lock();
    const bool isExplicit = checkedRun && checkedRun->suite.tests[*test_].isExplicit();
    list_->clearItems(isExplicit && result_->getColor() == StatusColor::Success ? tr("There is nothing to fix.") : "");
    for (const Remedy& remedy : remedies) {
        const QString label = toSingleLine(remedy.label.toString());
        list_->addLink(loadIcon("remedy", StatusColor::Accent), label, [this, label, edit = remedy.edit] {
            if (context_.session.isCurrent()) context_.document.edit(label, edit);
        });
    }
    if (const auto run = run_.lock(); run && !run->result.tests[*test_].groups.empty()) {
        list_->addHeading(tr("Mismatched groups"));
        for (const TableRuleResult::Group& group : run->result.tests[*test_].groups) {
            const QString label = group.label.empty() ? tr("(empty)") : toSingleLine(group.label);
            list_->addItem(label, toQString(NumberText(group.difference)),
                           [this, label, run, test = *test_, key = group.label] {
                               context_.selection.findRows(tr("The group %1").arg(label), [=](Progress& progress) {
                                   return findGroupRows(*run, test, key, progress);
                               });
                           });
        }
    }
    if (!values.mostCommon.empty())
        list_->addHeading(values.isComplete ? tr("Failing values") : tr("Failing values (partial list)"));
    for (const FailingValue& value : values.mostCommon) {
        const QString text = value.text.empty() ? tr("(empty)") : toSingleLine(value.text);
        list_->addItem(text, formatCount(value.rows.size()), [this, text, rows = value.rows] {
            context_.selection.showRows(tr("Failing with %1").arg(text), rows);
        });
    }
}

}  // namespace rowgate::ui
