#include "ui/results/compare_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "model/history/comparison.h"
#include "ui/common/question.h"
#include "ui/common/text.h"

namespace rowgate::ui {

ComparePane::ComparePane(EditorContext& context)
    : context_(context),
      acceptButton_(new QPushButton),
      summary_(createLabel()),
      selectorRow_(wrapLayout(
          createHBox({createLabel(tr("From")), boxes_[0], createLabel(tr("to")), boxes_[1], acceptButton_}))) {
    boxes_[0]->setAccessibleName(tr("Earlier run"));
    boxes_[1]->setAccessibleName(tr("Later run"));
    acceptButton_->setToolTip(tr("Drift is measured from the later run from now on, even if it was blocked."));
    changes_->setAccessibleName(tr("Changes"));
    changes_->setRootIsDecorated(false);
    changes_->setHeaderLabels({tr("Change"), tr("Test"), tr("Earlier run"), tr("Later run")});
    changes_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    installColorDelegate(changes_);
    QBoxLayout* layout = createVBox({selectorRow_, summary_, changes_}, 6);
    layout->setStretch(2, 1);
    setLayout(layout);
    for (std::size_t side = 0; side < boxes_.size(); ++side) {
        dynamic_cast<QBoxLayout*>(selectorRow_->layout())->setStretchFactor(boxes_.at(side), 1);
        connect(boxes_.at(side), &QComboBox::activated, this, [this, side] {
            selectedIds_.at(side) = boxes_.at(side)->currentData().toLongLong();
            invalidate();
        });
    }
    connect(acceptButton_, &QPushButton::clicked, this, &ComparePane::askToChangeBaseline);
    connect(changes_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const std::vector<Test>& tests = context_.document.getSuite().tests;
        const auto test =
            std::ranges::find(tests, item->data(0, Qt::UserRole + 1).toString().toStdString(), &Test::name);
        if (test != tests.end()) context_.selection.inspectItem(SuiteItem::fromTest(*test));
    });
    connect(&context.document, &Document::replaced, this, [this] { selectedIds_ = {}; });
    connect(&context.runLog, &RunLog::changed, this, &LazyPane::invalidate);
}

void ComparePane::askToChangeBaseline() {
    const QString question =
        laterRun_.isAccepted
            ? tr("Stop using run %1 (%2, %3, %4) as the accepted baseline? Its own verdict then decides whether it is "
                 "one.")
            : tr("Measure drift from run %1 (%2, %3, %4) from now on, whatever its verdict? This can be revoked here.");
    askQuestion(this,
                question.arg(QString::number(laterRun_.id), toSingleLine(laterRun_.table),
                             formatRowCount(laterRun_.rowCount), RunLog::formatTimestamp(laterRun_)),
                {{laterRun_.isAccepted ? tr("Revoke") : tr("Accept"),
                  [this, run = laterRun_] { context_.runLog.setAccepted(run.id, !run.isAccepted); }}});
}

void ComparePane::refresh() {
    const std::vector<RunLog::Entry> entries = context_.runLog.getEntries();
    selectorRow_->setHidden(entries.empty());
    changes_->setHidden(entries.empty());
    summary_->setAlignment(entries.empty() ? Qt::AlignCenter : Qt::AlignLeft);
    if (entries.empty()) {
        summary_->setText(context_.runLog.getErrors().empty()
                              ? tr("Once runs are recorded, any two can be compared here.")
                              : toQString(context_.runLog.getErrors()));
        return;
    }
    ComboOptions options;
    for (const auto& [run, baseline] : entries | std::views::reverse) {
        const QString number = run.id == 0 ? tr("Now") : QString::number(run.id);
        options.emplace_back(QStringList({number, toSingleLine(run.table), toQString(run.describeStatus()),
                                          RunLog::formatTimestamp(run)})
                                 .join(" · "),
                             QString::number(run.id));
    }
    const auto selectRun = [&](std::size_t side, std::size_t fallback) -> const RecordedRun& {
        const auto match =
            std::ranges::find(entries, selectedIds_.at(side), [](const RunLog::Entry& entry) { return entry.run.id; });
        const RecordedRun& run = match != entries.end() ? match->run : entries[fallback].run;
        setComboOptions(boxes_.at(side), options, QString::number(run.id));
        return run;
    };
    showComparison(selectRun(0, std::max<std::size_t>(entries.size(), 2) - 2), selectRun(1, entries.size() - 1));
}

void ComparePane::showComparison(const RecordedRun& before, const RecordedRun& after) {
    constexpr std::array colors{StatusColor::Error,   StatusColor::Error,   StatusColor::Warning,
                                StatusColor::Success, StatusColor::Success, StatusColor::Muted};
    laterRun_ = after;
    acceptButton_->setEnabled(after.id != 0);
    acceptButton_->setText(
        after.id == 0 ? tr("Accept as the baseline…")
                      : (after.isAccepted ? tr("Revoke run %1 as the baseline…") : tr("Accept run %1 as the baseline…"))
                            .arg(after.id));
    changes_->clear();
    for (const TestChange& change : compareRuns(before, after)) {
        auto* item =
            new QTreeWidgetItem(changes_, {toQString(describe(change.kind)), toSingleLine(change.test),
                                           toQString(describe(change.before)), toQString(describe(change.after))});
        setItemColor(item, 0, colors.at(std::to_underlying(change.kind)));
        item->setData(0, Qt::UserRole + 1, toQString(change.test));
    }
    QStringList sentences(tr("Rows: %1, then %2. Quarantined: %3, then %4.")
                              .arg(formatCount(before.rowCount), formatCount(after.rowCount),
                                   formatCount(before.quarantinedCount), formatCount(after.quarantinedCount)));
    if (changes_->topLevelItemCount() == 0) sentences << toQString(Message::tr("No test fails in either run."));
    summary_->setText(context_.runLog.getErrors().empty() ? sentences.join(' ')
                                                          : toQString(context_.runLog.getErrors()));
}

}  // namespace rowgate::ui
