#include "ui/editors/form.h"

#include <QLabel>
#include <algorithm>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

namespace {

bool isApplicable(const Parameter& parameter, const YamlNode& node) {
    if (parameter.key.starts_with("table_") || parameter.shape == Parameter::Shape::LookupColumns)
        return !getLookupName(node).empty();
    return parameter.types.empty() ||
           std::ranges::any_of(parameter.types, [&](Type type) { return getTypeKeyword(type) == node["type"].text; });
}

}  // namespace

Form::Form(EditorContext& context, Location location, const Parameters& parameters,
           std::set<std::string_view> advancedKeys)
    : context_(context),
      location_(std::move(location)),
      advancedKeys_(std::move(advancedKeys)),
      moreButton_(createToolButton("down", tr("More"), true)) {
    layout_->setContentsMargins({});
    layout_->setVerticalSpacing(6);
    setLayout(layout_);
    for (const bool isAdvanced : {false, true}) {
        for (const Parameter& parameter : parameters) {
            if (!parameter.label.empty() && advancedKeys_.contains(parameter.key) == isAdvanced) addField(parameter);
        }
    }
    layout_->addRow(wrapLayout(createHBox({moreButton_, nullptr})));
    connect(moreButton_, &QToolButton::clicked, this, [this] {
        advancedKeys_.clear();
        refresh();
    });
    connect(&context.profiles, &ProfileCache::changed, this, &Form::refresh);
    connect(&context.lookupHeaders, &LookupHeaders::changed, this, &Form::refresh);
    refresh();
}

void Form::addField(const Parameter& parameter) {
    FormField* field = FormField::createField(context_, parameter);
    QWidget* widget = field;
    if (field->getLabelPosition() == FormField::LabelPosition::None) {
        layout_->addRow(field);
    } else if (field->getLabelPosition() == FormField::LabelPosition::Above) {
        widget = wrapLayout(createVBox({createLabel(toQString(parameter.label)), field}));
        widget->layout()->setSpacing(3);
        layout_->addRow(widget);
    } else {
        QLabel* label = createLabel(toQString(parameter.label));
        label->setWordWrap(false);
        layout_->addRow(label, field);
    }
    rows_.push_back({field, widget});
    connect(field, &FormField::changed, this, [this, field](const KeyChanges& changes, bool isTyped) {
        if (isEnabled()) applyChanges(field->getParameter(), changes, isTyped);
    });
}

void Form::applyChanges(const Parameter& parameter, const KeyChanges& changes, bool isTyped) {
    if (location_.section == "read") {
        context_.setReadOption(changes.front().first, changes.front().second);
        return;
    }
    const Origin origin = location_.origin;
    const QString mergeKey =
        QString("%1 %2 %3").arg(static_cast<int>(origin.part)).arg(origin.index).arg(toQString(parameter.key));
    const auto edit = [&](YamlNode& root) {
        for (const auto& [key, value] : changes) {
            if (!location_.section.empty()) {
                setInSection(root, location_.section, key, value);
            } else if (parameter.shape == Parameter::Shape::Lookup && value.find("table") != nullptr) {
                const std::string name = addLookup(root, value["table"].text);
                getNodeAt(root, origin).set(key, YamlNode::makeScalar(name));
            } else if (origin.part == Origin::Part::Column) {
                setInColumn(root, origin.index, key, value);
            } else {
                setOrErase(getNodeAt(root, origin), key, value);
            }
        }
    };
    context_.document.editTyped(tr("Change “%1”").arg(toQString(parameter.label)), edit,
                                isTyped ? mergeKey : QString());
}

void Form::refresh() {
    const YamlNode& root = context_.document.getRoot();
    const YamlNode& node = location_.section.empty() ? getNodeAt(root, location_.origin) : root[location_.section];
    bool hasCollapsed = false;
    for (FieldRow& fieldRow : rows_) {
        const Parameter& parameter = fieldRow.field->getParameter();
        fieldRow.wasSet = fieldRow.wasSet || node.find(getParameterKey(node, parameter)) != nullptr;
        const bool isRelevant = node.find(parameter.key) != nullptr || isApplicable(parameter, node);
        const bool isCollapsed = advancedKeys_.contains(parameter.key) && !fieldRow.wasSet;
        hasCollapsed = hasCollapsed || (isRelevant && isCollapsed);
        if (layout_->isRowVisible(fieldRow.widget) != (isRelevant && !isCollapsed))
            layout_->setRowVisible(fieldRow.widget, isRelevant && !isCollapsed);
        if (isRelevant && !isCollapsed) fieldRow.field->setOwner(node);
    }
    layout_->setRowVisible(moreButton_->parentWidget(), hasCollapsed);
}

}  // namespace rowgate::ui
