#pragma once

#include <expected>

#include "model/base/message.h"
#include "model/value/decimal.h"

namespace rowgate {

/// The reference for drift tests: `fixedCount`, or the median of the latest `runCount` runs.
struct Baseline {
    static constexpr std::size_t maxRunCount = 1000;

    std::optional<std::int64_t> fixedCount{};
    std::size_t runCount = 1;

    /// Accepts `previous`, `median 7` or a row count.
    static std::expected<Baseline, Message> parse(std::string_view text);

    /// `history` is ordered newest first.
    [[nodiscard]] std::optional<Decimal> computeRowCount(std::vector<std::uint64_t> history) const;
    [[nodiscard]] Message describe() const;
};

}  // namespace rowgate
