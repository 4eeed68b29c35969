#include "model/execution/partitions.h"

#include <functional>
#include <utility>

#include "model/base/error.h"
#include "model/base/platform.h"

namespace rowgate {

namespace {

constexpr std::align_val_t slabAlignment{platform::hugePageSize};

}  // namespace

void Partitions::SlabDeleter::operator()(char* slab) const {
    ::operator delete(slab, slabAlignment);
}

char* Partitions::allocate(std::size_t size) {
    constexpr std::size_t smallSlabCount = 7;  // From 16 KB to 1 MB.
    if (slab_.end - slab_.next < static_cast<std::ptrdiff_t>(size)) {
        if (smallSlabs_.size() < smallSlabCount) {
            RawVector<char>& slab = smallSlabs_.emplace_back(std::size_t{16} << (10 + smallSlabs_.size()));
            slab_ = {slab.data(), slab.data() + slab.size()};
        } else {
            const std::size_t slabSize = platform::hugePageSize << std::min<std::size_t>(slabs_.size(), 3);
            slab_.next = slabs_.emplace_back(static_cast<char*>(::operator new(slabSize, slabAlignment))).get();
            slab_.end = slab_.next + slabSize;
            platform::adviseHugePages(slab_.next, slabSize);
        }
    }
    return std::exchange(slab_.next, slab_.next + size);
}

void Partitions::addChunk(std::size_t partition, std::size_t minSize) {
    if (freeChunks_.empty() && fullChunks_.size() > maxChunks_) spill();
    std::vector<std::span<char>>& chunks = chunks_[partition];
    // A partition's first chunks are small, so that a small table takes little memory.
    constexpr std::array<std::size_t, 3> firstSizes{120, 320, 1000};
    const bool isSmall = !file_ && chunks.size() < firstSizes.size() && minSize <= firstSizes.at(chunks.size());
    const std::size_t size = isSmall ? firstSizes.at(chunks.size()) : chunkBytes;
    if (!isSmall && freeChunks_.empty()) freeChunks_.push_back(fullChunks_.emplace_back(allocate(chunkBytes)));
    char* const chunk = isSmall ? allocate(size) : freeChunks_.back();
    if (!isSmall) freeChunks_.pop_back();
    if (!chunks.empty()) chunks.back() = {chunks.back().data(), cursors_[partition].next};
    chunks.emplace_back(chunk, size);
    cursors_[partition] = {chunk, chunk + size};
}

void Partitions::spill() {
    if (!file_) file_ = File::createTemporary();
    std::string bytes;
    for (std::size_t partition = 0; partition < count; ++partition) {
        bytes.clear();
        readInMemory(partition, [&](std::string_view records) { bytes += records; });
        if (bytes.empty()) continue;
        spilled_[partition].push_back({file_->size(), bytes.size()});
        file_->append(bytes);
        chunks_[partition].clear();
        cursors_[partition] = {};
    }
    freeChunks_ = fullChunks_;
}

void Partitions::readInMemory(std::size_t partition, const std::function<void(std::string_view)>& callback) const {
    for (const std::span<char>& chunk : chunks_[partition])
        callback({chunk.data(),
                  &chunk == &chunks_[partition].back() ? cursors_[partition].next : chunk.data() + chunk.size()});
}

void Partitions::readPartition(std::size_t partition, const std::function<void(std::string_view)>& callback) const {
    RawVector<char> bytes;
    for (const Extent& extent : spilled_[partition]) {
        bytes.resize(extent.size);
        if (file_->read(extent.offset, bytes) != bytes.size())
            throw ErrorListException({Message::tr("A temporary file was truncated.")});
        callback({bytes.data(), bytes.size()});
    }
    readInMemory(partition, callback);
}

}  // namespace rowgate
