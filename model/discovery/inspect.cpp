#include "model/discovery/inspect.h"

#include <algorithm>
#include <array>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/discovery/finding_measurement.h"
#include "model/discovery/finding_merge.h"
#include "model/discovery/personal_data.h"
#include "model/discovery/test_advice.h"
#include "model/suite/load.h"

namespace rowgate {
namespace {

std::vector<Finding> runDetectors(const DiscoveryInput& input, Progress& progress) {
    constexpr std::array detectors{detectRelationFindings, detectCellFindings, detectColumnFindings};
    std::array<std::vector<Finding>, detectors.size()> detected;
    parallelFor(detected.size(), [&](std::size_t index) { detected.at(index) = detectors.at(index)(input, progress); });
    auto findings = std::ranges::to<std::vector>(detected | std::views::join | std::views::as_rvalue);
    for (Finding& finding : findings) {
        finding.isSampled = finding.rows && finding.count == 0 && !input.sample.isComplete();
        if (finding.isStatistical && !finding.test.isBlank()) finding.test.set("action", YamlNode::makeScalar("warn"));
    }
    return findings;
}

/// Turns the detectors' findings and the profiles' proposals into an `Inspection`.
class TableInspector {
public:
    TableInspector(const YamlNode& root, const DiscoveryInput& input, Progress& progress)
        : root_(root), input_(input), progress_(progress) {}

    Inspection inspect() {
        std::vector<Finding> detected = runDetectors(input_, progress_);
        std::erase_if(detected, [&](const Finding& finding) { return finding.isCoveredBy(input_.suite, root_); });
        std::vector<ProfileProposal> proposed = proposeProfileTests(input_);
        std::erase_if(proposed, [&](const ProfileProposal& item) {
            return isTestCovered(input_.suite, root_, item.proposal.test);
        });

        std::vector<Finding*> unmeasured;
        for (ProfileProposal& item : proposed) unmeasured.push_back(&item.finding);
        for (Finding& finding : detected) unmeasured.push_back(&finding);
        std::vector<std::size_t> typedColumns;
        std::vector<std::size_t> sensitiveColumns;
        for (const DiscoveryColumn& column : input_.columns) {
            if (column.profile.unreadable > 0) typedColumns.push_back(column.index);
            if (column.isSensitive) sensitiveColumns.push_back(column.index);
        }
        const FindingMeasurement measurement(unmeasured, root_, input_.table, typedColumns, sensitiveColumns,
                                             progress_);

        for (ProfileProposal& item : proposed) addProfileProposal(item, measurement);
        for (Finding& finding : detected) addDetectedFinding(finding, measurement);
        addReadFindings(measurement);
        rankFindings(std::move(findings_), input_.suite, inspection_);
        measurement.completeExamples(inspection_.findings, progress_);
        return std::move(inspection_);
    }

private:
    /// Discards a proposal that many rows fail. Value lists are exempt, as they name their exceptions.
    void addProfileProposal(ProfileProposal& item, const FindingMeasurement& measurement) {
        auto& [proposal, finding] = item;
        const Test* test = measurement.findTest(finding);
        if (test == nullptr) return;
        proposal.sentence = test->sentence;
        proposal.failingRowCount = finding.rows->size();
        // Unreadable cells fail every test of their column, and have their own finding.
        for (const std::size_t column : finding.columns) *finding.rows -= measurement.getUnreadableRows(column);
        if (!proposal.isStrong && proposal.test.find("values") == nullptr &&
            !isSmallFraction(finding.rows->size(), inspection_.rowCount, 5))
            return;
        // A credit note may repeat its invoice's key.
        if (!proposal.isWarningOnly() && finding.rows->size() > 0 &&
            measurement.hasNegativeNumber(*finding.rows, progress_)) {
            for (YamlNode* node : {&proposal.test, &finding.test}) node->set("action", YamlNode::makeScalar("warn"));
        }
        if (finding.rows->size() == 0) finding.sentence = proposal.reason;
        inspection_.proposals.push_back(std::move(proposal));
        findings_.push_back(std::move(finding));
    }

    void addDetectedFinding(Finding& finding, const FindingMeasurement& measurement) {
        const std::uint64_t count = finding.rows ? finding.rows->size() : 0;
        if (finding.isSpeculative && count == 0) return;
        if (!finding.test.isBlank() && !finding.edit) {
            const Test* test = measurement.findTest(finding);
            if (test == nullptr) return;
            inspection_.proposals.push_back({.test = finding.test,
                                             .reason = finding.sentence,
                                             .recommended = finding.isRecommended,
                                             .sentence = test->sentence,
                                             .failingRowCount = count,
                                             .isCountSampled = finding.isSampled});
        }
        findings_.push_back(std::move(finding));
    }

    /// Malformed rows and unreadable cells. The schema already tests both, so there is nothing to accept.
    void addReadFindings(const FindingMeasurement& measurement) {
        if (measurement.getMalformedRows().size() > 0) {
            findings_.push_back(
                {.kind = "malformed_row",
                 .sentence = Message::tr("Some rows are malformed: they do not have the header's shape."),
                 .confidence = 1,
                 .isStatistical = false,
                 .rows = measurement.getMalformedRows()});
        }
        for (const DiscoveryColumn& column : input_.columns) {
            const ColumnProfile& profile = column.profile;
            if (profile.unreadable == 0) continue;
            findings_.push_back({.kind = "unreadable",
                                 .columns = {column.index},
                                 .sentence = Message::tr("%1 has unreadable cells: %2 of its values read as %3.")
                                                 .arg(quote(column.field.name))
                                                 .arg(formatPercent(profile.valid, profile.valid + profile.unreadable))
                                                 .arg(describe(profile.type)),
                                 .confidence = 0.85,
                                 .isStatistical = false,
                                 .rows = measurement.getUnreadableRows(column.index)});
        }
    }

    const YamlNode& root_;
    const DiscoveryInput& input_;
    Progress& progress_;
    std::vector<Finding> findings_;
    Inspection inspection_{{}, {}, {}, input_.sample.tableRowCount, input_.sample.rows.size()};
};

}  // namespace

Inspection inspectTable(const YamlNode& root, const Table& table, const std::vector<const ColumnProfile*>& profiles,
                        Progress& progress) {
    const Suite suite = loadSuite(root, {}).suite;
    const Binding binding = bindColumns(suite, table.getLayout());
    std::vector<std::size_t> indexes;
    std::vector<ColumnReadSpec> specs;
    std::vector<int> keyRanks;
    for (std::size_t index = 0; index < std::min(profiles.size(), suite.fields.size()); ++index) {
        if (profiles[index] == nullptr || !binding.isBound(index) ||
            suite.columns[index].presence == Presence::Forbidden)
            continue;
        indexes.push_back(index);
        specs.push_back({binding.getPosition(index), suite.fields[index].format, suite.read.trim});
        keyRanks.push_back(rankKeyCandidate(suite.fields[index], *profiles[index], index == 0));
    }
    if (indexes.empty()) return {};
    const RowSample sample = sampleRows(table, specs, profiles[indexes.front()]->getCellCount(), progress);
    DiscoveryInput input{suite, table, sample, {}};
    const auto key = static_cast<std::size_t>(std::ranges::max_element(keyRanks) - keyRanks.begin());
    for (const std::size_t index : indexes) {
        const std::size_t column = input.columns.size();
        input.columns.push_back(
            {index, suite.fields[index], *profiles[index], sample.columns[column],
             suite.columns[index].sensitive || isLikelyPersonal(suite.fields[index].name, profiles[index]),
             column == key && keyRanks[key] > 0});
    }
    return TableInspector(root, input, progress).inspect();
}

RowSet findFindingRows(const Finding& finding, const YamlNode& root, const Table& table, Progress& progress) {
    if (!finding.isSampled || finding.test.isBlank() || finding.edit) return finding.rows.value_or(RowSet());
    Finding measured{.test = finding.test};
    const FindingMeasurement measurement(std::array{&measured}, root, table, {}, {}, progress);
    return measured.rows.value_or(*finding.rows);
}

}  // namespace rowgate
