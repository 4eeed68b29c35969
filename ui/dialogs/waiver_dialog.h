#pragma once

#include <QDateEdit>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Adds waivers to the suite for the rows that the client accepted.
class WaiverDialog final : public QDialog {
    Q_OBJECT

public:
    WaiverDialog(EditorContext& context, QWidget* parent);

    void accept() override;

private:
    EditorContext& context_;
    QLineEdit* reason_ = new QLineEdit;
    QDateEdit* until_ = new QDateEdit;
    QLabel* description_;
    BackgroundJob waiverJob_;
};

}  // namespace rowgate::ui
