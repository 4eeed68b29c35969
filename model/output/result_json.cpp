#include "model/output/result_json.h"

#include <algorithm>
#include <map>

#include "model/execution/row_statistics.h"
#include "model/output/fix_files.h"
#include "model/output/json.h"
#include "model/output/output_directory.h"
#include "model/suite/fixes.h"

namespace rowgate {
namespace {

constexpr std::size_t maxListedRows = 100;
constexpr const char* quarantineKey = "quarantine_fingerprint";

/// Returns a string if `digits` overflows a double.
Json numberToJson(const std::string& digits) {
    const Json number = Json::parse(digits, nullptr, false);
    return number.is_number() ? number : Json(digits);
}

/// Removes thousands separators and plus signs.
Json toPlainNumber(std::string value) {
    std::erase_if(value, [](char byte) { return byte == ',' || byte == '+'; });
    return value.empty() ? Json() : Json(value);
}

Json recheckToJson(const Run& run) {
    const RecheckRows counts = getRecheckCounts(run);
    const std::vector<ReturnedQuarantine::Change>& changes = run.returned->changes;
    Json json{{"fixed", counts.fixed.size()},
              {"accepted", counts.accepted.size()},
              {"removed", counts.removed.size()},
              {"still_failing", counts.stillFailing.size()},
              {"not_returned", counts.notReturned.size()},
              {"newly_failing", counts.newlyFailing.size()},
              {"changed_cells", std::ranges::count_if(changes, &ReturnedQuarantine::Change::isApplied)},
              {"waiting", Json::array()}};
    for (const ReturnedQuarantine::Change& change : changes) {
        if (!change.isPending()) continue;
        json["waiting"].push_back({{"row", change.row},
                                   {"column", run.table->getLayout().getName(change.position)},
                                   {"before", run.isMasked(change) ? maskText : change.before},
                                   {"after", run.isMasked(change) ? maskText : change.after.text},
                                   {"status", getStatusName(change)}});
    }
    return json;
}

/// Accounts for every row of the source.
Json getSourceRowsJson(const Run& run) {
    const Layout& layout = run.table->getLayout();
    const SkippedCounts& skipped = run.measurement.skipped;
    const std::uint64_t aboveHeader = (layout.headerRow > 0 ? layout.headerRow : layout.firstRow.row) - 1;
    Json counts{{"above_header", aboveHeader},
                {"header", layout.firstRow.row - 1 - aboveHeader},
                {"checked", run.measurement.rowCount},
                {"blank", skipped.blankLines + skipped.emptyRows + run.table->getBlankFooterCount()},
                {"repeated_headers", skipped.repeatedHeaders},
                {"footer", run.table->getSkippedRows().size()},
                {"removed", run.table->getOverlay().removed.size()}};
    std::uint64_t total = 0;
    for (const Json& count : counts) total += count.get<std::uint64_t>();
    counts["total"] = total;
    return counts;
}

Json fixesToJson(const Run& run) {
    Json fixes = Json::array();
    for (std::size_t index = 0; index < run.suite.fixes.size(); ++index) {
        const Fix& fix = run.suite.fixes[index];
        fixes.push_back({{"kind", getFixKindParameter().choices.at(std::to_underlying(fix.kind)).value},
                         {"column", run.suite.fields[fix.column].name},
                         {"changed_cells", run.measurement.statistics->countsByFix.at(index)}});
    }
    return fixes;
}

Json testToJson(const Run& run, std::size_t index) {
    const Test& test = run.suite.tests[index];
    const TestMeasure& measure = run.measurement.tests[index];
    const TestResult& result = run.result.tests[index];
    Json json{
        {"name", test.name}, {"kind", test.kind}, {"action", getName(test.action)}, {"status", getName(result.status)}};
    if (test.isRowLevel()) {
        json["checked"] = measure.checkedCount;
        json["failed"] = measure.failing.size();
        json["rows"] = measure.failing.getRowsFrom(0, run.measurement.engineInfo ? 0 : maxListedRows);
        if (run.measurement.engineInfo) json["keys"] = run.measurement.getRowLabels(measure.failing, maxListedRows);
        if (measure.waived.size() > 0) json["waived"] = measure.waived.size();
        if (measure.accepted.size() > 0) json["accepted"] = measure.accepted.size();
    } else {
        const bool isNumeric = isNumber(result.observedType);
        const std::string value = !result.observed ? ""
                                  : isNumeric      ? result.observed->toString()
                                                   : formatIso(*result.observed, result.observedType);
        json["observed"] = value.empty() ? Json() : isNumeric ? numberToJson(value) : Json(value);
        if (test.needsMeasure(MeasureKind::Totals) && !value.empty()) json["observed_exact"] = value;
        for (const TableRuleResult::Group& group : result.groups)
            json["groups"].push_back({{"group", group.label},
                                      {"observed", toPlainNumber(group.observed)},
                                      {"expected", toPlainNumber(group.expected)},
                                      {"difference", toPlainNumber(group.difference)}});
    }
    json["rule"] = test.sentence.toString();
    json["message"] = result.message.toString();
    if (!test.description.empty()) json["description"] = test.description;
    if (!test.tags.empty()) json["tags"] = test.tags;
    return json;
}

}  // namespace

std::string formatResultJson(const Run& run, const std::map<std::string_view, std::string>& files) {
    const RunResult& result = run.result;
    Json json{{"verdict", getName(result.verdict)},
              {"reasons", Json::array()},
              {"suite", run.suite.name},
              {"table", run.table->getSource().getPath().string()},
              {"fingerprint", run.table->getDeliveryFingerprint(run.measurement.fingerprint)},
              {"rows", run.measurement.rowCount},
              {"clean_rows", run.getCleanRowCount()},
              {"quarantined_rows", result.quarantined.size()},
              {"notices", noticesToJson(result.notices)},
              {"doubts", noticesToJson(result.notices, true)},
              {"tests", Json::array()}};
    for (const Message& reason : result.reasons) json["reasons"].push_back(reason.toString());
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        json["tests"].push_back(testToJson(run, index));
    }
    if (run.measurement.engineInfo) {
        json["key"] = run.measurement.engineInfo->keyColumns;
    } else {
        json["source_rows"] = getSourceRowsJson(run);
    }
    if (const std::optional<MoneyTotals>& money = run.measurement.money) {
        const auto toExact = [](const std::optional<Decimal>& sum) { return sum ? Json(sum->toString()) : Json(); };
        json["money"] = {{"column", run.suite.fields[*run.suite.gate.moneyColumn].name},
                         {"total", toExact(money->total)},
                         {"quarantined", toExact(money->quarantined)},
                         {"unknown_rows", money->unknownRowCount}};
    }
    for (const auto& [name, value] : run.suite.params) json["params"][name] = value;
    for (const auto& lookup : run.measurement.lookups) {
        if (lookup) json["lookups"][lookup->getDefinition().name] = lookup->getDefinition().table.string();
    }
    if (!run.suite.asOf.empty()) json["as_of"] = run.suite.asOf;
    if (!run.suite.waivers.empty()) json["waived_rows"] = result.waived.size();
    if (!run.suite.fixes.empty()) {
        json["fixed_cells"] = run.measurement.statistics->fixedCellCount;
        json["fixes"] = fixesToJson(run);
    }
    if (run.table->getOriginal()) {
        json["accepted_rows"] = result.accepted.size();
        json["removed_rows"] = run.table->getOverlay().removed.size();
    }
    if (run.returned) json["recheck"] = recheckToJson(run);
    for (const auto& [name, fingerprint] : files)
        (name == quarantineName ? json[quarantineKey] : json["files"][std::string(name)]) = fingerprint;
    return dumpJson(json) + "\n";
}

std::string findFileFingerprint(const std::string& json, std::string_view file) {
    const Json parsed = Json::parse(json, nullptr, false);
    const Json::json_pointer pointer(file == quarantineName ? "/" + std::string(quarantineKey)
                                                            : "/files/" + std::string(file));
    return parsed.is_object() && parsed.contains(pointer) && parsed[pointer].is_string()
               ? parsed[pointer].get<std::string>()
               : "";
}

}  // namespace rowgate
