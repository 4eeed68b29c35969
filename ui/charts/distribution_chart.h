#pragma once

#include "ui/charts/chart.h"

namespace rowgate::ui {

/// A histogram of the selected column's values (lengths, for text), with the bounds of its tests.
class DistributionChart final : public Chart {
    Q_OBJECT
public:
    explicit DistributionChart(EditorContext& context);

protected:
    QString drawPlot(QCustomPlot& plot) override;

private:
    void drawBounds(QCustomPlot& plot, const ColumnProfile& profile, std::size_t column);
    [[nodiscard]] static QString formatBinLabel(const ColumnProfile& profile, std::size_t bin);
};

}  // namespace rowgate::ui
