#pragma once

#include <span>

#include "model/profile/value_counter.h"

namespace rowgate {

struct PatternOptions {
    bool allowsLiterals = true;  // If false, the pattern contains no letters from the values.
    bool isSerial = true;        // Whether a final number may gain digits over time.
};

struct InferredPattern {
    std::string regex;
    std::string shape;  // Of a typical value, such as `AA-9999`.
};

/// Infers a regular expression for the structure that most of `values` share, such as that of a code or a time.
/// Returns nothing for words and free text.
std::optional<InferredPattern> inferPattern(std::span<const CountedValue> values, PatternOptions options);

/// Escapes only the characters that have a meaning in a regular expression, so that the result is readable.
std::string escapeRegex(std::string_view text);

}  // namespace rowgate
