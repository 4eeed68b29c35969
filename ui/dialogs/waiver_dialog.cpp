#include "ui/dialogs/waiver_dialog.h"

#include <QDate>
#include <QDialog>
#include <QFormLayout>

#include "model/recheck/waiver_builder.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

WaiverDialog::WaiverDialog(EditorContext& context, QWidget* parent)
    : QDialog(parent),
      context_(context),
      description_(createLabel(tr("Until that day, a row with the same key and the same failing values is accepted in "
                                  "any delivery. A reason that the client gave overrides this one."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keep as waivers"));
    reason_->setText(toQString(Message::tr("Accepted by the client")));
    reason_->setAccessibleName(tr("Reason"));
    reason_->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 48);
    until_->setDisplayFormat("yyyy-MM-dd");
    until_->setDate(QDate::currentDate().addMonths(3));
    until_->setMinimumDate(QDate::currentDate());
    until_->setCalendarPopup(true);
    until_->setAccessibleName(tr("Last day"));
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("Reason"), reason_);
    form->addRow(tr("Last day"), until_);
    layOutDialog(this, {description_, wrapLayout(form)}, tr("Keep them"));
}

void WaiverDialog::accept() {
    if (reason_->text().trimmed().isEmpty() || !context_.session.getRun()) return;
    waiverJob_.start([run = context_.session.getRun(), reason = reason_->text().trimmed().toStdString(),
                      until = until_->date().toString(Qt::ISODate).toStdString()](
                         Progress& progress) { return createWaivers(*run, reason, until, progress); },
                     [this](const Result<std::vector<YamlNode>>& waivers) {
                         if (!waivers) {
                             description_->setText(toQString(waivers.error()));
                             return;
                         }
                         context_.document.edit(windowTitle(), [&](YamlNode& root) { addWaivers(root, *waivers); });
                         QDialog::accept();
                     });
}

}  // namespace rowgate::ui
