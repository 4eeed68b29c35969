#pragma once

#include "model/execution/run.h"

namespace rowgate::cli {

/// The result of each table of a delivery.
class DeliverySummary {
public:
    DeliverySummary(std::string suite, const std::vector<Path>& ignored);

    void addRun(const Run& run, std::string json);
    void addError(const Path& table, const Errors& errors);

    /// The worst verdict; unset if any table has none.
    [[nodiscard]] std::optional<Verdict> getVerdict() const;
    void printText() const;
    void printJson() const;

private:
    struct Entry {
        Path table;
        std::optional<Verdict> verdict;
        std::string finding;
        std::string json{};
        std::vector<Notice> notices{};
    };

    std::string suite_;
    std::vector<Notice> notices_;
    std::vector<Entry> entries_;
    std::uint64_t rowCount_ = 0;
    std::uint64_t quarantinedCount_ = 0;
};

}  // namespace rowgate::cli
