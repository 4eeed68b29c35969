#pragma once

#include "model/suite/suite.h"

namespace rowgate {

/// The input tables of a run.
struct Delivery {
    std::vector<Path> tables;
    std::vector<Path> ignored;  // The other entries of the input directories.
    bool isSingleFile;

    /// Expands each directory to its tables, sorted by name and excluding lookups. Throws if it has none.
    static Delivery fromPaths(const std::vector<Path>& paths, const Suite& suite);
};

}  // namespace rowgate
