#pragma once

#include <QTemporaryDir>
#include <functional>
#include <map>
#include <optional>

#include "model/service/job.h"

namespace rowgate::test {

using Rows = std::vector<RowNumber>;
using Strings = std::vector<std::string>;

struct ProcessResult {
    int exitCode;
    std::string out;
    std::string err;
};

/// A temporary directory, removed on destruction, that is the working directory of the programs it runs.
class ScratchDirectory {
public:
    [[nodiscard]] Path getPath(const std::string& name = "") const {
        return Path(directory_.path().toStdString()) / name;
    }
    Path writeFile(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::optional<std::string> readFile(const std::string& name) const;

    /// Returns the content of each entry by relative path, recursively.
    [[nodiscard]] std::map<std::string, std::string> readAllFiles() const;

    /// Writes `suite.yaml`: the version, the name `case`, then `body`.
    Path writeSuite(const std::string& body) const;

    /// Runs in-process. `table` is the table's content.
    [[nodiscard]] Run runSuite(const std::string& suite, std::string_view table, ExecutionOptions options = {}) const;

    ProcessResult runProgram(const std::string& program, const Strings& arguments, std::string_view input = "") const;
    ProcessResult runCli(const Strings& arguments, std::string_view input = "") const {
        return runProgram(ROWGATE_PROGRAM, arguments, input);
    }

private:
    QTemporaryDir directory_;
};

Rows getFailingRows(const Run& run, std::string_view name);

/// Returns the error messages of `callback`, or an empty string on success.
std::string captureErrors(const std::function<void()>& callback);

/// Output of the byte-by-byte reference parser that the SIMD scanner is tested against.
struct NaiveRecord {
    Strings cells;
    std::string bytes;
    bool hasBrokenQuote = false;

    bool operator==(const NaiveRecord&) const = default;
};
std::vector<NaiveRecord> parseNaively(std::string_view text, const Dialect& dialect = {});

}  // namespace rowgate::test
