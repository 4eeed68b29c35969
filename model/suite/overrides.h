#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "model/base/file.h"

namespace rowgate {

/// Per-run settings that take precedence over the suite file.
struct Overrides {
    std::map<std::string, std::string> params{};
    std::map<std::string, Path> lookups{};
    std::string asOf{};  // An ISO date or datetime.
    std::vector<std::string> only{};
    std::vector<std::string> skip{};
    std::string tier{};

    [[nodiscard]] bool selectsTags(const std::vector<std::string>& tags) const {
        const auto hasOneOf = [&](const std::vector<std::string>& filter) {
            return std::ranges::find_first_of(tags, filter) != tags.end();
        };
        return (only.empty() || hasOneOf(only)) && !hasOneOf(skip);
    }
    bool operator==(const Overrides&) const = default;
};

struct Suite;

// These apply `overrides` during loading, and throw for a name that `suite` does not define.
void setClock(Suite& suite, const Overrides& overrides);
void replaceLookups(Suite& suite, const Overrides& overrides);
void selectTests(Suite& suite, const Overrides& overrides);

}  // namespace rowgate
