#pragma once

#include <optional>

#include "model/base/error.h"
#include "model/suite/limit.h"
#include "model/suite/parameter.h"
#include "model/suite/yaml_node.h"

namespace rowgate {

/// A non-owning view of a YAML map, validated against `parameters`. Throws `ErrorListException` with line numbers.
class Settings {
public:
    Settings(const YamlNode& node, Parameters parameters);

    [[nodiscard]] const Parameters& getParameters() const { return parameters_; }
    [[nodiscard]] bool hasKey(std::string_view key) const { return findNode(key) != nullptr; }
    [[nodiscard]] const YamlNode& getNode(std::string_view key) const;

    // Getters use the parameter's `defaultValue` if `key` is absent.
    [[nodiscard]] std::string getText(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> getList(std::string_view key) const { return getNode(key).getTexts(); }
    [[nodiscard]] bool getFlag(std::string_view key) const;
    [[nodiscard]] std::optional<std::uint64_t> getCount(std::string_view key, std::uint64_t min = 0,
                                                        std::uint64_t max = 4'000'000'000) const;
    [[nodiscard]] std::optional<Limit> getLimit(std::string_view key) const;

    /// See `Limit::parseTolerance`. Empty when the key is absent.
    [[nodiscard]] std::optional<Limit> getTolerance(std::string_view key) const;

    /// Like `getLimit`, but throws for a percentage above 100%.
    [[nodiscard]] std::optional<Limit> getCappedLimit(std::string_view key) const;

    /// Casts the index in `Parameter::choices` to `Enum`.
    template <class Enum>
    [[nodiscard]] std::optional<Enum> getChoice(std::string_view key) const {
        if (getText(key).empty()) return {};
        return static_cast<Enum>(getChoiceIndex(key, getText(key)));
    }

    void requireOneOf(const std::vector<std::string>& keys) const;

    /// Throws if `key` is set together with one of `others`.
    void requireExclusive(std::string_view key, const std::vector<std::string>& others) const;
    [[noreturn]] void throwError(std::string_view key, const Message& reason, std::string excerpt = {}) const;

private:
    [[nodiscard]] const Parameter& getParameter(std::string_view key) const;
    [[nodiscard]] const YamlNode* findNode(std::string_view key) const;
    [[nodiscard]] std::size_t getChoiceIndex(std::string_view key, std::string_view value) const;
    void checkKey(const YamlNode& item) const;
    void checkShape(const Parameter& parameter, const YamlNode& value) const;

    const YamlNode& node_;
    Parameters parameters_;
};

}  // namespace rowgate
