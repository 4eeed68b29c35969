#pragma once

#include "model/suite/load.h"

namespace rowgate {

/// Formats a valid suite as self-contained YAML: no includes or params, keys in canonical order, defaults omitted, and
/// each test with an explicit name, action and threshold.
std::string formatPlan(const LoadedSuite& loaded);

/// Returns removed (`- `) and added (`+ `) lines, from `committed` to `planned`. Ignores comments and layout.
std::vector<std::string> diffPlan(const YamlNode& committed, const std::string& planned);

}  // namespace rowgate
