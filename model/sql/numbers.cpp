#include "model/sql/numbers.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/sql/regex.h"

namespace rowgate::sql {

namespace {

Message describeOverflow(const QueryBuilder& query) {
    return query.isSpark() ? Message::tr("A number has more than 20 digits before the point, or 18 after.")
                           : Message::tr("A number has more than 38 digits.");
}

/// The zero fraction allowed after an integer, as in `3.0`. Empty if both `.` and `,` are thousands separators.
std::string getZeroFractionRegex(const NumberFormat& format) {
    std::string separators;
    for (const char* separator : {".", ","})
        separators += std::ranges::contains(format.thousands, separator) ? "" : separator;
    return separators.empty() ? "" : "[" + separators + "](?:0{4,}|0{1,2})";
}

std::string getDigitsRegex(const NumberFormat& format, Type type) {
    std::string integer = R"((?:\d+)";
    for (const std::string& separator : format.thousands) {
        const std::string separatorRegex = separator == " " ? R"([ \x{A0}\x{202F}\x{2009}])" : escapeRegex(separator);
        integer.append(R"(|[1-9]\d{0,2}(?:)")
            .append(separatorRegex)
            .append(R"(\d{3})+|[1-9]\d?(?:)")
            .append(separatorRegex)
            .append(R"(\d\d)+)")
            .append(separatorRegex)
            .append(R"(\d{3})");
    }
    if (type == Type::Integer) {
        const std::string fraction = getZeroFractionRegex(format);
        return fraction.empty() ? integer + ")" : integer + ")(?:" + fraction + ")?";
    }
    const std::string point = escapeRegex({&format.decimalMark, 1});
    return "(?:" + integer + ")(?:" + point + R"(\d*)?|)" + point + R"(\d+)(?:[eE][+\-−]?\d+)?)";
}

/// An alternation, longest symbol first. Empty if `symbols` is empty.
std::string getSymbolsRegex(std::vector<std::string> symbols) {
    std::ranges::stable_sort(symbols, std::greater(), &std::string::size);
    for (std::string& symbol : symbols) {
        if (symbol.find_first_of("0123456789+-()") != std::string::npos || symbol.starts_with('.') ||
            symbol.starts_with(','))
            throw UnsupportedFeatureError(
                Message::tr("The symbol %1 could be taken for part of a number.").arg(quote(symbol)));
        symbol = escapeRegex(symbol);
    }
    return symbols.empty() ? "" : "(?:" + join(symbols, "|") + ")";
}

/// Rewrites `text`, a valid number in `format`, in SQL's number syntax.
Term normalizeNumber(QueryBuilder& query, Term text, const NumberFormat& format, Type type) {
    const std::string spaces(spaceClass);
    const auto strip = [&](const Term& from, const std::string& regex) {
        return query.format("regexp_replace($1, $2, '', 'g')", "regexp_replace($1, $2, '')",
                            {from, query.quote(translateRegex(query.getTarget(), regex, true))});
    };
    const Term isNegative = query.matchRegex(text, R"(^\D*[\-−(]|-\D*$)", true);
    const std::string affix =
        "(?:[+\\-−()" + spaces + "]" + (format.symbols.empty() ? "" : "|" + getSymbolsRegex(format.symbols)) + ")+";
    text = strip(text, "^" + affix + "|" + affix + "$");
    if (const std::string fraction = getZeroFractionRegex(format); type == Type::Integer && !fraction.empty())
        text = strip(text, fraction + "$");
    std::string from = type == Type::Integer ? "−" : std::string("−") + format.decimalMark;
    for (const std::string& separator : format.thousands) from += separator == " " ? " \u00A0\u202F\u2009" : separator;
    return query.format("CASE WHEN $1 THEN '-' ELSE '' END || translate($2, $3, $4)",
                        {isNegative, text, query.quote(from), query.quote(type == Type::Integer ? "-" : "-.")});
}

/// On Spark, `result` is null on overflow.
Term checkOverflow(QueryBuilder& query, const Term& result, const Term& isExpected) {
    Term bound = query.bind(result, "number");
    query.addLimitCheck(query.format("$1 IS NULL AND $2", {bound, isExpected}), describeOverflow(query));
    return bound;
}

/// Spark limits a product to 38 digits, so this sums four partial products that each fit.
Term multiplyOnSpark(QueryBuilder& query, const Term& left, const Term& right) {
    const auto getInteger = [&](const Term& number) {
        return query.bind(query.format("CAST($1 - $1 % 1 AS DECIMAL(20, 0))", {number}), "whole");
    };
    const auto getFraction = [&](const Term& number) {
        return query.bind(query.format("CAST($1 % 1 AS DECIMAL(18, 18))", {number}), "part");
    };
    const Term lowProduct = query.bind(query.format("$1 * $2", {getFraction(left), getFraction(right)}), "part");
    query.addLimitCheck(query.format("CAST(round($1, 18) AS DECIMAL(37, 36)) <> $1", {lowProduct}),
                        describeOverflow(query));
    return query.format(
        "try_add(try_add($1, $2 * $3), try_add($4 * $5, $6))",
        {query.cast(query.format("try_multiply($1, $2)", {getInteger(left), getInteger(right)}), Type::Decimal),
         getInteger(left), getFraction(right), getFraction(left), getInteger(right),
         query.cast(lowProduct, Type::Decimal)});
}

}  // namespace

std::string getNumberRegex(const NumberFormat& format, Type type) {
    const std::string space = "[" + std::string(spaceClass) + "]*";
    const std::string symbol = getSymbolsRegex(format.symbols);
    const auto withSign = [&](const std::string& inner) {
        const std::string padded = space + inner + space;
        return "(?:" + inner + R"(|[+\-−])" + padded + (format.parentheses ? R"(|\()" + padded + R"(\))" : "") +
               (format.trailingMinus ? "|" + padded + "-)" : ")");
    };
    const auto withSymbol = [&](const std::string& inner) {
        return "(?:" + symbol + space + inner + space + "|" + space + inner + space + symbol + ")";
    };
    const std::string digits = getDigitsRegex(format, type);
    return symbol.empty() ? withSign(digits)
                          : withSymbol(withSign(digits)) + "|" + withSign(withSymbol(digits)) + "|" + withSign(digits);
}

Term parseNumber(QueryBuilder& query, const Term& text, const NumberFormat& format, Type type) {
    if (query.isInline()) {
        if (format == NumberFormat() && type != Type::Integer) return query.cast(text, type);
        if (format == NumberFormat()) {
            const Term fraction =
                query.quote(translateRegex(query.getTarget(), getZeroFractionRegex(format) + "$", true));
            return query.format("try_cast(regexp_replace($1, $2, '') AS BIGINT)", {text, fraction});
        }
        return query.format("CASE WHEN $1 THEN $2 END", {query.matchRegex(text, getNumberRegex(format, type)),
                                                         query.cast(normalizeNumber(query, text, format, type), type)});
    }
    // Fast path: most cells are plain digits, and only the others need the full parser.
    const std::string plainRegex =
        type == Type::Integer || format.decimalMark != '.' ? R"(-?\d+)" : R"(-?\d+(?:\.\d+)?)";
    const Term cell = query.bind(text);
    const Term fastPath = query.bind(query.format("CASE WHEN octet_length($3) <= 18 AND $1 THEN $2 END",
                                                  {query.matchRegex(cell, plainRegex), query.cast(cell, type), cell}),
                                     "plain");
    const Term slowPath = query.bind(query.format("CASE WHEN $1 IS NULL AND $2\n      THEN $3 END",
                                                  {fastPath, query.matchRegex(cell, getNumberRegex(format, type)),
                                                   normalizeNumber(query, cell, format, type)}),
                                     "respelt");
    Term isTooLong = query.format("length(translate($1, '-.', '')) > 38 OR $2",
                                  {slowPath, query.matchRegex(slowPath, R"([eE].?\d{3})", true)});
    if (query.isSpark()) {
        isTooLong = query.format(
            "$1 IS NOT NULL AND ($2 OR $3 IS NULL OR length(regexp_extract($1, '[.]([0-9]*[1-9])', 1)) - "
            "coalesce(try_cast(regexp_extract($1, '[eE](.*)', 1) AS INT), 0) > 18)",
            {slowPath, isTooLong, query.cast(slowPath, type)});
    }
    query.addLimitCheck(isTooLong, describeOverflow(query));
    return query.format("coalesce($1, CASE WHEN NOT $2 THEN $3 END)",
                        {fastPath, isTooLong, query.cast(slowPath, type)});
}

Term checkPrecision(QueryBuilder& query, const Term& number) {
    Term bound = query.bind(number, "number");
    if (query.isSpark())
        return checkOverflow(query, query.cast(bound, Type::Decimal), query.format("$1 IS NOT NULL", {bound}));
    query.addLimitCheck(
        query.format("(abs($1) >= 1e20 OR scale($1) > 18) AND length(translate(CAST($1 AS TEXT), '-.', '')) > 38",
                     {bound}),
        describeOverflow(query));
    return bound;
}

Term printArithmetic(QueryBuilder& query, char operation, const Term& left, const Term& right) {
    const Term rightOperand = operation == '/' || operation == '%' ? query.format("nullif($1, 0)", {right}) : right;
    if (!query.isSpark()) {
        const Terms operands{query.cast(left, Type::Decimal), rightOperand};
        if (operation == '/')
            return checkPrecision(query, query.format("trim_scale(round(div($1 * 1e19, $2) * 1e-19, 18))", operands));
        // The native remainder rescales both operands as subtraction does, so it needs the same limit check.
        if (operation == '%') printArithmetic(query, '-', left, right);
        return checkPrecision(query, query.format(std::string("$1 ") + operation + " $2", operands));
    }
    const Terms operands{query.bind(query.cast(left, Type::Decimal), "number"),
                         query.bind(query.cast(rightOperand, Type::Decimal), "number")};
    if (operation == '%') return query.format("$1 % $2", operands);
    const Term result = operation == '*' ? multiplyOnSpark(query, operands[0], operands[1])
                                         : query.format(operation == '+'   ? "try_add($1, $2)"
                                                        : operation == '-' ? "try_subtract($1, $2)"
                                                                           : "try_divide($1, $2)",
                                                        operands);
    return checkOverflow(query, result, query.format("$1 IS NOT NULL AND $2 IS NOT NULL", operands));
}

Term roundNumber(QueryBuilder& query, const Term& number, int scale) {
    return checkPrecision(query, query.format("trim_scale(round($1, $2))", "round($1, least($2, 18))",
                                              {query.cast(number, Type::Decimal), Term(std::to_string(scale))}));
}

Term toBoundedInt(QueryBuilder& query, const Term& number, int min, int max) {
    // Also clamped, because PostgreSQL folds constants even in a branch that no row reaches.
    return query.format(
        "CASE WHEN $1 BETWEEN $2 AND $3 AND $1 = floor($1) THEN CAST(least(greatest($1, $2), $3) AS INT) END",
        {number, Term(std::to_string(min)), Term(std::to_string(max))});
}

}  // namespace rowgate::sql
