#include "model/discovery/relation_findings.h"

namespace rowgate {

std::vector<Finding> detectRelationFindings(const DiscoveryInput& input, Progress& progress) {
    std::vector<Finding> findings;
    std::optional<EncodedTable> table(std::in_place, input, RowSet());
    if (std::optional<Finding> duplicates = detectDuplicateRows(*table, progress)) {
        // A duplicate row agrees with its original in every column, which would support any dependency.
        if (duplicates->count > 0 && duplicates->rows) table.emplace(input, *duplicates->rows);
        findings.push_back(std::move(*duplicates));
    }
    const std::vector<Finding> formulas = detectArithmetic(*table, progress);
    findings.append_range(formulas);
    findings.append_range(detectDependencies(*table, formulas, progress));
    findings.append_range(detectRepeatedValues(*table, progress));
    if (std::optional<Finding> key = detectCompositeKey(*table, progress)) findings.push_back(std::move(*key));
    if (std::optional<Finding> mismatch = detectHeaderMismatch(*table)) findings.push_back(std::move(*mismatch));
    return findings;
}

}  // namespace rowgate
