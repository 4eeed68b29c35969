#pragma once

#include <map>

#include "model/value/cell_format.h"

namespace rowgate {

/// A format-preserving, one-to-one substitution that is irreversible without `key`. One instance per worker.
class Scrambler {
public:
    explicit Scrambler(std::string key) : key_(std::move(key)) {}
    static std::string generateKey();

    /// An empty cell is unchanged, and a valid date or number stays valid.
    std::string scrambleCell(const std::string& text, const CellFormat& format);

private:
    struct Symbol {
        std::size_t offset;
        const std::u32string* alphabet;
        std::size_t index;
    };

    std::string scrambleText(std::string_view text, bool digitsOnly, std::string_view context = {});
    const std::u32string& getAlphabet(char32_t character, bool isFirstDigit);
    void permuteSymbols(std::vector<Symbol>& symbols, const std::string& shape) const;

    std::string key_;
    std::map<std::pair<char32_t, int>, std::u32string> alphabets_;
};

}  // namespace rowgate
