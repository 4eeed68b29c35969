#include "model/output/failure_writer.h"

#include <algorithm>
#include <array>

#include "model/base/hash.h"
#include "model/base/text.h"

namespace rowgate {
namespace {

constexpr std::size_t checkDigits = 12;
/// Never translated, because `_check` depends on it.
constexpr std::string_view withheldText = "(withheld)";

bool needsFormulaGuard(std::string_view text) {
    if (text.empty() || isDigit(text.front()) || isAsciiLetter(text.front())) return false;
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    if (text.starts_with('\t') || text.starts_with('\r')) return true;
    text = trimWhitespace(text);
    if (text.starts_with('-') && text.find_first_not_of("0123456789.,", 1) == std::string_view::npos) return false;
    constexpr std::array<std::string_view, 8> prefixes{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

}  // namespace

void appendSpreadsheetCell(std::string& out, std::string_view text, char separator) {
    if (needsFormulaGuard(text)) {
        appendCell(out, "'" + std::string(text), separator);
    } else {
        appendCell(out, text, separator);
    }
}

std::string stripFormulaGuard(std::string_view text) {
    return std::string(text.substr(text.starts_with('\'') && needsFormulaGuard(text) ? 1 : 0));
}

std::string extractFingerprint(std::string_view checksum) {
    return checksum.size() == 2 * checkDigits + 2 && checksum[checkDigits + 1] == '-'
               ? toNameKey(checksum.substr(1, checkDigits))
               : "";
}

FailureWriter::FailureWriter(const Run& run)
    : run_(run), layout_(run.table->getLayout()), reasons_(run), testCells_(run.suite.tests.size()) {
    for (std::size_t index = 0; index < run.measurement.tests.size(); ++index) {
        if (run.measurement.tests[index].failing.size() == 0) continue;
        failingTests_.push_back(index);
        const Test& test = run.suite.tests[index];
        std::vector<std::string> columns;
        for (const std::size_t column : test.getBlamedColumns()) columns.push_back(run.suite.fields[column].name);
        for (const std::string& text : {test.name, std::string(getName(test.action)), join(columns, " | ")})
            appendField(testCells_[index], text);
    }
    for (std::size_t position = 0; position < layout_.getWidth(); ++position) {
        if (!run.measurement.binding.forbidden[position]) positions_.push_back(position);
    }
}

void FailureWriter::appendField(std::string& out, std::string_view text) const {
    appendSpreadsheetCell(out, text, layout_.getSeparator());
    out += layout_.getSeparator();
}

std::string FailureWriter::formatHeader(const std::vector<std::string>& names) const {
    std::string out(byteOrderMark);
    for (const std::string& name : names) appendField(out, name);
    out.back() = '\n';
    return out;
}

std::vector<std::string> FailureWriter::getCellHeaders() const {
    std::vector<std::string> names;
    for (const std::size_t position : positions_) names.push_back(layout_.headers[position]);
    return names;
}

std::vector<std::string> FailureWriter::getQuarantineHeaders() const {
    std::vector<std::string> names = getCellHeaders();
    names.insert(names.begin(), {"_row", "_failed", "_reasons"});
    names.insert(names.end(), {"_decision", "_check"});
    return names;
}

std::string FailureWriter::formatQuarantineHeader() const {
    return formatHeader(getQuarantineHeaders());
}

std::string FailureWriter::formatFailuresHeader() const {
    return formatHeader({"row", "test", "action", "column", "value", "suggested_value"});
}

void FailureWriter::appendBatch(std::string& quarantine, std::string& failures, const Batch& batch,
                                std::vector<QuarantinedRow>* rows) const {
    const Block& block = batch.getBlock();
    const auto getBlockRows = [&](const RowSet& rowSet) {
        return rowSet.getRange(block.getOffset().row, block.getOffset(block.getRecords().size()).row);
    };
    const std::vector<RowNumber> quarantined = getBlockRows(run_.result.quarantined);
    auto next = quarantined.begin();
    std::vector<std::pair<RowNumber, std::size_t>> failedTests;
    for (const std::size_t index : failingTests_) {
        const std::ptrdiff_t mergeOffset = std::ssize(failedTests);
        for (const RowNumber row : getBlockRows(run_.measurement.tests[index].failing))
            failedTests.emplace_back(row, index);
        std::ranges::inplace_merge(failedTests, failedTests.begin() + mergeOffset);
    }
    std::vector<std::size_t> tests;
    QuarantinedRow output{};  // Reused across rows to keep its string capacity.
    for (auto entry = failedTests.begin(); entry != failedTests.end();) {
        Row row = readRow(block, entry->first, layout_);
        if (row.isMalformed()) withholdForbidden(row);
        const std::string numberCell = std::to_string(row.number) += layout_.getSeparator();
        for (tests.clear(); entry != failedTests.end() && entry->first == row.number; ++entry)
            tests.push_back(entry->second);
        const std::vector<CellSuggestion> suggestions = suggestRowValues(run_, row, tests);
        for (const std::size_t index : tests) appendFailure(failures += numberCell, row, index, suggestions);
        while (next != quarantined.end() && *next < row.number) ++next;
        if (next == quarantined.end() || *next != row.number) continue;
        output.highlights = rows == nullptr ? std::vector<QuarantinedRow::Highlight>() : getHighlights(row);
        fillRow(std::move(row), tests, output);
        quarantine += numberCell;
        appendField(quarantine, output.failed);
        appendField(quarantine, output.reasons);
        const std::size_t start = quarantine.size();
        for (const std::string& text : output.cells) appendField(quarantine, text);
        output.checksum = computeChecksum(output.number, std::string_view(quarantine).substr(start));
        (quarantine += layout_.getSeparator()).append(output.checksum) += '\n';
        if (rows == nullptr) continue;
        output.suggestions = formatSuggestions(suggestions);
        rows->push_back(output);
    }
}

/// In a row of the wrong width, a forbidden value may be shifted by the number of extra or missing cells.
void FailureWriter::withholdForbidden(Row& row) const {
    const std::size_t missing = layout_.rowWidth - std::min(layout_.rowWidth, row.cells.size());
    const std::size_t surplus = row.cells.size() - std::min(layout_.minRowWidth, row.cells.size());
    for (std::size_t position = 0; position < layout_.getWidth(); ++position) {
        if (!run_.measurement.binding.forbidden[position]) continue;
        // A broken quote can both hide and add separators, and a JSON line has no positions.
        const std::size_t first = row.error != Row::ErrorKind::Width ? 0 : position - std::min(position, missing);
        const std::size_t end =
            row.error != Row::ErrorKind::Width ? row.cells.size() : std::min(position + surplus + 1, row.cells.size());
        for (std::size_t index = first; index < end; ++index) row.cells[index] = withheldText;
    }
}

std::vector<std::string> FailureWriter::getCells(Row row) const {
    if (row.isMalformed()) withholdForbidden(row);
    if (row.cells.size() > layout_.getWidth() && !positions_.empty()) {
        row.cells[positions_.back()] =
            join({row.cells.begin() + static_cast<std::ptrdiff_t>(positions_.back()), row.cells.end()},
                 std::string(1, layout_.getSeparator()));
    }
    row.cells.resize(layout_.getWidth());
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        if (positions_[index] != index) row.cells[index].swap(row.cells[positions_[index]]);
    }
    row.cells.resize(positions_.size());
    return std::move(row.cells);
}

std::vector<std::string> FailureWriter::getCellsByPosition(const Row& row) const {
    std::vector<std::string> cells(layout_.getWidth());
    for (std::size_t index = 0; std::string& text : getCells(row)) cells[positions_[index++]] = std::move(text);
    return cells;
}

std::vector<QuarantinedRow::Highlight> FailureWriter::getHighlights(const Row& row) const {
    using Highlight = QuarantinedRow::Highlight;
    std::vector<Highlight> highlights(positions_.size(), row.isMalformed() ? Highlight::Quarantined : Highlight::None);
    for (const std::size_t index : failingTests_) {
        const Test& test = run_.suite.tests[index];
        if (!test.canBeWaived() || !run_.measurement.tests[index].failing.contains(row.number)) continue;
        for (const std::size_t column : test.getBlamedColumns()) {
            Highlight& highlight =
                highlights[std::ranges::lower_bound(positions_, run_.measurement.binding.getPosition(column)) -
                           positions_.begin()];
            highlight = std::max(highlight, test.quarantinesRows() ? Highlight::Quarantined : Highlight::Warned);
        }
    }
    return highlights;
}

bool FailureWriter::matchesChecksum(std::string_view checksum, RowNumber number,
                                    const std::vector<std::string>& cells) const {
    std::string line;
    for (const std::string& text : cells) appendField(line, text);
    return toNameKey(checksum).ends_with(computeChecksum(number, line).substr(checkDigits + 1));
}

std::string FailureWriter::computeChecksum(RowNumber number, std::string_view line) const {
    // The leading letter stops a spreadsheet from parsing the checksum as a number.
    std::string checksum;
    checksum.reserve(2 * checkDigits + 2);
    (checksum += 't').append(run_.measurement.fingerprint, 0, checkDigits) += '-';
    checksum.append(computeShortHash(line, number), 0, checkDigits);
    return checksum;
}

void FailureWriter::fillRow(Row row, const std::vector<std::size_t>& tests, QuarantinedRow& output) const {
    output.number = row.number;
    output.failed.clear();
    output.reasons.clear();
    for (const std::size_t index : tests) {
        output.failed.append(output.failed.empty() ? "" : "; ").append(run_.suite.tests[index].name);
        output.reasons += output.reasons.empty() ? "" : " ";
        reasons_.appendReason(output.reasons, index, row);
    }
    output.cells = getCells(std::move(row));
}

void FailureWriter::appendFailure(std::string& out, const Row& row, std::size_t index,
                                  std::span<const CellSuggestion> suggestions) const {
    const Test& test = run_.suite.tests[index];
    std::string values = row.isMalformed() ? join(row.cells, std::string(1, layout_.getSeparator())) : std::string();
    if (row.isMalformed() && run_.suite.hasSensitiveColumn()) values = maskText;
    for (const std::size_t column : test.getBlamedColumns()) {
        if (column != test.getBlamedColumns().front()) values += " | ";
        values += run_.isMasked(column, row) ? maskText : row.cells[run_.measurement.binding.getPosition(column)];
    }
    out += testCells_[index];
    appendField(out, values);
    const auto suggestion = std::ranges::find_if(suggestions, [&](const CellSuggestion& candidate) {
        return test.getBlamedColumns().size() == 1 &&
               candidate.position == run_.measurement.binding.getPosition(test.getBlamedColumns().front());
    });
    if (suggestion != suggestions.end()) appendSpreadsheetCell(out, suggestion->text, layout_.getSeparator());
    out += '\n';
}

std::string FailureWriter::formatSuggestions(std::span<const CellSuggestion> suggestions) const {
    std::vector<std::string> parts;
    for (const CellSuggestion& suggestion : suggestions)
        parts.push_back(join({layout_.getName(suggestion.position), suggestion.text}, ": "));
    return join(parts, "; ");
}

}  // namespace rowgate
