#include "model/suite/limit.h"

#include "model/base/text.h"
#include "model/value/number_format.h"

namespace rowgate {

namespace {

Decimal getMagnitude(const Decimal& value) {
    return value.isNegative() ? -value : value;
}

}  // namespace

std::expected<Limit, Message> Limit::parseTolerance(std::string_view text) {
    const bool isPercent = text.ends_with('%');
    const std::optional<Decimal> amount =
        parsePlainNumber(trimWhitespace(text.substr(0, text.size() - (isPercent ? 1 : 0))));
    if (amount && !amount->isNegative()) return Limit{*amount, isPercent};
    return std::unexpected(
        Message::tr("%1 is neither an amount, such as 0.01, nor a percentage, such as 2.5%.").arg(quote(text)));
}

std::expected<Limit, Message> Limit::parse(std::string_view text) {
    std::expected<Limit, Message> limit = parseTolerance(text);
    // Within these bounds, a percentage of any row count is exact.
    if (!limit || limit->amount.getScale() > 9 || limit->amount >= Decimal(1, -15)) {
        return std::unexpected(
            Message::tr("%1 is neither a row count, such as 75, nor a percentage, such as 2.5%.").arg(quote(text)));
    }
    if (const Decimal& amount = limit->amount; !limit->isPercent && amount.getScale() > 0) {
        const Decimal percentage = amount <= Decimal(1) ? Decimal(amount.getUnscaled(), amount.getScale() - 2) : amount;
        return std::unexpected(Message::tr("%1 is not a whole number of rows. For a percentage, write %2.")
                                   .arg(quote(text))
                                   .arg(percentage.normalize().toString() + "%"));
    }
    return limit;
}

Decimal Limit::toAbsolute(const Decimal& total) const {
    return isPercent ? multiply(Decimal(amount.getUnscaled(), amount.getScale() + 2), getMagnitude(total))
                           .value_or(Decimal(0))
                     : amount;
}

bool Limit::isWithin(const Decimal& value, const Decimal& target) const {
    if (value == target) return true;
    const std::optional<Decimal> difference = add(value, -target);
    return difference && getMagnitude(*difference) <= toAbsolute(target);
}

Message Limit::describe() const {
    return isPercent ? Message::fromText(toText())
                     : Message::tr("%# [row|rows]", nullptr, amount.toInt64().value_or(0));
}

}  // namespace rowgate
