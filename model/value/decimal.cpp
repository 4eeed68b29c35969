#include "model/value/decimal.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>

namespace rowgate {
namespace {

__extension__ using UInt128 = unsigned __int128;

constexpr int quotientScale = 18;

Int128 getMagnitude(Int128 value) {
    return value < 0 ? -value : value;
}

Int128 getPowerOfTen(int exponent) {
    return powersOfTen[static_cast<std::size_t>(exponent)];
}

/// Requires a positive divisor. Uses 64-bit division if possible, as there is no 128-bit instruction.
[[gnu::always_inline]] inline std::pair<Int128, Int128> divideWithRemainder(Int128 value, Int128 denominator) {
    const bool fits = Decimal(value).fitsInt64() && Decimal(denominator).fitsInt64();
    const Int128 quotient =
        fits ? static_cast<std::int64_t>(value) / static_cast<std::int64_t>(denominator) : value / denominator;
    return {quotient, value - quotient * denominator};
}

int countDigits(Int128 value) {
    const auto magnitude = static_cast<UInt128>(getMagnitude(value));
    const auto high = static_cast<std::uint64_t>(magnitude >> 64U);
    const int bits =
        high != 0 ? 128 - std::countl_zero(high) : 64 - std::countl_zero(static_cast<std::uint64_t>(magnitude));
    const int minDigits = bits * 1233 / 4096;  // Just under log10(2).
    return minDigits + (getMagnitude(value) >= getPowerOfTen(minDigits) ? 1 : 0);
}

std::optional<Decimal> makeChecked(Int128 unscaled, int scale) {
    if (unscaled >= getPowerOfTen(maxDigits) || unscaled <= -getPowerOfTen(maxDigits) ||
        std::abs(scale) > Decimal::maxScale)
        return {};
    return Decimal(unscaled, scale);
}

/// The unscaled value at `scale`, which must be at least `value`'s scale.
std::optional<Int128> rescale(const Decimal& value, int scale) {
    const int shift = scale - value.getScale();
    if (shift == 0 || value.isZero()) return value.getUnscaled();
    if (shift > maxDigits || getMagnitude(value.getUnscaled()) >= getPowerOfTen(maxDigits - shift)) return {};
    return value.getUnscaled() * getPowerOfTen(shift);
}

/// Applies `operation`, and on overflow retries with normalized operands.
template <class Operation>
std::optional<Decimal> applyExact(const Decimal& left, const Decimal& right, Operation operation) {
    const std::optional<Decimal> result = operation(left, right);
    return result ? result : operation(left.normalize(), right.normalize());
}

/// Applies `operation` to the unscaled values at their common scale.
template <class Operation>
std::optional<Decimal> applyAligned(const Decimal& left, const Decimal& right, Operation operation) {
    return applyExact(left, right, [&](const Decimal& a, const Decimal& b) -> std::optional<Decimal> {
        const int scale = std::max(a.getScale(), b.getScale());
        const std::optional<Int128> x = rescale(a, scale);
        const std::optional<Int128> y = rescale(b, scale);
        Int128 unscaled = 0;
        if (!x || !y || !operation(*x, *y, unscaled)) return {};
        return makeChecked(unscaled, scale);
    });
}

/// One step of long division. Adds ten times, as `remainder * 10` could overflow.
int computeNextDigit(Int128& remainder, Int128 divisor) {
    const auto modulus = static_cast<UInt128>(divisor);
    int digit = 0;
    UInt128 sum = 0;
    for (int i = 0; i < 10; ++i) {
        sum += static_cast<UInt128>(remainder);
        if (sum >= modulus) {
            sum -= modulus;
            ++digit;
        }
    }
    remainder = static_cast<Int128>(sum);
    return digit;
}

}  // namespace

int Decimal::compareSlow(const Decimal& left, const Decimal& right) {
    const int scale = std::max(left.getScale(), right.getScale());
    const std::optional<Int128> a = rescale(left, scale);
    const std::optional<Int128> b = rescale(right, scale);
    // A number that overflows at the common scale has the greater magnitude.
    if (!a) return left.isNegative() ? -1 : 1;
    if (!b) return right.isNegative() ? 1 : -1;
    return static_cast<int>(*a > *b) - static_cast<int>(*a < *b);
}

Decimal Decimal::normalize() const {
    if (isZero()) return Decimal(0);
    if (low_ % 2 != 0) return *this;
    auto strip = [scale = getScale()](auto unscaled) mutable {
        for (; unscaled % 10 == 0; --scale) unscaled /= 10;
        return Decimal(static_cast<Int128>(unscaled), scale);
    };
    if (fitsInt64()) return strip(static_cast<std::int64_t>(low_));
    // Unsigned, so the compiler replaces the division with a multiplication.
    const Decimal magnitude = strip(static_cast<UInt128>(getMagnitude(getUnscaled())));
    return isNegative() ? -magnitude : magnitude;
}

std::optional<std::int64_t> Decimal::scaledToInt64() const {
    const Decimal value = scale_ > 0 ? normalize() : *this;
    const std::optional<Int128> unscaled = value.getScale() > 0 ? std::nullopt : rescale(value, 0);
    if (!unscaled || !Decimal(*unscaled).fitsInt64()) return {};
    return static_cast<std::int64_t>(*unscaled);
}

std::string Decimal::toString() const {
    const Int128 magnitude = getMagnitude(getUnscaled());
    std::string result =
        std::to_string(static_cast<std::uint64_t>(fitsInt64() ? magnitude : magnitude % getPowerOfTen(19)));
    if (!fitsInt64() && magnitude >= getPowerOfTen(19)) {
        result.insert(0, 19 - result.size(), '0');
        result.insert(0, std::to_string(static_cast<std::uint64_t>(magnitude / getPowerOfTen(19))));
    }
    const auto decimalPlaces = static_cast<std::size_t>(std::abs(getScale()));
    if (scale_ < 0 && !isZero()) result.append(decimalPlaces, '0');
    if (scale_ > 0) {
        if (result.size() <= decimalPlaces) result.insert(0, decimalPlaces + 1 - result.size(), '0');
        result.insert(result.size() - decimalPlaces, 1, '.');
    }
    return isNegative() ? "-" + result : result;
}

double Decimal::toDouble() const {
    // Both operands are exact as doubles, so the quotient is correctly rounded.
    constexpr std::int64_t maxExactInteger = std::int64_t{1} << 53;
    if (scale_ >= 0 && scale_ <= 18 && getUnscaled() <= maxExactInteger && getUnscaled() >= -maxExactInteger) {
        return static_cast<double>(static_cast<std::int64_t>(low_)) /
               static_cast<double>(static_cast<std::int64_t>(powersOfTen[static_cast<std::size_t>(scale_)]));
    }
    const std::string digits = toString();
    double value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::optional<Decimal> addChecked(const Decimal& left, const Decimal& right) {
    return applyAligned(left, right,
                        [](Int128 x, Int128 y, Int128& sum) { return !__builtin_add_overflow(x, y, &sum); });
}

std::optional<Decimal> computeRemainder(const Decimal& dividend, const Decimal& divisor) {
    if (divisor.isZero()) return {};
    return applyAligned(dividend, divisor, [](Int128 x, Int128 y, Int128& remainder) {
        remainder = x % y;
        return true;
    });
}

std::optional<Decimal> multiplyChecked(const Decimal& left, const Decimal& right) {
    return applyExact(left, right, [](const Decimal& a, const Decimal& b) -> std::optional<Decimal> {
        Int128 unscaled = 0;
        if (__builtin_mul_overflow(a.getUnscaled(), b.getUnscaled(), &unscaled)) return {};
        return makeChecked(unscaled, a.getScale() + b.getScale());
    });
}

std::optional<Decimal> divide(const Decimal& dividend, const Decimal& divisor) {
    if (divisor.isZero()) return {};
    const Int128 denominator = getMagnitude(divisor.getUnscaled());
    auto [unscaled, remainder] = divideWithRemainder(getMagnitude(dividend.getUnscaled()), denominator);
    int scale = dividend.getScale() - divisor.getScale();
    const Int128 sign = dividend.isNegative() == divisor.isNegative() ? 1 : -1;
    if (scale > quotientScale) return roundDecimal(Decimal(sign * unscaled, scale), quotientScale);
    while (remainder != 0 && scale < quotientScale) {
        const int freeDigits = maxDigits - countDigits(unscaled);
        if (freeDigits == 0) return {};
        const int step = std::min({quotientScale - scale, freeDigits, maxDigits - countDigits(remainder)});
        if (step > 0) {
            const auto [digits, nextRemainder] = divideWithRemainder(remainder * getPowerOfTen(step), denominator);
            unscaled = unscaled * getPowerOfTen(step) + digits;
            remainder = nextRemainder;
        } else {
            unscaled = unscaled * 10 + computeNextDigit(remainder, denominator);
        }
        scale += std::max(step, 1);
    }
    if (remainder >= denominator - remainder) ++unscaled;
    const Decimal quotient = Decimal(sign * unscaled, scale).normalize();
    return makeChecked(quotient.getUnscaled(), quotient.getScale());
}

Decimal roundDecimal(const Decimal& value, int decimalPlaces, Rounding rounding) {
    const int droppedDigits = value.getScale() - decimalPlaces;
    if (droppedDigits <= 0) return value;
    const bool dropsAll = droppedDigits > maxDigits;
    const auto [unscaled, remainder] = dropsAll
                                           ? std::pair<Int128, Int128>(0, value.getUnscaled())
                                           : divideWithRemainder(value.getUnscaled(), getPowerOfTen(droppedDigits));
    const bool roundsAway = rounding == Rounding::HalfAway
                                ? !dropsAll && getMagnitude(remainder) >= getPowerOfTen(droppedDigits) / 2
                                : remainder != 0 && (remainder > 0) == (rounding == Rounding::Up);
    const int step = remainder < 0 ? -1 : 1;
    return Decimal(roundsAway ? unscaled + step : unscaled, decimalPlaces);
}

}  // namespace rowgate
