#include <algorithm>

#include "model/base/text.h"
#include "model/suite/edits.h"
#include "model/suite/load_context.h"
#include "model/suite/sections.h"

namespace rowgate {
namespace {

void addTogetherTest(LoadContext& context, const Settings& gate) {
    Suite& suite = context.suite;
    const TestDefinition key{gate, suite, context.scope, context.resolveColumns(gate, "together")};
    if (key.columns.empty()) return;
    std::string name = "gate_together";
    while (std::ranges::contains(suite.tests, name, &Test::name)) name += '_';
    suite.gate.keepsTogether = true;
    suite.tests.push_back({.name = name,
                           .kind = "together",
                           .sentence = Message::tr("Rows that share %1 must stay together").arg(key.joinColumnNames()),
                           .action = Action::Drop,
                           .rule = TogetherRule(),
                           .columns = key.columns,
                           .allowNoRows = true,
                           .identity = "together" + context.getColumnsIdentity(key.columns, gate)});
}

}  // namespace

void loadGate(LoadContext& context) {
    Suite& suite = context.suite;
    const Settings gate(context.root["gate"], getGateParameters());
    suite.gate = {gate.getCappedLimit("max_bad_rows"), gate.getFlag("allow_empty")};
    if (const std::vector<std::size_t> money = context.resolveColumns(gate, "money"); !money.empty()) {
        const Field& field = suite.fields[money.front()];
        std::ignore = context.getColumnsIdentity(money, gate);
        if (!isNumber(field.format.type))
            gate.throwError("money", Message::tr("%1 needs a number type in the schema.").arg(quote(field.name)));
        if (suite.isSensitive(money))
            gate.throwError("money", Message::tr("Its sums would show the values of a sensitive column."));
        suite.gate.moneyColumn = money.front();
    }
    const auto dropTest =
        std::ranges::find_if(suite.tests, [](const Test& test) { return test.enabled && test.action == Action::Drop; });
    if (dropTest != suite.tests.end() && !suite.gate.maxBadRows) {
        const YamlNode& action =
            getNodeAt(context.root, dropTest->isExplicit() ? dropTest->origin : Origin{Origin::Part::Schema})["action"];
        throw ErrorListException({.text = Message::tr("The suite quarantines rows, so it needs a limit. Add gate: "
                                                      "{max_bad_rows: 2%}, with the value that the client agrees to."),
                                  .line = (action.isBlank() ? context.root["tier"] : action).span.line});
    }
    addTogetherTest(context, gate);
}

}  // namespace rowgate
