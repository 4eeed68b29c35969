#pragma once

#include <set>

#include "ui/common/notice_bar.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows the table's doubts, format questions and notices.
class FindingsBar final : public NoticeBar {
    Q_OBJECT
public:
    explicit FindingsBar(EditorContext& context);

private:
    void refresh();
    std::optional<BarNotice> makeSensitiveNotice();
    [[nodiscard]] BarNotice makeFormatQuestion(const ColumnGuess& guess, std::size_t column);

    EditorContext& context_;
    std::set<QString> dismissed_;
};

}  // namespace rowgate::ui
