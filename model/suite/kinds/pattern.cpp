#include <set>

#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerPattern(const TestDefinition& test) {
    const std::string regex = test.settings.getText("regex");
    const std::set<std::string> matchAllPatterns{".*", ".+", "^.*$", "^.+$", "(.*)", "(?s).*", "(?s).+"};
    return {
        .sentence = Message::tr("%1 must match %2").arg(test.joinColumnNames()).arg(regex),
        .rule = test.buildCellRule(build::makeMatches(test.buildColumn(), regex)),
        .satisfiability = matchAllPatterns.contains(regex) ? Satisfiability::CannotFail : Satisfiability::Undetermined};
}

}  // namespace

TestKind createPatternKind() {
    return {"pattern",
            Message::tr("Matches a regular expression"),
            true,
            {getColumnParameter(),
             {.key = "regex",
              .shape = Shape::Text,
              .label = Message::tr("Regular expression"),
              .example = "[A-Z]{2}-[0-9]+",
              .required = true}},
            lowerPattern};
}

}  // namespace rowgate::kinds
