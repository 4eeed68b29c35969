#pragma once

#include <QLabel>

#include "model/discovery/triage.h"
#include "ui/common/widgets.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// Shows the selected test's status, most common failing values and remedies.
class TriagePane final : public LazyPane {
    Q_OBJECT
public:
    explicit TriagePane(EditorContext& context);

protected:
    void refresh() override;

private:
    void showFailures(const FailingValues& values, const std::vector<Remedy>& remedies);

    EditorContext& context_;
    StatusPane* result_ = new StatusPane;
    IconView* icon_ = new IconView(18);
    QLabel* heading_;
    QLabel* detail_;
    CountList* list_;
    // The run and test that `list_` shows.
    std::weak_ptr<const Run> run_;
    std::optional<std::size_t> test_;
    BackgroundJob searchJob_{BackgroundJob::Priority::Low};
};

}  // namespace rowgate::ui
