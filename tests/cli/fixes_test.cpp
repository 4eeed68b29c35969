#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QString>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class FixesOnCommandLine : public testing::Test {
protected:
    void writeSuite(const std::string& body) const {
        scratch.writeSuite("table: t.csv\ntier: silver\ngate: {max_bad_rows: 100%}\n" + body);
    }

    json runSuite(const std::string& body, std::string_view table) const {
        scratch.writeFile("t.csv", table);
        writeSuite(body);
        return json::parse(scratch.runCli({"run", "suite.yaml", "--json", "--out", "out", "--force"}).out);
    }

    /// Rechecks the last quarantine file after replacing each first text of `edits` with the second.
    ProcessResult recheckEdits(const std::vector<std::pair<QString, QString>>& edits) const {
        QString returned = QString::fromStdString(readOutput("quarantine.csv"));
        for (const auto& [before, after] : edits) {
            EXPECT_TRUE(returned.contains(before)) << returned.toStdString();
            returned.replace(before, after);
        }
        scratch.writeFile("back.csv", returned.toStdString());
        return scratch.runCli({"recheck", "suite.yaml", "back.csv", "--out", "out", "--force"});
    }

    [[nodiscard]] std::string readOutput(const std::string& name) const {
        return scratch.readFile("out/" + name).value_or("");
    }

    ScratchDirectory scratch;
};

/// Its replacement is not idempotent, so applying it twice would show.
constexpr const char* prefixSuite =
    "schema: {columns: [{name: id}, {name: code}, {name: x}, {name: y, type: integer}]}\n"
    "fixes:\n  - {kind: regex_replace, column: code, regex: '^', with: P}\n"
    "  - {kind: split, column: code, separator: '-', into: [x, y]}\n"
    "tests: [{kind: length, column: code, max: 4}]\n";

TEST_F(FixesOnCommandLine, CountsChangesAndKeepsFingerprint) {
    constexpr std::string_view table = "id,code\n1,a-1\n2,b\n";
    const json unfixed = runSuite("schema: {columns: [{name: id}]}\n", table);
    const json fixed = runSuite(prefixSuite, table);
    EXPECT_EQ(fixed["fingerprint"], unfixed["fingerprint"]);
    EXPECT_EQ(fixed["fixed_cells"], 5);
    EXPECT_EQ(fixed["fixes"][1], json({{"kind", "split"}, {"column", "code"}, {"changed_cells", 3}}));
    EXPECT_EQ(readOutput("clean.csv"), "id,code,x,y\n1,Pa-1,Pa,1\n2,Pb,Pb,\n");
    EXPECT_EQ(scratch.readFile("t.csv"), table);
}

TEST_F(FixesOnCommandLine, AppliesEachFixOnceOverTwoRechecks) {
    runSuite(prefixSuite, "id,code\n1,a-1\n2,long-2\n3,c,zz\n4,d-q\n");
    recheckEdits({{",2,Plong-2,", ",2,Pl-5,"}, {",3,c,zz,", ",3,c-zz,,"}});
    EXPECT_EQ(readOutput("clean.csv"), "id,code,x,y\n1,Pa-1,Pa,1\n2,Pl-5,Pl,5\n");
    recheckEdits({{",3,Pc-zz,", ",3,Pc-3,"}, {",Pd,q,", ",Pd,4,"}});
    EXPECT_EQ(readOutput("clean.csv"), "id,code,x,y\n1,Pa-1,Pa,1\n2,Pl-5,Pl,5\n3,Pc-3,Pc,3\n4,Pd-q,Pd,4\n");
    EXPECT_THAT(readOutput("changes.csv"), HasSubstr("\n3,code,long-2,Pl-5,applied\n3,x,,Pl,fixed\n"));
}

constexpr const char* citySuite =
    "schema: {columns: [{name: id}, {name: city}]}\ntests: [{kind: in_set, column: city, values: [Bonn, Ulm, Kiel]}]\n";

TEST_F(FixesOnCommandLine, RechecksFileSentBeforeFixWasAdded) {
    runSuite(citySuite, "id,city\n1,BONN\n2,Uml\n");
    writeSuite(std::string(citySuite) + "fixes: [{kind: case, column: city, to: title}]\n");
    EXPECT_EQ(recheckEdits({{",2,Uml,", ",2,ULM,"}}).exitCode, 0);
    EXPECT_EQ(readOutput("clean.csv"), "id,city\n1,Bonn\n2,Ulm\n");
}

TEST_F(FixesOnCommandLine, OffersOnlyConsistentRepeatedChanges) {
    runSuite(citySuite, "id,city\n1,Bon\n2,Bon\n3,Bon\n4,Uml\n5,x\n6,x\n7,x\n");
    const ProcessResult process =
        recheckEdits({{",Bon,", ",Bonn,"}, {",Uml,", ",Ulm,"}, {",5,x,", ",5,Ulm,"}, {",x,", ",Kiel,"}});
    EXPECT_THAT(process.out, HasSubstr("{kind: map, column: city, values: {Bon: Bonn}}"));

    std::filesystem::remove_all(scratch.getPath("out"));
    runSuite(citySuite, "id,city\n1,bonn\n2,ULM\n3,kiel\n");
    EXPECT_THAT(recheckEdits({{",bonn,", ",Bonn,"}, {",ULM,", ",Ulm,"}, {",kiel,", ",Kiel,"}}).out,
                HasSubstr("{kind: case, column: city, to: title}"));
}

TEST_F(FixesOnCommandLine, OffersNoFixThatChangesCleanRow) {
    runSuite(
        "schema: {columns: [{name: id, type: integer}, {name: city}]}\ntests: [{kind: in_set, column: city, values: "
        "[Bonn], where: id < 4}]\n",
        "id,city\n1,Ulm\n2,Ulm\n3,Ulm\n4,Ulm\n");
    const ProcessResult process = recheckEdits({{",Ulm,", ",Bonn,"}});
    EXPECT_THAT(process.out, HasSubstr("3 fixed"));
    EXPECT_THAT(process.out, Not(HasSubstr("kind: map")));
}

TEST_F(FixesOnCommandLine, HidesSensitiveAndForbiddenValues) {
    const json result = runSuite(
        "schema: {columns: [{name: mail, sensitive: true}, {name: pin, presence: forbidden}, {name: user, type: "
        "integer}, {name: host}]}\n"
        "fixes:\n  - {kind: case, column: mail, to: lower}\n  - {kind: split, column: mail, separator: '@', into: "
        "[user, host]}\n",
        "mail,pin\nSecret@x.org,hidden\n");
    EXPECT_THAT(readOutput("changes.csv"), HasSubstr("2,user,•••,•••,fixed"));
    for (const std::string& text : {readOutput("changes.csv"), readOutput("failures.csv"), result.dump()}) {
        EXPECT_THAT(text, Not(HasSubstr("ecret")));
        EXPECT_THAT(text, Not(HasSubstr("hidden")));
    }
}

TEST_F(FixesOnCommandLine, StoresUnfixedValuesInFixture) {
    runSuite(prefixSuite, "id,code\n1,a-1\n2,long-2\n");
    EXPECT_EQ(scratch.runCli({"verify", "suite.yaml", "--add", "t.csv"}).exitCode, 0);
    EXPECT_THAT(scratch.readFile("suite.fixtures/t.csv").value(), HasSubstr("id,code\n1,a-1\n"));
}

TEST_F(FixesOnCommandLine, IsRefusedByEnginesAndNamedByExporters) {
    runSuite(prefixSuite, "id,code\n1,a-1\n");
    const ProcessResult engine = scratch.runCli({"run", "suite.yaml", "--engine", "database"});
    EXPECT_EQ(engine.exitCode, 2);
    EXPECT_THAT(engine.err, HasSubstr("only the native engine"));
    EXPECT_THAT(scratch.runCli({"export", "suite.yaml", "--to", "gx"}).err, HasSubstr("without the suite's fixes"));
}

}  // namespace
}  // namespace rowgate::test
