#pragma once

#include <QObject>
#include <functional>

#include "ui/window/file_controller.h"
#include "ui/window/main_view.h"

namespace rowgate::ui {

/// The guided demo on the bundled deliveries. Each step performs an action and posts an explanation.
class Tour final : public QObject {
    Q_OBJECT
public:
    Tour(EditorContext& context, FileController& files, MainView& view, NoticeBar& notices);

    void start();

signals:
    void exportRequested();

private:
    struct Step {
        QString text;
        std::function<void()> action;
    };

    [[nodiscard]] std::vector<Step> createSteps();
    void showStep(std::size_t index);
    void inspectTest(std::string_view kind);

    EditorContext& context_;
    FileController& files_;
    MainView& view_;
    NoticeBar& notices_;
};

}  // namespace rowgate::ui
