#include "ui/dialogs/suggest_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QSignalBlocker>
#include <algorithm>

#include "model/base/text.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

SuggestDialog::SuggestDialog(EditorContext& context, QWidget* parent)
    : QDialog(parent), context_(context), summary_(createLabel(tr("Reading the whole table…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Suggested tests"));
    list_->setAccessibleName(windowTitle());
    list_->setHorizontalHeaderLabels({tr("Test"), tr("It would now"), tr("Why")});
    list_->setAlternatingRowColors(true);
    list_->setShowGrid(false);
    list_->setTabKeyNavigation(false);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    installColorDelegate(list_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    addButton_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    for (const auto& [label, state] : {std::pair(tr("Tick all"), Qt::Checked), {tr("Untick all"), Qt::Unchecked}}) {
        connect(buttons->addButton(label, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this, checkState = state] {
                    const QSignalBlocker blocker(list_);
                    for (int index = 0; index < list_->rowCount(); ++index)
                        list_->item(index, 0)->setCheckState(checkState);
                    updateAddButton();
                });
    }
    setLayout(createVBox({summary_, progress_, list_, buttons}, 14));
    layout()->setSpacing(10);
    addButton_->setDefault(true);
    resize(QSize(980, 560).boundedTo(parent->size() * 0.92));
    updateAddButton();

    connect(buttons, &QDialogButtonBox::accepted, this, &SuggestDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTableWidget::itemChanged, this, &SuggestDialog::updateAddButton);
    connect(&context.findings, &FindingCache::changed, this, &SuggestDialog::syncWithFindings);
    connect(&context.session, &Session::stateChanged, this, [this] {
        if (!context_.session.getErrors().empty()) reject();
    });
    bindProgressBar(progress_, [&context] { return context.findings.getProgress(); });
    if (context.findings.getStatus() >= FindingCache::Status::Cancelled) context.findings.restartSearch();
    syncWithFindings();
}

void SuggestDialog::syncWithFindings() {
    FindingCache& findings = context_.findings;
    if (items_) return;
    findings.requestSearch();
    if (findings.getStatus() < FindingCache::Status::Complete) return;
    items_ = findings.getOpenFindings();
    items_->append_range(findings.getRules());
    std::erase_if(*items_, [](const auto& item) { return !item->canBeAccepted(); });
    progress_->hide();
    summary_->setText(
        !findings.getErrors().empty() ? toQString(findings.getErrors())
        : items_->empty()
            ? tr("The table suggests no test that the suite lacks.")
            : tr("These tests describe most rows, so outliers fail. Keep those that apply to every delivery."));
    const QSignalBlocker blocker(list_);
    for (const auto& item : *items_) addRow(*item);
    updateAddButton();
    addButton_->setFocus();
}

void SuggestDialog::addRow(const FindingCache::Item& item) {
    constexpr std::size_t maxReasonLength = 400;
    const std::string& kind = item.test["kind"].text;
    const bool needsHistory = kind.ends_with("_drift");
    const QString effect = item.test.isBlank() ? tr("change the schema")
                           : needsHistory      ? tr("wait for history")
                           : item.count == 0
                               ? tr("pass")
                               : (item.test["action"].text == "warn" ? tr("warn of %1") : tr("quarantine %1"))
                                     .arg(toQString(item.describeCount()));
    const StatusColor color = item.test.isBlank() || needsHistory ? StatusColor::Muted
                              : item.count == 0                   ? StatusColor::Success
                                                                  : StatusColor::Warning;
    auto* test = new QTableWidgetItem(
        toSingleLine(item.testSentence.empty() ? join(item.columnNames) : item.testSentence.toString()));
    test->setCheckState(item.isRecommended ? Qt::Checked : Qt::Unchecked);
    auto* reason = new QTableWidgetItem(toSingleLine(item.sentence.toString(), maxReasonLength));
    reason->setData(statusColorRole, static_cast<int>(StatusColor::Muted));
    const int index = list_->rowCount();
    list_->insertRow(index);
    list_->setItem(index, 0, test);
    list_->setItem(index, 1, new QTableWidgetItem(getStatusIcon(color), effect + "   "));
    list_->setItem(index, 2, reason);
}

void SuggestDialog::updateAddButton() {
    int checkedCount = 0;
    for (int index = 0; index < list_->rowCount(); ++index) checkedCount += isChecked(index) ? 1 : 0;
    addButton_->setText(toQString(Message::tr("Add %# [test|tests]", nullptr, checkedCount)));
    addButton_->setEnabled(checkedCount > 0);
}

void SuggestDialog::accept() {
    context_.document.edit(tr("Add suggested tests"), [&](YamlNode& root) {
        for (int index = 0; index < list_->rowCount(); ++index) {
            if (isChecked(index)) (*items_)[index]->addToSuite(root);
        }
    });
    QDialog::accept();
}

}  // namespace rowgate::ui
