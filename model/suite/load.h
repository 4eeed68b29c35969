#pragma once

#include "model/base/error.h"
#include "model/suite/resolve.h"
#include "model/suite/suite.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

constexpr int suiteFormatVersion = 1;

/// A possibly partial suite and its load errors. It may be run only if `errors` is empty.
struct LoadedSuite {
    Suite suite;
    std::vector<SuiteDiagnostic> errors;
    ResolvedSuite resolved{};

    /// Throws unless `errors` is empty.
    [[nodiscard]] const Suite& getValidSuite() const;
};

std::string readSuiteText(const Path& path);

/// Throws if `text` is not YAML, or not a suite of `suiteFormatVersion`.
YamlNode parseSuite(std::string_view text, const Path& path);

/// `path` need not exist yet.
LoadedSuite loadSuite(const YamlNode& root, const Path& path, const Overrides& overrides = {});

LoadedSuite loadSuiteFile(const Path& path, const Overrides& overrides = {});
/// Like `loadSuiteFile`, but throws if the suite has errors.
Suite readSuite(const Path& path, const Overrides& overrides = {});

}  // namespace rowgate
