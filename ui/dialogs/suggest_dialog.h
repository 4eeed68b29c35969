#pragma once

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Lists the open findings and the rules that the table follows, to add several of them as one undo step.
class SuggestDialog final : public QDialog {
    Q_OBJECT
public:
    SuggestDialog(EditorContext& context, QWidget* parent);

    void accept() override;

private:
    void syncWithFindings();
    void addRow(const FindingCache::Item& item);
    void updateAddButton();
    [[nodiscard]] bool isChecked(int index) const { return list_->item(index, 0)->checkState() == Qt::Checked; }

    EditorContext& context_;
    QLabel* summary_;
    QProgressBar* progress_ = new QProgressBar;
    QTableWidget* list_ = new QTableWidget(0, 3);
    QPushButton* addButton_ = nullptr;
    std::optional<FindingCache::Items> items_;  // Parallel to the rows of `list_`.
};

}  // namespace rowgate::ui
