#include "model/suite/test_kind.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate {

using Shape = Parameter::Shape;

ExpressionPtr TestDefinition::buildColumn(std::size_t index) const {
    return build::makeColumn(scope.fields[columns[index]], columns[index]);
}

std::string TestDefinition::joinColumnNames(std::string_view separator) const {
    std::vector<std::string> names;
    for (const std::size_t index : columns) names.push_back(scope.fields[index].name);
    return join(names, separator);
}

ExpressionPtr TestDefinition::parseValue(std::string_view key, std::string_view text) const {
    if (text.empty())
        settings.throwError(key, Message::tr("A value is empty. Use a not_null test to check for empty cells."));
    const auto parsed = parseLiteral(text, getField().format);
    if (!parsed) settings.throwError(key, parsed.error());
    return build::makeLiteral(*parsed, getField().format.type);
}

ExpressionPtr TestDefinition::readCondition(std::string_view key) const {
    const std::string text = settings.getText(key);
    const auto parsed = parseCondition(text, scope);
    if (!parsed) settings.throwError(key, parsed.error().text, parsed.error().formatExcerpt(text));
    return *parsed;
}

LookupUse TestDefinition::resolveLookup(std::string_view key, std::string_view columnsKey,
                                        const std::vector<std::size_t>& ownColumns) const {
    std::vector<std::string> names;
    for (const Lookup& item : suite.lookups) names.push_back(item.name);
    const std::string name = settings.getText(key);
    const auto match = std::ranges::find(names, name);
    if (match == names.end()) {
        settings.throwError(key, Message::join({Message::tr("%1 is not among the suite's lookups.").arg(quote(name)),
                                                names.empty() ? Message::tr("Name its file under lookups.")
                                                              : formatSuggestion(name, names)}));
    }
    LookupUse use{static_cast<std::size_t>(match - names.begin()), settings.getList(columnsKey)};
    if (use.columns.empty()) {
        for (const std::size_t index : ownColumns) use.columns.push_back(scope.fields[index].name);
    }
    if (use.columns.size() != ownColumns.size())
        settings.throwError(columnsKey, Message::tr("It needs %# [column|columns], one for each of this table's.",
                                                    nullptr, std::ssize(ownColumns)));
    return use;
}

RowRule TestDefinition::buildCellRule(ExpressionPtr predicate, RowRule::Form form) const {
    return {build::makeOr({build::makeHasState(buildColumn(), State::Empty), std::move(predicate)}), form};
}

const std::vector<TestKind>& getTestKinds() {
    static const std::vector<TestKind> result{
        kinds::createNotNullKind(),    kinds::createRangeKind(),       kinds::createInSetKind(),
        kinds::createNotInSetKind(),   kinds::createPatternKind(),     kinds::createFormatKind(),
        kinds::createLengthKind(),     kinds::createUniqueKind(),      kinds::createOrderedKind(),
        kinds::createDependencyKind(), kinds::createSpellingKind(),    kinds::createOutlierKind(),
        kinds::createReferencesKind(), kinds::createConditionKind(),   kinds::createRowCountKind(),
        kinds::createRowDriftKind(),   kinds::createAggregateKind(),   kinds::createColumnDriftKind(),
        kinds::createHeaderKind(),     kinds::createSchemaMatchKind(), kinds::createSqlKind()};
    return result;
}

const TestKind* findTestKind(std::string_view name) {
    const auto match = std::ranges::find(getTestKinds(), name, &TestKind::name);
    return match == getTestKinds().end() ? nullptr : &*match;
}

Parameters getTestParameters(const TestKind& kind) {
    Parameters result = kind.parameters;
    if (kind.isRowLevel) {
        result.push_back(getWhereParameter());
        result.push_back(getThresholdParameter());
    }
    result.push_back(getActionParameter(kind.isRowLevel || kind.mayBeRowLevel));
    result.push_back({"name", Shape::Text, Message::tr("Name")});
    result.push_back({"description", Shape::Text, Message::tr("Description")});
    result.push_back({"tags", Shape::List, Message::tr("Tags")});
    if (kind.isRowLevel) result.push_back(getNoRowsParameter());
    result.push_back(
        {.key = "enabled", .shape = Shape::Flag, .label = Message::tr("Run this test"), .defaultValue = "true"});
    result.push_back({"kind", Shape::Text});
    return result;
}

Parameter getColumnParameter() {
    return {.key = "column", .shape = Shape::Column, .label = Message::tr("Column"), .required = true};
}

Parameter getColumnListParameter() {
    return {.key = "columns",
            .shape = Shape::Columns,
            .label = Message::tr("Columns"),
            .required = true,
            .alias = "column"};
}

Parameter getActionParameter(bool isRowLevel) {
    return {.key = "action",
            .shape = Shape::Choice,
            .label = Message::tr("When it fails"),
            .choices = {{"warn", Message::tr("Only warn")},
                        {"drop", isRowLevel ? Message::tr("Quarantine the rows") : Message()},
                        {"fail", Message::tr("Stop the delivery")}}};
}

Parameter getThresholdParameter() {
    return {"threshold", Shape::Limit, Message::tr("Failing rows allowed"), "", "0"};
}

Parameter getWhereParameter() {
    return {"where", Shape::Expression, Message::tr("Only rows where"), "status = 'paid'"};
}

Parameter getOrderParameter() {
    return {"order_by", Shape::Columns, Message::tr("In the order of")};
}

Parameter getNoRowsParameter() {
    return {"allow_no_rows", Shape::Flag, Message::tr("Allow checking no rows")};
}

Parameter getLookupParameter(std::string_view key, Message label, bool required) {
    return {.key = key, .shape = Shape::Lookup, .label = std::move(label), .required = required};
}

Message describeBounds(const Message& min, const Message& max) {
    if (min.toString() == max.toString()) return Message::tr("exactly %1").arg(min);
    if (max.empty()) return Message::tr("at least %1").arg(min);
    return min.empty() ? Message::tr("at most %1").arg(max) : Message::tr("from %1 to %2").arg(min).arg(max);
}

}  // namespace rowgate
