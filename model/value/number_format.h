#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/value/vector.h"

namespace rowgate {

struct NumberFormat {
    char decimalMark = '.';
    std::vector<std::string> thousands{};
    std::vector<std::string> symbols{};
    bool parentheses = false;
    bool trailingMinus = false;
    bool allowsZeroFraction = true;  // An integer may be written as `3.0`.

    bool operator==(const NumberFormat&) const = default;
};

/// Parses each valid cell's text, or marks the cell unreadable.
void parseNumbers(Vector& cells, const NumberFormat& format, bool isInteger);

/// Parses the literal syntax of suites and expressions: a decimal point and no thousands separators.
std::optional<Decimal> parsePlainNumber(std::string_view text);

}  // namespace rowgate
