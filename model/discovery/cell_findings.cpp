#include "model/discovery/cell_findings.h"

#include "model/base/parallel.h"

namespace rowgate {

RowSet selectRowsByCode(const RowSample& sample, const SampleColumn& column, const std::vector<bool>& isFlagged) {
    RowSet rows;
    for (std::size_t index = 0; index < sample.rows.size(); ++index) {
        if (isFlagged[column.codes[index]]) rows.add(sample.rows[index]);
    }
    return rows;
}

std::vector<Finding> detectCellFindings(const DiscoveryInput& input, Progress& progress) {
    std::vector<std::optional<Finding>> detected(input.columns.size());
    parallelFor(detected.size(), [&](std::size_t index) {
        progress.advance();
        const DiscoveryColumn& column = input.columns[index];
        const Type type = column.field.format.type;
        if (column.isKey) return;
        if (type == Type::Text) detected[index] = detectMisspellings(column, input.sample, progress);
        if (isNumber(type) || hasDate(type)) detected[index] = detectOutliers(column, input.sample);
    });
    std::vector<Finding> findings;
    for (std::optional<Finding>& finding : detected) {
        if (finding) findings.push_back(std::move(*finding));
    }
    return findings;
}

}  // namespace rowgate
