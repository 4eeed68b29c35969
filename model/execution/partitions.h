#pragma once

#include <array>
#include <functional>
#include <utility>

#include "model/base/file.h"
#include "model/base/raw_vector.h"
#include "model/execution/key_hash.h"

namespace rowgate {

/// One worker's records, hash-partitioned to fit the CPU cache. Spills to a temporary file above `budgetBytes`.
class Partitions {
public:
    static constexpr std::size_t count = 256;
    /// Also the maximum record size.
    static constexpr std::size_t chunkBytes = 4040;

    static std::size_t getIndex(const KeyHash& key) { return key.high % count; }

    explicit Partitions(std::size_t budgetBytes) : maxChunks_(budgetBytes / chunkBytes) {}

    char* allocateRecord(std::size_t partition, std::size_t size) {
        Cursor& cursor = cursors_[partition];
        if (cursor.end - cursor.next < static_cast<std::ptrdiff_t>(size)) addChunk(partition, size);
        __builtin_prefetch(cursor.next + 96, 1);
        return std::exchange(cursor.next, cursor.next + size);
    }

    /// Passes chunks of whole records to `callback`. Thread-safe after the last `allocateRecord`.
    void readPartition(std::size_t partition, const std::function<void(std::string_view)>& callback) const;

private:
    struct Cursor {
        char* next = nullptr;
        char* end = nullptr;
    };
    struct SlabDeleter {
        void operator()(char* slab) const;
    };
    struct Extent {
        std::uint64_t offset;
        std::size_t size;
    };

    void addChunk(std::size_t partition, std::size_t minSize);
    char* allocate(std::size_t size);
    void readInMemory(std::size_t partition, const std::function<void(std::string_view)>& callback) const;
    void spill();

    std::size_t maxChunks_;
    std::array<Cursor, count> cursors_;
    std::array<std::vector<std::span<char>>, count> chunks_;  // Each partition's last chunk ends at its cursor.
    std::vector<char*> freeChunks_;
    std::vector<char*> fullChunks_;  // All chunks of `chunkBytes`; reused after a spill.
    std::vector<RawVector<char>> smallSlabs_;
    std::vector<std::unique_ptr<char, SlabDeleter>> slabs_;
    Cursor slab_;
    std::unique_ptr<File> file_;
    std::array<std::vector<Extent>, count> spilled_;
};

}  // namespace rowgate
