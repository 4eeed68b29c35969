#pragma once

#include <array>

#include "model/execution/measurement.h"

namespace rowgate {

enum class Verdict : std::uint8_t { Passed, Warned, Blocked };

inline std::string_view getName(Verdict verdict) {
    return std::array{"passed", "warned", "blocked"}.at(static_cast<std::size_t>(verdict));
}

/// A row-level test sets only `status` and `message`.
using TestResult = TableRuleResult;

/// A measurement evaluated against the suite's thresholds and gate.
struct RunResult {
    Verdict verdict = Verdict::Passed;
    std::vector<Message> reasons;   // Why the verdict is not `Passed`, most severe first.
    std::vector<TestResult> tests;  // Indexed like `Suite::tests`.
    RowSet quarantined;
    RowSet waived;
    RowSet accepted;
    std::vector<Notice> notices;
    Message summary;  // Row counts and the gate's limit.
};

/// A pure function. `notices` are added to the result.
RunResult evaluateVerdict(const Suite& suite, const Layout& layout, const Measurement& measurement,
                          const BaselineRuns& baseline, const std::vector<Notice>& notices);

Message describe(Verdict verdict);

/// A test's status for display, in ascending severity.
enum class Outcome : std::uint8_t { Passed, Skipped, Tolerated, Failed, Blocks, Error };

Outcome classifyOutcome(const Test& test, const TestMeasure& measure, const TestResult& result);
Message describe(Outcome outcome);

}  // namespace rowgate
