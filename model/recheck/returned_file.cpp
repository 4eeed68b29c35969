#include "model/recheck/returned_file.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "model/output/failure_writer.h"
#include "model/recheck/reformat_detection.h"

namespace rowgate {

namespace {

/// The position of each sent column in the returned file. Duplicate names are matched in order.
struct ColumnPositions {
    std::optional<std::size_t> row;
    std::optional<std::size_t> decision;
    std::optional<std::size_t> check;
    std::vector<std::optional<std::size_t>> cells;
    std::vector<std::pair<std::size_t, std::string>> unknown;  // Position and name.
    bool mayHaveRenamedColumn = false;

    ColumnPositions(const Layout& layout, const std::vector<std::string>& headers) {
        std::vector<std::optional<std::string>> unmatched;
        for (const std::string& header : layout.headers) unmatched.emplace_back(toNameKey(stripFormulaGuard(header)));
        const auto claimColumn = [&](std::string_view name) -> std::optional<std::size_t> {
            const auto match = std::ranges::find(unmatched, toNameKey(name));
            if (match == unmatched.end()) return {};
            match->reset();
            return match - unmatched.begin();
        };
        row = claimColumn("_row");
        claimColumn("_failed");
        claimColumn("_reasons");
        for (const std::string& header : headers) cells.push_back(claimColumn(header));
        decision = claimColumn("_decision");
        check = claimColumn("_check");
        claimColumn("_suggested");  // Never applied.
        // A header such as 2026-01 may have been reformatted, or the table's header rows may have changed.
        const auto isFound = [](const std::optional<std::size_t>& position) { return position.has_value(); };
        const bool hasOriginalLayout = row == 0U && check == headers.size() + 4;
        const bool isNoneFound = headers.size() > 1 && std::ranges::none_of(cells, isFound);
        for (std::size_t index = 0; hasOriginalLayout && index < cells.size(); ++index) {
            if (cells[index] || !unmatched[index + 3]) continue;
            const std::string_view sent = trimWhitespace(headers[index]);
            if (isNoneFound || sent.empty() ||
                mayBeReformatted(sent, trimWhitespace(layout.headers[index + 3]), false) ||
                toNameKey(sent).starts_with(*unmatched[index + 3] + " ")) {
                cells[index] = index + 3;
                unmatched[index + 3].reset();
            }
        }
        mayHaveRenamedColumn = !std::ranges::all_of(cells, isFound);
        for (std::size_t position = 0; position < unmatched.size(); ++position) {
            if (!unmatched[position]) continue;
            unknown.emplace_back(position, layout.getName(position));
            mayHaveRenamedColumn =
                mayHaveRenamedColumn || std::ranges::any_of(headers, [&](const std::string& header) {
                    // As in `city`, `city fixed` or `new_city`.
                    const auto toTokens = [](std::string key) {
                        std::ranges::replace_if(
                            key, [](char byte) { return std::string_view("_-.()").contains(byte); }, ' ');
                        return " " + key + " ";
                    };
                    return !trimWhitespace(header).empty() &&
                           toTokens(*unmatched[position]).contains(toTokens(toNameKey(header)));
                });
        }
    }
};

ReturnedLine parseReturnedLine(const Row& row, const ColumnPositions& positions, std::string location,
                               const Path& path) {
    if (row.isMalformed())
        throw ErrorListException(
            {Message::tr(
                 "Row %1 of this file is malformed. Open it in a spreadsheet, correct that row and save it again.")
                 .arg(location),
             path.string()});
    ReturnedLine line{std::move(location), 0, std::string(trimWhitespace(row.cells[*positions.check]))};
    std::string digits = row.cells[*positions.row];
    std::erase_if(digits, std::not_fn(isDigit));
    if (const Scalar number = parseCellText(trimWhitespace(row.cells[*positions.row]), {.type = Type::Decimal});
        number.state == State::Valid && number.number.toInt64() && number.number.getScale() < 3)
        digits = std::to_string(*number.number.toInt64());
    std::from_chars(digits.data(), digits.data() + digits.size(), line.row);
    if (positions.decision) line.decision = toNfc(trimWhitespace(row.cells[*positions.decision]));
    for (const std::optional<std::size_t>& position : positions.cells) {
        line.cells.emplace_back();
        if (position)
            line.cells.back() = {row.cells[*position],
                                 row.stored.empty() ? SourceCellType::Text : row.stored[*position]};
    }
    for (const auto& [position, name] : positions.unknown) {
        if (!trimWhitespace(row.cells[position]).empty()) line.extraCells.emplace_back(name, row.cells[position]);
    }
    line.mayHaveRenamedColumn = positions.mayHaveRenamedColumn;
    return line;
}

}  // namespace

std::string ReturnedFile::getTablePrefix() const {
    const auto sent =
        std::ranges::find_if(lines, [](const ReturnedLine& line) { return !extractFingerprint(line.check).empty(); });
    return sent == lines.end() ? "" : extractFingerprint(sent->check);
}

ReturnedFile ReturnedFile::read(const Path& path, const std::string& encoding, const std::vector<std::string>& headers,
                                Progress& progress) {
    ReadOptions options{.encoding = encoding, .expectedNames = {{"_row"}, {"_check"}}};
    Result<Table> first = tryInvoke([&] { return Table(path, options, progress); });
    if (!first && first.error().front().cause != Error::Cause::Sheet) throw ErrorListException(first.error());
    const std::vector<std::string> sheets = !first ? first.error().front().choices
                                            : first->getSource().isSpreadsheet()
                                                ? first->getSource().getSchema()->sheets
                                                : std::vector<std::string>{""};

    ReturnedFile file{path, !sheets.empty() && !sheets.front().empty()};
    bool isQuarantineFile = false;
    for (const std::string& sheet : sheets) {
        options.sheet = sheet;
        const bool isRead = first && (sheet.empty() || first->getSource().getSchema()->sheet == sheet);
        const Result<Table> table = isRead ? first : tryInvoke([&] { return Table(path, options, progress); });
        if (!table && table.error().front().cause == Error::Cause::Sheet) continue;  // Empty sheet.
        if (!table) throw ErrorListException(table.error());
        const ColumnPositions positions(table->getLayout(), headers);
        if (!positions.row || !positions.check) continue;
        isQuarantineFile = true;
        table->forEachRow(std::numeric_limits<std::size_t>::max(), [&](const Row& row) {
            file.lines.push_back(parseReturnedLine(
                row, positions, std::to_string(row.number) + (sheets.size() > 2 ? " (" + sheet + ")" : ""), path));
            progress.advance();
        });
    }
    if (!isQuarantineFile)
        throw ErrorListException(
            {Message::tr("This is not a quarantine file: it needs the columns _row and _check."), path.string()});
    return file;
}

}  // namespace rowgate
