#pragma once

#include <QObject>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

#include "model/base/platform.h"
#include "model/base/progress.h"

namespace rowgate::ui {

/// Work off the GUI thread, where the latest request wins: starting again cancels what is running, and its result is
/// never delivered. Owned and called by the GUI thread; no member waits for a worker thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The values are thread niceness, so `Low` and `Idle` yield to the GUI thread.
    enum class Priority : std::uint8_t { High = 0, Low = 7, Idle = 19 };

    explicit BackgroundJob(Priority priority = Priority::High);
    ~BackgroundJob() override;

    /// Joins the worker threads of all destroyed jobs. It blocks, so call it only after the last window has closed.
    static void joinOrphanedThreads();

    /// `work(Progress&)` must use only data that it owns. `callback` receives its `Result` on the GUI thread.
    template <class Work, class Callback>
    void start(Work work, Callback callback) {
        launch([work = std::move(work), callback = std::move(callback)](Progress& progress) -> Completion {
            auto result = std::make_shared<Result<std::invoke_result_t<Work, Progress&>>>(tryInvoke([&] {
                progress.advance();
                return work(progress);
            }));
            return [result, callback] { callback(std::move(*result)); };
        });
    }

    /// Cancels the work; the callback is not called.
    void discard();

    /// Requests cancellation but still delivers the result, because the work may already have finished.
    void cancel();

    /// Null when nothing is running.
    [[nodiscard]] const Progress* getProgress() const { return progress_.get(); }
    [[nodiscard]] bool isRunning() const { return progress_ != nullptr; }

signals:
    void workFinished(QPrivateSignal);

private:
    using Completion = std::function<void()>;

    /// Shared with worker threads, which can outlive the job. `job` is null after its destruction.
    struct Receiver {
        std::mutex mutex;
        BackgroundJob* job = nullptr;
    };

    void launch(std::function<Completion(Progress&)> work);
    void deliverResult();

    Priority priority_;
    std::shared_ptr<Receiver> receiver_ = std::make_shared<Receiver>();
    std::shared_ptr<Progress> progress_;
    std::future<Completion> completion_;
    std::jthread thread_;
};

}  // namespace rowgate::ui
