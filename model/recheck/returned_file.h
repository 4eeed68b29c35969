#pragma once

#include "model/source/table.h"

namespace rowgate {

/// One row of a returned quarantine file.
struct ReturnedLine {
    std::string location;  // Its row number in that file, with the sheet name if there are several.
    RowNumber row = 0;     // 0 if the client added the row.
    std::string check{};
    std::string decision{};
    /// One per sent column; nullopt if the file lacks the column.
    std::vector<std::optional<CellEditOverlay::Cell>> cells{};
    /// Column name and text of each nonempty cell in a column that was not sent.
    std::vector<std::pair<std::string, std::string>> extraCells{};
    /// Whether an extra column may replace a sent column, which is missing or whose name it repeats.
    bool mayHaveRenamedColumn = false;

    [[nodiscard]] bool hasSameContent(const ReturnedLine& other) const {
        return decision == other.decision && cells == other.cells;
    }
};

struct ReturnedFile {
    Path path;
    bool isWorkbook = false;
    std::vector<ReturnedLine> lines{};

    /// The prefix of the source table's fingerprint; empty if no line has a `_check`.
    [[nodiscard]] std::string getTablePrefix() const;

    /// Reads every sheet that has `_row` and `_check`. `headers` are the names of the sent data columns.
    static ReturnedFile read(const Path& path, const std::string& encoding, const std::vector<std::string>& headers,
                             Progress& progress);
};

}  // namespace rowgate
