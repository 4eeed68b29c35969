#include <tuple>

#include "app/cli/command.h"
#include "app/cli/run_text.h"
#include "app/cli/terminal.h"
#include "model/recheck/waiver_builder.h"
#include "model/service/recheck_job.h"
#include "model/suite/load.h"
#include "model/suite/waiver.h"
#include "model/suite/yaml_write.h"

namespace rowgate::cli {

namespace {

class RecheckCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "recheck"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Apply the fixes in a returned quarantine file, and run the whole suite again");
    }
    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(suiteArgs_.appendTo(saveArgs_.appendTo(
            {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
             {"FIXED", Message::tr("The returned quarantine file, CSV or workbook"), &fixed_, true},
             {"TABLE", Message::tr("The table that it came from; by default the one that the suite names"), &table_},
             {"--fixed-encoding", Message::tr("The returned file's encoding if it is not UTF-8"), &encoding_},
             {"--confirm",
              Message::tr("Apply pending changes: ROW:COLUMN, COLUMN, or all (which excludes reformatted values)"),
              &confirmed_},
             {"--reject", Message::tr("Discard unconfirmed pending changes: ROW:COLUMN, COLUMN or all"), &rejected_},
             {"--waive-until", Message::tr("Keep the accepted rows in the suite as waivers until this day"), &until_},
             {"--waive-reason", Message::tr("The reason for those waivers, where the client gave none"), &reason_,
              false, "--waive-until"}})));
    }

    /// Sets `flag` on each pending change that matches one of `selectors`.
    static void markChanges(ReturnedQuarantine& returned, const Layout& layout,
                            const std::vector<std::string>& selectors, bool ReturnedQuarantine::Change::* flag) {
        const bool isConfirming = flag == &ReturnedQuarantine::Change::isConfirmed;
        for (const std::string& selector : selectors) {
            const std::string key = toNameKey(selector);
            bool isKnown = selector == "all";
            for (ReturnedQuarantine::Change& change : returned.changes) {
                const std::string column = toNameKey(layout.getName(change.position));
                const bool isNamed = key == column || key == std::to_string(change.row) + ":" + column;
                const bool matchesAll =
                    selector == "all" && (!isConfirming || change.kind == ReturnedQuarantine::Change::Kind::Other);
                isKnown = isKnown || (isNamed && change.kind != ReturnedQuarantine::Change::Kind::Ignored);
                if (change.isPending() && (isNamed || matchesAll)) change.*flag = true;
            }
            if (!isKnown) {
                throw ErrorListException({Message::tr("%1: no pending change matches %2.")
                                              .arg(isConfirming ? "--confirm" : "--reject")
                                              .arg(quote(selector))});
            }
        }
    }

    /// Returns the suite's text with a waiver for each accepted failure.
    [[nodiscard]] std::string addWaiversToSuite(const Run& run, Progress& progress) const {
        const std::string text = readSuiteText(suite_);
        YamlNode root = parseSuite(text, suite_);
        addWaivers(root,
                   createWaivers(run, reason_.empty() ? Message::tr("Accepted by the client").toString() : reason_,
                                 until_, progress));
        std::ignore = loadSuite(root, suite_, suiteArgs_.getOverrides()).getValidSuite();
        return rewriteYaml(text, root);
    }

    static void printPendingChanges(const Run& run) {
        constexpr std::size_t maxListedRows = 50;
        std::vector<TextRow> rows{{{Message::tr("Cell").toString(), Message::tr("Sent").toString(),
                                    Message::tr("Returned").toString(), Message::tr("Why it is pending").toString()}}};
        for (const ReturnedQuarantine::Change& change : run.returned->changes) {
            if (!change.isPending() || rows.size() > maxListedRows) continue;
            const auto formatCell = [&](const std::string& cell) {
                return run.isMasked(change) ? std::string(maskText) : quote(cell);
            };
            rows.push_back({{std::to_string(change.row) + ":" + run.table->getLayout().getName(change.position),
                             formatCell(change.before), formatCell(change.after.text), change.pendingReason.toString()},
                            Color::Yellow});
        }
        if (rows.size() == 1) return;
        print("\n");
        printLine(Message::tr("These changes keep their rows in quarantine. Run again with --confirm or --reject and a "
                              "cell or a column:")
                      .toString());
        printTable(rows, true);
    }

    ExitCode execute(Progress& progress) override {
        Suite suite = readSuite(suite_, suiteArgs_.getOverrides());
        suite.read = readArgs_.applyTo(suite.read);
        const Path path = selectTablePath(suite, table_);
        SaveOptions options = saveArgs_.getSaveOptions(suite_);
        options.returnedFile = fixed_;
        validateSaveOptions(suite, path, options);
        if (const Scalar lastDay = parseCellText(until_, {.type = Type::Date});
            lastDay.state == State::Valid && isPastDate(lastDay.number, suite))
            throw ErrorListException({Message::tr("--waive-until: the date is in the past.")});

        std::optional<ProgressBar> bar(progress);
        const Run firstRun = checkTable(suite, std::make_shared<const Table>(path, suite.read, progress), {}, progress);
        ReturnedQuarantine returned =
            readReturnedQuarantine(firstRun, {fixed_, encoding_, {options.outputDirectory}}, progress);
        // Explicit selectors are applied first, so that `all` matches the remaining changes.
        for (const bool isAll : {false, true}) {
            for (auto [selectors, flag] : {std::pair(confirmed_, &ReturnedQuarantine::Change::isConfirmed),
                                           {rejected_, &ReturnedQuarantine::Change::isRejected}}) {
                std::erase_if(selectors, [&](const std::string& selector) { return (selector == "all") != isAll; });
                markChanges(returned, firstRun.table->getLayout(), selectors, flag);
            }
        }
        const Run finalRun = runRecheck(firstRun, std::move(returned), options.history, progress);
        std::optional<StagedFile> suiteFile;
        if (!until_.empty()) suiteFile.emplace(suite_).append(addWaiversToSuite(finalRun, progress));
        const SaveResult saved = saveRun(finalRun, options, progress);
        if (suiteFile) suiteFile->commit();
        bar.reset();

        printEditedBackups(saved);
        if (saveArgs_.json) {
            print(saved.json);
        } else {
            printRun(finalRun, saved);
            printPendingChanges(finalRun);
        }
        return saveArgs_.getExitCode(finalRun.result.verdict);
    }

    ReadArguments readArgs_;
    SuiteArguments suiteArgs_;
    SaveArguments saveArgs_;
    std::string suite_;
    std::string fixed_;
    std::string table_;
    std::string encoding_;
    std::vector<std::string> confirmed_;
    std::vector<std::string> rejected_;
    std::string until_;
    std::string reason_;
};

}  // namespace

std::unique_ptr<Command> createRecheckCommand() {
    return std::make_unique<RecheckCommand>();
}

}  // namespace rowgate::cli
