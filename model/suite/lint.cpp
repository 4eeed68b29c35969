#include "model/suite/lint.h"

#include <algorithm>

#include "model/suite/fixes.h"
#include "model/suite/satisfiability.h"

namespace rowgate {

namespace {

Message lintGate(const Suite& suite) {
    const std::optional<Limit>& gate = suite.gate.maxBadRows;
    if (!gate) return {};
    if (gate->isPercent && gate->amount == Decimal(100))
        return Message::tr("The gate can never be reached, as it allows every row.");
    // In a delivery that passes the gate, a test with action `fail` quarantines at most `threshold` rows.
    Decimal maxQuarantined(0);
    for (const Test& test : suite.tests) {
        if (!test.enabled || !test.isRowLevel() || std::holds_alternative<TogetherRule>(test.rule)) continue;
        if (test.action == Action::Warn) continue;
        if (test.action == Action::Drop) return {};
        if (test.threshold.amount.isZero()) continue;
        if (test.threshold.isPercent != gate->isPercent || suite.gate.keepsTogether) return {};
        maxQuarantined = add(maxQuarantined, test.threshold.amount).value_or(maxQuarantined);
    }
    if (maxQuarantined > gate->amount) return {};
    return suite.tests[Suite::shapeTestIndex].action == Action::Warn
               ? Message::tr("Only malformed rows can reach the gate, as no test drops rows.")
               : Message::tr(
                     "The gate can never be reached: a test stops the delivery before that many rows are quarantined.");
}

}  // namespace

std::vector<SuiteDiagnostic> lintSuite(const LoadedSuite& loaded) {
    const Suite& suite = loaded.suite;
    const YamlNode& root = loaded.resolved.root;
    std::vector<SuiteDiagnostic> warnings = loaded.resolved.warnings;
    warnings.append_range(lintFixes(loaded));
    const bool isBronze = root["tier"].text == "bronze";
    const Message bronzeWarning = Message::tr("Its action is fail, but a bronze suite normally only warns.");
    const auto warn = [&](const Message& text, std::size_t line, Origin origin) {
        if (!text.empty()) warnings.push_back({{text, suite.path.string(), line}, origin});
    };
    for (const Test& test : suite.tests) {
        if (!test.isExplicit() || !test.enabled) continue;
        const auto warnForTest = [&](const Message& text) {
            warnings.push_back({{.text = Message::tr("%1: %2").arg(test.name).arg(text),
                                 .file = test.file.string(),
                                 .line = test.line,
                                 .formText = text},
                                test.origin});
        };
        const Satisfiability satisfiability = checkSatisfiability(test);
        if (satisfiability == Satisfiability::CannotFail)
            warnForTest(Message::tr("As it is written, this test cannot fail."));
        if (satisfiability == Satisfiability::CannotPass)
            warnForTest(Message::tr("As it is written, no value can pass this test."));
        if (isBronze && test.action == Action::Fail) warnForTest(bronzeWarning);
    }
    const YamlNode& schema = root["schema"];
    if (isBronze && schema["action"].text == "fail")
        warn(bronzeWarning, schema["action"].span.line, {Origin::Part::Schema});
    if (const Limit threshold = suite.tests[Suite::shapeTestIndex].threshold;
        threshold.isPercent && threshold.amount == Decimal(100))
        warn(Message::tr("With a threshold of 100%, the schema's row tests cannot fail."),
             schema["threshold"].span.line, {Origin::Part::Schema});
    // The next two checks would give false positives if a test failed to load.
    if (loaded.errors.empty()) warn(lintGate(suite), root["gate"]["max_bad_rows"].span.line, {});
    for (std::size_t index = 0; loaded.errors.empty() && index < suite.lookups.size(); ++index) {
        const bool isUsed = std::ranges::any_of(suite.tests, [&](const Test& test) {
            return std::ranges::contains(test.lookups, index, &LookupUse::lookup);
        });
        const std::string& name = suite.lookups[index].name;
        if (!isUsed)
            warn(Message::tr("No test uses the lookup %1.").arg(quote(name)), root["lookups"][name].span.line,
                 {Origin::Part::Links});
    }
    std::ranges::stable_sort(warnings, {},
                             [](const SuiteDiagnostic& item) { return std::pair(item.error.file, item.error.line); });
    return warnings;
}

}  // namespace rowgate
