#pragma once

#include "model/execution/run.h"
#include "model/recheck/returned_file.h"

namespace rowgate {

/// Compares `file` with the quarantine of `run`. Throws if a line's `_check` does not match its row.
ReturnedQuarantine compareReturnedFile(const Run& run, const ReturnedFile& file, Progress& progress);

/// Whether the cell at `position` is broken, merged or padding. Only editing such a cell repairs a malformed row.
bool isMalformedCell(const Layout& layout, const Row& row, std::size_t position);

/// Converts user `input` to the representation in which the table parses it as intended.
CellEditOverlay::Cell toOverlayCell(const Run& run, const Row& row, std::size_t position,
                                    const CellEditOverlay::Cell& input);

}  // namespace rowgate
