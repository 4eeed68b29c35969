#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/output/masked_csv_writer.h"
#include "model/suite/load.h"

namespace rowgate::cli {

namespace {

class MaskCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "mask"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Save a copy of a table with its sensitive columns scrambled, for demos and tests");
    }
    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(suiteArgs_.appendTo(
            {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
             {"TABLE", Message::tr("The table, or - for standard input; by default the one that the suite names"),
              &table_},
             {"--out", Message::tr("The CSV file to save"), &outputFile_, true},
             {"--force", Message::tr("Replace that file if it exists"), &force_},
             {"--all", Message::tr("Scramble every column"), &maskAll_},
             {"--key-file", Message::tr("A file with a secret, so that several tables are scrambled alike"),
              &keyFile_}}));
    }

    ExitCode execute(Progress& progress) override {
        constexpr std::size_t minKeySize = 16;
        const Suite suite = readSuite(suite_, suiteArgs_.getOverrides());
        if (!force_ && std::filesystem::exists(outputFile_))
            throw ErrorListException(
                {Message::tr("This file exists. Choose another name, or replace it with --force."), outputFile_});
        const std::string key = keyFile_.empty() ? "" : File::open(keyFile_)->read(0, 4096);
        if (!keyFile_.empty() && key.size() < minKeySize)
            throw ErrorListException({Message::tr("A secret needs at least %1 bytes.").arg(minKeySize), keyFile_});
        std::optional<ProgressBar> bar(progress);
        saveMaskedCopy(suite, Table(selectTablePath(suite, table_), readArgs_.applyTo(suite.read), progress),
                       outputFile_, maskAll_, key, progress);
        bar.reset();
        printLine(Message::tr("Saved %1").arg(outputFile_).toString());
        return ExitCode::Success;
    }

    ReadArguments readArgs_;
    SuiteArguments suiteArgs_;
    std::string suite_;
    std::string table_;
    std::string outputFile_;
    std::string keyFile_;
    bool force_ = false;
    bool maskAll_ = false;
};

}  // namespace

std::unique_ptr<Command> createMaskCommand() {
    return std::make_unique<MaskCommand>();
}

}  // namespace rowgate::cli
