#include "model/interop/external_file.h"

#include <re2/re2.h>

#include <QFile>

#include "model/base/text.h"
#include "model/interop/conversion_report.h"
#include "model/suite/load.h"

namespace rowgate::interop {

namespace {

Json convertToJson(const YamlNode& node) {
    if (node.kind == YamlNode::Kind::Scalar) {
        const bool isUnquoted = node.span.end - node.span.begin == node.text.size();
        return isUnquoted && (node.text.empty() || node.text == "null" || node.text == "~") ? Json() : Json(node.text);
    }
    Json result = node.kind == YamlNode::Kind::Map ? Json::object() : Json::array();
    for (const YamlNode& item : node.items)
        (result.is_object() ? result[item.key] : result.emplace_back()) = convertToJson(item);
    return result;
}

Json parseJson(const std::string& text) {
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > 64) throw ErrorListException({Message::tr("The suite is nested too deeply.")});
        return true;
    };
    try {
        return Json::parse(text, limitDepth);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw ErrorListException(
            {Message::tr("This is not valid JSON: %1.").arg(elide(what.substr(what.find("] ") + 2), 200))});
    }
}

/// Returns a double-quoted literal that is valid in JSON, YAML and Python.
std::string quoteString(const Json& text) {
    static const RE2 unsafe(R"([\x7F-\x9F\x{2028}\x{2029}\x{FEFF}\x{FFFE}\x{FFFF}])");
    std::string result;
    const std::string json = dumpJson(text);
    for (std::string_view remaining = json; !remaining.empty();
         remaining.remove_prefix(getCharacterOffset(remaining, 1))) {
        const std::string character(remaining.substr(0, getCharacterOffset(remaining, 1)));
        result += RE2::FullMatch(character, unsafe) ? Json(character).dump(-1, ' ', true).substr(1, 6) : character;
    }
    return result;
}

std::string toYamlScalar(const Json& value) {
    static const RE2 identifier(R"([A-Za-z_]\w*)");
    static const RE2 reserved("(?i)y|n|yes|no|on|off|true|false|null");
    if (!value.is_string()) return value.dump();
    const auto& text = value.get_ref<const std::string&>();
    return RE2::FullMatch(text, identifier) && !RE2::FullMatch(text, reserved) ? text : quoteString(value);
}

std::string toYamlText(const Json& map, const std::string& indent) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : map.items()) {
        std::string& line = lines.emplace_back(key + ":");
        if (!value.is_array()) {
            line += ' ' + toYamlScalar(value);
        } else if (!value.empty() && value.front().is_object()) {
            for (const Json& item : value) line += '\n' + indent + "  - " + toYamlText(item, indent + "    ");
        } else {
            std::vector<std::string> texts;
            for (const Json& item : value) texts.push_back(toYamlScalar(item));
            line += " [" + join(texts) + "]";
        }
    }
    return join(lines, '\n' + indent);
}

std::string toPythonLiteral(const Json& value, const std::string& indent) {
    if (value.is_null() || value.is_boolean()) return value.is_null() ? "None" : value.get<bool>() ? "True" : "False";
    if (value.is_primitive()) return value.is_string() ? quoteString(value) : value.dump();
    const std::string inner = indent + "    ";
    std::vector<std::string> parts;
    for (const auto& [key, item] : value.items())
        parts.push_back((value.is_object() ? quoteString(key) + ": " : "") + toPythonLiteral(item, inner));
    std::string body = join(parts);
    if (body.size() + inner.size() > 90) body = '\n' + inner + join(parts, ",\n" + inner) + ",\n" + indent;
    return value.is_object() ? '{' + body + '}' : '[' + body + ']';
}

}  // namespace

Json readExternalFile(const Path& file) {
    const std::string text = readSuiteText(file);
    const std::string extension = toNameKey(file.extension().string());
    const bool isJson =
        extension == ".json" || (extension != ".yaml" && extension != ".yml" && trimWhitespace(text).starts_with('{'));
    Result<Json> content = tryInvoke([&] { return isJson ? parseJson(text) : convertToJson(parseYaml(text)); });
    if (content) return std::move(*content);
    content.error().front().file = file.string();
    throw ErrorListException(content.error());
}

const Json& getMember(const Json& map, std::string_view key) {
    static const Json empty;
    const auto match = map.find(std::string(key));
    return match == map.end() ? empty : *match;
}

const Json& getAnyMember(const Json& map, std::initializer_list<std::string_view> keys) {
    const auto* match =
        std::ranges::find_if(keys, [&](std::string_view key) { return !getMember(map, key).is_null(); });
    return getMember(map, match == keys.end() ? *keys.begin() : *match);
}

std::string getText(const Json& scalar, const std::string& defaultValue) {
    if (scalar.is_null()) return defaultValue;
    return scalar.is_number() || scalar.is_boolean() ? scalar.dump() : scalar.get<std::string>();
}

std::vector<std::string> getTexts(const Json& list) {
    std::vector<std::string> texts;
    if (list.is_object()) texts.push_back(getText(list));
    for (const Json& item : list) texts.push_back(getText(item));
    return texts;
}

const Json::array_t& getItems(const Json& list) {
    static const Json::array_t empty;
    if (!list.is_null() && !list.is_array())
        throw UnsupportedFeatureError(Message::tr("A list is needed in place of %1.").arg(quote(dumpJson(list, -1))));
    return list.is_null() ? empty : list.get_ref<const Json::array_t&>();
}

bool getBool(const Json& flag, bool defaultValue) {
    const std::string text = toNameKey(getText(flag, defaultValue ? "true" : "false"));
    if (text == "true" || text == "yes" || text == "on" || text == "1") return true;
    return text != "false" && text != "no" && text != "off" && text != "0" && flag.get<bool>();
}

std::string getUnqualifiedName(const std::string& table) {
    std::string name = table.substr(table.rfind('.') + 1);
    std::erase_if(name, [](char byte) { return std::string_view("`${}/\\").contains(byte); });
    return name;
}

std::string toYamlText(const Json& map) {
    return toYamlText(map, "") + '\n';
}

std::string renderScript(const std::string& name, const Json& settings, const std::string& comment) {
    QFile file(":/interop/" + QString::fromStdString(name));
    file.open(QIODevice::ReadOnly);
    std::string script = file.readAll().toStdString();
    const std::string marker = "SUITE: dict[str, Any] = ";
    const std::size_t offset = script.find(marker);
    return script.replace(offset, marker.size() + 2, comment + marker + toPythonLiteral(settings, ""));
}

}  // namespace rowgate::interop
