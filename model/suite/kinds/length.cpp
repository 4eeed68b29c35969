#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerLength(const TestDefinition& test) {
    const Settings& settings = test.settings;
    settings.requireOneOf({"min", "max"});
    const ExpressionPtr characters = build::makeCall("LENGTH", {test.buildColumn()});
    std::vector<ExpressionPtr> bounds;
    const auto addBound = [&](Comparison comparison, std::optional<std::uint64_t> count) {
        if (count) bounds.push_back(build::makeComparison(comparison, characters, build::makeNumber(Decimal(*count))));
    };
    if (settings.getCount("min") == settings.getCount("max")) {
        addBound(Comparison::Equal, settings.getCount("min"));
    } else {
        addBound(Comparison::GreaterOrEqual, settings.getCount("min"));
        addBound(Comparison::LessOrEqual, settings.getCount("max"));
    }
    const std::uint64_t min = std::max<std::uint64_t>(settings.getCount("min").value_or(0), 1);
    const Satisfiability satisfiability =
        !settings.hasKey("max")
            ? (min == 1 ? Satisfiability::CannotFail : Satisfiability::Undetermined)
            : (min > *settings.getCount("max") ? Satisfiability::CannotPass : Satisfiability::Undetermined);
    return {.sentence = Message::tr("%1 must have %2 characters")
                            .arg(test.joinColumnNames())
                            .arg(describeBounds(settings.getText("min"), settings.getText("max"))),
            .rule = test.buildCellRule(build::makeAnd(bounds)),
            .satisfiability = satisfiability};
}

}  // namespace

TestKind createLengthKind() {
    return {"length",
            Message::tr("Length"),
            true,
            {getColumnParameter(),
             {"min", Shape::Count, Message::tr("Minimum length")},
             {"max", Shape::Count, Message::tr("Maximum length")}},
            lowerLength};
}

}  // namespace rowgate::kinds
