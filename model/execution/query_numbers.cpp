#include "model/execution/query_numbers.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <format>

#include "model/base/text.h"
#include "model/execution/exact_sum.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

constexpr int doubleDigitCount = 15;

using SqlArguments = std::span<sqlite3_value*>;

bool fitsDouble(const Decimal& number) {
    const auto isShort = [](const Decimal& value) {
        return value.getUnscaled() < powersOfTen[doubleDigitCount] &&
               value.getUnscaled() > -powersOfTen[doubleDigitCount];
    };
    return std::abs(number.getScale()) < 290 && (isShort(number) || isShort(number.normalize()));
}

/// Requires `fitsDouble(number)`. The quotient of two exact doubles is correctly rounded.
double toNearestDouble(const Decimal& number) {
    const bool hasFastPath = number.getScale() >= 0 && number.getScale() <= 18 &&
                             number.getUnscaled() < powersOfTen[doubleDigitCount] &&
                             number.getUnscaled() > -powersOfTen[doubleDigitCount];
    if (!hasFastPath) return number.toDouble();
    return static_cast<double>(static_cast<std::int64_t>(number.getUnscaled())) /
           static_cast<double>(static_cast<std::int64_t>(powersOfTen[number.getScale()]));
}

/// The result of a division or of a function such as `sqrt` may be inexact.
struct QueryNumber {
    Decimal value{0};
    bool isInteger = false;
    bool isExact = true;

    /// Returns nullopt (NULL) for infinity and NaN.
    static std::optional<QueryNumber> fromDouble(double number) {
        std::array<char, 32> text{};
        const std::optional<Decimal> value = parsePlainNumber(
            {text.data(), std::to_chars(text.begin(), text.end(), number, std::chars_format::scientific).ptr});
        return value.transform([](const Decimal& digits) { return QueryNumber{digits, false, fitsDouble(digits)}; });
    }

    static std::optional<QueryNumber> fromInexact(double number) {
        return fromDouble(number).transform(
            [](const QueryNumber& parsed) { return QueryNumber{parsed.value, false, false}; });
    }

    static std::optional<QueryNumber> fromText(std::string_view text) {
        return parsePlainNumber(trimWhitespace(text)).transform([&](const Decimal& value) {
            return QueryNumber{value, text.find_first_of(".eE") == std::string_view::npos};
        });
    }
};

std::string_view getBytes(sqlite3_value* value) {
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

/// Returns nullopt for NULL and non-numeric text.
std::optional<QueryNumber> parseNumber(sqlite3_value* value) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL) return {};
    if (type == SQLITE_INTEGER) return QueryNumber{Decimal(sqlite3_value_int64(value)), true};
    return type == SQLITE_FLOAT ? QueryNumber::fromDouble(sqlite3_value_double(value))
                                : QueryNumber::fromText(getBytes(value));
}

/// As `parseNumber`, but uses the numeric prefix of other text, as SQLite's operators do.
std::optional<QueryNumber> coerceToNumber(sqlite3_value* value) {
    std::optional<QueryNumber> number = parseNumber(value);
    if (number || sqlite3_value_type(value) == SQLITE_NULL) return number;
    number = QueryNumber::fromDouble(sqlite3_value_double(value));
    if (number) number->isInteger = number->value.toInt64().has_value();
    return number;
}

QueryNumberState& getState(sqlite3_context* context) {
    return *static_cast<QueryNumberState*>(sqlite3_user_data(context));
}

void setResult(sqlite3_context* context, const std::optional<QueryNumber>& number) {
    if (!number) return;
    Arena arena;
    const Database::Value value =
        number->isExact ? toQueryValue(number->value, number->isInteger, arena) : number->value.toDouble();
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        sqlite3_result_int64(context, *integer);
    } else if (const auto* real = std::get_if<double>(&value)) {
        sqlite3_result_double(context, *real);
    } else if (getState(context).allowsLongNumbers) {
        const std::string_view digits = std::get<Database::Blob>(value).bytes;
        sqlite3_result_blob64(context, digits.data(), digits.size(), SQLITE_TRANSIENT);
    } else {
        getState(context).hasSeenLongNumber = true;
        sqlite3_result_error_code(context, SQLITE_ERROR);
    }
}

/// Returns nullopt if the result needs over 38 digits or is a non-terminating quotient.
std::optional<Decimal> computeExactly(char op, const Decimal& left, const Decimal& right, bool truncates) {
    if (op == '+' || op == '-') return add(left, op == '+' ? right : -right);
    if (op == '*') return multiply(left, right);
    if (op == '%') return computeRemainder(left, right);
    if (truncates && left.getScale() == 0 && right.getScale() == 0)
        return Decimal(left.getUnscaled() / right.getUnscaled());
    const std::optional<Decimal> quotient = divide(left, right).transform(&Decimal::normalize);
    return quotient && multiply(*quotient, right) == left ? quotient : std::nullopt;
}

std::optional<QueryNumber> applyOperator(char op, const QueryNumber& left, const QueryNumber& right,
                                         bool hasTrueDivision) {
    if ((op == '/' || op == '%') && right.value.isZero()) return {};
    const bool isInteger = left.isInteger && right.isInteger && (op != '/' || !hasTrueDivision);
    if (left.isExact && right.isExact) {
        if (const std::optional<Decimal> result = computeExactly(op, left.value, right.value, isInteger))
            return QueryNumber{*result, isInteger};
    }
    const double x = left.value.toDouble();
    const double y = right.value.toDouble();
    return QueryNumber::fromInexact(op == '+'   ? x + y
                                    : op == '-' ? x - y
                                    : op == '*' ? x * y
                                    : op == '/' ? x / y
                                                : std::fmod(x, y));
}

/// The last argument has one operator character per adjacent pair of operands. Evaluates left to right.
void computeChain(sqlite3_context* context, SqlArguments arguments) {
    const std::string_view operators = arguments.empty() ? "" : getBytes(arguments.back());
    if (operators.size() + 2 != arguments.size()) return;
    std::optional<QueryNumber> result = coerceToNumber(arguments.front());
    for (std::size_t index = 0; result && index < operators.size(); ++index) {
        const std::optional<QueryNumber> operand = coerceToNumber(arguments[index + 1]);
        result = operand ? applyOperator(operators[index], *result, *operand, getState(context).hasTrueDivision)
                         : std::nullopt;
    }
    setResult(context, result);
}

void readLiteral(sqlite3_context* context, SqlArguments arguments) {
    setResult(context, parseNumber(arguments[0]));
}

/// SQLite's built-in functions can read a long number only as text.
void convertLongToText(sqlite3_context* context, SqlArguments arguments) {
    if (sqlite3_value_type(arguments[0]) != SQLITE_BLOB || !parseNumber(arguments[0])) {
        sqlite3_result_value(context, arguments[0]);
        return;
    }
    const std::string_view digits = getBytes(arguments[0]);
    sqlite3_result_text64(context, digits.data(), digits.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void computeAbs(sqlite3_context* context, SqlArguments arguments) {
    std::optional<QueryNumber> number = coerceToNumber(arguments[0]);
    if (number && number->value.isNegative()) number->value = -number->value;
    setResult(context, number);
}

void computeRound(sqlite3_context* context, SqlArguments arguments) {
    const std::optional<QueryNumber> number = coerceToNumber(arguments[0]);
    if (!number || sqlite3_value_type(arguments.back()) == SQLITE_NULL) return;
    const int scale = arguments.size() > 1 ? std::clamp(sqlite3_value_int(arguments[1]), 0, 30) : 0;
    const Decimal result = roundDecimal(number->value, scale);
    setResult(context, QueryNumber{result, false, number->isExact || fitsDouble(result)});
}

/// Three-way comparison; nullopt if either is NULL. Text is compared numerically only with a number.
std::optional<int> compareValues(sqlite3_value* left, sqlite3_value* right) {
    const int leftType = sqlite3_value_type(left);
    const int rightType = sqlite3_value_type(right);
    if (leftType == SQLITE_NULL || rightType == SQLITE_NULL) return {};
    if (leftType == SQLITE_TEXT && rightType == SQLITE_TEXT) return getBytes(left).compare(getBytes(right));
    const std::optional<QueryNumber> x = parseNumber(left);
    const std::optional<QueryNumber> y = parseNumber(right);
    if (!x || !y) return x ? -1 : 1;
    return x->value < y->value ? -1 : static_cast<int>(x->value > y->value);
}

void computeComparison(sqlite3_context* context, SqlArguments arguments) {
    if (const std::optional<int> order = compareValues(arguments[0], arguments[1])) sqlite3_result_int(context, *order);
}

void computeBetween(sqlite3_context* context, SqlArguments arguments) {
    const std::optional<int> low = compareValues(arguments[0], arguments[1]);
    const std::optional<int> high = compareValues(arguments[0], arguments[2]);
    const bool isOutside = low.value_or(0) < 0 || high.value_or(0) > 0;
    if (isOutside || (low && high)) sqlite3_result_int(context, isOutside ? 0 : 1);
}

constexpr std::size_t sortKeySize = 1 + 4 + maxDigits;

/// Encodes a number as a blob that sorts numerically and ends with the number. Other values are unchanged.
void computeSortKey(sqlite3_context* context, SqlArguments arguments) {
    const std::optional<QueryNumber> number =
        sqlite3_value_type(arguments[0]) == SQLITE_TEXT ? std::nullopt : parseNumber(arguments[0]);
    if (!number) {
        sqlite3_result_value(context, arguments[0]);
        return;
    }
    const Decimal value = number->value.normalize();
    const std::string digits = Decimal(value.isNegative() ? -value.getUnscaled() : value.getUnscaled()).toString();
    std::string key =
        std::format("{:04}{:0<38}", value.isZero() ? 0 : 5000 + std::ssize(digits) - value.getScale(), digits);
    for (char& digit : key) digit = value.isNegative() ? static_cast<char>('0' + '9' - digit) : digit;
    key = std::format("{}{}{}{}e{}", value.isNegative() ? 'A' : 'B', key,
                      number->isInteger ? 'i'
                      : number->isExact ? 'd'
                                        : 'f',
                      Decimal(value.getUnscaled()).toString(), -value.getScale());
    sqlite3_result_blob64(context, key.data(), key.size(), SQLITE_TRANSIENT);
}

void decodeSortKey(sqlite3_context* context, SqlArguments arguments) {
    const std::string_view key = sqlite3_value_type(arguments[0]) == SQLITE_BLOB ? getBytes(arguments[0]) : "";
    const std::optional<Decimal> value =
        key.size() > sortKeySize ? parsePlainNumber(key.substr(sortKeySize + 1)) : std::nullopt;
    value ? setResult(context, QueryNumber{*value, key[sortKeySize] == 'i', key[sortKeySize] != 'f'})
          : sqlite3_result_value(context, arguments[0]);
}

/// The state of `sum`, `total` and `avg`. SQLite zero-initializes it.
struct RunningSum {
    ExactSum exact;
    double approximate;
    std::int64_t count;
    std::int64_t nonIntegerCount;
    std::int64_t inexactCount;
};

/// `Direction` is -1 for a row that leaves a window.
template <int Direction>
void addToSum(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    auto* sum = static_cast<RunningSum*>(sqlite3_aggregate_context(context, sizeof(RunningSum)));
    const std::optional<QueryNumber> number = coerceToNumber(*arguments);
    if (sum == nullptr || !number) return;
    sum->exact.add(Direction > 0 ? number->value : -number->value);
    sum->approximate += Direction * sqlite3_value_double(*arguments);
    sum->count += Direction;
    sum->nonIntegerCount += number->isInteger ? 0 : Direction;
    sum->inexactCount += number->isExact ? 0 : Direction;
}

enum class SumKind : std::uint8_t { Sum, Total, Average };

template <SumKind Kind>
void finishSum(sqlite3_context* context) {
    const auto* sum = static_cast<const RunningSum*>(sqlite3_aggregate_context(context, 0));
    if (sum == nullptr || sum->count == 0) {
        if (Kind == SumKind::Total) sqlite3_result_double(context, 0);
        return;
    }
    const std::optional<Decimal> total = sum->exact.getTotal();
    const std::optional<QueryNumber> result =
        total ? QueryNumber{*total, Kind == SumKind::Sum && sum->nonIntegerCount == 0, sum->inexactCount == 0}
              : QueryNumber::fromInexact(sum->approximate);
    setResult(context,
              result && Kind == SumKind::Average ? applyOperator('/', *result, {Decimal(sum->count)}, true) : result);
}

template <void (*Compute)(sqlite3_context*, SqlArguments)>
void callScalar(sqlite3_context* context, int count, sqlite3_value** arguments) {
    Compute(context, {arguments, static_cast<std::size_t>(count)});
}

}  // namespace

Database::Value toQueryValue(const Decimal& number, bool isInteger, Arena& arena) {
    const std::optional<std::int64_t> integer = number.toInt64();
    if (integer &&
        (isInteger || *integer >= powersOfTen[doubleDigitCount] || *integer <= -powersOfTen[doubleDigitCount]))
        return *integer;
    if (fitsDouble(number)) return toNearestDouble(number);
    return Database::Blob{arena.store(number.normalize().toString())};
}

void registerExactFunctions(const Database& database, QueryNumberState& state) {
    constexpr int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    for (const auto& [name, argumentCount, function] : {std::tuple("rowgate_compute", -1, &callScalar<computeChain>),
                                                        {"rowgate_number", 1, &callScalar<readLiteral>},
                                                        {"rowgate_compare", 2, &callScalar<computeComparison>},
                                                        {"rowgate_between", 3, &callScalar<computeBetween>},
                                                        {"rowgate_sort_key", 1, &callScalar<computeSortKey>},
                                                        {"rowgate_from_sort_key", 1, &callScalar<decodeSortKey>},
                                                        {"rowgate_long_to_text", 1, &callScalar<convertLongToText>},
                                                        {"abs", 1, &callScalar<computeAbs>},
                                                        {"round", 1, &callScalar<computeRound>},
                                                        {"round", 2, &callScalar<computeRound>}})
        sqlite3_create_function(database.getHandle(), name, argumentCount, flags, &state, function, nullptr, nullptr);
    for (const auto& [name, finish] : {std::pair("sum", &finishSum<SumKind::Sum>),
                                       {"total", &finishSum<SumKind::Total>},
                                       {"avg", &finishSum<SumKind::Average>}})
        sqlite3_create_window_function(database.getHandle(), name, 1, flags, &state, addToSum<1>, finish, finish,
                                       addToSum<-1>, nullptr);
}

}  // namespace rowgate
