#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/base/text.h"
#include "model/discovery/suggest.h"
#include "model/output/json.h"
#include "model/suite/yaml_write.h"

namespace rowgate::cli {
namespace {

Json findingToJson(const Finding& finding) {
    constexpr std::size_t maxListedRowCount = 100;
    Json examples = Json::array();
    for (const Finding::Example& example : finding.examples) {
        examples.push_back(
            {{"row", example.row},
             {"value", example.value},
             {"suggested_value", example.suggestedValue.empty() ? Json() : Json(example.suggestedValue)}});
    }
    return {{"id", finding.id},
            {"kind", finding.kind},
            {"columns", finding.columnNames},
            {"sentence", finding.sentence.toString()},
            {"count", finding.isTableLevel ? Json() : Json(finding.count)},
            {"sampled", finding.isSampled},
            {"rows", finding.rows.value_or(RowSet()).getRowsFrom(0, maxListedRowCount)},
            {"examples", examples},
            {"test", finding.test.isBlank() ? Json() : Json(writeFlowYaml(finding.test))}};
}

std::string formatFindingExample(const Finding::Example& example) {
    const Message value = trimWhitespace(example.value).empty() ? Message::tr("an empty cell")
                          : example.value == maskText           ? Message::fromText(maskText)
                                                                : Message::fromText(quote(example.value));
    const Message text =
        example.suggestedValue.empty() ? Message::tr("Row %1: %2") : Message::tr("Row %1: %2, probably %3");
    return text.arg(std::to_string(example.row)).arg(value).arg(quote(example.suggestedValue)).toString();
}

void printFindings(const std::vector<Finding>& findings) {
    std::vector<TextRow> lines;
    for (const Finding& finding : findings) {
        lines.push_back({{finding.describeCount().toString(), finding.sentence.toString()}, Color::Yellow});
        for (const Finding::Example& example : finding.examples) lines.push_back({{"", formatFindingExample(example)}});
    }
    if (lines.empty()) return;
    print("\n");
    printTable(std::move(lines), true);
}

class InspectCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "inspect"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("List the probable errors in a table that has no suite yet");
    }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo({{"TABLE", Message::tr("The table, or - for standard input"), &table_, true},
                                   {"--json", Message::tr("Print the findings as JSON"), &json_}});
    }

    ExitCode execute(Progress& progress) override {
        std::optional<ProgressBar> bar(progress);
        const Table table(table_, readArgs_.applyTo(), progress);
        const auto [inspection, questions] = inspectWithoutSuite(table, readArgs_.toYaml(), progress);
        bar.reset();
        std::vector<Notice> notices = table.getLayout().notices;
        for (const Message& question : questions) notices.push_back({question});
        if (json_) {
            Json json{{"rows", inspection.rowCount},
                      {"sampled_rows", inspection.sampleRowCount},
                      {"findings", Json::array()},
                      {"notices", noticesToJson(notices)}};
            for (const Finding& finding : inspection.findings) json["findings"].push_back(findingToJson(finding));
            print(dumpJson(json) + "\n");
            return ExitCode::Success;
        }
        printLine(Message::tr("%1: %# [finding|findings]", nullptr, std::ssize(inspection.findings))
                      .arg(table.getSource().getName())
                      .toString());
        if (inspection.sampleRowCount < inspection.rowCount) {
            notices.push_back({Message::tr("Patterns were learned from a sample of %1 of the %2 rows.")
                                   .arg(inspection.sampleRowCount)
                                   .arg(inspection.rowCount)});
        }
        printNotices(notices);
        printFindings(inspection.findings);
        return ExitCode::Success;
    }

    ReadArguments readArgs_;
    std::string table_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> createInspectCommand() {
    return std::make_unique<InspectCommand>();
}

}  // namespace rowgate::cli
