#include "model/profile/profile_summary.h"

#include "model/base/text.h"

namespace rowgate {

std::vector<ProfileStatistic> getStatistics(const ColumnProfile& column) {
    const auto formatCount = [&](std::uint64_t count) {
        return count == 0 ? Message::fromText("0")
                          : Message::tr("%1 (%2)").arg(count).arg(formatPercent(count, column.getCellCount()));
    };
    const Message valueTemplate = column.isExact ? Message::tr("%1") : Message::tr("about %1 (estimated)");
    std::vector<ProfileStatistic> statistics{
        {Message::tr("Valid"), formatCount(column.valid), State::Valid},
        {Message::tr("Empty"), formatCount(column.empty), State::Empty},
        {Message::tr("Unreadable"), formatCount(column.unreadable), State::Unreadable},
        {Message::tr("Distinct"), valueTemplate.arg(column.distinct)}};
    if (!column.min) return statistics;
    statistics.push_back({column.type == Type::Text ? Message::tr("Length") : Message::tr("Range"),
                          (column.min == column.max ? Message::tr("%1") : Message::tr("%1 to %2"))
                              .arg(column.formatValue(*column.min))
                              .arg(column.formatValue(*column.max))});
    if (column.type == Type::Text || column.quantiles.empty()) return statistics;
    const auto formatRange = [&](std::size_t low, std::size_t high) {
        return valueTemplate.arg(Message::tr("%1 to %2")
                                     .arg(column.formatValue(column.quantiles[low]))
                                     .arg(column.formatValue(column.quantiles[high])));
    };
    statistics.push_back({Message::tr("Median"), valueTemplate.arg(column.formatValue(column.quantiles[3]))});
    statistics.push_back({Message::tr("Middle 50%"), formatRange(2, 4)});
    statistics.push_back({Message::tr("Middle 90%"), formatRange(1, 5)});
    return statistics;
}

std::vector<ValueList> getValueLists(const ColumnProfile& column) {
    std::vector<ValueList> lists{
        {Message::tr("Unreadable values"), column.unreadableValues, State::Unreadable},
        {column.isExact ? Message::tr("Top values") : Message::tr("Top sampled values"), column.values},
        {Message::tr("Shapes"), column.shapes, State::Valid, true}};
    std::erase_if(lists, [](const ValueList& list) { return list.values.empty(); });
    return lists;
}

}  // namespace rowgate
