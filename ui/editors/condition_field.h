#pragma once

#include <QCheckBox>
#include <QTabBar>

#include "ui/editors/clause_list.h"
#include "ui/editors/expression_edit.h"
#include "ui/editors/form_field.h"

namespace rowgate::ui {

/// Edits a condition in a builder or as text, kept in sync where the builder can represent it.
class ConditionField final : public FormField {
    Q_OBJECT
public:
    ConditionField(const EditorContext& context, const Parameter& parameter);

    [[nodiscard]] LabelPosition getLabelPosition() const override { return LabelPosition::None; }

protected:
    void refresh() override;

private:
    [[nodiscard]] ClauseRule buildClauses() const { return {premise_->getGroup(), conclusion_->getGroup()}; }
    void emitChanges(bool isTyped);
    void updatePage();

    QTabBar* tabs_ = new QTabBar;
    QCheckBox* onlyIf_;
    ClauseList* premise_;
    ClauseList* conclusion_;
    QCheckBox* skipEmpty_;
    QWidget* builder_;
    ExpressionEdit* textEditor_;
};

}  // namespace rowgate::ui
