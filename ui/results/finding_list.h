#pragma once

#include <QTreeWidget>

#include "ui/common/theme.h"

namespace rowgate::ui {

/// A list of findings, each with a sentence, examples, a row count and two buttons. The buttons are painted, because
/// a wide table has too many findings for a widget each.
class FindingList final : public QTreeWidget {
    Q_OBJECT
public:
    enum Column : std::uint8_t { SentenceColumn, CountColumn, AcceptColumn, DismissColumn };

    struct Entry {
        QString sentence;
        QString detail;
        QString count;
        StatusColor color = StatusColor::Warning;
        QString acceptToolTip;  // Empty if the finding cannot be accepted.
        bool isDismissed = false;

        bool operator==(const Entry&) const = default;
    };

    FindingList();

    /// Keeps the scroll position. `placeholder` is shown if `entries` is empty.
    void setEntries(std::vector<Entry> entries, const QString& placeholder);

signals:
    // `index` refers to the last `entries`.
    void rowsRequested(int index);
    void acceptRequested(int index);
    /// Emitted to dismiss a finding, or to restore a dismissed one.
    void dismissToggled(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void activateCell(int index, int column);

    std::vector<Entry> entries_;
    QString placeholder_;
};

}  // namespace rowgate::ui
