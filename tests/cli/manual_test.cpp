// Runs the examples of README.md and docs/*.md, each page from top to bottom in its own temporary directory.
//
// - A code block after "`NAME`:" is written to the file NAME.
// - A code block after "`NAME` contains:" is compared with the file NAME.
// - A `sh` block is run and must exit with 0, unless a result table follows it.
// - A row of a result table is compared with the result of its command: see `formatResult`.
// - Any other code block needs a branch in `runUnnamedBlock`.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QRegularExpression>
#include <format>
#include <ranges>

#include "model/suite/test_kind.h"
#include "model/suite/yaml_write.h"
#include "tests/support/postgres_server.h"
#include "tests/support/workbook.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;

/// Returns the first capture group of each match of `pattern`.
Strings findAllMatches(const std::string& text, const std::string& pattern) {
    const QRegularExpression expression(QString::fromStdString(pattern));
    Strings captures;
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromStdString(text)))
        captures.push_back(match.captured(1).toStdString());
    return captures;
}

/// Returns the Markdown of each page that has a code block, by file stem. architecture.md has no runnable examples.
std::map<std::string, std::string> loadManualPages() {
    std::map<std::string, std::string> pages;
    for (const char* directory : {ROWGATE_SOURCE_DIR, ROWGATE_SOURCE_DIR "/docs"}) {
        for (const auto& entry : std::filesystem::directory_iterator(directory)) {
            const Path& path = entry.path();
            if (path.extension() != ".md" || path.stem() == "architecture") continue;
            const std::string markdown = File::open(path)->read(0, file_size(path));
            if (markdown.contains("```")) pages[path.stem().string()] = markdown;
        }
    }
    return pages;
}

Strings listManualPages() {
    return std::ranges::to<Strings>(std::views::keys(loadManualPages()));
}

ProcessResult runScript(const ScratchDirectory& directory, const std::string& script) {
    return directory.runProgram("bash", {"-ec", "PATH=$PWD:$PATH\n" + script});
}

/// Expects exit code 0 from every line of `script`, and returns its standard output.
std::string expectScriptSucceeds(const ScratchDirectory& directory, const std::string& script) {
    const ProcessResult process = runScript(directory, script);
    EXPECT_EQ(process.exitCode, 0) << script << process.out << process.err;
    return process.out;
}

/// Formats one entry of `tests` in the JSON result. Returns an empty string if it passed without failing rows.
std::string formatFinding(const nlohmann::json& test) {
    std::string rowNumbers;
    for (const nlohmann::json& row : test.value("rows", nlohmann::json::array()))
        rowNumbers += (rowNumbers.empty() ? "" : ", ") + row.dump();
    const std::string status = test["status"];
    if (status == "passed" && rowNumbers.empty()) return {};
    std::string finding = std::format("`{}` {}", test["name"].get<std::string>(), status);
    if (!rowNumbers.empty())
        return std::format("{} ({} {})", finding, test["failed"] == 1 ? "row" : "rows", rowNumbers);
    if (status != "failed" || !test.contains("observed")) return finding;
    return std::format("{} (observed {})", finding, test["observed"].dump());
}

/// Runs `command` with `--json`, and formats the cells "Exit code | Verdict | Quarantined | Findings".
std::string formatResult(const ScratchDirectory& directory, const std::string& command) {
    const ProcessResult process = runScript(directory, std::string(trimWhitespace(command)) + " --json");
    const nlohmann::json result = nlohmann::json::parse(process.out, nullptr, false);
    if (!result.contains("tests")) return process.out + process.err;
    std::string findings;
    for (const nlohmann::json& test : result["tests"]) {
        if (const std::string finding = formatFinding(test); !finding.empty())
            findings += (findings.empty() ? "" : "; ") + finding;
    }
    return std::format("{} | `{}` | {} of {} | {}", process.exitCode, result["verdict"].get<std::string>(),
                       result["quarantined_rows"].dump(), result["rows"].dump(), findings.empty() ? "none" : findings);
}

/// Writes the files that README.md and engines.md name without showing them.
void writeOrderFiles(const ScratchDirectory& directory) {
    std::string orders = "order_id,amount\n";
    for (int row = 100; row < 200; ++row) orders += std::format("A{},5\n", row);
    directory.writeFile("orders.csv", orders);
    directory.writeFile("next-week.csv", orders + "A7,-3\n");
    directory.writeFile(
        "orders.yaml",
        "rowgate: 1\ntier: silver\nschema: {columns: [{name: order_id}, {name: amount, type: integer}]}\n"
        "tests: [{kind: range, column: amount, min: 0}]\ngate: {max_bad_rows: 2%}\n");
}

/// Writes the workbook that other-tables.md shows as a Markdown table.
void writeLedgerWorkbook(const ScratchDirectory& directory) {
    std::string rows;
    for (const auto& [month, booked] : {std::pair("month", "booked"), {"March", "3,5"}, {"Total", "3,5"}})
        rows += std::format("<row><c t='str'><v>{}</v></c><c t='str'><v>{}</v></c></row>", month, booked);
    std::map<std::string, std::string> parts = makeWorkbookParts(rows);
    parts["xl/workbook.xml"] = "<workbook><sheets><sheet name='March' r:id='2'/></sheets></workbook>";
    writeZip(directory.getPath("ledger.xlsx"), parts);
}

void runReadmeBlock(const ScratchDirectory& directory, const std::string& block) {
    if (block.starts_with("./dev")) {
        const std::string help = expectScriptSucceeds(directory, ROWGATE_SOURCE_DIR "/dev help");
        for (const std::string& command : findAllMatches(block, R"((\./dev \w+))"))
            EXPECT_THAT(help, HasSubstr(command));
        return;
    }
    writeOrderFiles(directory);
    // The client returns the workbook unchanged.
    create_symlink("checked/quarantine.xlsx", directory.getPath("returned.xlsx"));
    expectScriptSucceeds(directory, block);
    EXPECT_TRUE(directory.readFile("rechecked/result.json"));
}

void checkUsageBlock(const ScratchDirectory& directory, const std::string& block) {
    const Strings usages = findAllMatches(block, R"((?m)^rowgate (.*(\n .*)*))");
    EXPECT_EQ(usages.size(),
              findAllMatches(expectScriptSucceeds(directory, "rowgate --help"), R"((?m)^  (\w+))").size());
    for (const std::string& usage : usages) {
        const std::string command = usage.substr(0, usage.find(' '));
        const std::string help = expectScriptSucceeds(directory, "rowgate " + command + " --help");
        for (const std::string& option : findAllMatches(usage.substr(0, usage.find('#')), "(--[a-z-]+)"))
            EXPECT_THAT(help, HasSubstr(option + " "));
    }
}

void runGitLabJob(const ScratchDirectory& directory, const std::string& block) {
    const YamlNode job = parseYaml(block).items.at(0);
    expectScriptSucceeds(directory, "DELIVERY=monday.csv\n" + job["script"].items.at(0).text);
    for (const std::string section : {"cache", "artifacts"}) {
        for (const std::string& path : job[section]["paths"].getTexts()) EXPECT_TRUE(exists(directory.getPath(path)));
    }
}

void runEnginesBlock(const ScratchDirectory& directory, const std::string& block) {
    writeOrderFiles(directory);
    const PostgresServer server;
    server.loadCsv("orders", directory.readFile("next-week.csv").value_or(""));
    const QString script =
        QString::fromStdString(block)
            .replace("postgresql://ann@db/shop#orders", QString::fromStdString(server.getAddress("orders")))
            .replace("spark:shop.orders", "next-week.csv")
            .replace("hdfs:///", "file://$PWD/");
    EXPECT_THAT(expectScriptSucceeds(directory, "export SPARK_LOCAL_IP=127.0.0.1\n" + script.toStdString()),
                HasSubstr("SELECT"));
    EXPECT_TRUE(exists(directory.getPath("checked/quarantine.parquet")));
}

/// Handles the code blocks that have neither a file name nor a result table.
void runUnnamedBlock(const ScratchDirectory& directory, const std::string& page, const std::string& language,
                     const std::string& block) {
    if (page == "README") {
        runReadmeBlock(directory, block);
    } else if (page == "engines") {
        runEnginesBlock(directory, block);
    } else if (language == "sh") {
        expectScriptSucceeds(directory, block);
    } else if (page == "command-line") {
        checkUsageBlock(directory, block);
    } else if (page == "tutorial-pipeline") {
        runGitLabJob(directory, block);
    } else {
        ADD_FAILURE() << "No runner for this code block:\n" << block;
    }
}

class Manual : public ::testing::TestWithParam<std::string> {};

TEST_P(Manual, ExamplesGiveDocumentedResults) {
    const std::string& page = GetParam();
    const std::string markdown = loadManualPages().at(page);
    const ScratchDirectory directory;
    create_symlink(ROWGATE_PROGRAM, directory.getPath("rowgate"));
    if (page == "other-tables") writeLedgerWorkbook(directory);
    const QRegularExpression step(R"((?m)(`(?<file>[^`\n]+)`(?<contains> contains)?:\n\n)?)"
                                  R"(^```(?<language>\w*)\n(?<block>(.*\n)*?)```$)"
                                  R"((\n\n\| Exit code .*\n.*\n\| (?<blockResult>.*) \|$)?)"
                                  R"(|^\| `(?<command>rowgate [^`]*)` \| (?<commandResult>\d \| .*) \|$)");
    std::size_t resultCount = 0;
    for (const QRegularExpressionMatch& match : step.globalMatch(QString::fromStdString(markdown))) {
        const auto getGroup = [&](const char* name) { return match.captured(QString(name)).toStdString(); };
        const std::string block = getGroup("block");
        const std::string file = getGroup("file");
        SCOPED_TRACE(match.captured().toStdString());
        if (const std::string expected = getGroup("blockResult") + getGroup("commandResult"); !expected.empty()) {
            EXPECT_EQ(formatResult(directory, block + getGroup("command")), expected);
            ++resultCount;
        } else if (file.empty()) {
            runUnnamedBlock(directory, page, getGroup("language"), block);
        } else if (getGroup("contains").empty()) {
            directory.writeFile(file, block);
        } else {
            const std::string content = directory.readFile(file).value_or("");
            EXPECT_EQ(content.substr(content.starts_with(byteOrderMark) ? byteOrderMark.size() : 0), block);
        }
    }
    EXPECT_EQ(resultCount, findAllMatches(markdown, R"((\| \d+ of \d+ \|))").size()) << "A result row was not run.";
    if (markdown.contains("> gate.py")) expectScriptSucceeds(directory, "python3 -m py_compile gate.py");
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, ::testing::ValuesIn(listManualPages()), [](const auto& page) {
    std::string name = page.param;
    std::erase(name, '-');
    return name == "engines" ? "enginesWithSpark" : name;
});

TEST(ManualCoverage, EveryTestKindHasFailingExample) {
    std::string manual;
    for (const auto& [page, markdown] : loadManualPages()) manual += markdown;
    for (const TestKind& kind : getTestKinds()) {
        const Strings sections = findAllMatches(manual, std::format(R"((?m)^#+ `{}`\n((?:(?!#).*\n)*))", kind.name));
        ASSERT_EQ(sections.size(), 1U) << "Expected one heading for the kind " << kind.name;
        EXPECT_THAT(sections.front(), HasSubstr(std::format("kind: {}", kind.name)));
        EXPECT_THAT(sections.front(), HasSubstr("```csv")) << kind.name;
        EXPECT_THAT(sections.front(), HasSubstr("` failed (")) << kind.name;
    }
}

}  // namespace
}  // namespace rowgate::test
