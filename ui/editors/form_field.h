#pragma once

#include <QWidget>

#include "model/suite/parameter.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// New values for keys of one map. A blank value removes its key.
using KeyChanges = std::vector<std::pair<std::string, YamlNode>>;

/// The editor of one parameter.
class FormField : public QWidget {
    Q_OBJECT
public:
    FormField(const EditorContext& context, Parameter parameter);

    static FormField* createField(const EditorContext& context, const Parameter& parameter);

    /// Displays the value in `owner`. An editor that already shows it is not modified.
    void setOwner(const YamlNode& owner);

    [[nodiscard]] const Parameter& getParameter() const { return parameter_; }

    enum class LabelPosition : std::uint8_t { Left, Above, None };
    [[nodiscard]] virtual LabelPosition getLabelPosition() const { return LabelPosition::Left; }

signals:
    /// Consecutive changes with `isTyped` merge into one undo step.
    void changed(const KeyChanges& changes, bool isTyped);

protected:
    virtual void refresh() = 0;

    /// Gives `editor` the accessible name and makes it the focus proxy.
    void setPrimaryEditor(QWidget* editor);

    void commitValue(YamlNode value, bool isTyped = false);
    void commitValue(const QString& text, bool isTyped = false) {
        commitValue(YamlNode::makeScalar(text.toStdString()), isTyped);
    }

    [[nodiscard]] const EditorContext& getContext() const { return context_; }
    [[nodiscard]] const YamlNode& getOwner() const { return owner_; }
    [[nodiscard]] const YamlNode& getValue() const { return owner_[getParameterKey(owner_, parameter_)]; }

private:
    const EditorContext& context_;
    Parameter parameter_;
    YamlNode owner_;
};

/// Falls back to the parameter's default.
bool getFlagValue(const YamlNode& map, const Parameter& parameter);

inline const std::string& getLookupName(const YamlNode& test) {
    return test[test.find("equals_table") != nullptr ? "equals_table" : "table"].text;
}

}  // namespace rowgate::ui
