#include "model/suite/baseline.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/suite/statistics.h"
#include "model/value/number_format.h"

namespace rowgate {

std::expected<Baseline, Message> Baseline::parse(std::string_view text) {
    if (text == "previous") return Baseline();
    const bool isMedian = text.starts_with("median ");
    const std::optional<Decimal> number = parsePlainNumber(trimWhitespace(text.substr(isMedian ? 7 : 0)));
    const std::int64_t count = number && number->getScale() <= 0 ? number->toInt64().value_or(-1) : -1;
    if (isMedian && count >= 1 && std::cmp_less_equal(count, maxRunCount))
        return Baseline{.runCount = static_cast<std::size_t>(count)};
    if (!isMedian && count >= 0 && count <= 4'000'000'000) return Baseline{.fixedCount = count};
    return std::unexpected(
        Message::tr("%1 is not a baseline. Write previous, median 7 (of up to %2 runs), or a row count.")
            .arg(quote(text))
            .arg(maxRunCount));
}

std::optional<Decimal> Baseline::computeRowCount(std::vector<std::uint64_t> history) const {
    if (fixedCount) return Decimal(*fixedCount);
    if (history.empty()) return {};
    history.resize(std::min(history.size(), runCount));
    std::vector<Decimal> counts;
    for (const std::uint64_t rows : history) counts.emplace_back(rows);
    return computeMedian(std::move(counts));
}

Message Baseline::describe() const {
    if (fixedCount) return Message::fromText(Message::formatCount(*fixedCount));
    return runCount == 1 ? Message::tr("the previous delivery")
                         : Message::tr("the median of the last %1 deliveries").arg(runCount);
}

}  // namespace rowgate
