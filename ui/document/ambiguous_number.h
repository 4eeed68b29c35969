#pragma once

#include <array>
#include <optional>

#include "model/suite/suite.h"
#include "model/suite/yaml_node.h"
#include "ui/common/question.h"

namespace rowgate::ui {

/// A number whose one group separator in the UI language can also be a decimal separator, like `25.000` in German.
struct AmbiguousNumber {
    std::string text;
    std::string key{};  // Of the setting that contains it.
    Origin origin{};

    /// Returns `nullopt` unless all of `text` is an ambiguous number, with an optional percent sign.
    static std::optional<AmbiguousNumber> parse(std::string_view text);

    /// Returns the integer and the decimal interpretation, each in an unambiguous format.
    [[nodiscard]] std::array<std::string, 2> getInterpretations() const;
    /// Returns an answer for each interpretation, which passes its text to `callback`.
    [[nodiscard]] std::vector<QuestionAnswer> getAnswers(const std::function<void(const std::string&)>& callback) const;
    [[nodiscard]] Message getQuestion() const;

    bool operator==(const AmbiguousNumber&) const = default;
};

/// Searches the numeric settings in `root`. `fields` are the suite's schema fields.
std::vector<AmbiguousNumber> findAmbiguousNumbers(YamlNode root, const std::vector<Field>& fields);

void replaceAmbiguousNumber(YamlNode& root, const std::vector<Field>& fields, const AmbiguousNumber& number,
                            const std::string& replacement);

}  // namespace rowgate::ui
