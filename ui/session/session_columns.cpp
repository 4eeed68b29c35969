#include <algorithm>

#include "ui/session/session.h"

// The mapping between the table's positions and the schema's columns, and the masking of sensitive columns.

namespace rowgate::ui {

void Session::updateBinding() {
    const Layout& layout = getDisplayedTable()->getLayout();
    const Binding binding = bindColumns(document_.getSuite(), layout);
    columns_.assign(layout.getWidth(), {});
    for (std::size_t column = 0; column < binding.matches.size(); ++column) {
        if (binding.isBound(column)) columns_[binding.getPosition(column)] = column;
    }
    emit bindingChanged();
}

std::optional<std::size_t> Session::getColumnAt(std::size_t position) const {
    return position < columns_.size() && columns_[position] < document_.getSuite().fields.size() ? columns_[position]
                                                                                                 : std::nullopt;
}

std::optional<std::size_t> Session::getPosition(std::size_t column) const {
    const auto match = std::ranges::find(columns_, std::optional(column));
    if (match == columns_.end()) return {};
    return match - columns_.begin();
}

ColumnReadSpec Session::getReadSpec(std::size_t position) const {
    const std::optional<std::size_t> column = getColumnAt(position);
    return {position, column ? document_.getSuite().fields[*column].format : CellFormat(),
            document_.getSuite().read.trim};
}

void Session::setMaskingEnabled(bool isEnabled) {
    isMaskingEnabled_ = isEnabled;
    emit maskingChanged();
}

bool Session::isMasked(std::size_t position, const Row& row) const {
    return isMasked(position, row.isMalformed() || (run_ && run_->measurement.isPadded(row.number)) ||
                                  document_.getSuite().mayContainSensitiveRows(row.cells[position]));
}

bool Session::isMasked(std::size_t position, bool inMalformedRow) const {
    const std::optional<std::size_t> column = getColumnAt(position);
    return isMaskingEnabled_ && (inMalformedRow ? document_.getSuite().hasSensitiveColumn()
                                                : column && document_.getSuite().columns[*column].sensitive);
}

}  // namespace rowgate::ui
