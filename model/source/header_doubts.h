#pragma once

#include <optional>
#include <vector>

#include "model/source/header_search.h"
#include "model/source/layout.h"

namespace rowgate {

/// Reports the rows above a detected header, and whether they or the header may be data.
std::vector<Notice> getHeaderNotices(const HeaderSample& sample, const ReadOptions& options, const Layout& layout);

/// Returns nullopt unless every row of `sample` has one cell more than the header, and a distinct first cell.
/// The notice has answers if the quoting shows that those cells are row names.
std::optional<Notice> detectRowNames(const HeaderSample& sample, const Layout& layout);

/// A doubt if a header cell is merged into the first row of data.
std::vector<Notice> getMergedHeaderNotices(const TableSchema& schema, const Layout& layout);

}  // namespace rowgate
