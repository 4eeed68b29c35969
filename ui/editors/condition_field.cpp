#include "ui/editors/condition_field.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

ConditionField::ConditionField(const EditorContext& context, const Parameter& parameter)
    : FormField(context, parameter),
      onlyIf_(new QCheckBox(tr("Only if…"))),
      premise_(new ClauseList(context, tr("If all of these are true"), tr("If any of these is true"))),
      conclusion_(new ClauseList(context, tr("All of these must be true"), tr("Any of these must be true"))),
      skipEmpty_(new QCheckBox(tr("Skip rows where these are empty"))),
      builder_(wrapLayout(createVBox({onlyIf_, premise_, conclusion_, skipEmpty_}))),
      textEditor_(new ExpressionEdit(context.document, toQString(parameter.example))) {
    tabs_->addTab(tr("Builder"));
    tabs_->addTab(tr("Text"));
    tabs_->setAccessibleName(tr("Condition editing mode"));
    setLayout(createVBox({tabs_, builder_, textEditor_}));
    textEditor_->focusProxy()->setAccessibleName(toQString(parameter.label));
    skipEmpty_->setChecked(true);
    setFocusProxy(tabs_);

    connect(tabs_, &QTabBar::currentChanged, this, &ConditionField::updatePage);
    connect(textEditor_, &ExpressionEdit::edited, this, [this](const QString& text) { commitValue(text, true); });
    for (const ClauseList* list : {premise_, conclusion_})
        connect(list, &ClauseList::changed, this, &ConditionField::emitChanges);
    connect(skipEmpty_, &QCheckBox::clicked, this, [this] { emitChanges(false); });
    connect(onlyIf_, &QCheckBox::clicked, this, [this](bool isChecked) {
        premise_->setGroup(isChecked ? ClauseGroup{.clauses = {premise_->makeDefaultClause()}} : ClauseGroup());
        emitChanges(false);
    });
}

void ConditionField::refresh() {
    const Scope scope{getContext().document.getSuite().fields};
    textEditor_->setText(toQString(getValue().text));
    const std::optional<ClauseRule> clauses = buildClauses().toExpression(scope) == getValue().text
                                                  ? buildClauses()
                                                  : ClauseRule::parse(getValue().text, scope);
    tabs_->setTabEnabled(0, clauses.has_value());
    tabs_->setTabToolTip(0, clauses ? "" : tr("This condition is too complex for the builder."));
    if (clauses) {
        premise_->setGroup(clauses->premise);
        conclusion_->setGroup(clauses->conclusion);
        const std::string& where = getOwner()["where"].text;
        const std::string notNullFilter = clauses->getNonEmptyFilter(scope);
        // The builder must not overwrite a user-written `where`.
        skipEmpty_->setEnabled(where.empty() || where == notNullFilter);
        if (!notNullFilter.empty() || !where.empty()) skipEmpty_->setChecked(where == notNullFilter);
        skipEmpty_->setHidden(notNullFilter.empty());
    }
    updatePage();
}

void ConditionField::updatePage() {
    builder_->setHidden(tabs_->currentIndex() != 0);
    textEditor_->setHidden(tabs_->currentIndex() != 1);
    onlyIf_->setChecked(!premise_->getGroup().clauses.empty());
    premise_->setHidden(!onlyIf_->isChecked());
}

void ConditionField::emitChanges(bool isTyped) {
    const Scope scope{getContext().document.getSuite().fields};
    KeyChanges changes{{std::string(getParameter().key), YamlNode::makeScalar(buildClauses().toExpression(scope))}};
    if (skipEmpty_->isEnabled())
        changes.emplace_back(
            "where", YamlNode::makeScalar(skipEmpty_->isChecked() ? buildClauses().getNonEmptyFilter(scope) : ""));
    emit changed(changes, isTyped);
    updatePage();
}

}  // namespace rowgate::ui
