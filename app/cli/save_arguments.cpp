#include <algorithm>

#include "app/cli/command.h"
#include "model/base/language.h"
#include "model/history/history.h"

namespace rowgate::cli {

std::vector<Argument> SaveArguments::appendTo(std::vector<Argument> arguments) {
    const std::vector<Argument> saveArguments{
        {"--json", Message::tr("Print the result as JSON"), &json},
        {"--out", Message::tr("Save clean.csv, quarantine.csv, failures.csv and result.json in this directory"),
         &outputDirectory_},
        {"--force", Message::tr("Replace earlier outputs in the --out directory"), &options_.replace, false, "--out"},
        {"--normalize", Message::tr("Write clean.csv with commas, LF, plain numbers and ISO dates"),
         &options_.normalize, false, "--out"},
        {"--parquet", Message::tr("Save clean.parquet in place of clean.csv"), &options_.parquet, false, "--out"},
        {"--xlsx", Message::tr("Save quarantine.xlsx too, for the client to correct"), &options_.workbook, false,
         "--out"},
        {"--report", Message::tr("Save a report in this HTML file"), &report_},
        {"--report-lang", Message::tr("The language of the report and the quarantine files, if different"), &language_},
        {"--junit", Message::tr("Save the results in this file as JUnit XML"), &junit_},
        {"--history", Message::tr("The history file; by default the one beside the suite"), &history_},
        {"--no-history", Message::tr("Neither read nor record history"), &noHistory_, false, "", "--history"},
        {"--strict", Message::tr("Exit 1 for a warning too"), &strict_}};
    arguments.append_range(saveArguments);
    return arguments;
}

std::size_t getChoiceIndex(const std::string& value, const std::vector<std::string>& choices) {
    if (const auto match = std::ranges::find(choices, value); match != choices.end()) return match - choices.begin();
    throw ErrorListException({Message::join(
        {Message::tr("%1 is not known.").arg(quote(value)), Message::tr("The choices are: %1.").arg(join(choices))})});
}

const Language& getLanguage(const std::string& code) {
    if (const Language* language = Language::find(code)) return *language;
    std::vector<std::string> codes;
    for (const Language& language : Language::getAll()) codes.emplace_back(language.code);
    return Language::getAll()[getChoiceIndex(code, codes)];
}

SaveOptions SaveArguments::getSaveOptions(const Path& suite) const {
    SaveOptions options = options_;
    options.history = noHistory_ ? Path() : history_.empty() ? getDefaultHistoryPath(suite) : Path(history_);
    options.outputDirectory = outputDirectory_;
    options.report = report_;
    options.junit = junit_;
    options.language = language_.empty() ? nullptr : &getLanguage(language_);
    return options;
}

ExitCode SaveArguments::getExitCode(Verdict verdict) const {
    return verdict == Verdict::Blocked || (strict_ && verdict == Verdict::Warned) ? ExitCode::Blocked
                                                                                  : ExitCode::Success;
}

}  // namespace rowgate::cli
