#include "model/recheck/waiver_builder.h"

#include <algorithm>
#include <map>
#include <set>

#include "model/source/row_index.h"
#include "model/suite/waiver.h"

namespace rowgate {

namespace {

std::set<std::size_t> getIdentifyingColumns(const Run& run, const Test& waived) {
    for (const Test& test : run.suite.tests) {
        // A key cannot identify its own duplicates, and a short row's key may be in another column.
        if (!std::holds_alternative<KeyRule>(waived.rule) && waived.canBeWaived() && test.enabled && !test.where &&
            std::holds_alternative<KeyRule>(test.rule) && !run.measurement.binding.findUnboundColumn(run.suite, test))
            return {test.columns.begin(), test.columns.end()};
    }
    std::set<std::size_t> columns;
    for (std::size_t column = 0; column < run.suite.columns.size(); ++column) {
        if (run.suite.columns[column].presence != Presence::Forbidden && run.measurement.binding.isBound(column))
            columns.insert(column);
    }
    return columns;
}

/// Equal for nodes with equal content, regardless of key order.
std::string getContentKey(const YamlNode& node) {
    std::set<std::string> entries;
    for (const YamlNode& item : node.items) entries.insert(quoteSql(item.key, '"') + getContentKey(item));
    return quoteSql(node.text, '"') + "{" + join({entries.begin(), entries.end()}) + "}";
}

}  // namespace

std::vector<YamlNode> createWaivers(const Run& run, const std::string& reason, const std::string& until,
                                    Progress& progress) {
    const RowIndex fixedIndex(run.table, progress);
    // A waiver of a malformed row is matched before any fix applies to that row.
    const RowIndex unfixedIndex(std::make_shared<const Table>(run.table->withFixes(nullptr)), progress);
    std::vector<YamlNode> waivers;
    for (std::size_t test = 0; test < run.suite.tests.size(); ++test) {
        if (run.measurement.tests[test].accepted.size() == 0) continue;
        std::set<std::size_t> columns = getIdentifyingColumns(run, run.suite.tests[test]);
        columns.insert(run.suite.tests[test].columns.begin(), run.suite.tests[test].columns.end());
        RowSet accepted = run.measurement.tests[test].accepted;
        accepted &= run.result.accepted;
        const RowIndex& index = test == Suite::shapeTestIndex ? unfixedIndex : fixedIndex;
        for (Row& row : index.readRows(accepted.getRowsFrom(0, accepted.size()))) {
            row.cells.resize(run.table->getLayout().getWidth());
            YamlNode waiver = YamlNode::makeMap({{"test", run.suite.tests[test].name}});
            for (const std::size_t column : columns) {
                const std::string_view cell = trimWhitespace(row.cells[run.measurement.binding.getPosition(column)]);
                // Text with `hash:` or `${` would not round-trip through the suite file.
                const bool isHashed =
                    run.isMasked(column, row) || cell.size() > 200 || cell.starts_with("hash:") || cell.contains("${");
                waiver.getOrInsert("row").set(
                    run.suite.fields[column].name,
                    YamlNode::makeScalar(isHashed ? hashWaiverCell(cell) : std::string(cell)));
            }
            const std::string rowReason = run.returned && run.returned->acceptReasons.contains(row.number)
                                              ? run.returned->acceptReasons.at(row.number)
                                              : "";
            std::string text = rowReason.empty() ? reason : rowReason;
            for (std::size_t offset = 0; (offset = text.find("${", offset)) != std::string::npos;)
                text.insert(++offset, " ");
            waiver.set("reason", YamlNode::makeScalar(text));
            waiver.set("until", YamlNode::makeScalar(until));
            waivers.push_back(std::move(waiver));
        }
    }
    return waivers;
}

void addWaivers(YamlNode& root, const std::vector<YamlNode>& waivers) {
    // A waiver of a unique key covers one row, so duplicate waivers are counted.
    std::map<std::string, std::size_t> existingCounts;
    for (const YamlNode& existing : root["waivers"].items) ++existingCounts[getContentKey(existing)];
    for (const YamlNode& waiver : waivers) {
        if (std::size_t& count = existingCounts[getContentKey(waiver)]; count > 0) {
            --count;
        } else {
            YamlNode& list = root.getOrInsert("waivers");
            list.insert(list.items.size(), waiver);
        }
    }
}

}  // namespace rowgate
