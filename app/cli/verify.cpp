#include <set>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "model/service/fixture.h"
#include "model/service/job.h"
#include "model/suite/load.h"

namespace rowgate::cli {

namespace {

class VerifyCommand final : public Command {
    [[nodiscard]] std::string getCommandName() const override { return "verify"; }
    [[nodiscard]] Message getHelp() const override {
        return Message::tr("Check that a suite finds exactly the expected errors in its fixtures. Exit 1 if not");
    }
    std::vector<Argument> getArguments() override {
        return suiteArgs_.appendTo(
            {{"SUITE", Message::tr("The suite, a YAML file"), &suite_, true},
             {"FIXTURE", Message::tr("The fixtures; by default all in the directory beside the suite"), &fixtures_},
             {"--add", Message::tr("First save a new fixture from this table"), &table_}});
    }

    void addFixture(Progress& progress) const {
        Suite suite = readSuite(suite_, suiteArgs_.getOverrides());
        auto table = std::make_shared<const Table>(table_, suite.read, progress);
        const Path saved = saveFixture(checkTable(std::move(suite), std::move(table), {}, progress),
                                       Path(table_).stem().string(), progress);
        printLine(Message::tr("Saved %1").arg(saved.string()).toString());
    }

    static void printDetections(const Path& fixture, const FixtureResult& verified) {
        std::vector<TextRow> rows;
        for (const FixtureResult::Detection& detection : verified.detections) {
            std::vector<std::string> numbers;
            for (const RowNumber row : detection.rows) numbers.push_back(std::to_string(row));
            const Message detected =
                numbers.empty()
                    ? Message::tr("The table as a whole.")
                    : Message::tr("[Row|Rows]: %1.", nullptr, std::ssize(numbers)).arg(formatList(numbers, 20));
            const bool passes = detection.mismatch.empty();
            rows.push_back(
                {{passes ? "  ✓" : "  ✗", detection.test, (passes ? detected : detection.mismatch).toString()},
                 passes ? Color::Green : Color::Red});
        }
        if (!verified.verdictMismatch.empty())
            rows.push_back({{"  ✗", "", verified.verdictMismatch.toString()}, Color::Red});
        printLine(fixture.string());
        printTable(rows, true);
    }

    ExitCode execute(Progress& progress) override {
        if (!table_.empty()) {
            addFixture(progress);
        } else if (suiteArgs_.getOverrides() != Overrides()) {
            throw ErrorListException(
                {Message::tr("A fixture has its own params, lookups and day. These options go with --add.")});
        }
        const std::vector<Path> fixtures =
            fixtures_.empty() ? listFixtures(suite_) : std::vector<Path>(fixtures_.begin(), fixtures_.end());
        if (fixtures.empty())
            throw ErrorListException(
                {Message::tr("There is no fixture here. Save one from the designer, or with --add TABLE."),
                 getFixtureDirectory(suite_).string()});
        std::int64_t passedCount = 0;
        std::vector<std::string> uncovered;
        std::set<std::string> covered;
        for (const Path& fixture : fixtures) {
            const FixtureResult verified = verifyFixture(suite_, fixture, progress);
            printDetections(fixture, verified);
            passedCount += verified.isAsExpected() ? 1 : 0;
            uncovered = verified.tests;
            for (const FixtureResult::Detection& detection : verified.detections) covered.insert(detection.test);
        }
        std::erase_if(uncovered, [&](const std::string& test) { return covered.contains(test); });
        print("\n");
        if (!uncovered.empty())
            printNotices({{Message::tr("No fixture has an error for: %1.").arg(formatList(uncovered, 50))}});
        printLine(Message::tr("%# [fixture|fixtures] of %1 [passes|pass].", nullptr, passedCount)
                      .arg(fixtures.size())
                      .toString());
        return passedCount == std::ssize(fixtures) ? ExitCode::Success : ExitCode::Blocked;
    }

    SuiteArguments suiteArgs_;
    std::string suite_;
    std::vector<std::string> fixtures_;
    std::string table_;
};

}  // namespace

std::unique_ptr<Command> createVerifyCommand() {
    return std::make_unique<VerifyCommand>();
}

}  // namespace rowgate::cli
