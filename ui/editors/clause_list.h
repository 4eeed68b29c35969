#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QWidget>

#include "model/expr/clauses.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Edits a group of comparisons, each with a column, an operator and an operand.
class ClauseList final : public QWidget {
    Q_OBJECT
public:
    ClauseList(const EditorContext& context, const QString& allLabel, const QString& anyLabel);

    void setGroup(const ClauseGroup& group);
    [[nodiscard]] const ClauseGroup& getGroup() const { return group_; }

    /// Returns a clause that is valid for every column type.
    [[nodiscard]] Clause makeDefaultClause() const;

signals:
    void changed(bool isTyped);

private:
    void rebuildEditors();
    QWidget* createEditor(std::size_t index);
    void populateOperands(QComboBox* box, const Clause& clause) const;
    void setOperand(Clause& clause, const QString& text) const;

    const EditorContext& context_;
    ClauseGroup group_;
    QComboBox* conjunction_;
    QBoxLayout* clauseLayout_;
};

}  // namespace rowgate::ui
