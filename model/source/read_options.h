#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/base/row_set.h"

namespace rowgate {

/// Unset options are detected from the table.
struct ReadOptions {
    std::optional<char> delimiter{};
    std::optional<char> quote{};
    std::optional<RowNumber> headerRow{};  // 0: there is no header.
    std::size_t headerRows = 1;
    std::optional<std::size_t> skipLastRows{};
    std::string encoding{};
    std::string sheet{};  // Or a database's table.
    std::string query{};
    bool trim = true;
    bool multiline = false;
    bool keepBlankRows = false;
    bool skipTotalRow = false;
    std::vector<std::string> totalColumns{};  // Empty: every number column in which the total row has a value.
    std::string footerPattern{};
    bool skipRepeatedHeaders = false;
    bool padShortRows = false;
    bool allowsScientificNotation = false;
    std::optional<bool> repeatMergedNumbers{};
    std::optional<bool> backslashEscapes{};
    std::optional<bool> rowNames{};
    /// Decodes cells and fingerprints as version 0.3.0 did, to verify the `_check` of a quarantine file that it wrote.
    bool isLegacy = false;

    /// The accepted headers of each column that a suite expects. They distinguish the header from a title.
    std::vector<std::vector<std::string>> expectedNames{};

    /// The `toNameKey` of each column whose cells are needed; a reader may leave the others empty. By default, all.
    std::optional<std::set<std::string>> projection{};

    bool operator==(const ReadOptions&) const = default;
};

/// One ASCII punctuation mark, a space, `tab` or `none`.
std::optional<char> parseCharName(std::string_view name);
std::string getCharName(char character);

}  // namespace rowgate
