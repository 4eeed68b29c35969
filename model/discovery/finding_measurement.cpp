#include "model/discovery/finding_measurement.h"

#include <algorithm>

#include "model/execution/value_suggester.h"
#include "model/source/row_index.h"
#include "model/suite/load.h"

namespace rowgate {
namespace {

constexpr std::size_t maxExampleCandidateCount = 6;  // Rows read per finding, to find distinct values.
constexpr std::size_t maxExampleCellCount = 4;
constexpr std::size_t maxExampleLength = 200;

}  // namespace

FindingMeasurement::FindingMeasurement(std::span<Finding* const> findings, YamlNode root, const Table& table,
                                       const std::vector<std::size_t>& typedColumns,
                                       const std::vector<std::size_t>& sensitiveColumns, Progress& progress) {
    root.erase("tests");
    root.erase("waivers");
    std::vector<Finding*> tested;
    for (Finding* finding : findings) {
        if (finding->test.isBlank()) continue;
        appendTest(root, finding->test);
        tested.push_back(finding);
    }
    Suite& suite = run_.suite = loadSuite(root, {}).suite;
    suite.gate = {};
    for (const std::size_t column : sensitiveColumns) suite.columns[column].sensitive = true;
    for (std::size_t index = 0; index < suite.tests.size(); ++index) {
        Test& test = suite.tests[index];
        if (test.origin.part == Origin::Part::Test) {
            testIndexByFinding_[tested[test.origin.index]] = index;
            const Finding& finding = *tested[test.origin.index];
            // A dependency is also run for the suggested values of its examples, if the table is small.
            test.enabled = !finding.rows || (std::holds_alternative<DependencyRule>(test.rule) && !finding.isSampled &&
                                             finding.rows->size() > 0);
        } else {
            test.enabled = index == Suite::shapeTestIndex ||
                           (test.isTypeTest() && std::ranges::contains(typedColumns, test.columns.front()));
        }
    }
    run_.table = std::make_shared<const Table>(table);
    run_.measurement = measureTable(suite, table, progress);
    for (Finding* finding : tested) {
        const auto entry = testIndexByFinding_.find(finding);
        if (entry == testIndexByFinding_.end() || finding->rows) continue;
        finding->rows = run_.measurement.tests[entry->second].failing;
        finding->isSampled = false;
    }
}

const Test* FindingMeasurement::findTest(const Finding& finding) const {
    const auto entry = testIndexByFinding_.find(&finding);
    return entry == testIndexByFinding_.end() ? nullptr : &run_.suite.tests[entry->second];
}

RowSet FindingMeasurement::getUnreadableRows(std::size_t column) const {
    for (std::size_t index = 0; index < run_.suite.tests.size(); ++index) {
        const Test& test = run_.suite.tests[index];
        if (test.isTypeTest() && test.columns.front() == column) return run_.measurement.tests[index].failing;
    }
    return {};
}

bool FindingMeasurement::hasNegativeNumber(const RowSet& rows, Progress& progress) const {
    const Binding& binding = run_.measurement.binding;
    for (const Row& row : RowIndex(run_.table, progress).readRows(rows.getRowsFrom(0, 1000))) {
        for (std::size_t column = 0; column < run_.suite.fields.size(); ++column) {
            const CellFormat& format = run_.suite.fields[column].format;
            if (isNumber(format.type) && binding.isBound(column) &&
                row.getValue(binding.getPosition(column), format, true).number.isNegative())
                return true;
        }
    }
    return false;
}

const RowSet& FindingMeasurement::getMalformedRows() const {
    return run_.measurement.tests[Suite::shapeTestIndex].failing;
}

Finding::Example FindingMeasurement::createExample(const Finding& finding, const Row& row) const {
    if (row.isMalformed()) {
        const std::string separator(1, run_.table->getLayout().getSeparator());
        const bool isMasked = run_.suite.hasSensitiveColumn() || run_.measurement.binding.hasForbidden();
        return {row.number, isMasked ? std::string(maskText) : elide(join(row.cells, separator), maxExampleLength)};
    }
    // A `dependency` test blames one column, and an `outlier` test only groups by the others.
    const bool blamesFirst = finding.test.find("dependent") != nullptr || finding.test.find("group_by") != nullptr;
    std::vector<std::string> cells;
    for (const std::size_t column : finding.columns | std::views::take(blamesFirst ? 1 : maxExampleCellCount)) {
        const std::string& cell = row.cells[run_.measurement.binding.getPosition(column)];
        cells.push_back(run_.isMasked(column, row) ? std::string(maskText) : elide(cell, maxExampleLength));
    }
    Finding::Example example{row.number, join(cells, " | ")};
    if (cells.size() == 1) {
        const std::size_t position = run_.measurement.binding.getPosition(finding.columns.front());
        example.suggestedValue = suggestCellValue(run_, row, position).value_or("");
    }
    return example;
}

void FindingMeasurement::maskExamples(Finding& finding) const {
    finding.examples.resize(std::min(finding.examples.size(), Finding::maxExampleCount));
    for (Finding::Example& example : finding.examples) {
        if (run_.suite.isSensitive(finding.columns) || run_.suite.mayContainSensitiveRows(example.value) ||
            run_.suite.mayContainSensitiveRows(example.suggestedValue))
            example = {example.row, std::string(maskText)};
    }
}

void FindingMeasurement::completeExamples(std::vector<Finding>& findings, Progress& progress) const {
    RowSet candidates;
    for (Finding& finding : findings) {
        maskExamples(finding);
        if (finding.examples.empty() && finding.rows)
            candidates.add(finding.rows->getRowsFrom(0, maxExampleCandidateCount));
    }
    if (candidates.size() == 0) return;
    const std::vector<Row> rows = RowIndex(run_.table, progress).readRows(candidates.getRowsFrom(0, candidates.size()));
    for (Finding& finding : findings) {
        if (!finding.examples.empty() || !finding.rows) continue;
        for (const RowNumber number : finding.rows->getRowsFrom(0, maxExampleCandidateCount)) {
            Finding::Example example = createExample(finding, rows[candidates.countBefore(number)]);
            if (finding.examples.size() < Finding::maxExampleCount &&
                !std::ranges::contains(finding.examples, example.value, &Finding::Example::value))
                finding.examples.push_back(std::move(example));
        }
    }
}

}  // namespace rowgate
