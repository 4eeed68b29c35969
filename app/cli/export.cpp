#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/interop/interop.h"
#include "model/service/engine_job.h"
#include "model/suite/load.h"

namespace rowgate::cli {

namespace {

std::vector<std::string> listFormatNames() {
    std::vector<std::string> names;
    for (const interop::ExportFormat& format : interop::getExportFormats()) names.emplace_back(format.name);
    names.insert(names.end(), {"postgresql", "spark-sql"});
    return names;
}

class ExportCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "export"; }
    [[nodiscard]] Message getHelp() const override { return Message::tr("Print a suite in another tool's format"); }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(
            suiteArgs_.appendTo({{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
                                 {"TABLE", Message::tr("For SQL, the table that it is to run on"), &table_},
                                 {"--to", Message::tr("The format: %1").arg(join(formats_)), &format_, true},
                                 {"--strict", Message::tr("Exit 1 if any rule is omitted"), &strict_}}));
    }

    ExitCode execute(Progress& progress) override {
        const std::size_t format = getChoiceIndex(format_, formats_);
        LoadedSuite loaded = loadSuiteFile(suite_, suiteArgs_.getOverrides());
        loaded.suite.read = readArgs_.applyTo(loaded.getValidSuite().read);
        const std::vector<interop::ExportFormat>& tools = interop::getExportFormats();
        if (format < tools.size()) return printConverted(interop::exportSuite(loaded, tools[format]), strict_);
        print(generateEngineScript(loaded.suite, table_, static_cast<sql::Target>(format - tools.size()), progress));
        return ExitCode::Success;
    }

    std::vector<std::string> formats_ = listFormatNames();
    ReadArguments readArgs_;
    SuiteArguments suiteArgs_;
    std::string suite_;
    std::string table_;
    std::string format_;
    bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> createExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace rowgate::cli
