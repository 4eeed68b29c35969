#pragma once

#include "model/execution/run.h"
#include "model/suite/edits.h"

// Analysis of a failed test, and suite edits that may fix it.

namespace rowgate {

struct FailingValue {
    std::string text;  // The normalized cells of the test's columns.
    RowSet rows;
};

struct FailingValues {
    std::vector<FailingValue> mostCommon;
    bool isComplete = true;  // False if there were too many distinct values to count them all.
};

FailingValues countFailingValues(const Run& run, std::size_t test, Progress& progress);

struct Remedy {
    Message label;
    Edit edit;
};

std::vector<Remedy> suggestRemedies(const Run& run, std::size_t testIndex, const FailingValues& values);

RowSet findGroupRows(const Run& run, std::size_t testIndex, const std::string& label, Progress& progress);

}  // namespace rowgate
