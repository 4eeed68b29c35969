#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <array>

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Compares two runs. The later run can be accepted as the baseline.
class ComparePane final : public LazyPane {
    Q_OBJECT

public:
    explicit ComparePane(EditorContext& context);

protected:
    void refresh() override;

private:
    void askToChangeBaseline();
    void showComparison(const RecordedRun& before, const RecordedRun& after);

    EditorContext& context_;
    std::array<QComboBox*, 2> boxes_{createComboBox(), createComboBox()};
    std::array<std::optional<std::int64_t>, 2> selectedIds_;  // Defaults to the last two runs.
    RecordedRun laterRun_;
    QPushButton* acceptButton_;
    QLabel* summary_;
    QTreeWidget* changes_ = new QTreeWidget;
    QWidget* selectorRow_;
};

}  // namespace rowgate::ui
