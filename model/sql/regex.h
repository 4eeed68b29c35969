#pragma once

#include "model/sql/literals.h"

namespace rowgate::sql {

/// Translates RE2 to an equivalent `target` regex, anchored unless `isPartial`. Classes are expanded, as they differ
/// between engines. Only named groups capture. With `asciiOnly` it is shorter, but valid only for ASCII input.
std::string translateRegex(Target target, std::string_view regex, bool isPartial = false, bool asciiOnly = false);

std::string escapeRegex(std::string_view text);

}  // namespace rowgate::sql
