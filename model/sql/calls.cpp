#include "model/expr/functions.h"
#include "model/sql/numbers.h"
#include "model/sql/printer.h"
#include "model/sql/texts.h"
#include "model/sql/times.h"

namespace rowgate::sql {

namespace {

struct CallSite {
    Printer& printer;
    const Expression& node;
    QueryBuilder& query;

    [[nodiscard]] const Expression& getOperand(std::size_t index) const { return *node.operands[index]; }
    [[nodiscard]] Term printArg(std::size_t index) const { return printer.printValue(getOperand(index)); }
    [[nodiscard]] Term printSeconds(std::size_t index) const {
        return printer.printValue(getOperand(index), Type::DateTime);
    }
    [[nodiscard]] Term printDate(std::size_t index) const {
        return getOperand(index).type == Type::Date ? printArg(index) : toDate(query, printArg(index));
    }

    /// A character count: null unless the argument is an integer of at least `min`.
    [[nodiscard]] Term printCount(std::size_t index, int min = 0) const {
        constexpr int maxLength = 1'000'000'000;
        const std::optional<std::int64_t> value = getConstant(index);
        if (value && *value >= min) return Term(std::to_string(std::min<std::int64_t>(*value, maxLength)));
        return toBoundedInt(
            query,
            query.format("CASE WHEN $1 > $2 AND $1 <= 9223372036854775807 AND $1 = floor($1) THEN $2 ELSE $1 END",
                         {printArg(index), Term(std::to_string(maxLength))}),
            min, maxLength);
    }

    [[nodiscard]] std::optional<std::int64_t> getConstant(std::size_t index) const {
        const Expression& operand = getOperand(index);
        return operand.kind == Expression::Kind::Literal && operand.values[0].state == State::Valid
                   ? operand.values[0].number.toInt64()
                   : std::nullopt;
    }

    [[nodiscard]] Terms printArgs() const {
        Terms terms;
        for (const ExpressionPtr& operand : node.operands) terms.push_back(printer.printValue(*operand, node.type));
        return terms;
    }
};

/// Null if any argument is null, whereas SQL's LEAST and GREATEST ignore nulls.
Term printExtremum(const CallSite& call) {
    Terms values = call.printArgs();
    Terms notNull;
    for (Term& value : values) {
        value = call.query.bind(value);
        notNull.push_back(call.query.format("$1 IS NOT NULL", {value}));
        if (call.node.type == Type::Text) value = call.query.format("$1 COLLATE \"C\"", "$1", {value});
    }
    return call.query.format("CASE WHEN $1 THEN $2($3) END",
                             {call.query.joinAnd(notNull), Term(std::string(call.node.function->names.front())),
                              call.query.joinTerms(values, ", ")});
}

Term printSubstring(const CallSite& call) {
    if (call.node.operands.size() == 2)
        return call.query.format("substr($1, $2)", {call.printArg(0), call.printCount(1, 1)});
    return call.query.format("substr($1, $2, $3)", {call.printArg(0), call.printCount(1, 1), call.printCount(2)});
}

Term printToText(const CallSite& call) {
    const Type type = call.getOperand(0).type;
    if (type == Type::Decimal || type == Type::DateTime || type == Type::Time)
        throw UnsupportedFeatureError(
            Message::tr("It cannot turn %1 into text as the native engine does.").arg(rowgate::describe(type)));
    return call.query.cast(type == Type::Integer ? call.query.format("trunc(CAST($1 AS NUMERIC))",
                                                                     "CAST($1 AS DECIMAL(20, 0))", {call.printArg(0)})
                                                 : call.printArg(0),
                           Type::Text);
}

Term printToNumber(const CallSite& call) {
    const Type type = call.getOperand(0).type;
    if (type == Type::Text)
        return parseNumber(call.query, call.query.bind(trimText(call.query, call.printArg(0))), {}, Type::Decimal);
    return isNumber(type) ? call.printArg(0) : Term(printLiteral(call.query.getTarget(), {}, Type::Decimal));
}

Term printRound(const CallSite& call) {
    const std::optional<std::int64_t> scale = call.node.operands.size() == 1 ? 0 : call.getConstant(1);
    if (!scale || std::abs(*scale) > 18)
        throw UnsupportedFeatureError(Message::tr("ROUND needs its places as a number from -18 to 18."));
    return roundNumber(call.query, call.printArg(0), static_cast<int>(*scale));
}

Term printDaysBetween(const CallSite& call) {
    if (call.getOperand(0).type == Type::Date && call.getOperand(1).type == Type::Date)
        return call.query.format("$1 - $2", "datediff($1, $2)", call.printArgs());
    return printArithmetic(call.query, '/',
                           printArithmetic(call.query, '-', call.printSeconds(0), call.printSeconds(1)), Term("86400"));
}

Term printAddDays(const CallSite& call) {
    constexpr int maxDays = 3'700'000;
    QueryBuilder& query = call.query;
    if (call.node.type == Type::Date) {
        const Term days =
            query.format("CAST($1 AS BIGINT) * 86400", {toBoundedInt(query, call.printArg(1), -maxDays, maxDays)});
        return toDate(query, nullIfOutOfRange(query, query.format("$1 + $2", {call.printSeconds(0), days})));
    }
    const Term seconds = roundNumber(query, printArithmetic(query, '*', call.printArg(1), Term("86400")), 9);
    return nullIfOutOfRange(query, printArithmetic(query, '+', call.printArg(0), seconds));
}

Term printWallClock(const CallSite& call) {
    const std::optional<int> offset = call.node.field->format.time.zone.getFixedOffset();
    if (!offset)
        throw UnsupportedFeatureError(
            Message::tr("Engines differ in the rules of named zones. Give the zone as an offset, such as +07:00."));
    return nullIfOutOfRange(call.query,
                            call.query.format("$1 + ($2)", {call.printArg(0), Term(std::to_string(*offset))}));
}

Term printMakeDate(const CallSite& call) {
    const auto printDigits = [&](std::size_t index, int max) {
        return call.query.cast(toBoundedInt(call.query, call.printArg(index), 1, max), Type::Text);
    };
    // Goes through a step, or PostgreSQL would cast constants to DATE before they are validated.
    return parseIsoDate(call.query,
                        call.query.format("lpad($1, 4, '0') || '-' || lpad($2, 2, '0') || '-' || lpad($3, 2, '0')",
                                          {printDigits(0, 9999), printDigits(1, 12), printDigits(2, 31)}));
}

Term printAddMonths(const CallSite& call) {
    constexpr int maxMonths = 120'000;
    const Term date = call.query.bind(call.printDate(0));
    const Term months = call.query.bind(call.query.format(
        "CASE WHEN extract(year FROM $1) * 12 + extract(month FROM $1) + $2 BETWEEN 13 AND 120000 THEN $2 END",
        {date, toBoundedInt(call.query, call.printArg(1), -maxMonths, maxMonths)}));
    return call.query.format("CAST($1 + make_interval(months => $2) AS DATE)", "add_months($1, $2)", {date, months});
}

Term printReadsAs(const CallSite& call) {
    const CellFormat& format = call.node.field->format;
    const Term text = call.query.bind(call.printArg(0));
    return call.query.format("CASE WHEN $1 IS NOT NULL THEN $2 IS NOT NULL END",
                             {text, parseTemporal(call.query, text, format.time, format.type)});
}

}  // namespace

Term printCall(Printer& printer, const Expression& node) {
    using enum FunctionId;
    QueryBuilder& query = printer.getQuery();
    const CallSite call{printer, node, query};
    const std::string_view name = node.function->names.front();
    const auto printDecimal = [&] { return query.cast(call.printArg(0), Type::Decimal); };
    const auto printSecondOfDay = [&] { return getSecondOfDay(query, call.printSeconds(0)); };
    switch (node.function->id) {
    case Extremum:
        return printExtremum(call);
    case Length:
        return query.format("length($1)", call.printArgs());
    case Upper:
        return convertTextCase(query, call.printArg(0), LetterCase::Upper);
    case Lower:
        return convertTextCase(query, call.printArg(0), LetterCase::Lower);
    case FoldCase:
        return convertTextCase(query, call.printArg(0), LetterCase::Folded);
    case Trim:
        return trimText(query, call.printArg(0));
    case Left:
        return query.format("left($1, $2)", {call.printArg(0), call.printCount(1)});
    case Right:
        return query.format("right($1, $2)", {call.printArg(0), call.printCount(1)});
    case Substring:
        return printSubstring(call);
    case Concat:
        return query.joinTerms(call.printArgs(), " || ");
    case Replace:
        return query.format("replace($1, $2, $3)", call.printArgs());
    case Contains:
        return query.format("strpos($1, $2) > 0", "contains($1, $2)", call.printArgs());
    case StartsWith:
        return query.format("starts_with($1, $2)", "startswith($1, $2)", call.printArgs());
    case EndsWith:
        return query.format("right($1, length($2)) = $2", "endswith($1, $2)", call.printArgs());
    case ToText:
        return printToText(call);
    case ParsesAs:
        return printReadsAs(call);
    case Arithmetic:
        return printArithmetic(query, name.starts_with('#') ? name.back() : '%', call.printArg(0), call.printArg(1));
    case Abs:
        return query.format("abs($1)", {printDecimal()});
    case Round:
        return printRound(call);
    case Floor:
        return checkPrecision(query, query.format("floor($1)", {printDecimal()}));
    case Ceiling:
        return checkPrecision(query, query.format("ceil($1)", {printDecimal()}));
    case ToNumber:
        return printToNumber(call);
    case DaysBetween:
        return printDaysBetween(call);
    case AddDays:
        return printAddDays(call);
    case LocalTime:
        return printWallClock(call);
    case Year:
        return query.format("extract(year FROM $1)", "year($1)", {call.printDate(0)});
    case Month:
        return query.format("extract(month FROM $1)", "month($1)", {call.printDate(0)});
    case Day:
        return query.format("extract(day FROM $1)", "day($1)", {call.printDate(0)});
    case Weekday:
        return query.format("extract(dow FROM $1) + 1", "dayofweek($1)", {call.printDate(0)});
    case DateOf:
        return query.format("$1", {call.printDate(0)});
    case Hour:
        return query.format("floor($1 / 3600.0)", {printSecondOfDay()});
    case Minute:
        return query.format("floor($1 % 3600 / 60.0)", {printSecondOfDay()});
    case Second:
        return query.format("$1 % 60", {printSecondOfDay()});
    case MakeDate:
        return printMakeDate(call);
    case CalendarDays:
        return query.format("$1 - $2", "datediff($1, $2)", {call.printDate(0), call.printDate(1)});
    case AddMonths:
        return printAddMonths(call);
    case FormatCheck:
    case Coalesce:
    case Shorthand:
        break;
    }
    throw UnsupportedFeatureError(
        Message::tr("It has no exact check for %1.").arg(name.substr(name.starts_with('#') ? 1 : 0)));
}

}  // namespace rowgate::sql
