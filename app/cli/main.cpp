#include <CLI/CLI.hpp>

#include <array>
#include <csignal>
#include <print>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/base/platform.h"

namespace rowgate::cli {
namespace {

Progress progress;

/// The first signal cancels the work, leaving every file unchanged. A second one terminates the process.
extern "C" void cancelOnSignal(int signal) {
    progress.cancel();  // NOLINT(bugprone-signal-handler): it sets a lock-free flag
    std::signal(signal, SIG_DFL);
}

void addArgument(CLI::App& parser, const Argument& argument) {
    const std::string help = argument.help.toString();
    // An unset shell variable must not be treated as an omitted option.
    const CLI::Validator notEmpty(
        [](const std::string& value) { return value.empty() ? Message::tr("The value is empty.").toString() : ""; },
        "");
    CLI::Option* option = std::visit(
        [&]<class Value>(Value* value) {
            if constexpr (std::is_same_v<Value, bool>) {
                return parser.add_flag(argument.name, *value, help);
            } else {
                return parser.add_option(argument.name, *value, help)->check(notEmpty);
            }
        },
        argument.value);
    option->required(argument.required);
    if (!argument.name.starts_with("--")) option->type_name("");
    // A repeatable option takes one value per occurrence, so that it does not consume positional arguments.
    if (argument.name.starts_with("--")) option->allow_extra_args(false);
    if (!argument.needs.empty()) option->needs(argument.needs);
    if (!argument.excludes.empty()) option->excludes(argument.excludes);
}

/// Runs before argument parsing, so that help and parse errors are translated too.
void selectLanguage(const std::vector<std::string>& args) {
    for (std::size_t index = 0; index < args.size() && args[index] != "--"; ++index) {
        if (args[index].starts_with("--lang=")) getLanguage(args[index].substr(7)).setAsDefault();
        if (args[index] == "--lang" && index + 1 < args.size()) getLanguage(args[index + 1]).setAsDefault();
    }
}

/// CLI11's built-in labels are English only.
void localizeParser(CLI::App& parser, std::string& language) {
    parser.option_defaults()->group(Message::tr("Options").toString());
    parser.set_help_flag("-h,--help", Message::tr("Print this help").toString());
    parser.add_option("--lang", language, Message::tr("The language of messages: en, de or vi").toString());
    parser.group(Message::tr("Commands").toString());
    for (const auto& [label, translation] : {std::pair("Usage", Message::tr("Usage")),
                                             {"Positionals", Message::tr("Arguments")},
                                             {"OPTIONS", Message::tr("OPTIONS")},
                                             {"SUBCOMMAND", Message::tr("COMMAND")},
                                             {"REQUIRED", Message::tr("REQUIRED")},
                                             {"Needs", Message::tr("Needs")},
                                             {"Excludes", Message::tr("Excludes")}})
        parser.get_formatter()->label(label, translation.toString());
    parser.failure_message([](const CLI::App*, const CLI::Error& error) {
        return Message::tr("Invalid arguments (%1). Add --help to see the usage.")
                   .arg(toPrintable(error.what()))
                   .toString() +
               "\n";
    });
}

ExitCode dispatchCommand(int argc, char** argv) {
    selectLanguage({argv, argv + argc});
    std::string language;
    CLI::App parser(
        Message::tr("Rowgate checks a table against a suite of data tests, and quarantines the bad rows.").toString(),
        "rowgate");
    localizeParser(parser, language);
    parser.set_version_flag("--version", "rowgate " ROWGATE_VERSION, Message::tr("Print the version").toString());
    parser.require_subcommand(0, 1);
    const std::array commands{createRunCommand(),     createRecheckCommand(), createMaskCommand(),
                              createPreviewCommand(), createProfileCommand(), createInspectCommand(),
                              createSuggestCommand(), createLintCommand(),    createPlanCommand(),
                              createVerifyCommand(),  createHistoryCommand(), createExportCommand(),
                              createImportCommand(),  createSchemaCommand()};
    for (const auto& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command->getCommandName(), command->getHelp().toString());
        localizeParser(*subcommand, language);
        for (const Argument& argument : command->getArguments()) addArgument(*subcommand, argument);
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitCode::Success : ExitCode::Error;
    }
    for (const auto& command : commands) {
        if (!parser.got_subcommand(command->getCommandName())) continue;
        const ExitCode exitCode = command->execute(progress);
        if (std::fflush(stdout) != 0) throw ErrorListException({Message::tr("Standard output cannot be written to.")});
        return exitCode;
    }
    std::print(stderr, "{}", parser.help());
    return ExitCode::Error;
}

}  // namespace
}  // namespace rowgate::cli

int main(int argc, char** argv) {
    using namespace rowgate;
    platform::ignoreWriteSignals();
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, cli::cancelOnSignal);
    const Result<cli::ExitCode> exitCode = tryInvoke([&] { return cli::dispatchCommand(argc, argv); });
    if (!exitCode) std::ignore = tryInvoke([&] { cli::printErrors(exitCode.error()); });
    return std::to_underlying(exitCode.value_or(cli::ExitCode::Error));
}
