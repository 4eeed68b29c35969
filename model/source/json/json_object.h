#pragma once

#include <memory>

#include "model/source/json/json_template.h"

namespace rowgate {

constexpr std::size_t maxJsonDepth = 64;

/// This many bytes past the end of an object's text must be readable.
constexpr std::size_t jsonPadding = 128;

/// Flattens JSON objects into cells, with nested keys as `a.b`. Owned by one worker.
class ObjectReader {
public:
    using Cell = JsonCell;

    enum class Status : std::uint8_t {
        Valid,
        SameKeys,  // Valid, with the same keys as the previous object.
        Invalid,
        TooDeep,
    };

    ObjectReader();
    ObjectReader(ObjectReader&& other) noexcept;
    ObjectReader& operator=(ObjectReader&& other) noexcept;
    ~ObjectReader();

    Status read(std::string_view text);

    /// Valid until the next `read`.
    [[nodiscard]] const std::vector<Cell>& getCells() const;

private:
    class Walker;
    std::unique_ptr<Walker> walker_;
    JsonTemplate template_;
};

}  // namespace rowgate
