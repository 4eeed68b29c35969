#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <functional>

#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows the verdict and its reasons, the error that prevents one, or progress.
class VerdictBanner final : public StatusPane {
    Q_OBJECT
public:
    explicit VerdictBanner(EditorContext& context);

    [[nodiscard]] QString getHeading() const { return heading_->text(); }
    [[nodiscard]] QString getDetail() const { return detail_->text(); }

signals:
    void tableRequested();
    void valuesRequested();
    void findingsRequested();

private:
    void refresh();
    void showError();
    void showVerdict();
    [[nodiscard]] Message describeFindings() const;
    void showStatus(StatusColor color, const QString& heading, const QString& detail, const QString& button = {},
                    std::function<void()> action = {});

    EditorContext& context_;
    IconView* icon_ = new IconView(26);
    QLabel* heading_;
    QLabel* detail_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* button_ = new QPushButton;
    std::function<void()> action_;
};

}  // namespace rowgate::ui
