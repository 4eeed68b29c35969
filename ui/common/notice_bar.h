#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <functional>

#include "ui/common/widgets.h"

namespace rowgate::ui {

struct BarNotice {
    struct Button {
        QString label;
        std::function<void()> action;
    };

    QString text;
    StatusColor color = StatusColor::Accent;
    std::vector<Button> buttons{};
    QString topic{};
};

/// Shows one notice at a time. Hidden when empty.
class NoticeBar : public StatusPane {
    Q_OBJECT

public:
    NoticeBar();

    void setNotices(std::vector<BarNotice> notices);

    /// Shows `notice` immediately, replacing any with the same topic.
    void postNotice(BarNotice notice);
    void removeNotice(const QString& topic);

    [[nodiscard]] const std::vector<BarNotice>& getNotices() const { return notices_; }

signals:
    void dismissed(const QString& text);

private:
    void showNotice(std::size_t noticeIndex);

    std::vector<BarNotice> notices_;
    std::size_t currentIndex_ = 0;
    IconView* icon_ = new IconView(18);
    QLabel* text_;
    QBoxLayout* buttons_ = createHBox({});
    QToolButton* nextButton_;
};

}  // namespace rowgate::ui
