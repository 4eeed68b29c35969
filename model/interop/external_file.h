#pragma once

#include "model/base/file.h"
#include "model/output/json.h"

namespace rowgate::interop {

/// Parses `file` as JSON or YAML. Every non-null YAML scalar becomes a string.
Json readExternalFile(const Path& file);

/// Returns null if `map` lacks `key`.
const Json& getMember(const Json& map, std::string_view key);
/// Returns the first non-null member among `keys`.
const Json& getAnyMember(const Json& map, std::initializer_list<std::string_view> keys);

// These throw for a value of another JSON type.
std::string getText(const Json& scalar, const std::string& defaultValue = "");
/// Also accepts a single scalar.
std::vector<std::string> getTexts(const Json& list);
const Json::array_t& getItems(const Json& list);
bool getBool(const Json& flag, bool defaultValue = false);

/// Returns `table` for `catalog.schema.table`.
std::string getUnqualifiedName(const std::string& table);

std::string toYamlText(const Json& map);
/// Returns the embedded Python script `name`, with `SUITE` set to `settings` and `comment` above it.
std::string renderScript(const std::string& name, const Json& settings, const std::string& comment);

}  // namespace rowgate::interop
