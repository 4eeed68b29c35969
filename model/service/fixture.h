#pragma once

#include <algorithm>

#include "model/execution/run.h"
#include "model/suite/overrides.h"

namespace rowgate {

// A fixture is a small table with known errors, plus the failures that a suite must report for it.

/// `<suite stem>.fixtures` in the suite's directory.
Path getFixtureDirectory(const Path& suite);
/// Sorted by name.
std::vector<Path> listFixtures(const Path& suite);

struct FixtureResult {
    /// A test that fails on the fixture, or is expected to.
    struct Detection {
        std::string test;
        std::vector<RowNumber> rows;  // Empty for a table-level test.
        Message mismatch;             // Empty if the result is as expected.
    };
    std::vector<Detection> detections;
    Message verdictMismatch;
    std::vector<std::string> tests;  // All explicit tests of the suite.

    [[nodiscard]] bool isAsExpected() const {
        return verdictMismatch.empty() &&
               std::ranges::all_of(detections, [](const Detection& detection) { return detection.mismatch.empty(); });
    }
};

/// Runs `suite` on `fixture`, without history. Throws if either is invalid.
FixtureResult verifyFixture(const Path& suite, const Path& fixture, Progress& progress);

/// Saves a small table whole, or else a sample of failing and clean rows, with the saved suite's results for them.
/// Returns the fixture's path. Never overwrites a fixture.
Path saveFixture(const Run& run, const std::string& name, Progress& progress);

}  // namespace rowgate
