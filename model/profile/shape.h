#pragma once

#include <array>

#include "model/value/vector.h"

namespace rowgate {

/// Maps uppercase letters to `A`, other letters to `a` and digits to `9`. Truncates long text.
class ShapeEncoder {
public:
    /// The result is valid until `clear`, and has `textPadding`.
    std::string_view encodeShape(std::string_view text);

    void clear() { arena_.clear(); }

private:
    Arena arena_;
};

}  // namespace rowgate
