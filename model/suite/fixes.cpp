#include "model/suite/fixes.h"

#include <algorithm>
#include <ranges>

#include "model/base/text.h"
#include "model/source/cell_transform.h"
#include "model/suite/edits.h"
#include "model/suite/test_kind.h"

namespace rowgate {
namespace {

constexpr std::array<std::string_view, 4> fixKindNames{"map", "regex_replace", "case", "split"};
constexpr std::array<std::string_view, 3> targetCaseNames{"upper", "lower", "title"};

std::optional<Fix::Kind> findFixKind(const YamlNode& node) {
    const auto* name = std::ranges::find(fixKindNames, node["kind"].text);
    return name == fixKindNames.end() ? std::nullopt
                                      : std::optional(static_cast<Fix::Kind>(name - fixKindNames.begin()));
}

Message describeMapping(const YamlNode& node, bool isMasked) {
    const std::vector<YamlNode>& values = node["values"].items;
    if (isMasked || values.size() != 1)
        return Message::tr("In %1, replace %# [value|values]", nullptr, std::ssize(values)).arg(node["column"].text);
    return Message::tr("In %1, replace %2 with %3")
        .arg(node["column"].text)
        .arg(quote(values.front().key))
        .arg(quote(values.front().text));
}

Message describeCaseChange(const YamlNode& node) {
    const std::string& targetCase = node["to"].text;
    return (targetCase == "upper"   ? Message::tr("Convert %1 to upper case")
            : targetCase == "lower" ? Message::tr("Convert %1 to lower case")
                                    : Message::tr("Convert %1 to title case"))
        .arg(node["column"].text);
}

/// The first key of the mapping at `index` that cannot occur after the last change of case before it.
std::optional<std::string> findUnreachableKey(const Suite& suite, std::size_t index) {
    const Fix& mapping = suite.fixes[index];
    for (const Fix& earlier : suite.fixes | std::views::take(index) | std::views::reverse) {
        if (earlier.column != mapping.column || earlier.kind == Fix::Kind::Split) continue;
        if (earlier.kind != Fix::Kind::Case) break;
        const CellTransform transform(earlier, suite.read.trim);
        for (const std::string& key : std::views::keys(mapping.values)) {
            if (transform.rewriteText(key)) return key;
        }
        break;
    }
    return {};
}

void escapeParamReferences(YamlNode& node) {
    for (std::size_t offset = node.text.find("${"); offset != std::string::npos;
         offset = node.text.find("${", offset + 3))
        node.text.insert(offset, 1, '$');
    std::ranges::for_each(node.items, escapeParamReferences);
}

}  // namespace

Parameter getFixKindParameter() {
    return {.key = "kind",
            .shape = Parameter::Shape::Choice,
            .required = true,
            .choices = {{fixKindNames[0], Message::tr("Replace values")},
                        {fixKindNames[1], Message::tr("Replace by regular expression")},
                        {fixKindNames[2], Message::tr("Change case")},
                        {fixKindNames[3], Message::tr("Split into two columns")}}};
}

Parameters getFixParameters(Fix::Kind kind) {
    using Shape = Parameter::Shape;
    Parameters parameters{getFixKindParameter(), {.key = "column", .shape = Shape::Column, .required = true}};
    switch (kind) {
    case Fix::Kind::Map:
        parameters.push_back({.key = "values", .shape = Shape::Map, .required = true});
        break;
    case Fix::Kind::RegexReplace:
        parameters.push_back({"regex", Shape::Text, Message::tr("Regular expression"), R"( oz\.$)", "", true});
        // A section is the only shape that may be empty, as in `with: ''`.
        parameters.push_back({"with", Shape::Section, Message::tr("Replace with")});
        break;
    case Fix::Kind::Case:
        parameters.push_back({.key = "to",
                              .shape = Shape::Choice,
                              .label = Message::tr("Convert to"),
                              .required = true,
                              .choices = {{targetCaseNames[0], Message::tr("UPPER CASE")},
                                          {targetCaseNames[1], Message::tr("lower case")},
                                          {targetCaseNames[2], Message::tr("Title Case")}}});
        break;
    case Fix::Kind::Split:
        parameters.push_back({"separator", Shape::Text, Message::tr("Separator"), ",", "", true});
        parameters.push_back(
            {.key = "at",
             .shape = Shape::Choice,
             .label = Message::tr("Split at"),
             .defaultValue = "first",
             .choices = {{"first", Message::tr("The first separator")}, {"last", Message::tr("The last separator")}}});
        parameters.push_back({.key = "into", .shape = Shape::Columns, .required = true});
        break;
    }
    parameters.push_back({"description", Shape::Text});
    return parameters;
}

Parameters getFixParameters(const YamlNode& node) {
    const std::optional<Fix::Kind> kind = findFixKind(node);
    return kind ? getFixParameters(*kind) : Parameters{getFixKindParameter()};
}

bool hasSensitiveValues(const YamlNode& node, const Suite& suite) {
    const std::optional<std::size_t> column = Scope{suite.fields, suite.now}.findColumn(node["column"].text);
    return column ? suite.columns[*column].sensitive : suite.hasSensitiveColumn();
}

Message describeFix(const YamlNode& node, const Suite& suite, bool masksValues) {
    const bool isMasked = masksValues && hasSensitiveValues(node, suite);
    const std::optional<Fix::Kind> kind = findFixKind(node);
    if (kind == Fix::Kind::Map) return describeMapping(node, isMasked);
    if (kind == Fix::Kind::Case) return describeCaseChange(node);
    if (kind == Fix::Kind::RegexReplace) {
        return Message::tr("In %1, replace matches of %2 with %3")
            .arg(node["column"].text)
            .arg(isMasked ? std::string(maskText) : quote(node["regex"].text))
            .arg(isMasked ? std::string(maskText) : quote(node["with"].text));
    }
    if (!kind) return Message::tr("An invalid fix");
    return Message::tr("Split %1 at %2 into %3")
        .arg(node["column"].text)
        .arg(quote(node["separator"].text))
        .arg(join(node["into"].getTexts()));
}

std::vector<SuiteDiagnostic> lintFixes(const LoadedSuite& loaded) {
    const Suite& suite = loaded.suite;
    const std::vector<YamlNode>& nodes = loaded.resolved.root["fixes"].items;
    std::vector<SuiteDiagnostic> warnings;
    if (nodes.size() != suite.fixes.size()) return warnings;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Fix& fix = suite.fixes[index];
        const auto warn = [&](const Message& text) {
            warnings.push_back({{text, suite.path.string(), nodes[index].span.line}, {Origin::Part::Links}});
        };
        const auto formatValue = [&](const std::string& value) {
            return suite.columns[fix.column].sensitive ? std::string(maskText) : quote(value);
        };
        if (const auto key = findUnreachableKey(suite, index))
            warn(Message::tr("%1 cannot occur after the change of case above this fix.").arg(formatValue(*key)));
        const auto identity =
            std::ranges::find_if(fix.values, [](const auto& entry) { return entry.first == entry.second; });
        if (identity != fix.values.end())
            warn(Message::tr("This fix replaces %1 with itself.").arg(formatValue(identity->first)));
        if (fix.replacement.contains("$1"))
            warn(Message::tr("In a replacement, %1 is literal text. Write %2 for the first group.")
                     .arg("$1")
                     .arg("\\1"));
    }
    return warnings;
}

YamlNode createFixNode(const Fix& fix, const Suite& suite) {
    YamlNode node = YamlNode::makeMap({{"kind", std::string(fixKindNames.at(std::to_underlying(fix.kind)))},
                                       {"column", suite.fields[fix.column].name}});
    if (fix.kind == Fix::Kind::Case) {
        node.set("to", YamlNode::makeScalar(std::string(targetCaseNames.at(std::to_underlying(fix.targetCase)))));
    } else {
        node.set("values", YamlNode::makeMap({fix.values.begin(), fix.values.end()}));
    }
    return node;
}

void appendFix(YamlNode& root, YamlNode fix) {
    if (root.find("params") != nullptr) escapeParamReferences(fix);
    for (const std::string& name : fix["into"].getTexts())
        getColumnsNode(root).insert(getColumnsNode(root).items.size(), YamlNode::makeMap({{"name", name}}));
    root.getOrInsert("fixes").insert(root["fixes"].items.size(), std::move(fix));
}

void removeFix(YamlNode& root, std::size_t index) {
    YamlNode fixes = root["fixes"];
    for (const std::string& name : fixes.items.at(index)["into"].getTexts()) {
        std::erase_if(getColumnsNode(root).items,
                      [&](const YamlNode& column) { return toNameKey(column["name"].text) == toNameKey(name); });
    }
    fixes.items.erase(fixes.items.begin() + static_cast<std::ptrdiff_t>(index));
    setOrErase(root, "fixes", std::move(fixes));
}

}  // namespace rowgate
