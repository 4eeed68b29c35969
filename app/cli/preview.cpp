#include <functional>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/base/text.h"
#include "model/output/json.h"
#include "model/source/table.h"

namespace rowgate::cli {
namespace {

/// The first rows of a table, omitting columns that have no header and no data in those rows.
class Preview {
public:
    Preview(const Table& table, std::size_t maxRows, Progress& progress)
        : table_(table), maxRows_(maxRows), progress_(progress), notices_(table.getLayout().notices) {
        const Layout& layout = table.getLayout();
        for (std::size_t position = layout.getWidth(); position-- > 0;) {
            if (!layout.isNamed(position)) hidden_.push_back(position);
        }
        if (hidden_.empty()) return;
        table.forEachRow(maxRows, [&](const Row& row) {
            progress.advance();
            std::erase_if(hidden_, [&](std::size_t position) {
                return position < row.cells.size() && !trimWhitespace(row.cells[position]).empty();
            });
        });
    }

    void printJson() {
        const Layout& layout = table_.getLayout();
        // Rows are streamed, because the preview may cover the whole table.
        print("{\"columns\": " + dumpJson(getColumnNames(), -1) + ",\n \"rows\": [");
        Json numbers = Json::array();
        forEachRow([&](const Row& row) {
            print((numbers.empty() ? "\n  " : ",\n  ") + dumpJson(row.cells, -1));
            numbers.push_back(row.number);
        });
        Json read{{"format", table_.getSource().getFormat()},
                  {"delimiter", std::string(1, layout.getSeparator())},
                  {"header_row", layout.headerRow},
                  {"encoding", table_.getSource().getEncoding()}};
        if (const auto& converted = table_.getSource().getSchema(); converted && !converted->sheets.empty()) {
            read["sheet"] = converted->sheet;
            read["sheets"] = converted->sheets;
        }
        print("],\n \"row_numbers\": " + dumpJson(numbers, -1) + ",\n \"read\": " + dumpJson(read, -1) +
              ",\n \"notices\": " + dumpJson(noticesToJson(notices_), -1) + "}\n");
    }

    void printText() {
        constexpr std::size_t maxCellLength = 40;
        std::vector<TextRow> lines;
        const auto addLine = [&](std::string label, const std::vector<std::string>& cells) {
            lines.push_back({{std::move(label)}});
            for (const std::string& cell : cells) lines.back().cells.push_back(elide(cell, maxCellLength));
        };
        addLine(Message::tr("Row").toString(), getColumnNames());
        forEachRow([&](const Row& row) { addLine(std::to_string(row.number), row.cells); });
        printTable(std::move(lines), false);
        if (!notices_.empty()) print("\n");
        printNotices(notices_);
    }

private:
    [[nodiscard]] std::vector<std::string> dropHidden(std::vector<std::string> cells) const {
        for (const std::size_t position : hidden_) {
            if (position < cells.size()) cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(position));
        }
        return cells;
    }

    [[nodiscard]] std::vector<std::string> getColumnNames() const {
        std::vector<std::string> names = table_.getLayout().headers;
        for (std::size_t position = 0; position < names.size(); ++position) {
            if (!table_.getLayout().isNamed(position)) names[position] = table_.getLayout().getName(position);
        }
        return dropHidden(names);
    }

    void forEachRow(const std::function<void(const Row&)>& callback) {
        std::vector<std::string> malformed;
        table_.forEachRow(maxRows_, [&](Row row) {
            progress_.advance();
            if (row.isMalformed()) malformed.push_back(std::to_string(row.number));
            row.cells = dropHidden(std::move(row.cells));
            callback(row);
        });
        if (malformed.empty()) return;
        notices_.push_back({Message::tr("[Row|Rows] %1 [has|have] too few cells or too many, or cannot be parsed.",
                                        nullptr, std::ssize(malformed))
                                .arg(formatList(malformed))});
    }

    const Table& table_;
    std::size_t maxRows_;
    Progress& progress_;
    std::vector<Notice> notices_;
    std::vector<std::size_t> hidden_;  // Positions, in descending order.
};

class PreviewCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "preview"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Show a table's first rows as Rowgate reads them");
    }

    std::vector<Argument> getArguments() override {
        return readArgs_.appendTo({{"TABLE", Message::tr("The table, or - for standard input"), &table_, true},
                                   {"--json", Message::tr("Print the rows as JSON"), &json_},
                                   {"--rows", Message::tr("How many rows: 20 by default, 0 for all"), &maxRows_}});
    }

    ExitCode execute(Progress& progress) override {
        std::optional<ProgressBar> bar(progress);
        const Table table(table_, readArgs_.applyTo(), progress);
        bar.reset();
        Preview preview(table, maxRows_ == 0U ? ~std::size_t{0} : maxRows_.value_or(20), progress);
        json_ ? preview.printJson() : preview.printText();
        return ExitCode::Success;
    }

    ReadArguments readArgs_;
    std::string table_;
    std::optional<std::uint32_t> maxRows_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> createPreviewCommand() {
    return std::make_unique<PreviewCommand>();
}

}  // namespace rowgate::cli
