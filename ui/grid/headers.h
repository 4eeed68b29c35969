#pragma once

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows each column's name, type, and a bar of its valid, unreadable and empty cell counts.
class ColumnHeader final : public QHeaderView {
    Q_OBJECT
public:
    using State = rowgate::State;  // Hides QAbstractItemView::State.

    explicit ColumnHeader(EditorContext& context);

    [[nodiscard]] int getPreferredWidth(int section) const;

    /// Returns the bar segment for `state`, or an empty rect if no cell has that state.
    [[nodiscard]] QRect getBarRect(int section, State state) const;

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void menuRequested(std::size_t position, const QPoint& globalPoint);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] QString getBadgeText(int section) const;
    [[nodiscard]] QRect getBadgeRect(int section) const;
    [[nodiscard]] QFont getSmallFont() const;
    [[nodiscard]] QString getToolTip(int section) const;

    EditorContext& context_;
};

/// Row numbers, coloured where the row fails.
class RowHeader final : public QHeaderView {
    Q_OBJECT
public:
    RowHeader();

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
};

}  // namespace rowgate::ui
