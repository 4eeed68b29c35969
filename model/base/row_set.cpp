#include "model/base/row_set.h"

#include <roaring/roaring.h>

namespace rowgate {

void RowSet::Deleter::operator()(roaring_bitmap_s* bitmap) const {
    roaring_bitmap_free(bitmap);
}

RowSet::RowSet() : bitmap_(roaring_bitmap_create()) {}

RowSet::RowSet(const RowSet& other) : bitmap_(roaring_bitmap_copy(other.bitmap_.get())) {}

void RowSet::add(RowNumber first, std::uint64_t count) {
    roaring_bitmap_add_range(bitmap_.get(), first, first + count);
}

void RowSet::add(RowNumber row) {
    roaring_bitmap_add(bitmap_.get(), row);
}

void RowSet::add(std::span<const RowNumber> rows) {
    roaring_bitmap_add_many(bitmap_.get(), rows.size(), rows.data());
}

RowSet& RowSet::operator|=(const RowSet& other) {
    roaring_bitmap_or_inplace(bitmap_.get(), other.bitmap_.get());
    return *this;
}

RowSet& RowSet::operator-=(const RowSet& other) {
    roaring_bitmap_andnot_inplace(bitmap_.get(), other.bitmap_.get());
    return *this;
}

RowSet& RowSet::operator&=(const RowSet& other) {
    roaring_bitmap_and_inplace(bitmap_.get(), other.bitmap_.get());
    return *this;
}

std::uint64_t RowSet::countBefore(RowNumber row) const {
    return row == 0 ? 0 : roaring_bitmap_rank(bitmap_.get(), row - 1);
}

std::uint64_t RowSet::size() const {
    return roaring_bitmap_get_cardinality(bitmap_.get());
}

bool RowSet::contains(RowNumber row) const {
    return roaring_bitmap_contains(bitmap_.get(), row);
}

RowNumber RowSet::at(std::uint64_t index) const {
    RowNumber row = 0;
    roaring_bitmap_select(bitmap_.get(), static_cast<std::uint32_t>(index), &row);
    return row;
}

std::vector<RowNumber> RowSet::getRange(RowNumber first, RowNumber end, std::size_t maxCount) const {
    std::vector<RowNumber> rows;
    roaring_uint32_iterator_t iterator{};
    roaring_init_iterator(bitmap_.get(), &iterator);
    roaring_move_uint32_iterator_equalorlarger(&iterator, first);
    for (; iterator.has_value && iterator.current_value < end && rows.size() < maxCount;
         roaring_advance_uint32_iterator(&iterator)) {
        rows.push_back(iterator.current_value);
    }
    return rows;
}

bool RowSet::operator==(const RowSet& other) const {
    return roaring_bitmap_equals(bitmap_.get(), other.bitmap_.get());
}

}  // namespace rowgate
