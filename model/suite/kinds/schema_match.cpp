#include <algorithm>

#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

namespace {

using Column = ColumnLists::Column;

std::optional<std::pair<Type, Type>> findTypeMismatch(const Column& own, const Column& other) {
    const auto findMismatch = [](std::optional<Type> left, std::optional<Type> right) {
        return left && right && left != right ? std::optional(std::pair(*left, *right)) : std::nullopt;
    };
    if (own.declaredType && other.declaredType) return findMismatch(own.declaredType, other.declaredType);
    if (own.sourceType && other.sourceType && own.sourceType != other.sourceType)
        return findMismatch(own.sourceType, other.sourceType);
    // Every cell parses as text, so a declared text type is compared by the inferred type.
    if (own.declaredType > Type::Text && (other.readsAsOther || other.sourceType == own.declaredType)) return {};
    if (other.declaredType > Type::Text && (own.readsAsOther || own.sourceType == other.declaredType)) return {};
    const auto getType = [](const Column& column) {
        return column.declaredType > Type::Text ? column.declaredType
               : column.sourceType > Type::Text ? column.sourceType
                                                : column.type;
    };
    return findMismatch(getType(own), getType(other));
}

LoweredTest lowerSchemaMatch(const TestDefinition& test) {
    const std::string table = test.settings.getText("table");
    return {Message::tr("The columns and their types must be those of %1").arg(table),
            SchemaMatchRule{table},
            {test.resolveLookup("table")}};
}

}  // namespace

TableRuleResult evaluateRule(const SchemaMatchRule& rule, const TableMetrics& metrics) {
    const auto& lists = metrics.getMeasure<ColumnLists>();
    std::vector<Column> unmatched = lists.lookupColumns;
    std::vector<std::string> extra;
    std::vector<Message> mismatches;
    for (const Column& own : lists.tableColumns) {
        const auto other =
            std::ranges::find(unmatched, toNameKey(own.name), [](const Column& item) { return toNameKey(item.name); });
        if (other == unmatched.end()) {
            extra.push_back(own.name);
            continue;
        }
        if (const auto types = findTypeMismatch(own, *other)) {
            mismatches.push_back(Message::tr("%1 is %2 here, and %3 in %4.")
                                     .arg(quote(own.name))
                                     .arg(describe(types->first))
                                     .arg(describe(types->second))
                                     .arg(rule.table));
        }
        unmatched.erase(other);
    }
    const Decimal differences(mismatches.size() + extra.size() + unmatched.size());
    std::vector<std::string> missing;
    for (const Column& column : unmatched) missing.push_back(column.name);
    if (!missing.empty())
        mismatches.push_back(Message::tr("Only %1 has: %2.").arg(rule.table).arg(formatList(missing, 50)));
    if (!extra.empty()) mismatches.push_back(Message::tr("Only this table has: %1.").arg(formatList(extra, 50)));
    if (!mismatches.empty()) return {Status::Failed, Message::join(mismatches), differences};
    return {Status::Passed,
            Message::tr("Both have the same %# [column|columns].", nullptr, std::ssize(lists.tableColumns)),
            differences};
}

TestKind createSchemaMatchKind() {
    return {"schema_match",
            Message::tr("Same columns as another table"),
            false,
            {getLookupParameter("table", Message::tr("Other table"), true)},
            lowerSchemaMatch};
}

}  // namespace rowgate::kinds
