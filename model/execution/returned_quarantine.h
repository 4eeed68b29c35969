#pragma once

#include <map>

#include "model/base/message.h"
#include "model/source/cell_edit_overlay.h"

namespace rowgate {

/// The edits and decisions in a returned quarantine file.
struct ReturnedQuarantine {
    /// A cell that differs from the one that was sent.
    struct Change {
        enum class Kind : std::uint8_t {
            Fix,          // The cell failed a test. Applied.
            Other,        // The cell did not fail, or its row is suspect. Needs confirmation.
            Reformatted,  // The cell failed, but may only have been reformatted (`005` to `5`). Needs confirmation.
            Ignored,      // Likewise reformatted, but the cell did not fail.
        };
        RowNumber row;
        std::size_t position;
        std::string before;
        CellEditOverlay::Cell after;
        Kind kind;
        bool isConfirmed = false;
        bool isRejected = false;
        bool isHeld = false;  // Another change in its row is pending.
        Message pendingReason{};

        [[nodiscard]] bool isApproved() const { return kind == Kind::Fix || isConfirmed; }
        [[nodiscard]] bool isApplied() const { return isApproved() && !isHeld; }
        [[nodiscard]] bool isPending() const { return !isApproved() && !isRejected && kind != Kind::Ignored; }
    };

    CellEditOverlay baseOverlay{};  // Previous rounds, removals, acceptances and reshaped rows; excludes `changes`.
    std::vector<Change> changes{};
    /// All cells of each returned malformed row. They replace the row once one of them is changed.
    std::map<RowNumber, std::map<std::size_t, CellEditOverlay::Cell>> malformed{};
    RowSet sentRows{};
    RowSet returnedRows{};
    std::map<RowNumber, std::string> acceptReasons{};
    std::vector<Notice> notices{};

    [[nodiscard]] RowSet getPendingRows() const;

    /// Sets `isHeld` so that no row is partly edited. Call it after confirming or rejecting a change.
    void holdPendingRows();

    /// `baseOverlay` plus the applied changes. Pending rows stay unedited.
    [[nodiscard]] CellEditOverlay buildOverlay() const;
};

/// Each previously quarantined row is in exactly one of the first five sets.
struct RecheckRows {
    RowSet fixed;
    RowSet accepted;
    RowSet removed;
    RowSet stillFailing;
    RowSet notReturned;
    RowSet newlyFailing;  // Clean until another row was edited.
};

}  // namespace rowgate
