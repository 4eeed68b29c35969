#pragma once

#include "model/discovery/inspect.h"

namespace rowgate {

/// Sets the ID, count and rank of `findings`, and distributes them over `inspection.findings` and `inspection.rules`,
/// so that no defect is listed twice. The row counts of `inspection` must be set.
void rankFindings(std::vector<Finding> findings, const Suite& suite, Inspection& inspection);

}  // namespace rowgate
