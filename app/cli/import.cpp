#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/interop/interop.h"

namespace rowgate::cli {

namespace {

class ImportCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "import"; }
    [[nodiscard]] Message getHelp() const override { return Message::tr("Print another tool's rules as a suite"); }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(
            {{"FILE", Message::tr("A file of Great Expectations, Lakehouse Plumber or Frictionless"), &file_, true},
             {"TABLE", Message::tr("The table that the rules are for, used to infer column types"), &table_},
             {"--source", Message::tr("Which of the file's tables, if it has several"), &source_},
             {"--strict", Message::tr("Exit 1 if any rule is omitted"), &strict_}});
    }

    ExitCode execute(Progress& progress) override {
        return printConverted(
            interop::importSuite({file_, std::filesystem::current_path(), table_, readArgs_.toYaml(), source_},
                                 progress),
            strict_);
    }

    ReadArguments readArgs_;
    std::string file_;
    std::string table_;
    std::string source_;
    bool strict_ = false;
};

}  // namespace

ExitCode printConverted(const interop::ConvertedSuite& converted, bool isStrict) {
    print(converted.text);
    for (const interop::ConversionWarning& warning : converted.warnings)
        printLine(warning.toMessage().toString(), stderr);
    return isStrict && std::ranges::any_of(converted.warnings, &interop::ConversionWarning::isOmitted)
               ? ExitCode::Blocked
               : ExitCode::Success;
}

std::unique_ptr<Command> createImportCommand() {
    return std::make_unique<ImportCommand>();
}

}  // namespace rowgate::cli
