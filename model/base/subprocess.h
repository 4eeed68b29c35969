#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/base/file.h"
#include "model/base/progress.h"

class QProcess;

namespace rowgate {

/// A child process, terminated on destruction. Single-threaded.
class Subprocess {
public:
    struct Options {
        Path executable;
        std::vector<std::string> arguments{};
        std::map<std::string, std::string> environment{};  // Added to the inherited environment.
        Path workingDirectory{};
        const File* output = nullptr;  // Receives standard output.
        int killTimeoutMs = 0;         // The delay between closing standard input and killing.
    };

    /// Searches `PATH`. Throws `notFoundMessage` if `name` is not found.
    static Path findExecutable(const std::string& name, const Message& notFoundMessage);

    Subprocess(const Options& options, Progress& progress);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    void write(std::string_view text);
    /// Empty optional once the process has exited and its output is consumed.
    std::optional<std::string> readLine();
    /// Closes standard input first. False if the process failed.
    bool waitForExit();
    /// The last 4000 bytes.
    [[nodiscard]] std::string getStderr() const;

private:
    void drainStderr();

    std::unique_ptr<QProcess> process_;
    Progress& progress_;
    int killTimeoutMs_;
    std::string stderrTail_;
};

}  // namespace rowgate
