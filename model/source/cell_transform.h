#pragma once

#include <array>
#include <memory>
#include <optional>

#include "model/base/message.h"
#include "model/source/fix.h"
#include "model/value/vector.h"

namespace re2 {
class RE2;
}

namespace rowgate {

/// The effect of one fix on the text of one cell. Inputs and results are normalized as by `Batch::readColumn`.
/// Immutable and thread-safe.
class CellTransform {
public:
    /// Each returns the syntax error, or an empty message. `validateReplacement` requires a valid `regex`.
    static Message validateRegex(const std::string& regex);
    static Message validateReplacement(const std::string& regex, const std::string& replacement);

    CellTransform(Fix fix, bool trim);

    /// Whether the fix reads this cell. Only a mapping reads an empty cell or a spreadsheet error.
    [[nodiscard]] bool appliesTo(std::string_view text, SourceCellType type) const {
        return fix_.kind == Fix::Kind::Map || (!text.empty() && type != SourceCellType::Error);
    }
    /// The new text, or nullopt if it equals `text`. Not for a split.
    [[nodiscard]] std::optional<std::string> rewriteText(std::string_view text) const;
    /// If `text` has no separator, it is the first part and the second is empty.
    [[nodiscard]] std::array<std::string_view, 2> splitText(std::string_view text) const;

private:
    Fix fix_;
    bool trim_;
    std::shared_ptr<const re2::RE2> regex_;
};

}  // namespace rowgate
