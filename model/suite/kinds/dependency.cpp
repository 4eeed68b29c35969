#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerDependency(const TestDefinition& test) {
    const std::size_t dependent = test.columns.back();
    const std::string& dependentName = test.scope.fields[dependent].name;
    std::vector<std::string> determinantNames;
    for (const std::size_t column : std::span(test.columns).first(test.columns.size() - 1)) {
        if (column == dependent) {
            test.settings.throwError("dependent",
                                     Message::tr("%1 cannot be both the dependent column and in the determinant.")
                                         .arg(quote(dependentName)));
        }
        determinantNames.push_back(test.scope.fields[column].name);
    }
    return {Message::tr("Rows with the same %1 must have the same %2").arg(join(determinantNames)).arg(dependentName),
            DependencyRule{test.settings.getFlag("allow_nulls")}};
}

}  // namespace

TestKind createDependencyKind() {
    return {
        "dependency",
        Message::tr("Dependency"),
        true,
        {{.key = "determinant", .shape = Shape::Columns, .label = Message::tr("Rows with the same"), .required = true},
         {.key = "dependent", .shape = Shape::Column, .label = Message::tr("Must agree on"), .required = true},
         {"allow_nulls", Shape::Flag, Message::tr("Pass an empty dependent cell")}},
        lowerDependency};
}

}  // namespace rowgate::kinds
