#include "model/recheck/returned_file_comparer.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "model/base/language.h"
#include "model/output/workbook_writer.h"
#include "model/recheck/reformat_detection.h"
#include "model/source/fix_plan.h"
#include "model/source/row_index.h"

namespace rowgate {

namespace {

using Change = ReturnedQuarantine::Change;

enum class Decision : std::uint8_t { None, Remove, Accept, Unknown };

/// Parses `remove`, `accept` or `accept: reason` in any supported language.
Decision parseDecision(const std::string& text, std::string& reason) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string keyword = toNameKey(text.substr(0, colon));
    reason = trimWhitespace(std::string_view(text).substr(std::min(colon + 1, text.size())));
    if (text.empty()) return Decision::None;
    for (const Language& language : Language::getAll()) {
        const ScopedLanguage scopedLanguage(&language);
        if (keyword == Message::tr("remove", "decision").toString()) return Decision::Remove;
        if (keyword == Message::tr("accept", "decision").toString()) return Decision::Accept;
    }
    return Decision::Unknown;
}

void requireConfirmation(std::vector<Change>& changes, const Message& reason) {
    for (Change& change : changes) {
        if (change.kind != Change::Kind::Fix) continue;
        change.kind = Change::Kind::Other;
        change.pendingReason = reason;
    }
}

/// If an empty cell was filled, lost content may have been moved there, so the change needs confirmation.
void flagMovedContent(std::vector<Change>& changes) {
    const bool fillsCell =
        std::ranges::any_of(changes, [](const Change& change) { return trimWhitespace(change.before).empty(); });
    for (Change& change : changes) {
        if (fillsCell && change.kind == Change::Kind::Ignored && losesContent(change.before, change.after.text))
            change.kind = Change::Kind::Reformatted;
    }
}

struct ComparedLine {
    Row row;
    std::vector<std::string> sent;
    Decision decision = Decision::None;
    std::string reason{};
    std::vector<Change> changes{};
};

bool isUnreadable(const Run& run, const Change& change) {
    return std::ranges::any_of(
        std::views::zip(run.suite.fields, run.measurement.binding.matches), [&](const auto& column) {
            const auto& [field, positions] = column;
            return positions == std::vector{change.position} && change.after.stored == SourceCellType::Text &&
                   parseCellText(trimWhitespace(change.after.text), field.format).state == State::Unreadable;
        });
}

/// Detects data columns sorted without `_row`: a non-failing or unreadable cell now has another changed row's old
/// value. Rows whose other cells are equal then look correct, but have another row's fix.
bool areCellsPermuted(const Run& run, const std::vector<ComparedLine>& lines) {
    std::set<std::pair<std::size_t, std::string_view>> oldValues;
    for (const ComparedLine& line : lines) {
        for (const Change& change : line.changes) oldValues.emplace(change.position, trimWhitespace(change.before));
    }
    return std::ranges::any_of(lines, [&](const ComparedLine& line) {
        return std::ranges::any_of(line.changes, [&](const Change& change) {
            const std::string_view text = trimWhitespace(change.after.text);
            return !line.row.isMalformed() && !text.empty() && oldValues.contains({change.position, text}) &&
                   text != trimWhitespace(change.before) &&
                   (change.kind == Change::Kind::Other || change.kind == Change::Kind::Ignored ||
                    isUnreadable(run, change));
        });
    });
}

class ReturnedFileComparer {
public:
    ReturnedFileComparer(const Run& run, const ReturnedFile& file) : run_(run), file_(file), writer_(run) {
        result_.baseOverlay = run.table->getOverlay();
        result_.baseOverlay.fingerprint = run.table->getDeliveryFingerprint(run.measurement.fingerprint);
        result_.sentRows = run.result.quarantined;
    }

    ReturnedQuarantine compare(Progress& progress) {
        const RowIndex index(run_.table, progress);
        std::map<RowNumber, const ReturnedLine*> lines;
        std::vector<std::string> added;
        std::vector<std::string> excluded;
        for (const ReturnedLine& line : file_.lines) {
            if (line.row == 0 && line.check.empty()) {
                added.push_back(line.location);
            } else if (!index.getRows().contains(line.row)) {
                if (!isExcludedByReadOptions(line, index.getRows())) throwCheckMismatch(line);
                excluded.push_back(std::to_string(line.row));
            } else if (const ReturnedLine* first = lines.emplace(line.row, &line).first->second;
                       !first->hasSameContent(line)) {
                throw ErrorListException(
                    {Message::tr("Rows %1 and %2 of this file are both for row %3, and they differ. Keep one.")
                         .arg(first->location)
                         .arg(line.location)
                         .arg(std::to_string(line.row)),
                     file_.path.string()});
            }
        }
        const auto numbers = std::views::keys(lines);
        std::vector<ComparedLine> compared;
        for (const Row& row : index.readRows(std::ranges::to<std::vector>(numbers))) {
            compared.push_back(compareLine(row, *lines[row.number]));
            progress.advance();
        }
        const bool isPermuted = areCellsPermuted(run_, compared);
        for (ComparedLine& line : compared) applyLine(line, isPermuted);
        result_.holdPendingRows();

        if (!excluded.empty()) {
            result_.notices.push_back({Message::tr("These returned rows are no longer rows of the table under its read "
                                                   "settings, and are ignored: %1.")
                                           .arg(formatList(excluded))});
        }
        for (const auto& [name, rows] : rowsByExtraColumn_) {
            addDoubt(Message::tr("The returned file has a column %2 that was not sent. Its values in these rows are "
                                 "not applied: %1."),
                     rows, quote(name));
        }
        addDoubt(
            Message::tr("The data columns seem to have been sorted without _row, so the decisions of these rows are "
                        "ignored: %1."),
            permutedRows_);
        addDoubt(Message::tr("These rows of the returned file were not sent, and are not added to the table: %1."),
                 added);
        addDoubt(Message::tr("These decisions are neither remove nor accept, and are ignored: %1."), unknownDecisions_);
        addDoubt(Message::tr("These rows have too many cells or a broken quote, and must be corrected or removed: %1."),
                 unacceptableRows_);
        addDoubt(Message::tr("These rows were withheld, as they may hold a forbidden column. Correct them in the table "
                             "itself, or remove them: %1."),
                 withheldRows_);
        return std::move(result_);
    }

private:
    void addDoubt(const Message& text, const std::vector<std::string>& items, const std::string& subject = {}) {
        if (!items.empty()) result_.notices.push_back({text.arg(formatList(items)).arg(subject), true});
    }

    /// Whether a read option has excluded the row of `line` since it was sent.
    [[nodiscard]] bool isExcludedByReadOptions(const ReturnedLine& line, const RowSet& rows) const {
        const std::vector<Row>& footer = run_.table->getSkippedRows();
        if (const auto row = std::ranges::find(footer, line.row, &Row::number); row != footer.end())
            return writer_.matchesChecksum(line.check, row->number, writer_.getCells(*row));
        const bool isBeforeLastRow =
            rows.countBefore(line.row) < rows.size() || (!footer.empty() && line.row < footer.back().number);
        return line.row > 0 && isBeforeLastRow && !extractFingerprint(line.check).empty();
    }

    [[noreturn]] void throwCheckMismatch(const ReturnedLine& line) const {
        throw ErrorListException({Message::tr("In row %1 of this file, _row and _check do not match. They were edited "
                                              "or sorted separately, or the table's read settings have changed.")
                                      .arg(line.location),
                                  file_.path.string()});
    }

    /// Returns nullopt if `cell` differs from `sent` only by artifacts of the file format.
    [[nodiscard]] std::optional<CellEditOverlay::Cell> getChangedCell(const std::string& sent,
                                                                      CellEditOverlay::Cell cell) const {
        const auto normalizeText = [&](std::string_view text) {
            std::string result = toNfc(run_.suite.read.trim ? trimWhitespace(text) : text);
            std::erase(result, '\r');
            return result;
        };
        const std::string original = normalizeText(sent);
        if (normalizeText(cell.text) == original || normalizeText(cell.text) == normalizeText(truncateForSheet(sent)))
            return {};
        cell.text = stripFormulaGuard(cell.text);
        return normalizeText(cell.text) == original ? std::nullopt : std::optional(cell);
    }

    [[nodiscard]] bool isReformatted(const std::string& sent, const CellEditOverlay::Cell& cell) const {
        // The cell was evaluated as a formula, or lost its escaping apostrophe.
        const bool wasEvaluated = sent.starts_with('=') && cell.stored != SourceCellType::Text;
        return wasEvaluated || cell.stored == SourceCellType::Error ||
               mayBeReformatted(trimWhitespace(sent), trimWhitespace(cell.text),
                                file_.isWorkbook && cell.stored == SourceCellType::Text);
    }

    [[nodiscard]] bool isShort(const Row& row) const {
        return row.error == Row::ErrorKind::Width && row.cells.size() <= run_.table->getLayout().getSourceWidth();
    }

    [[nodiscard]] std::vector<Change> findChanges(const Row& row, const ReturnedLine& line,
                                                  const std::vector<std::string>& sent, bool isAccepted) const {
        const std::vector<QuarantinedRow::Highlight> marks = writer_.getHighlights(row);
        std::vector<Change> changes;
        for (std::size_t index = 0; index < sent.size(); ++index) {
            std::optional<CellEditOverlay::Cell> cell =
                line.cells[index] ? getChangedCell(sent[index], *line.cells[index]) : std::nullopt;
            if (!cell) continue;
            const std::size_t position = writer_.getPositions()[index];
            const bool isAutomatic = isReformatted(sent[index], *cell);
            const bool isCollateral =
                isAutomatic && row.isMalformed() && !isMalformedCell(run_.table->getLayout(), row, position);
            const bool isFailing = marks[index] != QuarantinedRow::Highlight::None && !isCollateral;
            // In a malformed row, a reformatted cell may also have been moved to its correct column.
            const auto moved = std::ranges::find_if(
                sent, [&](const std::string& other) { return other != cell->text && isReformatted(other, *cell); });
            if (row.isMalformed() && !isAutomatic && moved != sent.end() && !std::ranges::contains(sent, cell->text))
                cell = {*moved};
            changes.push_back({row.number, position, sent[index], toOverlayCell(run_, row, position, *cell),
                               isAutomatic ? (isFailing ? Change::Kind::Reformatted : Change::Kind::Ignored)
                               : isFailing ? Change::Kind::Fix
                                           : Change::Kind::Other});
            changes.back().pendingReason =
                cell->stored == SourceCellType::Error ? Message::tr("It is a formula with an error or no result.")
                : isAutomatic ? Message::tr("A spreadsheet may have reformatted the value automatically.")
                              : Message::tr("The cell did not fail.");
        }
        flagMovedContent(changes);
        // If most non-failing cells differ too, only some of the columns were sorted.
        const auto otherCount = std::ranges::count(changes, Change::Kind::Other, &Change::kind);
        if (otherCount > 1 && otherCount * 2 > std::ranges::count(marks, QuarantinedRow::Highlight::None))
            requireConfirmation(changes, Message::tr("Most of the row differs, so it may be a different row."));
        const auto repairsRow = [&](const Change& change) {
            return change.isApproved() && isMalformedCell(run_.table->getLayout(), row, change.position);
        };
        if (row.isMalformed() && !isAccepted && std::ranges::none_of(changes, repairsRow))
            requireConfirmation(changes, Message::tr("The row's malformed cell was not corrected."));
        return changes;
    }

    void acceptRow(const Row& row, bool isEdited, std::string reason) {
        if (isShort(row)) {
            result_.baseOverlay.cells[row.number] = result_.malformed[row.number];
            result_.baseOverlay.accepted[run_.suite.tests[Suite::shapeTestIndex].name].add(row.number);
        } else if (row.isMalformed() && !isEdited) {
            unacceptableRows_.push_back(std::to_string(row.number));
        }
        result_.acceptReasons[row.number] = std::move(reason);
        for (std::size_t test = 0; test < run_.suite.tests.size(); ++test) {
            if (run_.suite.tests[test].canBeWaived() && run_.measurement.tests[test].failing.contains(row.number))
                result_.baseOverlay.accepted[run_.suite.tests[test].name].add(row.number);
        }
    }

    /// Returns whether text in a column that was not sent may be an intended correction.
    bool recordExtraCells(const ReturnedLine& line, const std::vector<std::string>& sent) {
        bool hasNewText = false;
        for (const auto& [name, text] : line.extraCells) {
            // A copy equals a cell of the row. If a column may have been renamed, only that column's cell counts.
            const auto isCopyOf = [&](std::size_t index) {
                const std::optional<CellEditOverlay::Cell>& cell = line.cells[index];
                const bool isCandidate =
                    !line.mayHaveRenamedColumn || !cell ||
                    toNameKey(name).contains(toNameKey(run_.table->getLayout().getName(writer_.getPositions()[index])));
                return isCandidate && (!getChangedCell(sent[index], {text}) || (cell && cell->text == text));
            };
            if (std::ranges::any_of(std::views::iota(0UZ, sent.size()), isCopyOf)) continue;
            rowsByExtraColumn_[name].push_back(std::to_string(line.row));
            hasNewText = true;
        }
        return hasNewText && line.mayHaveRenamedColumn;
    }

    ComparedLine compareLine(const Row& row, const ReturnedLine& line) {
        ComparedLine compared{row, writer_.getCells(row)};
        if (extractFingerprint(line.check) != fingerprintPrefix_ ||
            !writer_.matchesChecksum(line.check, row.number, compared.sent))
            throwCheckMismatch(line);
        compared.decision = parseDecision(line.decision, compared.reason);
        if (compared.decision == Decision::Unknown)
            unknownDecisions_.push_back(
                Message::tr("%1 in row %2").arg(quote(line.decision)).arg(std::to_string(row.number)).toString());
        compared.changes = findChanges(row, line, compared.sent, compared.decision == Decision::Accept && isShort(row));
        if (recordExtraCells(line, compared.sent))
            requireConfirmation(compared.changes,
                                Message::tr("A renamed or repeated column may hold another change of this row."));
        return compared;
    }

    void applyLine(ComparedLine& line, bool isPermuted) {
        const Row& row = line.row;
        result_.returnedRows.add(row.number);
        if (isPermuted) {
            requireConfirmation(line.changes, Message::tr("The data columns seem to have been sorted without _row."));
            const bool isDecided = line.decision == Decision::Remove || line.decision == Decision::Accept;
            if (isDecided && std::ranges::any_of(line.changes, &Change::isPending)) {
                permutedRows_.push_back(std::to_string(row.number));
                line.decision = Decision::None;
            }
        }
        if (line.decision == Decision::Remove) {
            result_.baseOverlay.removed.add(row.number);
            return;
        }
        if (row.isMalformed() && run_.measurement.binding.hasForbidden()) {
            if (!line.changes.empty() || line.decision == Decision::Accept)
                withheldRows_.push_back(std::to_string(row.number));
            return;
        }
        for (std::size_t index = 0; row.isMalformed() && index < line.sent.size(); ++index)
            result_.malformed[row.number][index] = {line.sent[index]};
        if (line.decision == Decision::Accept)
            acceptRow(row, std::ranges::any_of(line.changes, &Change::isApproved), std::move(line.reason));
        result_.changes.append_range(line.changes);
    }

    const Run& run_;
    const ReturnedFile& file_;
    std::string fingerprintPrefix_ = file_.getTablePrefix();
    FailureWriter writer_;
    ReturnedQuarantine result_;
    std::vector<std::string> unknownDecisions_;
    std::vector<std::string> unacceptableRows_;
    std::vector<std::string> withheldRows_;
    std::vector<std::string> permutedRows_;
    std::map<std::string, std::vector<std::string>> rowsByExtraColumn_;
};

}  // namespace

bool isMalformedCell(const Layout& layout, const Row& row, std::size_t position) {
    const auto hasQuote = [&](const std::string& cell) { return cell.contains(layout.dialect.quote); };
    const auto broken = row.error == Row::ErrorKind::Width   ? row.cells.end()
                        : row.error == Row::ErrorKind::Quote ? std::ranges::find_if(row.cells, hasQuote)
                                                             : row.cells.begin();
    const std::size_t first = std::min<std::size_t>(broken - row.cells.begin(), layout.getSourceWidth() - 1);
    return broken == row.cells.end() ? position >= first : position == first;
}

namespace {

CellEditOverlay::Cell toSourceFormat(const Run& run, const Row& row, std::size_t position,
                                     const CellEditOverlay::Cell& input) {
    CellFormat format;
    for (std::size_t column = 0; column < run.suite.fields.size(); ++column) {
        if (run.measurement.binding.isBound(column) && run.measurement.binding.getPosition(column) == position)
            format = run.suite.fields[column].format;
    }
    if (!run.table->getLayout().dialect.isSpooled) return {formatTypedCell(input.text, input.stored, format)};
    // A typed source's values are displayed in canonical format, so `input` is parsed in that format.
    const SourceCellType sourceType = row.stored.empty() ? SourceCellType::Text : row.stored[position];
    const Type canonicalType = sourceType == SourceCellType::Number    ? Type::Decimal
                               : sourceType == SourceCellType::Boolean ? Type::Boolean
                                                                       : format.type;
    const bool isCanonical = sourceType != SourceCellType::Text && sourceType != SourceCellType::Error &&
                             parseCellText(trimWhitespace(input.text), {.type = canonicalType}).state == State::Valid;
    return input.stored == SourceCellType::Text && isCanonical
               ? CellEditOverlay::Cell{std::string(trimWhitespace(input.text)), sourceType}
               : input;
}

}  // namespace

CellEditOverlay::Cell toOverlayCell(const Run& run, const Row& row, std::size_t position,
                                    const CellEditOverlay::Cell& input) {
    CellEditOverlay::Cell cell = toSourceFormat(run, row, position, input);
    // A malformed row is shown without fixes, so they apply once it is repaired.
    if (run.table->getFixes() == nullptr || row.isMalformed()) return cell;
    const Layout& layout = run.table->getLayout();
    cell.appliedFixCount = run.table->getFixes()->getFixCount();
    if (position >= layout.getSourceWidth()) cell.addedColumn = layout.headers[position];
    return cell;
}

ReturnedQuarantine compareReturnedFile(const Run& run, const ReturnedFile& file, Progress& progress) {
    return ReturnedFileComparer(run, file).compare(progress);
}

}  // namespace rowgate
