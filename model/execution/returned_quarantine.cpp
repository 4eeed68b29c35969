#include "model/execution/returned_quarantine.h"

namespace rowgate {

RowSet ReturnedQuarantine::getPendingRows() const {
    RowSet rows;
    for (const Change& change : changes) {
        if (change.isPending()) rows.add(change.row);
    }
    return rows;
}

void ReturnedQuarantine::holdPendingRows() {
    const RowSet pending = getPendingRows();
    for (Change& change : changes) change.isHeld = pending.contains(change.row);
}

CellEditOverlay ReturnedQuarantine::buildOverlay() const {
    CellEditOverlay overlay = baseOverlay;
    overlay.pending = getPendingRows();
    for (const auto& [row, reason] : acceptReasons) {
        if (!overlay.pending.contains(row)) continue;
        RowSet single;
        single.add(row);
        for (auto& [test, rows] : overlay.accepted) rows -= single;
        if (malformed.contains(row)) overlay.cells.erase(row);
    }
    std::erase_if(overlay.accepted, [](const auto& entry) { return entry.second.size() == 0; });
    for (const Change& change : changes) {
        if (!change.isApplied()) continue;
        if (malformed.contains(change.row)) overlay.cells.emplace(change.row, malformed.at(change.row));
        overlay.cells[change.row][change.position] = change.after;
    }
    return overlay;
}

}  // namespace rowgate
