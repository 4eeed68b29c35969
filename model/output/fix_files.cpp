#include "model/output/fix_files.h"

#include <array>
#include <limits>
#include <map>
#include <utility>

#include "model/output/failure_writer.h"
#include "model/output/json.h"
#include "model/source/row_index.h"

namespace rowgate {

namespace {

constexpr int fixesFormat = 1;

void appendLine(std::string& out, const std::vector<std::string>& cells, const Layout& layout) {
    if (out.empty()) out = byteOrderMark;
    for (const std::string& cell : cells) {
        appendSpreadsheetCell(out, cell, layout.getSeparator());
        out += layout.getSeparator();
    }
    out.back() = '\n';
}

Json toJsonArray(const RowSet& rows) {
    return rows.getRowsFrom(0, rows.size());
}

RowSet toRowSet(const Json& rows) {
    RowSet set;
    set.add(rows.get<std::vector<RowNumber>>());
    return set;
}

}  // namespace

std::string_view getStatusName(const ReturnedQuarantine::Change& change) {
    if (change.isApplied()) return change.isConfirmed ? "confirmed" : "applied";
    if (change.isApproved()) return "held";
    if (change.isRejected) return "rejected";
    return std::array{"applied", "unconfirmed", "respelt", "damage"}.at(std::to_underlying(change.kind));
}

std::string formatRemovedCsv(const Run& run, const RowIndex& original) {
    const FailureWriter writer(run);
    const RowSet& removed = run.table->getOverlay().removed;
    std::vector<std::string> line = writer.getCellHeaders();
    line.insert(line.begin(), "_row");
    std::string out;
    appendLine(out, line, run.table->getLayout());
    for (const Row& row : original.readRows(removed.getRowsFrom(0, removed.size()))) {
        line = writer.getCells(row);
        line.insert(line.begin(), std::to_string(row.number));
        appendLine(out, line, run.table->getLayout());
    }
    return out;
}

std::string formatFixesJson(const Run& run) {
    return serializeOverlay(run.table->getOverlay(), run.measurement.fingerprint);
}

std::string serializeOverlay(const CellEditOverlay& overlay, const std::string& resultFingerprint) {
    Json json{{"rowgate", fixesFormat},
              {"table", overlay.fingerprint},
              {"result", resultFingerprint},
              {"cells", Json::array()},
              {"removed", toJsonArray(overlay.removed)},
              {"accepted", Json::object()}};
    for (const auto& [row, cells] : overlay.cells) {
        for (const auto& [position, cell] : cells) {
            Json entry{row, position, cell.text, cell.stored};
            if (cell.appliedFixCount > 0)
                entry.push_back({{"fixes", cell.appliedFixCount}, {"column", cell.addedColumn}});
            json["cells"].push_back(std::move(entry));
        }
    }
    for (const auto& [test, rows] : overlay.accepted) json["accepted"][test] = toJsonArray(rows);
    return dumpJson(json, -1) + "\n";
}

std::optional<CellEditOverlay> parseOverlay(const std::string& text, std::string_view fingerprintPrefix) {
    const Json json = Json::parse(text);
    if (json.at("rowgate") != fixesFormat || !json.at("result").get<std::string>().starts_with(fingerprintPrefix))
        return {};
    CellEditOverlay overlay{json.at("table"), {}, toRowSet(json.at("removed"))};
    for (const Json& cell : json.at("cells")) {
        const Json context = cell.size() > 4 ? cell.at(4) : Json::object();
        overlay.cells[cell.at(0)][cell.at(1)] = {cell.at(2), cell.at(3), context.value("fixes", 0UZ),
                                                 context.value("column", "")};
    }
    for (const auto& [test, rows] : json.at("accepted").items()) overlay.accepted[test] = toRowSet(rows);
    return overlay;
}

std::optional<CellEditOverlay> readFixes(const Path& path, std::string_view fingerprintPrefix) {
    if (!is_regular_file(path)) return {};
    const Result<std::optional<CellEditOverlay>> overlay = tryInvoke(
        [&] { return parseOverlay(File::open(path)->read(0, std::numeric_limits<int>::max()), fingerprintPrefix); });
    if (!overlay) throw ErrorListException({Message::tr("The file is damaged."), path.string()});
    return *overlay;
}

RecheckRows getRecheckCounts(const Run& run) {
    const ReturnedQuarantine& returned = *run.returned;
    const RowSet& quarantined = run.result.quarantined;
    RecheckRows counts{returned.sentRows, run.result.accepted, run.table->getOverlay().removed,
                       quarantined,       quarantined,         quarantined};
    counts.removed &= returned.sentRows;
    counts.accepted &= returned.sentRows;
    ((counts.fixed -= quarantined) -= counts.removed) -= counts.accepted;
    (counts.stillFailing &= returned.sentRows) &= returned.returnedRows;
    (counts.notReturned &= returned.sentRows) -= returned.returnedRows;
    counts.newlyFailing -= returned.sentRows;
    return counts;
}

Message describeCounts(const RecheckRows& counts) {
    const Message sent =
        Message::tr("Of the quarantined rows: %1 fixed, %2 accepted, %3 removed, %4 still failing, %5 not returned.")
            .arg(counts.fixed.size())
            .arg(counts.accepted.size())
            .arg(counts.removed.size())
            .arg(counts.stillFailing.size())
            .arg(counts.notReturned.size());
    const auto newlyFailing = static_cast<std::int64_t>(counts.newlyFailing.size());
    return Message::join({sent, newlyFailing == 0
                                    ? Message()
                                    : Message::tr("%# other [row fails|rows fail] now.", nullptr, newlyFailing)});
}

}  // namespace rowgate
