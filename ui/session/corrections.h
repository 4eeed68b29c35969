#pragma once

#include <QObject>

#include "model/execution/returned_quarantine.h"
#include "model/execution/run.h"
#include "ui/document/document.h"

namespace rowgate::ui {

/// Cell edits overlaid on the open table, whose file is never modified. Uses the document's undo stack. GUI thread.
class Corrections : public QObject {
    Q_OBJECT

public:
    struct State {
        Path table{};
        CellEditOverlay overlay{};
        std::shared_ptr<const ReturnedQuarantine> returned{};  // Set if a recheck produced `overlay`.
    };

    explicit Corrections(Document& document);

    /// Returns an empty state if the current state belongs to a different table than `table`.
    [[nodiscard]] std::shared_ptr<const State> getStateFor(const Path& table) const;
    [[nodiscard]] const std::shared_ptr<const State>& getState() const { return state_; }
    void pushState(const QString& label, State state);
    /// Sets the cell of `row` at `position` to `text`. `run` is a run on the table at the path `table`.
    void correctCell(const Run& run, const Path& table, const Row& row, std::size_t position, const std::string& text);

    /// Whether the overlay has edits that have not been exported.
    [[nodiscard]] bool hasUnsavedEdits() const { return !state_->overlay.empty() && state_ != savedState_; }
    void markSaved() {
        savedState_ = state_;
        emit saved();
    }

signals:
    void changed();
    void saved();

private:
    class EditCommand;

    Document& document_;
    const std::shared_ptr<const State> emptyState_ = std::make_shared<const State>();
    std::shared_ptr<const State> state_ = emptyState_;
    std::shared_ptr<const State> savedState_;
};

}  // namespace rowgate::ui
