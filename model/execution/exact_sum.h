#pragma once

#include "model/value/decimal.h"

namespace rowgate {

/// An exact decimal sum. Its results are nullopt once it exceeds 38 digits.
class ExactSum {
public:
    void add(const Decimal& value) {
        // Cannot overflow: a table has at most four billion rows.
        if (value.getScale() == total_.getScale() && value.fitsInt64() && total_.fitsInt64()) {
            total_ = Decimal(total_.getUnscaled() + value.getUnscaled(), total_.getScale());
        } else if (const std::optional<Decimal> sum = rowgate::add(total_, value)) {
            total_ = *sum;
        } else {
            overflowed_ = true;
        }
    }

    void add(const ExactSum& other) {
        add(other.total_);
        overflowed_ = overflowed_ || other.overflowed_;
    }

    [[nodiscard]] std::optional<Decimal> getTotal() const { return overflowed_ ? std::nullopt : std::optional(total_); }
    [[nodiscard]] std::optional<Decimal> getMean(std::uint64_t count) const {
        return overflowed_ ? std::nullopt : divide(total_, Decimal(count));
    }

private:
    Decimal total_{0};
    bool overflowed_ = false;
};

}  // namespace rowgate
