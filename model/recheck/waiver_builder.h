#pragma once

#include "model/execution/run.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

/// Creates a waiver per accepted failure. It matches the suite's first key (or else all cells) and the failing values,
/// so it covers no other failure. The client's reason takes precedence over `reason`.
std::vector<YamlNode> createWaivers(const Run& run, const std::string& reason, const std::string& until,
                                    Progress& progress);
void addWaivers(YamlNode& root, const std::vector<YamlNode>& waivers);

}  // namespace rowgate
