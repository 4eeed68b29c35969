#pragma once

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QWidget>
#include <functional>

#include "ui/common/widgets.h"
#include "ui/grid/grid.h"
#include "ui/grid/read_options_bar.h"

namespace rowgate::ui {

/// The grid with its filter, search and read option controls.
class TablePane final : public QWidget {
    Q_OBJECT
public:
    explicit TablePane(EditorContext& context);

    [[nodiscard]] Grid& getGrid() const { return *grid_; }

    [[nodiscard]] QList<QAction*> getActions() const { return actions_; }

private:
    QAction* registerAction(const QString& iconName, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& callback);
    QWidget* createFilterButtons();
    QWidget* createSearchBar();
    void findText();
    void askForRow();
    void refresh();

    EditorContext& context_;
    Grid* grid_;
    ReadOptionsBar* readBar_;
    QToolButton* sourceButton_;
    std::vector<QAction*> filters_;
    StatusPane* chip_ = new StatusPane;
    QLabel* chipText_;
    QToolButton* showAll_ = createToolButton("close", tr("Show all rows"), true);
    QLineEdit* searchEdit_ = new QLineEdit;
    QList<QAction*> actions_;
};

}  // namespace rowgate::ui
