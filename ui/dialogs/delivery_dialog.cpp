#include "ui/dialogs/delivery_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "ui/common/question.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

DeliveryDialog::DeliveryDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Values for this delivery"));
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    for (const auto& [name, value] : document.getSuite().params) {
        QLineEdit* edit = params_[name] = new QLineEdit(toQString(value));
        edit->setAccessibleName(toSingleLine(name));
        form->addRow(createLabel(toSingleLine(name)), edit);
    }
    for (const Lookup& lookup : document.getSuite().lookups) addLookup(form, lookup);
    asOf_->setText(toQString(document.getOverrides().asOf));
    asOf_->setPlaceholderText(tr("Today, or a day such as 2026-01-31"));
    asOf_->setAccessibleName(tr("Check as of"));
    asOf_->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 44);
    form->addRow(tr("Check as of"), asOf_);
    layOutDialog(
        this,
        {createMutedLabel(tr("These values apply until another suite is opened, and are not saved in the suite.")),
         wrapLayout(form)},
        tr("Use these"));
}

void DeliveryDialog::addLookup(QFormLayout* form, const Lookup& lookup) {
    const Path directory = document_.getPath().parent_path();
    QLineEdit* edit = lookups_[lookup.name] = new QLineEdit(toQString(toRelativeTablePath(directory, lookup.table)));
    edit->setAccessibleName(toSingleLine(lookup.name));
    QToolButton* browseButton = createToolButton("open", tr("Choose the table…"));
    connect(browseButton, &QToolButton::clicked, this, [this, edit, directory] {
        createFileDialog(
            this, tr("Choose the table…"), directory, QFileDialog::AcceptOpen,
            [edit, directory](const Path& file) { edit->setText(toQString(proximate(file, directory).string())); })
            ->open();
    });
    form->addRow(createLabel(toSingleLine(lookup.name)), wrapLayout(createHBox({edit, browseButton})));
}

void DeliveryDialog::askAboutNumber(const AmbiguousNumber& number, QLineEdit* edit) {
    askQuestion(this, toQString(number.getQuestion()), number.getAnswers([this, edit](const std::string& answer) {
        edit->setText(toQString(answer));
        accept();
    }));
}

void DeliveryDialog::accept() {
    // Override only changed values, so that the others still follow the suite.
    Overrides overrides = document_.getOverrides();
    const Suite& suite = document_.getSuite();
    overrides.asOf = asOf_->text().trimmed().toStdString();
    for (const auto& [name, value] : suite.params) {
        const std::string input = params_.contains(name) ? params_[name]->text().trimmed().toStdString() : value;
        if (input == value) continue;
        if (const std::optional<AmbiguousNumber> number = AmbiguousNumber::parse(input)) {
            askAboutNumber(*number, params_[name]);
            return;
        }
        overrides.params[name] = input;
    }
    for (const Lookup& lookup : suite.lookups) {
        if (!lookups_.contains(lookup.name)) continue;
        const Path enteredPath = toPath(lookups_[lookup.name]->text().trimmed());
        const Path input = isAddress(enteredPath) ? enteredPath : document_.getPath().parent_path() / enteredPath;
        if (input.lexically_normal() != lookup.table.lexically_normal()) overrides.lookups[lookup.name] = input;
    }
    document_.setOverrides(std::move(overrides));
    QDialog::accept();
}

}  // namespace rowgate::ui
