#include "model/base/text.h"
#include "model/expr/functions.h"

namespace rowgate {
namespace {

template <auto Operation>
void applyBinary(CallContext& call) {
    const Decimal* const left = call.arguments[0]->number.data();
    const Decimal* const right = call.arguments[1]->number.data();
    Decimal* const results = call.output.number.data();
    State* const states = call.output.state.data();
    for (std::size_t row = 0, rowCount = call.output.size(); row < rowCount; ++row) {
        if (states[row] != State::Valid) continue;
        if (const std::optional<Decimal> result = Operation(left[row], right[row])) {
            results[row] = Decimal(result->getUnscaled(), result->getScale());
        } else {
            states[row] = State::Unreadable;
        }
    }
}

[[gnu::always_inline]] inline std::optional<Decimal> subtract(const Decimal& left, const Decimal& right) {
    return add(left, -right);
}

void computeAbs(const CallContext& call) {
    call.setNumber(call.getNumber(0).isNegative() ? -call.getNumber(0) : call.getNumber(0));
}

template <Rounding Direction>
void roundTo(const CallContext& call) {
    const std::optional<std::int64_t> scale = call.getArgumentCount() > 1 ? call.getNumber(1).toInt64() : 0;
    if (scale && std::abs(*scale) <= maxDigits) {
        call.setNumber(roundDecimal(call.getNumber(0), static_cast<int>(*scale), Direction));
    } else {
        call.setUnknown();
    }
}

void toNumber(const CallContext& call) {
    if (isNumber(call.node.operands[0]->type)) {
        call.setNumber(call.getNumber(0));
    } else {
        call.setNumber(call.node.operands[0]->type == Type::Text ? parsePlainNumber(trimWhitespace(call.getText(0)))
                                                                 : std::nullopt);
    }
}

}  // namespace

std::vector<Function> getNumberFunctions() {
    using enum FunctionId;
    return {
        {{"#+", "nn"}, Arithmetic, Type::Decimal, applyBinary<add>},
        {{"#-", "nn"}, Arithmetic, Type::Decimal, applyBinary<subtract>},
        {{"#*", "nn"}, Arithmetic, Type::Decimal, applyBinary<multiply>},
        {{"#/", "nn"}, Arithmetic, Type::Decimal, applyBinary<divide>},
        {{"MOD*", "nn", "number, divisor"}, Arithmetic, Type::Decimal, applyBinary<computeRemainder>},
        {{"ABS*", "n", "number"}, Abs, Type::Decimal, forEachRow<computeAbs>},
        {{"ROUND*", "nn?", "number, places"}, Round, Type::Decimal, forEachRow<roundTo<Rounding::HalfAway>>},
        {{"FLOOR* INT", "n", "number"}, Floor, Type::Integer, forEachRow<roundTo<Rounding::Down>>},
        {{"CEILING* CEIL*", "n", "number"}, Ceiling, Type::Integer, forEachRow<roundTo<Rounding::Up>>},
        {{"NUMBER VALUE", "x", "text"}, ToNumber, Type::Decimal, forEachRow<toNumber>},
    };
}

}  // namespace rowgate
