#include "model/interop/conversion_report.h"

#include <absl/strings/str_split.h>

#include <utility>

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/output/json.h"

namespace rowgate::interop {

Message ConversionWarning::toMessage() const {
    if (names.empty()) return Message::tr("Note: %1").arg(reason);
    return (isOmitted ? Message::tr("Omitted: %1. %2") : Message::tr("Differs: %1. %2")).arg(join(names)).arg(reason);
}

void ConversionReport::addWarning(bool isOmitted, const std::string& name, const Message& reason) {
    auto existing = std::ranges::find_if(warnings_, [&](const ConversionWarning& item) {
        return item.isOmitted == isOmitted && item.reason.toString() == reason.toString();
    });
    if (existing == warnings_.end()) existing = warnings_.insert(existing, {isOmitted, {}, reason});
    if (!std::ranges::contains(existing->names, name)) existing->names.push_back(name);
}

Message ConversionReport::convertRule(const std::string& name, const std::function<void()>& callback) {
    std::vector<Message> outer = std::exchange(pending_, {});
    Message reason;
    try {
        callback();
        for (const Message& difference : pending_) addDifference(name, difference);
    } catch (const UnsupportedFeatureError& unsupported) {
        reason = unsupported.text;
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        reason = Message::tr("It is not valid in the source format (%1).").arg(what.substr(what.find("] ") + 2));
    }
    pending_ = std::move(outer);
    if (!reason.empty()) addOmission(name, reason);
    return reason;
}

std::vector<ConversionWarning> ConversionReport::getWarnings() const {
    std::vector<ConversionWarning> result = warnings_;
    std::ranges::stable_partition(result, &ConversionWarning::isOmitted);
    for (const Message& difference : pending_) result.push_back({false, {}, difference});
    return result;
}

std::vector<std::string> ConversionReport::formatLines() const {
    std::vector<std::string> result;
    for (const ConversionWarning& warning : getWarnings())
        result.push_back(toPrintable(warning.toMessage().toString()));
    return result;
}

std::string ConversionReport::formatComment() const {
    constexpr std::size_t width = 120;
    std::string result;
    for (const std::string& line : formatLines()) {
        std::string wrapped = "#";
        for (const absl::string_view word : absl::StrSplit(line, ' ')) {
            if (wrapped.size() > 3 && countCharacters(wrapped) + word.size() >= width)
                result += std::exchange(wrapped, "#  ") + '\n';
            wrapped.append(" ").append(word.data(), word.size());
        }
        result += wrapped + '\n';
    }
    return result;
}

void ConversionReport::requireConvertedRules(const std::string& file, std::size_t count) const {
    if (count > 0) return;
    Errors errors{{Message::tr("It has no rule that can be converted."), file}};
    for (const ConversionWarning& warning : getWarnings()) {
        if (warning.isOmitted) errors.push_back({warning.toMessage()});
    }
    throw ErrorListException(errors);
}

}  // namespace rowgate::interop
