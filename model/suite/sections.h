#pragma once

#include "model/suite/settings.h"
#include "model/suite/suite.h"

// Parameters and parsers of the suite sections other than `tests`.

namespace rowgate {

Parameters getSuiteParameters();
Parameters getReadParameters();
Parameters getSchemaParameters();
Parameters getSchemaColumnParameters();
Parameters getGateParameters();
Parameters getLookupSectionParameters();
Parameters getLookupColumnParameters();
Parameters getIncludeParameters();
Parameters getRuleFileParameters();

/// Expands the shorthand `name: file` to a map.
YamlNode expandLookupNode(const YamlNode& source);
Lookup parseLookup(const YamlNode& source, const Path& suitePath, const std::vector<std::string>& nullValues);

/// Excludes the options that are derived from the schema.
ReadOptions parseReadOptions(const Settings& read);

/// `nullValues` comes from the `read` section.
Field parseField(const Settings& column, const std::vector<std::string>& nullValues);
ColumnRules parseColumnRules(const Settings& column);

}  // namespace rowgate
