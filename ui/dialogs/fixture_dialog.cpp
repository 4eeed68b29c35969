#include "ui/dialogs/fixture_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include "model/service/fixture.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

FixtureDialog::FixtureDialog(std::shared_ptr<const Run> run, QWidget* parent)
    : QDialog(parent), run_(std::move(run)), errorLabel_(createLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Save as a fixture"));
    name_->setText(toQString(getLocalPath(run_->table->getSource().getPath()).stem().string()));
    name_->setAccessibleName(tr("Name"));
    name_->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 52);
    layOutDialog(this,
                 {createLabel(tr("A fixture is a small table with known errors, and the failures to expect in it. "
                                 "“rowgate verify” checks that the suite still finds them.")),
                  createLabel(tr("It is saved in %1 and contains rows of this table and copies of small lookups. Share "
                                 "it only where that data is allowed.")
                                  .arg(toSingleLine(getFixtureDirectory(run_->suite.path).filename().string()))),
                  wrapLayout(createHBox({new QLabel(tr("Name")), name_})), errorLabel_},
                 tr("Save"));
    errorLabel_->hide();
}

void FixtureDialog::accept() {
    if (saveJob_.isRunning()) return;
    saveJob_.start([run = run_, name = name_->text().trimmed().toStdString()](
                       Progress& progress) { return saveFixture(*run, name, progress); },
                   [this](const Result<Path>& fixture) {
                       if (!fixture) {
                           errorLabel_->setText(toQString(fixture.error()));
                           errorLabel_->show();
                           return;
                       }
                       emit saved(*fixture);
                       QDialog::accept();
                   });
}

}  // namespace rowgate::ui
