#include <re2/re2.h>

#include <chrono>

#include "model/expr/builder.h"
#include "model/expr/token_stream.h"
#include "model/suite/kinds/kinds.h"
#include "model/suite/query_plan.h"

namespace rowgate::kinds {

namespace {

/// Rejects ordering comparisons on untyped columns, as conditions do.
void checkOrdering(const TestDefinition& test, const TokenStream& tokens) {
    const auto isOrdering = [&](std::size_t index) { return tokens.isAnyOf(index, {"<", ">", "<=", ">=", "BETWEEN"}); };
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const bool isName = tokens[index].kind == Token::Kind::Word || tokens[index].kind == Token::Kind::QuotedName;
        const std::optional<std::size_t> column = isName && (isOrdering(index - 1) || isOrdering(index + 1))
                                                      ? test.scope.findColumn(tokens[index].text)
                                                      : std::nullopt;
        if (column) build::checkOrdered(build::makeColumn(test.scope.fields[*column], *column));
    }
}

/// Returns the token indexes of the operands that the identifier at `index` is compared with.
std::vector<std::size_t> findComparedOperands(const TokenStream& tokens, std::size_t index) {
    if (tokens.isAnyOf(index - 1, {"||"}) || tokens.isAnyOf(index + 1, {"||", "("})) return {};
    if (index > 1 && tokens.isComparison(index - 1)) return {index - 2};
    const std::size_t operatorIndex = index + (tokens.isAnyOf(index + 1, {"NOT"}) ? 2 : 1);
    if (tokens.isComparison(operatorIndex)) return {operatorIndex + 1};
    if (tokens.isAnyOf(operatorIndex, {"BETWEEN"}) && tokens.isAnyOf(operatorIndex + 2, {"AND"}))
        return {operatorIndex + 1, operatorIndex + 3};
    std::vector<std::size_t> operands;
    if (!tokens.isAnyOf(operatorIndex, {"IN"})) return operands;
    for (std::size_t next = operatorIndex + 1; tokens.isAnyOf(next, {"(", ","}); next += 2)
        operands.push_back(next + 1);
    return operands;
}

/// Returns an example literal of `type`, or an empty string if SQLite compares `text` with that type correctly.
std::string_view suggestLiteral(const std::string& text, Type type) {
    static const RE2 date(R"(\d{4}(-\d\d(-\d\d)?)?)");
    static const RE2 dateTime(R"(\d{4}(-\d\d(-\d\d(T\d\d(:\d\d)*(\.\d+)?Z?)?)?)?)");
    static const RE2 time(R"(\d\d(:\d\d)*(\.\d+)?)");
    switch (type) {
    case Type::Text:
        return "";
    case Type::Date:
        return RE2::FullMatch(text, date) ? "" : "'2026-01-31'";
    case Type::DateTime:
        return RE2::FullMatch(text, dateTime) ? "" : "'2026-01-31T09:30:00Z'";
    case Type::Time:
        return RE2::FullMatch(text, time) ? "" : "'09:30:00'";
    default:
        // SQLite would convert a quoted number of more than 15 digits to a double.
        const std::optional<Decimal> number = parsePlainNumber(trimWhitespace(text));
        const bool isExact =
            number && (std::ranges::count_if(text, isDigit) <= 15 || (type == Type::Integer && number->toInt64()));
        return isExact ? "" : type == Type::Boolean ? "TRUE" : "1250.5";
    }
}

/// Whether the comparison gives the same result for a whole day as for the start of that day.
bool isStartOfPeriod(const TokenStream& tokens, std::size_t columnIndex, std::size_t literalIndex) {
    return literalIndex > columnIndex ? tokens.isAnyOf(literalIndex - 1, {">=", "<", "BETWEEN"})
                                      : tokens.isAnyOf(literalIndex + 1, {"<=", ">"});
}

/// SQLite compares numbers and dates with any string, so a malformed literal would silently match no rows.
void checkTextLiterals(const TestDefinition& test, const TokenStream& tokens) {
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.kind != Token::Kind::Word && token.kind != Token::Kind::QuotedName) continue;
        const std::optional<std::size_t> column =
            test.scope.findColumn(token.text.substr(token.kind == Token::Kind::Word ? token.text.rfind('.') + 1 : 0));
        if (!column) continue;
        const Field& field = test.scope.fields[*column];
        for (const std::size_t operand : findComparedOperands(tokens, index)) {
            if (tokens[operand].kind != Token::Kind::Text || tokens[operand].text.empty() ||
                tokens.isAnyOf(operand + 1, {"||"}))
                continue;
            std::string_view example = suggestLiteral(tokens[operand].text, field.format.type);
            if (field.format.type == Type::DateTime && !tokens[operand].text.contains('T') &&
                !isStartOfPeriod(tokens, index, operand))
                example = "'2026-01-31T23:59:59Z'";
            if (!example.empty())
                test.settings.throwError(
                    "query", Message::tr("The query would compare %1 with %2 as text. Write the value like %3.")
                                 .arg(quote(field.name))
                                 .arg(quote(tokens[operand].text))
                                 .arg(example));
        }
    }
}

LoweredTest lowerSql(const TestDefinition& test) {
    const Settings& settings = test.settings;
    const std::string query = settings.getText("query");
    const Result<QueryPlan> plan = tryInvoke([&] { return planQuery(query, test.suite); });
    if (!plan) settings.throwError("query", plan.error().front().text);
    const TokenStream tokens(query);
    checkOrdering(test, tokens);
    checkTextLiterals(test, tokens);
    const std::chrono::seconds timeout(*settings.getCount("timeout", 1, 3600));
    LoweredTest lowered{Message::tr("The query must find nothing: %1").arg(elide(trimWhitespace(query), 200)),
                        QueryRule{query, plan->loadedColumns, plan->rowColumn, timeout}};
    if (settings.hasKey("description")) lowered.sentence = Message::fromText(settings.getText("description"));
    for (const std::size_t lookup : plan->lookups) lowered.lookups.push_back({lookup});
    lowered.columns = plan->namedColumns;
    return lowered;
}

}  // namespace

TestKind createSqlKind() {
    return {"sql",
            Message::tr("SQL query"),
            false,
            {{.key = "query",
              .shape = Shape::Query,
              .label = Message::tr("Rows that should not exist"),
              .example = "SELECT _row FROM data WHERE amount > (SELECT 10 * avg(amount) FROM data)",
              .required = true},
             getThresholdParameter(),
             {"timeout", Shape::Count, Message::tr("Timeout in seconds"), "", "60"}},
            lowerSql,
            true};
}

}  // namespace rowgate::kinds
