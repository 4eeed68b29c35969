#include "model/source/fix_plan.h"

#include <algorithm>
#include <ranges>

#include "model/base/text.h"
#include "model/source/records_builder.h"
#include "model/source/table.h"
#include "model/value/cell_format.h"

namespace rowgate {
namespace {

/// A typed source's cell keeps its `type` while `text` is in the canonical format of that type.
SourceCellType getFixedCellType(std::string_view text, SourceCellType type) {
    const auto isValidAs = [&](Type candidate) {
        return parseCellText(text, {.type = candidate}).state == State::Valid;
    };
    const bool isCanonical = (type == SourceCellType::Number && isValidAs(Type::Decimal)) ||
                             (type == SourceCellType::Boolean && isValidAs(Type::Boolean)) ||
                             (type == SourceCellType::DateTime &&
                              (isValidAs(Type::Date) || isValidAs(Type::DateTime) || isValidAs(Type::Time)));
    return isCanonical ? type : SourceCellType::Text;
}

}  // namespace

/// Applies the steps to copies of the affected columns, then rebuilds the block's records from them.
class FixPlan::BatchFixer {
public:
    BatchFixer(const FixPlan& plan, Batch& batch, const Source& source, const Layout& layout)
        : plan_(plan), batch_(batch), source_(source), layout_(layout), columns_(layout.getWidth()) {
        dialect_.delimiter = layout.addedColumnCount > 0 ? layout.getSeparator() : dialect_.delimiter;
        result_.countsByFix.resize(plan.fixCount_);
        for (std::size_t position = layout.getSourceWidth(); position < layout.getWidth(); ++position)
            columns_[position].resize(rows_.size());
        for (const Step& step : plan.steps_) readColumn(step.position);
    }

    void addEdits(const CellEditOverlay& overlay) {
        for (auto entry = overlay.cells.lower_bound(rows_.front());
             entry != overlay.cells.end() && entry->first <= rows_.back(); ++entry) {
            const auto row = std::ranges::lower_bound(rows_, entry->first);
            if (*row != entry->first) continue;
            for (const auto& [position, edit] : entry->second) {
                if (position >= columns_.size() || columns_[position].empty()) continue;
                CellState& cell = columns_[position][static_cast<std::size_t>(row - rows_.begin())];
                cell.firstFixIndex = edit.appliedFixCount;
                // The overlay writes only the source's columns. A repaired row may leave the others to its split.
                if (position < layout_.getSourceWidth() || (edit.text.empty() && edit.appliedFixCount == 0)) continue;
                cell.text = cell.original = arena_.store(toNfc(plan_.trim_ ? trimWhitespace(edit.text) : edit.text));
                cell.type = edit.stored;
                cell.isSplitOverridden = true;
            }
        }
    }

    void applySteps() {
        std::size_t nextPosition = layout_.getSourceWidth();
        for (const auto& [step, transform] : std::views::zip(plan_.steps_, plan_.transforms_)) {
            step.addedNames.empty() ? rewriteColumn(step, transform) : splitColumn(step, transform, nextPosition);
            nextPosition += step.addedNames.size();
        }
    }

    void replaceRecords() {
        const auto isZero = [](std::uint64_t count) { return count == 0; };
        if (layout_.addedColumnCount == 0 && std::ranges::all_of(result_.countsByFix, isZero)) return;
        builder_.text.reserve(records_.getText().size() * 2);
        const Block& block = batch_.getBlock();
        std::size_t rowIndex = 0;
        for (std::size_t index = 0; index < records_.size(); ++index) {
            const Record& record = records_[index];
            const RowNumber row = block.getOffset(index).row;
            if (rowIndex < rows_.size() && rows_[rowIndex] == row) {
                appendFixedRecord(record, rowIndex++);
            } else {
                builder_.copyRecord(records_, record, getRowError(records_, record, row, layout_));
            }
        }
        batch_.replaceRecords(builder_, dialect_, layout_, std::move(result_));
    }

private:
    struct CellState {
        std::string_view text;
        std::string_view original;
        SourceCellType type = SourceCellType::Text;
        bool isSplitOverridden = false;
        std::size_t firstFixIndex = 0;  // The user edited the result of the fixes before this one.

        [[nodiscard]] bool isChanged() const { return text != original; }
    };

    void readColumn(std::size_t position) {
        if (!columns_[position].empty()) return;
        Vector& cells = sourceCells_[position];
        batch_.readColumn(position, plan_.trim_, cells);
        columns_[position].reserve(rows_.size());
        for (std::size_t row = 0; row < rows_.size(); ++row)
            columns_[position].push_back({cells.text[row], cells.text[row], cells.getSourceType(row)});
    }

    void rewriteColumn(const Step& step, const CellTransform& transform) {
        for (CellState& cell : columns_[step.position]) {
            if (step.index < cell.firstFixIndex || !transform.appliesTo(cell.text, cell.type)) continue;
            const std::optional<std::string> text = transform.rewriteText(cell.text);
            if (!text) continue;
            addedSize_ += text->size();
            if (addedSize_ > maxAddedSize) throwUnwritable(getRowLimitMessage());
            cell.text = arena_.store(*text);
            cell.type = getFixedCellType(cell.text, cell.type);
            ++result_.countsByFix[step.index];
        }
    }

    void splitColumn(const Step& step, const CellTransform& transform, std::size_t firstPosition) {
        for (const auto& [cell, first, second] :
             std::views::zip(columns_[step.position], columns_[firstPosition], columns_[firstPosition + 1])) {
            if (!transform.appliesTo(cell.text, cell.type)) continue;
            const auto [firstText, secondText] = transform.splitText(cell.text);
            for (const auto& [target, text] : {std::pair(&first, firstText), {&second, secondText}}) {
                if (target->isSplitOverridden || text.empty()) continue;
                target->text = text;
                ++result_.countsByFix[step.index];
            }
        }
    }

    void appendFixedRecord(const Record& record, std::size_t rowIndex) {
        const bool hasAddedColumns = layout_.addedColumnCount > 0;
        const auto isChanged = [&](std::size_t position) {
            return position < columns_.size() && !columns_[position].empty() &&
                   columns_[position][rowIndex].isChanged();
        };
        if (!hasAddedColumns && std::ranges::none_of(plan_.steps_, isChanged, &Step::position)) {
            builder_.copyRecord(records_, record, RowError::None);
            return;
        }
        // A trailing separator is kept, unless columns are added in its place.
        const std::size_t cellCount = std::max<std::size_t>(layout_.getWidth(), hasAddedColumns ? 0 : record.cellCount);
        for (std::size_t position = 0; position < cellCount; ++position) {
            builder_.beginCell(layout_.getSeparator());
            const bool isAdded = position >= layout_.getSourceWidth() && position < layout_.getWidth();
            const std::string_view before = isAdded ? std::string_view() : getOldCell(record, position);
            if (isChanged(position))
                result_.cells.push_back(
                    {rows_[rowIndex], position, std::string(before), std::string(columns_[position][rowIndex].text)});
            if (isAdded || isChanged(position)) {
                appendText(columns_[position][rowIndex].text, columns_[position][rowIndex].type, cellCount == 1);
            } else if (dialect_.delimiter != layout_.dialect.delimiter) {
                appendText(before, records_.getCellType(record, position), false);
            } else if (position < record.cellCount) {
                builder_.text += records_.getRawCell(record, position);
            }
        }
        builder_.endRecord(records_.getBytes(record).substr(records_.getLine(record).size()));
    }

    /// Empty for a column that no fix reads, unless the whole row must be encoded again.
    std::string_view getOldCell(const Record& record, std::size_t position) {
        const bool isNeeded = dialect_.delimiter != layout_.dialect.delimiter ||
                              (position < columns_.size() && !columns_[position].empty());
        return isNeeded ? records_.getCell(record, position, scratch_) : std::string_view();
    }

    void appendText(std::string_view text, SourceCellType type, bool isOnlyCell) {
        const bool hasLineBreak = text.find_first_of("\r\n") != std::string_view::npos;
        builder_.hasLineBreaks |= hasLineBreak;
        if (dialect_.quote == Dialect::none && (hasLineBreak || text.contains(dialect_.delimiter))) {
            throwUnwritable(Message::tr(
                "A fix puts a separator or a line break into a cell, but the table is read without quotes."));
        }
        // A blank line would be skipped by a reader of clean.csv.
        if (text.empty() && isOnlyCell && dialect_.quote != Dialect::none) {
            builder_.text.append(2, dialect_.quote);
        } else {
            appendEncodedCell(builder_.text, text, type, layout_);
        }
    }

    [[noreturn]] void throwUnwritable(Message reason) const {
        throw ErrorListException({std::move(reason), source_.getPath().string()});
    }

    /// Bounds the memory of one batch, and keeps its offsets within 32 bits.
    static constexpr std::size_t maxAddedSize = 16 * maxRowBytes;

    const FixPlan& plan_;
    Batch& batch_;
    const Source& source_;
    const Layout& layout_;
    const Records& records_ = batch_.getRecords();
    std::span<const RowNumber> rows_ = batch_.getRows();
    Dialect dialect_ = layout_.dialect;
    std::map<std::size_t, Vector> sourceCells_;
    std::vector<std::vector<CellState>> columns_;  // By position; empty for a column that no fix reads or writes.
    decltype(Vector::arena) arena_;
    std::size_t addedSize_ = 0;
    std::string scratch_;
    RecordsBuilder builder_;
    FixedCells result_;
};

FixPlan::FixPlan(std::vector<Step> steps, std::size_t fixCount, bool trim)
    : steps_(std::move(steps)), fixCount_(fixCount), trim_(trim) {
    for (const Step& step : steps_) transforms_.emplace_back(step.fix, trim);
}

void FixPlan::applyTo(Batch& batch, const Source& source, const Layout& layout, const CellEditOverlay& overlay) const {
    if (batch.getRows().empty()) return;
    BatchFixer fixer(*this, batch, source, layout);
    fixer.addEdits(overlay);
    fixer.applySteps();
    fixer.replaceRecords();
}

void Table::prepareBatch(Batch& batch) const {
    batch.prepare(*source_, layout_);
    if (fixes_) fixes_->applyTo(batch, *source_, layout_, *overlay_);
}

Table Table::withFixes(std::shared_ptr<const FixPlan> fixes) const {
    Table result = *this;
    if (original_) result.original_ = std::make_shared<const Table>(original_->withFixes(fixes));
    Layout& layout = result.layout_;
    layout.headers.resize(layout_.getSourceWidth());
    if (fixes) {
        for (const FixPlan::Step& step : fixes->getSteps()) layout.headers.append_range(step.addedNames);
    }
    layout.addedColumnCount = layout.headers.size() - layout_.getSourceWidth();
    for (Row& row : result.skippedRows_) {
        if (row.isMalformed()) continue;
        row.cells.resize(layout.getWidth());
        if (!row.stored.empty()) row.stored.resize(layout.getWidth(), SourceCellType::Text);
    }
    result.fixes_ = std::move(fixes);
    return result;
}

}  // namespace rowgate
