#pragma once

#include "model/suite/test_kind.h"

// To add a test kind, add a file in this directory, a declaration here and an entry in `getTestKinds`.

namespace rowgate::kinds {

using Shape = Parameter::Shape;

TestKind createNotNullKind();
TestKind createRangeKind();
TestKind createInSetKind();
TestKind createNotInSetKind();
TestKind createPatternKind();
TestKind createLengthKind();
TestKind createUniqueKind();
TestKind createConditionKind();
TestKind createRowCountKind();
TestKind createRowDriftKind();
TestKind createFormatKind();
TestKind createOrderedKind();
TestKind createReferencesKind();
TestKind createAggregateKind();
TestKind createColumnDriftKind();
TestKind createHeaderKind();
TestKind createSchemaMatchKind();
TestKind createSqlKind();
TestKind createDependencyKind();
TestKind createSpellingKind();
TestKind createOutlierKind();

/// Also implements a column's `nullable: false`.
LoweredTest lowerNotNull(const TestDefinition& test);

// Table-level rules, evaluated on the metrics of any backend.
TableRuleResult evaluateRule(const AggregateRule& rule, const TableMetrics& metrics);
TableRuleResult evaluateRule(const RowCountRule& rule, const TableMetrics& metrics);
TableRuleResult evaluateRule(const RowDriftRule& rule, const TableMetrics& metrics);
TableRuleResult evaluateRule(const ColumnDriftRule& rule, const TableMetrics& metrics);
TableRuleResult evaluateRule(const HeaderRule& rule, const TableMetrics& metrics);
TableRuleResult evaluateRule(const SchemaMatchRule& rule, const TableMetrics& metrics);

}  // namespace rowgate::kinds
