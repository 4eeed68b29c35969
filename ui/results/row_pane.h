#pragma once

#include <QTreeWidget>

#include "model/execution/row_report.h"
#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows each test's result for the selected row, and compares a duplicate with its matching row.
class RowPane final : public LazyPane {
    Q_OBJECT
public:
    explicit RowPane(EditorContext& context);

protected:
    void refresh() override;

private:
    struct RowDetails {
        Row row;
        std::vector<RowFinding> findings;
        std::optional<Row> otherRow{};
    };

    void showDetails(const Run& run, const RowDetails& details);
    void addSuggestions(const Run& run, const RowDetails& details);
    void showComparison(const Run& run, const Row& selected, const Row& other);

    EditorContext& context_;
    CountList* findings_;
    QTreeWidget* comparison_ = new QTreeWidget;
    BackgroundJob readJob_;
};

}  // namespace rowgate::ui
