#pragma once

#include <algorithm>

#include "model/source/layout.h"
#include "model/suite/suite.h"

namespace rowgate {

/// Maps schema columns to positions in one table.
struct Binding {
    /// The matching positions of each schema column. A column is bound if it has exactly one.
    std::vector<std::vector<std::size_t>> matches;

    /// Positions that match no schema column, including blank headers.
    std::vector<std::size_t> unmatched;

    /// Indexed by position.
    std::vector<bool> forbidden;

    /// No header name matches the schema, so the header may be a data row with sensitive values.
    bool hidesHeader = false;

    [[nodiscard]] bool hasForbidden() const {
        return std::find(forbidden.begin(), forbidden.end(), true) != forbidden.end();
    }
    [[nodiscard]] bool isBound(std::size_t column) const { return matches[column].size() == 1; }
    [[nodiscard]] std::size_t getPosition(std::size_t column) const { return matches[column].front(); }

    /// The first unbound column of `test`. Required or duplicated columns take precedence over optional ones.
    [[nodiscard]] std::optional<std::size_t> findUnboundColumn(const Suite& suite, const Test& test) const;
};

Binding bindColumns(const Suite& suite, const Layout& layout);

}  // namespace rowgate
