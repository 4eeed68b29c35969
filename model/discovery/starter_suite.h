#pragma once

#include "model/profile/column_guess.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

/// Replaces the type and format keys of the schema column `column`.
void setFormat(YamlNode& column, const CellFormat& format);

YamlNode createColumnNode(const ColumnGuess& guess);
YamlNode createSchemaNode(const std::vector<ColumnGuess>& guesses);

/// Returns a silver-tier suite with an empty schema and a placeholder gate. `table` is written as given.
std::string createStarterSuite(const Path& table);

}  // namespace rowgate
