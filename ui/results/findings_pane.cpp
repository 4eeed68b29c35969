#include "ui/results/findings_pane.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/inspect.h"
#include "ui/common/text.h"

namespace rowgate::ui {

FindingsPane::FindingsPane(EditorContext& context) : context_(context) {
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    progress_->setMaximumHeight(fontMetrics().height());
    progress_->setAccessibleName(tr("Progress"));
    bindProgressBar(progress_, [&context] { return context.findings.getProgress(); });
    dismissedButton_->setCheckable(true);
    summary_->setMinimumHeight(restartButton_->sizeHint().height());
    QBoxLayout* top = createHBox({summary_, progress_, cancelButton_, restartButton_, dismissedButton_});
    top->setContentsMargins(10, 1, 4, 1);
    top->setStretch(0, 1);
    setLayout(createVBox({wrapLayout(top), createDivider(), list_}));
    layout()->setSpacing(0);
    setFocusProxy(list_);

    connect(cancelButton_, &QToolButton::clicked, &context.findings, &FindingCache::cancelSearch);
    connect(restartButton_, &QToolButton::clicked, &context.findings, &FindingCache::restartSearch);
    connect(dismissedButton_, &QToolButton::toggled, this, &LazyPane::invalidate);
    connect(&context.findings, &FindingCache::changed, this, &LazyPane::invalidate);
    connect(&context.session, &Session::stateChanged, this, &LazyPane::invalidate);
    connect(list_, &FindingList::rowsRequested, this, [this](int index) { showRows(items_.at(index)); });
    connect(list_, &FindingList::dismissToggled, this, [this](int index) { toggleDismissed(*items_.at(index)); });
    connect(list_, &FindingList::acceptRequested, this, [this](int index) {
        // The list is refreshed later than the cache, which may already have dropped the item.
        if (const auto item = items_.at(index); std::ranges::contains(context_.findings.getOpenFindings(), item))
            context_.acceptFinding(*item);
    });
}

void FindingsPane::showRows(const std::shared_ptr<const FindingCache::Item>& item) {
    const Session& session = context_.session;
    if (!session.getTable()) return;
    std::vector<std::size_t> positions;
    for (const std::size_t column : item->columns) {
        if (const std::optional<std::size_t> position = session.getPosition(column)) positions.push_back(*position);
    }
    if (!item->rows || item->rows->size() == 0) {
        context_.selection.setFilter(Selection::Filter::All);
    } else {
        // The label omits the sentence, whose values would stay visible if their column became sensitive.
        const QString label =
            item->columnNames.empty() ? tr("Finding") : tr("Finding in %1").arg(toSingleLine(join(item->columnNames)));
        context_.selection.findRows(
            label, [item, root = context_.document.getRoot(), table = session.getTable()](Progress& progress) {
                return findFindingRows(*item, root, *table, progress);
            });
    }
    context_.selection.highlightColumns(std::move(positions));
}

void FindingsPane::toggleDismissed(const FindingCache::Item& item) {
    const bool wasDismissed = dismissedButton_->isChecked();
    context_.findings.setDismissed(item, !wasDismissed);
    if (!wasDismissed) emit context_.statusMessagePosted(tr("Dismissed. To restore it, choose Show dismissed."));
}

FindingList::Entry FindingsPane::createEntry(const FindingCache::Item& item, bool isDismissed) {
    constexpr std::size_t maxValueLength = 40;
    constexpr std::size_t maxSentenceLength = 400;
    const auto formatValue = [](const std::string& value) {
        if (value == maskText) return toQString(value);
        return value.empty() ? tr("(empty)") : tr("“%1”").arg(toSingleLine(value, maxValueLength));
    };
    QStringList examples;
    for (const Finding::Example& example : item.examples) {
        const QString value = formatValue(example.value);
        examples << tr("Row %1: %2")
                        .arg(QString::number(example.row), example.suggestedValue.empty()
                                                               ? value
                                                               : value + " → " + formatValue(example.suggestedValue));
    }
    const QString acceptToolTip = item.testSentence.empty()
                                      ? tr("Changes the schema")
                                      : tr("Adds the test: %1").arg(toSingleLine(item.testSentence.toString()));
    return {.sentence = toSingleLine(item.sentence.toString(), maxSentenceLength),
            .detail = examples.join("  ·  "),
            .count = toQString(item.describeCount()),
            .color = item.isRecommended ? StatusColor::Warning : StatusColor::Accent,
            .acceptToolTip = item.canBeAccepted() && !isDismissed ? acceptToolTip : QString(),
            .isDismissed = isDismissed};
}

QString FindingsPane::getSummary() const {
    const FindingCache& findings = context_.findings;
    if (findings.isBusy()) return tr("Searching the table for findings…");
    switch (findings.getStatus()) {
    case FindingCache::Status::Cancelled:
        return tr("The search was stopped.");
    case FindingCache::Status::Failed:
        return toQString(findings.getErrors());
    case FindingCache::Status::Complete:
        if (dismissedButton_->isChecked()) return tr("These findings are dismissed for this table and suite.");
        return items_.empty() ? tr("The search is complete.")
                              : tr("Most important first. Click a finding to see its rows, or accept it as a test.");
    default:
        return tr("Findings show here once the table has been checked.");
    }
}

void FindingsPane::refresh() {
    FindingCache& findings = context_.findings;
    findings.requestSearch();
    const std::size_t dismissedCount = findings.getDismissedFindings().size();
    if (dismissedCount == 0) dismissedButton_->setChecked(false);
    const bool showsDismissed = dismissedButton_->isChecked();
    dismissedButton_->setHidden(dismissedCount == 0);
    dismissedButton_->setText(tr("Show dismissed (%1)").arg(formatCount(dismissedCount)));
    progress_->setVisible(findings.isBusy());
    cancelButton_->setVisible(findings.isBusy());
    const FindingCache::Status status = findings.getStatus();
    restartButton_->setVisible(status == FindingCache::Status::Cancelled || status == FindingCache::Status::Failed);

    items_ = showsDismissed ? findings.getDismissedFindings() : findings.getOpenFindings();
    summary_->setText(getSummary());
    std::vector<FindingList::Entry> entries;
    for (const auto& item : items_) entries.push_back(createEntry(*item, showsDismissed));
    list_->setEntries(std::move(entries),
                      status == FindingCache::Status::Complete
                          ? tr("There are no open findings, which does not prove that the table is correct. Suggest "
                               "tests offers the rules that it follows.")
                          : QString());
}

}  // namespace rowgate::ui
