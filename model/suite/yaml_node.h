#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rowgate {

/// A YAML value with untyped scalars and source locations.
struct YamlNode {
    enum class Kind : std::uint8_t { Scalar, List, Map };

    /// Byte offsets into the parsed text.
    struct Span {
        std::size_t line = 0;
        std::size_t entry = 0;  // The offset of the key or list dash.
        std::size_t keyEnd = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
        bool flow = false;
        bool alias = false;
        std::string anchor{};
    };

    Kind kind = Kind::Scalar;
    std::string text{};
    std::vector<YamlNode> items{};  // List items, or map entries with `key` set.
    std::string key{};
    Span span{};
    std::string comment{};  // Written above a new list item. Parsing leaves it empty.

    static YamlNode makeScalar(std::string text) { return {.text = std::move(text)}; }
    static YamlNode makeList(const std::vector<std::string>& texts = {});
    static YamlNode makeMap(const std::vector<std::pair<std::string, std::string>>& entries = {});

    /// True for `key:` with nothing after it, `[]` and `{}`.
    [[nodiscard]] bool isBlank() const { return text.empty() && items.empty(); }

    [[nodiscard]] const YamlNode* find(std::string_view name) const;

    /// Returns a blank node if `name` is absent.
    [[nodiscard]] const YamlNode& operator[](std::string_view name) const;

    /// A scalar is treated as a one-item list.
    [[nodiscard]] std::vector<std::string> getTexts() const;

    YamlNode& getOrInsert(std::string_view name);
    void set(std::string_view name, YamlNode value);
    void erase(std::string_view name);
    void insert(std::size_t index, YamlNode item);

    /// Ignores source locations and the order of map keys.
    bool operator==(const YamlNode& other) const;
};

/// Throws `ErrorListException` with the line number for invalid syntax, a duplicate key, a tag or a second document.
YamlNode parseYaml(std::string_view text);

}  // namespace rowgate
