#include "model/interop/constraint_printer.h"
#include "model/interop/converters.h"
#include "model/source/address.h"

// Generates `SUITE` for dlt_pipeline.py.

namespace rowgate::interop {

namespace {

class PipelineWriter {
public:
    PipelineWriter(const Suite& suite, ConversionReport& report) : suite_(suite), report_(report), sql_(suite, false) {}

    void writeTest(const Test& test, const Settings& settings) {
        const std::string suffix = std::to_string(&test - suite_.tests.data()) + "_" + toIdentifier(test.name);
        visitRule(
            test.rule, [](const SchemaRule&) {},  // The script checks the columns.
            [](const RowShapeRule&) { throw UnsupportedFeatureError(explainParsingOnly()); },
            [&](const RowRule&) { addExpectation(test, suffix, sql_.printPassCondition(test)); },
            [&](const KeyRule& rule) {
                addExpectation(test, suffix,
                               sql_.printPassCondition(test, printUniqueCondition(test, rule, "_copy_" + suffix)));
            },
            [&](const RowCountRule&) { addAggregate(test, suffix, settings, Aggregation()); },
            [&](const AggregateRule& rule) {
                if (rule.isGrouped) throw UnsupportedFeatureError(explainUnsupported(test));
                addAggregate(test, suffix, settings, rule.aggregation);
            },
            [&](const OneOf<PendingRule, ReferenceRule, OrderRule, QueryRule, TogetherRule, RowDriftRule,
                            ColumnDriftRule, HeaderRule, SchemaMatchRule, DependencyRule, SpellingRule, OutlierRule,
                            UnresolvedRule> auto&) { throw UnsupportedFeatureError(explainUnsupported(test)); });
    }

    Json rules{{"warn", Json::object()}, {"drop", Json::object()}, {"fail", Json::object()}};
    Json gate{{"warn", Json::object()}, {"fail", Json::object()}};
    Json helpers = Json::object();
    Json aggregates = Json::object();

private:
    void addAggregate(const Test& test, const std::string& suffix, const Settings& settings,
                      const Aggregation& aggregation) {
        const std::string boundsCheck = ConstraintPrinter::printBoundsCheck(
            "figure_" + suffix, getAggregateBounds(suite_, test, settings, aggregation));
        aggregates["figure_" + suffix] = sql_.printAggregate(test, aggregation);
        gate[test.action == Action::Fail ? "fail" : "warn"][test.name] = boundsCheck;
    }

    void addExpectation(const Test& test, const std::string& suffix, const std::string& condition) {
        // A test with a threshold drops its failing rows, and fails the pipeline only above the threshold.
        const bool hasThreshold = test.action == Action::Fail && !test.threshold.amount.isZero();
        rules[getName(hasThreshold ? Action::Drop : test.action)][test.name] = condition;
        if (!hasThreshold) return;
        aggregates["failed_" + suffix] = "count_if(NOT " + condition + ")";
        aggregates["checked_" + suffix] = "count_if(" + sql_.printWhere(test) + ")";
        gate["fail"][test.name] =
            ConstraintPrinter::printLimitCheck("failed_" + suffix, test.threshold, "checked_" + suffix);
    }

    std::string printUniqueCondition(const Test& test, const KeyRule& rule, const std::string& helper) {
        std::string parts = sql_.printColumns(test, rule.matchesEmpty ? "$1, $2" : "$1", ", ");
        if (test.where) parts += ", " + sql_.printWhere(test);
        std::vector<std::string> order;
        for (const std::size_t column : test.orderBy)
            order.push_back(sql_.getCells(column).getValue().text +
                            (rule.keep == KeyRule::Keep::Last ? " DESC NULLS LAST" : " NULLS LAST"));
        const std::string isReadable = sql_.printColumns(test, rule.allowEmpty ? "NOT $2" : "$1 IS NOT NULL", " AND ");
        const std::string nullExemption =
            rule.allowEmpty && !rule.matchesEmpty ? sql_.printColumns(test, "$1 IS NULL", " OR ") + " OR " : "";
        helpers[helper] = rule.keep == KeyRule::Keep::None ? "count(*) OVER (PARTITION BY " + parts + ")"
                                                           : "row_number() OVER (PARTITION BY " + parts + " ORDER BY " +
                                                                 (order.empty() ? "1" : join(order)) + ")";
        if (order.empty() && rule.keep != KeyRule::Keep::None)
            report_.addDifference(
                Message::tr("Rows are unordered in Spark, so an arbitrary row of a duplicate key is kept. Set order_by "
                            "on the test."));
        return isReadable + " AND (" + nullExemption + helper + " = 1)";
    }

    const Suite& suite_;
    ConversionReport& report_;
    ConstraintPrinter sql_;
};

}  // namespace

std::string exportDlt(const LoadedSuite& loaded, ConversionReport& report) {
    const Suite& suite = loaded.suite;
    PipelineWriter writer(suite, report);
    convertEachTest(loaded, report,
                    [&](const Test& test, const Settings& settings) { writer.writeTest(test, settings); });
    reportHeaderDifferences(suite, report);
    Json& failConditions = writer.gate["fail"];
    if (suite.gate.maxBadRows)
        failConditions["gate.max_bad_rows"] =
            ConstraintPrinter::printLimitCheck("quarantined_rows", *suite.gate.maxBadRows, "all_rows");
    failConditions["gate.clean_row_left"] = ConstraintPrinter::coalesceToFalse(
        std::string(suite.gate.allowEmpty ? "all_rows = 0 OR " : "") + "quarantined_rows < all_rows");
    report.addDifference(
        Message::tr("Spark keeps 20 digits before the decimal point and 18 after, does not normalize text to NFC, "
                    "trims only common spaces, and requires UTC as the session time zone."));
    const Address address = Address::parse(suite.table);
    return renderScript("dlt_pipeline.py",
                        {{"name", toIdentifier(suite.name)},
                         {"source", address.kind == Address::Kind::Catalog ? address.table : toIdentifier(suite.name)},
                         {"required", listColumnNames(Presence::Required, suite)},
                         {"optional", listColumnNames(Presence::Optional, suite)},
                         {"forbidden", listColumnNames(Presence::Forbidden, suite)},
                         {"allow_new_columns", suite.allowNewColumns},
                         {"helpers", writer.helpers},
                         {"rules", writer.rules},
                         {"figures", writer.aggregates},
                         {"gate", writer.gate}},
                        report.formatComment());
}

}  // namespace rowgate::interop
