#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows the changes in a returned quarantine file, asks to confirm the pending ones, and applies them.
class RecheckDialog final : public QDialog {
    Q_OBJECT

public:
    RecheckDialog(EditorContext& context, const Path& file, QWidget* parent);

    void accept() override;

private:
    void showChanges();

    EditorContext& context_;
    std::shared_ptr<const Run> run_;
    ReturnedQuarantine returned_;
    QLabel* summary_;
    QTreeWidget* pendingList_ = new QTreeWidget;
    QCheckBox* discardRest_ = new QCheckBox(tr("Discard the unticked changes, and apply the rest of their rows"));
    QPushButton* applyButton_ = nullptr;
    BackgroundJob readJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
