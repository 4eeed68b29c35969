#include "model/expr/builder.h"
#include "model/expr/functions.h"

namespace rowgate {

/// Functions that expand to existing node kinds.
std::vector<Function> getShorthandFunctions() {
    using namespace build;
    const auto define = [](const FunctionSignature& signature, decltype(Function::expand) expand) {
        Function function{signature};
        function.expand = expand;
        return function;
    };
    return {
        define({"IF* IIF", "xxx", "condition, then, otherwise"},
               [](const auto& arguments, auto) { return makeCase(arguments); }),
        define({"AND", "x+", "condition, …"}, [](const auto& arguments, auto) { return makeAnd(arguments); }),
        define({"OR", "x+", "condition, …"}, [](const auto& arguments, auto) { return makeOr(arguments); }),
        define({"ISBLANK ISNULL*", "x", "value"},
               [](const auto& arguments, auto) { return makeHasState(arguments[0], State::Empty); }),
        define({"NULLIF*", "xx", "value, other"},
               [](const auto& arguments, auto) {
                   return makeCase(
                       {makeComparison(Comparison::Equal, arguments[0], arguments[1]), makeNull(), arguments[0]});
               }),
        define({"MATCHES", "tt", "text, 'pattern'"},
               [](const auto& arguments, auto) { return makeMatches(arguments[0], getLiteralText(arguments[1])); }),
        define({"TODAY CURRENT_DATE*", ""},
               [](const auto&, std::int64_t now) {
                   return build::makeClock(now - toCivil(Decimal(now)).secondOfDay, Type::Date);
               }),
        define({"NOW* CURRENT_TIMESTAMP*", ""},
               [](const auto&, std::int64_t now) { return build::makeClock(now, Type::DateTime); }),
    };
}

}  // namespace rowgate
