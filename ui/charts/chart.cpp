#include "ui/charts/chart.h"

#include <qcustomplot.h>

#include <QFileDialog>
#include <QLocale>
#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "ui/common/text.h"

namespace rowgate::ui {

namespace {

class CountTicker final : public QCPAxisTicker {
public:
    explicit CountTicker(QString unit) : unit_(std::move(unit)) { setTickCount(4); }

protected:
    double getTickStep(const QCPRange& range) override {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return formatCount(static_cast<std::uint64_t>(std::max(0.0, tick))) + unit_;
    }

private:
    QString unit_;
};

void setItemPosition(QCPItemPosition* position, QCPAxisRect* axes, QPointF point) {
    position->setAxes(axes->axis(QCPAxis::atBottom), axes->axis(QCPAxis::atLeft));
    position->setCoords(point);
}

}  // namespace

Chart::Chart(EditorContext& context, const QString& name)
    : context_(context),
      plot_(new QCustomPlot),
      caption_(new QCPTextElement(plot_)),
      saveButton_(createToolButton("save", tr("Save the chart as PNG or PDF"))) {
    setAccessibleName(name);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    plot_->plotLayout()->insertRow(0);
    plot_->plotLayout()->addElement(0, 0, caption_);
    plot_->plotLayout()->setRowSpacing(0);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->setPlottingHint(QCP::phCacheLabels, false);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->installEventFilter(this);
    caption_->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    caption_->setMargins({10, 6, 30, 0});
    scrollArea_->setWidget(plot_);
    scrollArea_->setWidgetResizable(true);
    scrollArea_->setAccessibleName(name);
    scrollArea_->setFrameShape(QFrame::NoFrame);
    scrollArea_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(createHBox({scrollArea_}));
    saveButton_->setParent(this);
    saveButton_->adjustSize();
    connect(saveButton_, &QToolButton::clicked, this, &Chart::showSaveDialog);
    connect(&context.session, &Session::runChanged, this, &LazyPane::invalidate);
    connect(&context.session, &Session::stateChanged, this, [this, wasStale = false]() mutable {
        if (std::exchange(wasStale, context_.session.isProvisional()) != context_.session.isProvisional()) invalidate();
    });
}

QWidget* Chart::getCanvas() const {
    return plot_;
}

void Chart::refresh() {
    regions_.clear();
    plot_->clearPlottables();
    plot_->clearItems();
    plot_->setMinimumSize(0, 0);
    plot_->setBufferDevicePixelRatio(devicePixelRatioF());
    plot_->setBackground(palette().base());
    plot_->setFont(font());
    hint_ = drawPlot(*plot_);
    for (QCPAxisRect* axes : plot_->axisRects()) styleAxes(axes);
    scrollArea_->setVisible(hint_.isEmpty());
    saveButton_->setVisible(hint_.isEmpty());
    saveButton_->raise();
    QStringList descriptions{hint_};
    for (const HitRegion& region : regions_) descriptions << region.toolTip;
    setAccessibleDescription(descriptions.mid(0, 20).join('\n').trimmed());
    plot_->replot(QCustomPlot::rpQueuedReplot);
    update();
}

void Chart::styleAxes(QCPAxisRect* axes) const {
    QFont smallFont = font();
    smallFont.setPointSizeF(smallFont.pointSizeF() * 0.92);
    axes->setMinimumMargins({10, 8, 24, 6});
    for (QCPAxis* axis : axes->axes()) {
        const bool isCountAxis = dynamic_cast<CountTicker*>(axis->ticker().data()) != nullptr;
        axis->setBasePen(isCountAxis ? QPen(Qt::NoPen) : QPen(palette().color(QPalette::Mid)));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(smallFont);
        axis->setTickLabelColor(getTextColor(
            isCountAxis || axis->orientation() == Qt::Horizontal ? StatusColor::Muted : StatusColor::Default));
        axis->grid()->setVisible(isCountAxis);
        axis->grid()->setPen(palette().color(QPalette::Mid));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void Chart::setCaption(const QString& text, bool isStale) {
    caption_->setText(isStale ? tr("Out of date: %1").arg(text) : text);
    caption_->setFont(font());
    caption_->setTextColor(getTextColor(isStale ? StatusColor::Warning : StatusColor::Muted));
}

QCPBars* Chart::addBars(QCPAxis* keyAxis, QCPAxis* valueAxis, const QColor& color, double width) {
    auto* bars = new QCPBars(keyAxis, valueAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(color);
    bars->setWidth(width);
    return bars;
}

void Chart::setAxisLabels(QCPAxis* axis, const QMap<double, QString>& labels) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(labels);
    axis->setTicker(ticker);
}

void Chart::setCountAxis(QCPAxis* axis, double maxValue, const QString& unit) {
    axis->setTicker(QSharedPointer<CountTicker>::create(unit));
    axis->setRange(0, std::max(1.0, maxValue) * 1.12);
}

void Chart::addLimitLine(QCPAxisRect* axes, QPointF from, QPointF to, StatusColor statusColor) {
    auto* line = new QCPItemLine(axes->parentPlot());
    line->setClipAxisRect(axes);
    setItemPosition(line->start, axes, from);
    setItemPosition(line->end, axes, to);
    line->setPen(QPen(getTextColor(statusColor), 1.6, Qt::DashLine));
}

void Chart::addText(QCPAxisRect* axes, QPointF point, Qt::Alignment alignment, const QString& text,
                    StatusColor statusColor) {
    auto* label = new QCPItemText(axes->parentPlot());
    label->setClipToAxisRect(false);
    ui::setItemPosition(label->position, axes, point);
    label->setPositionAlignment(alignment);
    label->setPadding({5, 0, 5, 0});
    label->setFont(axes->parentPlot()->font());
    label->setColor(getTextColor(statusColor));
    label->setText(text);
    QColor background = axes->parentPlot()->palette().color(QPalette::Base);
    background.setAlphaF(0.75F);
    label->setBrush(background);
}

QRect Chart::getPixelRect(const HitRegion& region) const {
    const QCPAxisRect* axes = region.axes == nullptr ? plot_->axisRect() : region.axes;
    const auto toPixel = [&](QPointF point) {
        return QPointF(axes->axis(QCPAxis::atBottom)->coordToPixel(point.x()),
                       axes->axis(QCPAxis::atLeft)->coordToPixel(point.y()));
    };
    return QRectF(toPixel(region.area.topLeft()), toPixel(region.area.bottomRight())).normalized().toRect();
}

const Chart::HitRegion* Chart::findRegion(const QPoint& point) const {
    const auto match =
        std::ranges::find_if(regions_, [&](const HitRegion& region) { return getPixelRect(region).contains(point); });
    return match == regions_.end() ? nullptr : &*match;
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint && !qFuzzyCompare(plot_->bufferDevicePixelRatio(), devicePixelRatioF()))
        invalidate();
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease) return false;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const HitRegion* region = findRegion(mouse->pos());
    const bool isClickable = region != nullptr && region->onClick;
    plot_->setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (event->type() == QEvent::MouseMove)
        QToolTip::showText(mouse->globalPosition().toPoint(), region == nullptr ? "" : toToolTip(region->toolTip),
                           plot_);
    if (mouse->button() == Qt::LeftButton && isClickable) region->onClick();
    return false;
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    paintPlaceholder(this, hint_);
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    saveButton_->move(width() - saveButton_->sizeHint().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent), 1);
    invalidate();
}

bool Chart::saveImage(const QString& path) const {
    return path.endsWith(".pdf", Qt::CaseInsensitive)
               ? plot_->savePdf(path, 0, 0, QCP::epNoCosmetic, "Rowgate", accessibleName())
               : plot_->savePng(path, 0, 0, 2);
}

void Chart::showSaveDialog() {
    QFileDialog* dialog = createFileDialog(
        this, tr("Save the chart"), context_.document.getPath().parent_path() / accessibleName().toStdString(),
        QFileDialog::AcceptSave, [this](const Path& path) {
            const QString name = toQString(path.string());
            emit context_.statusMessagePosted(saveImage(name) ? tr("Saved %1.").arg(name)
                                                              : tr("%1 could not be written.").arg(name));
        });
    dialog->setNameFilters({tr("PNG image (*.png)"), tr("PDF document (*.pdf)")});
    dialog->setDefaultSuffix("png");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.contains("*.pdf") ? "pdf" : "png"); });
    dialog->open();
}

}  // namespace rowgate::ui
