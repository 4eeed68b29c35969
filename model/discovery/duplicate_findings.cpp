#include <re2/re2.h>

#include <algorithm>
#include <numeric>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/discovery/relation_findings.h"
#include "model/execution/duplicate_rows.h"
#include "model/execution/quarantine_measurement.h"

namespace rowgate {
namespace {

/// The gate's money column, or else the numeric column whose name most suggests an amount.
std::optional<std::size_t> findAmountColumn(const EncodedTable& table) {
    static const RE2 strongNames("(?i)amount|total|betrag|umsatz|summe|số tiền|thành tiền|(^|[^a-z])amt($|[^a-z])");
    static const RE2 weakNames(
        "(?i)(^|[^a-z])(value|gross|net|cost|revenue|sales|paid|payment|spend|debit|price|wert|preis)($|[^a-z])");
    std::optional<std::size_t> best;
    int bestRank = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string& name = table.getName(column);
        if (!isNumber(table.getType(column)) || table.input.columns[column].isSensitive) continue;
        if (table.input.suite.gate.moneyColumn == table.input.columns[column].index) return column;
        const int rank = RE2::PartialMatch(name, strongNames) ? 2 : int{RE2::PartialMatch(name, weakNames)};
        if (rank <= bestRank || isNamedAsId(name)) continue;
        best = column;
        bestRank = rank;
    }
    return best;
}

/// The expected number of equal pairs of rows in the entire table, if its columns were independent.
double estimateChanceDuplicates(const EncodedTable& table) {
    const auto rowCount = static_cast<double>(table.input.sample.tableRowCount);
    double pairCount = rowCount * (rowCount - 1) / 2;
    for (const RowGrouping& column : table.columns) pairCount *= column.getCollisionProbability();
    return pairCount;
}

/// A column in which nearly no sampled value repeats.
std::optional<std::size_t> findNearlyUniqueColumn(const EncodedTable& table) {
    const auto column = std::ranges::max_element(table.columns, {}, &RowGrouping::getDistinctCount);
    if (column->getDistinctCount() * 1000 < table.getRowCount() * 995) return {};
    return column - table.columns.begin();
}

Message describeDuplicateAmount(const EncodedTable& table, std::span<const ColumnReadSpec> specs, const RowSet& rows,
                                Progress& progress) {
    const std::optional<std::size_t> column = findAmountColumn(table);
    if (!column) return {};
    const MoneyTotals totals = sumMoney(specs[*column], table.input.table, rows, {}, progress);
    if (!totals.quarantined || !totals.total) return {};
    return Message::tr("The duplicates add %1 to %2, whose sum is %3.")
        .arg(totals.quarantined->toString())
        .arg(quote(table.getName(*column)))
        .arg(totals.total->toString());
}

}  // namespace

std::optional<Finding> detectDuplicateRows(const EncodedTable& table, Progress& progress) {
    constexpr double minChanceRatio = 5;
    constexpr std::size_t minRowCountForRule = 20;
    const DiscoveryInput& input = table.input;
    const double chanceCount = estimateChanceDuplicates(table);
    if (table.columns.size() < 2 || chanceCount * minChanceRatio > static_cast<double>(input.sample.tableRowCount))
        return {};
    const Binding binding = bindColumns(input.suite, input.table.getLayout());
    std::vector<ColumnReadSpec> specs;
    for (const DiscoveryColumn& column : input.columns)
        specs.push_back({binding.getPosition(column.index), column.field.format, input.suite.read.trim});
    const std::optional<std::size_t> filter = findNearlyUniqueColumn(table);
    const bool hasUniqueColumn =
        filter && input.sample.isComplete() && table.columns[*filter].getDistinctCount() == table.getRowCount();
    const std::vector<RowPair> pairs =
        hasUniqueColumn ? std::vector<RowPair>() : findDuplicateRows(input.table, specs, filter, progress);
    // If most rows are duplicates, the table lists occurrences. A file that was appended to itself is just half.
    if (chanceCount * minChanceRatio > static_cast<double>(std::max<std::size_t>(pairs.size(), 1)) ||
        pairs.size() * 5 > input.sample.tableRowCount * 3)
        return {};
    if (pairs.empty() &&
        (table.getRowCount() < minRowCountForRule || std::ranges::any_of(input.columns, &DiscoveryColumn::isKey)))
        return {};

    std::vector<std::size_t> columns(table.columns.size());
    std::ranges::iota(columns, 0U);
    Finding finding{.kind = "duplicate_rows",
                    .columns = table.getSchemaIndexes(columns),
                    .sentence = Message::tr("No row equals another row in every column."),
                    .test = createTestNode("unique", table.getNames(columns),
                                           {{"name", "no_duplicate_rows"}, {"match_nulls", "true"}}),
                    .confidence = 0.95,
                    .rows = RowSet(),
                    .count = pairs.size()};
    table.skipUnreadableRows(finding.test, columns);
    if (pairs.empty()) return finding;
    for (const RowPair& pair : pairs) finding.rows->add(pair.row);
    finding.sentence = Message::join(
        {Message::tr("%# [row is a duplicate|rows are duplicates] of an earlier row in every column: row %1 repeats "
                     "row %2.",
                     nullptr, std::ssize(pairs))
             .arg(std::to_string(pairs.front().row))
             .arg(std::to_string(pairs.front().other)),
         describeDuplicateAmount(table, specs, *finding.rows, progress)});
    return finding;
}

}  // namespace rowgate
