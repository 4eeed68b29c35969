#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {
namespace {

LoweredTest lowerRowCount(const TestDefinition& test) {
    const Settings& settings = test.settings;
    settings.requireOneOf({"min", "max", "equals_table"});
    settings.requireExclusive("equals_table", {"min", "max"});
    const std::string table = settings.getText("equals_table");
    const std::optional<std::uint64_t> min = settings.getCount("min");
    const std::optional<std::uint64_t> max = settings.getCount("max");
    const Limit tolerance = settings.getLimit("tolerance").value_or(Limit());
    const auto formatCount = [](std::optional<std::uint64_t> count) {
        return count ? Message::fromText(Message::formatCount(static_cast<std::int64_t>(*count))) : Message();
    };
    Message sentence =
        Message::tr("The table must have %1 rows").arg(describeBounds(formatCount(min), formatCount(max)));
    if (!table.empty()) sentence = Message::tr("The table must have as many rows as %1").arg(table);
    if (!tolerance.amount.isZero())
        sentence = Message::tr("%1, give or take %2").arg(sentence).arg(tolerance.describe());

    LoweredTest lowered{sentence, RowCountRule{min, max, table, tolerance}};
    if (!table.empty()) return {sentence, lowered.rule, {test.resolveLookup("equals_table")}};
    if (!max && !tolerance.isExceeded(*min, *min)) lowered.satisfiability = Satisfiability::CannotFail;
    if (max && min > max && tolerance.amount.isZero()) lowered.satisfiability = Satisfiability::CannotPass;
    return lowered;
}

}  // namespace

TableRuleResult evaluateRule(const RowCountRule& rule, const TableMetrics& metrics) {
    const auto& [min, max, table, tolerance] = rule;
    const std::optional<std::uint64_t> low = table.empty() ? min : metrics.getMeasure<LookupRows>().rowCount;
    const std::optional<std::uint64_t> high = table.empty() ? max : low;
    const bool outside = (low && metrics.rowCount < *low && tolerance.isExceeded(*low - metrics.rowCount, *low)) ||
                         (high && metrics.rowCount > *high && tolerance.isExceeded(metrics.rowCount - *high, *high));
    const auto rows = static_cast<std::int64_t>(metrics.rowCount);
    return {outside ? Status::Failed : Status::Passed,
            table.empty() ? Message::tr("It has %# [row|rows].", nullptr, rows)
                          : Message::tr("It has %# [row|rows], and %1 has %2.", nullptr, rows).arg(table).arg(*low),
            Decimal(metrics.rowCount)};
}

TestKind createRowCountKind() {
    return {"row_count",
            Message::tr("Row count"),
            false,
            {{"min", Shape::Count, Message::tr("Minimum rows")},
             {"max", Shape::Count, Message::tr("Maximum rows")},
             getLookupParameter("equals_table", Message::tr("Or as in the table"), false),
             {"tolerance", Shape::Limit, Message::tr("Tolerance"), "", "0"}},
            lowerRowCount};
}

}  // namespace rowgate::kinds
