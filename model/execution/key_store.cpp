#include "model/execution/key_store.h"

namespace rowgate {

void KeyStore::add(std::span<const KeyPart> parts, std::span<const std::uint8_t> mask,
                   std::span<const RowNumber> rows) {
    hashKeys(parts, mask, hashes_);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (mask[index] == 0) continue;
        const KeyHash hash = hashes_[index];
        new (entries_.allocateRecord(Partitions::getIndex(hash), sizeof(Entry)))
            Entry{hash.low, hash.high, rows[index]};
        ++size_;
    }
}

void KeyStore::readPartition(std::size_t partition, const std::function<void(std::span<const Entry>)>& callback) const {
    entries_.readPartition(partition, [&](std::string_view bytes) {
        callback({reinterpret_cast<const Entry*>(bytes.data()), bytes.size() / sizeof(Entry)});
    });
}

}  // namespace rowgate
