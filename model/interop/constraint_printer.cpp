#include "model/interop/constraint_printer.h"

#include <re2/re2.h>

#include <utility>

#include "model/expr/tokens.h"

namespace rowgate::interop {

using sql::Term;

std::string quoteSparkName(const std::string& name) {
    static const RE2 identifier(R"([A-Za-z_]\w*)");
    static const RE2 reserved(
        "(?i)all|any|as|by|cast|check|column|current_.*|distinct|except|filter|for|from|group|having|interval|into|"
        "join|"
        "left|limit|on|order|right|select|session_user|table|to|union|unique|user|using|where|with");
    const bool isPlain = RE2::FullMatch(name, identifier) && !RE2::FullMatch(name, reserved) &&
                         !isKeyword(toLetterCase(name, LetterCase::Upper));
    // Spark would substitute a variable for `${...}`.
    if (name.contains("${"))
        throw UnsupportedFeatureError(Message::tr("%1 is not a valid name in Spark SQL.").arg(quote(name)));
    return isPlain ? name : sql::quoteName(sql::Target::Spark, name);
}

std::string toIdentifier(const std::string& name) {
    std::string result = name;
    RE2::GlobalReplace(&result, R"(\W+)", "_");
    return result.empty() || isDigit(result.front()) ? "t" + result : result;
}

ConstraintPrinter::ConstraintPrinter(const Suite& suite, bool areTyped)
    : suite_(suite),
      areTyped_(areTyped),
      printer_(steps_, [this](std::size_t column) -> sql::ColumnTerms& { return getCells(column); }) {
    for (const Field& field : suite.fields) {
        const SqlColumnType typed =
            std::array{
                SqlColumnType::NormalizedText, SqlColumnType::Integer, SqlColumnType::Numeric, SqlColumnType::Boolean,
                SqlColumnType::Date,           SqlColumnType::Instant, SqlColumnType::Text}
                .at(std::to_underlying(field.format.type));
        relation_.columns.push_back({"", areTyped ? typed : SqlColumnType::Text});
    }
}

sql::ColumnTerms& ConstraintPrinter::getCells(std::size_t column) {
    const Field& field = suite_.fields[column];
    CellFormat format = field.format;
    relation_.columns[column].sql = quoteSparkName(field.name);
    if (areTyped_ && format.type != Type::Text && format.type != Type::Time) format = {.type = format.type};
    return cells_.try_emplace(column, steps_, relation_, ColumnReadSpec{column, format, suite_.read.trim}, field.name)
        .first->second;
}

std::string ConstraintPrinter::printPassCondition(const Test& test) {
    return printPassCondition(test, printer_.printValue(*std::get<RowRule>(test.rule).predicate).text);
}

std::string ConstraintPrinter::printPassCondition(const Test& test, const std::string& condition) {
    return coalesceToFalse(test.where ? "NOT " + printWhere(test) + " OR (" + condition + ")" : condition);
}

std::string ConstraintPrinter::printWhere(const Test& test) {
    return test.where ? coalesceToFalse(printer_.printValue(*test.where).text) : "true";
}

std::string ConstraintPrinter::printColumns(const Test& test, std::string_view pattern, std::string_view separator) {
    sql::Terms terms;
    for (const std::size_t column : test.columns)
        terms.push_back(steps_.format(pattern, {getCells(column).getTemporal().value_or(getCells(column).getValue()),
                                                getCells(column).isUnreadable()}));
    return steps_.joinTerms(terms, separator).text;
}

std::string ConstraintPrinter::printAggregate(const Test& test, const Aggregation& aggregation) {
    const std::string filter = test.where ? " FILTER (WHERE " + printWhere(test) + ")" : "";
    if (!aggregation.hasColumn) return "count(*)" + filter;
    sql::ColumnTerms& column = getCells(test.columns.front());
    const std::string call =
        std::array{"sum(", "avg(", "min(", "max(", "median(", "stddev(", "count(", "count(DISTINCT "}.at(
            static_cast<std::size_t>(aggregation.function)) +
        column.getValue().text + ")" + filter;
    std::string result = aggregation.function == Statistic::Sum ? "coalesce(" + call + ", 0)" : call;
    const std::string unreadable = column.isUnreadable().text;
    return unreadable == "FALSE"
               ? result
               : "CASE WHEN count_if((" + unreadable + ") AND " + printWhere(test) + ") = 0 THEN " + result + " END";
}

std::string ConstraintPrinter::printBoundsCheck(const std::string& name, const Bounds& bounds) {
    std::vector<std::string> parts;
    for (const auto& [op, bound] : {std::pair(" >", bounds.min), {" <", bounds.max}}) {
        if (bound)
            parts.push_back(name + op + (bound->isStrict ? " " : "= ") +
                            sql::printLiteral(sql::Target::Spark, bound->value, bound->type));
    }
    return coalesceToFalse(join(parts, " AND "));
}

std::string ConstraintPrinter::printLimitCheck(const std::string& count, const Limit& limit, const std::string& total) {
    return coalesceToFalse(limit.isPercent ? count + " * 100 <= " + limit.amount.toString() + " * " + total
                                           : count + " <= " + limit.amount.toString());
}

}  // namespace rowgate::interop
