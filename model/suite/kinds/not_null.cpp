#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

LoweredTest lowerNotNull(const TestDefinition& test) {
    std::vector<ExpressionPtr> empties;
    for (std::size_t index = 0; index < test.columns.size(); ++index)
        empties.push_back(build::makeHasState(test.buildColumn(index), State::Empty));
    return {Message::tr("%1 must not be empty").arg(test.joinColumnNames()),
            RowRule{build::makeNot(build::makeOr(empties)), RowRule::Form::NotNull}};
}

TestKind createNotNullKind() {
    return {"not_null", Message::tr("Not empty"), true, {getColumnListParameter()}, lowerNotNull};
}

}  // namespace rowgate::kinds
