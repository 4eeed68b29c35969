#pragma once

#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>

#include "ui/grid/grid_model.h"
#include "ui/grid/headers.h"

namespace rowgate::ui {

class Grid final : public QTableView {
    Q_OBJECT
public:
    explicit Grid(EditorContext& context);

    /// Covers all rows, not only the model's window. The caller adds it to a layout.
    [[nodiscard]] QScrollBar* getScrollBar() const { return scrollBar_; }
    [[nodiscard]] GridModel& getModel() { return model_; }

    /// Selects row `number`, or the next existing row, and clears a filter that hides it.
    void goToRow(RowNumber number);
    void goToFailure(bool isForward);

    /// Copies tab-separated text.
    void copySelection();

    /// Qt's implementation stops one row short at the end of the table.
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void updateGeometries() override;

private:
    void syncWithFilter();

    void scrollToIndex(std::int64_t top);
    void setCurrentCell(std::int64_t rowIndex, int position);
    void scrollToColumn(int position);
    void fitColumns();
    void fitSuggestions();
    [[nodiscard]] int countVisibleRows() const;
    [[nodiscard]] QString getPlaceholder() const;

    EditorContext& context_;
    GridModel model_;
    ColumnHeader* header_;
    QScrollBar* scrollBar_ = new QScrollBar;
    std::pair<Selection::Filter, QString> filterKey_;
    std::vector<int> widths_;
    bool isFitted_ = false;
    bool isSliding_ = false;
    BackgroundJob copyJob_;
};

}  // namespace rowgate::ui
