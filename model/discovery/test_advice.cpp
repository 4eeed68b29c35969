#include "model/discovery/test_advice.h"

#include <utility>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/expr/tokens.h"

namespace rowgate {
namespace {

Message describeViolation(const std::string& kind) {
    if (kind == "not_null") return Message::tr("%1 has empty cells.");
    if (kind == "unique") return Message::tr("%1 has duplicate values.");
    if (kind == "range") return Message::tr("%1 has values outside the expected range.");
    if (kind == "pattern" || kind == "length") return Message::tr("%1 has values with an unusual shape.");
    return Message::tr("%1 has unexpected values.");
}

ProfileProposal createProfileProposal(Proposal proposal, std::vector<std::size_t> columns, const Message& violation) {
    const YamlNode& test = proposal.test;
    // A column may get several tests of one kind, which need different finding IDs.
    std::vector<std::string> kindParts{test["kind"].text};
    if (!test["format"].isBlank()) kindParts.push_back(test["format"].text);
    if (test.find("max") != nullptr && test.find("min") == nullptr) kindParts.emplace_back("max");
    Finding finding{.kind = join(kindParts, "_"),
                    .columns = std::move(columns),
                    .sentence = Message::join({violation, proposal.reason}),
                    .test = test,
                    .confidence = proposal.isWarningOnly() ? 0.5 : 0.8,
                    .isStatistical = proposal.isWarningOnly(),
                    .isRecommended = proposal.recommended};
    return {std::move(proposal), std::move(finding)};
}

/// Proposes that each date column is on or after the previous date column.
void proposeDateOrder(std::vector<ProfileProposal>& proposals, const DiscoveryInput& input) {
    const DiscoveryColumn* previous = nullptr;
    for (const DiscoveryColumn& column : input.columns) {
        if (!hasDate(column.profile.type) || column.profile.valid < 20) continue;
        const DiscoveryColumn* other = std::exchange(previous, &column);
        if (other == nullptr || other->profile.type != column.profile.type) continue;
        const std::string first = quoteColumnName(other->field.name);
        const std::string second = quoteColumnName(column.field.name);
        const YamlNode test = createTestNode("condition", {},
                                             {{"expression", join({second, ">=", first}, " ")},
                                              {"where", join({second, "IS NOT NULL AND", first, "IS NOT NULL"}, " ")},
                                              {"allow_no_rows", "true"}});
        proposals.push_back(createProfileProposal(
            warnUnlessCertain({test, Message::tr("The two dates nearly always come in this order.")}, false),
            {column.index, other->index},
            Message::tr("%1 is sometimes before %2.").arg(quote(column.field.name)).arg(quote(other->field.name))));
    }
}

}  // namespace

std::vector<ProfileProposal> proposeProfileTests(const DiscoveryInput& input) {
    std::vector<std::vector<Proposal>> byColumn(input.columns.size());
    parallelFor(byColumn.size(), [&](std::size_t index) {
        const DiscoveryColumn& column = input.columns[index];
        byColumn[index] = proposeColumnTests(column.field, column.profile, column.isKey);
    });
    std::vector<ProfileProposal> proposals;
    for (std::size_t index = 0; index < byColumn.size(); ++index) {
        const DiscoveryColumn& column = input.columns[index];
        for (Proposal& proposal : byColumn[index]) {
            // `values` and `max` would expose cell values in the suite.
            const bool exposesValues = proposal.test.find("values") != nullptr || proposal.test.find("max") != nullptr;
            if (exposesValues && column.isSensitive) continue;
            const Message violation = describeViolation(proposal.test["kind"].text).arg(quote(column.field.name));
            proposals.push_back(createProfileProposal(std::move(proposal), {column.index}, violation));
        }
    }
    proposeDateOrder(proposals, input);
    proposals.push_back(createProfileProposal(
        {createTestNode("row_drift", {}, {{"max_drop", "50%"}, {"max_rise", "100%"}}),
         Message::tr("For recurring deliveries: it detects a truncated or duplicated file."), false},
        {}, {}));
    return proposals;
}

}  // namespace rowgate
