#pragma once

#include "model/source/batch.h"
#include "model/source/cell_edit_overlay.h"
#include "model/source/cell_transform.h"

namespace rowgate {

/// A suite's fixes, bound to the positions of one table. Immutable and thread-safe.
class FixPlan {
public:
    struct Step {
        Fix fix;
        std::size_t index;  // In `Suite::fixes`.
        std::size_t position;
        /// For a split, the names of the two columns that it appends to the table.
        std::vector<std::string> addedNames{};

        bool operator==(const Step&) const = default;
    };

    /// `steps` omits the fixes of missing columns, which `fixCount` includes.
    FixPlan(std::vector<Step> steps, std::size_t fixCount, bool trim);

    [[nodiscard]] const std::vector<Step>& getSteps() const { return steps_; }
    [[nodiscard]] std::size_t getFixCount() const { return fixCount_; }

    /// Rewrites the well-formed rows of `batch`, which is prepared and already has the edits of `overlay`.
    void applyTo(Batch& batch, const Source& source, const Layout& layout, const CellEditOverlay& overlay) const;

    bool operator==(const FixPlan& other) const {
        return steps_ == other.steps_ && fixCount_ == other.fixCount_ && trim_ == other.trim_;
    }

private:
    class BatchFixer;

    std::vector<Step> steps_;
    std::size_t fixCount_;
    bool trim_;
    std::vector<CellTransform> transforms_;  // Parallel to `steps_`.
};

/// Either plan may be null.
inline bool areSameFixes(const FixPlan* left, const FixPlan* right) {
    return left == right || (left != nullptr && right != nullptr && *left == *right);
}

}  // namespace rowgate
