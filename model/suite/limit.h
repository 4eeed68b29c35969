#pragma once

#include <expected>

#include "model/base/message.h"
#include "model/value/decimal.h"

namespace rowgate {

/// An absolute amount, such as a row count, or a percentage of a total.
struct Limit {
    Decimal amount{0};
    bool isPercent = false;

    /// Accepts a row count (`75`) or a percentage (`2%`).
    static std::expected<Limit, Message> parse(std::string_view text);
    /// Like `parse`, but also accepts a fractional amount (`0.01`).
    static std::expected<Limit, Message> parseTolerance(std::string_view text);

    /// Exact. A percentage applies to the magnitude of `total`. Returns zero on overflow.
    [[nodiscard]] Decimal toAbsolute(const Decimal& total) const;
    [[nodiscard]] bool isExceeded(std::uint64_t count, std::uint64_t total) const {
        return Decimal(count) > toAbsolute(Decimal(total));
    }
    /// Whether `value` differs from `target` by at most `toAbsolute(target)`. False if the difference overflows.
    [[nodiscard]] bool isWithin(const Decimal& value, const Decimal& target) const;

    [[nodiscard]] NumberText toText() const { return NumberText(amount.toString() + (isPercent ? "%" : "")); }

    [[nodiscard]] Message describe() const;
};

}  // namespace rowgate
