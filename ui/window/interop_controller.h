#pragma once

#include "ui/window/file_controller.h"

namespace rowgate::ui {

/// Imports and exports rules in other tools' formats.
class InteropController final : public QObject {
    Q_OBJECT

public:
    InteropController(EditorContext& context, FileController& files, NoticeBar& notices, QWidget& window)
        : context_(context), files_(files), notices_(notices), window_(window) {}

    void promptToImport();
    void exportSuite();

private:
    void importRules(const Path& file, const Path& table);
    void promptToSave(const Path& defaultPath, const std::string& text);

    EditorContext& context_;
    FileController& files_;
    NoticeBar& notices_;
    QWidget& window_;
};

}  // namespace rowgate::ui
