#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include "ui/editors/form.h"

namespace rowgate::ui {

/// Shows the forms of the selected suite item.
class EditorPane final : public QScrollArea {
    Q_OBJECT
public:
    explicit EditorPane(EditorContext& context);

private:
    void refresh();
    void rebuildForms();
    void addForm(const QString& heading, Form* form);

    EditorContext& context_;
    QBoxLayout* layout_;
    std::vector<Form*> forms_;
    std::optional<std::pair<Origin, std::string>> formKey_;  // The origin and the test kind.
};

}  // namespace rowgate::ui
