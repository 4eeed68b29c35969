#include "model/output/suite_schema.h"

#include "model/output/json.h"
#include "model/suite/fixes.h"
#include "model/suite/load.h"
#include "model/suite/sections.h"
#include "model/suite/test_kind.h"
#include "model/suite/waiver.h"

namespace rowgate {

namespace {

using Shape = Parameter::Shape;

Json makeRef(std::string_view name) {
    return {{"$ref", "#/definitions/" + std::string(name)}};
}

Json makeList(const Json& item) {
    return {{"type", {"array", "null"}}, {"items", item}};
}

Json makeMap(const Json& value) {
    return {{"type", {"object", "null"}}, {"additionalProperties", value}};
}

Json makeAnyOf(const Json& first, const Json& second) {
    return {{"anyOf", Json::array({first, second})}};
}

Json makeSchema(const Parameter& parameter) {
    Json single = makeRef("value");
    if (!parameter.choices.empty()) {
        Json values = Json::array();
        for (const Parameter::Choice& choice : parameter.choices) values.push_back(choice.value);
        single = makeAnyOf({{"enum", values}}, makeRef("param"));
    } else if (parameter.shape == Shape::Flag) {
        single = makeAnyOf({{"enum", {true, false, "true", "false", "yes", "no"}}}, makeRef("param"));
    } else if (parameter.shape == Shape::Count || parameter.shape == Shape::Limit) {
        const char* pattern = parameter.shape == Shape::Count ? R"(^\d+$|\$\{)" : R"(^\d+$|^[\d.]+ ?%$|\$\{)";
        single = {{"type", {"integer", "string"}}, {"minimum", 0}, {"pattern", pattern}};
    }
    Json schema = parameter.shape == Shape::Map ? makeMap(makeRef("value"))
                  : parameter.isMultiValued()   ? makeAnyOf(single, makeList(single))
                                                : single;
    // Draft 7 ignores the siblings of `$ref`.
    if (schema.contains("$ref")) schema = {{"allOf", Json::array({schema})}};
    if (!parameter.label.empty()) schema["title"] = parameter.label.toString();
    if (!parameter.example.empty()) schema["examples"] = Json::array({parameter.example});
    return schema;
}

/// `sections` maps the keys of nested sections to their schemas.
Json makeObject(const Parameters& parameters, const Json& sections = Json::object()) {
    Json object{{"type", {"object", "null"}}, {"additionalProperties", false}, {"properties", Json::object()}};
    for (const Parameter& parameter : parameters) {
        const std::string key(parameter.key);
        object["properties"][key] = sections.contains(key) ? sections[key] : makeSchema(parameter);
        if (!parameter.alias.empty()) object["properties"][std::string(parameter.alias)] = makeSchema(parameter);
        if (!parameter.required) continue;
        if (parameter.alias.empty()) {
            object["required"].push_back(key);
        } else {
            object["oneOf"] = Json::array({{{"required", {key}}}, {{"required", {parameter.alias}}}});
        }
    }
    return object;
}

Json makeTestSchema() {
    Json test{{"type", "object"}, {"required", {"kind"}}};
    for (const TestKind& kind : getTestKinds()) {
        test["properties"]["kind"]["enum"].push_back(kind.name);
        Json rule;
        rule["if"]["properties"]["kind"]["const"] = kind.name;
        rule["then"] = makeObject(getTestParameters(kind));
        rule["then"]["title"] = kind.title.toString();
        test["allOf"].push_back(rule);
    }
    return test;
}

Json makeFixSchema() {
    Json fix{{"type", "object"}, {"required", {"kind"}}};
    for (std::uint8_t index = 0; const Parameter::Choice& kind : getFixKindParameter().choices) {
        fix["properties"]["kind"]["enum"].push_back(kind.value);
        Json rule;
        rule["if"]["properties"]["kind"]["const"] = kind.value;
        rule["then"] = makeObject(getFixParameters(static_cast<Fix::Kind>(index++)));
        rule["then"]["title"] = kind.label.toString();
        fix["allOf"].push_back(rule);
    }
    return fix;
}

}  // namespace

std::string formatSuiteSchema() {
    const Json columns = makeList(makeRef("column"));
    const Json include = makeAnyOf({{"type", "string"}}, makeObject(getIncludeParameters()));
    const Json sections{
        {"rowgate", {{"const", suiteFormatVersion}}},
        {"params", makeMap(makeRef("value"))},
        {"include", makeAnyOf(include, makeList(include))},
        {"read", makeRef("read")},
        {"lookups", makeMap(makeAnyOf({{"type", "string"}},
                                      makeObject(getLookupSectionParameters(),
                                                 {{"read", makeRef("read")},
                                                  {"columns", makeList(makeObject(getLookupColumnParameters()))}})))},
        {"schema", makeObject(getSchemaParameters(), {{"columns", columns}})},
        {"fixes", makeList(makeFixSchema())},
        {"tests", makeList(makeRef("test"))},
        {"waivers", makeList(makeObject(getWaiverParameters()))},
        {"gate", makeObject(getGateParameters())}};
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Rowgate suite"}};
    schema.update(makeObject(getSuiteParameters(), sections));
    schema["type"] = "object";
    schema["required"] = {"rowgate"};  // A rule file has no schema.
    schema["definitions"] = {{"value", {{"type", {"string", "number", "boolean", "null"}}}},
                             {"param", {{"type", "string"}, {"pattern", R"(\$\{)"}}},
                             {"read", makeObject(getReadParameters())},
                             {"column", makeObject(getSchemaColumnParameters())},
                             {"test", makeTestSchema()}};
    return dumpJson(schema, 1) + "\n";
}

}  // namespace rowgate
