#pragma once

#include <QWidget>

#include "ui/window/file_controller.h"

namespace rowgate::ui {

/// Shown while no suite is open.
class StartPage final : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(FileController& files);

signals:
    void tourRequested();

private:
    [[nodiscard]] QWidget* createExampleList();
    [[nodiscard]] QWidget* createRecentList();

    FileController& files_;
};

}  // namespace rowgate::ui
