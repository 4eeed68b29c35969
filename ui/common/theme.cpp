#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolButton>
#include <QToolTip>
#include <array>
#include <utility>

namespace rowgate::ui {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor getThemeColor(StatusColor color, bool dark) {
    constexpr std::array<QRgb, 6> lightColors{0x1D2430, 0x626C7A, 0x2160C4, 0x1B7F4B, 0xA86200, 0xC42B30};
    constexpr std::array<QRgb, 6> darkColors{0xE4E8EE, 0x98A2B0, 0x6BA6FF, 0x52C78A, 0xF0B04A, 0xFF7B7B};
    return {(dark ? darkColors : lightColors).at(std::to_underlying(color))};
}

QPalette createPalette(bool dark) {
    const auto selectColor = [&](QRgb lightRgb, QRgb darkRgb) { return QColor(dark ? darkRgb : lightRgb); };
    QPalette palette(selectColor(0xFBFCFD, 0x323944), selectColor(0xF3F5F8, 0x242932));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, getThemeColor(StatusColor::Default, dark));
        palette.setColor(QPalette::Disabled, role, selectColor(0x9BA3AE, 0x6B7480));
    }
    palette.setColor(QPalette::Base, selectColor(0xFFFFFF, 0x1A1E25));
    palette.setColor(QPalette::AlternateBase, selectColor(0xF8F9FB, 0x1F242C));
    palette.setColor(QPalette::ToolTipBase, selectColor(0xFFFFFF, 0x323944));
    palette.setColor(QPalette::PlaceholderText, getThemeColor(StatusColor::Muted, dark));
    palette.setColor(QPalette::Highlight, selectColor(0x2160C4, 0x3670CC));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, getThemeColor(StatusColor::Accent, dark));
    palette.setColor(QPalette::Mid, selectColor(0xDDE1E7, 0x39414D));
    return palette;
}

/// Fusion with more padding, low-contrast grid lines, and frames that are visible in the dark theme.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Table_GridLineColor)
            return static_cast<int>(QApplication::palette().color(QPalette::Mid).rgba());
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_FocusFrameHMargin && qobject_cast<const QAbstractItemView*>(widget) != nullptr) return 6;
        return metric == PM_MenuPanelWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const bool isPadded = type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox;
        if (type == CT_ItemViewItem)
            return QProxyStyle::sizeFromContents(type, option, size, widget)
                       .expandedTo({0, option->fontMetrics.height() + 2}) +
                   QSize(0, 4);
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               QSize(type == CT_PushButton ? 8 : 0, isPadded ? 4 : 0);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_Splitter) {
            painter->fillRect(option->rect, option->palette.mid());
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorArrowDown && qobject_cast<const QToolButton*>(widget) != nullptr) return;
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isLowContrast =
            element == PE_FrameMenu || ((element == PE_IndicatorCheckBox || element == PE_FrameLineEdit) &&
                                        !option->state.testFlag(State_HasFocus));
        if (!isLowContrast || !isDark(option->palette)) return;
        painter->save();
        painter->setPen(getTextColor(StatusColor::Muted).darker(130));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

class ColoredIconEngine final : public QIconEngine {
public:
    ColoredIconEngine(QByteArray svg, StatusColor color) : svg_(std::move(svg)), color_(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ColoredIconEngine(svg_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor rgb = mode == QIcon::Disabled   ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                           : mode == QIcon::Selected ? QColor(Qt::white)
                                                     : getTextColor(color_);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", rgb.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) return {};  // A button can be squeezed to nothing while a form is laid out.
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QByteArray svg_;
    StatusColor color_;
};

}  // namespace

void applyTheme(Theme theme) {
    static const bool isSystemDark = isDark(QApplication::palette());
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) QApplication::setStyle(new Style);
    const QPalette palette = createPalette(theme == Theme::System ? isSystemDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor getTextColor(StatusColor color) {
    return getThemeColor(color, isDark(QApplication::palette()));
}

QColor getFillColor(StatusColor color) {
    return color == StatusColor::Warning ? QColor(0xF0A028) : getTextColor(color);
}

QColor getBackgroundColor(StatusColor color) {
    const QColor base = QApplication::palette().color(QPalette::Base);
    const QColor rgb = getFillColor(color);
    const auto blend = [&](int back, int front) {
        return back + (front - back) * (base.lightness() < 128 ? 20 : 14) / 100;
    };
    return {blend(base.red(), rgb.red()), blend(base.green(), rgb.green()), blend(base.blue(), rgb.blue())};
}

QIcon loadIcon(const QString& name, StatusColor color) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new ColoredIconEngine(file.readAll(), color));
}

QIcon getStatusIcon(StatusColor color) {
    return loadIcon(
        std::array{"settings", "skipped", "notice", "passed", "warning", "blocked"}.at(std::to_underlying(color)),
        color);
}

StatusColor toStatusColor(Outcome outcome) {
    return std::array{StatusColor::Success, StatusColor::Muted, StatusColor::Warning,
                      StatusColor::Warning, StatusColor::Error, StatusColor::Error}
        .at(static_cast<std::size_t>(outcome));
}

StatusColor toStatusColor(Verdict verdict) {
    return std::array{StatusColor::Success, StatusColor::Warning, StatusColor::Error}.at(
        static_cast<std::size_t>(verdict));
}

StatusColor toStatusColor(State state) {
    return std::array{StatusColor::Success, StatusColor::Muted, StatusColor::Error}.at(std::to_underlying(state));
}

}  // namespace rowgate::ui
