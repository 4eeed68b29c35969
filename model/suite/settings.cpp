#include "model/suite/settings.h"

#include <algorithm>
#include <tuple>

#include "model/base/text.h"
#include "model/value/number_format.h"

namespace rowgate {

using Shape = Parameter::Shape;

Settings::Settings(const YamlNode& node, Parameters parameters) : node_(node), parameters_(std::move(parameters)) {
    if (node.kind != YamlNode::Kind::Map && !node.isBlank()) {
        throwError("", Message::tr("Keys and values are needed here, as in {%1: …}.").arg(parameters_.front().key));
    }
    Errors errors;
    const auto check = [&](const auto& callback) {
        if (const Result<void> result = tryInvoke(callback); !result) errors.push_back(result.error().front());
    };
    for (const YamlNode& item : node.items) check([&] { checkKey(item); });
    // Missing keys are not reported after an unknown key, which may be a typo of one.
    const bool allKeysKnown = errors.empty();
    for (const Parameter& candidate : parameters_) {
        if (const YamlNode* value = findNode(candidate.key)) {
            check([&] { checkShape(candidate, *value); });
            if (candidate.shape == Shape::Flag && !value->text.empty())
                check([&] { std::ignore = getFlag(candidate.key); });
            if (candidate.shape == Shape::Limit && !value->text.empty())
                check([&] { std::ignore = getLimit(candidate.key); });
        } else if (candidate.required && allKeysKnown) {
            const Message missing = Message::tr("%1 is missing.");
            errors.push_back(
                {.text = missing.arg(quote(candidate.key)),
                 .line = node.span.line,
                 .formText = candidate.label.empty() ? Message() : missing.arg(quote(candidate.label.toString()))});
        }
    }
    if (!errors.empty()) throw ErrorListException(std::move(errors));
}

void Settings::checkKey(const YamlNode& item) const {
    std::vector<std::string> keys;
    for (const Parameter& candidate : parameters_) {
        if (item.key == candidate.key) return;
        if (!candidate.alias.empty() && item.key == candidate.alias) {
            if (node_.find(candidate.key) == nullptr) return;
            throwError(candidate.key,
                       Message::tr("Give %1 or %2, not both.").arg(quote(candidate.key)).arg(quote(candidate.alias)));
        }
        keys.emplace_back(candidate.key);
    }
    const bool cutAtComma = node_.span.flow && item.isBlank();
    throw ErrorListException(
        {.text = Message::join(
             {Message::tr("%1 is not a key here.").arg(quote(item.key)),
              cutAtComma
                  ? Message::tr("Inside { }, a value with a comma needs quotes, and a colon needs a space after it.")
                  : formatSuggestion(item.key, keys)}),
         .line = item.span.line});
}

void Settings::checkShape(const Parameter& parameter, const YamlNode& value) const {
    if (parameter.shape == Shape::Section) return;
    const bool isMultiValued = parameter.isMultiValued();
    const bool isFlat =
        std::ranges::all_of(value.items, [](const YamlNode& item) { return item.kind == YamlNode::Kind::Scalar; });
    if (parameter.shape == Shape::Map) {
        if (!value.isBlank() && (value.kind != YamlNode::Kind::Map || !isFlat))
            throwError(parameter.key, Message::tr("A map is required, as in {old: new}."));
    } else if (isMultiValued && (value.kind == YamlNode::Kind::Map || !isFlat)) {
        throwError(parameter.key, Message::tr("A list of plain values is needed, as in [a, b]."));
    } else if (!isMultiValued && value.kind != YamlNode::Kind::Scalar) {
        throwError(parameter.key,
                   Message::tr("One value is needed. Put quotes around a value that starts with a bracket."));
    } else if (value.isBlank() && (parameter.required || !isMultiValued)) {
        throwError(parameter.key, Message::tr("It has no value. Put quotes around a value that starts with #."));
    }
    if (parameter.choices.empty()) return;
    for (const std::string& chosen : value.getTexts()) std::ignore = getChoiceIndex(parameter.key, chosen);
}

const Parameter& Settings::getParameter(std::string_view key) const {
    static const Parameter none{"", Shape::Text};
    const auto result = std::ranges::find(parameters_, key, &Parameter::key);
    return result == parameters_.end() ? none : *result;
}

const YamlNode* Settings::findNode(std::string_view key) const {
    const YamlNode* result = node_.find(key);
    return result != nullptr || getParameter(key).alias.empty() ? result : node_.find(getParameter(key).alias);
}

const YamlNode& Settings::getNode(std::string_view key) const {
    return hasKey(key) ? *findNode(key) : node_[key];
}

std::string Settings::getText(std::string_view key) const {
    return hasKey(key) ? getNode(key).text : std::string(getParameter(key).defaultValue);
}

bool Settings::getFlag(std::string_view key) const {
    const std::string value = toNameKey(getText(key));
    if (value == "true" || value == "yes") return true;
    if (!value.empty() && value != "false" && value != "no")
        throwError(key, Message::tr("%1 is neither true nor false.").arg(quote(getText(key))));
    return false;
}

std::optional<std::uint64_t> Settings::getCount(std::string_view key, std::uint64_t min, std::uint64_t max) const {
    if (getText(key).empty()) return {};
    const std::optional<Decimal> number = parsePlainNumber(getText(key));
    if (!number || number->getScale() > 0 || *number < Decimal(min) || *number > Decimal(max)) {
        throwError(key, Message::tr("%1 is not a whole number from %2 to %3, written without separators.")
                            .arg(quote(getText(key)))
                            .arg(min)
                            .arg(max));
    }
    return number->toInt64();
}

std::optional<Limit> Settings::getLimit(std::string_view key) const {
    if (getText(key).empty()) return {};
    const auto parsed = Limit::parse(getText(key));
    if (!parsed) throwError(key, parsed.error());
    return *parsed;
}

std::optional<Limit> Settings::getTolerance(std::string_view key) const {
    if (!hasKey(key)) return {};
    const auto parsed = Limit::parseTolerance(getText(key));
    if (!parsed) throwError(key, parsed.error());
    return *parsed;
}

std::optional<Limit> Settings::getCappedLimit(std::string_view key) const {
    const std::optional<Limit> result = getLimit(key);
    if (result && result->isPercent && result->amount > Decimal(100))
        throwError(key, Message::tr("A percentage cannot be more than 100%."));
    return result;
}

std::size_t Settings::getChoiceIndex(std::string_view key, std::string_view value) const {
    std::vector<std::string> values;
    for (const Parameter::Choice& candidate : getParameter(key).choices) {
        if (candidate.value == value) return values.size();
        values.emplace_back(candidate.value);
    }
    throwError(key,
               Message::join({Message::tr("%1 is not known.").arg(quote(value)), formatSuggestion(value, values)}));
}

void Settings::requireOneOf(const std::vector<std::string>& keys) const {
    if (std::ranges::none_of(keys, [&](const std::string& key) { return hasKey(key); })) {
        std::vector<Message> labels;
        for (const std::string& key : keys) labels.push_back(getParameter(key).label);
        const Message message = Message::tr("Give at least one of: %1.");
        throw ErrorListException({.text = message.arg(join(keys)),
                                  .line = node_.span.line,
                                  .formText = message.arg(Message::join(labels, ", "))});
    }
}

void Settings::requireExclusive(std::string_view key, const std::vector<std::string>& others) const {
    for (const std::string& other : others) {
        if (hasKey(key) && hasKey(other))
            throwError(key, Message::tr("Give %1 or %2, not both.").arg(quote(key)).arg(quote(other)));
    }
}

void Settings::throwError(std::string_view key, const Message& reason, std::string excerpt) const {
    const YamlNode* value = key.empty() ? nullptr : findNode(key);
    const auto match = std::ranges::find(parameters_, key, &Parameter::key);
    const bool isLabelled = value != nullptr && match != parameters_.end() && !match->label.empty();
    throw ErrorListException(
        {.text = value == nullptr ? reason : Message::tr("%1: %2").arg(value->key).arg(reason),
         .line = (value == nullptr ? node_ : *value).span.line,
         .excerpt = std::move(excerpt),
         .formText = isLabelled ? Message::tr("%1: %2").arg(match->label).arg(reason) : Message()});
}

}  // namespace rowgate
