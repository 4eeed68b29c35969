#pragma once

#include <QSplitter>
#include <QTabWidget>
#include <QWidget>

#include "ui/grid/table_pane.h"
#include "ui/results/test_list_pane.h"
#include "ui/results/verdict_banner.h"

namespace rowgate::ui {

/// The panes of an open suite. Restores the saved splitter layout.
class MainView final : public QWidget {
    Q_OBJECT
public:
    enum class Page : std::uint8_t { Findings, Failures, FailureDensity, History, Compare, Column, Row, Schema };

    explicit MainView(EditorContext& context);

    void showPage(Page page) { pages_->setCurrentIndex(static_cast<int>(page)); }
    void saveLayout() const;

    void focusNextPane();

    [[nodiscard]] VerdictBanner& getBanner() const { return *banner_; }
    [[nodiscard]] TestListPane& getTestList() const { return *testList_; }
    [[nodiscard]] TablePane& getTablePane() const { return *tablePane_; }

private:
    QSplitter* createSplitter(const char* name, Qt::Orientation orientation,
                              const std::vector<std::pair<QWidget*, int>>& panes, int stretchIndex);

    VerdictBanner* banner_;
    TestListPane* testList_;
    TablePane* tablePane_;
    QWidget* editor_;
    QTabWidget* pages_ = new QTabWidget;
    std::vector<QSplitter*> splitters_;
};

}  // namespace rowgate::ui
