#include "ui/common/notice_bar.h"

#include <QPushButton>
#include <algorithm>

#include "ui/common/text.h"

namespace rowgate::ui {

NoticeBar::NoticeBar() : text_(createLabel()), nextButton_(createToolButton("next", tr("Next notice"), true)) {
    QToolButton* closeButton = createToolButton("close", tr("Dismiss"));
    QBoxLayout* layout = createHBox({icon_, text_, wrapLayout(buttons_), nextButton_, closeButton});
    layout->setContentsMargins(17, 3, 6, 4);
    layout->setSpacing(10);
    layout->setStretch(1, 1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(nextButton_, &QToolButton::clicked, this, [this] { showNotice(currentIndex_ + 1); });
    connect(closeButton, &QToolButton::clicked, this, [this] {
        const QString text = notices_[currentIndex_].text;
        notices_.erase(notices_.begin() + static_cast<std::ptrdiff_t>(currentIndex_));
        showNotice(currentIndex_);
        emit dismissed(text);
    });
    hide();
}

void NoticeBar::setNotices(std::vector<BarNotice> notices) {
    const bool isUnchanged = std::ranges::equal(notices, notices_, {}, &BarNotice::text, &BarNotice::text);
    notices_ = std::move(notices);
    if (!isUnchanged) showNotice(0);
}

void NoticeBar::postNotice(BarNotice notice) {
    removeNotice(notice.topic);
    notices_.insert(notices_.begin(), std::move(notice));
    showNotice(0);
}

void NoticeBar::removeNotice(const QString& topic) {
    if (std::erase_if(notices_, [&](const BarNotice& notice) { return notice.topic == topic; }) > 0) showNotice(0);
}

void NoticeBar::showNotice(std::size_t noticeIndex) {
    clearLayout(buttons_);
    setVisible(!notices_.empty());
    if (notices_.empty()) return;
    currentIndex_ = noticeIndex % notices_.size();
    const BarNotice& notice = notices_[currentIndex_];
    setColor(notice.color);
    icon_->setIcon(getStatusIcon(notice.color));
    text_->setText(notice.text);
    setAccessibleName(notice.text);
    nextButton_->setText(tr("%1 of %2").arg(currentIndex_ + 1).arg(notices_.size()));
    nextButton_->setVisible(notices_.size() > 1);
    for (std::size_t index = 0; index < notice.buttons.size(); ++index) {
        auto* button = new QPushButton(escapeMnemonics(notice.buttons[index].label));
        connect(button, &QPushButton::clicked, this, [this, index] {
            // Copy the action, because it may remove its own notice.
            const std::function<void()> action = notices_[currentIndex_].buttons[index].action;
            action();
        });
        buttons_->addWidget(button);
    }
}

}  // namespace rowgate::ui
