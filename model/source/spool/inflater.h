#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "model/base/raw_vector.h"

struct inflate_state;

namespace rowgate {

/// Incrementally decompresses a gzip file or a zip member. Not thread-safe.
class Inflater {
public:
    enum class Wrapping : std::uint8_t { Gzip, None };

    /// `readInput` fills a buffer with compressed bytes and returns their count, which is 0 at the end.
    Inflater(Wrapping wrapping, std::function<std::size_t(std::span<char>)> readInput);
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater();

    /// Returns the byte count, which is short only at the end; nullopt if the data is corrupt or truncated.
    std::optional<std::size_t> read(std::span<char> buffer);

    /// The CRC-32 of all that was read.
    [[nodiscard]] std::uint32_t getChecksum() const;

private:
    bool refill();
    /// False if only padding follows the member that has ended.
    bool startNextMember();

    Wrapping wrapping_;
    std::function<std::size_t(std::span<char>)> readInput_;
    RawVector<char> compressed_;
    bool isInputExhausted_ = false;
    std::unique_ptr<inflate_state> state_;
};

}  // namespace rowgate
