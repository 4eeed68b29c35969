#include "model/expr/tokens.h"
#include "model/interop/constraint_printer.h"
#include "model/interop/converters.h"
#include "model/source/address.h"

namespace rowgate::interop {

namespace {

std::string getTableName(const Path& table, const std::string& name) {
    const Address address = Address::parse(table);
    return address.kind == Address::Kind::Catalog ? address.table : "${catalog}.${schema}." + toIdentifier(name);
}

void reportLimitations(const Suite& suite, ConversionReport& report) {
    reportHeaderDifferences(suite, report);
    if (suite.gate.maxBadRows || !suite.gate.allowEmpty) report.addOmission("gate", explainNoEquivalent());
    report.addDifference(
        Message::tr("The export uses cells as the table stores them: already typed, and not trimmed or reformatted."));
}

class ActionWriter {
public:
    ActionWriter(const Suite& suite, ConversionReport& report)
        : suite_(suite), report_(report), sql_(suite, true), source_(getTableName(suite.table, suite.name)) {}

    void writeTest(const Test& test, const Settings& settings) {
        test_ = &test;
        pending_ = Json::array();
        visitRule(
            test.rule,
            [](const OneOf<SchemaRule, RowShapeRule> auto&) { throw UnsupportedFeatureError(explainParsingOnly()); },
            [&](const RowRule&) { addRowTest(settings); }, [&](const KeyRule& rule) { addKey(rule); },
            [&](const ReferenceRule& rule) { addReference(rule); }, [&](const QueryRule& rule) { addQuery(rule); },
            [&](const SchemaMatchRule&) { addAction("schema_match", {{"reference", getLookupTable()}}); },
            [&](const RowCountRule& rule) {
                rule.table.empty() ? addAggregate(settings, Aggregation()) : addLookupRowCount(rule.tolerance);
            },
            [&](const AggregateRule& rule) { addAggregate(settings, rule.aggregation); },
            [](const OneOf<PendingRule, OrderRule, TogetherRule, RowDriftRule, ColumnDriftRule, HeaderRule,
                           DependencyRule, SpellingRule, OutlierRule, UnresolvedRule> auto&) {
                throw UnsupportedFeatureError(explainNoEquivalent());
            });
        if (test.action == Action::Drop)
            report_.addDifference(
                Message::tr("A test action does not drop rows from its source. An expectations file does."));
        actions.insert(actions.end(), pending_.begin(), pending_.end());
    }

    Json actions = Json::array();

private:
    [[nodiscard]] std::string getLookupTable(std::size_t index = 0) const {
        const Lookup& lookup = suite_.lookups[test_->lookups[index].lookup];
        return getTableName(lookup.table, lookup.name);
    }

    [[nodiscard]] std::vector<std::string> getColumnNames() const {
        std::vector<std::string> names;
        for (const std::size_t column : test_->columns) names.push_back(quoteSparkName(suite_.fields[column].name));
        return names;
    }

    void reportThreshold() {
        report_.addDifference(Message::tr("Its threshold has no equivalent in the export, so no row may fail."));
    }

    std::string makeUniqueName() {
        std::string name = toIdentifier(test_->name);
        while (!names_.insert(toNameKey(name)).second) name += "_2";
        return name;
    }

    void addAction(const std::string& type, const Json& keys) {
        Json action{{"name", makeUniqueName()}, {"type", "test"}, {"test_type", type}, {"source", source_}};
        action.update(keys);
        if (!keys.contains("expectations")) action["on_violation"] = getName(test_->action);
        pending_.push_back(std::move(action));
    }

    void addCustomAction(const std::string& query, const std::string& expression) {
        Json keys = query.empty() ? Json::object() : Json{{"sql", query}};
        keys["expectations"].push_back({{"name", toIdentifier(test_->name)},
                                        {"expression", expression},
                                        {"on_violation", getName(test_->action)}});
        addAction(query.empty() ? "custom_expectations" : "custom_sql", keys);
    }

    /// Checks the count of rows that match `failing` against the threshold.
    void addCountAction(const std::string& failing, const std::string& from) {
        addCustomAction("SELECT count_if(" + failing + ") AS failed, count_if(" + sql_.printWhere(*test_) +
                            ") AS checked FROM " + from,
                        ConstraintPrinter::printLimitCheck("failed", test_->threshold, "checked"));
    }

    void addRowTest(const Settings& settings) {
        const Test& test = *test_;
        if (test.isTypeTest()) throw UnsupportedFeatureError(explainParsingOnly());
        const auto hasSubstitutions = [&](std::size_t column) {
            const CellFormat& format = suite_.fields[column].format;
            return format.type == Type::Text && (!format.nullValues.empty() || !format.replacements.empty());
        };
        const bool isPlain = !test.where && std::ranges::none_of(test.columns, hasSubstitutions);
        if (test.action == Action::Fail && !test.threshold.amount.isZero()) {
            addCountAction("NOT " + sql_.printPassCondition(test), source_);
        } else if (isPlain && test.hasForm(RowRule::Form::NotNull)) {
            addAction("completeness", {{"required_columns", getColumnNames()}});
        } else if (isPlain && test.hasForm(RowRule::Form::Range) && isPlainRange(settings)) {
            Json keys{{"column", getColumnNames().front()}};
            const CellFormat& format = suite_.fields[test.columns.front()].format;
            for (const std::string side : {"min", "max"}) {
                if (settings.hasKey(side))
                    keys[side + "_value"] =
                        scalarToJson(parseLiteral(settings.getText(side), format).value(), format.type);
            }
            addAction("range", keys);
        } else {
            addCustomAction("", sql_.printPassCondition(test));
        }
    }

    /// A `range` action evaluates to null for an empty cell, so it requires a non-null column.
    [[nodiscard]] bool isPlainRange(const Settings& settings) const {
        const std::size_t column = test_->columns.front();
        const Type type = suite_.fields[column].format.type;
        const bool isNotNull = std::ranges::any_of(suite_.tests, [&](const Test& item) {
            return item.hasForm(RowRule::Form::NotNull) && item.enabled && !item.where &&
                   item.action >= test_->action && item.threshold.amount.isZero() &&
                   std::ranges::contains(item.columns, column);
        });
        return isNotNull && (isNumber(type) || hasDate(type)) && !settings.hasKey("above") && !settings.hasKey("below");
    }

    void addKey(const KeyRule& rule) {
        std::vector<std::string> filters;
        if (test_->where) filters.push_back(sql_.printWhere(*test_));
        if (!rule.matchesEmpty) filters.push_back(sql_.printColumns(*test_, "$1 IS NOT NULL", " AND "));
        Json keys{{"columns", getColumnNames()}};
        if (!filters.empty()) keys["filter"] = join(filters, " AND ");
        addAction("uniqueness", keys);
        if (!rule.allowEmpty) addCustomAction("", sql_.printPassCondition(*test_, filters.back()));
        report_.addDifference(
            Message::tr("Lakehouse Plumber counts a duplicate key once, regardless of its row count."));
        if (!test_->threshold.amount.isZero()) reportThreshold();
    }

    void addReference(const ReferenceRule& rule) {
        const std::vector<std::string> columns = getColumnNames();
        std::vector<std::string> lookupColumns;
        for (const std::string& name : test_->lookups.front().columns) lookupColumns.push_back(quoteSparkName(name));
        const std::vector<std::string> keys(lookupColumns.begin(), lookupColumns.begin() + std::ssize(columns));
        const bool isPlain =
            !rule.allowEmpty && !test_->where && test_->threshold.amount.isZero() && !join(lookupColumns).contains('`');
        if (isPlain && lookupColumns.size() == columns.size()) {
            addAction("referential_integrity",
                      {{"reference", getLookupTable()}, {"source_columns", columns}, {"reference_columns", keys}});
        } else if (isPlain && keys == columns && lookupColumns.size() == columns.size() + 1) {
            addAction("all_lookups_found", {{"lookup_table", getLookupTable()},
                                            {"lookup_columns", columns},
                                            {"lookup_result_columns", Json::array({lookupColumns.back()})}});
        } else {
            std::vector<std::string> parts;
            for (const std::string& name : lookupColumns)
                parts.push_back("known." + name +
                                (parts.size() < columns.size() ? " = own." + columns[parts.size()] : " IS NOT NULL"));
            const std::string nullExemption =
                rule.allowEmpty ? sql_.printColumns(*test_, "$1 IS NULL", " OR ") + " OR " : "";
            addCountAction("NOT " + sql_.printPassCondition(*test_, nullExemption + "_is_known"),
                           "(SELECT *, EXISTS (SELECT 1 FROM " + getLookupTable() + " AS known WHERE " +
                               join(parts, " AND ") + ") AS _is_known FROM " + source_ + " AS own)");
        }
    }

    void addQuery(const QueryRule& rule) {
        std::string with = "WITH data AS (SELECT *, monotonically_increasing_id() AS _row FROM " + source_ + ")";
        for (std::size_t index = 0; index < test_->lookups.size(); ++index)
            with += ", " + quoteSparkName(suite_.lookups[test_->lookups[index].lookup].name) + " AS (SELECT * FROM " +
                    getLookupTable(index) + ")";
        // Spark would parse a double-quoted name as a string literal.
        std::string query;
        for (const Token& token : tokenize(rule.query)) {
            query += token.gap.empty() || query.empty() ? "" : " ";
            if (token.kind == Token::Kind::Text) {
                query += sql::quoteText(sql::Target::Spark, token.text);
            } else if (token.key != ";") {
                query += token.kind == Token::Kind::QuotedName ? quoteSparkName(token.text) : token.text;
            }
        }
        addCustomAction(
            with + " SELECT (SELECT count(*) FROM (" + query + ")) AS failed, count(*) AS checked FROM data",
            ConstraintPrinter::printLimitCheck("failed", test_->threshold, "checked"));
        report_.addDifference(
            Message::tr("Its query was written for SQLite, but the export runs it on Spark. Test it on Spark."));
    }

    void addLookupRowCount(const Limit& tolerance) {
        if (tolerance.isPercent) reportThreshold();
        addAction("row_count", {{"source", Json::array({source_, getLookupTable()})},
                                {"tolerance", tolerance.isPercent ? 0 : *tolerance.amount.toInt64()}});
    }

    void addAggregate(const Settings& settings, const Aggregation& aggregation) {
        const Bounds bounds = getAggregateBounds(suite_, *test_, settings, aggregation);
        std::vector<std::string> groups = getColumnNames();
        if (aggregation.hasColumn) groups.erase(groups.begin());
        std::string query = "SELECT " + join(groups) + (groups.empty() ? "" : ", ") +
                            sql_.printAggregate(*test_, aggregation) + " AS _figure FROM " + source_;
        if (!groups.empty()) query += " WHERE " + sql_.printWhere(*test_) + " GROUP BY " + join(groups);
        addCustomAction(query, ConstraintPrinter::printBoundsCheck("_figure", bounds));
    }

    const Suite& suite_;
    ConversionReport& report_;
    ConstraintPrinter sql_;
    std::string source_;
    const Test* test_ = nullptr;
    Json pending_;
    std::set<std::string> names_;
};

}  // namespace

std::string exportLhp(const LoadedSuite& loaded, ConversionReport& report) {
    const Suite& suite = loaded.suite;
    ActionWriter writer(suite, report);
    convertEachTest(loaded, report,
                    [&](const Test& test, const Settings& settings) { writer.writeTest(test, settings); });
    reportLimitations(suite, report);
    const std::string name = toIdentifier(suite.name);
    return report.formatComment() +
           toYamlText({{"pipeline", name + "_quality"}, {"flowgroup", name + "_tests"}, {"actions", writer.actions}});
}

std::string exportLhpExpectations(const LoadedSuite& loaded, ConversionReport& report) {
    const Suite& suite = loaded.suite;
    ConstraintPrinter sql(suite, true);
    Json expectations = Json::array();
    convertEachTest(loaded, report, [&](const Test& test, const Settings& /*settings*/) {
        visitRule(
            test.rule,
            [&](const RowRule&) {
                if (test.isTypeTest()) throw UnsupportedFeatureError(explainParsingOnly());
            },
            [](const OneOf<SchemaRule, RowShapeRule> auto&) { throw UnsupportedFeatureError(explainParsingOnly()); },
            [](const OneOf<PendingRule, KeyRule, ReferenceRule, OrderRule, QueryRule, TogetherRule, AggregateRule,
                           RowCountRule, RowDriftRule, ColumnDriftRule, HeaderRule, SchemaMatchRule, DependencyRule,
                           SpellingRule, OutlierRule, UnresolvedRule> auto&) {
                throw UnsupportedFeatureError(Message::tr("An expectation can check only one row at a time."));
            });
        expectations.push_back({{"name", test.name},
                                {"expression", sql.printPassCondition(test)},
                                {"failureAction", getName(test.action)}});
        if (test.action == Action::Fail && !test.threshold.amount.isZero())
            report.addDifference(Message::tr("Its threshold has no equivalent in the export, so no row may fail."));
    });
    reportLimitations(suite, report);
    return dumpJson({{"version", "1.0"},
                     {"table", suite.name},
                     {"remarks", report.formatLines()},
                     {"expectations", expectations}}) +
           '\n';
}

}  // namespace rowgate::interop
