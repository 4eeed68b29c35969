#include <gmock/gmock.h>

#include <functional>

#include "model/base/sqlite.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Outputs : public ::testing::Test {
protected:
    Outputs() {
        scratch.writeSuite(
            "tier: silver\nschema: {columns: [{name: id}, {name: n, type: integer}]}\ngate: {max_bad_rows: 1}\n");
        scratch.writeFile("one_bad.csv", "id,n\na,1\nb,secret\n");
        scratch.writeFile("two_bad.csv", "id,n\na,1\nb,x\nc,y\n");
    }

    ProcessResult runTable(const std::string& table, bool force = true) const {
        Strings arguments{"run", "suite.yaml", table, "--out", "out"};
        if (force) arguments.emplace_back("--force");
        return scratch.runCli(arguments);
    }

    void expectError(const std::function<ProcessResult()>& callback, const std::string& message) const {
        const auto before = scratch.readAllFiles();
        const ProcessResult process = callback();
        EXPECT_EQ(process.exitCode, 2);
        EXPECT_THAT(process.err, HasSubstr(message));
        EXPECT_EQ(scratch.readAllFiles(), before);
    }

    ScratchDirectory scratch;
};

TEST_F(Outputs, OverwritingRequiresForce) {
    ASSERT_EQ(runTable("one_bad.csv", false).exitCode, 0);
    expectError([&] { return runTable("two_bad.csv", false); }, "--force");
}

TEST_F(Outputs, BlockedDeliveryRemovesStaleCleanFile) {
    ASSERT_EQ(runTable("one_bad.csv").exitCode, 0);
    ASSERT_EQ(runTable("two_bad.csv").exitCode, 1);
    Strings names;
    for (const auto& entry : std::filesystem::directory_iterator(scratch.getPath("out")))
        names.push_back(entry.path().filename());
    EXPECT_THAT(names, ::testing::UnorderedElementsAre("quarantine.csv", "failures.csv", "result.json"));
    EXPECT_EQ(
        scratch.readFile("out/failures.csv"),
        "\uFEFFrow,test,action,column,value,suggested_value\n3,valid_n_type,drop,n,x,\n4,valid_n_type,drop,n,y,\n");
}

TEST_F(Outputs, PreservesEachEditedQuarantineFile) {
    for (const std::string copy : {"1", "2"}) {
        runTable("one_bad.csv");
        scratch.writeFile("out/quarantine.csv", "edit " + copy);
        EXPECT_THAT(runTable("one_bad.csv").err, HasSubstr("quarantine.edited-" + copy));
    }
    EXPECT_EQ(scratch.readFile("out/quarantine.edited-1.csv"), "edit 1");
    EXPECT_EQ(scratch.readFile("out/quarantine.edited-2.csv"), "edit 2");
}

TEST_F(Outputs, NeverOverwritesInput) {
    runTable("one_bad.csv");
    create_symlink(scratch.getPath("out/clean.csv"), scratch.getPath("link.csv"));
    expectError([&] { return runTable("out/clean.csv"); }, "never overwritten");
    expectError([&] { return runTable("link.csv"); }, "never overwritten");
    expectError(
        [&] {
            return scratch.runProgram(
                "sh", {"-c", "\"$0\" run suite.yaml - --out out --force < out/clean.csv", ROWGATE_PROGRAM});
        },
        "never overwritten");
}

TEST_F(Outputs, BadInputChangesNothing) {
    runTable("one_bad.csv");
    scratch.writeFile("latin.csv", "id,n\nZ\xFCrich,1\n");
    scratch.writeFile("empty.csv", "");
    expectError([&] { return runTable("latin.csv"); }, "latin.csv:2");
    expectError([&] { return runTable("empty.csv"); }, "empty");
    expectError([&] { return runTable("absent.csv"); }, "absent.csv");
    expectError([&] { return runTable("out"); }, "directory");
}

TEST_F(Outputs, FullDiskChangesNothing) {
    std::string table = "id,n\n";
    for (int row = 0; row < 100000; ++row) table += "a,1\n";
    scratch.writeFile("large.csv", table);
    const auto runWithSizeLimit = [&] {
        return scratch.runProgram(
            "sh", {"-c", "ulimit -f 100; exec \"$0\" run suite.yaml large.csv --out out/new --force", ROWGATE_PROGRAM});
    };
    expectError(runWithSizeLimit, "Cannot write");
}

TEST_F(Outputs, RollsBackWhenHistoryWriteFails) {
    runTable("one_bad.csv");
    scratch.writeFile("out/quarantine.csv", "edited");
    Database(scratch.getPath("suite.history.sqlite"), Database::Access::Update, {}).execute("PRAGMA user_version = 99");
    expectError([&] { return runTable("two_bad.csv"); }, "newer Rowgate");
}

TEST_F(Outputs, ReportRequiresRegularFileAndPreservesSymlinkAndPermissions) {
    const auto saveJunit = [&](const std::string& name) {
        return scratch.runCli({"run", "suite.yaml", "one_bad.csv", "--out", "out", "--junit", name});
    };
    scratch.runProgram("mkfifo", {"pipe"});
    expectError([&] { return saveJunit("pipe"); }, "needs a file");
    expectError([&] { return saveJunit("absent/junit.xml"); }, "absent");
    permissions(scratch.writeFile("kept/junit.xml", "earlier"), std::filesystem::perms::owner_all);
    create_symlink("kept/junit.xml", scratch.getPath("link.xml"));
    ASSERT_EQ(saveJunit("link.xml").exitCode, 0);
    EXPECT_THAT(scratch.readFile("kept/junit.xml").value_or(""), HasSubstr("<testsuites"));
    EXPECT_EQ(status(scratch.getPath("link.xml")).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(Outputs, HistoryStoresNoCellValues) {
    runTable("one_bad.csv");
    EXPECT_THAT(scratch.readFile("suite.history.sqlite").value_or("secret"), Not(HasSubstr("secret")));
    EXPECT_EQ(Database(scratch.getPath("suite.history.sqlite"), Database::Access::Read, {})
                  .execute("SELECT failed FROM results WHERE test = 'valid_n_type'"),
              1);
}

TEST_F(Outputs, OmitsForbiddenValuesEvenFromMalformedRows) {
    scratch.writeSuite(
        "tier: bronze\nschema: {columns: [{name: a}, {name: ssn, presence: forbidden}, {name: b, type: integer}]}");
    scratch.writeFile(
        "t.csv",
        "a,ssn,b\n1,SECRET,2\n1,SECRET,x\nSECRET,2\n1,1,SECRET,2\n\"1,SECRET,2\n1,SECRET,2,3\n1,SECRET,4\n1,"
        "SECRET,5\n");
    const ProcessResult process = runTable("t.csv");
    ASSERT_EQ(process.exitCode, 0) << process.err;
    EXPECT_THAT(process.out, HasSubstr("4 quarantined"));
    for (const auto& [name, content] : scratch.readAllFiles()) {
        EXPECT_TRUE(name == "t.csv" || !content.contains("SECRET")) << name;
    }
}

}  // namespace
}  // namespace rowgate::test
