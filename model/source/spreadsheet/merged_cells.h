#pragma once

#include "model/source/source.h"

namespace rowgate {

/// The ranges that span several rows, sorted by `firstRow`. `sheetTail` is the XML after the sheet's rows.
std::vector<MergedRange> findMergedRanges(std::string_view sheetTail);

/// Rewrites `context.output`, copying the value of each range to all of its non-blank rows.
void fillMergedCells(std::span<const MergedRange> ranges, const ReadContext& context);

}  // namespace rowgate
