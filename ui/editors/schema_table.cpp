#include "ui/editors/schema_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPersistentModelIndex>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <set>

#include "model/discovery/starter_suite.h"
#include "model/suite/sections.h"
#include "model/value/format_inference.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/editors/form_field.h"

namespace rowgate::ui {

namespace {

using Shape = Parameter::Shape;

class ChoiceDelegate final : public QStyledItemDelegate {
public:
    explicit ChoiceDelegate(SchemaModel& model) : QStyledItemDelegate(&model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const Parameter* parameter = model_.getParameter(index.column());
        if (parameter->shape != Shape::Choice) return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        for (const Parameter::Choice& choice : parameter->choices) box->addItem(toQString(choice.label));
        connect(box, &QComboBox::activated, &model_,
                [this, box, cell = QPersistentModelIndex(index)] { setModelData(box, &model_, cell); });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

private:
    SchemaModel& model_;
};

}  // namespace

SchemaModel::SchemaModel(EditorContext& context) : context_(context), parameters_(getSchemaColumnParameters()) {
    const std::set<std::string_view> shownKeys{"name", "type", "presence", "nullable", "sensitive"};
    std::erase_if(parameters_, [&](const Parameter& parameter) { return !shownKeys.contains(parameter.key); });
    connect(&context.document, &Document::changed, this, &SchemaModel::syncWithDocument);
    connect(&context.session, &Session::bindingChanged, this, &SchemaModel::syncWithDocument);
}

void SchemaModel::syncWithDocument() {
    const auto rows = static_cast<int>(context_.document.getSuite().fields.size());
    if (rows != rowCount_) {
        beginResetModel();
        rowCount_ = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

const Parameter* SchemaModel::getParameter(int column) const {
    return column >= 0 && column < std::ssize(parameters_) ? &parameters_[column] : nullptr;
}

int SchemaModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(parameters_.size()) + 1;
}

QVariant SchemaModel::getNotesData(std::size_t column, int role) const {
    const Suite& suite = context_.document.getSuite();
    if (column >= suite.fields.size()) return {};
    const Message error = context_.document.getErrorAt({Origin::Part::Column, column});
    const bool isMissing = context_.session.getTable() && !context_.session.getPosition(column);
    const bool hasError = !error.empty() || (isMissing && suite.columns[column].presence == Presence::Required);
    std::vector<FormatOption> options = getFormatOptions(suite.fields[column].format);
    std::erase_if(options, [](const FormatOption& option) { return option.key == "type"; });
    const QString text = !error.empty() ? toQString(error)
                         : isMissing    ? tr("Not in the table")
                                        : toSingleLine(formatOptions(options));
    if (role == Qt::ForegroundRole) return getTextColor(hasError ? StatusColor::Error : StatusColor::Muted);
    if (role == Qt::DecorationRole && hasError) return getStatusIcon(StatusColor::Error);
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? toToolTip(text) : QVariant();
}

QVariant SchemaModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.row());
    const Parameter* parameter = getParameter(index.column());
    if (parameter == nullptr) return getNotesData(column, role);
    const YamlNode& node = getNodeAt(context_.document.getRoot(), {Origin::Part::Column, column});
    if (parameter->shape == Shape::Flag)
        return role == Qt::CheckStateRole ? QVariant(getFlagValue(node, *parameter) ? Qt::Checked : Qt::Unchecked)
                                          : QVariant();
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    const std::string text = getParameterText(node, *parameter);
    const auto choice = std::ranges::find(parameter->choices, text, &Parameter::Choice::value);
    return choice == parameter->choices.end() ? toQString(text) : toQString(choice->label);
}

QVariant SchemaModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
    return getParameter(section) == nullptr ? tr("Notes") : toQString(getParameter(section)->label);
}

Qt::ItemFlags SchemaModel::flags(const QModelIndex& index) const {
    const Parameter* parameter = index.isValid() ? getParameter(index.column()) : nullptr;
    if (parameter == nullptr) return QAbstractTableModel::flags(index);
    return QAbstractTableModel::flags(index) |
           (parameter->shape == Shape::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool SchemaModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (getParameter(index.column()) == nullptr || value == data(index, role)) return false;
    const Parameter& parameter = *getParameter(index.column());
    std::string text = role == Qt::CheckStateRole ? (value == Qt::Checked ? "true" : "false")
                                                  : value.toString().trimmed().toStdString();
    for (const Parameter::Choice& choice : parameter.choices) {
        if (choice.label.toString() == text) text = choice.value;
    }
    if (text.empty()) return false;
    if (parameter.shape == Shape::Flag && text == parameter.defaultValue) text.clear();
    context_.document.edit(tr("Change “%1”").arg(toQString(parameter.label)), [&](YamlNode& root) {
        setInColumn(root, index.row(), parameter.key, YamlNode::makeScalar(text));
    });
    return true;
}

SchemaTable::SchemaTable(EditorContext& context) : context_(context), model_(context) {
    view_->setAccessibleName(tr("The schema's columns"));
    view_->setModel(&model_);
    view_->setItemDelegate(new ChoiceDelegate(model_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed);
    view_->setTabKeyNavigation(false);
    view_->setWordWrap(false);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    view_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 18);
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setStretchLastSection(true);

    QToolButton* addButton = createToolButton("add", tr("Add a column"), true);
    QToolButton* removeButton = createToolButton("remove", tr("Remove the column"), true);
    removeButton->setEnabled(false);
    setLayout(createHBox({view_, wrapLayout(createVBox({addButton, removeButton, nullptr}, 4))}));
    layout()->setSpacing(0);
    connect(addButton, &QToolButton::clicked, this, &SchemaTable::addColumn);
    connect(removeButton, &QToolButton::clicked, this, &SchemaTable::removeColumn);
    connect(&model_, &SchemaModel::modelReset, removeButton, [removeButton] { removeButton->setEnabled(false); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, removeButton](const QModelIndex& cell) {
                removeButton->setEnabled(cell.isValid() && model_.rowCount() > 1);
                if (cell.isValid())
                    context_.selection.select({{Origin::Part::Column, static_cast<std::size_t>(cell.row())}});
            });
}

void SchemaTable::addColumn() {
    // Adds the first table column that is not in the schema, or else a placeholder to rename.
    const std::vector<ColumnGuess>& guesses = context_.session.getInferredColumns();
    const auto unmapped = std::ranges::find_if(
        guesses, [&](const ColumnGuess& guess) { return !context_.session.getColumnAt(guess.position); });
    const bool needsName = unmapped == guesses.end();
    const YamlNode node = needsName
                              ? YamlNode::makeMap({{"name", tr("Column %1").arg(model_.rowCount() + 1).toStdString()}})
                              : createColumnNode(*unmapped);
    context_.document.edit(tr("Add a column"), [&](YamlNode& root) {
        getColumnsNode(root).insert(getColumnsNode(root).items.size(), node);
    });
    view_->setCurrentIndex(model_.index(model_.rowCount() - 1, 0));
    if (needsName) view_->edit(view_->currentIndex());
}

void SchemaTable::removeColumn() {
    const int index = view_->currentIndex().row();
    context_.document.edit(tr("Remove a column"), [&](YamlNode& root) {
        getColumnsNode(root).items.erase(getColumnsNode(root).items.begin() + index);
    });
    view_->setCurrentIndex(model_.index(std::min(index, model_.rowCount() - 1), 0));
}

}  // namespace rowgate::ui
