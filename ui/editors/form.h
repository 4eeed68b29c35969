#pragma once

#include <QFormLayout>
#include <QToolButton>
#include <QWidget>
#include <set>

#include "ui/editors/form_field.h"

namespace rowgate::ui {

/// The fields of one suite item, generated from its parameters. Each change edits the document.
class Form final : public QWidget {
    Q_OBJECT
public:
    struct Location {
        Origin origin;
        std::string section{};  // A top-level key, such as `gate`.
    };

    /// The fields in `advancedKeys` are collapsed under "More" until they have a value.
    Form(EditorContext& context, Location location, const Parameters& parameters,
         std::set<std::string_view> advancedKeys = {});

    void refresh();

private:
    struct FieldRow {
        FormField* field;
        QWidget* widget;
        bool wasSet = false;
    };

    void addField(const Parameter& parameter);
    void applyChanges(const Parameter& parameter, const KeyChanges& changes, bool isTyped);

    EditorContext& context_;
    Location location_;
    std::set<std::string_view> advancedKeys_;
    QFormLayout* layout_ = new QFormLayout;
    QToolButton* moreButton_;
    std::vector<FieldRow> rows_;
};

}  // namespace rowgate::ui
