#include "model/base/text.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerOutlier(const TestDefinition& test) {
    const Settings& settings = test.settings;
    const Field& field = test.getField();
    if (field.format.type == Type::Text || field.format.type == Type::Boolean) {
        settings.throwError("column",
                            Message::tr("%1 needs a number, date or time type in the schema.").arg(quote(field.name)));
    }
    if (std::ranges::count(test.columns, test.columns.front()) > 1)
        settings.throwError("group_by", Message::tr("%1 is named twice.").arg(quote(field.name)));
    const std::optional<Decimal> deviationCount = parsePlainNumber(settings.getText("deviations"));
    if (!deviationCount || *deviationCount < Decimal(1) || *deviationCount > Decimal(1000))
        settings.throwError("deviations", Message::tr("It must be a number from 1 to 1000."));
    const Message sentence = test.columns.size() == 1
                                 ? Message::tr("%1 must not be far from its usual values")
                                 : Message::tr("%1 must not be far from its usual values for the same %2");
    return {sentence.arg(field.name).arg(join(settings.getList("group_by"))),
            OutlierRule{deviationCount->toDouble(), settings.getText("scale") == "auto"}};
}

}  // namespace

TestKind createOutlierKind() {
    return {"outlier",
            Message::tr("No outliers"),
            true,
            {getColumnParameter(),
             {"group_by", Shape::Columns, Message::tr("For each")},
             {"deviations", Shape::Text, Message::tr("Deviations from the median"), "", "4"},
             {.key = "scale",
              .shape = Shape::Choice,
              .label = Message::tr("Distribution"),
              .defaultValue = "auto",
              .choices = {{"auto", Message::tr("May be skewed, like amounts")},
                          {"linear", Message::tr("Symmetric, like measurements")}}}},
            lowerOutlier};
}

}  // namespace rowgate::kinds
