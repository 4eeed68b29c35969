#pragma once

#include <QObject>
#include <QTimer>

#include "model/execution/run.h"
#include "model/profile/column_guess.h"
#include "ui/common/background_job.h"
#include "ui/document/document.h"
#include "ui/session/corrections.h"
#include "ui/session/session_state.h"
#include "ui/session/table_loader.h"

namespace rowgate::ui {

/// Incrementally updates the table and the run when the suite changes. Only recording writes a file. GUI thread.
class Session : public QObject {
    Q_OBJECT

public:
    using SampleOpener = std::function<decltype(Table::openSample)>;

    explicit Session(Document& document);

    /// Replaces `Table::openSample`. `openSample` is called on a worker thread.
    void setSampleOpener(SampleOpener openSample) { openSample_ = std::move(openSample); }

    /// Runs the suite on the table at `path`. An empty `path` restores the suite's own table.
    void setTableOverride(const Path& path, bool shouldRecord = false);

    /// Reopens the table and runs every test, reusing no measurement.
    void rerun();
    /// Call after the history changes.
    void reevaluate() { syncWithDocument(); }
    void cancel();

    void recordRun();

    [[nodiscard]] Corrections& getCorrections() { return corrections_; }
    void setMaskingEnabled(bool isEnabled);
    /// Whether cells at `position` are masked. Any cell of a malformed row can contain a sensitive value.
    [[nodiscard]] bool isMasked(std::size_t position, bool inMalformedRow = false) const;
    [[nodiscard]] bool isMasked(std::size_t position, const Row& row) const;
    [[nodiscard]] bool isMaskingEnabled() const { return isMaskingEnabled_; }
    /// The rows near `row` are checked first.
    void setVisibleRow(RowNumber row);

    [[nodiscard]] Path getTablePath() const {
        return tableOverride_.empty() ? document_.getSuite().table : tableOverride_;
    }
    [[nodiscard]] const Path& getTableOverride() const { return tableOverride_; }
    [[nodiscard]] Path getHistoryPath() const;

    // Each is null until it is available.
    [[nodiscard]] std::shared_ptr<const Table> getTable() const { return isSampled() ? nullptr : loaded_.table; }
    [[nodiscard]] const std::shared_ptr<const RowIndex>& getIndex() const { return loaded_.index; }
    [[nodiscard]] const std::shared_ptr<const Run>& getRun() const { return run_; }

    /// `getTable`, or a sample of its first rows while `isSampled`. `getIndex` refers to it. Only for display.
    [[nodiscard]] const std::shared_ptr<const Table>& getDisplayedTable() const { return loaded_.table; }
    [[nodiscard]] bool isSampled() const { return state_.table == TableState::Sampled; }

    /// The result of the current suite on the visible rows, while `getRun` is out of date.
    [[nodiscard]] const std::shared_ptr<const Run>& getPreviewRun() const { return previewRun_; }

    [[nodiscard]] bool isIndexComplete() const { return state_.table == TableState::Indexed; }
    [[nodiscard]] const std::vector<ColumnGuess>& getInferredColumns() const { return inferredColumns_; }

    /// Maps a source position to a schema column index.
    [[nodiscard]] std::optional<std::size_t> getColumnAt(std::size_t position) const;
    [[nodiscard]] std::optional<std::size_t> getPosition(std::size_t column) const;
    [[nodiscard]] ColumnReadSpec getReadSpec(std::size_t position) const;

    /// Whether `getRun` matches the current suite and source file.
    [[nodiscard]] bool isCurrent() const { return state_.run == RunState::Current; }
    /// Whether the run is out of date and the grace period has ended, so that its results must be marked.
    [[nodiscard]] bool isStale() const { return !isCurrent() && state_.run != RunState::Updating; }
    /// Whether the run is stale or omits an invalid part of the suite.
    [[nodiscard]] bool isProvisional() const { return isStale() || !document_.getErrors().empty(); }
    [[nodiscard]] bool hasVerdict() const { return isCurrent() && document_.getErrors().empty(); }
    [[nodiscard]] bool isTableChanged() const { return state_.run == RunState::SourceChanged; }

    /// Errors from opening or checking the table.
    [[nodiscard]] const Errors& getErrors() const { return errors_; }

    /// The progress of the job that the verdict depends on; null if none is running.
    [[nodiscard]] const Progress* getProgress() const;

signals:
    /// The columns or rows changed, or the table was closed.
    void tableChanged();
    /// Only cell values in the columns at `positions` changed.
    void cellsChanged(const std::vector<std::size_t>& positions);
    void maskingChanged();
    void indexChanged();
    void bindingChanged();
    void previewChanged();
    void runChanged();

    /// The verdict or progress changed. The start of a job that ends within the grace period is not reported.
    void stateChanged();
    /// `errors` is empty on success.
    void recordingFinished(const Errors& errors);

private:
    using Event = SessionState::Event;
    using RunState = SessionState::RunState;
    using TableState = SessionState::TableState;

    /// The inputs of `loadTable`, apart from the corrections.
    struct TableRequest {
        Path path;
        ReadOptions options;
        std::vector<Fix> fixes;
        std::vector<ColumnRules> columns;  // They bind `fixes` to positions. Empty if there are no fixes.

        bool operator==(const TableRequest&) const = default;
    };

    void syncWithDocument();
    void openTable(const Path& path);
    void loadSample(const Path& path);
    void onTableLoaded(LoadedTable loaded);
    void replaceTable(LoadedTable loaded, Event event);
    void updateBinding();
    void beginWork();
    void discardJobs();
    void closeTable();
    void analyzeTable();
    void startRun();
    void checkVisibleRows();
    void setFailed(Errors errors);
    void publishState();
    void pollSources();

    Document& document_;
    Corrections corrections_{document_};
    std::shared_ptr<const Corrections::State> appliedCorrections_;
    bool isMaskingEnabled_ = true;
    Path tableOverride_;
    bool shouldRecord_ = false;

    std::optional<TableRequest> requested_;
    SampleOpener openSample_ = Table::openSample;
    LoadedTable loaded_;
    std::vector<ColumnGuess> inferredColumns_;
    std::vector<std::optional<std::size_t>> columns_;  // Indexed by position.

    std::shared_ptr<const Run> run_;
    std::shared_ptr<const Run> previewRun_;
    RowNumber visibleRow_ = 0;
    SessionState state_;
    Errors errors_;

    QTimer progressTimer_;
    QTimer pollTimer_;
    BackgroundJob pollJob_;
    BackgroundJob sampleJob_;
    BackgroundJob openJob_;
    BackgroundJob inferJob_{BackgroundJob::Priority::Low};
    BackgroundJob indexJob_{BackgroundJob::Priority::Low};
    BackgroundJob runJob_{BackgroundJob::Priority::Low};
    BackgroundJob previewJob_;
    BackgroundJob recordJob_;
};

}  // namespace rowgate::ui
