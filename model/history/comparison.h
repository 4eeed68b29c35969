#pragma once

#include <array>
#include <utility>

#include "model/history/history.h"

namespace rowgate {

/// The change in one test's result between two runs.
struct TestChange {
    /// In descending severity.
    enum class Kind : std::uint8_t { New, Worse, Unchecked, Fixed, Better, Same };
    Kind kind;
    std::string test;
    std::optional<RecordedTest> before;
    std::optional<RecordedTest> after;
};

inline std::string_view getChangeName(TestChange::Kind kind) {
    return std::array{"new", "worse", "unchecked", "fixed", "better", "same"}.at(std::to_underlying(kind));
}
Message describe(TestChange::Kind kind);
/// "12 of 1,000 rows (1.2%)", "passed" or "not in the suite".
Message describe(const std::optional<RecordedTest>& test);

/// One change per test that has failures in either run, most severe first. Compares failure rates, not counts.
std::vector<TestChange> compareRuns(const RecordedRun& before, const RecordedRun& after);

}  // namespace rowgate
