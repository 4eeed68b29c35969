#pragma once

#include "model/suite/parameter.h"
#include "model/suite/suite.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

Parameters getWaiverParameters();
bool isPastDate(const Decimal& date, const Suite& suite);
/// Throws if the test or a column is not in `suite`.
Waiver parseWaiver(const YamlNode& node, const Suite& suite);

/// The hash by which a waiver matches `cell`. A suite stores it instead of a sensitive value.
std::string hashWaiverCell(std::string_view cell);

}  // namespace rowgate
