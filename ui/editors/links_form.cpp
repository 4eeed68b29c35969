#include "ui/editors/links_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>
#include <functional>
#include <utility>

#include "model/suite/fixes.h"
#include "model/suite/sections.h"
#include "model/suite/test_kind.h"
#include "model/suite/yaml_write.h"
#include "ui/common/text.h"

namespace rowgate::ui {

namespace {

/// Normalizes `include` to a list of maps.
YamlNode getIncludes(const YamlNode& root) {
    const YamlNode& sourceNode = root["include"];
    YamlNode list = YamlNode::makeList();
    for (const YamlNode& entry :
         sourceNode.kind == YamlNode::Kind::List || sourceNode.isBlank() ? sourceNode.items : std::vector{sourceNode})
        list.items.push_back(entry.kind == YamlNode::Kind::Scalar ? YamlNode::makeMap({{"file", entry.text}}) : entry);
    return list;
}

void editIncludes(YamlNode& root, const std::function<void(std::vector<YamlNode>&)>& change) {
    YamlNode list = getIncludes(root);
    change(list.items);
    setOrErase(root, "include", std::move(list));
}

}  // namespace

void askForLinkedFile(QWidget* parent, const Document& document, const QString& title,
                      const std::function<void(const std::string&)>& callback) {
    const Path directory = document.getPath().parent_path();
    createFileDialog(parent, title, directory, QFileDialog::AcceptOpen, [directory, callback](const Path& file) {
        callback(proximate(file, directory).generic_string());
    })->open();
}

LinksForm::LinksForm(EditorContext& context) : context_(context) {
    setLayout(layout_);
    connect(&context.document, &Document::changed, this, &LinksForm::rebuildEditors);
    rebuildEditors();
}

void LinksForm::rebuildEditors() {
    const YamlNode& root = context_.document.getRoot();
    std::string contentKey = writeFlowYaml(root["lookups"]) + writeFlowYaml(root["include"]) +
                             writeFlowYaml(root["params"]) + writeFlowYaml(root["fixes"]) +
                             writeFlowYaml(root["waivers"]);
    for (const auto& [name, value] : context_.document.getOverrides().params) contentKey += value;
    // After this form's own edit the editors are up to date, and rebuilding would lose the focus.
    if (std::exchange(contentKey_, contentKey) == contentKey || isOwnEdit_) return;
    for (QLineEdit* edit : findChildren<QLineEdit*>()) edit->setModified(false);
    clearLayout(layout_);
    addFixes();
    addLookups();
    addRuleFiles();
    addParams();
    addWaivers();
}

void LinksForm::addFixes() {
    constexpr std::size_t maxListedValues = 20;
    const Suite& suite = context_.document.getSuite();
    const std::vector<YamlNode>& fixes = context_.document.getRoot()["fixes"].items;
    if (!fixes.empty()) layout_->addWidget(createHeading(tr("Fixes, in the order in which they apply")));
    for (std::size_t index = 0; index < fixes.size(); ++index) {
        const YamlNode& fix = fixes[index];
        layout_->addWidget(createRemovableRow(describeFix(fix, suite, true).toString(),
                                              [index](YamlNode& root) { removeFix(root, index); }));
        if (fix["values"].items.size() < 2 || hasSensitiveValues(fix, suite)) continue;
        std::vector<std::string> replacements;
        for (const YamlNode& entry : fix["values"].items) replacements.push_back(join({entry.key, entry.text}, " → "));
        layout_->addWidget(createMutedLabel(toSingleLine(formatList(replacements, maxListedValues).toString(), 1000)));
    }
}

void LinksForm::addWaivers() {
    constexpr std::size_t maxListed = 50;
    const std::vector<YamlNode>& waivers = context_.document.getRoot()["waivers"].items;
    if (!waivers.empty()) layout_->addWidget(createHeading(tr("Waivers")));
    for (std::size_t index = 0; index < std::min(waivers.size(), maxListed); ++index) {
        const YamlNode& waiver = waivers[index];
        layout_->addWidget(
            createRemovableRow(waiver["until"].text + " " + writeFlowYaml(waiver["row"]), [index](YamlNode& root) {
                YamlNode remaining = root["waivers"];
                remaining.items.erase(remaining.items.begin() + static_cast<std::ptrdiff_t>(index));
                setOrErase(root, "waivers", std::move(remaining));
            }));
        layout_->addWidget(createMutedLabel(toSingleLine(waiver["test"].text + ": " + waiver["reason"].text)));
    }
}

QLineEdit* LinksForm::createLineEdit(const QString& name, const std::string& text,
                                     const std::function<void(YamlNode&, const YamlNode&)>& change) {
    auto* edit = new QLineEdit(toQString(text));
    edit->setAccessibleName(name);
    edit->setPlaceholderText(name);
    forwardUndoShortcuts(edit);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, name, change] {
        if (!edit->isModified() || !isEnabled()) return;
        edit->setModified(false);
        const QScopedValueRollback guard(isOwnEdit_, true);
        context_.document.editTyped(tr("Change “%1”").arg(name), [&](YamlNode& root) {
            change(root, YamlNode::makeScalar(edit->text().trimmed().toStdString()));
        });
    });
    return edit;
}

QWidget* LinksForm::createRemovableRow(const std::string& name, const Edit& change) {
    const QString actionName = tr("Remove %1").arg(toSingleLine(name));
    QToolButton* button = createToolButton("remove", actionName);
    button->setToolTip(toToolTip(actionName));
    connect(button, &QToolButton::clicked, this,
            [this, actionName, change] { context_.document.edit(actionName, change); });
    QLabel* label = new ElidedLabel;
    label->setText(toSingleLine(name));
    QBoxLayout* rowLayout = createHBox({label, button});
    rowLayout->setStretch(0, 1);
    return wrapLayout(rowLayout);
}

QWidget* LinksForm::createFileButton(const QString& text,
                                     const std::function<void(YamlNode&, const std::string&)>& change) {
    QToolButton* button = createToolButton("add", text, true);
    connect(button, &QToolButton::clicked, this, [this, text, change] {
        askForLinkedFile(this, context_.document, text, [this, text, change](const std::string& file) {
            context_.document.edit(text, [&](YamlNode& root) { change(root, file); });
        });
    });
    return wrapLayout(createHBox({button, nullptr}));
}

void LinksForm::addLookups() {
    layout_->addWidget(createHeading(tr("Other tables")));
    for (const YamlNode& sourceNode : context_.document.getRoot()["lookups"].items) {
        const std::string name = sourceNode.key;
        const YamlNode lookup = expandLookupNode(sourceNode);
        const auto createReadEditor = [&](const QString& label, const char* key) {
            return createLineEdit(label, lookup["read"][key].text, [name, key](YamlNode& root, const YamlNode& value) {
                YamlNode node = expandLookupNode(root["lookups"][name]);
                setInSection(node, "read", key, value);
                setInSection(root, "lookups", name, node);
            });
        };
        layout_->addWidget(createRemovableRow(name + ": " + lookup["table"].text,
                                              [name](YamlNode& root) { setInSection(root, "lookups", name, {}); }));
        layout_->addWidget(
            wrapLayout(createHBox({createReadEditor(tr("Sheet"), "sheet"), createReadEditor(tr("Encoding"), "encoding"),
                                   createReadEditor(tr("Last rows to skip"), "skip_last_rows")})));
    }
    layout_->addWidget(createFileButton(tr("Add a table…"), addLookup));
}

void LinksForm::addRuleFiles() {
    layout_->addWidget(createHeading(tr("Rule files")));
    for (std::size_t index = 0; const YamlNode& entry : getIncludes(context_.document.getRoot()).items) {
        layout_->addWidget(createRemovableRow(entry["file"].text, [index](YamlNode& root) {
            editIncludes(
                root, [&](auto& includes) { includes.erase(includes.begin() + static_cast<std::ptrdiff_t>(index)); });
        }));
        addColumnMapping(index++, entry);
    }
    layout_->addWidget(createFileButton(tr("Add a rule file…"), [](YamlNode& root, const std::string& file) {
        editIncludes(root, [&](auto& includes) { includes.push_back(YamlNode::makeMap({{"file", file}})); });
    }));
}

/// Adds a schema column selector for each column that the rule file's tests reference.
void LinksForm::addColumnMapping(std::size_t index, const YamlNode& entry) {
    const Path path = context_.document.getPath().parent_path() / entry["file"].text;
    const YamlNode rules = tryInvoke([&] {
                               return is_regular_file(path) ? parseSuite(readSuiteText(path), path) : YamlNode();
                           }).value_or(YamlNode());
    ColumnRenamer collector;
    for (YamlNode test : rules["tests"].items) collector.apply(test);
    auto* form = new QFormLayout;
    form->setContentsMargins(12, 0, 0, 0);
    for (const auto& [key, ruleColumn] : collector.referencedNames) {
        ComboOptions options;
        for (const Field& field : context_.document.getSuite().fields)
            options.emplace_back(toSingleLine(field.name), toQString(field.name));
        QComboBox* box = createComboBox();
        box->setAccessibleName(tr("Column for %1").arg(toSingleLine(ruleColumn)));
        setComboOptions(
            box, options,
            toQString(entry["columns"][ruleColumn].isBlank() ? ruleColumn : entry["columns"][ruleColumn].text));
        connect(box, &QComboBox::activated, this, [this, box, index, name = ruleColumn] {
            context_.document.edit(tr("Map a column"), [&](YamlNode& root) {
                editIncludes(root, [&](auto& includes) {
                    setInSection(includes.at(index), "columns", name,
                                 YamlNode::makeScalar(box->currentData().toString().toStdString()));
                });
            });
        });
        form->addRow(createLabel(toSingleLine(ruleColumn)), box);
    }
    layout_->addWidget(wrapLayout(form));
}

void LinksForm::addParams() {
    layout_->addWidget(createHeading(tr("Values that change by delivery")));
    layout_->addWidget(createMutedLabel(tr("Write ${name} in a test where the value belongs.")));
    for (const YamlNode& param : context_.document.getRoot()["params"].items) {
        const std::string name = param.key;
        layout_->addWidget(
            createRemovableRow(name, [name](YamlNode& root) { setInSection(root, "params", name, {}); }));
        layout_->addWidget(createLineEdit(
            tr("Default of %1").arg(toSingleLine(name)), param.text,
            [name](YamlNode& root, const YamlNode& value) { root.getOrInsert("params").set(name, value); }));
        if (const auto& overrides = context_.document.getOverrides().params; overrides.contains(name))
            layout_->addWidget(createMutedLabel(tr("For this delivery: %1").arg(toSingleLine(overrides.at(name)))));
    }
    auto* nameEdit = new QLineEdit;
    nameEdit->setPlaceholderText(tr("Name of a new value"));
    nameEdit->setAccessibleName(nameEdit->placeholderText());
    QToolButton* button = createToolButton("add", tr("Add the value"));
    const auto addParam = [this, nameEdit] {
        const std::string name = nameEdit->text().trimmed().toStdString();
        if (name.empty()) return;
        context_.document.editTyped(tr("Add the value"), [&](YamlNode& root) {
            if (root.find("params") == nullptr) setInSection(root, "params", name, YamlNode::makeScalar("?"));
            root.getOrInsert("params").set(name, {});
        });
    };
    connect(nameEdit, &QLineEdit::returnPressed, this, addParam);
    connect(button, &QToolButton::clicked, this, addParam);
    layout_->addWidget(wrapLayout(createHBox({nameEdit, button})));
}

}  // namespace rowgate::ui
