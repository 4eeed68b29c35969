#include "ui/session/run_log.h"

#include <QDateTime>
#include <QLocale>
#include <ranges>

#include "ui/common/text.h"

namespace rowgate::ui {

RunLog::RunLog(const Document& document, Session& session) : document_(document), session_(session) {
    connect(&session, &Session::runChanged, this, &RunLog::loadHistory);
    connect(&session, &Session::recordingFinished, this, &RunLog::loadHistory);
}

void RunLog::loadHistory() {
    constexpr std::size_t maxRuns = 200;
    using JobResult = std::pair<std::vector<Entry>, BaselineRuns>;
    const auto& current = session_.getRun();
    loadJob_.start(
        [file = session_.getHistoryPath(), name = document_.getSuite().name,
         delivery = current ? DeliveryId::fromTable(*current->table, current->measurement)
                            : DeliveryId()](Progress& progress) {
            const History history(file, name);
            JobResult result{{}, history.getBaselineRuns({}, delivery)};
            for (RecordedRun& run : history.getRecentRuns(maxRuns)) result.first.push_back({std::move(run), {}});
            for (Entry& entry : result.first | std::views::reverse | std::views::take(maxChartedRuns)) {
                entry.baseline = history.getBaselineRuns({}, {entry.run.fingerprint}, entry.run.id);
                progress.advance();
            }
            return result;
        },
        [this](Result<JobResult> result) {
            errors_ = result ? Errors() : result.error();
            std::tie(recorded_, baseline_) = std::move(result).value_or(JobResult());
            emit changed();
        });
}

std::vector<RunLog::Entry> RunLog::getEntries() const {
    std::vector<Entry> result = recorded_;
    if (result.empty() || !session_.hasVerdict()) return result;
    RecordedRun current = RecordedRun::fromRun(*session_.getRun());
    const RecordedRun& last = result.back().run;
    if (last.fingerprint != current.fingerprint || last.verdict != current.verdict || last.tests != current.tests ||
        last.quarantinedCount != current.quarantinedCount)
        result.push_back({std::move(current), baseline_});
    return result;
}

void RunLog::setAccepted(std::int64_t id, bool isAccepted) {
    acceptJob_.start([file = session_.getHistoryPath(), name = document_.getSuite().name, id,
                      isAccepted](Progress&) { (isAccepted ? acceptRun : revokeRun)(file, name, id); },
                     [this](const Result<void>& result) {
                         errors_ = result ? Errors() : result.error();
                         if (result) session_.reevaluate();
                         emit changed();
                     });
}

QString RunLog::formatTimestamp(const RecordedRun& run) {
    if (run.timestamp.empty()) return tr("Not recorded");
    return QLocale().toString(QDateTime::fromString(toQString(run.timestamp), Qt::ISODate).toLocalTime(),
                              QLocale::ShortFormat);
}

}  // namespace rowgate::ui
