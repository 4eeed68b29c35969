#include "model/sql/literals.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <format>

#include "model/base/text.h"
#include "model/value/calendar.h"

namespace rowgate::sql {

Message describeTarget(Target target) {
    return Message::fromText(target == Target::Spark ? "Spark" : "PostgreSQL");
}

std::string quoteText(Target target, std::string_view text) {
    const bool isSpark = target == Target::Spark;
    if (!isSpark && text.contains('\0'))
        throw UnsupportedFeatureError(Message::tr("Its text type cannot contain a null character."));
    std::string result;
    bool hasEscape = isSpark;
    for (std::string_view rest = text; !rest.empty();) {
        const auto [character, size] = decodeFirstCharacter(rest);
        const bool isPrintable =
            character == ' ' || (u_isgraph(character) != 0 && u_charType(character) != U_FORMAT_CHAR);
        // Spark's tools substitute ${…} before parsing, even inside quotes.
        if (!isPrintable || (isSpark && rest.starts_with("${"))) {
            result += character > 0xFFFF ? std::format("\\U{:08X}", character) : std::format("\\u{:04X}", character);
            hasEscape = true;
        } else {
            if (character == '\'' || character == '\\') result += isSpark ? '\\' : rest.front();
            result += rest.substr(0, size);
        }
        rest.remove_prefix(size);
    }
    return hasEscape ? (isSpark ? "'" : "E'") + result + '\'' : quoteSql(text, '\'');
}

std::string quoteName(Target target, std::string_view name) {
    return quoteSql(name, target == Target::Spark ? '`' : '"');
}

std::string quoteTableName(Target target, std::string_view name) {
    const std::size_t dot = name.find('.');
    const std::string first = quoteName(target, name.substr(0, dot));
    return dot == std::string_view::npos ? first : first + "." + quoteTableName(target, name.substr(dot + 1));
}

std::string sanitizeName(std::string_view text) {
    constexpr std::size_t maxLength = 40;
    std::string result(text.substr(0, maxLength));
    std::ranges::replace_if(result, [](char byte) { return !isDigit(byte) && !isAsciiLetter(byte); }, '_');
    return result.empty() || !isAsciiLetter(result.front()) ? "c" + result : result;
}

std::string printLiteral(Target target, const Scalar& value, Type type) {
    if (value.state != State::Valid) return "CAST(NULL AS " + std::string(getSqlType(target, type)) + ")";
    if (type == Type::Text) return quoteText(target, value.text);
    if (type == Type::Boolean) return value.boolean ? "TRUE" : "FALSE";
    if (type == Type::Date) return "DATE '" + formatIso(value.number, type) + "'";
    const Decimal number = value.number.normalize();
    if (target == Target::Spark && (number.getScale() > 18 || number >= Decimal(1, -20) || number <= Decimal(-1, -20)))
        throw UnsupportedFeatureError(
            Message::tr("%1 has more than 20 digits before the point, or 18 after.").arg(number.toString()));
    const std::string digits = number.isNegative() ? "(" + number.toString() + ")" : number.toString();
    return isNumber(type) ? digits : digits + " /* " + formatIso(value.number, type) + " */";
}

std::string_view getSqlType(Target target, Type type) {
    if (type == Type::Boolean || type == Type::Date) return type == Type::Date ? "DATE" : "BOOLEAN";
    if (target == Target::Postgres) return type == Type::Text ? "TEXT" : "NUMERIC";
    return type == Type::Text ? "STRING" : type == Type::Integer ? "DECIMAL(20, 0)" : "DECIMAL(38, 18)";
}

}  // namespace rowgate::sql
