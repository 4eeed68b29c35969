#include "ui/session/corrections.h"

#include "model/output/failure_writer.h"
#include "model/recheck/returned_file_comparer.h"

namespace rowgate::ui {

/// Both undo and redo swap `otherState_` with the current state.
class Corrections::EditCommand final : public QUndoCommand {
public:
    EditCommand(Corrections& owner, const QString& label, State state)
        : QUndoCommand(label), owner_(owner), otherState_(std::make_shared<const State>(std::move(state))) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(owner_.state_, otherState_);
        emit owner_.changed();
    }

private:
    Corrections& owner_;
    std::shared_ptr<const State> otherState_;
};

Corrections::Corrections(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] { state_ = emptyState_; });
}

std::shared_ptr<const Corrections::State> Corrections::getStateFor(const Path& table) const {
    return state_->table.lexically_normal() == table.lexically_normal() &&
                   (!state_->overlay.empty() || state_->returned)
               ? state_
               : emptyState_;
}

void Corrections::pushState(const QString& label, State state) {
    document_.getUndoStack().push(new EditCommand(*this, label, std::move(state)));
}

void Corrections::correctCell(const Run& run, const Path& table, const Row& row, std::size_t position,
                              const std::string& text) {
    State state = *getStateFor(table);
    state.table = table;
    state.overlay.fingerprint = run.table->getDeliveryFingerprint(run.measurement.fingerprint);
    RowSet corrected;
    corrected.add(row.number);
    state.overlay.pending -= corrected;
    auto& cells = state.overlay.cells[row.number];
    for (std::size_t index = 0; const std::string& cell : row.isMalformed() ? FailureWriter(run).getCellsByPosition(row)
                                                                            : std::vector<std::string>())
        cells[index++] = {cell};
    cells[position] = toOverlayCell(run, row, position, {text});
    pushState(tr("Correct a cell"), std::move(state));
}

}  // namespace rowgate::ui
