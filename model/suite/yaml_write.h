#pragma once

#include "model/suite/yaml_node.h"

namespace rowgate {

/// `root` must be a map.
std::string writeYaml(const YamlNode& root);
/// Writes the map under `blockKey` last, with one entry per line.
std::string writeYaml(YamlNode root, std::string_view blockKey);

/// Edits `text` minimally until it parses as `target`, preserving comments, order and style.
std::string rewriteYaml(std::string text, const YamlNode& target);

/// Writes `node` on one line.
std::string writeFlowYaml(const YamlNode& node);

}  // namespace rowgate
