#include <flat_map>

#include "model/expr/tokens.h"
#include "model/interop/converters.h"
#include "model/interop/python_patterns.h"
#include "model/sql/regex.h"

// Imports a Frictionless Table Schema, standalone or in a resource or package.

namespace rowgate::interop {

namespace {

Json listResources(const Json& content) {
    if (content.contains("resources")) return getItems(content["resources"]);
    return Json::array({content.contains("fields") ? Json{{"schema", content}} : content});
}

std::vector<std::string> listTableSchemaSources(const Json& content) {
    std::vector<std::string> names;
    for (const Json& resource : listResources(content)) {
        if (resource.contains("schema")) names.push_back(getText(getMember(resource, "name")));
    }
    return names;
}

/// Returns an empty path for a URL, which is never fetched.
Path resolveLocalFile(const Json& path, const SuiteBuilder& builder) {
    const bool isLocal = path.is_string() && !getText(path).contains(':');
    return isLocal ? (builder.getRequest().file.parent_path() / getText(path)).lexically_normal() : Path();
}

/// `descriptor` is inline, or the path of a file.
Json resolveDescriptor(const Json& descriptor, const SuiteBuilder& builder) {
    if (!descriptor.is_string()) return descriptor;
    if (resolveLocalFile(descriptor, builder).empty())
        throw UnsupportedFeatureError(
            Message::tr("%1 is not a local file. Download it, and import that.").arg(quote(getText(descriptor))));
    return readExternalFile(resolveLocalFile(descriptor, builder));
}

/// Each item is a scalar, or an object with a `value`.
std::vector<std::string> getValues(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& item : getItems(list))
        texts.push_back(getText(item.is_object() ? getMember(item, "value") : item));
    return texts;
}

YamlNode getNullValues(const Json& given, ConversionReport& report, const std::string& name) {
    std::vector<std::string> values = getValues(given);
    if (!given.is_null() && std::erase(values, "") == 0)
        report.addDifference(name, Message::tr("An empty string is always an empty cell in Rowgate."));
    return YamlNode::makeList(values);
}

void setColumnFormat(const Json& field, const std::string& type, YamlNode& column) {
    const std::string format = getText(getMember(field, "format"), "default");
    if (type == "boolean") {
        const auto values = [&](const std::string& key, const std::vector<std::string>& defaultValue) {
            return YamlNode::makeList(field.contains(key) ? getValues(field[key]) : defaultValue);
        };
        column.set("true_values", values("trueValues", {"true", "1"}));
        column.set("false_values", values("falseValues", {"false", "0"}));
    } else if (type == "integer" || type == "decimal") {
        if (!getBool(getMember(field, "bareNumber"), true))
            throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg("bareNumber: false"));
        if (type == "decimal")
            setOrErase(column, "decimal_mark", YamlNode::makeScalar(getText(getMember(field, "decimalChar"))));
        if (!getText(getMember(field, "groupChar")).empty())
            column.set("thousands", YamlNode::makeList({getText(field["groupChar"])}));
    } else if (format != "default") {
        column.set("format",
                   YamlNode::makeScalar(translateStrftime(format.substr(format.starts_with("fmt:") ? 4 : 0))));
    }
}

/// A pattern that excludes what Rowgate parses and Table Schema rejects. Empty if none is needed.
std::string getTypeRegex(const Json& field, const std::string& type, const std::string& format) {
    if (type == "year") return "[0-9]{4}";
    if (type == "boolean") {
        std::vector<std::string> values;
        for (const auto& [key, defaults] :
             {std::pair("trueValues", "true|True|TRUE|1"), {"falseValues", "false|False|FALSE|0"}}) {
            for (const std::string& value : getValues(getMember(field, key))) values.push_back(sql::escapeRegex(value));
            if (!field.contains(key)) values.emplace_back(defaults);
        }
        return join(values, "|");
    }
    if (format != "default") return getStrftimeRegex(format.substr(format.starts_with("fmt:") ? 4 : 0));
    return type == "datetime" || type == "time" ? "[^:]*:[0-9]{2}:[0-9]{2}.*" : "";
}

void addType(const Json& field, const std::string& name, SuiteBuilder& builder) {
    static const std::flat_map<std::string, std::string> types{
        {"integer", "integer"}, {"number", "decimal"}, {"year", "integer"},     {"boolean", "boolean"},
        {"date", "date"},       {"time", "time"},      {"datetime", "datetime"}};
    static const std::flat_map<std::string, std::string> formats{{"email", "email"}, {"uri", "url"}, {"uuid", "uuid"}};
    const std::string type = getText(getMember(field, "type"), "any");
    const std::string format = getText(getMember(field, "format"), "default");
    if (types.contains(type)) {
        builder.declareColumn(name).set("type", YamlNode::makeScalar(types.at(type)));
        setColumnFormat(field, types.at(type), builder.declareColumn(name));
        if (const std::string regex = getTypeRegex(field, type, format); !regex.empty())
            builder.addTest(createTestNode("pattern", {name}, {{"regex", regex}}));
    } else if (type == "yearmonth") {
        builder.addTest(createTestNode("pattern", {name}, {{"regex", "[0-9]{4}-(0[1-9]|1[0-2])"}}));
    } else if (type == "object" || type == "array") {
        builder.addTest(createTestNode("format", {name}, {{"format", "json"}}));
        builder.addTest(
            createTestNode("pattern", {name}, {{"regex", type == "object" ? R"((?s)\s*\{.*)" : R"((?s)\s*\[.*)"}}));
    } else if (type == "string" && formats.contains(format)) {
        builder.addTest(createTestNode("format", {name}, {{"format", formats.at(format)}}));
        builder.report.addDifference(Message::tr("The two tools' checks of this format differ for unusual values."));
    } else if ((type != "string" && type != "any") || format != "default") {
        throw UnsupportedFeatureError(
            Message::tr("%1 has no equivalent in Rowgate.").arg(quote(type == "string" ? format : type)));
    }
}

void addConstraint(const std::string& key, const Json& value, const std::string& name, SuiteBuilder& builder) {
    static const std::flat_map<std::string, std::pair<std::string, std::string>> bounds{
        {"minLength", {"length", "min"}}, {"minimum", {"range", "min"}}, {"exclusiveMinimum", {"range", "above"}},
        {"maxLength", {"length", "max"}}, {"maximum", {"range", "max"}}, {"exclusiveMaximum", {"range", "below"}}};
    if (bounds.contains(key)) {
        builder.addTest(createTestNode(bounds.at(key).first, {name}, {{bounds.at(key).second, getText(value)}}));
    } else if (key == "required") {
        if (getBool(value)) builder.declareColumn(name).set("nullable", YamlNode::makeScalar("false"));
    } else if (key == "unique") {
        if (getBool(value)) builder.addTest(createTestNode("unique", {name}, {{"allow_nulls", "true"}}));
    } else if (key == "pattern") {
        builder.addTest(createTestNode("pattern", {name}, {{"regex", translatePythonRegex(getText(value))}}));
    } else if (key == "enum" || key == "categories") {
        YamlNode test = createTestNode("in_set", {name});
        std::vector<std::string> values = getValues(value);
        std::erase(values, "");
        test.set("values", YamlNode::makeList(values));
        builder.addTest(std::move(test));
    } else {
        throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(key)));
    }
}

/// `missing` is the schema's `missingValues`, or null if `read.null_values` covers every field.
void addField(const Json& field, bool isOptional, const Json& missing, SuiteBuilder& builder) {
    const std::string name = getText(field.at("name"));
    builder.declareColumn(name);
    builder.convertRule(name + "_type", [&] { addType(field, name, builder); });
    Json constraints = getMember(field, "constraints");
    if (field.contains("categories")) constraints["categories"] = field["categories"];
    if (field.contains("arrayItem")) constraints["arrayItem"] = true;
    const bool isContainer = getMember(field, "type") == "array" || getMember(field, "type") == "object" ||
                             getMember(field, "type") == "list";
    for (const auto& entry : constraints.items()) {
        builder.convertRule(name + "_" + entry.key(), [&] {
            if (isContainer && entry.key() != "required")
                throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(entry.key())));
            addConstraint(entry.key(), entry.value(), name, builder);
        });
    }
    YamlNode& column = builder.declareColumn(name);
    if (isOptional && column.find("nullable") == nullptr) column.set("presence", YamlNode::makeScalar("optional"));
    setOrErase(column, "null_values", getNullValues(field.value("missingValues", missing), builder.report, name));
    setOrErase(column, "description", YamlNode::makeScalar(getText(getAnyMember(field, {"description", "title"}))));
}

void addKeys(const Json& schema, const Json& resource, const Json& resources, SuiteBuilder& builder) {
    if (const std::vector<std::string> key = getTexts(getMember(schema, "primaryKey")); !key.empty()) {
        builder.convertRule("primary_key", [&] {
            builder.addTest(createTestNode("unique", key));
            if (key.size() > 1)
                builder.report.addDifference(Message::tr("A key with an empty column fails in Rowgate."));
        });
    }
    for (const Json& key : getItems(getMember(schema, "uniqueKeys")))
        builder.convertRule(
            "unique_key", [&] { builder.addTest(createTestNode("unique", getTexts(key), {{"allow_nulls", "true"}})); });
    for (const Json& key : getItems(getMember(schema, "foreignKeys"))) {
        builder.convertRule("foreign_key", [&] {
            const Json& reference = key.at("reference");
            const std::string resourceName = getText(getMember(resource, "name"), "itself");
            const std::string name =
                getText(getMember(reference, "resource")).empty() ? resourceName : getText(reference["resource"]);
            const auto referenced = std::find_if(resources.begin(), resources.end(),
                                                 [&](const Json& item) { return getMember(item, "name") == name; });
            Path file =
                referenced == resources.end() ? Path() : resolveLocalFile(getMember(*referenced, "path"), builder);
            if (name == resourceName && !builder.getRequest().table.empty()) file = builder.getRequest().table;
            if (name == resourceName)
                builder.report.addDifference(
                    Message::tr("Its lookup is the table itself. Replace both for another delivery."));
            const std::vector<std::string> columns = getTexts(key.at("fields"));
            YamlNode test = createTestNode("references", columns, {{"table", builder.addLookup(name, file)}});
            test.set("table_columns", YamlNode::makeList(getTexts(reference.at("fields"))));
            // A row is exempt only if all its key columns are empty.
            std::vector<std::string> conditions;
            for (const std::string& column : columns) conditions.push_back(quoteColumnName(column) + " IS NOT NULL");
            test.set("where", YamlNode::makeScalar(join(conditions, " OR ")));
            builder.addTest(std::move(test));
        });
    }
}

void addDialect(const Json& resource, SuiteBuilder& builder) {
    Json dialect = resolveDescriptor(getMember(resource, "dialect"), builder);
    if (const Json csv = getMember(dialect, "csv"); csv.is_object()) dialect.update(csv);
    const std::string encoding = getText(getMember(resource, "encoding"), "utf-8");
    if (!toNameKey(encoding).starts_with("utf-8"))
        builder.setDefaultReadOption("encoding", YamlNode::makeScalar(encoding));
    for (const auto& [key, value] : dialect.items()) {
        if (key == "delimiter" || key == "quoteChar") {
            builder.setDefaultReadOption(key == "delimiter" ? key : "quote",
                                         YamlNode::makeScalar(value == "\t" ? "tab" : getText(value)));
        } else if (key == "headerRows" && value.size() == 1) {
            builder.setDefaultReadOption("header_row", YamlNode::makeScalar(getText(value.front())));
        } else if (key == "header" || key == "doubleQuote"
                       ? !getBool(value)
                       : key != "csv" && key != "lineTerminator" && key != "$schema") {
            builder.report.addOmission("dialect." + key,
                                       Message::tr("Set the equivalent option in the suite's read section."));
        }
    }
}

void importTableSchema(const Json& content, const std::string& source, SuiteBuilder& builder) {
    const Json resources = listResources(content);
    const Json* resource = nullptr;
    for (const Json& item : resources) {
        if (!item.contains("schema")) continue;
        const std::string name = getText(getMember(item, "name"));
        name == source&& resource == nullptr ? static_cast<void>(resource = &item)
                                             : builder.report.addOmission(name, explainOtherSource(name));
    }
    if (resource == nullptr) return;
    if (!source.empty()) builder.root.set("name", YamlNode::makeScalar(toPrintable(source)));
    if (const Path file = resolveLocalFile(getMember(*resource, "path"), builder); !file.empty())
        builder.setDefaultTable(file);
    addDialect(*resource, builder);
    const Json schema = resolveDescriptor((*resource)["schema"], builder);
    const Json& missing = getMember(schema, "missingValues");
    const bool isShared = std::ranges::none_of(getItems(getMember(schema, "fields")),
                                               [](const Json& item) { return item.contains("missingValues"); });
    if (isShared) builder.setDefaultReadOption("null_values", getNullValues(missing, builder.report, "missingValues"));
    const std::string match = getText(getMember(schema, "fieldsMatch"), "exact");
    std::vector<std::string> names;
    for (const Json& field : getItems(getMember(schema, "fields"))) {
        addField(field, match == "superset" || match == "partial", isShared ? Json() : missing, builder);
        names.push_back(getText(field["name"]));
    }
    if (match != "subset" && match != "partial")
        setInSection(builder.root, "schema", "allow_new_columns", YamlNode::makeScalar("false"));
    if (match == "exact") {
        builder.convertRule("column_order", [&] {
            YamlNode test = createTestNode("header", {}, {{"position", "1"}});
            test.set("names", YamlNode::makeList(names));
            builder.addTest(std::move(test));
        });
    }
    addKeys(schema, *resource, resources, builder);
    if (match == "superset" || match == "partial" || names.empty()) return;
    for (std::string& name : names) name = quoteColumnName(name) + " IS NOT NULL";
    builder.convertRule("no_blank_row", [&] {
        builder.addTest(createTestNode("condition", {}, {{"expression", join(names, " OR ")}}));
    });
}

bool isTableSchemaFile(const Json& content) {
    return !content.contains("rowgate") &&
           (content.contains("fields") || content.contains("resources") || content.contains("schema"));
}

}  // namespace

Importer getTableSchemaImporter() {
    return {isTableSchemaFile, listTableSchemaSources, importTableSchema};
}

}  // namespace rowgate::interop
