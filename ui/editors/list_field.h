#pragma once

#include <QLineEdit>
#include <QTreeWidget>

#include "ui/editors/form_field.h"

namespace rowgate::ui {

/// Edits a list or map as checkable entries: columns, observed values, the parameter's choices or typed text.
class ListField final : public FormField {
    Q_OBJECT
public:
    ListField(const EditorContext& context, const Parameter& parameter);

    [[nodiscard]] LabelPosition getLabelPosition() const override { return LabelPosition::Above; }

protected:
    void refresh() override;

private:
    struct Entry {
        std::string key;  // Only for a map.
        std::string text;
        QString label{};
        QString countLabel{};

        [[nodiscard]] bool matches(const YamlNode& item) const { return key == item.key && text == item.text; }
        bool operator==(const Entry&) const = default;
    };

    [[nodiscard]] std::vector<Entry> listCandidates() const;
    [[nodiscard]] std::vector<YamlNode> getItems() const;
    void setChecked(const Entry& entry, bool isChecked);
    void addTypedEntry();

    QTreeWidget* list_ = new QTreeWidget;
    QLineEdit* key_ = new QLineEdit;
    QLineEdit* text_ = new QLineEdit;
    std::vector<Entry> entries_;
};

}  // namespace rowgate::ui
