#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "model/profile/fix_preview.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Adds a regular-expression replace, a change of case or a split to the suite, with a live preview.
class FixDialog final : public QDialog {
    Q_OBJECT

public:
    /// `column` is a schema column index.
    FixDialog(EditorContext& context, std::size_t column, Fix::Kind kind, QWidget* parent);

    void accept() override;

private:
    void addParameterField(const Parameter& parameter);
    void addLineEdit(const QString& label, const QString& text, const QString& placeholder,
                     const std::function<void(const std::string&)>& setValue);
    /// Loads the suite with `node_` appended, and returns that fix or its error.
    [[nodiscard]] std::expected<Fix, Message> loadFix() const;
    void startPreview();
    void showPreview(const FixPreview& preview);

    EditorContext& context_;
    std::size_t column_;
    Fix::Kind kind_;
    YamlNode node_;
    QFormLayout* form_ = new QFormLayout;
    QLabel* summary_;
    QTreeWidget* examples_ = new QTreeWidget;
    QPushButton* applyButton_ = nullptr;
    BackgroundJob previewJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
