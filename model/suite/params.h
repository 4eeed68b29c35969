#pragma once

#include <map>
#include <set>

#include "model/base/error.h"
#include "model/suite/parameter.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

/// Holds a suite's `params` and substitutes them into its YAML. Not thread-safe.
class Params {
public:
    /// Adds the names and defaults of a `params` section. Earlier declarations take precedence.
    void declare(const YamlNode& section);
    /// Throws for an undeclared name.
    void set(const std::map<std::string, std::string>& overrides);

    /// Replaces each `${name}` under `node`, escaping values in conditions (identified by `parameters`), queries and
    /// regular expressions. Returns an error for each failed substitution.
    Errors substitute(YamlNode& node, const Parameters& parameters = {});

    /// In declaration order. An unset param has an empty value.
    [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& getValues() const { return values_; }
    [[nodiscard]] bool isUsed(const std::string& name) const { return used_.contains(name); }

private:
    enum class Language : std::uint8_t { Plain, Condition, Query, Pattern };

    [[nodiscard]] std::vector<std::string> getNames() const;
    const std::string& getValue(const std::string& name, std::size_t line);
    std::string substituteText(std::string_view text, Language language, std::size_t line);
    void substitute(YamlNode& node, Language language, Errors& errors);

    std::vector<std::pair<std::string, std::string>> values_;
    std::set<std::string> used_;
    bool isEnabled_ = false;
};

}  // namespace rowgate
