#pragma once

#include <QMap>
#include <QScrollArea>
#include <QToolButton>
#include <functional>

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

class QCPAxis;
class QCPAxisRect;
class QCPBars;
class QCPTextElement;
class QCustomPlot;

namespace rowgate::ui {

/// A QCustomPlot chart with theme and pixel ratio tracking, tooltips, clicks and image export.
class Chart : public LazyPane {
    Q_OBJECT
public:
    struct HitRegion {
        QRectF area;  // In axis coordinates.
        QString toolTip;
        std::function<void()> onClick{};
        QCPAxisRect* axes = nullptr;  // Null for the default axis rect.
    };

    /// Saves a PDF if `path` ends with .pdf, otherwise a PNG.
    [[nodiscard]] bool saveImage(const QString& path) const;

    [[nodiscard]] const std::vector<HitRegion>& getRegions() const { return regions_; }
    [[nodiscard]] QRect getPixelRect(const HitRegion& region) const;
    [[nodiscard]] QWidget* getCanvas() const;

protected:
    Chart(EditorContext& context, const QString& name);

    /// Fills the cleared `plot`, or returns placeholder text if there is no data.
    virtual QString drawPlot(QCustomPlot& plot) = 0;

    void refresh() final;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    [[nodiscard]] EditorContext& getContext() const { return context_; }
    void addRegion(HitRegion region) { regions_.push_back(std::move(region)); }

    void setCaption(const QString& text, bool isStale);

    static QCPBars* addBars(QCPAxis* keyAxis, QCPAxis* valueAxis, const QColor& color, double width);
    static void setAxisLabels(QCPAxis* axis, const QMap<double, QString>& labels);

    /// Sets integer ticks from 0 to slightly above `maxValue`.
    static void setCountAxis(QCPAxis* axis, double maxValue, const QString& unit = {});

    static void addLimitLine(QCPAxisRect* axes, QPointF from, QPointF to, StatusColor statusColor);
    static void addText(QCPAxisRect* axes, QPointF point, Qt::Alignment alignment, const QString& text,
                        StatusColor statusColor);

private:
    void styleAxes(QCPAxisRect* axes) const;
    void showSaveDialog();
    [[nodiscard]] const HitRegion* findRegion(const QPoint& point) const;

    EditorContext& context_;
    QCustomPlot* plot_;
    QCPTextElement* caption_;
    QScrollArea* scrollArea_ = new QScrollArea;
    QToolButton* saveButton_;
    QString hint_;
    std::vector<HitRegion> regions_;
};

}  // namespace rowgate::ui
