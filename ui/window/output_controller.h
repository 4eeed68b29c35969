#pragma once

#include <QObject>

#include "model/output/masked_csv_writer.h"
#include "ui/window/file_controller.h"

namespace rowgate::ui {

/// Handles exports, rechecks, waivers, masked copies and fixtures.
class OutputController final : public QObject {
    Q_OBJECT

public:
    OutputController(EditorContext& context, FileController& files, NoticeBar& notices, QWidget& window);

    /// Calls `callback` once the export is saved.
    void exportRun(const FileController::Callback& callback = {});
    void promptForRecheck();
    void promptForWaivers();
    void saveMaskedCopy();
    void saveFixture();

private:
    void showRecheckNotice();
    void showSavedNotice(const Path& directory, const std::vector<Path>& files, const QString& details = {});

    EditorContext& context_;
    FileController& files_;
    NoticeBar& notices_;
    QWidget& window_;
    std::weak_ptr<const ReturnedQuarantine> recorded_;
    BackgroundJob maskJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
