#pragma once

#include <QObject>

#include "model/discovery/finding.h"
#include "ui/session/dismissals.h"
#include "ui/session/profile_cache.h"

namespace rowgate::ui {

/// Searches the open table for findings on a worker thread, and filters them by the suite and the dismissals. The
/// search starts by itself only while the suite has no tests of its own. Editing a test does not repeat it. GUI thread.
class FindingCache : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Pending, Searching, Complete, Cancelled, Failed };

    struct Item : Finding {
        Message testSentence{};  // Empty if there is no valid `test`.
        bool isRule = false;     // Whether it is one of `Inspection::rules`, which are not defects.
    };
    using Items = std::vector<std::shared_ptr<const Item>>;

    FindingCache(const Document& document, const Session& session, const ProfileCache& profiles);

    /// Starts the search as soon as the table is profiled, unless it is up to date or was cancelled.
    void requestSearch();
    void restartSearch();
    void cancelSearch();

    [[nodiscard]] Status getStatus() const { return status_; }
    /// Whether a search is running, or will start without further input.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] const Progress* getProgress() const;
    /// Set if the status is `Failed`.
    [[nodiscard]] const Errors& getErrors() const { return errors_; }

    // Each is sorted by rank, and omits what the suite covers. They keep the last result while a search repeats.
    [[nodiscard]] const Items& getOpenFindings() const { return openFindings_; }
    [[nodiscard]] const Items& getDismissedFindings() const { return dismissedFindings_; }
    [[nodiscard]] const Items& getRules() const { return rules_; }

    void setDismissed(const Finding& finding, bool isDismissed);

signals:
    void changed();

private:
    void syncWithDocument();
    void invalidate();
    void startSearchIfReady();
    void filterItems();
    [[nodiscard]] bool isSearchNeeded() const;

    const Document& document_;
    const Session& session_;
    const ProfileCache& profiles_;
    Status status_ = Status::Pending;
    bool isRequested_ = false;
    Errors errors_;
    std::vector<std::pair<std::string, bool>> columnKeys_;  // The name and sensitivity of each schema column.
    std::vector<std::string> formatKeys_;
    Dismissals dismissals_;
    Items items_;
    Items openFindings_;
    Items dismissedFindings_;
    Items rules_;
    BackgroundJob searchJob_{BackgroundJob::Priority::Idle};
};

}  // namespace rowgate::ui
