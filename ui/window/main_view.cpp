#include "ui/window/main_view.h"

#include <QBoxLayout>
#include <QSettings>
#include <QTabBar>
#include <algorithm>
#include <array>

#include "ui/charts/failure_density_chart.h"
#include "ui/charts/failures_chart.h"
#include "ui/charts/history_chart.h"
#include "ui/common/text.h"
#include "ui/editors/editor_pane.h"
#include "ui/editors/schema_table.h"
#include "ui/results/column_pane.h"
#include "ui/results/compare_pane.h"
#include "ui/results/findings_bar.h"
#include "ui/results/findings_pane.h"
#include "ui/results/row_pane.h"
#include "ui/results/triage_pane.h"

namespace rowgate::ui {

MainView::MainView(EditorContext& context)
    : banner_(new VerdictBanner(context)),
      testList_(new TestListPane(context)),
      tablePane_(new TablePane(context)),
      editor_(new EditorPane(context)) {
    pages_->setDocumentMode(true);
    pages_->tabBar()->setAccessibleName(tr("Details"));
    pages_->addTab(new FindingsPane(context), tr("Findings"));
    pages_->addTab(new FailuresChart(context), tr("Failures by test"));
    pages_->addTab(new FailureDensityChart(context), tr("Along the file"));
    pages_->addTab(new HistoryChart(context), tr("History"));
    pages_->addTab(new ComparePane(context), tr("Compare runs"));
    pages_->addTab(new ColumnPane(context), tr("Column"));
    pages_->addTab(new RowPane(context), tr("Row"));
    pages_->addTab(new SchemaTable(context), tr("Schema"));

    QSplitter* top = createSplitter("top", Qt::Horizontal, {{testList_, 280}, {tablePane_, 750}}, 1);
    QSplitter* left = createSplitter("left", Qt::Vertical, {{top, 340}, {pages_, 280}}, 0);
    QSplitter* right = createSplitter("right", Qt::Vertical, {{editor_, 400}, {new TriagePane(context), 220}}, 0);
    QBoxLayout* layout = createVBox(
        {banner_, new FindingsBar(context), createSplitter("all", Qt::Horizontal, {{left, 1030}, {right, 336}}, 0)});
    layout->setSpacing(0);
    layout->setStretch(2, 1);
    setLayout(layout);
    setFocusProxy(&tablePane_->getGrid());

    connect(banner_, &VerdictBanner::findingsRequested, this, [this] { showPage(Page::Findings); });
    connect(&context.document, &Document::replaced, this,
            [this, &context] { showPage(context.document.hasFile() ? Page::Failures : Page::Findings); });
    connect(&context.findings, &FindingCache::changed, this, [this, &context] {
        const std::size_t count = context.findings.getStatus() == FindingCache::Status::Complete
                                      ? context.findings.getOpenFindings().size()
                                      : 0;
        pages_->setTabText(static_cast<int>(Page::Findings),
                           count == 0 ? tr("Findings") : tr("Findings (%1)").arg(formatCount(count)));
    });
}

QSplitter* MainView::createSplitter(const char* name, Qt::Orientation orientation,
                                    const std::vector<std::pair<QWidget*, int>>& panes, int stretchIndex) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(QString("layout/") + name);
    QList<int> sizes;
    for (const auto& [pane, size] : panes) {
        splitter->addWidget(pane);
        sizes << size;
    }
    splitter->setStretchFactor(stretchIndex, 1);
    splitter->setSizes(sizes);
    splitter->restoreState(QSettings().value(splitter->objectName()).toByteArray());
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitters_.push_back(splitter);
    return splitter;
}

void MainView::saveLayout() const {
    for (const QSplitter* splitter : splitters_) QSettings().setValue(splitter->objectName(), splitter->saveState());
}

void MainView::focusNextPane() {
    const std::array<QWidget*, 4> panes{testList_, tablePane_, editor_, pages_};
    const auto* current = std::ranges::find_if(
        panes, [this](const QWidget* pane) { return pane->isAncestorOf(window()->focusWidget()); });
    QWidget* pane = panes.at(current == panes.end() ? 0 : (current - panes.begin() + 1) % panes.size());
    if (pane != editor_) {
        pane->setFocus(Qt::TabFocusReason);
        return;
    }
    const QList<FormField*> fields = pane->findChildren<FormField*>();
    if (const auto first = std::ranges::find_if(fields, &QWidget::isVisible); first != fields.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

}  // namespace rowgate::ui
