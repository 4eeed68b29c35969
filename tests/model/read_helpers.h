#pragma once

#include "model/base/text.h"
#include "model/suite/load.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

/// Returns the header, then each row as "NUMBER: CELL|CELL" or "NUMBER: malformed".
inline Strings readLines(const Path& path, const ReadOptions& options = {}) {
    Progress progress;
    const Table table(path, options, progress);
    Strings lines{join(table.getLayout().headers, "|")};
    table.forEachRow(1'000'000, [&](Row row) {
        if (!row.isMalformed()) row.cells.resize(table.getLayout().getWidth());
        lines.push_back(std::to_string(row.number) + ": " + (row.isMalformed() ? "malformed" : join(row.cells, "|")));
    });
    return lines;
}

inline std::string getReadErrors(const Path& path, const ReadOptions& options = {}) {
    return captureErrors([&] { readLines(path, options); });
}

inline Run runSuiteOnFile(const ScratchDirectory& scratch, const std::string& suite, const Path& table) {
    Progress progress;
    const Suite loaded = readSuite(scratch.writeSuite(suite));
    return checkTable(loaded, std::make_shared<const Table>(table, loaded.read, progress), {}, progress);
}

}  // namespace rowgate::test
