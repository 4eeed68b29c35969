#pragma once

#include <map>

#include "ui/common/theme.h"
#include "ui/session/session.h"

namespace rowgate::ui {

/// Caches the failed tests of each row, from the newest run that covers it. GUI thread only.
class CellFailureCache {
public:
    explicit CellFailureCache(const Session& session) : session_(session) {}

    /// Returns `Default` if no test fails. Without `position`, covers the whole row.
    [[nodiscard]] StatusColor getColor(RowNumber number, std::optional<std::size_t> position) const;

    /// Returns one line per failed test.
    [[nodiscard]] QString getReasons(const Row& row, std::optional<std::size_t> position) const;

    /// Returns the suggested replacement for a failing cell, from the current run only.
    [[nodiscard]] std::optional<std::string> getSuggestedValue(const Row& row, std::size_t position) const;

    /// Call when the results change.
    void clear() { failures_.clear(); }

private:
    struct FailedTest {
        std::shared_ptr<const Run> run;
        std::size_t test;

        [[nodiscard]] bool coversColumn(std::optional<std::size_t> position) const;
    };

    [[nodiscard]] const std::vector<FailedTest>& getFailures(RowNumber number) const;

    const Session& session_;
    mutable std::map<RowNumber, std::vector<FailedTest>> failures_;
};

}  // namespace rowgate::ui
