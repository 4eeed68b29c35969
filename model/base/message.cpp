#include "model/base/message.h"

#include <QTranslator>
#include <algorithm>
#include <limits>

#include "model/base/language.h"

namespace rowgate {
namespace {

std::string localizeNumber(std::string number) {
    if (!Language::getCurrent().hasDecimalComma) return number;
    for (char& byte : number) byte = byte == ',' ? '.' : byte == '.' ? ',' : byte;
    return number;
}

std::string substituteCount(std::string_view pattern, std::int64_t count) {
    std::string result;
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        const std::size_t close = pattern[offset] == '[' ? pattern.find(']', offset) : std::string_view::npos;
        const std::size_t bar = pattern.find('|', offset);
        if (close != std::string_view::npos && bar < close) {
            result +=
                count == 1 ? pattern.substr(offset + 1, bar - offset - 1) : pattern.substr(bar + 1, close - bar - 1);
            offset = close;
        } else if (pattern.substr(offset, 2) == "%#") {
            result += localizeNumber(Message::formatCount(count));
            ++offset;
        } else {
            result += pattern[offset];
        }
    }
    return result;
}

}  // namespace

Message Message::tr(const char* source, const char* comment, std::int64_t count) {
    Message message;
    message.source_ = source;
    message.comment_ = comment;
    message.count_ = count;
    return message;
}

Message Message::fromText(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

Message Message::fromText(const NumberText& number) {
    Message message = fromText(std::string_view(number));
    message.isNumber_ = true;
    return message;
}

Message Message::join(std::vector<Message> parts, std::string_view separator) {
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    if (parts.empty()) return {};
    Message message = fromText(separator);
    message.arguments_ = std::move(parts);
    return message;
}

Message Message::arg(Message argument) const {
    Message message = *this;
    message.arguments_.push_back(std::move(argument));
    return message;
}

void Message::appendFormatted(std::string& output, std::string_view pattern,
                              std::span<const std::string_view> arguments) {
    for (std::size_t offset = pattern.find('%'); offset < pattern.size() - 1; offset = pattern.find('%')) {
        const auto index = static_cast<std::size_t>(pattern[offset + 1] - '1');
        const bool isPlaceholder = index < arguments.size();
        output += pattern.substr(0, isPlaceholder ? offset : offset + 1);
        if (isPlaceholder) output += arguments[index];
        pattern.remove_prefix(isPlaceholder ? offset + 2 : offset + 1);
    }
    output += pattern;
}

std::string Message::toString() const {
    if (isNumber_) return localizeNumber(text_);
    std::vector<std::string> parts;
    parts.reserve(arguments_.size());
    for (const Message& argument : arguments_) parts.push_back(argument.toString());
    std::string result;
    if (source_ == nullptr) {
        for (const std::string& part : parts) result += (&part == parts.data() ? "" : text_) + part;
        return parts.empty() ? text_ : result;
    }
    const auto pluralCount = static_cast<int>(std::min<std::int64_t>(count_, std::numeric_limits<int>::max()));
    const QTranslator* translator = Language::getCurrent().getTranslator();
    std::string pattern =
        translator == nullptr ? "" : translator->translate("Message", source_, comment_, pluralCount).toStdString();
    if (pattern.empty()) pattern = source_;
    const std::vector<std::string_view> views(parts.begin(), parts.end());
    appendFormatted(result, count_ < 0 ? pattern : substituteCount(pattern, count_), views);
    return result;
}

NumberText Message::formatCount(std::int64_t count) {
    std::string digits = std::to_string(count);
    const std::size_t signSize = count < 0 ? 1 : 0;
    for (std::size_t offset = digits.size(); offset > signSize + 3;) {
        offset -= 3;
        digits.insert(offset, 1, ',');
    }
    return NumberText(digits);
}

}  // namespace rowgate
