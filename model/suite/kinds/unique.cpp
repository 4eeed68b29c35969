#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerUnique(const TestDefinition& test) {
    const Message sentence =
        test.columns.size() == 1 ? Message::tr("%1 must be unique") : Message::tr("%1 together must be unique");
    const bool matchesEmpty = test.settings.getFlag("match_nulls");
    if (matchesEmpty && test.settings.getFlag("allow_nulls"))
        test.settings.requireExclusive("match_nulls", {"allow_nulls"});
    return {sentence.arg(test.joinColumnNames()),
            KeyRule{test.settings.getChoice<KeyRule::Keep>("keep").value_or(KeyRule::Keep::First),
                    matchesEmpty || test.settings.getFlag("allow_nulls"), matchesEmpty}};
}

}  // namespace

TestKind createUniqueKind() {
    return {"unique",
            Message::tr("Unique key"),
            true,
            {getColumnListParameter(),
             {.key = "keep",
              .shape = Shape::Choice,
              .label = Message::tr("Duplicates"),
              .defaultValue = "first",
              .choices = {{"first", Message::tr("Keep the first")},
                          {"last", Message::tr("Keep the last")},
                          {"none", Message::tr("Keep none")}}},
             getOrderParameter(),
             {"allow_nulls", Shape::Flag, Message::tr("Pass a key that has an empty part")},
             {"match_nulls", Shape::Flag, Message::tr("Or count an empty part as a value")}},
            lowerUnique};
}

}  // namespace rowgate::kinds
