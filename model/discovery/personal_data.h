#pragma once

#include "model/profile/profile.h"

namespace rowgate {

/// Detects personal data from the column's `name` or, if `profile` is not null, from its values.
bool isLikelyPersonal(const std::string& name, const ColumnProfile* profile);

}  // namespace rowgate
