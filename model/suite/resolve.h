#pragma once

#include "model/base/error.h"
#include "model/suite/overrides.h"
#include "model/suite/suite.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

struct SuiteDiagnostic {
    Error error;
    Origin origin;
};

/// A suite's YAML with params substituted, and the tests and lookups of its rule files merged in.
struct ResolvedSuite {
    struct Location {
        Origin origin;
        Path file;
    };
    YamlNode root;
    std::vector<Location> testLocations{};  // One per test.
    std::vector<Path> ruleFiles{};
    std::vector<std::pair<std::string, std::string>> params{};
    std::vector<SuiteDiagnostic> errors{};
    std::vector<SuiteDiagnostic> warnings{};
};

/// `path` need not exist yet.
ResolvedSuite resolveSuite(const YamlNode& root, const Path& path, const Overrides& overrides);

}  // namespace rowgate
