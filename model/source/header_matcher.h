#pragma once

#include <algorithm>
#include <bitset>
#include <string>
#include <vector>

#include "model/base/text.h"
#include "model/source/records.h"
#include "model/value/vector.h"

namespace rowgate {

/// Detects a repeated header among the rows, as in concatenated files. Immutable and thread-safe.
class HeaderMatcher {
public:
    enum class Match : std::uint8_t { None, Same, Reordered };

    /// Ignores a header row with fewer than two names, which is indistinguishable from data.
    explicit HeaderMatcher(const std::vector<std::vector<std::string>>& headerRows);

    /// False for nearly every text that is not a name in the header. Eight bytes of `text` must be readable.
    [[nodiscard]] bool mayBeName(std::string_view text) const {
        return nameHashes_[hashName(loadWord(text.data()), text.size())];
    }

    [[nodiscard]] Match matchRecord(const Records& records, const Record& record) const;

private:
    static constexpr unsigned hashBitCount = 14;

    /// Hashes `size` and the first eight bytes, ignoring case.
    static std::size_t hashName(std::uint64_t firstBytes, std::size_t size) {
        const std::uint64_t mask = 0xDFDFDFDFDFDFDFDFU >> (8 * (8 - std::clamp<std::size_t>(size, 1, 8)));
        return ((firstBytes & mask) + size) * 0x9E3779B97F4A7C15U >> (64 - hashBitCount);
    }
    static std::size_t hashName(std::string_view text);

    std::vector<std::vector<std::string>> rows_;  // In lower case, up to the last name.
    std::bitset<std::size_t{1} << hashBitCount> nameHashes_;
};

}  // namespace rowgate
