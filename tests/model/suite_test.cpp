#include <gmock/gmock.h>

#include <functional>

#include "model/suite/edits.h"
#include "model/suite/load.h"
#include "model/suite/yaml_write.h"
#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;

constexpr const char* originalYaml = R"(# Agreed with the client.
rowgate: 1
name: orders   # as on the contract
schema:
  columns:
    - {name: id, nullable: false}  # the key
    # Money, in đồng.
    - name: amount
      type: integer
      thousands: [".", ","]
tests:
- kind: range   # never free
  column: amount
  above: 0

- {kind: unique, columns: [id]}
# The end.
)";

std::string applyYamlEdit(const std::function<void(YamlNode&)>& edit) {
    YamlNode root = parseYaml(originalYaml);
    edit(root);
    return rewriteYaml(originalYaml, root);
}

std::string replaceInOriginal(std::string_view old, std::string_view replacement) {
    std::string text = originalYaml;
    return text.replace(text.find(old), old.size(), replacement);
}

TEST(Yaml, EditPreservesUnchangedText) {
    EXPECT_EQ(applyYamlEdit([](YamlNode&) {}), originalYaml);
    EXPECT_EQ(applyYamlEdit([](YamlNode& root) { root.set("name", YamlNode::makeScalar("a: b")); }),
              replaceInOriginal("orders", "'a: b'"));
    EXPECT_EQ(
        applyYamlEdit([](YamlNode& root) { root.getOrInsert("tests").items[0].set("max", YamlNode::makeScalar("9")); }),
        replaceInOriginal("above: 0\n", "above: 0\n  max: 9\n"));
    EXPECT_EQ(applyYamlEdit(
                  [](YamlNode& root) { root.getOrInsert("schema").getOrInsert("columns").items[0].erase("nullable"); }),
              replaceInOriginal(", nullable: false", ""));
    EXPECT_EQ(applyYamlEdit([](YamlNode& root) { root.getOrInsert("tests").items.pop_back(); }),
              replaceInOriginal("- {kind: unique, columns: [id]}\n", ""));
    EXPECT_EQ(applyYamlEdit([](YamlNode& root) {
                  root.getOrInsert("tests").insert(2, YamlNode::makeMap({{"kind", "row_count"}}));
              }),
              replaceInOriginal("[id]}\n", "[id]}\n- {kind: row_count}\n"));
}

TEST(Yaml, MovedItemKeepsComments) {
    const auto swapColumns = [](YamlNode& root) {
        std::swap(getColumnsNode(root).items[0], getColumnsNode(root).items[1]);
    };
    const std::string key = "    - {name: id, nullable: false}  # the key\n";
    std::string expected = replaceInOriginal(key, "");
    EXPECT_EQ(applyYamlEdit(swapColumns), expected.insert(expected.find("tests:"), key));
}

void editRandomly(YamlNode& node, Random& rng) {
    const auto makeText = [&] {
        return rng.makeText({"a", " ", "#", ":", ",", "'", "\"", "\n", "-", "é", "\\", "[", "}", "*", "\t", "null"}, 4);
    };
    const std::size_t index = node.items.empty() ? 0 : rng.nextBelow(node.items.size());
    if (!node.items.empty() && node.items[index].kind != YamlNode::Kind::Scalar && !rng.nextOneIn(4)) {
        editRandomly(node.items[index], rng);
    } else if (!node.items.empty() && rng.nextOneIn(3) && node.items[index].key != "rowgate") {
        node.items.erase(node.items.begin() + static_cast<std::ptrdiff_t>(index));
    } else if (node.kind == YamlNode::Kind::List) {
        node.insert(rng.nextBelow(node.items.size() + 1),
                    rng.nextOneIn(2) ? YamlNode::makeScalar(makeText()) : YamlNode::makeMap({{"k", makeText()}}));
    } else {
        node.set(rng.pickOne({"name", "type", "above", "new"}),
                 rng.nextOneIn(3) ? YamlNode::makeList({makeText(), makeText()}) : YamlNode::makeScalar(makeText()));
    }
}

TEST(Yaml, RandomEditsRoundTripAndPreserveComments) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Random rng(seed);
        std::string text = originalYaml;
        for (int step = 0; step < 8; ++step) {
            YamlNode expected = parseYaml(text);
            editRandomly(expected, rng);
            ASSERT_EQ(captureErrors([&] { text = rewriteYaml(text, expected); }), "") << "seed " << seed << "\n"
                                                                                      << text << writeYaml(expected);
            ASSERT_EQ(parseYaml(text), expected) << seed;
        }
        ASSERT_THAT(text, ::testing::AllOf(HasSubstr("# Agreed with the client.\n"), HasSubstr("# The end.\n")))
            << seed;
    }
}

TEST(Suite, ErrorsGiveLineAndFix) {
    const std::string schema = "schema: {columns: [{name: n, type: integer}, {name: t}]}\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {schema + "tets: []", ":4: “tets” is not a key here. Did you mean “tests”?"},
        {schema + "tests: []\ntests: []", ":5: The key “tests” is repeated"},
        {schema + "---\na: 1", ":4: A second YAML document"},
        {schema + "tests: [{kind: range, column: n, min: 1, threshold: 0.02}]", "write 2%"},
        {schema + "tests: [{kind: range, column: n, min: one}]", "is not a whole number"},
        {schema + "tests: [{kind: range, column: n}]", "at least one of"},
        {schema + "tests: [{kind: range, column: t, min: 5}]", "as text 9 is more than 100"},
        {schema + "tests: [{kind: pattern, column: t, regex: '(?=a)'}]", "not valid RE2"},
        {schema + "tests: [{kind: row_count, min: 1, action: drop}]", "no rows to drop"},
        {schema + "tests: [{kind: not_null, column: t, action: drop}]", "max_bad_rows"},
        {schema + "tests: [{name: a, kind: not_null, column: t}, {name: a, kind: not_null, column: n}]",
         "already named"},
        {"schema: {columns: [{name: n}, {name: N}]}", "twice"},
        {"schema: {columns: [{name: n, thousands: ['.']}]}", "integer / decimal"},
        {"schema: {columns: [{name: n, type: date, format: DD/mm/YYYY}]}", "mm is minutes"},
        {"tests: []", "“schema” is missing"}};
    for (const auto& testCase : cases)
        EXPECT_THAT(captureErrors([&] { readSuite(ScratchDirectory().writeSuite(testCase.first)); }),
                    HasSubstr(testCase.second));
}

TEST(Suite, RejectsNewerFormat) {
    EXPECT_THAT(captureErrors([] { parseSuite("rowgate: 2\n", "s.yaml"); }), HasSubstr("newer Rowgate"));
}

}  // namespace
}  // namespace rowgate::test
