#pragma once

#include "ui/charts/chart.h"

namespace rowgate::ui {

/// The failing row count and threshold of each test.
class FailuresChart final : public Chart {
    Q_OBJECT
public:
    explicit FailuresChart(EditorContext& context) : Chart(context, tr("Failures by test")) {}

protected:
    QString drawPlot(QCustomPlot& plot) override;
};

}  // namespace rowgate::ui
