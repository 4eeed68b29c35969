#pragma once

#include "model/execution/run.h"
#include "model/source/row_index.h"

namespace rowgate {

std::string formatRemovedCsv(const Run& run, const RowIndex& original);

/// `fixes.json` stores the overlay for a later recheck.
std::string formatFixesJson(const Run& run);
/// The `fixes.json` format. `resultFingerprint` identifies the table with `overlay` applied.
std::string serializeOverlay(const CellEditOverlay& overlay, const std::string& resultFingerprint);
std::optional<CellEditOverlay> parseOverlay(const std::string& text, std::string_view fingerprintPrefix);

/// Unset if `path` is missing or its result fingerprint does not start with `fingerprintPrefix`.
std::optional<CellEditOverlay> readFixes(const Path& path, std::string_view fingerprintPrefix);

std::string_view getStatusName(const ReturnedQuarantine::Change& change);
RecheckRows getRecheckCounts(const Run& run);
Message describeCounts(const RecheckRows& counts);

}  // namespace rowgate
