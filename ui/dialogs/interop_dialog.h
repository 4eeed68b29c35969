#pragma once

#include <QDialog>

#include "model/interop/interop.h"
#include "ui/common/background_job.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace rowgate::ui {

/// Previews an import or export and its conversion warnings before anything is saved.
class InteropDialog final : public QDialog {
    Q_OBJECT

public:
    /// Called on a worker thread with the selected index of `choices`.
    using Converter = std::function<interop::ConvertedSuite(int choice, Progress&)>;
    struct Labels {
        QString title;
        QString choice;
        QString accept;
    };

    InteropDialog(const Labels& labels, const QStringList& choices, Converter convert, QWidget* parent);

    void accept() override;

signals:
    void converted(int choice, const std::string& text);

private:
    void startConversion();
    void showResult(const Result<interop::ConvertedSuite>& result);

    Converter convert_;
    QComboBox* choices_;
    QLabel* summary_;
    QPlainTextEdit* warnings_;
    QPlainTextEdit* preview_;
    std::optional<std::string> text_;
    BackgroundJob convertJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
