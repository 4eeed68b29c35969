#pragma once

#include "model/history/history.h"
#include "ui/charts/chart.h"
#include "ui/session/run_log.h"

namespace rowgate::ui {

/// The row count and quarantined percentage per run, with the drift range and the gate. The current run is last.
class HistoryChart final : public Chart {
    Q_OBJECT
public:
    explicit HistoryChart(EditorContext& context);

protected:
    QString drawPlot(QCustomPlot& plot) override;

private:
    void drawRun(QCustomPlot& plot, const RunLog::Entry& entry, double x, bool isCurrent);

    [[nodiscard]] std::optional<TableRuleResult> getDriftRange(const RunLog::Entry& entry) const;

    QCPAxisRect* percentAxes_ = nullptr;
};

}  // namespace rowgate::ui
