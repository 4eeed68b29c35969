#include "model/base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <format>

namespace rowgate {

struct Hasher::State {
    XXH3_state_t hash;
};

Hasher::Hasher() : state_(std::make_unique<State>()) {
    XXH3_128bits_reset(&state_->hash);
}

Hasher::~Hasher() = default;

void Hasher::update(std::string_view bytes) {
    XXH3_128bits_update(&state_->hash, bytes.data(), bytes.size());
}

void Hasher::update(const File& file, std::uint64_t begin, std::uint64_t end) {
    constexpr std::uint64_t chunkSize = 1U << 20U;
    for (; begin < end; begin += chunkSize) update(file.read(begin, std::min(chunkSize, end - begin)));
}

std::string Hasher::getHexDigest() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&state_->hash);
    return std::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string computeShortHash(std::string_view bytes, std::uint64_t seed) {
    return std::format("{:016x}", XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed));
}

std::string computeFingerprint(const File& file) {
    Hasher hasher;
    hasher.update(file, 0, file.size());
    return hasher.getHexDigest();
}

}  // namespace rowgate
