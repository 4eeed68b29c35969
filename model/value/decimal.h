#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

namespace rowgate {

__extension__ using Int128 = __int128;

constexpr int maxDigits = 38;

inline constexpr auto powersOfTen = [] {
    std::array<Int128, maxDigits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
    return powers;
}();

/// An exact number of up to 38 digits: unscaled × 10^-scale. Also represents dates and times, in seconds.
class Decimal {
public:
    /// The maximum absolute scale, which covers the range of a double.
    static constexpr int maxScale = 400;

    Decimal() = default;
    constexpr explicit Decimal(Int128 unscaled, int scale = 0)
        : low_(static_cast<std::uint64_t>(unscaled)), high_(static_cast<std::int64_t>(unscaled >> 64)), scale_(scale) {}

    [[nodiscard]] constexpr Int128 getUnscaled() const { return static_cast<Int128>(high_) << 64 | low_; }
    [[nodiscard]] constexpr int getScale() const { return static_cast<int>(scale_); }
    [[nodiscard]] constexpr bool isZero() const { return getUnscaled() == 0; }
    [[nodiscard]] constexpr bool isNegative() const { return high_ < 0; }
    [[nodiscard]] constexpr bool fitsInt64() const { return high_ == static_cast<std::int64_t>(low_) >> 63; }
    constexpr Decimal operator-() const { return Decimal(-getUnscaled(), getScale()); }

    /// The canonical form: no trailing zeros in the unscaled value.
    [[nodiscard]] Decimal normalize() const;

    /// Empty unless the value is an integer in range.
    [[nodiscard]] std::optional<std::int64_t> toInt64() const {
        if (scale_ != 0) return scaledToInt64();
        return fitsInt64() ? std::optional(static_cast<std::int64_t>(low_)) : std::nullopt;
    }

    /// Plain notation, preserving the scale.
    [[nodiscard]] std::string toString() const;
    [[nodiscard]] double toDouble() const;

    friend std::strong_ordering operator<=>(const Decimal& left, const Decimal& right) {
        const auto [a, b] = alignScales(left, right);
        return a <=> b;
    }
    friend bool operator==(const Decimal& left, const Decimal& right) { return std::is_eq(left <=> right); }

    /// Returns two integers that compare as `left` and `right` do.
    [[gnu::always_inline]] static std::pair<Int128, Int128> alignScales(const Decimal& left, const Decimal& right) {
        const std::int64_t shift = left.scale_ - right.scale_;
        if (shift == 0) return {left.getUnscaled(), right.getUnscaled()};
        if (shift > 0 && shift <= 18 && right.fitsInt64()) return {left.getUnscaled(), right.scaleUp(shift)};
        if (shift < 0 && shift >= -18 && left.fitsInt64()) return {left.scaleUp(-shift), right.getUnscaled()};
        return {compareSlow(left, right), 0};
    }

private:
    [[nodiscard]] Int128 scaleUp(std::int64_t decimalPlaces) const {
        return static_cast<Int128>(static_cast<std::int64_t>(low_)) *
               static_cast<std::int64_t>(powersOfTen[static_cast<std::size_t>(decimalPlaces)]);
    }
    [[nodiscard]] std::optional<std::int64_t> scaledToInt64() const;
    static int compareSlow(const Decimal& left, const Decimal& right);

    // Three words; an aligned 128-bit member would need four.
    std::uint64_t low_;
    std::int64_t high_;
    std::int64_t scale_;
};

// Arithmetic is exact, and returns an empty optional on overflow or division by zero.

std::optional<Decimal> addChecked(const Decimal& left, const Decimal& right);
std::optional<Decimal> multiplyChecked(const Decimal& left, const Decimal& right);

/// 64-bit operands cannot overflow, so they skip the check.
[[gnu::always_inline]] inline std::optional<Decimal> add(const Decimal& left, const Decimal& right) {
    if (!left.fitsInt64() || !right.fitsInt64() || std::abs(left.getScale() - right.getScale()) > 18) [[unlikely]]
        return addChecked(Decimal(left), Decimal(right));
    const auto [one, other] = Decimal::alignScales(left, right);
    return Decimal(one + other, std::max(left.getScale(), right.getScale()));
}

[[gnu::always_inline]] inline std::optional<Decimal> multiply(const Decimal& left, const Decimal& right) {
    const int scale = left.getScale() + right.getScale();
    if (!left.fitsInt64() || !right.fitsInt64() || std::abs(scale) > Decimal::maxScale) [[unlikely]]
        return multiplyChecked(Decimal(left), Decimal(right));
    return Decimal(
        Int128{static_cast<std::int64_t>(left.getUnscaled())} * static_cast<std::int64_t>(right.getUnscaled()), scale);
}

/// Rounds to 18 decimal places, half away from zero.
std::optional<Decimal> divide(const Decimal& dividend, const Decimal& divisor);

/// Has the dividend's sign, as in SQL.
std::optional<Decimal> computeRemainder(const Decimal& dividend, const Decimal& divisor);

enum class Rounding : std::uint8_t { HalfAway, Down, Up };
Decimal roundDecimal(const Decimal& value, int decimalPlaces, Rounding rounding = Rounding::HalfAway);

}  // namespace rowgate
