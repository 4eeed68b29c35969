#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

namespace {

LoweredTest lowerOrdered(const TestDefinition& test) {
    build::checkOrdered(test.buildColumn());
    const OrderRule rule{test.settings.getText("direction") == "up", test.settings.getFlag("strict")};
    const Message strict =
        rule.ascending ? Message::tr("%1 must rise from row to row") : Message::tr("%1 must fall from row to row");
    const Message loose = rule.ascending ? Message::tr("%1 must never fall from row to row")
                                         : Message::tr("%1 must never rise from row to row");
    return {(rule.strict ? strict : loose).arg(test.joinColumnNames()), rule};
}

}  // namespace

TestKind createOrderedKind() {
    return {"ordered",
            Message::tr("In order"),
            true,
            {getColumnParameter(),
             {.key = "direction",
              .shape = Shape::Choice,
              .label = Message::tr("Direction"),
              .defaultValue = "up",
              .choices = {{"up", Message::tr("Rising")}, {"down", Message::tr("Falling")}}},
             {"strict", Shape::Flag, Message::tr("Neighbours must differ")},
             getOrderParameter()},
            lowerOrdered};
}

}  // namespace rowgate::kinds
