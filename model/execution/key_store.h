#pragma once

#include <array>
#include <functional>

#include "model/base/file.h"
#include "model/base/progress.h"
#include "model/base/row_set.h"
#include "model/execution/partitions.h"
#include "model/suite/rule.h"

namespace rowgate {

/// A failing row and its related row: its duplicate, its predecessor or a member of its group.
struct RowPair {
    RowNumber row;
    RowNumber other;

    auto operator<=>(const RowPair&) const = default;
};

/// One worker's key hashes, each with its row number.
class KeyStore {
public:
    using Stores = std::vector<const KeyStore*>;
    struct [[gnu::packed]] Entry {
        std::uint64_t low;
        std::uint64_t high;
        RowNumber row;
    };

    explicit KeyStore(std::size_t budgetBytes) : entries_(budgetBytes) {}

    /// Adds the keys where `mask` is set.
    void add(std::span<const KeyPart> parts, std::span<const std::uint8_t> mask, std::span<const RowNumber> rows);

    /// Passes the entries to `callback` in chunks. Thread-safe after the last `add`.
    void readPartition(std::size_t partition, const std::function<void(std::span<const Entry>)>& callback) const;
    [[nodiscard]] std::uint64_t size() const { return size_; }

private:
    Partitions entries_;
    std::uint64_t size_ = 0;
    RawVector<KeyHash> hashes_;
};

}  // namespace rowgate
