#include "model/suite/yaml_node.h"

#include <algorithm>

namespace rowgate {

YamlNode YamlNode::makeList(const std::vector<std::string>& texts) {
    YamlNode node{.kind = Kind::List};
    for (const std::string& item : texts) node.items.push_back(makeScalar(item));
    return node;
}

YamlNode YamlNode::makeMap(const std::vector<std::pair<std::string, std::string>>& entries) {
    YamlNode node{.kind = Kind::Map};
    for (const auto& [name, value] : entries) node.set(name, makeScalar(value));
    return node;
}

const YamlNode* YamlNode::find(std::string_view name) const {
    const auto match = std::ranges::find(items, name, &YamlNode::key);
    return kind != Kind::Map || match == items.end() ? nullptr : &*match;
}

const YamlNode& YamlNode::operator[](std::string_view name) const {
    static const YamlNode blank;
    const YamlNode* match = find(name);
    return match == nullptr ? blank : *match;
}

std::vector<std::string> YamlNode::getTexts() const {
    std::vector<std::string> result;
    if (kind == Kind::Scalar && !text.empty()) result.push_back(text);
    for (const YamlNode& item : items) result.push_back(item.text);
    return result;
}

YamlNode& YamlNode::getOrInsert(std::string_view name) {
    if (kind != Kind::Map) *this = {.kind = Kind::Map, .key = key};
    const auto match = std::ranges::find(items, name, &YamlNode::key);
    return match != items.end() ? *match : items.emplace_back(YamlNode{.key = std::string(name)});
}

void YamlNode::set(std::string_view name, YamlNode value) {
    value.key = name;
    getOrInsert(name) = std::move(value);
}

void YamlNode::erase(std::string_view name) {
    std::erase_if(items, [&](const YamlNode& item) { return item.key == name; });
}

void YamlNode::insert(std::size_t index, YamlNode item) {
    if (kind != Kind::List) *this = {.kind = Kind::List, .key = key};
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size())), std::move(item));
}

bool YamlNode::operator==(const YamlNode& other) const {
    if (isBlank() && other.isBlank()) return true;
    if (kind != other.kind || text != other.text || items.size() != other.items.size()) return false;
    if (kind != Kind::Map) return items == other.items;
    return std::ranges::all_of(
        items, [&](const YamlNode& item) { return other.find(item.key) != nullptr && item == other[item.key]; });
}

}  // namespace rowgate
