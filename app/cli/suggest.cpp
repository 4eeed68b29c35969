#include "model/discovery/suggest.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"

namespace rowgate::cli {
namespace {

class SuggestCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "suggest"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Print a suite for a table, with the reason for each test and what it would quarantine");
    }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo(
            {{"TABLE", Message::tr("One or more deliveries, oldest first, or - for standard input"), &paths_, true}});
    }

    ExitCode execute(Progress& progress) override {
        std::optional<ProgressBar> bar(progress);
        std::vector<Table> deliveries;
        for (const std::string& path : paths_) deliveries.emplace_back(path, readArgs_.applyTo(), progress);
        const SuggestedSuite suite = suggestSuite(deliveries, readArgs_.toYaml(), progress);
        bar.reset();
        print(suite.text);
        for (const Table& delivery : deliveries) printNotices(delivery.getLayout().notices, stderr);
        for (const Message& question : suite.questions)
            printLine(Message::tr("Question: %1").arg(question).toString(), stderr);
        return ExitCode::Success;
    }

    ReadArguments readArgs_;
    std::vector<std::string> paths_;
};

}  // namespace

std::unique_ptr<Command> createSuggestCommand() {
    return std::make_unique<SuggestCommand>();
}

}  // namespace rowgate::cli
