#include "ui/dialogs/recheck_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <algorithm>

#include "model/service/recheck_job.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/export_dialog.h"

namespace rowgate::ui {

RecheckDialog::RecheckDialog(EditorContext& context, const Path& file, QWidget* parent)
    : QDialog(parent), context_(context), run_(context.session.getRun()), summary_(createLabel(tr("Reading…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Recheck"));
    pendingList_->setAccessibleName(tr("Pending changes"));
    pendingList_->setRootIsDecorated(false);
    pendingList_->setHeaderLabels({toQString(Message::tr("Cell")), toQString(Message::tr("Sent")),
                                   toQString(Message::tr("Returned")), toQString(Message::tr("Why it is pending"))});
    pendingList_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    applyButton_ = buttons->addButton(tr("Apply and check again"), QDialogButtonBox::AcceptRole);
    QBoxLayout* layout = createVBox(
        {createHeading(toSingleLine(file.filename().string())), summary_, pendingList_, discardRest_, nullptr, buttons},
        16);
    layout->setSpacing(12);
    layout->setStretch(2, 100);
    setLayout(layout);
    pendingList_->hide();
    discardRest_->hide();
    applyButton_->setDefault(true);
    applyButton_->setEnabled(false);
    resize(fontMetrics().horizontalAdvance('n') * 100, fontMetrics().lineSpacing() * 22);
    connect(buttons, &QDialogButtonBox::accepted, this, &RecheckDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RecheckDialog::reject);
    const Path table = getLocalPath(run_->table->getSource().getPath());
    readJob_.start([run = run_, source = ReturnedFileOptions{file,
                                                             {},
                                                             {ExportDialog::getDefaultDirectory(table, true),
                                                              ExportDialog::getDefaultDirectory(table, false)}}](
                       Progress& progress) { return readReturnedQuarantine(*run, source, progress); },
                   [this](Result<ReturnedQuarantine> returned) {
                       if (!returned) {
                           summary_->setText(toQString(returned.error()));
                           return;
                       }
                       returned_ = std::move(*returned);
                       showChanges();
                   });
}

void RecheckDialog::showChanges() {
    constexpr int maxListed = 2000;
    QStringList paragraphs(
        tr("Rows returned: %1 of %2. Cells corrected: %3. Rows to remove: %4. Rows accepted as they are: %5.")
            .arg(formatCount(returned_.returnedRows.size()), formatCount(returned_.sentRows.size()),
                 formatCount(std::ranges::count_if(returned_.changes, &ReturnedQuarantine::Change::isApplied)),
                 formatCount(returned_.baseOverlay.removed.size()), formatCount(returned_.acceptReasons.size())));
    for (const Notice& notice : returned_.notices) paragraphs << toSingleLine(notice.text.toString(), 400);
    for (std::size_t index = 0; index < returned_.changes.size() && pendingList_->topLevelItemCount() < maxListed;
         ++index) {
        const ReturnedQuarantine::Change& change = returned_.changes[index];
        if (!change.isPending() && !(change.isHeld && change.isApproved())) continue;
        const bool isHidden = context_.session.isMasked(
            change.position, returned_.malformed.contains(change.row) || run_->isMasked(change));
        auto* item = new QTreeWidgetItem(
            pendingList_,
            {toSingleLine(std::to_string(change.row) + ":" + run_->table->getLayout().getName(change.position)),
             toSingleLine(isHidden ? maskText : change.before, 40),
             toSingleLine(isHidden ? maskText : change.after.text, 40),
             change.isPending() ? toQString(change.pendingReason)
                                : tr("Another change in this row must be confirmed or discarded first.")});
        if (!change.isPending()) continue;
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setCheckState(0, Qt::Unchecked);
    }
    if (pendingList_->topLevelItemCount() > 0)
        paragraphs << tr("Tick the changes to apply. A row with an unticked change stays in quarantine, unchanged.");
    pendingList_->setVisible(pendingList_->topLevelItemCount() > 0);
    discardRest_->setVisible(pendingList_->topLevelItemCount() > 0);
    summary_->setText(paragraphs.join("\n\n"));
    applyButton_->setEnabled(true);
    applyButton_->setFocus();
}

void RecheckDialog::accept() {
    for (int index = 0; index < pendingList_->topLevelItemCount(); ++index) {
        const QTreeWidgetItem* item = pendingList_->topLevelItem(index);
        if (item->data(0, Qt::CheckStateRole).isNull()) continue;
        returned_.changes.at(item->data(0, Qt::UserRole).toULongLong()).isConfirmed =
            item->checkState(0) == Qt::Checked;
    }
    for (ReturnedQuarantine::Change& change : returned_.changes)
        change.isRejected = discardRest_->isChecked() && change.isPending();
    returned_.holdPendingRows();
    CellEditOverlay overlay = returned_.buildOverlay();
    context_.session.getCorrections().pushState(tr("Recheck"),
                                                {context_.session.getTablePath(), std::move(overlay),
                                                 std::make_shared<const ReturnedQuarantine>(std::move(returned_))});
    QDialog::accept();
}

}  // namespace rowgate::ui
