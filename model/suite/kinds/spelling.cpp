#include "model/base/text.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerSpelling(const TestDefinition& test) {
    using Scope = SpellingRule::Scope;
    if (test.getField().format.type != Type::Text) {
        test.settings.throwError(
            "column", Message::tr("%1 is not text, so it has no spelling to check.").arg(quote(test.getField().name)));
    }
    SpellingRule rule{test.settings.getChoice<Scope>("compare").value_or(Scope::Values),
                      test.settings.getList("allow")};
    Message sentence =
        rule.scope == Scope::Formatting
            ? Message::tr("%1 must not differ from a common value only by case, spacing, accents or word order")
        : rule.scope == Scope::Values ? Message::tr("%1 must not be a rare variant of a common value")
                                      : Message::tr("%1 must not contain a rare variant of a common value or word");
    sentence = sentence.arg(test.joinColumnNames());
    if (!rule.allowedValues.empty())
        sentence = Message::tr("%1, except for %2").arg(sentence).arg(formatList(rule.allowedValues));
    return {sentence, std::move(rule)};
}

}  // namespace

TestKind createSpellingKind() {
    return {"spelling",
            Message::tr("Consistent spelling"),
            true,
            {getColumnParameter(),
             {.key = "compare",
              .shape = Shape::Choice,
              .label = Message::tr("Look for"),
              .defaultValue = "values",
              .choices = {{"formatting", Message::tr("Case, spacing, accents and word order")},
                          {"values", Message::tr("Also mistyped values")},
                          {"words", Message::tr("Also mistyped words within values")}}},
             {"allow", Shape::List, Message::tr("Correct values")}},
            lowerSpelling};
}

}  // namespace rowgate::kinds
