#pragma once

#include "model/value/cell_format.h"

// Converts regular expressions and date formats to and from Python's syntax, or throws `UnsupportedFeatureError`.

namespace rowgate::interop {

/// Translates to RE2, preserving the Unicode semantics of Python's `\d`, `\w` and `\s`.
std::string translatePythonRegex(std::string_view regex);
/// Returns an RE2 full-match pattern equivalent to Python's `re.search(regex)`.
std::string translateSearchRegex(std::string_view regex);
/// The result is anchored at both ends, and also valid in Java.
std::string toPythonRegex(std::string_view regex);

std::string translateStrftime(std::string_view format);
/// A pattern that excludes what Rowgate accepts for `format` and Python rejects. Empty if none is needed.
std::string getStrftimeRegex(std::string_view format);

struct StrftimeFormat {
    std::string format;
    std::string regex;  // Enforces the field widths, which `strptime` ignores.
};
StrftimeFormat toStrftime(const TimePattern& pattern);

}  // namespace rowgate::interop
