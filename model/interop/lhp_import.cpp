#include <flat_map>

#include "model/interop/converters.h"
#include "model/interop/dialects.h"

// Imports Lakehouse Plumber's test actions and expectations files.

namespace rowgate::interop {

namespace {

/// Includes nested flowgroups.
std::vector<Json> listActions(const Json& content) {
    std::vector<Json> result = getItems(getMember(content, "actions"));
    for (const Json& group : getItems(getMember(content, "flowgroups")))
        std::ranges::copy(listActions(group), std::back_inserter(result));
    if (content.contains("test_type")) result.push_back(content);
    if (content.contains("use_template")) result.push_back({{"name", content["use_template"]}, {"template", true}});
    return result;
}

bool isTest(const Json& action) {
    return getMember(action, "type") == "test" || action.contains("test_type");
}

std::string getActionSource(const Json& action) {
    const std::vector<std::string> names = getTexts(getMember(action, "source"));
    return names.empty() ? "" : names.front();
}

std::vector<std::string> listLhpSources(const Json& content) {
    std::vector<std::string> names;
    for (const Json& action : listActions(content)) {
        if (isTest(action) && !getActionSource(action).empty() &&
            !std::ranges::contains(names, getActionSource(action)))
            names.push_back(getActionSource(action));
    }
    return names;
}

/// A test action or an expectation.
struct LhpRule {
    const Json& json;
    SuiteBuilder& builder;
    std::string defaultAction;

    const Json& operator[](const std::string& key) const { return getMember(json, key); }

    [[nodiscard]] std::vector<std::string> getColumns(const std::string& key, bool areCompared = true) const {
        std::vector<std::string> names = getTexts(json.at(key));
        for (std::string& name : names) {
            std::erase(name, '`');
            areCompared ? builder.markCompared(name, false) : static_cast<void>(builder.declareColumn(name));
        }
        return names;
    }

    void addTest(YamlNode test, bool hasRows = true) const {
        std::string action =
            toNameKey(getText(getAnyMember(json, {"on_violation", "failureAction", "action"}), defaultAction));
        if (action == "drop" && !hasRows) {
            builder.report.addDifference(Message::tr("It has no rows of the table to drop, so it warns."));
            action = "warn";
        }
        if (action != "fail") test.set("action", YamlNode::makeScalar(action));
        setOrErase(test, "description", YamlNode::makeScalar(getText(getMember(json, "description"))));
        builder.addTest(std::move(test));
    }

    /// A table with the source's name in another schema must map to a different file.
    [[nodiscard]] std::string addLookup(const Json& table) const {
        const std::string name = getText(table);
        return builder.addLookup(name != getActionSource(json) &&
                                         getUnqualifiedName(name) == getUnqualifiedName(getActionSource(json))
                                     ? name + "_other"
                                     : name);
    }

    void addCondition(const std::string& text) const {
        if (trimWhitespace(text).empty())
            throw UnsupportedFeatureError(Message::tr("%1 is missing.").arg(quote("expression")));
        addTest(createTestNode("condition", {}, {{"expression", translateSparkCondition(text, builder)}}));
    }

    void addReference(const std::string& columnsKey, const std::string& table, const std::string& key,
                      const std::string& lookupColumnsKey) const {
        YamlNode test = createTestNode("references", getColumns(columnsKey), {{"table", addLookup(json.at(table))}});
        test.set(key, YamlNode::makeList(getTexts(json.at(lookupColumnsKey))));
        addTest(std::move(test));
    }
};

void addRange(const LhpRule& rule) {
    const std::vector<std::string> column = rule.getColumns("column");
    YamlNode test = createTestNode("range", column);
    for (const std::string side : {"min", "max"}) {
        const std::string bound = getText(rule[side + "_value"]);
        if (!bound.empty()) rule.builder.requireType(column.at(0), inferValueType(bound, false));
        setOrErase(test, side, YamlNode::makeScalar(bound));
    }
    rule.builder.report.addDifference(
        Message::tr("An empty cell passes it in Rowgate. Databricks may count one as a violation."));
    rule.addTest(std::move(test));
}

void addBuiltinAction(const LhpRule& rule, const std::string& type) {
    SuiteBuilder& builder = rule.builder;
    if (type == "row_count") {
        rule.addTest(createTestNode("row_count", {},
                                    {{"equals_table", rule.addLookup(rule["source"].at(1))},
                                     {"tolerance", getText(rule["tolerance"], "0")}}),
                     false);
    } else if (type == "uniqueness") {
        YamlNode test = createTestNode("unique", rule.getColumns("columns"), {{"match_nulls", "true"}});
        setOrErase(test, "where", YamlNode::makeScalar(translateSparkCondition(getText(rule["filter"]), builder)));
        rule.addTest(std::move(test));
    } else if (type == "referential_integrity") {
        rule.addReference("source_columns", "reference", "table_columns", "reference_columns");
    } else if (type == "all_lookups_found") {
        rule.addReference("lookup_columns", "lookup_table", "filled", "lookup_result_columns");
    } else if (type == "completeness") {
        rule.addTest(createTestNode("not_null", rule.getColumns("required_columns", false)));
    } else if (type == "range") {
        addRange(rule);
    } else if (type == "schema_match") {
        rule.addTest(createTestNode("schema_match", {}, {{"table", rule.addLookup(rule.json.at("reference"))}}), false);
    } else {
        throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(type)));
    }
}

void addAction(const Json& action, const std::string& name, SuiteBuilder& builder) {
    const std::string type = getText(getMember(action, "test_type"), "row_count");
    if (type != "custom_sql" && type != "custom_expectations") {
        builder.convertRule(name, [&] { addBuiltinAction({action, builder, "fail"}, type); });
        return;
    }
    std::string query(trimWhitespace(getText(getMember(action, "sql"))));
    if (query.ends_with(';')) query.pop_back();
    if (getItems(getMember(action, "expectations")).empty())
        builder.report.addOmission(name, Message::tr("It has no expectations."));
    for (const Json& expectation : getItems(getMember(action, "expectations"))) {
        builder.convertRule(getText(getMember(expectation, "name"), name), [&] {
            const LhpRule rule{expectation, builder, "fail"};
            const std::string expression = getText(expectation.at("expression"));
            if (type == "custom_expectations" || query.empty()) {
                rule.addCondition(expression);
                return;
            }
            const std::string failing =
                join({"SELECT * FROM (", query, "\n) WHERE NOT coalesce((", expression, "\n), false)"}, "");
            rule.addTest(
                createTestNode("sql", {}, {{"query", translateQuery(failing, true, getActionSource(action), builder)}}),
                false);
        });
    }
}

void addExpectation(const Json& entry, const std::string& expression, SuiteBuilder& builder) {
    static const std::flat_map<std::string, std::string> actions{
        {"expect", "warn"}, {"expect_or_drop", "drop"}, {"expect_or_fail", "fail"}};
    builder.convertRule(
        getText(getAnyMember(entry, {"name", "message"}), expression.empty() ? "expectation" : expression), [&] {
            const std::string type = getText(getMember(entry, "type"), "expect");
            LhpRule{entry, builder, actions.contains(type) ? actions.at(type) : type}.addCondition(expression);
        });
}

bool isExpectation(const Json& entry) {
    return entry.contains("expression") || entry.contains("constraint");
}

void importLhp(const Json& content, const std::string& source, SuiteBuilder& builder) {
    const std::vector<Json> actions = listActions(content);
    const std::string table = source.empty() ? getText(getMember(content, "table")) : getUnqualifiedName(source);
    if (!table.empty()) builder.root.set("name", YamlNode::makeScalar(toPrintable(table)));
    builder.report.addDifference(Message::tr("A condition that is unknown for an empty cell fails the row."));
    for (const Json& action : actions) {
        const std::string name = getText(getMember(action, "name"), "action");
        if (!isTest(action) && (action.contains("template") || action.contains("expectations_file"))) {
            builder.report.addOmission(name, Message::tr("Its rules are in another file. Import that one."));
        } else if (isTest(action) && !getActionSource(action).empty() && getActionSource(action) != source) {
            builder.report.addOmission(name, explainOtherSource(getUnqualifiedName(getActionSource(action))));
        } else if (isTest(action)) {
            addAction(action, name, builder);
        }
    }
    if (!actions.empty() || content.contains("actions")) return;
    const Json& entries = content.contains("expectations") ? content["expectations"] : content;
    for (const auto& [key, entry] : entries.items())
        addExpectation(entry, entries.is_array() ? getText(getAnyMember(entry, {"expression", "constraint"})) : key,
                       builder);
}

bool isLhpFile(const Json& content) {
    if (content.contains("actions") || content.contains("flowgroup") || content.contains("flowgroups") ||
        content.contains("test_type"))
        return true;
    const Json& entries = content.contains("expectations") ? content["expectations"] : content;
    return !content.contains("rowgate") && entries.is_structured() &&
           std::any_of(entries.begin(), entries.end(), [&](const Json& entry) {
               return entries.is_array() ? isExpectation(entry) : entry.contains("action") || entry.contains("name");
           });
}

}  // namespace

Importer getLhpImporter() {
    return {isLhpFile, listLhpSources, importLhp};
}

}  // namespace rowgate::interop
