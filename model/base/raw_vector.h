#pragma once

#include <memory>
#include <vector>

namespace rowgate {

template <class T>
struct NoFillAllocator : std::allocator<T> {
    template <class U>
    struct rebind {  // NOLINT(readability-identifier-naming): the standard's name
        using other = NoFillAllocator<U>;
    };
    template <class U>
    void construct(U* /*address*/) noexcept {}
    template <class U, class... Arguments>
    void construct(U* address, Arguments&&... arguments) {
        std::construct_at(address, std::forward<Arguments>(arguments)...);
    }
};

/// A vector of trivially copyable values whose `resize` leaves new elements uninitialized.
template <class T>
using RawVector = std::vector<T, NoFillAllocator<T>>;

}  // namespace rowgate
