#include <algorithm>
#include <array>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/base/text.h"
#include "model/output/json.h"
#include "model/profile/column_guess.h"
#include "model/profile/profile_summary.h"
#include "model/value/format_inference.h"

namespace rowgate::cli {
namespace {

Json countsToJson(const std::vector<CountedValue>& values) {
    constexpr std::size_t maxCount = 10;
    Json counts = Json::array();
    for (const CountedValue& value : std::span(values).first(std::min(values.size(), maxCount)))
        counts.push_back({{"value", value.text}, {"count", value.count}});
    return counts;
}

Json distributionToJson(const ColumnProfile& column) {
    Json json{{"min", column.formatValue(*column.min)}, {"max", column.formatValue(*column.max)}};
    for (std::size_t index = 0; index < column.quantiles.size(); ++index)
        json["quantiles"][std::to_string(quantilePercents.at(index)) + "%"] =
            column.formatValue(column.quantiles[index]);
    json["quantiles_estimated"] = !column.isExact;
    const auto& [edges, counts] = column.histogram;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        if (counts[bin] == 0 && (bin == 0 || bin == edges.size())) continue;
        json["histogram"].push_back({{"from", bin == 0 ? Json() : Json(column.formatValue(edges[bin - 1]))},
                                     {"below", bin == edges.size() ? Json() : Json(column.formatValue(edges[bin]))},
                                     {"count", counts[bin]}});
    }
    return json;
}

Json columnToJson(const ColumnGuess& guess, const ColumnProfile& column) {
    Json format = Json::object();
    for (const FormatOption& option : getFormatOptions(guess.getFormat()))
        format[option.key] = option.isList ? Json(option.values) : Json(option.values.front());
    format.erase("type");
    const auto getRatio = [&](std::uint64_t count) {
        return count == 0 ? 0.0 : static_cast<double>(count) / static_cast<double>(column.getCellCount());
    };
    Json json{{"name", guess.name},
              {"position", guess.position + 1},
              {"type", getTypeKeyword(column.type)},
              {"format", format},
              {"valid", column.valid},
              {"empty", column.empty},
              {"empty_share", getRatio(column.empty)},
              {"unreadable", column.unreadable},
              {"unreadable_share", getRatio(column.unreadable)},
              {"distinct", column.distinct},
              {"distinct_estimated", !column.isExact}};
    if (guess.isAmbiguous()) json["question"] = guess.getQuestion().toString();
    if (column.min && column.type == Type::Text) json["length"] = distributionToJson(column);
    if (column.min && column.type != Type::Text) json.update(distributionToJson(column));
    json["top_values"] = countsToJson(column.values);
    json["unreadable_values"] = countsToJson(column.unreadableValues);
    json["shapes"] = countsToJson(column.shapes);
    return json;
}

std::string renderSparkline(const Histogram& histogram) {
    constexpr std::array bars{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const std::uint64_t maxCount = std::ranges::max(histogram.counts);
    std::string line;
    for (const std::uint64_t count : histogram.counts) line += bars.at((count * 8 + maxCount - 1) / maxCount);
    return std::string(trimWhitespace(line));
}

void printColumn(const ColumnGuess& guess, const ColumnProfile& column) {
    const std::vector<FormatOption> options = getFormatOptions(guess.getFormat());
    print("\n");
    printLine(guess.name + "  {" +
              (column.type == Type::Text && options.empty() ? "type: text" : formatOptions(options)) + "}");
    std::vector<TextRow> rows;
    const auto addRow = [&](const Message& label, const std::string& text) {
        if (!text.empty()) rows.push_back({{"  " + label.toString(), text}});
    };
    if (guess.isAmbiguous()) addRow(Message::tr("Question"), guess.getQuestion().toString());
    for (const ProfileStatistic& fact : getStatistics(column)) addRow(fact.label, fact.value.toString());
    if (column.min && column.min != column.max) addRow(Message::tr("Histogram"), renderSparkline(column.histogram));
    for (const ValueList& list : getValueLists(column)) {
        constexpr std::size_t maxCount = 5;
        std::vector<std::string> parts;
        for (const CountedValue& value : list.values.first(std::min(list.values.size(), maxCount)))
            parts.push_back(Message::tr("%1 × %2").arg(quote(value.text)).arg(value.count).toString());
        addRow(list.label, join(parts));
    }
    printTable(std::move(rows), true);
}

class ProfileCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "profile"; }
    [[nodiscard]] Message getHelp() const override { return Message::tr("Describe each column of a whole table"); }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo({{"TABLE", Message::tr("The table, or - for standard input"), &table_, true},
                                   {"--json", Message::tr("Print the profile as JSON"), &json_}});
    }

    ExitCode execute(Progress& progress) override {
        std::optional<ProgressBar> bar(progress);
        const Table table(table_, readArgs_.applyTo(), progress);
        const auto [guesses, profile] = surveyTable(table, progress);
        bar.reset();
        std::vector<Notice> notices = table.getLayout().notices;
        if (profile.malformedRowCount > 0) {
            notices.push_back({Message::tr("%# [row is|rows are] malformed, and excluded from the column statistics.",
                                           nullptr, static_cast<std::int64_t>(profile.malformedRowCount))});
        }
        if (json_) {
            Json json{{"rows", profile.rowCount},
                      {"malformed_rows", profile.malformedRowCount},
                      {"columns", Json::array()},
                      {"notices", noticesToJson(notices)}};
            for (std::size_t index = 0; index < guesses.size(); ++index)
                json["columns"].push_back(columnToJson(guesses[index], profile.columns[index]));
            print(dumpJson(json) + "\n");
            return ExitCode::Success;
        }
        printLine(Message::tr("%1: %# [row|rows]", nullptr, static_cast<std::int64_t>(profile.rowCount))
                      .arg(table_)
                      .toString());
        printNotices(notices);
        for (std::size_t index = 0; index < guesses.size(); ++index)
            printColumn(guesses[index], profile.columns[index]);
        return ExitCode::Success;
    }

    ReadArguments readArgs_;
    std::string table_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> createProfileCommand() {
    return std::make_unique<ProfileCommand>();
}

}  // namespace rowgate::cli
