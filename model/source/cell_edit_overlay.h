#pragma once

#include <map>
#include <set>

#include "model/base/row_set.h"
#include "model/value/vector.h"

namespace rowgate {

class Block;
class Source;
struct Layout;

/// The cells that differ between two overlays.
struct EditDifference {
    RowSet rows;
    std::set<std::size_t> positions;
    bool changesRowSet = false;  // The set of well-formed rows differs, which affects every column.
};

/// The user's edits and decisions for a table. The source is never modified.
struct CellEditOverlay {
    struct Cell {
        std::string text;
        SourceCellType stored = SourceCellType::Text;
        /// The user edited the result of this many of the suite's fixes, so those are not applied to `text`.
        std::size_t appliedFixCount = 0;
        std::string addedColumn{};  // The name of the cell's column, if a split adds it.

        bool operator==(const Cell&) const = default;
    };

    /// The fingerprint of the unedited table.
    std::string fingerprint{};
    /// By row and position. A malformed row is replaced by the cells given for it.
    std::map<RowNumber, std::map<std::size_t, Cell>> cells{};
    RowSet removed{};
    /// By test name, the rows that pass the gate although they fail that test.
    std::map<std::string, RowSet> accepted{};
    /// The rows that stay in quarantine until a returned change is confirmed or rejected. Not saved in `fixes.json`.
    RowSet pending{};

    /// Replaces the edited cells in `block`, which was just read from `source`.
    void applyTo(Block& block, const Source& source, const Layout& layout) const;
    /// Sets `changesRowSet` for removed rows only, as it does not know which rows are malformed.
    [[nodiscard]] EditDifference findDifference(const CellEditOverlay& other) const;
    /// The fingerprint of the edited table, computed without a scan.
    [[nodiscard]] std::string getResultFingerprint() const;

    [[nodiscard]] bool empty() const { return cells.empty() && removed.size() == 0 && accepted.empty(); }
    bool operator==(const CellEditOverlay&) const = default;
};

}  // namespace rowgate
