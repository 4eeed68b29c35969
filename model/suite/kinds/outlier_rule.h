#pragma once

namespace rowgate {

/// The first of the test's columns is checked against robust bounds, grouped by the other columns.
struct OutlierRule {
    double deviationCount = 4;
    bool allowsSkew = true;
};

}  // namespace rowgate
