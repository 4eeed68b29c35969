#include "model/source/header_matcher.h"

#include <absl/strings/ascii.h>

#include "model/source/spool/text_filters.h"

namespace rowgate {
namespace {

std::vector<std::string> normalizeHeaderRow(std::vector<std::string> cells) {
    for (std::string& cell : cells) absl::AsciiStrToLower(&cell);
    while (!cells.empty() && trimWhitespace(cells.back()).empty()) cells.pop_back();
    return cells;
}

}  // namespace

std::size_t HeaderMatcher::hashName(std::string_view text) {
    std::array<char, 8> firstBytes{};
    text.copy(firstBytes.data(), firstBytes.size());
    return hashName(loadWord(firstBytes.data()), text.size());
}

HeaderMatcher::HeaderMatcher(const std::vector<std::vector<std::string>>& headerRows) {
    for (const std::vector<std::string>& row : headerRows) {
        if (std::ranges::count_if(row, [](const std::string& cell) { return !trimWhitespace(cell).empty(); }) < 2)
            continue;
        rows_.push_back(normalizeHeaderRow(row));
        for (const std::string& name : row) nameHashes_.set(hashName(name));
    }
}

HeaderMatcher::Match HeaderMatcher::matchRecord(const Records& records, const Record& record) const {
    std::string scratch;
    std::string_view first;
    for (std::size_t cell = 0; first.empty() && cell < record.cellCount; ++cell)
        first = records.getCell(record, cell, scratch);
    const bool hasByteOrderMark = first.starts_with(byteOrderMark);
    if (first.empty() || (!hasByteOrderMark && !nameHashes_[hashName(first)])) return Match::None;

    std::vector<std::string> cells = normalizeHeaderRow(records.getCells(record));
    if (!cells.empty() && cells.front().starts_with(byteOrderMark)) {
        // A quote after the byte-order mark was parsed as text.
        std::string& name = cells.front().erase(0, byteOrderMark.size());
        if (name.size() > 1 && name.front() == records.getDialect().quote) name = name.substr(1, name.size() - 2);
    }
    for (const std::vector<std::string>& row : rows_) {
        if (std::ranges::starts_with(cells, row)) return Match::Same;
        if (std::ranges::is_permutation(cells, row)) return Match::Reordered;
    }
    return Match::None;
}

}  // namespace rowgate
