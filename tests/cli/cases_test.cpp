// Runs each case in tests/cases through the command line. See tests/cases/README.md.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <set>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;
using Node = toml::node_view<const toml::node>;

const std::vector<toml::table>& loadCases() {
    static const std::vector<toml::table> cases = [] {
        std::set<Path> files;
        for (const auto& entry : std::filesystem::directory_iterator(ROWGATE_SOURCE_DIR "/tests/cases")) {
            if (entry.path().extension() == ".toml") files.insert(entry.path());
        }
        std::vector<toml::table> tables;
        for (const Path& file : files) {
            const toml::table parsed = toml::parse_file(file.string());
            for (const toml::node& testCase : *parsed["case"].as_array()) tables.push_back(*testCase.as_table());
        }
        return tables;
    }();
    return cases;
}

std::string getText(Node node) {
    return node.value_or(std::string());
}

std::vector<Node> getItems(Node node) {
    std::vector<Node> items;
    for (std::size_t index = 0; node[index]; ++index) items.push_back(node[index]);
    return items;
}

std::map<std::string, Node> getEntries(Node node) {
    std::map<std::string, Node> entries;
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table) entries.emplace(key, value);
    }
    return entries;
}

std::string expandTable(Node table) {
    std::string text = getText(table);
    for (const Node part : getItems(table)) {
        for (int copy = part[0].value_or(1); copy > 0; --copy) text += getText(part.is_array() ? part[1] : part);
    }
    return text;
}

class Case : public ::testing::TestWithParam<std::size_t> {
protected:
    [[nodiscard]] static Node getField(std::string_view key) { return loadCases()[GetParam()][key]; }

    ProcessResult runTable(Node table, const Strings& extra) const {
        const std::string name = getField("file").value_or(std::string("table.csv"));
        const std::string text = expandTable(table);
        scratch.writeFile(
            name, getField("encode")
                      ? scratch.runProgram("iconv", {"-f", "UTF-8", "-t", getText(getField("encode"))}, text).out
                      : text);
        Strings arguments{"run", "suite.yaml", name, "--json"};
        arguments.append_range(extra);
        return scratch.runCli(arguments);
    }

    static void expectRowCounts(const nlohmann::json& result) {
        for (const auto& [caseKey, resultKey] : {std::pair("rows", "rows"), {"quarantined", "quarantined_rows"}}) {
            if (!getField(caseKey)) continue;
            EXPECT_EQ(result[resultKey], getField(caseKey).value_or(-1)) << caseKey;
        }
        EXPECT_EQ(result["clean_rows"].get<int>() + result["quarantined_rows"].get<int>(), result["rows"]);
    }

    static void expectTests(const nlohmann::json& result) {
        std::map<std::string, nlohmann::json> tests;
        for (const nlohmann::json& test : result["tests"]) tests[test["name"]] = test;
        for (const auto& [name, status] : getEntries(getField("status")))
            EXPECT_EQ(tests[name]["status"], getText(status)) << name;
        for (const auto& [name, numbers] : getEntries(getField("failing"))) {
            std::vector<int> rows;
            for (const Node number : getItems(numbers)) rows.push_back(number.value_or(0));
            EXPECT_EQ(tests[name]["rows"], nlohmann::json(rows)) << name;
            EXPECT_EQ(tests[name]["failed"], rows.size()) << name;
        }
    }

    void expectOutputs(const nlohmann::json& result) const {
        EXPECT_EQ(nlohmann::json::parse(scratch.readFile("out/result.json").value_or("{}")), result);
        const std::string quarantine = scratch.readFile("out/quarantine.csv").value_or("");
        const std::string start = std::string(byteOrderMark) + "_row";
        ASSERT_THAT(quarantine, ::testing::StartsWith(start));
        const Dialect dialect{quarantine[start.size()]};
        EXPECT_EQ(parseNaively(quarantine, dialect).size() - 1, result["quarantined_rows"]);
        for (const Node text : getItems(getField("quarantine_has"))) EXPECT_THAT(quarantine, HasSubstr(getText(text)));
        const std::optional<std::string> clean = scratch.readFile("out/clean.csv");
        if (getField("clean")) {
            EXPECT_EQ(clean, getText(getField("clean")));
        } else if (clean) {
            EXPECT_EQ(parseNaively(*clean, dialect).size() - 1, result["clean_rows"]);
        }
    }

    ScratchDirectory scratch;
};

TEST_P(Case, GivesExpectedResult) {
    const std::set<std::string> keys{"name",   "suite", "table",   "file",          "encode",      "files",
                                     "before", "args",  "verdict", "rows",          "quarantined", "failing",
                                     "status", "says",  "clean",   "quarantine_has"};
    for (const auto& [key, value] : loadCases()[GetParam()]) EXPECT_TRUE(keys.contains(std::string(key))) << key;
    scratch.writeSuite(getText(getField("suite")));
    for (const auto& [name, text] : getEntries(getField("files"))) scratch.writeFile(name, getText(text));
    for (const Node previous : getItems(getField("before"))) runTable(previous, {});
    Strings arguments{"--out", "out"};
    for (const Node argument : getItems(getField("args"))) arguments.push_back(getText(argument));

    const ProcessResult process = runTable(getField("table"), arguments);

    const std::string verdict = getText(getField("verdict"));
    ASSERT_EQ(process.exitCode, verdict == "none" ? 2 : static_cast<int>(verdict == "blocked"))
        << process.err << process.out;
    EXPECT_EQ(scratch.readFile("out/clean.csv").has_value(), process.exitCode == 0);
    std::string messages = process.err;
    if (verdict != "none") {
        const auto result = nlohmann::json::parse(process.out);
        EXPECT_EQ(result["verdict"], verdict) << process.out;
        expectRowCounts(result);
        expectTests(result);
        expectOutputs(result);
        for (const nlohmann::json& notice : result["notices"]) messages += notice;
        for (const nlohmann::json& test : result["tests"]) messages += test["message"];
    }
    for (const Node fragment : getItems(getField("says"))) EXPECT_THAT(messages, HasSubstr(getText(fragment)));
}

INSTANTIATE_TEST_SUITE_P(Cases, Case, ::testing::Range<std::size_t>(0, loadCases().size()), [](const auto& info) {
    std::string name = getText(loadCases()[info.param]["name"]);
    std::ranges::replace_if(name, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '_');
    return name;
});

}  // namespace
}  // namespace rowgate::test
