#pragma once

#include <memory>
#include <string>

#include "model/base/message.h"
#include "model/value/vector.h"

namespace re2 {
class RE2;
}

namespace rowgate {

/// Matches whole cells against an RE2 pattern. Owned by one worker.
class RegexMatcher {
public:
    /// Returns the syntax error, or an empty message.
    static Message validate(const std::string& regex);

    explicit RegexMatcher(const std::string& regex);
    RegexMatcher(const RegexMatcher&) = delete;
    RegexMatcher& operator=(const RegexMatcher&) = delete;
    ~RegexMatcher();

    /// Sets `results` for each valid cell.
    void match(const Vector& cells, std::uint8_t* results);

private:
    void matchLines(const Vector& cells, std::uint8_t* results);
    [[nodiscard]] bool matchCell(std::string_view cell) const;

    std::unique_ptr<re2::RE2> cellRegex_;
    std::unique_ptr<re2::RE2> linesRegex_;  // Matches a run of lines; null if that would not be equivalent.
    RawVector<char> joined_;
    RawVector<std::uint32_t> rows_;
    RawVector<std::uint32_t> ends_;
};

}  // namespace rowgate
