#include "model/execution/binding.h"

#include <map>

#include "model/base/text.h"

namespace rowgate {

Binding bindColumns(const Suite& suite, const Layout& layout) {
    std::map<std::string, std::size_t> byName;
    std::map<std::size_t, std::size_t> byPosition;
    for (std::size_t column = 0; column < suite.columns.size(); ++column) {
        const ColumnRules& rules = suite.columns[column];
        if (rules.position) {
            byPosition[*rules.position] = column;
            continue;
        }
        for (const std::string& header : rules.headers) byName[toNameKey(header)] = column;
    }

    Binding binding{.matches = decltype(Binding::matches)(suite.columns.size()),
                    .unmatched = {},
                    .forbidden = std::vector<bool>(layout.getWidth())};
    for (std::size_t position = 0; position < layout.getWidth(); ++position) {
        const auto addMatch = [&](std::size_t column) {
            binding.matches[column].push_back(position);
            if (suite.columns[column].presence == Presence::Forbidden) binding.forbidden[position] = true;
        };
        const auto positionMatch = byPosition.find(position);
        const auto nameMatch = byName.find(toNameKey(layout.getName(position)));
        if (positionMatch != byPosition.end()) addMatch(positionMatch->second);
        // A forbidden header stays forbidden where another column claims its position.
        if (nameMatch != byName.end() &&
            (positionMatch == byPosition.end() || suite.columns[nameMatch->second].presence == Presence::Forbidden))
            addMatch(nameMatch->second);
        if (positionMatch == byPosition.end() && nameMatch == byName.end()) binding.unmatched.push_back(position);
    }
    binding.hidesHeader = suite.hasSensitiveColumn();
    for (std::size_t position = 0; position < layout.getWidth(); ++position) {
        const std::string key = toNameKey(layout.getName(position));
        const auto positionMatch = byPosition.find(position);
        if (byName.contains(key) ||
            (positionMatch != byPosition.end() && toNameKey(suite.fields[positionMatch->second].name) == key))
            binding.hidesHeader = false;
    }
    return binding;
}

std::optional<std::size_t> Binding::findUnboundColumn(const Suite& suite, const Test& test) const {
    std::optional<std::size_t> optionalColumn;
    for (const std::size_t column : test.getUsedColumns()) {
        if (isBound(column)) continue;
        if (!matches[column].empty() || suite.columns[column].presence != Presence::Optional) return column;
        optionalColumn = optionalColumn.value_or(column);
    }
    return optionalColumn;
}

}  // namespace rowgate
