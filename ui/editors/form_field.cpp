#include "ui/editors/form_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalBlocker>
#include <set>
#include <utility>

#include "model/suite/settings.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/editors/condition_field.h"
#include "ui/editors/expression_edit.h"
#include "ui/editors/links_form.h"
#include "ui/editors/list_field.h"

namespace rowgate::ui {

namespace {

using Shape = Parameter::Shape;

void updateText(QLineEdit* edit, const QString& text) {
    if (edit->text().trimmed() == text.trimmed()) return;
    edit->setText(text);
    if (!edit->hasFocus()) edit->setCursorPosition(0);
}

QLineEdit* createLineEdit(const Parameter& parameter) {
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(toQString(parameter.example.empty() ? parameter.defaultValue : parameter.example));
    forwardUndoShortcuts(edit);
    return edit;
}

class TextField final : public FormField {
public:
    TextField(const EditorContext& context, const Parameter& parameter)
        : FormField(context, parameter), edit_(createLineEdit(parameter)) {
        setLayout(createHBox({edit_}));
        setPrimaryEditor(edit_);
        // Committed when editing finishes: a partial value would rename a column in its tests or reopen the table.
        const std::set<std::string_view> deferredKeys{"name", "encoding", "query", "sheet", "delimiter", "quote"};
        if (deferredKeys.contains(parameter.key)) {
            connect(edit_, &QLineEdit::editingFinished, this, [this] {
                if (!edit_->isModified()) return;
                edit_->setModified(false);
                commitValue(edit_->text());
                updateText(edit_, toQString(getValue().text));  // The edit may have been rejected.
            });
        } else {
            connect(edit_, &QLineEdit::textEdited, this, [this](const QString& text) {
                commitValue(this->getParameter().key == "regex" ? text : text.trimmed(), true);
            });
        }
    }

protected:
    void refresh() override {
        // Uncommitted text is discarded when the owner changes.
        if (std::exchange(lastOwner_, getOwner()) != getOwner() || !edit_->hasFocus())
            updateText(edit_, toQString(getValue().text));
    }

private:
    QLineEdit* edit_;
    YamlNode lastOwner_;
};

class LimitField final : public FormField {
public:
    LimitField(const EditorContext& context, const Parameter& parameter)
        : FormField(context, parameter), edit_(createLineEdit(parameter)) {
        unit_->addItems({FormField::tr("rows"), "%"});
        unit_->setAccessibleName(FormField::tr("Unit of %1").arg(toQString(parameter.label)));
        setLayout(createHBox({edit_, unit_}));
        setPrimaryEditor(edit_);
        connect(edit_, &QLineEdit::textEdited, this, [this] { commitLimit(true); });
        connect(unit_, &QComboBox::activated, this, [this] { commitLimit(false); });
    }

protected:
    void refresh() override {
        const QString text = toQString(getValue().text);
        if (!text.isEmpty()) unit_->setCurrentIndex(text.endsWith('%') ? 1 : 0);
        updateText(edit_, text.endsWith('%') ? text.chopped(1) : text);
    }

private:
    void commitLimit(bool isTyped) {
        const QString text = edit_->text().trimmed();
        commitValue(text.isEmpty() || text.endsWith('%') || unit_->currentIndex() == 0 ? text : text + '%', isTyped);
    }

    QLineEdit* edit_;
    QComboBox* unit_ = createComboBox();
};

class FlagField final : public FormField {
public:
    FlagField(const EditorContext& context, const Parameter& parameter)
        : FormField(context, parameter), box_(new QCheckBox(toQString(parameter.label))) {
        setLayout(createHBox({box_}));
        setPrimaryEditor(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool isChecked) {
            commitValue(isChecked == getFlagValue({}, this->getParameter()) ? "" : isChecked ? "true" : "false");
        });
    }

    [[nodiscard]] LabelPosition getLabelPosition() const override { return LabelPosition::None; }

protected:
    void refresh() override { box_->setChecked(getFlagValue(getOwner(), getParameter())); }

private:
    QCheckBox* box_;
};

/// Selects one of the parameter's choices or a column.
class ChoiceField final : public FormField {
public:
    ChoiceField(const EditorContext& context, const Parameter& parameter) : FormField(context, parameter) {
        setLayout(createHBox({box_}));
        setPrimaryEditor(box_);
        connect(box_, &QComboBox::activated, this, [this] { commitValue(box_->currentData().toString()); });
    }

protected:
    void refresh() override {
        ComboOptions options;
        if (getParameter().defaultValue.empty() && !getParameter().required) {
            const bool isLookupKey = getParameter().key.starts_with("table_");
            options.emplace_back(getParameter().key == "action" ? FormField::tr("Suite default")
                                 : isLookupKey                  ? FormField::tr("As in this table")
                                                                : FormField::tr("None"),
                                 "");
        }
        std::vector<std::string> names = getParameter().shape == Shape::LookupColumn
                                             ? getContext().lookupHeaders.getColumnNames(getLookupName(getOwner()))
                                             : std::vector<std::string>();
        for (const Field& field : getContext().document.getSuite().fields) {
            if (getParameter().shape == Shape::Column) names.push_back(field.name);
        }
        for (const std::string& name : names) options.emplace_back(toSingleLine(name), toQString(name));
        for (const Parameter::Choice& choice : getParameter().choices) {
            if (!choice.label.empty()) options.emplace_back(toQString(choice.label), toQString(choice.value));
        }
        setComboOptions(box_, options, toQString(getParameterText(getOwner(), getParameter())));
    }

private:
    QComboBox* box_ = createComboBox();
};

/// Selects a lookup, or adds a file as a new one.
class LookupField final : public FormField {
public:
    LookupField(const EditorContext& context, const Parameter& parameter) : FormField(context, parameter) {
        setLayout(createHBox({box_}));
        setPrimaryEditor(box_);
        connect(box_, &QComboBox::activated, this, [this] {
            if (box_->currentData() != addTableValue) {
                selectLookup(YamlNode::makeScalar(box_->currentData().toString().toStdString()));
                return;
            }
            refresh();
            askForLinkedFile(this, this->getContext().document, FormField::tr("Choose the other table"),
                             [this](const std::string& file) { selectLookup(YamlNode::makeMap({{"table", file}})); });
        });
    }

protected:
    void refresh() override {
        ComboOptions options{{FormField::tr("None"), ""}};
        for (const Lookup& lookup : getContext().document.getSuite().lookups)
            options.emplace_back(toSingleLine(lookup.name), toQString(lookup.name));
        options.emplace_back(FormField::tr("Add a table…"), addTableValue);
        setComboOptions(box_, options, toQString(getValue().text));
    }

private:
    static constexpr const char* addTableValue = "\n";

    /// A lookup replaces the literal bounds and invalidates the previous lookup's column names.
    void selectLookup(const YamlNode& lookup) {
        if (lookup == getValue()) return;
        KeyChanges changes{{std::string(getParameter().key), lookup}};
        for (const char* key :
             {"min", "max", "equals", "table_column", "table_columns", "table_group_by", "table_function", "filled"})
            changes.emplace_back(key, YamlNode());
        emit changed(changes, false);
    }

    QComboBox* box_ = createComboBox();
};

class QueryField final : public FormField {
public:
    QueryField(const EditorContext& context, const Parameter& parameter) : FormField(context, parameter) {
        edit_->setPlaceholderText(toQString(parameter.example));
        edit_->setTabChangesFocus(true);
        edit_->setFixedHeight(fontMetrics().lineSpacing() * 7);
        forwardUndoShortcuts(edit_);
        setLayout(createVBox(
            {edit_, createMutedLabel(FormField::tr("One SQLite SELECT. This table is named data, and lookups keep "
                                                   "their names. Select _row to quarantine the rows."))}));
        setPrimaryEditor(edit_);
        connect(edit_, &QPlainTextEdit::textChanged, this,
                [this] { commitValue(edit_->toPlainText().trimmed(), true); });
    }
    [[nodiscard]] LabelPosition getLabelPosition() const override { return LabelPosition::Above; }

protected:
    void refresh() override {
        const QSignalBlocker blocker(edit_);
        if (edit_->toPlainText().trimmed() != toQString(getValue().text).trimmed())
            edit_->setPlainText(toQString(getValue().text));
    }

private:
    QPlainTextEdit* edit_ = new QPlainTextEdit;
};

class ExpressionField final : public FormField {
public:
    ExpressionField(const EditorContext& context, const Parameter& parameter)
        : FormField(context, parameter), edit_(new ExpressionEdit(context.document, toQString(parameter.example))) {
        setLayout(createHBox({edit_}));
        setPrimaryEditor(edit_->focusProxy());
        connect(edit_, &ExpressionEdit::edited, this, [this](const QString& text) { commitValue(text, true); });
    }

    [[nodiscard]] LabelPosition getLabelPosition() const override { return LabelPosition::Above; }

protected:
    void refresh() override { edit_->setText(toQString(getValue().text)); }

private:
    ExpressionEdit* edit_;
};

}  // namespace

bool getFlagValue(const YamlNode& map, const Parameter& parameter) {
    const YamlNode singleKeyMap = YamlNode::makeMap({{std::string(parameter.key), getParameterText(map, parameter)}});
    return tryInvoke([&] { return Settings(singleKeyMap, {parameter}).getFlag(parameter.key); }).value_or(false);
}

FormField::FormField(const EditorContext& context, Parameter parameter)
    : context_(context), parameter_(std::move(parameter)) {}

FormField* FormField::createField(const EditorContext& context, const Parameter& parameter) {
    switch (parameter.shape) {
    case Shape::Text:
    case Shape::Count:
        return new TextField(context, parameter);
    case Shape::Limit:
        return new LimitField(context, parameter);
    case Shape::Flag:
        return new FlagField(context, parameter);
    case Shape::Choice:
    case Shape::Column:
    case Shape::LookupColumn:
        return new ChoiceField(context, parameter);
    case Shape::Lookup:
        return new LookupField(context, parameter);
    case Shape::Query:
        return new QueryField(context, parameter);
    case Shape::Expression:
        if (parameter.key == "expression") return new ConditionField(context, parameter);
        return new ExpressionField(context, parameter);
    default:
        return new ListField(context, parameter);
    }
}

void FormField::setOwner(const YamlNode& owner) {
    owner_ = owner;
    refresh();
}

void FormField::setPrimaryEditor(QWidget* editor) {
    editor->setAccessibleName(toQString(parameter_.label));
    setFocusProxy(editor);
}

void FormField::commitValue(YamlNode value, bool isTyped) {
    emit changed({{std::string(getParameterKey(owner_, parameter_)), std::move(value)}}, isTyped);
}

}  // namespace rowgate::ui
