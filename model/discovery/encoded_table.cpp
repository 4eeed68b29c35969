#include "model/discovery/encoded_table.h"

#include <algorithm>
#include <numeric>

#include "model/base/parallel.h"
#include "model/base/text.h"
#include "model/execution/key_table.h"
#include "model/expr/tokens.h"

namespace rowgate {
namespace {

/// Maps each entry of `values` to the first entry that has the same typed value.
std::vector<std::uint32_t> findCanonicalEntries(const Vector& values, Type type) {
    struct Entry {
        std::uint64_t low;
        std::uint64_t high;
        std::uint32_t index;
    };
    std::vector<std::uint32_t> canonical(values.size());
    std::ranges::iota(canonical, 0U);
    if (type == Type::Text) return canonical;
    RawVector<KeyHash> hashes;
    hashKeys(std::array{KeyPart{&values, type}}, std::vector<std::uint8_t>(values.size(), 1), hashes);
    KeyTable<Entry> entries;
    entries.clear(values.size() / 2);
    for (std::uint32_t& index : canonical) {
        if (const Entry* first = entries.insert({hashes[index].low, hashes[index].high, index})) index = first->index;
    }
    return canonical;
}

RowGrouping groupSampleColumn(const DiscoveryColumn& column, std::span<const std::uint32_t> sampleIndexes) {
    const std::vector<std::uint32_t> canonical = findCanonicalEntries(column.sample.values, column.field.format.type);
    std::vector<std::uint32_t> codeByEntry(canonical.size());
    RowGrouping grouping;
    grouping.codes.reserve(sampleIndexes.size());
    for (const std::uint32_t index : sampleIndexes) {
        const std::uint32_t entry = canonical[column.sample.codes[index]];
        std::uint32_t& code = codeByEntry[entry];
        if (code == 0 && column.sample.values.state[entry] == State::Valid) {
            code = static_cast<std::uint32_t>(grouping.counts.size());
            grouping.counts.push_back(0);
        }
        grouping.codes.push_back(code);
        ++grouping.counts[code];
    }
    return grouping;
}

/// A counting sort of all rows, including those with code 0.
std::vector<std::uint32_t> sortAllRowsByCode(const RowGrouping& grouping) {
    std::vector<std::uint32_t> offsets(grouping.counts.size());
    std::exclusive_scan(grouping.counts.begin(), grouping.counts.end(), offsets.begin(), 0U);
    std::vector<std::uint32_t> rows(grouping.codes.size());
    for (std::uint32_t row = 0; row < rows.size(); ++row) rows[offsets[grouping.codes[row]]++] = row;
    return rows;
}

}  // namespace

std::size_t RowGrouping::getModeCount() const {
    return counts.size() > 1 ? std::ranges::max(std::span(counts).subspan(1)) : 0;
}

double RowGrouping::getCollisionProbability() const {
    if (codes.size() < 2) return 1;
    double pairCount = 0;
    for (const double count : counts) pairCount += count * (count - 1);
    return pairCount / static_cast<double>(codes.size() * (codes.size() - 1));
}

RowGrouping combineGroupings(const RowGrouping& left, const RowGrouping& right, bool matchesEmpty) {
    RowGrouping combined{.codes = std::vector<std::uint32_t>(left.codes.size())};
    std::vector<std::uint32_t> codeByRightCode(right.counts.size());
    std::uint32_t leftCode = 0;
    std::uint32_t firstCode = 1;  // Of the current left group; smaller entries of `codeByRightCode` are stale.
    for (const std::uint32_t row : sortAllRowsByCode(left)) {
        if (std::exchange(leftCode, left.codes[row]) != left.codes[row])
            firstCode = static_cast<std::uint32_t>(combined.counts.size());
        if (matchesEmpty || (leftCode != 0 && right.codes[row] != 0)) {
            std::uint32_t& code = codeByRightCode[right.codes[row]];
            if (code < firstCode) {
                code = static_cast<std::uint32_t>(combined.counts.size());
                combined.counts.push_back(0);
            }
            combined.codes[row] = code;
        }
        ++combined.counts[combined.codes[row]];
    }
    return combined;
}

std::vector<std::uint32_t> sortRowsByCode(const RowGrouping& grouping) {
    std::vector<std::uint32_t> rows = sortAllRowsByCode(grouping);
    rows.erase(rows.begin(), rows.begin() + grouping.counts.front());
    return rows;
}

EncodedTable::EncodedTable(const DiscoveryInput& discoveryInput, const RowSet& excludedRows)
    : input(discoveryInput), columns(discoveryInput.columns.size()) {
    for (std::uint32_t index = 0; index < input.sample.rows.size(); ++index) {
        if (!excludedRows.contains(input.sample.rows[index])) sampleIndexes.push_back(index);
    }
    parallelFor(columns.size(),
                [&](std::size_t column) { columns[column] = groupSampleColumn(input.columns[column], sampleIndexes); });
}

std::vector<std::string> EncodedTable::getNames(std::span<const std::size_t> selected) const {
    std::vector<std::string> names;
    for (const std::size_t column : selected) names.push_back(getName(column));
    return names;
}

std::vector<std::size_t> EncodedTable::getSchemaIndexes(std::span<const std::size_t> selected) const {
    std::vector<std::size_t> indexes;
    for (const std::size_t column : selected) indexes.push_back(input.columns[column].index);
    return indexes;
}

void EncodedTable::skipUnreadableRows(YamlNode& test, std::span<const std::size_t> selected) const {
    std::vector<std::string> conditions;
    for (const std::size_t column : selected) {
        if (input.columns[column].profile.unreadable == 0) continue;
        // Comparing an unreadable cell is unknown, even with itself.
        const std::string name = quoteColumnName(getName(column));
        conditions.push_back(join({"(", name, " IS NULL OR ", name, " = ", name, ")"}, ""));
    }
    if (!conditions.empty()) test.set("where", YamlNode::makeScalar(join(conditions, " AND ")));
}

}  // namespace rowgate
