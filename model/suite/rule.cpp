#include "model/suite/rule.h"

namespace rowgate {

RuleTraits getTraits(const Rule& rule) {
    using enum MeasureKind;
    return visitRule(
        rule, [](const OneOf<SchemaRule, HeaderRule, UnresolvedRule> auto&) { return RuleTraits(); },
        [](const OneOf<RowShapeRule, PendingRule> auto&) { return RuleTraits{.isRowLevel = true, .isLocal = true}; },
        [](const TogetherRule&) { return RuleTraits{.isRowLevel = true}; },
        [](const RowRule&) {
            return RuleTraits{.measure = FailingRows, .isRowLevel = true, .isLocal = true, .canBeWaived = true};
        },
        [](const OrderRule&) { return RuleTraits{.measure = FailingRows, .isRowLevel = true, .canBeWaived = true}; },
        [](const OneOf<KeyRule, ReferenceRule, DependencyRule, SpellingRule, OutlierRule> auto&) {
            return RuleTraits{.measure = Keys, .isRowLevel = true, .canBeWaived = true};
        },
        [](const QueryRule& query) {
            const bool hasRowNumbers = query.rowColumn.has_value();
            return RuleTraits{.measure = Query, .isRowLevel = hasRowNumbers, .canBeWaived = hasRowNumbers};
        },
        [](const AggregateRule&) { return RuleTraits{.measure = Totals}; },
        [](const RowCountRule& count) { return RuleTraits{.measure = count.table.empty() ? None : LookupRows}; },
        [](const RowDriftRule& drift) {
            return RuleTraits{.baselineRunCount = drift.baseline.fixedCount ? 0 : drift.baseline.runCount};
        },
        [](const ColumnDriftRule& drift) {
            return RuleTraits{.measure = ColumnSummary, .baselineRunCount = drift.runCount};
        },
        [](const SchemaMatchRule&) { return RuleTraits{.measure = ColumnLists}; });
}

}  // namespace rowgate
