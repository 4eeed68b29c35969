#include <array>
#include <set>

#include "app/cli/command.h"
#include "app/cli/delivery_summary.h"
#include "app/cli/run_text.h"
#include "app/cli/terminal.h"
#include "model/base/text.h"
#include "model/history/history.h"
#include "model/output/junit.h"
#include "model/service/delivery.h"
#include "model/service/engine_job.h"
#include "model/service/job.h"
#include "model/suite/load.h"

namespace rowgate::cli {
namespace {

class RunCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "run"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Run a suite on a table. Exit 0: it passes the gate; 1: blocked; 2: no verdict");
    }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(suiteArgs_.appendTo(saveArgs_.appendTo(
            {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
             {"TABLE",
              Message::tr("Tables, directories of tables, or - for standard input; by default the suite's table"),
              &tables_},
             {"--engine", Message::tr("Where the tests run: native (here), database or spark"), &engine_}})));
    }

    ExitCode execute(Progress& progress) override {
        target_ = std::array<std::optional<sql::Target>, 3>{std::nullopt, sql::Target::Postgres, sql::Target::Spark}.at(
            getChoiceIndex(engine_, {"native", "database", "spark"}));
        Suite suite = readSuite(suite_, suiteArgs_.getOverrides());
        suite.read = readArgs_.applyTo(suite.read);
        const Delivery delivery =
            Delivery::fromPaths(tables_.empty() ? std::vector{selectTablePath(suite, "")}
                                                : std::vector<Path>(tables_.begin(), tables_.end()),
                                suite);
        if (!delivery.isSingleFile) return runDelivery(suite, delivery, progress);
        const auto [run, saved] = runTable(suite, delivery.tables.front(), saveArgs_.getSaveOptions(suite_), progress);
        saveArgs_.json ? print(saved.json) : printRun(run, saved);
        return saveArgs_.getExitCode(run.result.verdict);
    }

    /// For one table of a multi-table delivery.
    [[nodiscard]] SaveOptions getSaveOptions(const Path& table) const {
        SaveOptions options = saveArgs_.getSaveOptions(suite_);
        if (!options.outputDirectory.empty()) options.outputDirectory /= getLocalPath(table).filename();
        if (!options.report.empty())
            options.report.replace_extension(getLocalPath(table).filename().string() +
                                             options.report.extension().string());
        return options;
    }

    std::pair<Run, SaveResult> runTable(const Suite& suite, const Path& path, const SaveOptions& options,
                                        Progress& progress) const {
        std::optional<ProgressBar> bar(progress);
        if (target_) return runOnEngine(suite, path, *target_, options, progress);
        validateSaveOptions(suite, path, options);
        Run run =
            checkTable(suite, std::make_shared<const Table>(path, suite.read, progress), options.history, progress);
        SaveResult saved = saveRun(run, options, progress);
        bar.reset();
        printEditedBackups(saved);
        return {std::move(run), std::move(saved)};
    }

    /// Each table has its own verdict, history record and directory. An error in one does not stop the others.
    ExitCode runDelivery(const Suite& suite, const Delivery& delivery, Progress& progress) const {
        const SaveOptions baseOptions = saveArgs_.getSaveOptions(suite_);
        std::set<Path> names;
        for (const Path& table : delivery.tables) {
            if (!names.insert(getLocalPath(table).filename()).second &&
                (!baseOptions.outputDirectory.empty() || !baseOptions.report.empty()))
                throw ErrorListException(
                    {Message::tr(
                         "Another table has this name, so they would share an output directory. Run them separately."),
                     table.string()});
            if (!target_) validateSaveOptions(suite, table, getSaveOptions(table));
        }
        JUnitWriter junit;
        DeliverySummary summary(suite.name, delivery.ignored);
        for (const Path& table : delivery.tables) {
            SaveOptions options = getSaveOptions(table);
            options.junit.clear();
            const auto result = tryInvoke([&] { return runTable(suite, table, options, progress); });
            if (result) {
                summary.addRun(result->first, result->second.json);
                junit.addTable(result->first);
                continue;
            }
            printErrors(result.error());
            summary.addError(table, result.error());
            junit.addTable(suite.name, table, result.error());
            if (progress.isCancelled()) return ExitCode::Error;
        }
        if (!baseOptions.junit.empty()) saveFile(baseOptions.junit, junit.toXml());
        saveArgs_.json ? summary.printJson() : summary.printText();
        return summary.getVerdict() ? saveArgs_.getExitCode(*summary.getVerdict()) : ExitCode::Error;
    }

    ReadArguments readArgs_;
    SuiteArguments suiteArgs_;
    std::string suite_;
    std::vector<std::string> tables_;
    SaveArguments saveArgs_;
    std::string engine_ = "native";
    std::optional<sql::Target> target_;
};

}  // namespace

std::unique_ptr<Command> createRunCommand() {
    return std::make_unique<RunCommand>();
}

}  // namespace rowgate::cli
