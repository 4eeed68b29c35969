#pragma once

#include <QObject>

#include "model/history/history.h"
#include "ui/session/session.h"

namespace rowgate::ui {

/// The suite's latest recorded runs, followed by the current run if it is not recorded. GUI thread.
class RunLog : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RecordedRun run;
        BaselineRuns baseline;  // At the time of `run`.
    };

    /// Only this many of the latest entries have a `baseline`.
    static constexpr std::size_t maxChartedRuns = 30;

    RunLog(const Document& document, Session& session);

    /// Oldest first. Empty if no run is recorded.
    [[nodiscard]] std::vector<Entry> getEntries() const;
    [[nodiscard]] const Errors& getErrors() const { return errors_; }
    /// Accepts or revokes run `id` as the baseline, then reevaluates the current run.
    void setAccepted(std::int64_t id, bool isAccepted);

    static QString formatTimestamp(const RecordedRun& run);

signals:
    void changed();

private:
    void loadHistory();

    const Document& document_;
    Session& session_;
    std::vector<Entry> recorded_;
    BaselineRuns baseline_;
    Errors errors_;
    BackgroundJob loadJob_;
    BackgroundJob acceptJob_;
};

}  // namespace rowgate::ui
