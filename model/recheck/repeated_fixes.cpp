#include "model/recheck/repeated_fixes.h"

#include <ranges>
#include <set>

#include "model/profile/fix_preview.h"
#include "model/source/cell_transform.h"
#include "model/suite/fixes.h"
#include "model/suite/yaml_write.h"

namespace rowgate {
namespace {

constexpr std::size_t minRepeatCount = 3;

/// The new texts of the applied changes in one column, by old text.
using ReplacementsByValue = std::map<std::string, std::multiset<std::string>>;

std::map<std::size_t, ReplacementsByValue> groupChangesByPosition(const Run& run) {
    const auto normalize = [&](const std::string& text) {
        return toNfc(run.suite.read.trim ? trimWhitespace(text) : text);
    };
    std::map<std::size_t, ReplacementsByValue> groups;
    for (const ReturnedQuarantine::Change& change : run.returned->changes) {
        // Equal values that were filled in say nothing about other empty cells.
        if (change.isApplied() && !run.isMasked(change) && !run.returned->malformed.contains(change.row) &&
            !trimWhitespace(change.before).empty())
            groups[change.position][normalize(change.before)].insert(normalize(change.after.text));
    }
    return groups;
}

/// Removes the values of `mapping` that a clean row has. Returns whether any remain.
bool removeCleanValues(const Run& run, Fix& mapping, Progress& progress) {
    while (!mapping.values.empty()) {
        const FixPreview preview = previewFix(*run.table, run.measurement.binding.getPosition(mapping.column), mapping,
                                              run.suite.read.trim, progress, run.result.quarantined);
        for (const FixPreview::Example& example : preview.examples) mapping.values.erase(example.before);
        if (preview.examples.size() < FixPreview::maxExamples) break;
    }
    return !mapping.values.empty();
}

std::optional<Fix> findRepeatedCaseChange(const Run& run, std::size_t column, const ReplacementsByValue& changes,
                                          Progress& progress) {
    for (const auto targetCase : {Fix::TargetCase::Upper, Fix::TargetCase::Lower, Fix::TargetCase::Title}) {
        const Fix fix{.kind = Fix::Kind::Case, .column = column, .targetCase = targetCase};
        const CellTransform transform(fix, run.suite.read.trim);
        const auto isExplained = [&](const auto& entry) {
            const std::optional<std::string> converted = transform.rewriteText(entry.first);
            return converted && entry.second.count(*converted) == entry.second.size();
        };
        if (std::cmp_less(std::ranges::count_if(changes, isExplained), minRepeatCount) ||
            std::ranges::contains(run.suite.fixes, fix))
            continue;
        const std::size_t position = run.measurement.binding.getPosition(column);
        if (previewFix(*run.table, position, fix, run.suite.read.trim, progress, run.result.quarantined)
                .changedRowCount == 0)
            return Fix(fix);
    }
    return {};
}

/// Whether `suite` already maps `before` to `after` in `column`.
bool hasMapping(const Suite& suite, std::size_t column, const std::string& before, const std::string& after) {
    return std::ranges::any_of(suite.fixes, [&](const Fix& fix) {
        return fix.column == column && fix.values.contains(before) && fix.values.at(before) == after;
    });
}

}  // namespace

std::vector<Fix> findRepeatedFixes(const Run& run, Progress& progress) {
    std::vector<Fix> fixes;
    if (!run.returned) return fixes;
    const auto groups = groupChangesByPosition(run);
    const Binding& binding = run.measurement.binding;
    for (std::size_t column = 0; column < run.suite.fields.size(); ++column) {
        if (!binding.isBound(column) || !groups.contains(binding.getPosition(column))) continue;
        const ReplacementsByValue& changes = groups.at(binding.getPosition(column));
        const std::optional<Fix> caseChange = findRepeatedCaseChange(run, column, changes, progress);
        Fix mapping{.column = column};
        for (const auto& [before, replacements] : changes) {
            const std::string& after = *replacements.begin();
            if (replacements.size() >= minRepeatCount && after == *replacements.rbegin() &&
                !hasMapping(run.suite, column, before, after) &&
                !(caseChange && CellTransform(*caseChange, run.suite.read.trim).rewriteText(before) == after))
                mapping.values.emplace(before, after);
        }
        if (removeCleanValues(run, mapping, progress)) fixes.push_back(std::move(mapping));
        if (caseChange) fixes.push_back(*caseChange);
    }
    return fixes;
}

Message describeRepeatedFix(const Fix& fix, const Suite& suite) {
    return Message::tr(
               "The returned file repeats a change in %1. To make it in every delivery, add this under fixes: %2")
        .arg(quote(suite.fields[fix.column].name))
        .arg(writeFlowYaml(createFixNode(fix, suite)));
}

}  // namespace rowgate
