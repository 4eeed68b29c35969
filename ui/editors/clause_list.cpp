#include "ui/editors/clause_list.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSignalBlocker>
#include <QToolButton>
#include <utility>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

ClauseList::ClauseList(const EditorContext& context, const QString& allLabel, const QString& anyLabel)
    : context_(context), conjunction_(createComboBox()), clauseLayout_(createVBox({})) {
    conjunction_->addItems({allLabel, anyLabel});
    conjunction_->setAccessibleName(allLabel);
    QToolButton* addButton = createToolButton("add", tr("Add a comparison"));
    setLayout(createVBox({wrapLayout(createHBox({conjunction_, addButton})), wrapLayout(clauseLayout_)}));
    clauseLayout_->setContentsMargins(12, 0, 0, 0);
    connect(conjunction_, &QComboBox::activated, this, [this](int index) {
        group_.isOr = index == 1;
        emit changed(false);
    });
    connect(addButton, &QToolButton::clicked, this, [this] {
        group_.clauses.push_back(makeDefaultClause());
        rebuildEditors();
        emit changed(false);
    });
}

Clause ClauseList::makeDefaultClause() const {
    const std::vector<Field>& fields = context_.document.getSuite().fields;
    const std::size_t index = context_.session.getColumnAt(context_.selection.getPosition().value_or(0)).value_or(0);
    return {fields.empty() ? "" : fields[index].name, Clause::Operator::NotEmpty};
}

void ClauseList::setGroup(const ClauseGroup& group) {
    if (std::exchange(group_, group) != group) rebuildEditors();
}

void ClauseList::rebuildEditors() {
    conjunction_->setCurrentIndex(group_.isOr ? 1 : 0);
    clearLayout(clauseLayout_);
    for (std::size_t index = 0; index < group_.clauses.size(); ++index) clauseLayout_->addWidget(createEditor(index));
}

void ClauseList::populateOperands(QComboBox* box, const Clause& clause) const {
    constexpr int maxValues = 12;
    const std::vector<Field>& fields = context_.document.getSuite().fields;
    const std::optional<std::size_t> columnIndex = Scope{fields}.findColumn(clause.column);
    const QSignalBlocker blocker(box);
    box->clear();
    if (const auto profile = columnIndex ? context_.profiles.getByColumn(*columnIndex) : nullptr;
        profile && profile->type == Type::Text) {
        for (const CountedValue& value : profile->values) {
            if (box->count() < maxValues) box->addItem(toQString(value.text));
        }
    }
    for (std::size_t other = 0; columnIndex && other < fields.size() && !clause.takesList(); ++other) {
        const Type type = fields[other].format.type;
        const Type columnType = fields[*columnIndex].format.type;
        if (other != columnIndex &&
            (type == columnType || (isNumber(type) && isNumber(columnType)) || (hasDate(type) && hasDate(columnType))))
            box->addItem('[' + toQString(fields[other].name) + ']');
    }
    box->setEditText(clause.operandIsColumn ? '[' + toQString(clause.operand) + ']' : toQString(clause.operand));
    box->lineEdit()->setPlaceholderText(clause.takesList() ? tr("one; another; a third")
                                                           : tr("a value, or [a column]"));
    box->setHidden(!clause.takesOperand());
}

void ClauseList::setOperand(Clause& clause, const QString& text) const {
    const std::string inner = text.mid(1, text.size() - 2).toStdString();
    clause.operandIsColumn = !clause.takesList() && text.startsWith('[') && text.endsWith(']') &&
                             Scope{context_.document.getSuite().fields}.findColumn(inner);
    clause.operand = clause.operandIsColumn ? inner : text.trimmed().toStdString();
}

QWidget* ClauseList::createEditor(std::size_t index) {
    const Clause& clause = group_.clauses[index];
    QComboBox* columnBox = createComboBox();
    QComboBox* operatorBox = createComboBox();
    QComboBox* operandBox = createComboBox();
    QToolButton* removeButton = createToolButton("close", tr("Remove this comparison"));
    columnBox->setAccessibleName(tr("Column"));
    operatorBox->setAccessibleName(tr("Comparison"));
    operandBox->setAccessibleName(tr("Value"));
    operandBox->setEditable(true);
    operandBox->setCompleter(nullptr);
    operandBox->setInsertPolicy(QComboBox::NoInsert);
    forwardUndoShortcuts(operandBox);

    auto* layout = new QGridLayout;
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(columnBox, 0, 0);
    layout->addWidget(operatorBox, 0, 1);
    layout->addWidget(removeButton, 0, 2);
    layout->addWidget(operandBox, 1, 0, 1, 2);
    QWidget* editor = wrapLayout(layout);

    ComboOptions columns;
    for (const Field& field : context_.document.getSuite().fields)
        columns.emplace_back(toSingleLine(field.name), toQString(field.name));
    setComboOptions(columnBox, columns, toQString(clause.column));
    for (int value = 0; value <= static_cast<int>(Clause::Operator::NotEmpty); ++value)
        operatorBox->addItem(toQString(describe(static_cast<Clause::Operator>(value))));
    operatorBox->setCurrentIndex(static_cast<int>(clause.op));
    populateOperands(operandBox, clause);

    const auto updateClause = [this, index, columnBox, operatorBox, operandBox] {
        Clause& edited = group_.clauses[index];
        edited.column = columnBox->currentData().toString().toStdString();
        edited.op = static_cast<Clause::Operator>(operatorBox->currentIndex());
        setOperand(edited, edited.takesOperand() ? operandBox->currentText() : "");
        populateOperands(operandBox, edited);
        emit changed(false);
    };
    connect(columnBox, &QComboBox::activated, this, updateClause);
    connect(operatorBox, &QComboBox::activated, this, updateClause);
    connect(operandBox, &QComboBox::editTextChanged, this, [this, index](const QString& text) {
        setOperand(group_.clauses[index], text);
        emit changed(true);
    });
    connect(removeButton, &QToolButton::clicked, this, [this, index] {
        group_.clauses.erase(group_.clauses.begin() + static_cast<std::ptrdiff_t>(index));
        rebuildEditors();
        emit changed(false);
    });
    return editor;
}

}  // namespace rowgate::ui
