#include "ui/dialogs/export_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QSettings>

#include "model/output/output_directory.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/pdf.h"

namespace rowgate::ui {

ExportDialog::ExportDialog(std::shared_ptr<const Run> run, Path historyPath, QWidget* parent)
    : QDialog(parent),
      run_(std::move(run)),
      historyPath_(std::move(historyPath)),
      workbook_(new QCheckBox(tr("Add the quarantine as a workbook, for the client to correct"))),
      normalize_(new QCheckBox(tr("Write clean rows with commas, plain numbers and ISO dates"))),
      parquet_(new QCheckBox(tr("Write clean rows as Parquet"))),
      errorLabel_(createLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    const Path table = getLocalPath(run_->table->getSource().getPath());
    directory_->setText(toQString(getDefaultDirectory(table, run_->table->getOriginal() != nullptr).string()));
    directory_->setAccessibleName(tr("Directory"));
    auto* browseButton = new QPushButton(tr("Choose…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    saveButton_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    setLayout(
        createVBox({createFileList(), wrapLayout(createHBox({new QLabel(tr("Directory")), directory_, browseButton})),
                    createReportOptions(), workbook_, normalize_, parquet_, errorLabel_, progress_, buttons},
                   16));
    layout()->setSpacing(12);
    browseButton->setAutoDefault(false);
    saveButton_->setDefault(true);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    directory_->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 52);
    for (QCheckBox* box : {normalize_, parquet_}) box->setHidden(run_->result.verdict == Verdict::Blocked);
    workbook_->setChecked(true);
    progress_->hide();
    setReplacing(false);
    bindProgressBar(progress_, [this] { return saveJob_.getProgress(); });

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(directory_, &QLineEdit::textChanged, this, [this] { setReplacing(false); });
    connect(browseButton, &QPushButton::clicked, this, [this] {
        QFileDialog* dialog =
            createFileDialog(this, tr("Output directory"), toPath(directory_->text()), QFileDialog::AcceptOpen,
                             [this](const Path& path) { directory_->setText(toQString(path.string())); });
        dialog->setFileMode(QFileDialog::Directory);
        dialog->open();
    });
}

Path ExportDialog::getDefaultDirectory(const Path& table, bool isEdited) {
    return table.parent_path() / (table.stem().string() + (isEdited ? "-rechecked" : "-checked"));
}

QWidget* ExportDialog::createReportOptions() {
    report_->setAccessibleName(tr("Report"));
    setComboOptions(report_, {{tr("Web page"), "report.html"}, {"PDF", "report.pdf"}, {tr("None"), ""}}, "report.html");
    ComboOptions languages;
    for (const Language& language : Language::getAll())
        languages.emplace_back(toQString(language.nativeName), toQString(language.code));
    language_->setAccessibleName(tr("The client's language"));
    setComboOptions(language_, languages,
                    QSettings().value("clientLanguage", toQString(Language::getCurrent().code)).toString());
    connect(language_, &QComboBox::activated, this,
            [this] { QSettings().setValue("clientLanguage", language_->currentData()); });
    return wrapLayout(
        createHBox({new QLabel(tr("Report")), report_, new QLabel(language_->accessibleName()), language_, nullptr}));
}

QWidget* ExportDialog::createFileList() const {
    const bool isBlocked = run_->result.verdict == Verdict::Blocked;
    auto* files = new QFormLayout;
    files->setContentsMargins({});
    files->setHorizontalSpacing(18);
    const auto addFile = [&](std::string_view name, const QString& description) {
        QLabel* label = createHeading(toQString(name));
        label->setWordWrap(false);
        files->addRow(label, createLabel(description));
    };
    addFile(quarantineName, tr("%1, each with its reasons").arg(formatRowCount(run_->result.quarantined.size())));
    addFile(cleanName,
            isBlocked ? tr("Not written, as the delivery is blocked") : formatRowCount(run_->getCleanRowCount()));
    addFile(failuresName, tr("Every failure, warnings too"));
    addFile(resultName, tr("The verdict and each test's result"));
    if (run_->table->getOriginal() || !run_->suite.fixes.empty())
        addFile(changesName, tr("Every cell that was changed"));
    if (run_->table->getOriginal()) {
        addFile(removedName, formatRowCount(run_->table->getOverlay().removed.size()));
    }
    return wrapLayout(files);
}

void ExportDialog::setReplacing(bool isReplacing) {
    isReplacing_ = isReplacing;
    saveButton_->setText(isReplacing ? tr("Replace them") : tr("Save"));
    saveButton_->setEnabled(!saveJob_.isRunning() && !directory_->text().trimmed().isEmpty());
    errorLabel_->setHidden(!isReplacing);
}

void ExportDialog::accept() {
    // A relative path is resolved against the table's directory.
    const Path directory =
        getLocalPath(run_->table->getSource().getPath()).parent_path() / toPath(directory_->text().trimmed());
    const Path report = toPath(report_->currentData().toString());
    const SaveOptions options{.outputDirectory = directory,
                              .replace = isReplacing_,
                              .normalize = normalize_->isChecked(),
                              .workbook = workbook_->isChecked(),
                              .parquet = parquet_->isChecked(),
                              .report = report.empty() ? report : directory / report,
                              .trendHistory = historyPath_,
                              .language = Language::find(language_->currentData().toString().toStdString()),
                              .renderPdf = renderPdf};
    saveJob_.start([run = run_, options](Progress& progress) { return saveRun(*run, options, progress); },
                   [this, directory](const Result<SaveResult>& result) { onSaveFinished(directory, result); });
    setReplacing(false);
    progress_->show();
}

void ExportDialog::onSaveFinished(const Path& directory, const Result<SaveResult>& result) {
    progress_->hide();
    if (result) {
        emit saved(directory, *result);
        QDialog::accept();
    } else if (result.error().front().cause == Error::Cause::Cancelled) {
        QDialog::reject();
    } else {
        setReplacing(result.error().front().cause == Error::Cause::ExistingOutputs);
        errorLabel_->setText(isReplacing_ ? tr("This directory has the outputs of an earlier run. If you replace them, "
                                               "a quarantine file that someone has edited is kept under another name.")
                                          : toQString(result.error()));
        errorLabel_->show();
    }
}

void ExportDialog::reject() {
    saveJob_.isRunning() ? saveJob_.cancel() : QDialog::reject();
}

}  // namespace rowgate::ui
