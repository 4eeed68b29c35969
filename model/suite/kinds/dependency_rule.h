#pragma once

namespace rowgate {

/// The last of the test's columns is the dependent column; the others are the determinant.
struct DependencyRule {
    bool allowEmpty = false;  // An empty dependent cell passes even if its group has a value.
};

}  // namespace rowgate
