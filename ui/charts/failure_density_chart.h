#pragma once

#include "ui/charts/chart.h"

namespace rowgate::ui {

/// A histogram of failing rows by row number, with the selected test highlighted.
class FailureDensityChart final : public Chart {
    Q_OBJECT
public:
    explicit FailureDensityChart(EditorContext& context);

protected:
    QString drawPlot(QCustomPlot& plot) override;
};

}  // namespace rowgate::ui
