#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

ExpressionPtr buildMembershipCheck(const TestDefinition& test) {
    const bool folded = test.settings.getFlag("ignore_case") && test.getField().format.type == Type::Text;
    std::vector<ExpressionPtr> values;
    for (const std::string& value : test.settings.getList("values")) {
        values.push_back(test.parseValue("values", folded ? toLetterCase(toNfc(value), LetterCase::Folded) : value));
    }
    return build::makeIn(folded ? build::makeCall("#fold", {test.buildColumn()}) : test.buildColumn(), values);
}

LoweredTest lowerIn(const TestDefinition& test) {
    const std::vector<std::string> values = test.settings.getList("values");
    const Message sentence = values.size() == 1 ? Message::tr("%1 must be %2") : Message::tr("%1 must be one of %2");
    return {sentence.arg(test.joinColumnNames()).arg(formatList(values)),
            test.buildCellRule(buildMembershipCheck(test), RowRule::Form::InSet)};
}

LoweredTest lowerNotIn(const TestDefinition& test) {
    const std::vector<std::string> values = test.settings.getList("values");
    const Message sentence =
        values.size() == 1 ? Message::tr("%1 must not be %2") : Message::tr("%1 must not be any of %2");
    return {sentence.arg(test.joinColumnNames()).arg(formatList(values)),
            test.buildCellRule(build::makeNot(buildMembershipCheck(test)))};
}

Parameters getSetParameters() {
    return {getColumnParameter(),
            {.key = "values", .shape = Shape::List, .label = Message::tr("Values"), .required = true},
            {"ignore_case", Shape::Flag, Message::tr("Ignore letter case")}};
}

}  // namespace

TestKind createInSetKind() {
    return {"in_set", Message::tr("One of a list"), true, getSetParameters(), lowerIn};
}

TestKind createNotInSetKind() {
    return {"not_in_set", Message::tr("None of a list"), true, getSetParameters(), lowerNotIn};
}

}  // namespace rowgate::kinds
