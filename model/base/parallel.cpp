#include "model/base/parallel.h"

#include <QThread>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace rowgate {
namespace {

class PipelineScheduler {
public:
    explicit PipelineScheduler(const Pipeline& pipeline) : pipeline_(pipeline) {}

    void runWorker(std::size_t worker) {
        std::uint64_t chunkIndex = 0;
        try {
            while (produceChunk(worker, chunkIndex)) {
                pipeline_.process(worker);
                if (!pipeline_.consume || !waitForChunk(chunkIndex)) continue;
                pipeline_.consume(worker);
                updateState([&] { ++consumedCount_; });
            }
        } catch (...) {
            // Report the earliest chunk's error, whichever thread failed first.
            updateState([&] {
                if (!error_ || chunkIndex < errorChunkIndex_)
                    std::tie(error_, errorChunkIndex_) = std::pair(std::current_exception(), chunkIndex);
                stopped_ = true;
            });
        }
    }

    void rethrowError() const {
        if (error_) std::rethrow_exception(error_);
    }

private:
    bool produceChunk(std::size_t worker, std::uint64_t& chunkIndex) {
        const std::scoped_lock lock(produceMutex_);
        // `hasMore_` stays false if `produce` throws, so no worker continues after a partial read.
        if (stopped_ || !std::exchange(hasMore_, false)) return false;
        chunkIndex = producedCount_++;
        return hasMore_ = pipeline_.produce(worker);
    }

    bool waitForChunk(std::uint64_t chunkIndex) {
        std::unique_lock lock(consumeMutex_);
        changed_.wait(lock, [&] { return stopped_ || consumedCount_ == chunkIndex; });
        return !stopped_;
    }

    void updateState(const auto& change) {
        const std::scoped_lock lock(consumeMutex_);
        change();
        changed_.notify_all();
    }

    const Pipeline& pipeline_;
    std::atomic<bool> stopped_ = false;

    std::mutex produceMutex_;
    bool hasMore_ = true;
    std::uint64_t producedCount_ = 0;

    std::mutex consumeMutex_;
    std::condition_variable changed_;
    std::uint64_t consumedCount_ = 0;
    std::exception_ptr error_;
    std::uint64_t errorChunkIndex_ = 0;
};

}  // namespace

std::size_t getProcessorCount() {
    return static_cast<std::size_t>(QThread::idealThreadCount());
}

void runOnThreads(std::size_t threadCount, const std::function<void(std::size_t)>& task) {
    std::vector<std::future<void>> futures;  // Each joins its thread on destruction.
    for (std::size_t thread = 1; thread < threadCount; ++thread) {
        futures.push_back(std::async(std::launch::async, std::cref(task), thread));
    }
    task(0);
    for (std::future<void>& future : futures) future.get();
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    runOnThreads(std::min(count, getProcessorCount()), [&](std::size_t /*thread*/) {
        for (std::size_t index = next++; index < count; index = next++) task(index);
    });
}

void runPipeline(std::size_t workerCount, const Pipeline& pipeline) {
    PipelineScheduler scheduler(pipeline);
    runOnThreads(workerCount, [&](std::size_t worker) { scheduler.runWorker(worker); });
    scheduler.rethrowError();
}

}  // namespace rowgate
