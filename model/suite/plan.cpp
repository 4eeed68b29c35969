#include "model/suite/plan.h"

#include <algorithm>

#include "model/suite/edits.h"
#include "model/suite/fixes.h"
#include "model/suite/sections.h"
#include "model/suite/test_kind.h"
#include "model/suite/yaml_write.h"

namespace rowgate {

namespace {

using Shape = Parameter::Shape;

YamlNode toCanonical(const YamlNode& node, const Parameters& parameters) {
    const Settings settings(node, parameters);
    YamlNode result = YamlNode::makeMap();
    for (const Parameter& parameter : parameters) {
        YamlNode value = settings.getNode(parameter.key);
        if (value.isBlank()) continue;
        if (parameter.isMultiValued()) value = YamlNode::makeList(value.getTexts());
        if (parameter.shape == Shape::Map) std::ranges::sort(value.items, {}, &YamlNode::key);
        if (parameter.shape == Shape::Flag) value.text = settings.getFlag(parameter.key) ? "true" : "false";
        if (parameter.shape == Shape::Expression || parameter.shape == Shape::Query)
            value.text = std::string(trimWhitespace(value.text));
        const std::string_view defaultValue =
            parameter.shape == Shape::Flag && parameter.defaultValue.empty() ? "false" : parameter.defaultValue;
        // `type: text` is not the same as no type: only declared text supports ordering comparisons.
        if (defaultValue.empty() || value.text != defaultValue || parameter.key == "type")
            result.set(parameter.key, std::move(value));
    }
    return result;
}

void canonicalizeEntry(YamlNode& owner, std::string_view key, const Parameters& parameters) {
    setOrErase(owner, key, toCanonical(owner[key], parameters));
}

void canonicalizeColumns(YamlNode& owner) {
    if (owner.find("columns") == nullptr) return;
    for (YamlNode& column : owner.getOrInsert("columns").items)
        column = toCanonical(column, getSchemaColumnParameters());
}

YamlNode createPlannedTest(const YamlNode& node, const Test& test) {
    YamlNode result = YamlNode::makeMap({{"name", test.name}, {"kind", test.kind}});
    YamlNode rest = toCanonical(node, getTestParameters(*findTestKind(test.kind)));
    for (const std::string_view key : {"threshold", "action", "enabled"}) rest.erase(key);
    for (const YamlNode& item : rest.items) result.set(item.key, item);
    if (test.isRowLevel() || findTestKind(test.kind)->mayBeRowLevel)
        result.set("threshold", YamlNode::makeScalar(test.threshold.toText()));
    result.set("action", YamlNode::makeScalar(std::string(getName(test.action))));
    if (!test.enabled) result.set("enabled", YamlNode::makeScalar("false"));
    return result;
}

/// Returns one line per setting, column, lookup, fix and test.
std::vector<std::string> formatLines(const YamlNode& node, const std::string& prefix = "") {
    std::vector<std::string> lines;
    for (const YamlNode& item : node.items) {
        if (prefix.empty() ? item.key == "schema" || item.key == "tests" || item.key == "lookups" || item.key == "fixes"
                           : item.key == "columns") {
            std::ranges::move(formatLines(item, prefix + item.key + ": "), std::back_inserter(lines));
        } else {
            lines.push_back(prefix + (node.kind == YamlNode::Kind::Map ? item.key + ": " : "") + writeFlowYaml(item));
        }
    }
    return lines;
}

}  // namespace

std::string formatPlan(const LoadedSuite& loaded) {
    const Suite& suite = loaded.getValidSuite();
    YamlNode source = loaded.resolved.root;
    source.set("name", YamlNode::makeScalar(suite.name));
    YamlNode root = toCanonical(source, getSuiteParameters());
    root.erase("params");
    root.erase("include");
    canonicalizeEntry(root, "read", getReadParameters());
    canonicalizeEntry(root, "gate", getGateParameters());
    canonicalizeEntry(root, "schema", getSchemaParameters());
    canonicalizeColumns(root.getOrInsert("schema"));
    for (std::size_t index = 0; index < suite.fixes.size(); ++index) {
        YamlNode& node = root.getOrInsert("fixes").items[index];
        node = toCanonical(node, getFixParameters(node));
    }
    for (const Lookup& item : suite.lookups) {
        YamlNode lookup = toCanonical(expandLookupNode(source["lookups"][item.name]), getLookupSectionParameters());
        canonicalizeEntry(lookup, "read", getReadParameters());
        canonicalizeColumns(lookup);
        root.getOrInsert("lookups").set(item.name, std::move(lookup));
    }
    if (!suite.lookups.empty()) std::ranges::sort(root.getOrInsert("lookups").items, {}, &YamlNode::key);
    for (std::size_t index = 0; const Test& test : suite.tests) {
        if (!test.isExplicit()) continue;
        YamlNode& node = root.getOrInsert("tests").items[index++];
        node = test.isExcluded ? YamlNode() : createPlannedTest(node, test);
    }
    if (root.find("tests") != nullptr) std::erase_if(root.getOrInsert("tests").items, std::mem_fn(&YamlNode::isBlank));
    return writeYaml(root);
}

std::vector<std::string> diffPlan(const YamlNode& committed, const std::string& planned) {
    const YamlNode current = parseYaml(planned);
    if (committed == current) return {};
    const std::vector<std::string> before = formatLines(committed);
    const std::vector<std::string> after = formatLines(current);
    std::vector<std::string> changes;
    for (const std::string& line : before) {
        if (!std::ranges::contains(after, line)) changes.push_back("- " + line);
    }
    for (const std::string& line : after) {
        if (!std::ranges::contains(before, line)) changes.push_back("+ " + line);
    }
    if (changes.empty()) changes.push_back(Message::tr("The same columns or tests stand in another order.").toString());
    return changes;
}

}  // namespace rowgate
