#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rowgate {

/// A row fails if its value is a rare variant of a common value.
struct SpellingRule {
    /// Each scope includes the variants of the previous one.
    enum class Scope : std::uint8_t { Formatting, Values, Words };

    Scope scope = Scope::Values;
    std::vector<std::string> allowedValues{};
};

}  // namespace rowgate
