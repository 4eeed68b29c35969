#include <cmath>
#include <format>

#include "model/interop/column_check.h"
#include "model/interop/converters.h"
#include "model/interop/python_patterns.h"

namespace rowgate::interop {

namespace {

using CheckKind = ColumnCheck::Kind;

bool isExactAsDouble(const Decimal& number) {
    const double nearest = number.toDouble();
    return parsePlainNumber(std::abs(nearest) < 0x1p53 ? std::format("{}", nearest) : std::format("{:.0f}", nearest)) ==
           number;
}

class GxWriter {
public:
    GxWriter(const Suite& suite, ConversionReport& report, bool forCheckpoint)
        : suite_(suite), report_(report), forCheckpoint_(forCheckpoint) {}

    void writeTest(const Test& test, const Settings& settings) {
        pending_ = Json::array();
        addTest(test, settings);
        for (Json& expectation : pending_) {
            expectation["meta"] = {{"rowgate", {{"test", test.name}, {"action", getName(test.action)}}}};
            if (!test.description.empty()) expectation["meta"]["notes"] = test.description;
        }
        if (!forCheckpoint_) setMostly(test);
        if (!forCheckpoint_ && test.action != Action::Fail)
            report_.addDifference(Message::tr(
                "Only the checkpoint script supports warn and drop. In the exported suite, every action is fail."));
        expectations.insert(expectations.end(), pending_.begin(), pending_.end());
    }

    Json expectations = Json::array();

private:
    [[nodiscard]] const std::string& getColumnName(std::size_t column) const { return suite_.fields[column].name; }

    static Json addBounds(Json arguments, const Bounds& bounds) {
        for (const auto& [side, bound] : {std::pair("min", bounds.min), {"max", bounds.max}}) {
            if (bound && bound->type == Type::Text) throw UnsupportedFeatureError(explainNoEquivalent());
            if (bound && isNumber(bound->type) && !isExactAsDouble(bound->value.number))
                throw UnsupportedFeatureError(
                    Message::tr("Great Expectations uses floating-point bounds, which cannot represent %1.")
                        .arg(bound->value.number.toString()));
            if (bound) arguments[side + std::string("_value")] = toPandasValue(bound->value, bound->type);
            if (bound && bound->isStrict) arguments[std::string("strict_") + side] = true;
        }
        return arguments;
    }

    void addExpectation(const std::string& type, Json arguments, const std::vector<RowFilter>& filters = {}) {
        if (!filters.empty()) {
            arguments.update({{"row_condition", toPandasQuery(filters)}, {"condition_parser", "pandas"}});
            if (!forCheckpoint_) report_.addDifference(Message::tr("Its row_condition is written for pandas."));
        }
        pending_.push_back({{"type", "expect_" + type}, {"kwargs", std::move(arguments)}});
    }

    void addPair(ColumnCheck check) {
        Json arguments{{"column_A", getColumnName(check.column)},
                       {"column_B", getColumnName(check.otherColumn)},
                       {"ignore_row_if", "neither"}};
        std::vector<RowFilter> remaining = check.guards;
        if (removeNotNullFilters(remaining, check.column) && removeNotNullFilters(remaining, check.otherColumn)) {
            arguments["ignore_row_if"] = "either_value_is_missing";
            check.guards = remaining;
        }
        if (check.comparison == Comparison::GreaterOrEqual) arguments["or_equal"] = true;
        addExpectation(check.comparison == Comparison::Equal ? "column_pair_values_to_be_equal"
                                                             : "column_pair_values_a_to_be_greater_than_b",
                       arguments, check.guards);
    }

    void addCheck(const ColumnCheck& check) {
        Json arguments{{"column", getColumnName(check.column)}};
        const std::string prefix =
            std::string("column_values_to_") + (check.isNegated || check.kind == CheckKind::NotNull ? "not_" : "");
        if (check.kind == CheckKind::Pair) {
            addPair(check);
        } else if (check.kind == CheckKind::Range || check.kind == CheckKind::Length) {
            addExpectation(
                check.kind == CheckKind::Range ? prefix + "be_between" : "column_value_lengths_to_be_between",
                addBounds(arguments, check.bounds), check.guards);
        } else if (check.kind == CheckKind::InSet) {
            for (const Scalar& value : check.values)
                arguments["value_set"].push_back(toPandasValue(value, suite_.fields[check.column].format.type));
            addExpectation(prefix + "be_in_set", arguments, check.guards);
        } else if (check.kind == CheckKind::Pattern) {
            arguments["regex"] = toPythonRegex(check.values[0].text);
            addExpectation(prefix + "match_regex", arguments, check.guards);
        } else {
            addExpectation(prefix + "be_null", arguments, check.guards);
        }
    }

    void addKey(const Test& test, const KeyRule& rule) {
        const std::vector<RowFilter> filters = getRowFilters(test);
        Json names;
        for (const std::size_t column : test.columns) names.push_back(getColumnName(column));
        if (names.size() == 1) {
            if (rule.matchesEmpty) throw UnsupportedFeatureError(explainNoEquivalent());
            addExpectation("column_values_to_be_unique", {{"column", names[0]}}, filters);
        } else {
            addExpectation(
                "compound_columns_to_be_unique",
                {{"column_list", names}, {"ignore_row_if", rule.matchesEmpty ? "never" : "any_value_is_missing"}},
                filters);
        }
        for (const Json& item : rule.allowEmpty ? Json() : names)
            addExpectation("column_values_to_not_be_null", {{"column", item}}, filters);
        if (rule.keep != KeyRule::Keep::None && (!forCheckpoint_ || !test.orderBy.empty()))
            report_.addDifference(Message::tr(
                "In Great Expectations, every row of a duplicate key fails, including the one that Rowgate keeps."));
    }

    void addAggregate(const Test& test, const Settings& settings, const Aggregation& aggregation) {
        const Bounds bounds = getAggregateBounds(suite_, test, settings, aggregation);
        const bool countsRows = !aggregation.hasColumn;
        const bool isStrict = settings.hasKey("above") || settings.hasKey("below");
        if (settings.hasKey("group_by") || (countsRows ? isStrict : aggregation.function == Statistic::Count))
            throw UnsupportedFeatureError(explainNoEquivalent());
        const std::string statistic =
            std::array{"sum", "mean", "min", "max", "median", "stdev", "", "unique_value_count"}.at(
                static_cast<std::size_t>(aggregation.function));
        if (!countsRows && (aggregation.function < Statistic::Min || aggregation.function == Statistic::StdDev))
            report_.addDifference(Message::tr("Great Expectations computes the aggregate in floating point."));
        addExpectation(
            countsRows ? "table_row_count_to_be_between" : "column_" + statistic + "_to_be_between",
            addBounds(countsRows ? Json::object() : Json{{"column", getColumnName(test.columns.front())}}, bounds),
            getRowFilters(test));
    }

    void addHeader(const HeaderRule& rule) {
        std::optional<std::uint64_t> position = rule.position;
        for (const std::string& header : rule.names) {
            Json arguments{{"column", header}};
            if (position) arguments["column_index"] = (*position)++ - 1;
            addExpectation("column_to_exist", arguments);
        }
        Json counts;
        if (rule.min) counts["min_value"] = *rule.min;
        if (rule.max) counts["max_value"] = *rule.max;
        if (!counts.empty()) addExpectation("table_column_count_to_be_between", counts);
    }

    void addSchema() {
        if (forCheckpoint_) return;  // The script checks the columns itself.
        const std::vector<std::string> required = listColumnNames(Presence::Required, suite_);
        const bool isExact = !suite_.allowNewColumns && listColumnNames(Presence::Optional, suite_).empty();
        if (!isExact && (!suite_.allowNewColumns || !listColumnNames(Presence::Forbidden, suite_).empty()))
            report_.addDifference(Message::tr("A new or forbidden column passes in the export."));
        addExpectation("table_columns_to_match_set", {{"column_set", required}, {"exact_match", isExact}});
    }

    /// The checkpoint script parses the table, so only it can check row shapes and types.
    void requireCheckpoint() const {
        if (!forCheckpoint_)
            throw UnsupportedFeatureError(
                Message::tr("It checks file parsing, which only the checkpoint script does."));
    }

    void addRowRule(const Test& test) {
        if (test.isTypeTest()) {
            requireCheckpoint();
        } else {
            for (const ColumnCheck& check : splitIntoChecks(test)) addCheck(check);
        }
    }

    void addOrder(const Test& test, const OrderRule& rule) {
        if (!test.orderBy.empty() || !isNumber(suite_.fields[test.columns.front()].format.type))
            throw UnsupportedFeatureError(explainNoEquivalent());
        addExpectation(rule.ascending ? "column_values_to_be_increasing" : "column_values_to_be_decreasing",
                       {{"column", getColumnName(test.columns.front())}, {"strictly", rule.strict}},
                       getRowFilters(test));
    }

    void addTest(const Test& test, const Settings& settings) {
        visitRule(
            test.rule, [&](const SchemaRule&) { addSchema(); }, [&](const RowShapeRule&) { requireCheckpoint(); },
            [&](const RowRule&) { addRowRule(test); }, [&](const KeyRule& rule) { addKey(test, rule); },
            [&](const OrderRule& rule) { addOrder(test, rule); },
            [&](const RowCountRule&) { addAggregate(test, settings, Aggregation()); },
            [&](const AggregateRule& rule) { addAggregate(test, settings, rule.aggregation); },
            [&](const HeaderRule& rule) { addHeader(rule); },
            [&](const OneOf<PendingRule, ReferenceRule, QueryRule, TogetherRule, RowDriftRule, ColumnDriftRule,
                            SchemaMatchRule, DependencyRule, SpellingRule, OutlierRule, UnresolvedRule> auto&) {
                throw UnsupportedFeatureError(explainUnsupported(test));
            });
    }

    /// `mostly` is never looser than the test's threshold.
    void setMostly(const Test& test) {
        const Limit& threshold = test.threshold;
        if (threshold.amount.isZero()) return;
        if (!threshold.isPercent || pending_.size() != 1) {
            report_.addDifference(Message::tr("Its threshold has no equivalent in the export, so no row may fail."));
            return;
        }
        const Decimal percent = roundDecimal(threshold.amount, 0, Rounding::Down);
        pending_[0]["kwargs"]["mostly"] = Json::parse(Decimal(100 - *percent.toInt64(), 2).toString());
        if (percent != threshold.amount || !test.hasForm(RowRule::Form::NotNull))
            report_.addDifference(Message::tr(
                "Its threshold is exported as an integer percentage of the non-empty cells, and so may be stricter."));
    }

    const Suite& suite_;
    ConversionReport& report_;
    bool forCheckpoint_;
    Json pending_;
};

}  // namespace

Json buildGxSuite(const LoadedSuite& loaded, ConversionReport& report, bool forCheckpoint) {
    const Suite& suite = loaded.suite;
    GxWriter writer(suite, report, forCheckpoint);
    convertEachTest(loaded, report,
                    [&](const Test& test, const Settings& settings) { writer.writeTest(test, settings); });
    if (forCheckpoint) return writer.expectations;
    reportHeaderDifferences(suite, report);
    if (suite.gate.maxBadRows || !suite.gate.allowEmpty)
        report.addOmission("gate", Message::tr("Only the checkpoint script supports it."));
    report.addDifference(
        Message::tr("The export uses cells as the table stores them: already typed, and not trimmed or reformatted."));
    Json types = Json::object();
    for (const Field& field : suite.fields) {
        if (field.format.type != Type::Text) types[field.name] = getTypeKeyword(field.format.type);
    }
    return {{"name", suite.name},
            {"expectations", writer.expectations},
            {"meta", {{"rowgate", {{"types", types}, {"remarks", report.formatLines()}}}}}};
}

std::string exportGx(const LoadedSuite& loaded, ConversionReport& report) {
    return dumpJson(buildGxSuite(loaded, report, false)) + '\n';
}

std::string exportLegacyGx(const LoadedSuite& loaded, ConversionReport& report) {
    const Json suite = buildGxSuite(loaded, report, false);
    Json expectations = Json::array();
    for (const Json& item : suite["expectations"])
        expectations.push_back(
            {{"expectation_type", item["type"]}, {"kwargs", item["kwargs"]}, {"meta", item["meta"]}});
    return dumpJson(
               {{"expectation_suite_name", suite["name"]}, {"expectations", expectations}, {"meta", suite["meta"]}}) +
           '\n';
}

}  // namespace rowgate::interop
