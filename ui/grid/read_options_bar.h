#pragma once

#include <QComboBox>
#include <QLabel>
#include <QWidget>
#include <map>

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Edits the read options. Each shows the detected value until it is set.
class ReadOptionsBar final : public QWidget {
    Q_OBJECT
public:
    explicit ReadOptionsBar(EditorContext& context);

    /// Returns the file name and its main read options.
    [[nodiscard]] QString getSummary() const;

private:
    struct Setting {
        QLabel* label;
        QComboBox* box;
    };

    void addSetting(const std::string& key, bool isEditable);
    void showSetting(const std::string& key, bool isApplicable, const QString& detected, ComboOptions options);
    void refresh();

    EditorContext& context_;
    std::map<std::string, Setting> settings_;
};

}  // namespace rowgate::ui
