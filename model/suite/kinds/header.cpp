#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

namespace {

LoweredTest lowerHeader(const TestDefinition& test) {
    const Settings& settings = test.settings;
    settings.requireOneOf({"names", "min", "max"});
    if (settings.hasKey("position")) settings.requireOneOf({"names"});
    const HeaderRule expected{settings.getList("names"), settings.getCount("position", 1), settings.getCount("min"),
                              settings.getCount("max")};
    Message description =
        Message::tr("%1 columns").arg(describeBounds(settings.getText("min"), settings.getText("max")));
    if (!expected.names.empty()) {
        const Message names = (expected.position ? Message::tr("%1 in this order from column %2") : Message::tr("%1"))
                                  .arg(formatList(expected.names))
                                  .arg(settings.getText("position"));
        description = expected.min || expected.max ? Message::tr("%1 and %2").arg(names).arg(description) : names;
    }
    return {Message::tr("The header must have %1").arg(description), expected};
}

}  // namespace

TableRuleResult evaluateRule(const HeaderRule& rule, const TableMetrics& metrics) {
    const auto& [names, position, min, max] = rule;
    std::vector<std::string> keys;
    for (const std::string& header : metrics.headers) keys.push_back(toNameKey(header));
    std::vector<std::string> missing;
    std::vector<std::string> misplaced;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string key = toNameKey(names[index]);
        const std::size_t offset = position.value_or(1) - 1 + index;
        if (!std::ranges::contains(keys, key)) {
            missing.push_back(names[index]);
        } else if (position && (offset >= keys.size() || keys[offset] != key)) {
            misplaced.push_back(names[index]);
        }
    }
    const bool passed = missing.empty() && misplaced.empty() && keys.size() >= min.value_or(0) &&
                        keys.size() <= max.value_or(keys.size());
    return {passed ? Status::Passed : Status::Failed,
            Message::join(
                {Message::tr("The table has %# [column|columns].", nullptr, std::ssize(keys)),
                 missing.empty() ? Message() : Message::tr("Missing: %1.").arg(formatList(missing)),
                 misplaced.empty() ? Message() : Message::tr("In the wrong position: %1.").arg(formatList(misplaced))}),
            Decimal(keys.size())};
}

TestKind createHeaderKind() {
    return {"header",
            Message::tr("Order and count of columns"),
            false,
            {{"names", Shape::List, Message::tr("Headers that it must have")},
             {"position", Shape::Count, Message::tr("In this order, from column")},
             {"min", Shape::Count, Message::tr("Minimum columns")},
             {"max", Shape::Count, Message::tr("Maximum columns")}},
            lowerHeader};
}

}  // namespace rowgate::kinds
