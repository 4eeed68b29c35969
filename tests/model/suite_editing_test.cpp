#include <gmock/gmock.h>

#include "model/base/text.h"
#include "model/expr/clauses.h"
#include "model/output/result_json.h"
#include "model/suite/edits.h"
#include "model/suite/load.h"
#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

TEST(Clauses, RoundTripThroughText) {
    const std::vector<Field> fields{
        {"status"}, {"Order ]Date", {.type = Type::Date}, true}, {"and", {.type = Type::Decimal}, true}};
    const Scope scope{fields};
    Random rng(9);
    const auto makeGroup = [&](std::size_t count) {
        ClauseGroup result{.isOr = count > 1 && rng.nextOneIn(2)};
        while (result.clauses.size() < count) {
            Clause clause{fields[rng.nextBelow(3)].name, static_cast<Clause::Operator>(rng.nextBelow(13))};
            clause.operandIsColumn = clause.takesOperand() && !clause.takesList() && rng.nextOneIn(4);
            if (clause.takesOperand())
                clause.operand = clause.operandIsColumn ? fields[rng.nextBelow(3)].name
                                                        : rng.pickOne({"-1.5", "it's", "007", "a') OR ('b", "status"});
            if (clause.takesList() && rng.nextOneIn(2)) clause.operand += "; 2";
            result.clauses.push_back(clause);
        }
        return result;
    };
    for (int iteration = 0; iteration < 2000; ++iteration) {
        const ClauseRule clauses{makeGroup(rng.nextBelow(3)), makeGroup(1 + rng.nextBelow(3))};
        ASSERT_TRUE(ClauseRule::parse(clauses.toExpression(scope), scope) == clauses) << clauses.toExpression(scope);
    }
    for (const char* unsupported :
         {"status = 'a' AND status = 'b' OR status = 'c'", "NOT status = 'a'", "[and] > 1 + 1"})
        EXPECT_FALSE(ClauseRule::parse(unsupported, scope)) << unsupported;
}

TEST(Clauses, GenerateConditionSentence) {
    const rowgate::Run run = ScratchDirectory().runSuite(R"yaml(
schema: {columns: [{name: s}, {name: n, type: integer}]}
tests:
  - {kind: condition, expression: "IF(s = 'paid', n > 0 OR n IS NULL, TRUE)"}
  - {kind: condition, expression: n <= 5, where: n IS NOT NULL}
  - {kind: condition, expression: n * 2 < 5, where: "s IN ('a', 'b')"})yaml",
                                                         "s,n\na,1\n");
    Strings sentences;
    for (const rowgate::Test& test : std::span(run.suite.tests).last(3)) sentences.push_back(test.sentence.toString());
    EXPECT_EQ(sentences,
              Strings({"If s is “paid”, n must be above 0 or n must be empty", "n must be at most 5, unless blank",
                       "n * 2 < 5 must be true, where s is one of a; b"}));
}

TEST(Edits, RenamingColumnUpdatesTests) {
    YamlNode root = parseYaml(R"(
schema: {columns: [{name: len}]}
tests: [{kind: unique, column: LEN}, {kind: condition, expression: "LEN(len) > 0 AND [len] <> 'len'"}])");
    setInColumn(root, 0, "name", YamlNode::makeScalar("full name"));
    EXPECT_EQ(root["tests"].items[0]["column"].text, "full name");
    EXPECT_EQ(root["tests"].items[1]["expression"].text, "LEN([full name]) > 0 AND [full name] <> 'len'");
}

TEST(Edits, RenamingNeverRebindsTestsToAnotherColumn) {
    const YamlNode before = parseYaml(
        "schema: {columns: [{name: id}, {name: n}]}\ntests: [{kind: unique, column: id}, {kind: not_null, column: n}]");
    YamlNode root = before;
    for (const char* name : {"ID", "", "n"}) setInColumn(root, 1, "name", YamlNode::makeScalar(name));
    EXPECT_TRUE(root == before);
}

TEST(IncrementalRun, EqualsFullRun) {
    const ScratchDirectory scratch;
    const Path path = scratch.writeFile("t.csv", "a,b\n1,x\n01,X\nn/a,\n7, x\nbroken\n1,y\n");
    Random rng(21);
    Progress progress;
    std::optional<rowgate::Run> previous;
    for (int iteration = 0; iteration < 300; ++iteration) {
        std::string text =
            rng.pickOne({"", "", "read: {trim: false}\n", "read: {null_values: [x]}\n"}) + "schema:\n  columns:\n";
        Strings columns{
            "    - {name: a" +
                rng.pickOne({"", ", type: integer", ", type: integer, null_values: [n/a]", ", nullable: false"}) +
                "}\n",
            "    - {name: b" + rng.pickOne({"", ", replace: {X: x}"}) + "}\n"};
        if (rng.nextOneIn(3)) std::swap(columns[0], columns[1]);
        text += join(columns, "") + "tests:\n" +
                rng.makeText({"  - {kind: unique, columns: [a]}\n", "  - {kind: unique, columns: [a], keep: last}\n",
                              "  - {kind: unique, columns: [a], enabled: false}\n",
                              "  - {kind: in_set, column: b, values: [x]}\n",
                              "  - {kind: in_set, column: b, values: [x], threshold: 2, action: warn}\n",
                              "  - {kind: not_null, column: b, where: a IS NULL}\n"},
                             4);
        const Suite suite = readSuite(scratch.writeSuite(text));
        const auto table = std::make_shared<const Table>(path, suite.read, progress);
        rowgate::Run incremental = checkTable(suite, table, {}, progress, previous ? &*previous : nullptr);
        ASSERT_EQ(formatResultJson(incremental), formatResultJson(checkTable(suite, table, {}, progress))) << text;
        previous = std::move(incremental);
    }
}

}  // namespace

}  // namespace rowgate::test
