#pragma once

#include <atomic>
#include <cstdint>

#include "model/base/error.h"

namespace rowgate {

/// Progress and cancellation of a long operation. Thread-safe.
class Progress {
public:
    enum class Stage : std::uint8_t { Reading, Checking, Saving };

    void beginStage(Stage stage, std::uint64_t total) {
        stage_ = stage;
        done_ = 0;
        total_ = total;
    }

    /// Throws if cancelled.
    void advance(std::uint64_t amount = 0) {
        done_ += amount;
        if (cancelled_) {
            throw ErrorListException(
                {.text = Message::tr("Cancelled. No file was changed."), .cause = Error::Cause::Cancelled});
        }
    }

    /// Safe in a signal handler.
    void cancel() { cancelled_ = true; }

    [[nodiscard]] bool isCancelled() const { return cancelled_; }

    [[nodiscard]] int getPercent() const {
        const std::uint64_t total = total_;
        const std::uint64_t done = done_;
        return total == 0 ? 0 : static_cast<int>(done >= total ? 100 : done * 100 / total);
    }

    [[nodiscard]] Message getLabel() const {
        if (stage_ == Stage::Reading) return Message::tr("Reading");
        return stage_ == Stage::Checking ? Message::tr("Checking") : Message::tr("Saving");
    }

private:
    std::atomic<Stage> stage_ = Stage::Reading;
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<std::uint64_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace rowgate
