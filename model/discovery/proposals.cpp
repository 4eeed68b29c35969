#include "model/discovery/proposals.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/execution/measurement.h"
#include "model/expr/tokens.h"
#include "model/profile/shape.h"
#include "model/suite/load.h"
#include "model/suite/query_plan.h"

namespace rowgate {
namespace {

YamlNode createSetTest(std::string_view kind, const Field& field, const std::vector<std::string>& values) {
    YamlNode test = createTestNode(kind, {field.name});
    test.set("values", YamlNode::makeList(values));
    return test;
}

Suite loadProposalSuite(const std::vector<Proposal>& proposals, YamlNode root) {
    root.erase("tests");
    for (const Proposal& proposal : proposals) appendTest(root, proposal.test);
    return loadSuite(root, {}).suite;
}

void proposeForCell(std::vector<Proposal>& proposals, const Field& field, const Scalar& cell) {
    proposals.push_back({createSetTest("not_in_set", field, {cell.text})});
    if (field.format.type == Type::Text) {
        const std::string shape(ShapeEncoder().encodeShape(cell.text));
        const std::string length = std::to_string(countCharacters(cell.text));
        if (!shape.ends_with("…"))
            proposals.push_back(
                {createTestNode("pattern", {field.name}, {{"regex", convertShapeToRegex(shape, false)}})});
        proposals.push_back({createTestNode("length", {field.name}, {{"min", length}, {"max", length}})});
    } else if (field.format.type != Type::Boolean) {
        for (const char* bound : {"min", "max"})
            proposals.push_back({createTestNode("range", {field.name}, {{bound, cell.text}})});
    }
}

void proposeForColumn(std::vector<Proposal>& proposals, const Field& field, const ColumnProfile& profile) {
    constexpr std::size_t maxListed = 30;
    if (profile.valid == 0) return;
    if (profile.isExact && profile.values.size() <= maxListed && profile.type != Type::Boolean) {
        std::vector<std::string> common;
        for (const CountedValue& value : profile.values) {
            if (value.count * 100 >= profile.values.front().count) common.push_back(value.text);
        }
        proposals.push_back({createSetTest("in_set", field, common)});
    }
    if (profile.quantiles.empty()) return;
    const std::string low = profile.formatValue(profile.quantiles.front());
    const std::string high = profile.formatValue(profile.quantiles.back());
    proposals.push_back(
        {createTestNode(profile.type == Type::Text ? "length" : "range", {field.name}, {{"min", low}, {"max", high}})});
    if (!profile.shapes.empty() && profile.shapes.front().count * 2 > profile.valid &&
        !profile.shapes.front().text.ends_with("…")) {
        proposals.push_back({createTestNode("pattern", {field.name},
                                            {{"regex", convertShapeToRegex(profile.shapes.front().text, false)}})});
    }
}

}  // namespace

Message Proposal::describeEffect() const {
    const auto count = static_cast<std::int64_t>(failingRowCount);
    if (isCountSampled) return Message::tr("In a sample, %# [row fails|rows fail] it.", nullptr, count);
    if (count == 0) return Message::tr("No row fails it now.");
    return isWarningOnly() ? Message::tr("It would warn of %# [row|rows].", nullptr, count)
                           : Message::tr("It would quarantine %# [row|rows].", nullptr, count);
}

Origin Proposal::addToSuite(YamlNode& root) const {
    if (test["kind"].text == "not_null" && test["columns"].items.size() == 1 && !isWarningOnly()) {
        std::vector<YamlNode>& columns = getColumnsNode(root).items;
        const auto column = std::ranges::find(columns, test["columns"].items.front().text,
                                              [](const YamlNode& node) { return trimWhitespace(node["name"].text); });
        if (column != columns.end()) {
            column->set("nullable", YamlNode::makeScalar("false"));
            return {Origin::Part::Column, static_cast<std::size_t>(column - columns.begin())};
        }
    }
    appendTest(root, test);
    return {Origin::Part::Test, root["tests"].items.size() - 1};
}

bool isTestCovered(const Suite& suite, const YamlNode& root, const YamlNode& proposed) {
    const auto getColumnNames = [](const YamlNode& test) {
        return test[test.find("column") != nullptr ? "column" : "columns"].getTexts();
    };
    return std::ranges::any_of(suite.tests, [&](const Test& test) {
        if (test.kind != proposed["kind"].text) return false;
        if (test.origin.part == Origin::Part::Column)
            return getColumnNames(proposed) == std::vector{suite.fields[test.origin.index].name};
        const YamlNode& existing = getNodeAt(root, test.origin);
        return getColumnNames(existing) == getColumnNames(proposed) &&
               std::ranges::all_of(
                   std::array{"expression", "format", "determinant", "dependent", "group_by"},
                   [&](const char* key) { return existing[key].getTexts() == proposed[key].getTexts(); });
    });
}

std::vector<Proposal> describeProposals(std::vector<Proposal> proposals, YamlNode root) {
    std::vector<Proposal> described;
    for (const Test& test : loadProposalSuite(proposals, std::move(root)).tests) {
        if (test.origin.part == Origin::Part::Test)
            described.emplace_back(std::move(proposals[test.origin.index])).sentence = test.sentence;
    }
    return described;
}

std::vector<Proposal> evaluateProposals(std::vector<Proposal> proposals, YamlNode root, const Table& table,
                                        Progress& progress) {
    Suite suite = loadProposalSuite(proposals, std::move(root));
    for (Test& test : suite.tests) test.enabled = test.origin.part == Origin::Part::Test;
    suite.gate = {};
    const Measurement measurement = measureTable(suite, table, progress);
    std::vector<Proposal> evaluated;
    for (std::size_t index = 0; index < suite.tests.size(); ++index) {
        const Test& test = suite.tests[index];
        if (!test.enabled || measurement.binding.findUnboundColumn(suite, test)) continue;
        Proposal& proposal = evaluated.emplace_back(std::move(proposals[test.origin.index]));
        proposal.sentence = test.sentence;
        proposal.failingRowCount = measurement.tests[index].failing.size();
    }
    return evaluated;
}

std::vector<Proposal> listApplicableTests(const Field& field, const ColumnProfile* profile,
                                          const std::optional<Scalar>& cell) {
    std::vector<Proposal> proposals{{createTestNode("not_null", {field.name})},
                                    {createTestNode("unique", {field.name})}};
    if (isNumber(field.format.type)) proposals.push_back({createTestNode("range", {field.name}, {{"above", "0"}})});
    if (cell) {
        proposeForCell(proposals, field, *cell);
    } else if (profile != nullptr) {
        proposeForColumn(proposals, field, *profile);
    }
    return proposals;
}

YamlNode createDefaultTest(std::string_view kind, const Field& field, const ColumnProfile* profile) {
    if (kind == "row_count") return createTestNode(kind, {}, {{"min", "1"}});
    if (kind == "row_drift") return createTestNode(kind, {}, {{"max_drop", "10%"}, {"max_rise", "50%"}});
    if (kind == "format") return createTestNode(kind, {field.name}, {{"format", "email"}});
    if (kind == "column_drift")
        return createTestNode(kind, {field.name}, {{"max_empty_change", "5%"}, {"baseline", "median 7"}});
    if (kind == "aggregate")
        return createTestNode(kind, {field.name}, {{"function", isNumber(field.format.type) ? "sum" : "count"}});
    if (kind == "sql")
        return createTestNode(kind, {},
                              {{"query", "SELECT _row FROM data WHERE " + quoteSqlName(field.name) + " IS NULL"}});
    if (kind == "condition")
        return createTestNode(kind, {}, {{"expression", quoteColumnName(field.name) + " IS NOT NULL"}});
    for (const Proposal& proposal : listApplicableTests(field, profile, {})) {
        if (proposal.test["kind"].text == kind) return proposal.test;
    }
    return createTestNode(kind, {field.name});
}

std::string convertShapeToRegex(std::string_view shape, bool anyLength) {
    std::string pattern;
    while (!shape.empty()) {
        const char symbol = shape.front();
        const bool isClass = symbol == '9' || symbol == 'A' || symbol == 'a';
        const std::size_t count = isClass ? std::min(shape.find_first_not_of(symbol), shape.size()) : 1;
        shape.remove_prefix(count);
        if (!isClass) {
            if (std::string_view(R"(\.+*?()|[]{}^$)").contains(symbol)) pattern += '\\';
            pattern += symbol;
            continue;
        }
        pattern += symbol == '9' ? "[0-9]" : symbol == 'A' ? "[A-Z]" : "[a-z]";
        if (anyLength || count > 1) pattern += anyLength ? "+" : "{" + std::to_string(count) + "}";
    }
    return pattern;
}

}  // namespace rowgate
