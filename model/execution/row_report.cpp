#include "model/execution/row_report.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "model/execution/reason_formatter.h"
#include "model/expr/evaluator.h"

namespace rowgate {
namespace {

using RowFindingKind = RowFinding::Kind;

class RowColumns final : public ColumnProvider {
public:
    RowColumns(const Run& run, const Row& row) : run_(run), row_(row) {}

    [[nodiscard]] std::size_t getRowCount() const override { return 1; }

    const Vector& getColumn(std::size_t index) override {
        const auto [entry, isNew] = cells_.try_emplace(index);
        if (isNew) {
            row_.readInto(run_.measurement.binding.getPosition(index), run_.suite.read.trim, entry->second);
            parseCells(entry->second, run_.suite.fields[index].format);
        }
        return entry->second;
    }

private:
    const Run& run_;
    const Row& row_;
    std::map<std::size_t, Vector> cells_;
};

RowFindingKind classifyRow(const Run& run, std::size_t index, const Row& row, RowColumns& columns) {
    const Test& test = run.suite.tests[index];
    if (run.measurement.tests[index].failing.contains(row.number)) return RowFindingKind::Failed;
    if (run.measurement.tests[index].waived.contains(row.number) ||
        run.measurement.tests[index].accepted.contains(row.number))
        return RowFindingKind::Waived;
    if (row.isMalformed() || !test.enabled || run.result.tests[index].status == Status::Error ||
        run.measurement.binding.findUnboundColumn(run.suite, test))
        return RowFindingKind::NotChecked;
    if (test.where && !Evaluator::create(*test.where)->evaluate(columns).isTrue(0)) return RowFindingKind::NotChecked;
    const auto isEmpty = [&](std::size_t column) { return columns.getColumn(column).state[0] == State::Empty; };
    return !test.hasForm(RowRule::Form::Condition) && !test.needsMeasure(MeasureKind::Query) &&
                   std::ranges::any_of(test.columns, isEmpty)
               ? RowFindingKind::Blank
               : RowFindingKind::Passed;
}

}  // namespace

Message describe(RowFindingKind kind) {
    return std::array{Message::tr("failed"), Message::tr("waived or accepted"), Message::tr("blank"),
                      Message::tr("not checked"), Message::tr("passed")}
        .at(std::to_underlying(kind));
}

std::vector<RowFinding> getRowFindings(const Run& run, const Row& row) {
    const ReasonFormatter formatter(run);
    RowColumns columns(run, row);
    std::vector<RowFinding> findings;
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        if (!run.suite.tests[index].isRowLevel()) continue;
        RowFinding finding{index, classifyRow(run, index, row, columns), {}};
        if (finding.kind == RowFindingKind::Failed) {
            formatter.appendReason(finding.text, index, row);
            finding.relatedRow = run.measurement.tests[index].findRelatedRow(row.number);
        } else {
            finding.text = run.suite.tests[index].sentence.toString();
        }
        findings.push_back(std::move(finding));
    }
    std::ranges::stable_sort(findings, {}, &RowFinding::kind);
    return findings;
}

}  // namespace rowgate
