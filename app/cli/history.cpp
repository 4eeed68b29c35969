#include <array>
#include <limits>
#include <utility>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/history/comparison.h"
#include "model/output/json.h"
#include "model/suite/load.h"

namespace rowgate::cli {

namespace {

Json testToJson(const std::optional<RecordedTest>& test) {
    if (!test) return {};
    return {{"name", test->name},
            {"kind", test->kind},
            {"status", getName(test->status)},
            {"checked", test->checkedCount},
            {"failed", test->failedCount}};
}

Json runToJson(const RecordedRun& run) {
    Json json{{"run", run.id},
              {"at", run.timestamp},
              {"table", run.table},
              {"fingerprint", run.fingerprint},
              {"verdict", getName(run.verdict)},
              {"accepted", run.isAccepted},
              {"recheck", run.isRecheck},
              {"rows", run.rowCount},
              {"quarantined_rows", run.quarantinedCount},
              {"tests", Json::array()}};
    for (const RecordedTest& test : run.tests) json["tests"].push_back(testToJson(test));
    return json;
}

void printRuns(const std::vector<RecordedRun>& runs) {
    std::vector<TextRow> rows{
        {{Message::tr("Run").toString(), Message::tr("When (UTC)").toString(), Message::tr("Table").toString(),
          Message::tr("Rows").toString(), Message::tr("Quarantined").toString(), Message::tr("Verdict").toString()}}};
    for (const RecordedRun& run : runs) {
        rows.push_back({{std::to_string(run.id), run.timestamp.substr(0, 16).replace(10, 1, " "), run.table,
                         Message::tr("%1").arg(run.rowCount).toString(),
                         Message::tr("%1").arg(run.quarantinedCount).toString(), run.describeStatus().toString()}});
    }
    printTable(rows, false);
}

void printChanges(const RecordedRun& before, const RecordedRun& after) {
    const auto getTitle = [](const RecordedRun& run) {
        return Message::tr("Run %1").arg(std::to_string(run.id)).toString();
    };
    std::vector<TextRow> rows{
        {{Message::tr("Change").toString(), Message::tr("Test").toString(), getTitle(before), getTitle(after)}}};
    for (const TestChange& change : compareRuns(before, after)) {
        constexpr std::array colors{Color::Red, Color::Red, Color::Yellow, Color::Green, Color::Green, Color::Plain};
        rows.push_back({{describe(change.kind).toString(), change.test, describe(change.before).toString(),
                         describe(change.after).toString()},
                        colors.at(std::to_underlying(change.kind))});
    }
    print("\n");
    rows.size() > 1 ? printTable(rows, false) : printLine(Message::tr("No test fails in either run.").toString());
}

class HistoryCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "history"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("List a suite's runs, compare two, or accept one as the baseline");
    }
    std::vector<Argument> getArguments() override {
        return {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
                {"--json", Message::tr("Print the result as JSON"), &json_},
                {"--history", Message::tr("The history file; by default the one beside the suite"), &file_},
                {"--set", Message::tr("NAME=VALUE for one of the suite's params"), &suiteArgs_.params},
                {"--accept", Message::tr("Make this run the baseline, whatever its verdict"), &accept_},
                {"--revoke", Message::tr("Undo --accept for this run"), &revoke_},
                {"--from", Message::tr("The run to compare with; by default the one before"), &from_},
                {"--to", Message::tr("The run to compare; by default the latest"), &to_}};
    }

    ExitCode execute(Progress& /*progress*/) override {
        // Only the suite's name is needed, so per-delivery params may be unset.
        const LoadedSuite loaded = loadSuiteFile(suite_, suiteArgs_.getOverrides());
        const std::string suite = loaded.suite.name.empty() || loaded.suite.name.contains("${")
                                      ? loaded.getValidSuite().name
                                      : loaded.suite.name;
        const Path file = file_.empty() ? getDefaultHistoryPath(suite_) : Path(file_);
        if (!file_.empty()) File::open(file);
        if (revoke_) revokeRun(file, suite, *revoke_);
        if (accept_) acceptRun(file, suite, *accept_);

        const History history(file, suite);
        const std::vector<RecordedRun> runs = history.getRecentRuns(std::numeric_limits<int>::max());
        std::optional<RecordedRun> after = runs.empty() ? std::nullopt : std::optional(runs.back());
        if (to_) after = history.getRun(*to_);
        std::optional<RecordedRun> before;
        for (const RecordedRun& run : runs) before = run.id < after->id ? run : before;
        if (from_) before = history.getRun(*from_);

        if (json_) {
            printJson(suite, runs, before, after);
        } else if (runs.empty()) {
            printLine(Message::tr("No run of %1 is recorded.").arg(quote(suite)).toString());
        } else {
            printRuns(runs);
            if (before) printChanges(*before, *after);
        }
        return ExitCode::Success;
    }

    static void printJson(const std::string& suite, const std::vector<RecordedRun>& runs,
                          const std::optional<RecordedRun>& before, const std::optional<RecordedRun>& after) {
        Json json{{"suite", suite}, {"runs", Json::array()}, {"comparison", nullptr}};
        for (const RecordedRun& run : runs) json["runs"].push_back(runToJson(run));
        if (before) {
            json["comparison"] = {{"from", before->id}, {"to", after->id}, {"changes", Json::array()}};
            for (const TestChange& change : compareRuns(*before, *after)) {
                json["comparison"]["changes"].push_back({{"test", change.test},
                                                         {"change", getChangeName(change.kind)},
                                                         {"from", testToJson(change.before)},
                                                         {"to", testToJson(change.after)}});
            }
        }
        print(dumpJson(json) + "\n");
    }

    SuiteArguments suiteArgs_;
    std::string suite_;
    std::string file_;
    bool json_ = false;
    std::optional<std::uint32_t> accept_;
    std::optional<std::uint32_t> revoke_;
    std::optional<std::uint32_t> from_;
    std::optional<std::uint32_t> to_;
};

}  // namespace

std::unique_ptr<Command> createHistoryCommand() {
    return std::make_unique<HistoryCommand>();
}

}  // namespace rowgate::cli
