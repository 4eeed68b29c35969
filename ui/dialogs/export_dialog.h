#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

#include "model/service/job.h"
#include "ui/common/background_job.h"

namespace rowgate::ui {

/// Saves a run's output files atomically.
class ExportDialog final : public QDialog {
    Q_OBJECT
public:
    /// `historyPath` supplies the trend in the report.
    ExportDialog(std::shared_ptr<const Run> run, Path historyPath, QWidget* parent);

    static Path getDefaultDirectory(const Path& table, bool isEdited);

    void accept() override;

    /// During a save, cancels the job and leaves the dialog open until the job finishes.
    void reject() override;

signals:
    void saved(const Path& directory, const SaveResult& result);

private:
    [[nodiscard]] QWidget* createFileList() const;
    QWidget* createReportOptions();
    void setReplacing(bool isReplacing);
    void onSaveFinished(const Path& directory, const Result<SaveResult>& result);

    std::shared_ptr<const Run> run_;
    QLineEdit* directory_ = new QLineEdit;
    Path historyPath_;
    QComboBox* report_ = new QComboBox;
    QComboBox* language_ = new QComboBox;
    QCheckBox* workbook_;
    QCheckBox* normalize_;
    QCheckBox* parquet_;
    QLabel* errorLabel_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* saveButton_ = nullptr;
    bool isReplacing_ = false;
    BackgroundJob saveJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
