#include "model/source/spreadsheet/sheet_choice.h"

#include <algorithm>
#include <set>

#include "model/base/text.h"
#include "model/source/header_search.h"

namespace rowgate {
namespace {

std::set<std::string> getNameKeys(const std::vector<std::string>& cells) {
    std::set<std::string> keys;
    for (const std::string& cell : cells) keys.insert(toNameKey(cell));
    keys.erase("");
    return keys;
}

/// Whether a row of `sample`, other than the last, and `headerKeys` share at least two thirds of their names.
bool hasSimilarHeader(const SheetSample& sample, const std::set<std::string>& headerKeys) {
    return !sample.empty() && std::any_of(sample.begin(), sample.end() - 1, [&](const std::vector<std::string>& row) {
        const std::set<std::string> keys = getNameKeys(row);
        const auto sharedCount = static_cast<std::size_t>(
            std::ranges::count_if(keys, [&](const std::string& key) { return headerKeys.contains(key); }));
        return sharedCount * 3 >= std::max(keys.size(), headerKeys.size()) * 2 && sharedCount > 0;
    });
}

}  // namespace

SheetChoice chooseSheet(const std::vector<SheetSample>& samples, const ReadOptions& options) {
    const std::vector<std::vector<std::string>> expectedKeys = getExpectedKeys(options);
    // The header is the first row that has the most expected names or, failing that, the most cells.
    const auto rank = [&](const std::vector<std::string>& row) {
        const std::size_t nameCount = countExpectedNames(row, expectedKeys);
        return std::pair(nameCount, nameCount > 0 ? 0 : getNameKeys(row).size());
    };
    std::vector<std::vector<std::string>> headers;
    std::vector<std::size_t> nameCounts;
    for (const SheetSample& sample : samples) {
        headers.push_back(sample.empty() ? std::vector<std::string>() : *std::ranges::max_element(sample, {}, rank));
        nameCounts.push_back(rank(headers.back()).first);
    }
    const auto best = std::ranges::max_element(nameCounts);
    SheetChoice choice{*best >= 2 * nameCounts.front() ? static_cast<std::size_t>(best - nameCounts.begin()) : 0};
    const std::set<std::string> headerKeys = getNameKeys(headers[choice.index]);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const bool hasSameNames =
            nameCounts[index] >= std::max<std::size_t>(nameCounts[choice.index], 2) && samples[index].size() > 1;
        if (index != choice.index && (hasSameNames || hasSimilarHeader(samples[index], headerKeys)))
            choice.similarIndexes.push_back(index);
    }
    return choice;
}

}  // namespace rowgate
