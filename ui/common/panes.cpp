#include <QPainter>
#include <QTimer>
#include <utility>

#include "ui/common/widgets.h"

namespace rowgate::ui {

IconView::IconView(int size, QIcon icon) : icon_(std::move(icon)) {
    setFixedSize(size, size);
}

void IconView::setIcon(const QIcon& icon) {
    icon_ = icon;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

void StatusPane::setColor(StatusColor color) {
    color_ = color;
    update();
}

void StatusPane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), getBackgroundColor(color_));
    painter.fillRect(0, 0, 4, height(), getTextColor(color_));
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
}

void LazyPane::invalidate() {
    if (!std::exchange(isDirty_, true)) QTimer::singleShot(0, this, &LazyPane::refreshIfDirty);
}

void LazyPane::showEvent(QShowEvent* /*event*/) {
    refreshIfDirty();
}

void LazyPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) invalidate();
}

void LazyPane::refreshIfDirty() {
    if (isVisible() && std::exchange(isDirty_, false)) refresh();
}

void paintPlaceholder(QWidget* pane, const QString& text) {
    QPainter painter(pane);
    painter.setPen(getTextColor(StatusColor::Muted));
    painter.drawText(pane->rect().adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

}  // namespace rowgate::ui
