#include "model/suite/lint.h"

#include <set>

#include "app/cli/command.h"
#include "app/cli/terminal.h"

namespace rowgate::cli {

namespace {

class LintCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "lint"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Check suites without reading a table. Exit 2 if one has an error");
    }
    std::vector<Argument> getArguments() override {
        return suiteArgs_.appendTo({{"SUITE", Message::tr("The suites"), &suites_, true},
                                    {"--strict", Message::tr("Exit 1 for a warning too"), &strict_}});
    }

    ExitCode execute(Progress& /*progress*/) override {
        const Overrides overrides = suiteArgs_.getOverrides();
        std::vector<Result<LoadedSuite>> results;
        std::set<Path> included;
        for (const std::string& path : suites_) {
            if (const auto& loaded = results.emplace_back(tryInvoke([&] { return loadSuiteFile(path, overrides); }))) {
                for (const Path& file : loaded->suite.ruleFiles) included.insert(canonical(file));
            }
        }
        ExitCode exitCode = ExitCode::Success;
        for (const Result<LoadedSuite>& loaded : results) {
            if (!loaded) {
                printErrors(loaded.error());
                exitCode = ExitCode::Error;
            } else if (loaded->resolved.root.find("schema") != nullptr ||
                       !included.contains(canonical(loaded->suite.path))) {
                exitCode = std::max(exitCode, printDiagnostics(*loaded));
            }
        }
        return exitCode;
    }

    [[nodiscard]] ExitCode printDiagnostics(const LoadedSuite& loaded) const {
        Errors errors;
        Errors warnings;
        for (const SuiteDiagnostic& diagnostic : lintSuite(loaded)) warnings.push_back(diagnostic.error);
        // A missing per-delivery value is only a warning, but whatever uses it is not validated.
        for (const SuiteDiagnostic& diagnostic : loaded.errors)
            (diagnostic.error.cause == Error::Cause::MissingParameter ? warnings : errors).push_back(diagnostic.error);
        for (Error& warning : warnings) warning.text = Message::tr("warning: %1").arg(warning.text);
        printErrors(errors);
        printErrors(warnings);
        if (!errors.empty()) return ExitCode::Error;
        printLine(Message::tr("%1: valid, with %# [test|tests], including the schema's.", nullptr,
                              std::ssize(loaded.suite.tests))
                      .arg(loaded.suite.path.string())
                      .toString());
        return strict_ && !warnings.empty() ? ExitCode::Blocked : ExitCode::Success;
    }

    SuiteArguments suiteArgs_;
    std::vector<std::string> suites_;
    bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> createLintCommand() {
    return std::make_unique<LintCommand>();
}

}  // namespace rowgate::cli
