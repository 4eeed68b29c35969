#include "ui/common/background_job.h"

namespace rowgate::ui {
namespace {

/// The thread that joins the worker threads of destroyed jobs. GUI thread only.
std::jthread& getReaperThread() {
    static std::jthread thread;
    return thread;
}

}  // namespace

BackgroundJob::BackgroundJob(Priority priority) : priority_(priority) {
    receiver_->job = this;
    connect(this, &BackgroundJob::workFinished, this, &BackgroundJob::deliverResult, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob() {
    discard();
    if (!thread_.joinable()) return;
    // The new thread joins both captured threads when it destroys its closure.
    getReaperThread() = std::jthread([worker = std::move(thread_), previous = std::move(getReaperThread())] {});
    const std::scoped_lock lock(receiver_->mutex);
    receiver_->job = nullptr;
}

void BackgroundJob::joinOrphanedThreads() {
    getReaperThread() = {};
}

void BackgroundJob::cancel() {
    if (progress_) progress_->cancel();
}

void BackgroundJob::discard() {
    cancel();
    progress_.reset();
    completion_ = {};
}

// Threads exchange values only through standard library primitives, which ThreadSanitizer can track.
void BackgroundJob::launch(std::function<Completion(Progress&)> work) {
    discard();
    progress_ = std::make_shared<Progress>();
    std::promise<Completion> promise;
    completion_ = promise.get_future();
    thread_ = std::jthread([receiver = receiver_, priority = priority_, previous = std::move(thread_),
                            progress = progress_, work = std::move(work), promise = std::move(promise)]() mutable {
        // Run serially, so that cancelled work frees its memory before the next allocates.
        if (previous.joinable()) previous.join();
        platform::setThreadNiceness(static_cast<int>(priority));
        promise.set_value(work(*progress));
        const std::scoped_lock lock(receiver->mutex);
        if (receiver->job != nullptr) emit receiver->job->workFinished({});
    });
}

void BackgroundJob::deliverResult() {
    if (!completion_.valid() || completion_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    progress_.reset();
    completion_.get()();
}

}  // namespace rowgate::ui
