#include <algorithm>
#include <array>

#include "model/suite/kinds/kinds.h"
#include "model/suite/statistics.h"

namespace rowgate::kinds {

namespace {

std::vector<Parameter::Choice> getFunctionChoices() {
    return {{"sum", Message::tr("Sum")},       {"mean", Message::tr("Mean")},
            {"min", Message::tr("Minimum")},   {"max", Message::tr("Maximum")},
            {"median", Message::tr("Median")}, {"stddev", Message::tr("Standard deviation")},
            {"count", Message::tr("Count")},   {"count_distinct", Message::tr("Count of distinct values")}};
}

Message describeStatistic(Statistic function, const std::string& column) {
    if (column.empty()) return Message::tr("the count of rows");
    return std::array{Message::tr("the sum of %1"),    Message::tr("the mean of %1"),
                      Message::tr("the least %1"),     Message::tr("the greatest %1"),
                      Message::tr("the median of %1"), Message::tr("the standard deviation of %1"),
                      Message::tr("the count of %1"),  Message::tr("the count of distinct %1")}
        .at(static_cast<std::size_t>(function))
        .arg(column);
}

Message describeInvalidRows(const RowSet& rows, const std::string& table, bool hasRowNumbers) {
    if (rows.size() == 0) return {};
    const auto count = static_cast<std::int64_t>(rows.size());
    if (!hasRowNumbers) {
        const Message reason =
            Message::tr("The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell.",
                        nullptr, count);
        return table.empty() ? reason : Message::tr("Lookup %1: %2").arg(table).arg(reason);
    }
    return (table.empty() ? Message::tr("The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an "
                                        "unreadable cell, first row %1.",
                                        nullptr, count)
                          : Message::tr("The aggregate of %2 is unknown: %# [row is|rows are] malformed or [has|have] "
                                        "an unreadable cell, first row %1.",
                                        nullptr, count))
        .arg(std::to_string(rows.at(0)))
        .arg(table);
}

std::string formatAggregate(const AggregateRule& rule, const std::optional<Decimal>& value) {
    return !value ? "" : rule.masksValues ? std::string(maskText) : formatStatistic(*value, rule.type);
}

/// Returns null if `group` passes. Otherwise returns the violated bound, which may itself be null.
std::optional<std::optional<Decimal>> findViolatedBound(const AggregateRule& rule, const GroupValues& group) {
    const std::optional<Decimal>& value = group.value;
    const std::optional<Decimal>& low = rule.table.empty() ? rule.min : group.lookupValue;
    const std::optional<Decimal>& high = rule.table.empty() ? rule.max : group.lookupValue;
    if (!value || (!low && !high)) return std::make_optional(low ? low : high);
    if ((rule.isMinExclusive && value == low) || (rule.isMaxExclusive && value == high))
        return std::make_optional(value);
    if (low && *value < *low && !rule.tolerance.isWithin(*value, *low)) return std::make_optional(low);
    if (high && *value > *high && !rule.tolerance.isWithin(*value, *high)) return std::make_optional(high);
    return {};
}

TableRuleResult::Group describeGroup(const AggregateRule& rule, const GroupValues& group,
                                     const std::optional<Decimal>& target) {
    const bool hasDifference = group.value && target && isNumber(rule.type) && !rule.masksValues;
    // Labels are truncated, so a line break alone suggests that unbalanced quotes merged other rows into the cell.
    const bool isMasked =
        rule.masksGroups || (rule.hasSensitiveColumn && group.label.find_first_of("\r\n") != std::string::npos);
    return {isMasked ? std::string(maskText) : group.label, formatAggregate(rule, group.value),
            formatAggregate(rule, target), hasDifference ? formatDifference(*group.value, *target) : NumberText("")};
}

Message describeMismatch(const TableRuleResult::Group& group) {
    const auto formatValue = [](const std::string& text) {
        return text.empty() ? Message::tr("no figure") : Message::fromText(NumberText(text));
    };
    return (group.difference.empty() ? Message::tr("%1 against %2") : Message::tr("%1 against %2 (%3)"))
        .arg(formatValue(group.observed))
        .arg(formatValue(group.expected))
        .arg(NumberText(group.difference));
}

Message describeFailedGroups(const TableRuleResult& result, std::uint64_t failedCount, std::size_t groupCount) {
    constexpr std::size_t maxListed = 5;
    if (failedCount == 0) return Message::tr("No group fails, of %1.").arg(groupCount);
    std::vector<Message> groups;
    for (const TableRuleResult::Group& group : result.groups) {
        if (groups.size() < maxListed)
            groups.push_back(Message::tr("%1 has %2").arg(quote(group.label)).arg(describeMismatch(group)));
    }
    if (failedCount > maxListed) groups.push_back(Message::fromText("…"));
    return Message::tr("%# [group|groups] of %1 [fails|fail]: %2.", nullptr, static_cast<std::int64_t>(failedCount))
        .arg(groupCount)
        .arg(Message::join(groups, "; "));
}

/// Throws if `function` does not accept the column's type.
Type getResultType(const TestDefinition& test, Statistic function) {
    const Settings& settings = test.settings;
    if (!settings.hasKey("column") && function != Statistic::Count)
        settings.throwError("", Message::tr("%1 is missing.").arg(quote("column")));
    if (function == Statistic::Count || function == Statistic::CountDistinct) return Type::Decimal;
    const Type type = test.getField().format.type;
    const bool isTemporal = hasDate(type) || type == Type::Time;
    if (isTemporal && (function == Statistic::Min || function == Statistic::Max)) return type;
    if (!isNumber(type))
        settings.throwError("column",
                            Message::tr("%1 needs a number type in the schema.").arg(quote(test.getField().name)));
    return Type::Decimal;
}

std::optional<Decimal> parseBound(const TestDefinition& test, std::string_view key, Statistic function, Type type) {
    if (!test.settings.hasKey(key)) return {};
    CellFormat format = function >= Statistic::Count ? CellFormat() : test.getField().format;
    format.type = type;
    const auto value = parseLiteral(test.settings.getText(key), format);
    if (!value) test.settings.throwError(key, value.error());
    return value->number;
}

void checkTargets(const Settings& settings) {
    settings.requireOneOf({"min", "max", "above", "below", "equals", "equals_table"});
    settings.requireExclusive("equals_table", {"min", "max", "above", "below", "equals"});
    settings.requireExclusive("equals", {"min", "max", "above", "below"});
    settings.requireExclusive("above", {"min", "tolerance"});
    settings.requireExclusive("below", {"max", "tolerance"});
    for (const std::string_view key : {"table_column", "table_group_by", "table_function"}) {
        if (settings.hasKey(key) && !settings.hasKey("equals_table"))
            settings.throwError(key, Message::tr("It needs equals_table."));
    }
}

void readBounds(const TestDefinition& test, Statistic function, AggregateRule& rule) {
    const Settings& settings = test.settings;
    rule.isMinExclusive = settings.hasKey("above");
    rule.isMaxExclusive = settings.hasKey("below");
    rule.isExact = settings.hasKey("equals");
    rule.min = parseBound(test, rule.isExact ? "equals" : rule.isMinExclusive ? "above" : "min", function, rule.type);
    rule.max = parseBound(test, rule.isExact ? "equals" : rule.isMaxExclusive ? "below" : "max", function, rule.type);
    if (rule.type != Type::DateTime) return;
    if (const std::optional<Scalar> end = getEndOfDay(settings.getText("max"), test.getField().format))
        std::tie(rule.max, rule.isMaxExclusive) = std::pair(end->number, true);
    if (const std::optional<Scalar> end = getEndOfDay(settings.getText("above"), test.getField().format))
        std::tie(rule.min, rule.isMinExclusive) = std::pair(end->number, false);
}

Message describeTarget(const AggregateRule& rule) {
    const Message min = Message::fromText(NumberText(formatAggregate(rule, rule.min)));
    const Message max = Message::fromText(NumberText(formatAggregate(rule, rule.max)));
    if (!rule.isMinExclusive && !rule.isMaxExclusive) return describeBounds(min, max);
    const Message low = (rule.isMinExclusive ? Message::tr("above %1") : Message::tr("at least %1")).arg(min);
    const Message high = (rule.isMaxExclusive ? Message::tr("below %1") : Message::tr("at most %1")).arg(max);
    return !rule.max ? low : !rule.min ? high : Message::tr("%1 and %2").arg(low).arg(high);
}

LoweredTest lowerAggregate(const TestDefinition& test) {
    const Settings& settings = test.settings;
    checkTargets(settings);
    const Statistic function = *settings.getChoice<Statistic>("function");
    const bool hasColumn = settings.hasKey("column");
    const std::string column = hasColumn ? test.getField().name : "";
    const std::vector<std::size_t> groups(test.columns.begin() + (hasColumn ? 1 : 0), test.columns.end());

    AggregateRule rule{.table = settings.getText("equals_table"),
                       .tolerance = settings.getTolerance("tolerance").value_or(Limit()),
                       .type = getResultType(test, function),
                       .isGrouped = !groups.empty(),
                       .allowNoRows = settings.getFlag("allow_no_rows")};
    readBounds(test, function, rule);
    if (!isNumber(rule.type) && settings.hasKey("tolerance"))
        settings.throwError("tolerance", Message::tr("Dates and times have no tolerance. Use min and max."));

    LoweredTest lowered{describeTarget(rule), {}};
    rule.masksValues = function < Statistic::Count && test.suite.isSensitive({test.columns.front()});
    rule.masksGroups = test.suite.isSensitive(groups);
    rule.hasSensitiveColumn = test.suite.hasSensitiveColumn();
    Aggregation& aggregation = rule.aggregation;
    aggregation = {function, settings.getChoice<Statistic>("table_function").value_or(function), hasColumn};
    if (!rule.table.empty()) {
        LookupUse use = test.resolveLookup("equals_table", "table_group_by", groups);
        const std::string lookupColumn = settings.hasKey("table_column") ? settings.getText("table_column") : column;
        aggregation.hasLookupColumn = !lookupColumn.empty();
        if (lookupColumn.empty() && aggregation.lookupFunction != Statistic::Count)
            settings.throwError("", Message::tr("%1 is missing.").arg(quote("table_column")));
        if (!isNumber(rule.type) && aggregation.lookupFunction != Statistic::Min &&
            aggregation.lookupFunction != Statistic::Max)
            settings.throwError("table_function", Message::tr("Dates and times take only min and max."));
        if (!lookupColumn.empty()) use.columns.insert(use.columns.begin(), lookupColumn);
        lowered.sentence =
            Message::tr("%1 in %2").arg(describeStatistic(aggregation.lookupFunction, lookupColumn)).arg(rule.table);
        lowered.lookups = {std::move(use)};
    }
    const Message scope =
        groups.empty() ? Message::tr("Overall, %1 must be %2") : Message::tr("For each %3, %1 must be %2");
    lowered.sentence =
        scope.arg(describeStatistic(function, column)).arg(lowered.sentence).arg(join(settings.getList("group_by")));
    if (!rule.tolerance.amount.isZero())
        lowered.sentence = Message::tr("%1, give or take %2").arg(lowered.sentence).arg(rule.tolerance.toText());
    if (rule.max && rule.min > rule.max && rule.tolerance.amount.isZero())
        lowered.satisfiability = Satisfiability::CannotPass;
    if (function >= Statistic::Count && !rule.max && !rule.isMinExclusive && rule.min && *rule.min <= Decimal(0))
        lowered.satisfiability = Satisfiability::CannotFail;
    lowered.rule = std::move(rule);
    return lowered;
}

}  // namespace

TableRuleResult evaluateRule(const AggregateRule& rule, const TableMetrics& metrics) {
    const auto& totals = metrics.getMeasure<Totals>();
    TableRuleResult result{
        .status = Status::Passed,
        .message = Message::join({describeInvalidRows(totals.invalidRows, "", totals.hasRowNumbers),
                                  describeInvalidRows(totals.invalidLookupRows, rule.table, totals.hasRowNumbers)})};
    if (!result.message.empty()) {
        result.status = Status::Failed;
        return result;
    }
    std::vector<const GroupValues*> failed;
    for (const GroupValues& group : totals.groups) {
        if (findViolatedBound(rule, group)) failed.push_back(&group);
    }
    const std::uint64_t failedCount = failed.size();
    const auto first = std::span(failed).first(std::min(failed.size(), TableRuleResult::maxGroups));
    std::ranges::partial_sort(failed, failed.begin() + std::ssize(first), {}, &GroupValues::order);
    for (const GroupValues* group : first)
        result.groups.push_back(describeGroup(rule, *group, *findViolatedBound(rule, *group)));
    if (failedCount > 0) result.status = Status::Failed;
    if (totals.rowCount == 0 && metrics.rowCount > 0 && !rule.allowNoRows)
        result.doubt = Message::tr("It checked no rows. Correct its where, or set allow_no_rows: true on it.");
    if (totals.rowCount > 0 && totals.emptyGroupCount > 0 && rule.aggregation.function == Statistic::Sum &&
        !rule.allowNoRows) {
        result.doubt = (rule.isGrouped ? Message::tr("In %# [group|groups] every cell is empty, so the sum is 0. If "
                                                     "that is expected, set allow_no_rows: true on the test.",
                                                     nullptr, static_cast<std::int64_t>(totals.emptyGroupCount))
                                       : Message::tr("Every cell is empty, so the sum is 0. If that is expected, set "
                                                     "allow_no_rows: true on the test."));
    }
    if (rule.isGrouped) {
        result.observed = Decimal(failedCount);
        result.message = describeFailedGroups(result, failedCount, totals.groups.size() + totals.matchingGroupCount);
        return result;
    }
    result.observed = totals.groups.front().value;
    result.observedType = rule.type;
    result.message = Message::tr("It is %1.")
                         .arg(failedCount > 0 ? describeMismatch(result.groups.front())
                                              : Message::fromText(NumberText(formatAggregate(rule, result.observed))));
    if (!result.observed)
        result.message =
            Message::tr("The aggregate is undefined: there are too few values, or it would need over 38 digits.");
    result.groups.clear();
    if (rule.masksValues) result.observed.reset();
    return result;
}

TestKind createAggregateKind() {
    return {"aggregate",
            Message::tr("Total or other aggregate"),
            false,
            {{.key = "function",
              .shape = Shape::Choice,
              .label = Message::tr("Function"),
              .required = true,
              .choices = getFunctionChoices()},
             {"column", Shape::Column, Message::tr("Column")},
             {"equals", Shape::Text, Message::tr("Exactly")},
             {"min", Shape::Text, Message::tr("At least")},
             {"max", Shape::Text, Message::tr("At most")},
             {"above", Shape::Text, Message::tr("Above")},
             {"below", Shape::Text, Message::tr("Below")},
             getLookupParameter("equals_table", Message::tr("Or as in the table"), false),
             {"table_column", Shape::LookupColumn, Message::tr("Its column")},
             {.key = "table_function",
              .shape = Shape::Choice,
              .label = Message::tr("Its function, if different"),
              .choices = getFunctionChoices()},
             {"tolerance", Shape::Text, Message::tr("Tolerance"), "", "0"},
             {"group_by", Shape::Columns, Message::tr("For each")},
             {"table_group_by", Shape::LookupColumns, Message::tr("Its groups, if named otherwise")},
             getWhereParameter(),
             getNoRowsParameter()},
            lowerAggregate};
}

}  // namespace rowgate::kinds
