#pragma once

#include <cstddef>
#include <functional>

namespace rowgate {

/// The number of processors that this process may use.
std::size_t getProcessorCount();

/// Runs `task(0)` to `task(threadCount - 1)`, one thread each, and waits. Rethrows the first exception.
void runOnThreads(std::size_t threadCount, const std::function<void(std::size_t)>& task);

/// Runs `task(0)` to `task(count - 1)` across all processors.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

/// The stages that process a stream of chunks. Each `worker` holds one chunk at a time.
struct Pipeline {
    /// Fetches the next chunk; calls are serialized. False at the end.
    std::function<bool(std::size_t worker)> produce;
    /// Called concurrently, in any order.
    std::function<void(std::size_t worker)> process;
    /// Called after `process`, serially, in `produce` order.
    std::function<void(std::size_t worker)> consume{};
};

/// Rethrows the exception of the earliest chunk.
void runPipeline(std::size_t workerCount, const Pipeline& pipeline);

}  // namespace rowgate
