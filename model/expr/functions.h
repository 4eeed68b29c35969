#pragma once

#include <optional>
#include <span>

#include "model/expr/expression.h"

namespace rowgate {

/// The arguments and the output of a function call at `row`.
struct CallContext {
    const Expression& node;
    std::span<const Vector* const> arguments;
    Vector& output;
    std::size_t row = 0;

    [[nodiscard]] std::size_t getArgumentCount() const { return arguments.size(); }
    [[nodiscard]] std::string_view getText(std::size_t index) const { return arguments[index]->text[row]; }
    [[nodiscard]] const Decimal& getNumber(std::size_t index) const { return arguments[index]->number[row]; }

    /// An empty `number` makes the result unknown.
    void setNumber(const std::optional<Decimal>& number) const {
        if (!number) output.state[row] = State::Unreadable;
        output.number[row] = number ? Decimal(number->getUnscaled(), number->getScale()) : Decimal(0);
    }
    void setInteger(std::int64_t number) const { setNumber(Decimal(number)); }
    void setBoolean(bool boolean) const { output.boolean[row] = boolean ? 1 : 0; }
    void setText(std::string_view text) const { output.text[row] = output.arena.store(text); }
    void setUnknown() const { output.state[row] = State::Unreadable; }
};

/// Identifies a function to the backends, which switch over it exhaustively.
enum class FunctionId : std::uint8_t {
    Shorthand,  // Any function that has `expand`, and so never appears in a tree.
    Coalesce,
    Extremum,
    Length,
    Upper,
    Lower,
    FoldCase,
    Trim,
    Left,
    Right,
    Substring,
    Concat,
    Replace,
    Contains,
    StartsWith,
    EndsWith,
    ToText,
    Arithmetic,
    Abs,
    Round,
    Floor,
    Ceiling,
    ToNumber,
    DaysBetween,
    AddDays,
    LocalTime,
    Year,
    Month,
    Day,
    Weekday,
    Hour,
    Minute,
    Second,
    MakeDate,
    DateOf,
    CalendarDays,
    AddMonths,
    ParsesAs,
    FormatCheck,
};

/// The names and the arity of a function. No other table repeats them.
struct FunctionSignature {
    /// `nameList` has the name and then its aliases, separated by spaces. A name that starts with `#` is internal.
    /// A name ends with `*` if Spark SQL has a function of that name with the same meaning.
    ///
    /// `typeCodes` has a letter per parameter: `t` text, `n` number, `d` local date, `c` local date or time, `m` date
    /// or instant, `p` any type as text, `a` any common type, `o` any common ordered type, `x` any type.
    /// A final `?` makes the last parameter optional, and a final `+` makes it variadic.
    FunctionSignature(std::string_view nameList, std::string_view typeCodes, std::string_view parameterNames = "");

    /// Throws a `build::TypeError` unless the function takes `argumentCount` arguments.
    void checkArity(std::size_t argumentCount) const;

    std::vector<std::string_view> names;
    std::vector<std::string_view> sparkNames;
    std::string_view parameters;  // The letters of `typeCodes`.
    bool isLastOptional;
    bool isLastRepeated;
    std::string usage;  // Such as `LEFT(text, count)`; empty for an internal function.
};

struct Function : FunctionSignature {
    FunctionId id = FunctionId::Shorthand;
    std::optional<Type> resultType{};  // If empty, the first argument's type.
    /// Fills `output`, whose states are preset to the maximum of the argument states.
    void (*evaluate)(CallContext&) = nullptr;
    /// Builds a shorthand's nodes. `now` is the time of the run, in seconds.
    ExpressionPtr (*expand)(const std::vector<ExpressionPtr>& arguments, std::int64_t now) = nullptr;
};

/// Calls `Apply` for each row whose arguments are all valid.
template <auto Apply>
void forEachRow(CallContext& context) {
    CallContext call = context;  // A copy, which can stay in registers.
    const State* const states = call.output.state.data();
    for (const std::size_t rowCount = call.output.size(); call.row < rowCount; ++call.row) {
        if (states[call.row] == State::Valid) Apply(call);
    }
}

std::vector<Function> getShorthandFunctions();
std::vector<Function> getTextFunctions();
std::vector<Function> getNumberFunctions();
std::vector<Function> getDateFunctions();
std::vector<Function> getFormatFunctions();

const std::vector<Function>& getAllFunctions();

/// `name` is an upper-case name or alias.
const Function* findFunction(std::string_view name);

}  // namespace rowgate
