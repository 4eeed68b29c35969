#pragma once

#include <string_view>
#include <vector>

#include "model/base/message.h"
#include "model/expr/evaluator.h"
#include "model/suite/suite.h"
#include "model/value/vector.h"

namespace rowgate {

/// Describes one suite key, for loading, linting and the designer's forms.
struct Parameter {
    enum class Shape : std::uint8_t {
        Text,
        Count,
        Limit,  // A count or a percentage.
        Flag,
        Choice,
        Column,
        Columns,
        Expression,
        Query,
        Lookup,
        LookupColumn,
        LookupColumns,
        List,     // One or more strings.
        Choices,  // Several of `choices`.
        Map,      // String to string.
        Section,  // Has nested parameters.
    };
    struct Choice {
        std::string_view value;
        Message label;
    };

    std::string_view key;
    Shape shape;
    Message label{};  // If empty, forms omit the parameter.
    std::string_view example{};
    std::string_view defaultValue{};
    bool required = false;
    std::vector<Choice> choices{};
    std::string_view alias{};
    std::vector<Type> types{};  // The column types that the option applies to; empty means all.

    [[nodiscard]] bool isMultiValued() const {
        return shape == Shape::List || shape == Shape::Columns || shape == Shape::Choices ||
               shape == Shape::LookupColumns;
    }
};

using Parameters = std::vector<Parameter>;

}  // namespace rowgate
