#pragma once

#include <functional>
#include <map>
#include <set>

#include "model/suite/parameter.h"
#include "model/suite/suite.h"
#include "model/suite/yaml_node.h"

// Edits to a suite's YAML tree that keep its cross-references consistent.

namespace rowgate {

using Edit = std::function<void(YamlNode& root)>;

YamlNode& getColumnsNode(YamlNode& root);

/// Returns a blank node if `origin` is not in `root`.
const YamlNode& getNodeAt(const YamlNode& root, Origin origin);
YamlNode& getNodeAt(YamlNode& root, Origin origin);

/// Erases `key` if `value` is blank.
void setOrErase(YamlNode& map, std::string_view key, YamlNode value);

/// `setOrErase` within the optional `section`, which is removed when it becomes empty.
void setInSection(YamlNode& root, std::string_view section, std::string_view key, YamlNode value);

/// Appends the `texts` that the list under `key` does not contain yet.
void addToList(YamlNode& map, std::string_view key, const std::vector<std::string>& texts);

/// `columns` is ignored if `kind` takes none.
YamlNode createTestNode(std::string_view kind, const std::vector<std::string>& columns,
                        const std::vector<std::pair<std::string, std::string>>& keys = {});
void appendTest(YamlNode& root, YamlNode test);

/// Returns the alias if `map` uses it, otherwise `parameter.key`.
std::string_view getParameterKey(const YamlNode& map, const Parameter& parameter);

/// Returns `parameter.defaultValue` if `map` has no value.
std::string getParameterText(const YamlNode& map, const Parameter& parameter);

/// Sets `key` of a schema column. A new name is propagated to tests; a new type removes inapplicable options.
void setInColumn(YamlNode& root, std::size_t column, std::string_view key, YamlNode value);

/// Renames several columns simultaneously.
struct ColumnRenamer {
    std::map<std::string, std::string> newNames;           // Keyed by `toNameKey` of the old name.
    std::map<std::string, std::string> referencedNames{};  // Every column name visited, with the same keys.

    void apply(YamlNode& test);
    void apply(YamlNode& map, const Parameters& parameters);
};

/// Rewrites relative paths for a suite that moves from `from` to `to`.
void rebasePaths(YamlNode& root, const Path& from, const Path& to);
/// Returns the name of the lookup for `table`, adding one if necessary.
std::string addLookup(YamlNode& root, const std::string& table);

}  // namespace rowgate
