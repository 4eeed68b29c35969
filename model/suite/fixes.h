#pragma once

#include "model/suite/load.h"
#include "model/suite/parameter.h"

// The `fixes` section of a suite: its parameters, descriptions, lint rules and edits.

namespace rowgate {

/// Its choices are in the order of `Fix::Kind`.
Parameter getFixKindParameter();
Parameters getFixParameters(Fix::Kind kind);
/// The parameters for the `kind` in `node`. Only `kind` itself if that is invalid.
Parameters getFixParameters(const YamlNode& node);

/// Whether the fix `node` is for a sensitive column, or may be because it is invalid.
bool hasSensitiveValues(const YamlNode& node, const Suite& suite);
/// A sentence without a final period. With `masksValues`, it has no values of a sensitive column. `node` may be
/// invalid.
Message describeFix(const YamlNode& node, const Suite& suite, bool masksValues);

/// Warns of fixes that can have no effect.
std::vector<SuiteDiagnostic> lintFixes(const LoadedSuite& loaded);

/// The inverse of loading, for a mapping or a change of case.
YamlNode createFixNode(const Fix& fix, const Suite& suite);

/// Appends `fix`, whose texts are literal. A split also adds its columns to the schema.
void appendFix(YamlNode& root, YamlNode fix);
/// A split's columns are removed from the schema too.
void removeFix(YamlNode& root, std::size_t index);

}  // namespace rowgate
