#include "ui/session/session.h"

#include <algorithm>
#include <utility>

#include "model/discovery/starter_suite.h"
#include "model/execution/fix_binding.h"
#include "model/history/history.h"
#include "model/service/job.h"

namespace rowgate::ui {

Session::Session(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        tableOverride_.clear();
        closeTable();
    });
    connect(&document, &Document::changed, this, [this] {
        shouldRecord_ = false;
        syncWithDocument();
    });
    connect(&corrections_, &Corrections::changed, this, &Session::syncWithDocument);
    progressTimer_.setInterval(80);
    connect(&progressTimer_, &QTimer::timeout, this, &Session::publishState);
    // Poll, because a replaced file or a file on a network drive produces no change notification.
    pollTimer_.start(1000);
    connect(&pollTimer_, &QTimer::timeout, this, &Session::pollSources);
}

void Session::pollSources() {
    if (!getTable() || isTableChanged() || pollJob_.isRunning()) return;
    pollJob_.start(
        [table = getTable(), run = isCurrent() ? run_ : nullptr](Progress&) {
            const auto isChanged = [](const auto& lookup) {
                return lookup && lookup->getTable().getSource().hasChanged();
            };
            return table->getSource().hasChanged() || (run && std::ranges::any_of(run->measurement.lookups, isChanged));
        },
        [this](const Result<bool>& hasChanged) {
            if (!hasChanged.value_or(false)) return;
            state_.apply(Event::SourceChanged);
            emit stateChanged();
        });
}

void Session::setTableOverride(const Path& path, bool shouldRecord) {
    tableOverride_ = path;
    shouldRecord_ = shouldRecord;
    rerun();
}

void Session::rerun() {
    closeTable();
    syncWithDocument();
}

void Session::cancel() {
    if (getProgress() == nullptr) return;
    setFailed(
        {{.text = Message::tr("The run was cancelled. Choose Run to restart it."), .cause = Error::Cause::Cancelled}});
}

void Session::recordRun() {
    if (!hasVerdict() || recordJob_.isRunning()) return;
    recordJob_.start(
        [run = run_, history = getHistoryPath()](Progress& progress) {
            run->table->getSource().checkUnchanged();
            saveRun(*run, {.history = history}, progress);
        },
        [this](const Result<void>& result) { emit recordingFinished(result ? Errors() : result.error()); });
}

void Session::setVisibleRow(RowNumber row) {
    if (std::exchange(visibleRow_, row) != row && runJob_.isRunning()) checkVisibleRows();
}

Path Session::getHistoryPath() const {
    return document_.hasFile() ? getDefaultHistoryPath(document_.getPath()) : Path();
}

const Progress* Session::getProgress() const {
    for (const BackgroundJob* job : {&openJob_, &runJob_, &inferJob_, &indexJob_}) {
        if (job->isRunning()) return job->getProgress();
    }
    return nullptr;
}

void Session::syncWithDocument() {
    state_.apply(Event::InputChanged);
    for (BackgroundJob* job : {&runJob_, &previewJob_, &pollJob_}) job->discard();
    if (!progressTimer_.isActive()) progressTimer_.start();
    if (isSampled()) updateBinding();
    const Suite& suite = document_.getSuite();
    const TableRequest requested{getTablePath(), suite.read, suite.fixes,
                                 suite.fixes.empty() ? std::vector<ColumnRules>() : suite.columns};
    // Do not reopen the table while its settings are invalid, as they are during typing.
    const bool hasInvalidSettings = getTable() && !document_.getErrorAt({}).empty();
    if (requested.path.empty()) {
        closeTable();
    } else if ((requested != requested_ || corrections_.getStateFor(requested.path) != appliedCorrections_) &&
               !hasInvalidSettings) {
        requested_ = requested;
        appliedCorrections_ = corrections_.getStateFor(requested.path);
        openTable(requested.path);
    } else if (getTable() && !openJob_.isRunning()) {
        beginWork();
        analyzeTable();
        startRun();
    }
}

void Session::beginWork() {
    errors_.clear();
    state_.apply(Event::WorkStarted);
}

void Session::openTable(const Path& path) {
    beginWork();
    sampleJob_.discard();
    const LoadedTable previous = getTable() ? loaded_ : LoadedTable();
    const bool hasCorrections = !appliedCorrections_->table.empty();
    if (!hasCorrections && !previous.canReuseSource(path, document_.getSuite().read)) loadSample(path);
    openJob_.start(
        [path, suite = document_.getSuite(), previous,
         corrections = hasCorrections ? appliedCorrections_ : nullptr](Progress& progress) {
            return loadTable(path, suite, corrections ? &corrections->overlay : nullptr, previous, progress);
        },
        [this](Result<LoadedTable> loaded) {
            if (loaded) {
                onTableLoaded(std::move(*loaded));
                return;
            }
            const auto requested = requested_;
            closeTable();
            requested_ = requested;
            setFailed(loaded.error());
        });
}

void Session::loadSample(const Path& path) {
    sampleJob_.start(
        [path, suite = document_.getSuite(), openSample = openSample_](Progress& progress) {
            std::shared_ptr<const Table> sample = openSample(path, suite.read, progress);
            if (sample) sample = applyFixes(suite, sample);
            return LoadedTable{suite.read, sample,
                               sample ? std::make_shared<const RowIndex>(sample, progress) : nullptr};
        },
        [this](Result<LoadedTable> sample) {
            if (!sample || !sample->table) return;  // `openJob_` reports the errors of the table.
            replaceTable(std::move(*sample), Event::SampleOpened);
            updateBinding();
            emit stateChanged();
        });
}

void Session::onTableLoaded(LoadedTable loaded) {
    sampleJob_.discard();
    if (!loaded_.hasSameLayout(*loaded.table)) {
        replaceTable(std::move(loaded), Event::TableOpened);
    } else if (loaded.originalIndex) {
        indexJob_.discard();
        loaded_ = std::move(loaded);
        previewRun_ = nullptr;
        state_.apply(Event::IndexCompleted);
        emit cellsChanged(loaded_.changedPositions);
        emit indexChanged();
    } else {
        loaded_.table = std::move(loaded.table);
        loaded_.options = std::move(loaded.options);
    }
    analyzeTable();
    startRun();
}

void Session::replaceTable(LoadedTable loaded, Event event) {
    for (BackgroundJob* job : {&inferJob_, &indexJob_, &pollJob_}) job->discard();
    loaded_ = std::move(loaded);
    run_ = previewRun_ = nullptr;
    inferredColumns_.clear();
    columns_.clear();
    state_.apply(event);
    if (loaded_.originalIndex) state_.apply(Event::IndexCompleted);
    emit tableChanged();
    emit runChanged();
}

void Session::discardJobs() {
    for (BackgroundJob* job : {&sampleJob_, &openJob_, &inferJob_, &indexJob_, &runJob_, &previewJob_, &pollJob_})
        job->discard();
}

void Session::closeTable() {
    discardJobs();
    requested_.reset();
    errors_.clear();
    replaceTable({}, Event::Closed);
    emit stateChanged();
}

/// Starts column inference and row indexing, where still needed.
void Session::analyzeTable() {
    updateBinding();
    if ((inferredColumns_.empty() || document_.getRoot()["schema"].isBlank()) && !inferJob_.isRunning()) {
        inferJob_.start([table = getTable()](Progress& progress) { return guessColumns(*table, progress); },
                        [this](Result<std::vector<ColumnGuess>> columns) {
                            if (!columns) {
                                setFailed(columns.error());
                                return;
                            }
                            inferredColumns_ = std::move(*columns);
                            if (document_.getRoot()["schema"].isBlank() && !openJob_.isRunning())
                                document_.amendLastEdit(
                                    [&](YamlNode& root) { root.set("schema", createSchemaNode(inferredColumns_)); });
                            publishState();
                        });
    }
    if (isIndexComplete() || indexJob_.isRunning()) return;
    indexJob_.start(
        [table = getTable()](Progress& progress) { return std::make_shared<const RowIndex>(table, progress); },
        [this](Result<std::shared_ptr<const RowIndex>> index) {
            if (!index) {
                setFailed(index.error());
                return;
            }
            loaded_.index = loaded_.originalIndex = std::move(*index);
            state_.apply(Event::IndexCompleted);
            emit indexChanged();
            publishState();
        });
}

void Session::startRun() {
    if (document_.getRoot()["schema"].isBlank()) return;
    runJob_.start(
        [suite = document_.getSuite(), table = getTable(), history = getHistoryPath(),
         previous = run_ && &run_->table->getSource() == &getTable()->getSource() ? run_ : nullptr,
         returned = appliedCorrections_->returned](Progress& progress) {
            return std::make_shared<const Run>(checkTable(suite, table, history, progress, previous.get(), returned));
        },
        [this](Result<std::shared_ptr<const Run>> run) {
            if (!run) {
                setFailed(run.error());
                return;
            }
            previewJob_.discard();
            run_ = std::move(*run);
            previewRun_ = nullptr;
            state_.apply(Event::RunCompleted);
            emit runChanged();
            publishState();
            if (std::exchange(shouldRecord_, false)) recordRun();
        });
    checkVisibleRows();
}

void Session::checkVisibleRows() {
    constexpr std::uint64_t minPreviewBytes = std::uint64_t{4} << 20U;
    if (getTable()->getSource().getSize() < minPreviewBytes) return;
    Suite localSuite = document_.getSuite();
    for (Test& test : localSuite.tests) test.enabled = test.enabled && test.isLocal();
    localSuite.gate = {};
    previewJob_.start(
        [suite = std::move(localSuite), index = getIndex(), row = visibleRow_](Progress& progress) {
            return std::make_shared<const Run>(
                checkTable(suite, std::make_shared<const Table>(index->sliceAround(row)), {}, progress));
        },
        [this](const Result<std::shared_ptr<const Run>>& run) {
            previewRun_ = run.value_or(nullptr);
            emit previewChanged();
        });
}

void Session::setFailed(Errors errors) {
    if (openJob_.isRunning()) requested_.reset();
    discardJobs();
    shouldRecord_ = false;
    errors_ = std::move(errors);
    state_.apply(Event::WorkFailed);
    pollSources();
    publishState();
}

void Session::publishState() {
    state_.apply(Event::GracePeriodEnded);
    if (getProgress() == nullptr) progressTimer_.stop();
    emit stateChanged();
}

}  // namespace rowgate::ui
