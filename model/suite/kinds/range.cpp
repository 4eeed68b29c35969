#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerRange(const TestDefinition& test) {
    const Settings& settings = test.settings;
    settings.requireOneOf({"min", "max", "above", "below"});
    std::vector<ExpressionPtr> bounds;
    std::vector<Message> phrases;
    const auto addBound = [&](std::string_view key, Comparison comparison, const Message& phrase) {
        if (!settings.hasKey(key)) return;
        if (test.getField().format.type == Type::Text && parsePlainNumber(settings.getText(key))) {
            settings.throwError(
                key, Message::tr("%1 is text, and as text 9 is more than 100. Give it a number type in the schema.")
                         .arg(quote(test.getField().name)));
        }
        const ExpressionPtr value = test.parseValue(key, settings.getText(key));
        // A date bound on a datetime column is passed as text, so that it covers the whole day.
        const bool isDayBound = getEndOfDay(settings.getText(key), test.getField().format).has_value();
        bounds.push_back(build::makeComparison(comparison, test.buildColumn(),
                                               isDayBound ? build::makeText(settings.getText(key)) : value));
        phrases.push_back(phrase.arg(settings.getText(key)));
    };
    addBound("min", Comparison::GreaterOrEqual, Message::tr("at least %1"));
    addBound("above", Comparison::Greater, Message::tr("above %1"));
    addBound("max", Comparison::LessOrEqual, Message::tr("at most %1"));
    addBound("below", Comparison::Less, Message::tr("below %1"));
    Message description = phrases.front();
    for (std::size_t index = 1; index < phrases.size(); ++index)
        description = Message::tr("%1 and %2").arg(description).arg(phrases[index]);
    if (phrases.size() == 2 && settings.hasKey("min") && settings.hasKey("max"))
        description = describeBounds(settings.getText("min"), settings.getText("max"));
    return {Message::tr("%1 must be %2").arg(test.joinColumnNames()).arg(description),
            test.buildCellRule(build::makeAnd(bounds), RowRule::Form::Range)};
}

}  // namespace

TestKind createRangeKind() {
    return {"range",
            Message::tr("Within a range"),
            true,
            {getColumnParameter(),
             {"min", Shape::Text, Message::tr("At least")},
             {"max", Shape::Text, Message::tr("At most")},
             {"above", Shape::Text, Message::tr("Above")},
             {"below", Shape::Text, Message::tr("Below")}},
            lowerRange};
}

}  // namespace rowgate::kinds
