#include "app/cli/run_text.h"

#include <array>

#include "app/cli/terminal.h"
#include "model/output/fix_files.h"

namespace rowgate::cli {
namespace {

TextRow formatTestRow(const Test& test, const Measurement& measurement, const TestMeasure& measure,
                      const TestResult& result) {
    constexpr std::size_t maxListedRows = 5;
    const Outcome outcome = classifyOutcome(test, measure, result);
    std::vector<Message> messages{result.message};
    if (outcome != Outcome::Passed && outcome != Outcome::Skipped)
        messages.insert(messages.begin(), Message::tr("%1.").arg(test.sentence));
    if (const std::vector<std::string> numbers = measurement.getRowLabels(measure.failing, maxListedRows);
        !numbers.empty()) {
        messages.push_back((measure.failing.size() > numbers.size()
                                ? Message::tr("First rows: %1.")
                                : Message::tr("[Row|Rows]: %1.", nullptr, std::ssize(numbers)))
                               .arg(join(numbers)));
    }
    constexpr std::array symbols{"✓ ", "- ", "! ", "! ", "✗ ", "✗ "};
    constexpr std::array colors{Color::Green, Color::Plain, Color::Yellow, Color::Yellow, Color::Red, Color::Red};
    const auto index = static_cast<std::size_t>(outcome);
    return {{symbols.at(index) + describe(outcome).toString(), test.name, std::string(getName(test.action)),
             Message::join(messages).toString()},
            colors.at(index)};
}

}  // namespace

void printRun(const Run& run, const SaveResult& saved) {
    printLine(
        Message::tr("Suite %1 on %2").arg(run.suite.name).arg(run.table->getSource().getPath().string()).toString());
    print("\n");
    std::vector<TextRow> rows{{{Message::tr("Result").toString(), Message::tr("Test").toString(),
                                Message::tr("Action").toString(), Message::tr("Finding").toString()}}};
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index)
        rows.push_back(formatTestRow(run.suite.tests[index], run.measurement, run.measurement.tests[index],
                                     run.result.tests[index]));
    printTable(rows, true);
    print("\n");
    printNotices(run.result.notices);
    for (const Path& file : saved.files) printLine(Message::tr("Saved %1").arg(file.string()).toString());
    if (!run.result.notices.empty() || !saved.files.empty()) print("\n");

    const Verdict verdict = run.result.verdict;
    print(colorize(describe(verdict).toString(), getVerdictColor(verdict)));
    printLine(": " + run.result.summary.toString());
    for (const Message& reason : run.result.reasons) printLine("  " + reason.toString());
    if (run.returned) printLine("  " + describeCounts(getRecheckCounts(run)).toString());
}

void printEditedBackups(const SaveResult& saved) {
    for (const Path& file : saved.editedBackups)
        printNotices({{Message::tr("An earlier file was edited, and is kept as %1.").arg(file.string())}}, stderr);
}

}  // namespace rowgate::cli
