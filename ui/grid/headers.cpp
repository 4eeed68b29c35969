#include "ui/grid/headers.h"

#include <QHelpEvent>
#include <QToolTip>
#include <algorithm>
#include <array>

#include "model/profile/profile_summary.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/grid/grid_model.h"

namespace rowgate::ui {

namespace {

constexpr int margin = 7;
constexpr int barHeight = 6;
constexpr std::array barOrder{State::Valid, State::Unreadable, State::Empty};

void paintBackground(QPainter& painter, const QRect& rect, const QColor& background, const QPalette& palette) {
    painter.fillRect(rect, background);
    painter.fillRect(rect.right(), rect.top(), 1, rect.height(), palette.mid());
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, palette.mid());
}

QFont makeBold(QFont font) {
    font.setBold(true);
    return font;
}

}  // namespace

ColumnHeader::ColumnHeader(EditorContext& context) : QHeaderView(Qt::Horizontal), context_(context) {
    setAccessibleName(tr("Columns"));
    setMinimumSectionSize(60);
    const auto repaint = [this] { viewport()->update(); };
    connect(&context.profiles, &ProfileCache::changed, this, repaint);
    connect(&context.session, &Session::bindingChanged, this, repaint);
    connect(&context.selection, &Selection::positionChanged, this, repaint);
}

QSize ColumnHeader::sizeHint() const {
    return {length(), fontMetrics().height() + barHeight + 3 * margin};
}

QFont ColumnHeader::getSmallFont() const {
    QFont smallFont = font();
    smallFont.setPointSizeF(smallFont.pointSizeF() * 0.8);
    return smallFont;
}

QString ColumnHeader::getBadgeText(int section) const {
    const std::optional<std::size_t> column = context_.session.getColumnAt(section);
    if (!column) return context_.document.getSuite().fields.empty() ? "…" : tr("new");
    const std::array badges{tr("Abc"), tr("123"), tr("1.5"), tr("yes/no"), tr("date"), tr("date+time"), tr("time")};
    return badges.at(static_cast<std::size_t>(context_.document.getSuite().fields[*column].format.type));
}

QRect ColumnHeader::getBadgeRect(int section) const {
    const int width = QFontMetrics(getSmallFont()).horizontalAdvance(getBadgeText(section)) + 20;
    return {sectionViewportPosition(section) + sectionSize(section) - margin - width, margin, width,
            fontMetrics().height()};
}

int ColumnHeader::getPreferredWidth(int section) const {
    const QString name = model()->headerData(section, Qt::Horizontal).toString();
    return QFontMetrics(makeBold(font())).horizontalAdvance(name) + getBadgeRect(section).width() + 3 * margin;
}

QRect ColumnHeader::getBarRect(int section, State state) const {
    constexpr int minWidth = 6;  // Keeps a tiny segment visible and clickable.
    const auto profile = context_.profiles.getByPosition(section);
    if (!profile || profile->getCellCount() == 0) return {};
    const std::array counts{profile->valid, profile->empty, profile->unreadable};
    const int labelWidth =
        context_.profiles.isComplete(section) ? 0 : QFontMetrics(getSmallFont()).horizontalAdvance(tr("sample")) + 4;
    const auto segmentCount = std::ranges::count_if(counts, [](std::uint64_t count) { return count > 0; });
    const double freeWidth =
        std::max(0.0, static_cast<double>(sectionSize(section) - 2 * margin - labelWidth - segmentCount * minWidth));
    double left = sectionViewportPosition(section) + margin;
    for (const State segment : barOrder) {
        const auto count = static_cast<double>(counts.at(static_cast<std::size_t>(segment)));
        const double width =
            count == 0 ? 0 : minWidth + freeWidth * count / static_cast<double>(profile->getCellCount());
        if (segment == state)
            return {qRound(left), height() - margin - barHeight, qRound(left + width) - qRound(left), barHeight};
        left += width;
    }
    return {};
}

void ColumnHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const bool isSelected = context_.selection.getPosition() == static_cast<std::size_t>(section);
    paintBackground(*painter, rect,
                    isSelected ? getBackgroundColor(StatusColor::Accent) : palette().color(QPalette::Window),
                    palette());

    const QRect badge = getBadgeRect(section);
    const QRect name(rect.left() + margin, margin, badge.left() - rect.left() - margin - 3, badge.height());
    painter->setFont(makeBold(font()));
    painter->setPen(getTextColor(StatusColor::Default));
    painter->drawText(name, Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString(),
                                                        Qt::ElideRight, name.width()));

    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(palette().mid());
    painter->drawRoundedRect(badge, 4, 4);
    painter->setFont(getSmallFont());
    painter->setPen(getTextColor(StatusColor::Default));
    painter->drawText(badge.adjusted(4, 0, 0, 0), Qt::AlignVCenter, getBadgeText(section));
    static const QIcon arrow = loadIcon("down", StatusColor::Muted);
    arrow.paint(painter, {badge.right() - 12, badge.center().y() - 4, 10, 10});

    for (const State state : barOrder)
        painter->fillRect(getBarRect(section, state), state == State::Empty
                                                          ? palette().color(QPalette::Disabled, QPalette::Text)
                                                          : getTextColor(toStatusColor(state)));
    if (!context_.profiles.getByPosition(section) || context_.profiles.isComplete(section)) return;
    painter->setPen(getTextColor(StatusColor::Muted));
    painter->drawText(QRect(rect.left(), badge.bottom(), rect.width() - margin, rect.bottom() - badge.bottom() - 2),
                      Qt::AlignRight | Qt::AlignVCenter, tr("sample"));
}

void ColumnHeader::mousePressEvent(QMouseEvent* event) {
    QHeaderView::mousePressEvent(event);
    const int section = logicalIndexAt(event->pos());
    if (section < 0 || event->button() != Qt::LeftButton || testAttribute(Qt::WA_SetCursor)) return;  // Resize handle.
    context_.selection.setPosition(section);
    if (getBadgeRect(section).contains(event->pos())) {
        emit menuRequested(section, mapToGlobal(getBadgeRect(section).bottomLeft()));
        return;
    }
    for (const State state : barOrder) {
        const QRect bar = getBarRect(section, state);
        if (bar.isEmpty() || !bar.adjusted(0, -4, 0, margin).contains(event->pos())) continue;
        context_.selection.filterByCell(section, state);
        return;
    }
    if (const auto column = context_.session.getColumnAt(section))
        context_.selection.select({{Origin::Part::Column, *column}});
}

void ColumnHeader::contextMenuEvent(QContextMenuEvent* event) {
    if (const int section = logicalIndexAt(event->pos()); section >= 0) emit menuRequested(section, event->globalPos());
}

QString ColumnHeader::getToolTip(int section) const {
    QStringList lines{model()->headerData(section, Qt::Horizontal).toString()};
    if (const auto profile = context_.profiles.getByPosition(section)) {
        for (const ProfileStatistic& statistic : getStatistics(*profile)) {
            if (statistic.state) lines << tr("%1: %2").arg(toQString(statistic.label), toQString(statistic.value));
        }
        lines << (context_.profiles.isComplete(section) ? tr("Click a part of the bar to see its rows.")
                                                        : tr("These counts cover the first rows only."));
    }
    return toToolTip(lines.join('\n'));
}

bool ColumnHeader::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QHeaderView::viewportEvent(event);
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (const int section = logicalIndexAt(help->pos()); section >= 0)
        QToolTip::showText(help->globalPos(), getToolTip(section), this);
    return true;
}

RowHeader::RowHeader() : QHeaderView(Qt::Vertical) {
    setAccessibleName(tr("Row numbers"));
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setDefaultSectionSize(fontMetrics().height() + 8);
}

void RowHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const auto color = static_cast<StatusColor>(model()->headerData(section, Qt::Vertical, statusColorRole).toInt());
    const bool isFailing = color != StatusColor::Default;
    paintBackground(*painter, rect, isFailing ? getBackgroundColor(color) : palette().color(QPalette::Window),
                    palette());
    painter->setFont(isFailing ? makeBold(font()) : font());
    painter->setPen(getTextColor(isFailing ? color : StatusColor::Muted));
    painter->drawText(rect.adjusted(0, 0, -margin, 0), Qt::AlignRight | Qt::AlignVCenter,
                      model()->headerData(section, Qt::Vertical).toString());
}

}  // namespace rowgate::ui
