#pragma once

#include <span>

#include "model/value/vector.h"

namespace rowgate {

/// One column of a key.
struct KeyPart {
    const Vector* values;
    Type type;
};

/// The 128-bit hash of a key's typed values. Keys are compared by hash alone.
struct KeyHash {
    std::uint64_t low;
    std::uint64_t high;

    bool operator==(const KeyHash&) const = default;
};

/// Sets `hashes` where `mask` is set. Empty and unreadable parts all hash equally.
void hashKeys(std::span<const KeyPart> parts, std::span<const std::uint8_t> mask, RawVector<KeyHash>& hashes);

/// Joins the parts with ` | `, in under 256 bytes. Equal keys have equal text.
std::string_view formatKey(std::span<const KeyPart> parts, std::size_t row, std::string& scratch);

}  // namespace rowgate
