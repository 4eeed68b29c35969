#pragma once

#include "model/source/layout.h"
#include "model/sql/relation.h"

namespace rowgate {

/// Parses `file`, a Spark view of lines, by the native rules, because Spark's CSV reader loses rows after a stray
/// quote. `skippedLines` is the number of lines before the first row.
sql::Relation createTextRelation(const std::string& file, const Layout& layout, std::size_t skippedLines,
                                 bool multiline);

}  // namespace rowgate
