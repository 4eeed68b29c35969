#include "model/execution/column_lists.h"

#include <map>
#include <ranges>

#include "model/base/text.h"
#include "model/profile/column_guess.h"

namespace rowgate {
namespace {

/// Fields with a declared type, by the `toNameKey` of their header.
using DeclaredFields = std::map<std::string, const Field*>;

std::vector<ColumnLists::Column> describeColumns(const Table& table, const DeclaredFields& declared,
                                                 const DeclaredFields& otherDeclared, Progress& progress) {
    const TableSurvey survey = surveyTable(table, progress);
    const std::optional<TableSchema>& spool = table.getSource().getSchema();
    std::vector<ColumnLists::Column> columns;
    std::vector<ColumnReadSpec> readings;
    std::vector<std::size_t> readIndexes;
    for (const auto& [guess, profile] : std::views::zip(survey.guesses, survey.profile.columns)) {
        ColumnLists::Column column{guess.name, {}};
        if (profile.valid > 0) column.type = guess.formats.empty() ? Type::Text : guess.formats.front().type;
        if (spool && guess.position < spool->declaredTypes.size())
            column.sourceType = spool->declaredTypes[guess.position];
        const std::string key = toNameKey(guess.name);
        if (declared.contains(key)) {
            column.declaredType = declared.at(key)->format.type;
        } else if (otherDeclared.contains(key)) {
            readings.push_back({guess.position, otherDeclared.at(key)->format});
            readIndexes.push_back(columns.size());
        }
        columns.push_back(std::move(column));
    }
    if (readings.empty()) return columns;
    const TableProfile otherProfile = profileTable(table, readings, progress);
    for (const auto& [index, profile] : std::views::zip(readIndexes, otherProfile.columns))
        columns[index].readsAsOther = profile.unreadable == 0;
    return columns;
}

}  // namespace

ColumnLists listColumns(const Suite& suite, const Table& table, const Binding& binding, const LookupTable& lookup,
                        Progress& progress) {
    DeclaredFields tableFields;
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        if (suite.fields[column].isTypeDeclared && binding.isBound(column))
            tableFields[toNameKey(table.getLayout().getName(binding.getPosition(column)))] = &suite.fields[column];
    }
    DeclaredFields lookupFields;
    for (const Field& field : lookup.getDefinition().fields) {
        if (field.isTypeDeclared) lookupFields[toNameKey(field.name)] = &field;
    }
    return {describeColumns(table, tableFields, lookupFields, progress),
            describeColumns(lookup.getTable(), lookupFields, tableFields, progress)};
}

}  // namespace rowgate
