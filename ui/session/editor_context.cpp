#include "ui/session/editor_context.h"

#include <algorithm>
#include <array>

#include "model/discovery/starter_suite.h"

namespace rowgate::ui {
namespace {

bool isKindApplicable(std::string_view kind, Type type) {
    if (kind == "spelling") return type == Type::Text;
    if (kind == "outlier") return isNumber(type) || hasDate(type);
    const bool needsOrder = kind == "range" || kind == "ordered" || kind == "aggregate";
    return !needsOrder || (type != Type::Text && type != Type::Boolean);
}

/// Returns `preferred` if `kind` applies to its type, or else the first column to which it does.
std::size_t chooseDefaultColumn(std::string_view kind, const std::vector<Field>& fields, std::size_t preferred) {
    const auto isApplicable = [kind](const Field& field) { return isKindApplicable(kind, field.format.type); };
    if (isApplicable(fields[preferred])) return preferred;
    return static_cast<std::size_t>(std::ranges::find_if(fields, isApplicable) - fields.begin()) % fields.size();
}

/// Returns a discovered dependency of `column` if there is one, or else its dependency on the previous column. The
/// first column becomes the determinant of the second.
YamlNode createDefaultDependency(const std::vector<Field>& fields, std::size_t column, const FindingCache& findings) {
    for (const FindingCache::Items* items : {&findings.getOpenFindings(), &findings.getRules()}) {
        for (const auto& item : *items) {
            if (item->test["kind"].text == "dependency" && item->test["dependent"].text == fields[column].name)
                return item->test;
        }
    }
    const std::size_t determinant = column == 0 ? 0 : column - 1;
    return createTestNode("dependency", {fields[determinant].name},
                          {{"dependent", fields[(determinant + 1) % fields.size()].name}, {"action", "warn"}});
}

}  // namespace

void EditorContext::addTest(const Proposal& proposal) {
    Origin origin;
    document.edit(tr("Add a test"), [&](YamlNode& root) { origin = proposal.addToSuite(root); });
    selection.select({origin, origin.part == Origin::Part::Column ? proposal.test["kind"].text : ""});
}

void EditorContext::acceptFinding(const Finding& finding) {
    Origin origin;
    document.edit(tr("Accept a finding"), [&](YamlNode& root) { origin = finding.addToSuite(root); });
    selection.select({origin, origin.part == Origin::Part::Column ? finding.test["kind"].text : ""});
}

void EditorContext::addDefaultTest(std::string_view kind) {
    const std::vector<Field>& fields = document.getSuite().fields;
    if (fields.empty()) return;
    const std::optional<std::size_t> selected =
        selection.getPosition() ? session.getColumnAt(*selection.getPosition()) : std::nullopt;
    const std::size_t column = chooseDefaultColumn(kind, fields, selected.value_or(0));
    YamlNode test = kind == "dependency" ? createDefaultDependency(fields, column, findings)
                                         : createDefaultTest(kind, fields[column], profiles.getByColumn(column).get());
    // These kinds are statistical, so they start as warnings, like the findings that propose them.
    if (kind == "spelling" || kind == "outlier") test.set("action", YamlNode::makeScalar("warn"));
    if ((kind == "references" || kind == "schema_match") && document.getSuite().lookups.size() == 1)
        test.set("table", YamlNode::makeScalar(document.getSuite().lookups.front().name));
    document.edit(tr("Add a test"), [&](YamlNode& root) { appendTest(root, test); });
    selection.select({{Origin::Part::Test, document.getRoot()["tests"].items.size() - 1}});
}

void EditorContext::setReadOption(const std::string& key, const YamlNode& value) {
    const bool changesLayout =
        !std::ranges::contains(std::array{"null_values", "trim", "multiline", "keep_blank_rows", "scientific_notation",
                                          "footer_pattern", "total_columns"},
                               key);
    const bool shouldReinfer = changesLayout && !document.hasFile() &&
                               document.getRoot()["schema"] == createSchemaNode(session.getInferredColumns());
    if (document.getRoot()["read"][key] == value) return;
    document.edit(tr("Change how the table is read"), [&](YamlNode& root) {
        setInSection(root, "read", key, value);
        if (shouldReinfer) root.set("schema", {});
    });
}

}  // namespace rowgate::ui
