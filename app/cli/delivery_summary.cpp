#include "app/cli/delivery_summary.h"

#include <algorithm>

#include "app/cli/terminal.h"
#include "model/output/json.h"

namespace rowgate::cli {

DeliverySummary::DeliverySummary(std::string suite, const std::vector<Path>& ignored) : suite_(std::move(suite)) {
    const std::vector<std::string> names(ignored.begin(), ignored.end());
    if (!names.empty())
        notices_.push_back(
            {Message::tr("Not checked, because they are lookups or are not tables: %1.").arg(formatList(names, 50))});
}

void DeliverySummary::addRun(const Run& run, std::string json) {
    const RunResult& result = run.result;
    const Message finding = Message::join({Message::tr("%1.").arg(result.summary), Message::join(result.reasons)});
    entries_.push_back(
        {run.table->getSource().getPath(), result.verdict, finding.toString(), std::move(json), result.notices});
    rowCount_ += run.measurement.rowCount;
    quarantinedCount_ += result.quarantined.size();
}

void DeliverySummary::addError(const Path& table, const Errors& errors) {
    entries_.push_back({table, {}, errors.front().describe()});
}

std::optional<Verdict> DeliverySummary::getVerdict() const {
    if (!std::ranges::all_of(entries_, [](const Entry& entry) { return entry.verdict.has_value(); })) return {};
    return std::ranges::max(entries_, {}, &Entry::verdict).verdict;
}

void DeliverySummary::printText() const {
    const auto getLabel = [](std::optional<Verdict> verdict) {
        return (verdict ? describe(*verdict) : Message::tr("No verdict")).toString();
    };
    std::vector<TextRow> rows{
        {{Message::tr("Verdict").toString(), Message::tr("Table").toString(), Message::tr("Finding").toString()}}};
    std::vector<Notice> notices = notices_;
    for (const Entry& entry : entries_) {
        rows.push_back({{getLabel(entry.verdict), entry.table.string(), entry.finding},
                        getVerdictColor(entry.verdict.value_or(Verdict::Blocked))});
        for (const Notice& notice : entry.notices)
            notices.push_back(
                {Message::tr("%1: %2").arg(entry.table.filename().string()).arg(notice.text), notice.isDoubt});
    }
    printLine(Message::tr("Suite %1 on %# [table|tables]", nullptr, std::ssize(entries_)).arg(suite_).toString());
    print("\n");
    printTable(rows, true);
    print("\n");
    printNotices(notices);
    print(colorize(getLabel(getVerdict()), getVerdictColor(getVerdict().value_or(Verdict::Blocked))));
    printLine(": " + Message::tr("%1 of %# [row|rows] clean", nullptr, static_cast<std::int64_t>(rowCount_))
                         .arg(rowCount_ - quarantinedCount_)
                         .toString());
}

void DeliverySummary::printJson() const {
    Json json{{"verdict", getVerdict() ? getName(*getVerdict()) : "none"},
              {"suite", suite_},
              {"rows", rowCount_},
              {"clean_rows", rowCount_ - quarantinedCount_},
              {"quarantined_rows", quarantinedCount_},
              {"notices", noticesToJson(notices_)},
              {"tables", Json::array()}};
    for (const Entry& entry : entries_) {
        json["tables"].push_back(
            entry.verdict ? Json::parse(entry.json)
                          : Json{{"verdict", "none"}, {"table", entry.table.string()}, {"error", entry.finding}});
    }
    print(dumpJson(json) + "\n");
}

}  // namespace rowgate::cli
