#include <absl/strings/str_replace.h>

#include "model/interop/column_check.h"

namespace rowgate::interop {

namespace {

using ExpressionKind = Expression::Kind;

[[noreturn]] void throwUnsupportedInPandas() {
    throw UnsupportedFeatureError(Message::tr("Its row filter cannot be expressed in pandas."));
}

std::string formatPandasLiteral(const Scalar& value, Type type) {
    if (type == Type::Boolean) return value.boolean ? "True" : "False";
    const std::string text = dumpJson(toPandasValue(value, type));
    // Great Expectations rejects single quotes, and pandas parses any backtick as the start of a name.
    return absl::StrReplaceAll(text, {{"'", "\\u0027"}, {"`", "\\u0060"}});
}

std::string formatPandasOperand(const Expression& node) {
    if (node.kind == ExpressionKind::Literal && !node.isClock) return formatPandasLiteral(node.values[0], node.type);
    if (node.kind != ExpressionKind::Column || node.type != node.field->format.type) throwUnsupportedInPandas();
    const std::string& name = node.field->name;
    const auto isSafe = [](char byte) {
        return isDigit(byte) || isAsciiLetter(byte) || std::string_view("_ .-()/").contains(byte) || byte < 0;
    };
    if (!std::ranges::all_of(name, isSafe)) throwUnsupportedInPandas();
    return '`' + name + '`';
}

/// False if an operand is missing. Avoids pandas' `!=` (true for missing values) and `==` on dates (false for strings).
std::string formatPandasComparison(const std::string& left, Comparison comparison, const std::string& right,
                                   Type type) {
    const auto compare = [&](const char* op) { return left + op + right; };
    if (comparison == Comparison::NotEqual && type != Type::Boolean)
        return "(" + compare(" < ") + " or " + compare(" > ") + ")";
    if (comparison == Comparison::NotEqual)
        return "(" + compare(" != ") + " and " + left + " == " + left + " and " + right + " == " + right + ")";
    if (comparison == Comparison::Equal && hasDate(type))
        return "(" + compare(" >= ") + " and " + compare(" <= ") + ")";
    return compare(std::array{" == ", "", " < ", " <= ", " > ", " >= "}.at(static_cast<std::size_t>(comparison)));
}

/// The result is true where `node` equals `expected`, and false where `node` is null.
std::string formatPandasCondition(const Expression& node, bool expected) {
    std::vector<std::string> parts;
    switch (node.kind) {
    case ExpressionKind::Not:
        return formatPandasCondition(*node.operands[0], !expected);
    case ExpressionKind::And:
    case ExpressionKind::Or:
        for (const ExpressionPtr& part : node.operands) parts.push_back(formatPandasCondition(*part, expected));
        return "(" + join(parts, (node.kind == ExpressionKind::And) == expected ? " and " : " or ") + ")";
    case ExpressionKind::Column:
        return formatPandasOperand(node) + (expected ? " == True" : " == False");
    case ExpressionKind::HasState:
        if (node.state != State::Empty || node.operands[0]->kind != ExpressionKind::Column) throwUnsupportedInPandas();
        return formatPandasOperand(*node.operands[0]) + (expected ? ".isna()" : ".notna()");
    case ExpressionKind::Compare:
        if (node.operands[0]->kind == ExpressionKind::Literal && node.operands[1]->kind == ExpressionKind::Literal)
            throwUnsupportedInPandas();
        return formatPandasComparison(formatPandasOperand(*node.operands[0]),
                                      expected ? node.comparison : negateComparison(node.comparison),
                                      formatPandasOperand(*node.operands[1]), node.operands[0]->type);
    case ExpressionKind::In: {
        const Expression& column = *node.operands[0];
        if (column.kind != ExpressionKind::Column || hasDate(column.type)) throwUnsupportedInPandas();
        for (const Scalar& value : node.values) parts.push_back(formatPandasLiteral(value, column.type));
        const std::string name = formatPandasOperand(column);
        return expected ? name + " in [" + join(parts) + "]"
                        : "(" + name + " not in [" + join(parts) + "] and " + name + ".notna())";
    }
    default:
        throwUnsupportedInPandas();
    }
}

}  // namespace

Json toPandasValue(const Scalar& value, Type type) {
    if (type == Type::Time) throw UnsupportedFeatureError(explainNoEquivalent());
    if (!hasDate(type)) return scalarToJson(value, type);
    std::string text = formatIso(value.number, type);
    if (text < "1680" || text >= "2262")
        throw UnsupportedFeatureError(Message::tr("pandas cannot represent the date %1.").arg(text));
    std::erase(text, 'Z');
    // Great Expectations 1.x parses date-only text as a date, which pandas cannot compare with a timestamp.
    return type == Type::Date ? text + "T00:00:00" : text;
}

std::string toPandasQuery(const std::vector<RowFilter>& filters) {
    std::vector<std::string> parts;
    for (const auto& [condition, isTrue] : filters)
        parts.push_back(isTrue ? formatPandasCondition(*condition, true)
                               : "not (" + formatPandasCondition(*condition, true) + ")");
    return join(parts, " and ");
}

}  // namespace rowgate::interop
