#pragma once

#include <span>

#include "model/value/vector.h"

namespace rowgate {

struct JsonCell {
    std::string_view key;
    std::string_view token;  // Raw source text; empty for an array.
    std::string_view text;   // Empty for `null`.
    SourceCellType stored = SourceCellType::Text;
    bool hasEscapes = false;  // `text` is not yet unescaped.
};

inline bool isJsonSpace(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/// Sets `cell.text` from an unquoted token. Returns false unless it is a number, `true`, `false` or `null`.
bool readBareToken(JsonCell& cell);

/// The text between the values of a parsed object. Most rows of a file share it byte for byte and so have the same
/// structure, which leaves only their values to parse. Owned by one worker.
class JsonTemplate {
public:
    /// `text` is a valid object with `cells`. If `cells` is empty, the template matches nothing.
    void build(std::string_view text, std::span<const JsonCell> cells);

    /// Updates the `cells` given to `build` from `text`, which needs `textPadding`. Returns false on a mismatch.
    bool extractValues(std::string_view text, std::span<JsonCell> cells) const;

private:
    Arena arena_;
    std::vector<std::string_view> gaps_;  // One before each value, and one after the last.
};

}  // namespace rowgate
