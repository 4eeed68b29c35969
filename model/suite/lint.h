#pragma once

#include "model/suite/load.h"

namespace rowgate {

/// Returns warnings about valid but probably unintended settings, sorted by file and line.
std::vector<SuiteDiagnostic> lintSuite(const LoadedSuite& loaded);

}  // namespace rowgate
