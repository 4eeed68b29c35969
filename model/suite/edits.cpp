#include "model/suite/edits.h"

#include <algorithm>
#include <ranges>

#include "model/base/text.h"
#include "model/expr/token_stream.h"
#include "model/source/address.h"
#include "model/suite/fixes.h"
#include "model/suite/sections.h"
#include "model/suite/test_kind.h"

namespace rowgate {
namespace {

using Shape = Parameter::Shape;

void renameInExpression(std::string& text, const std::function<const std::string*(const std::string&)>& newName) {
    const TokenStream tokens(text);
    for (std::size_t index = tokens.size(); index-- > 0;) {
        const Token& token = tokens[index];
        const bool isCall = token.kind == Token::Kind::Word && tokens.is(index + 1, "(");
        const bool isName = tokens.isIdentifier(index) && !isCall;
        if (const std::string* name = isName ? newName(token.text) : nullptr)
            text.replace(token.begin, token.end - token.begin, quoteColumnName(*name));
    }
}

/// Lookup columns default to this table's column names, so a rename must set the old names explicitly.
void pinLookupColumns(YamlNode& test, const YamlNode& before) {
    for (const auto& [lookup, ownKey, lookupKey] : {std::tuple("table", "columns", "table_columns"),
                                                    {"table", "column", "table_columns"},
                                                    {"equals_table", "column", "table_column"},
                                                    {"equals_table", "group_by", "table_group_by"}}) {
        if (!test[lookup].isBlank() && test[lookupKey].isBlank() && test[ownKey] != before[ownKey])
            test.set(lookupKey, before[ownKey]);
    }
}

void rebasePath(YamlNode& path, const Path& from, const Path& to) {
    if (path.text.empty() || Path(path.text).is_absolute() || isAddress(path.text) || path.text.starts_with("${"))
        return;
    path.text = proximate(absolute(from).parent_path() / path.text, absolute(to).parent_path()).generic_string();
}

void renameInWaivers(YamlNode& waivers, const std::string& before, const std::string& after) {
    for (YamlNode& waiver : waivers.items) {
        if (waiver.find("row") == nullptr) continue;
        for (YamlNode& cell : waiver.getOrInsert("row").items)
            cell.key = toNameKey(cell.key) == before ? after : cell.key;
    }
}

}  // namespace

void ColumnRenamer::apply(YamlNode& map, const Parameters& parameters) {
    const auto newName = [&](const std::string& name) -> const std::string* {
        if (!name.empty()) referencedNames.emplace(toNameKey(name), name);
        const auto entry = newNames.find(toNameKey(name));
        return entry == newNames.end() ? nullptr : &entry->second;
    };
    const auto rename = [&](YamlNode& node) {
        if (const std::string* name = newName(node.text)) node.text = *name;
    };
    for (const Parameter& parameter : parameters) {
        for (YamlNode& value : map.items) {
            if (value.key != parameter.key && value.key != parameter.alias) continue;
            if (parameter.shape == Shape::Expression) renameInExpression(value.text, newName);
            if (parameter.shape != Shape::Column && parameter.shape != Shape::Columns) continue;
            rename(value);
            std::ranges::for_each(value.items, rename);
        }
    }
}

void ColumnRenamer::apply(YamlNode& test) {
    const TestKind* kind = findTestKind(test["kind"].text);
    if (kind == nullptr) return;
    const YamlNode before = test;
    apply(test, getTestParameters(*kind));
    pinLookupColumns(test, before);
}

void rebasePaths(YamlNode& root, const Path& from, const Path& to) {
    if (to.empty() || from.parent_path() == to.parent_path()) return;
    const auto rebaseEntry = [&](YamlNode& node, std::string_view key) {
        rebasePath(node.find(key) == nullptr ? node : node.getOrInsert(key), from, to);
    };
    for (YamlNode& section : root.items) {
        if (section.key == "table") rebasePath(section, from, to);
        if (section.key == "include") rebaseEntry(section, "file");
        for (YamlNode& item : section.items) {
            if (section.key == "lookups") rebaseEntry(item, "table");
            if (section.key == "include" && section.kind == YamlNode::Kind::List) rebaseEntry(item, "file");
        }
    }
}

std::string addLookup(YamlNode& root, const std::string& table) {
    for (const YamlNode& lookup : root["lookups"].items) {
        if (expandLookupNode(lookup)["table"].text == table) return lookup.key;
    }
    std::string stem = getLocalPath(table).stem().string();
    std::ranges::replace_if(stem, [](char byte) { return byte >= 0 && !isDigit(byte) && !isAsciiLetter(byte); }, '_');
    std::string name = stem;
    for (int suffix = 2; toNameKey(name) == "data" || root["lookups"].find(name) != nullptr; ++suffix)
        name = stem + "_" + std::to_string(suffix);
    setInSection(root, "lookups", name, YamlNode::makeScalar(table));
    return name;
}

YamlNode& getColumnsNode(YamlNode& root) {
    return root.getOrInsert("schema").getOrInsert("columns");
}

const YamlNode& getNodeAt(const YamlNode& root, Origin origin) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every result refers into `root`
    if (origin.part <= Origin::Part::Links) return root;
    if (origin.part == Origin::Part::Included) return root[""];
    if (origin.part == Origin::Part::Schema) return root["schema"];
    const YamlNode& list = origin.part == Origin::Part::Column ? root["schema"]["columns"] : root["tests"];
    return origin.index < list.items.size() ? list.items[origin.index] : root[""];
}

YamlNode& getNodeAt(YamlNode& root, Origin origin) {
    if (origin.part <= Origin::Part::Links) return root;
    if (origin.part == Origin::Part::Schema) return root.getOrInsert("schema");
    return (origin.part == Origin::Part::Column ? getColumnsNode(root) : root.getOrInsert("tests"))
        .items.at(origin.index);
}

void setOrErase(YamlNode& map, std::string_view key, YamlNode value) {
    value.isBlank() ? map.erase(key) : map.set(key, std::move(value));
}

void setInSection(YamlNode& root, std::string_view section, std::string_view key, YamlNode value) {
    YamlNode map = root[section];
    setOrErase(map, key, std::move(value));
    if (root.find(section) == nullptr && section != "gate") {
        // By convention, these sections precede `schema`.
        root.items.insert(std::ranges::find(root.items, "schema", &YamlNode::key), {.key = std::string(section)});
    }
    setOrErase(root, section, std::move(map));
}

void addToList(YamlNode& map, std::string_view key, const std::vector<std::string>& texts) {
    std::vector<std::string> values = map[key].getTexts();
    std::ranges::copy_if(texts, std::back_inserter(values),
                         [&](const std::string& text) { return !std::ranges::contains(values, text); });
    map.set(key, YamlNode::makeList(values));
}

YamlNode createTestNode(std::string_view kind, const std::vector<std::string>& columns,
                        const std::vector<std::pair<std::string, std::string>>& keys) {
    YamlNode test = YamlNode::makeMap({{"kind", std::string(kind)}});
    for (const Parameter& parameter : findTestKind(kind)->parameters) {
        if (columns.empty()) break;
        if (parameter.shape == Shape::Column) test.set(parameter.key, YamlNode::makeScalar(columns.front()));
        if (parameter.shape == Shape::Columns && parameter.required)
            test.set(parameter.key, YamlNode::makeList(columns));
    }
    for (const auto& [key, value] : keys) test.set(key, YamlNode::makeScalar(value));
    return test;
}

void appendTest(YamlNode& root, YamlNode test) {
    YamlNode& tests = root.getOrInsert("tests");
    tests.insert(tests.items.size(), std::move(test));
}

std::string_view getParameterKey(const YamlNode& map, const Parameter& parameter) {
    return !parameter.alias.empty() && map.find(parameter.alias) != nullptr ? parameter.alias : parameter.key;
}

std::string getParameterText(const YamlNode& map, const Parameter& parameter) {
    const YamlNode& value = map[getParameterKey(map, parameter)];
    return value.isBlank() ? std::string(parameter.defaultValue) : value.text;
}

void setInColumn(YamlNode& root, std::size_t column, std::string_view key, YamlNode value) {
    YamlNode& node = getNodeAt(root, {Origin::Part::Column, column});
    const std::string before = toNameKey(node[key].text);
    const std::string after = value.text;
    if (key == "name" && trimWhitespace(after).empty()) return;
    // If the old or new name belongs to another column too, references are ambiguous and are not updated.
    const bool hasConflict = std::ranges::any_of(getColumnsNode(root).items, [&](const YamlNode& other) {
        const std::string name = toNameKey(other["name"].text);
        return &other != &node && (name == before || name == toNameKey(after));
    });
    setOrErase(node, key, std::move(value));
    if (key == "type") {
        for (const Parameter& option : getSchemaColumnParameters()) {
            const auto isNew = [&](Type type) { return getTypeKeyword(type) == after; };
            if (!option.types.empty() && std::ranges::none_of(option.types, isNew)) node.erase(option.key);
        }
    }
    if (key != "name" || hasConflict) return;
    ColumnRenamer renamer{{{before, after}}};
    for (YamlNode& section : root.items) {
        if (section.key == "gate") renamer.apply(section, getGateParameters());
        if (section.key == "waivers") renameInWaivers(section, before, after);
        for (YamlNode& item : section.items) {
            if (section.key == "fixes") renamer.apply(item, getFixParameters(item));
            if (section.key == "tests") renamer.apply(item);
        }
    }
}

}  // namespace rowgate
