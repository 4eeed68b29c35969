#include "ui/editors/list_field.h"

#include <QSignalBlocker>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

#include "model/expr/parser.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

using Shape = Parameter::Shape;

ListField::ListField(const EditorContext& context, const Parameter& parameter) : FormField(context, parameter) {
    const bool isMap = parameter.shape == Shape::Map;
    const QString label = toQString(parameter.label);
    setUpTwoColumnList(list_);
    key_->setPlaceholderText(tr("This text"));
    key_->setAccessibleName(tr("Text to replace"));
    text_->setPlaceholderText(isMap ? tr("with this")
                              : parameter.example.empty()
                                  ? tr("Type one to add")
                                  : tr("Type one, such as “%1”").arg(toQString(parameter.example)));
    text_->setAccessibleName(tr("Add to %1").arg(label));
    QToolButton* addButton = createToolButton("add", tr("Add"));
    QWidget* inputRow = wrapLayout(createHBox({key_, text_, addButton}));
    setLayout(createVBox({list_, inputRow}));
    layout()->setSpacing(3);
    key_->setHidden(!isMap);
    inputRow->setHidden(!isMap && parameter.shape != Shape::List);
    setPrimaryEditor(list_);
    inputRow->setAccessibleName(label);  // `list_` is hidden while it has no entries.

    connect(addButton, &QToolButton::clicked, this, &ListField::addTypedEntry);
    connect(text_, &QLineEdit::editingFinished, this, &ListField::addTypedEntry);
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        // Deferred: the list is still handling `item`, which the change may delete.
        QTimer::singleShot(0, this,
                           [this, entry = entries_.at(list_->indexOfTopLevelItem(item)),
                            isChecked = item->checkState(0) == Qt::Checked] { setChecked(entry, isChecked); });
    });
}

std::vector<YamlNode> ListField::getItems() const {
    return getParameter().shape == Shape::Map ? getValue().items : YamlNode::makeList(getValue().getTexts()).items;
}

std::vector<ListField::Entry> ListField::listCandidates() const {
    constexpr std::size_t maxValues = 200;
    const std::vector<Field>& fields = getContext().document.getSuite().fields;
    std::vector<Entry> entries;
    for (const Parameter::Choice& choice : getParameter().choices)
        entries.push_back({{}, std::string(choice.value), toQString(choice.label)});
    if (getParameter().shape == Shape::Columns) {
        for (const Field& field : fields) entries.push_back({{}, field.name});
    }
    if (getParameter().shape == Shape::LookupColumns) {
        for (const std::string& name : getContext().lookupHeaders.getColumnNames(getLookupName(getOwner())))
            entries.push_back({{}, name});
    }
    if (const auto& table = getContext().session.getTable(); table && getOwner()["kind"].text == "header") {
        for (const std::string& header : table->getLayout().headers) entries.push_back({{}, header});
    }
    if (getParameter().key == "thousands")
        entries = {{{}, ",", tr("Comma: 1,250")},
                   {{}, ".", tr("Point: 1.250")},
                   {{}, " ", tr("Space: 1 250")},
                   {{}, "'", tr("Apostrophe: 1'250")}};

    const std::optional<std::size_t> columnIndex =
        getParameter().key == "values" ? Scope{fields}.findColumn(getOwner()["column"].text) : std::nullopt;
    const auto profile = columnIndex ? getContext().profiles.getByColumn(*columnIndex) : nullptr;
    if (!profile) return entries;
    const QString countFormat =
        getContext().profiles.isComplete(*getContext().session.getPosition(*columnIndex)) ? "%1" : tr("%1 so far");
    for (const CountedValue& counted : profile->values) {
        if (entries.size() < maxValues)
            entries.push_back({{}, counted.text, {}, countFormat.arg(formatCount(counted.count))});
    }
    return entries;
}

void ListField::refresh() {
    const std::vector<YamlNode> checked = getItems();
    std::vector<Entry> entries = listCandidates();
    for (const YamlNode& item : checked) {
        if (std::ranges::any_of(entries, [&](const Entry& entry) { return entry.matches(item); })) continue;
        entries.push_back(
            {item.key, item.text,
             getParameter().shape == Shape::Map ? toSingleLine(item.key + " → " + item.text) : QString()});
    }
    const QSignalBlocker blocker(list_);
    const bool isFirstFill = entries_.empty();
    entries_ = std::move(entries);
    while (list_->topLevelItemCount() > std::ssize(entries_))
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const Entry& entry = entries_[index];
        QTreeWidgetItem* item =
            index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
        item->setText(0, entry.label.isEmpty() ? toSingleLine(entry.text) : entry.label);
        // The columns of two composite keys are paired by order.
        const auto match = std::ranges::find(checked, entry.text, &YamlNode::text);
        const bool isPaired = !getLookupName(getOwner()).empty() && getParameter().key != "filled" &&
                              checked.size() > 1 && match != checked.end();
        item->setText(1, isPaired ? QString::number(match - checked.begin() + 1) : entry.countLabel);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setCheckState(0, std::ranges::any_of(checked, [&](const YamlNode& other) { return entry.matches(other); })
                                   ? Qt::Checked
                                   : Qt::Unchecked);
    }
    constexpr int maxVisibleRows = 5;
    list_->setHidden(entries_.empty());
    list_->setFixedHeight(std::min(list_->topLevelItemCount(), maxVisibleRows) * std::max(0, list_->sizeHintForRow(0)) +
                          2 * list_->frameWidth());
    if (!isFirstFill || checked.empty()) return;
    // Deferred until the list has its size.
    const auto first =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.matches(checked.front()); });
    QTimer::singleShot(0, this, [this, index = static_cast<int>(first - entries_.begin())] {
        list_->scrollToItem(list_->topLevelItem(index));
    });
}

void ListField::setChecked(const Entry& entry, bool isChecked) {
    YamlNode updated = getParameter().shape == Shape::Map ? YamlNode::makeMap() : YamlNode::makeList();
    updated.items = getItems();
    std::erase_if(updated.items, [&](const YamlNode& item) {
        return entry.matches(item) || (!entry.key.empty() && item.key == entry.key);
    });
    if (isChecked) updated.items.push_back({.text = entry.text, .key = entry.key});
    commitValue(updated);
}

void ListField::addTypedEntry() {
    if ((getParameter().shape == Shape::Map ? key_ : text_)->text().isEmpty()) return;
    const Entry entry{key_->text().toStdString(), text_->text().toStdString()};
    key_->clear();
    text_->clear();
    setChecked(entry, true);
}

}  // namespace rowgate::ui
