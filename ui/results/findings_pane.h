#pragma once

#include "ui/common/widgets.h"
#include "ui/results/finding_list.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Lists the table's findings by rank. Each can be shown in the grid, accepted as a test or dismissed.
class FindingsPane final : public LazyPane {
    Q_OBJECT
public:
    explicit FindingsPane(EditorContext& context);

protected:
    void refresh() override;

private:
    void showRows(const std::shared_ptr<const FindingCache::Item>& item);
    void toggleDismissed(const FindingCache::Item& item);
    [[nodiscard]] QString getSummary() const;
    static FindingList::Entry createEntry(const FindingCache::Item& item, bool isDismissed);

    EditorContext& context_;
    QLabel* summary_ = new ElidedLabel;
    QProgressBar* progress_ = new QProgressBar;
    QToolButton* cancelButton_ = createToolButton({}, tr("Stop the search"), true);
    QToolButton* restartButton_ = createToolButton("run", tr("Search again"), true);
    QToolButton* dismissedButton_ = createToolButton({}, tr("Show dismissed"), true);
    FindingList* list_ = new FindingList;
    FindingCache::Items items_;  // Parallel to the entries of `list_`.
};

}  // namespace rowgate::ui
