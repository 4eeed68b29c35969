#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

struct roaring_bitmap_s;

namespace rowgate {

/// The row number as a spreadsheet displays it.
using RowNumber = std::uint32_t;

/// A compressed set of rows. A value type; concurrent reads are safe.
class RowSet {
public:
    RowSet();
    RowSet(const RowSet& other);
    RowSet(RowSet&&) noexcept = default;
    RowSet& operator=(const RowSet& other) { return *this = RowSet(other); }
    RowSet& operator=(RowSet&&) noexcept = default;
    ~RowSet() = default;

    void add(RowNumber row);
    void add(std::span<const RowNumber> rows);
    void add(RowNumber first, std::uint64_t count);
    RowSet& operator|=(const RowSet& other);
    RowSet& operator-=(const RowSet& other);
    RowSet& operator&=(const RowSet& other);

    bool operator==(const RowSet& other) const;

    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] bool contains(RowNumber row) const;

    /// `index` is zero-based, in ascending order.
    [[nodiscard]] RowNumber at(std::uint64_t index) const;

    [[nodiscard]] std::uint64_t countBefore(RowNumber row) const;

    /// The first `maxCount` rows in [`first`, `end`), ascending.
    [[nodiscard]] std::vector<RowNumber> getRange(RowNumber first, RowNumber end,
                                                  std::size_t maxCount = std::numeric_limits<std::size_t>::max()) const;
    [[nodiscard]] std::vector<RowNumber> getRowsFrom(RowNumber first, std::size_t maxCount) const {
        return getRange(first, std::numeric_limits<RowNumber>::max(), maxCount);
    }

private:
    struct Deleter {
        void operator()(roaring_bitmap_s* bitmap) const;
    };
    std::unique_ptr<roaring_bitmap_s, Deleter> bitmap_;
};

}  // namespace rowgate
