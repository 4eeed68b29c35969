#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

#include "model/execution/run.h"
#include "ui/common/background_job.h"

namespace rowgate::ui {

/// Saves rows of the current table as a fixture of the saved suite.
class FixtureDialog final : public QDialog {
    Q_OBJECT

public:
    FixtureDialog(std::shared_ptr<const Run> run, QWidget* parent);

    void accept() override;

signals:
    void saved(const Path& fixture);

private:
    std::shared_ptr<const Run> run_;
    QLineEdit* name_ = new QLineEdit;
    QLabel* errorLabel_;
    BackgroundJob saveJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
