#pragma once

#include <string>
#include <vector>

#include "model/source/read_options.h"

namespace rowgate {

/// The first rows of a sheet that are not blank.
using SheetSample = std::vector<std::vector<std::string>>;

struct SheetChoice {
    std::size_t index = 0;
    std::vector<std::size_t> similarIndexes{};  // Other sheets with nearly the same columns and at least one row.
};

/// Chooses the first sheet, unless another has at least twice as many of the expected columns. `samples` is not empty.
SheetChoice chooseSheet(const std::vector<SheetSample>& samples, const ReadOptions& options);

}  // namespace rowgate
