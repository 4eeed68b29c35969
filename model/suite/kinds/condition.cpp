#include "model/base/text.h"
#include "model/expr/clauses.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerCondition(const TestDefinition& test) {
    RowRule rule{test.readCondition("expression"), RowRule::Form::Condition};
    const std::string text = test.settings.getText("expression");
    const std::optional<ClauseRule> clauses = ClauseRule::parse(text, test.scope);
    return {clauses ? clauses->toMessage() : Message::tr("%1 must be true").arg(trimWhitespace(text)), std::move(rule)};
}

}  // namespace

TestKind createConditionKind() {
    return {"condition",
            Message::tr("Condition"),
            true,
            {{.key = "expression",
              .shape = Shape::Expression,
              .label = Message::tr("Must be true"),
              .example = "shipped >= ordered",
              .required = true}},
            lowerCondition};
}

}  // namespace rowgate::kinds
