#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "model/base/file.h"

namespace rowgate {

/// Streaming XXH3 128-bit hash, independent of chunk boundaries. Not thread-safe.
class Hasher {
public:
    Hasher();
    Hasher(const Hasher&) = delete;
    Hasher& operator=(const Hasher&) = delete;
    ~Hasher();

    void update(std::string_view bytes);
    void update(const File& file, std::uint64_t begin, std::uint64_t end);

    [[nodiscard]] std::string getHexDigest() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The XXH3 64-bit hash of `bytes`, as 16 hexadecimal digits.
std::string computeShortHash(std::string_view bytes, std::uint64_t seed);

/// The `Hasher` digest of the whole file.
std::string computeFingerprint(const File& file);

}  // namespace rowgate
