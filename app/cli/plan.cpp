#include "model/suite/plan.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/output/suite_schema.h"

namespace rowgate::cli {

namespace {

class PlanCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "plan"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Print a suite with its rule files, params, names and actions resolved");
    }
    std::vector<Argument> getArguments() override {
        return suiteArgs_.appendTo(
            {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
             {"--check", Message::tr("Compare it with this saved plan, and exit 1 if they differ"), &savedPlan_}});
    }

    ExitCode execute(Progress& /*progress*/) override {
        const std::string plan = formatPlan(loadSuiteFile(suite_, suiteArgs_.getOverrides()));
        if (savedPlan_.empty()) {
            print(plan);
            return ExitCode::Success;
        }
        const std::vector<std::string> changes = diffPlan(parseSuite(readSuiteText(savedPlan_), savedPlan_), plan);
        printLine((changes.empty() ? Message::tr("The plan is that of %1.") : Message::tr("The plan differs from %1:"))
                      .arg(savedPlan_)
                      .toString());
        for (const std::string& change : changes) printLine(change);
        return changes.empty() ? ExitCode::Success : ExitCode::Blocked;
    }

    SuiteArguments suiteArgs_;
    std::string suite_;
    std::string savedPlan_;
};

class SchemaCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "schema"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Print a JSON Schema of suites, for a text editor");
    }
    std::vector<Argument> getArguments() override { return {}; }
    ExitCode execute(Progress& /*progress*/) override {
        print(formatSuiteSchema());
        return ExitCode::Success;
    }
};

}  // namespace

std::unique_ptr<Command> createPlanCommand() {
    return std::make_unique<PlanCommand>();
}

std::unique_ptr<Command> createSchemaCommand() {
    return std::make_unique<SchemaCommand>();
}

}  // namespace rowgate::cli
