#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace rowgate {

/// An entry of a suite's `fixes` section: a change to every matching cell of one column.
struct Fix {
    /// `Kind` and `TargetCase` have the order of their choices in the suite.
    enum class Kind : std::uint8_t { Map, RegexReplace, Case, Split };
    enum class TargetCase : std::uint8_t { Upper, Lower, Title };

    Kind kind = Kind::Map;
    std::size_t column = 0;  // An index into `Suite::fields`, like the elements of `targetColumns`.
    std::map<std::string, std::string, std::less<>> values{};
    std::string regex{};
    std::string replacement{};
    TargetCase targetCase = TargetCase::Upper;
    std::string separator{};
    bool splitsAtLast = false;
    std::vector<std::size_t> targetColumns{};  // The two columns that a split adds.

    bool operator==(const Fix&) const = default;
};

}  // namespace rowgate
