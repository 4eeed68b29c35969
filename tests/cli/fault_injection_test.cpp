#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QElapsedTimer>
#include <ranges>

#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::HasSubstr;
using Files = std::map<std::string, std::string>;

/// Injects faults into a run that replaces the outputs of a previous run.
class FaultInjection : public ::testing::Test {
protected:
    /// Writes every kind of output, and spools its table.
    static constexpr std::string_view runCommand =
        "\"$0\" run suite.yaml $table --out out --force --xlsx --junit out/junit.xml --report out/report.html";

    FaultInjection() {
        scratch.writeSuite(
            "tier: silver\nschema: {columns: [{name: id}, {name: n, type: integer}]}\n"
            "tests: [{kind: unique, column: id}]\ngate: {max_bad_rows: 50%}\n");
        std::string table = "id,n\n";
        for (int row = 0; row < rowCount; ++row) table.append(std::to_string(row)) += row % 100 == 0 ? ",x\n" : ",1\n";
        scratch.writeFile("new.csv", table);
        scratch.writeFile("old.csv", "id,n\na,1\nb,x\nc,3\n");
        runShell("mkdir tmp; gzip -k new.csv");
        QElapsedTimer timer;
        timer.start();
        EXPECT_EQ(runShell("table=new.csv.gz; " + std::string(runCommand)).exitCode, 0);
        runMicroseconds = static_cast<std::size_t>(timer.nsecsElapsed() / 1000);
        newOutputs = readOutputs();
        restoreOutputs();
    }

    ProcessResult runShell(const std::string& script) const {
        return scratch.runProgram("bash",
                                  {"-c", "export TMPDIR=$PWD/tmp; table=new.csv.gz; " + script, ROWGATE_PROGRAM});
    }

    void restoreOutputs() {
        EXPECT_EQ(runShell("rm -f *.sqlite*; table=old.csv; " + std::string(runCommand)).exitCode, 0);
        oldOutputs = readOutputs();
    }

    /// Returns the files in subdirectories. Files that contain timestamps are reduced to a stable part.
    [[nodiscard]] Files readOutputs() const {
        Files files;
        for (const auto& [name, bytes] : scratch.readAllFiles()) {
            if (!name.contains('/')) continue;
            if (name.ends_with(".html") || name.ends_with(".xml")) {
                files[name] = bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 8));
            } else if (name.ends_with(".json")) {
                files[name] = nlohmann::json::parse(bytes)["fingerprint"];
            } else {
                files[name] = name.ends_with(".xlsx") ? scratch.runCli({"preview", name, "--sheet", "2"}).out : bytes;
            }
        }
        return files;
    }

    /// Returns a random delay within the duration of a run, in seconds.
    std::string pickDelay() { return std::to_string(rng.nextBelow(runMicroseconds) + 1) + "e-6"; }

    /// Expects that all outputs were saved, or exit code 2 and no change.
    void expectAtomicSave(const ProcessResult& process) {
        EXPECT_THAT(process.exitCode, ::testing::AnyOf(0, 2)) << process.err;
        const bool isSaved = process.exitCode == 0 || process.err.starts_with("Standard output");
        EXPECT_TRUE(readOutputs() == (isSaved ? newOutputs : oldOutputs)) << process.exitCode << process.err;
        if (isSaved) restoreOutputs();
    }

    /// Expects complete files, clean.csv only with its own run's outputs, and no leftovers after the next run.
    void expectNoPartialFiles() {
        Files actual = readOutputs();
        const bool isNew = actual.contains("out/clean.csv") && actual["out/clean.csv"] == newOutputs["out/clean.csv"];
        for (const auto& [name, bytes] : actual) {
            const std::string outputName = name.starts_with("out/.earlier-1-") ? "out/" + name.substr(15) : name;
            // The XLSX library briefly creates an empty, named temporary file.
            if (bytes.empty() && name.starts_with("out/tmp.")) continue;
            EXPECT_TRUE(newOutputs.contains(outputName)) << name;
            EXPECT_TRUE(bytes == newOutputs[outputName] || bytes == oldOutputs[outputName]) << name;
        }
        for (const std::string name : {"out/quarantine.csv", "out/failures.csv", "out/result.json"})
            EXPECT_TRUE(!actual.contains("out/clean.csv") || actual[name] == (isNew ? newOutputs : oldOutputs)[name])
                << name;
        EXPECT_EQ(scratch.runCli({"history", "suite.yaml"}).exitCode, 0);
        const Files before = oldOutputs;
        restoreOutputs();
        runShell("rm -f out/*.edited-* out/tmp.*");
        oldOutputs = readOutputs();
        EXPECT_TRUE(oldOutputs == before);
    }

    /// Makes strace inject `fault` at the first of `syscalls`, then at the second, and so on.
    void injectAtEachCall(const std::string& syscalls, const std::string& fault,
                          const std::function<void(const ProcessResult&)>& check) {
        // On one CPU a run has one thread, so the order of system calls is deterministic.
        const std::string stracePrefix =
            "taskset -c $(taskset -cp $$ | grep -oE '[0-9]+$') strace -o trace -e trace=" + syscalls +
            " -e inject=" + syscalls + ":" + fault + ":when=";
        int callNumber = 1;
        for (;; ++callNumber) {
            SCOPED_TRACE(syscalls + " " + std::to_string(callNumber));
            const ProcessResult process = runShell(
                stracePrefix + std::to_string(callNumber).append(" ").append(runCommand).append(" >/dev/null"));
            const std::string trace = scratch.readFile("trace").value_or("");
            check(process);
            if (!trace.contains("INJECTED") && !trace.contains("killed by")) break;
        }
        EXPECT_GT(callNumber, 2) << syscalls;
    }

    static constexpr int rowCount = 20000;
    ScratchDirectory scratch;
    Random rng{9};
    std::size_t runMicroseconds = 0;
    Files oldOutputs;
    Files newOutputs;
};

TEST_F(FaultInjection, KillLeavesNoPartialOrTemporaryFile) {
    for (int iteration = 0; iteration < 20; ++iteration) {
        runShell("timeout --foreground -s KILL " + pickDelay() + " " + std::string(runCommand));
        expectNoPartialFiles();
    }
}

TEST_F(FaultInjection, RealToolStraceKillsAtEachRenameLinkAndUnlink) {
    for (const std::string syscalls : {"rename", "linkat", "unlink"})
        injectAtEachCall(syscalls, "signal=KILL", [&](const ProcessResult&) { expectNoPartialFiles(); });
}

TEST_F(FaultInjection, RealToolStraceInjectsEnospcAtEachWrite) {
    for (const std::string syscalls : {"write", "pwrite64", "rename", "linkat"})
        injectAtEachCall(syscalls, "error=ENOSPC", [&](const ProcessResult& process) { expectAtomicSave(process); });
}

TEST_F(FaultInjection, SigintKeepsSaveAtomic) {
    constexpr int sigintExitCode = 130;  // SIGINT arrived before the handler was installed.
    for (int iteration = 0; iteration < 20; ++iteration) {
        ProcessResult process =
            runShell("timeout --foreground --preserve-status -s INT " + pickDelay() + " " + std::string(runCommand));
        if (process.exitCode == sigintExitCode) process.exitCode = 2;
        expectAtomicSave(process);
    }
}

TEST_F(FaultInjection, TruncatedOrReplacedTableGivesNoMixedResult) {
    runShell("head -n 10001 new.csv > half.csv; tr 1 2 < new.csv > other.csv");
    const auto getCounts = [](const ProcessResult& process) {
        const nlohmann::json result = nlohmann::json::parse(process.out);
        return nlohmann::json{result["fingerprint"], result["rows"], result["quarantined_rows"]};
    };
    for (const auto& [change, after] : {std::pair("truncate -r half.csv t.csv", "half.csv"),
                                        {"mv next.csv t.csv", "other.csv"},
                                        {"rm t.csv", "new.csv"}}) {
        const auto getExpectedCounts = [&](const std::string& table) {
            return getCounts(scratch.runCli({"run", "suite.yaml", table, "--json"}));
        };
        const std::vector expected{getExpectedCounts("new.csv"), getExpectedCounts(after)};
        for (int iteration = 0; iteration < 10; ++iteration) {
            const ProcessResult process =
                runShell("cp new.csv t.csv; cp other.csv next.csv; table=t.csv; (sleep " + pickDelay() + "; " + change +
                         ") & " + std::string(runCommand) + " --json; code=$?; wait; exit $code");
            if (process.exitCode == 2) {
                EXPECT_THAT(process.err, HasSubstr("t.csv"));
                expectAtomicSave(process);
                continue;
            }
            EXPECT_THAT(expected, ::testing::Contains(getCounts(process))) << change;
            if (process.exitCode == 0) {
                EXPECT_EQ(std::ranges::count(readOutputs()["out/clean.csv"], '\n') - 1,
                          nlohmann::json::parse(process.out)["clean_rows"]);
            }
            restoreOutputs();
        }
    }
}

TEST_F(FaultInjection, ReadOnlyDirectoryChangesNothing) {
    // File permissions apply to root only without CAP_DAC_OVERRIDE.
    const std::string dropPrivileges =
        "$( ((EUID)) || echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override) ";
    for (const std::string readOnlyPath : {"out", "tmp", ".", "suite.history.sqlite"}) {
        const ProcessResult process = runShell(std::string("l=")
                                                   .append(readOnlyPath)
                                                   .append("; chmod a-w $l; ")
                                                   .append(dropPrivileges)
                                                   .append(runCommand)
                                                   .append("; code=$?; chmod u+w $l; exit $code"));
        EXPECT_EQ(process.exitCode, 2) << readOnlyPath;
        EXPECT_THAT(process.err, ::testing::Not(HasSubstr("unexpected")));
        expectAtomicSave(process);
    }
}

TEST_F(FaultInjection, ClosedPipeExitsTwo) {
    for (const std::string command :
         {"preview new.csv --rows 0", "run suite.yaml new.csv --json", "suggest new.csv", "schema"}) {
        const ProcessResult process = runShell("exec 3> >(true); wait $!; \"$0\" " + command + " >&3");
        EXPECT_EQ(process.exitCode, 2) << command;
        EXPECT_THAT(process.err, HasSubstr("Standard output"));
    }
    expectAtomicSave(runShell("head -c -100 new.csv.gz | { table=-; " + std::string(runCommand) + "; }"));
}

TEST_F(FaultInjection, RealToolStraceSeesEachFileAndDirectoryFlushed) {
    ASSERT_EQ(
        runShell("strace -f -y -e trace=fsync,fdatasync,linkat,rename -o trace " + std::string(runCommand)).exitCode,
        0);
    const std::string trace = scratch.readFile("trace").value();
    const std::size_t published = trace.rfind("out/clean.csv\"");
    ASSERT_NE(published, std::string::npos) << trace;
    std::size_t flushCount = 0;
    for (const auto line : std::views::split(std::string_view(trace).substr(0, published), '\n'))
        flushCount += std::string_view(line).contains("sync(") && std::string_view(line).contains("/out/") ? 1 : 0;
    EXPECT_GE(flushCount, newOutputs.size()) << trace;
    EXPECT_THAT(trace.substr(published), HasSubstr("/out>)"));
    EXPECT_THAT(trace, HasSubstr("history.sqlite>)"));
}

TEST_F(FaultInjection, ConcurrentRunsLeaveOneCompleteOutputSet) {
    const std::string run = "\"$0\" run suite.yaml --no-history --out both --force ";
    const std::string both = run + "old.csv & " + run + "other.csv && wait $!";
    scratch.writeFile("other.csv", "id,n\nz,1\ny,x\nw,3\n");
    for (int iteration = 0; iteration < 15; ++iteration) {
        EXPECT_EQ(runShell(both).exitCode, 0);
        const bool isOld = scratch.readFile("both/result.json").value().contains("old.csv");
        EXPECT_EQ(scratch.readFile("both/clean.csv"), isOld ? "id,n\na,1\nc,3\n" : "id,n\nz,1\nw,3\n");
        EXPECT_THAT(scratch.readFile("both/quarantine.csv").value(), HasSubstr(isOld ? ",b,x," : ",y,x,"));
        EXPECT_EQ(runShell("ls -A both | wc -l").out, "4\n");
    }
}

}  // namespace
}  // namespace rowgate::test
