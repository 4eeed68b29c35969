#pragma once

#include "model/execution/run.h"

namespace rowgate {

/// The result of one test for one row.
struct RowFinding {
    enum class Kind : std::uint8_t { Failed, Waived, Blank, NotChecked, Passed };

    std::size_t test;
    Kind kind;
    std::string text;  // The failure reason, or else the test's sentence.
    std::optional<RowNumber> relatedRow{};
};

Message describe(RowFinding::Kind kind);

/// One finding per row-level test, failures first.
std::vector<RowFinding> getRowFindings(const Run& run, const Row& row);

}  // namespace rowgate
