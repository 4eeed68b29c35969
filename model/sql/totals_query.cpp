#include "model/sql/totals_query.h"

#include <algorithm>
#include <array>

#include "model/suite/statistics.h"

namespace rowgate::sql {

namespace {

constexpr std::size_t maxGroupCount = 1'000'000;

/// `text` is a value that `QueryBuilder::cast` converted to text.
void parseResultCell(Vector& cell, const std::string& text, Type type) {
    cell.assignCell(text, SourceCellType::Text);
    parseCells(cell,
               {.type = type == Type::Text || type == Type::Boolean || type == Type::Date ? type : Type::Decimal});
}

std::optional<Decimal> getEmptyAggregate(Statistic function) {
    return function == Statistic::Sum || function >= Statistic::Count ? std::optional(Decimal(0)) : std::nullopt;
}

}  // namespace

TotalsQuery::TotalsQuery(Scan& scan, std::vector<ColumnTerms*> columns, bool hasColumn, Statistic function,
                         const Term& isSelected, Term isUnknown)
    : scan_(scan), function_(function) {
    if (function == Statistic::StdDev)
        throw UnsupportedFeatureError(Message::tr("Its standard deviation differs in the last digits."));
    QueryBuilder& query = scan.query;
    Terms errors;
    for (ColumnTerms* column : columns) errors.push_back(column->isUnreadable());
    isUnknown =
        query.joinOr({query.negate(scan.isWellFormed()), isUnknown, query.joinAnd({isSelected, query.joinOr(errors)})});
    const Term code =
        query.bind(query.format("CASE WHEN $1 THEN 2 WHEN $2 THEN 0 ELSE 1 END", {isUnknown, isSelected}), "left_out");
    exclusionFlag_ = query.addFlag(code, "left out");
    const Term value = hasColumn ? columns.front()->getValue() : Term("1");
    if (hasColumn && function < Statistic::Count) type_ = columns.front()->getType();
    Terms keys;
    Terms outputs;
    for (ColumnTerms* column : std::span(columns).subspan(hasColumn ? 1 : 0)) {
        keys.push_back(query.bind(query.format("CASE WHEN $1 = 0 THEN $2 END", {code, column->getValue()}), "group"));
        outputs.push_back(query.cast(keys.back(), Type::Text));
        groupTypes_.push_back(column->getType());
    }
    const std::string words = scan.getWordList();
    keys.insert(keys.begin(), query.packFlags().begin(), query.packFlags().end());
    const Term partition = query.joinTerms(keys, ", ");
    outputs.emplace_back("count(*)");
    for (const Term& aggregate : buildAggregates(value, partition))
        outputs.push_back(query.cast(aggregate, Type::Text));
    const std::string selected = words + ", " + query.joinTerms(outputs, ", ").text;
    sql_ = query.buildWith(selected + ", " + partition.text) + "\nSELECT " + selected + "\nFROM " +
           query.getLastStep() + " GROUP BY " + partition.text + " LIMIT " + std::to_string(maxGroupCount + 1);
}

Terms TotalsQuery::buildAggregates(const Term& value, const Term& partition) {
    QueryBuilder& query = scan_.query;
    const Term count =
        query.format(function_ == Statistic::CountDistinct ? "count(DISTINCT $1)" : "count($1)", {value});
    if (function_ >= Statistic::Count) return {count};
    if (function_ <= Statistic::Mean)
        return {count, query.format("sum($1)", "try_sum(CAST($1 AS DECIMAL(38, 18)))", {value})};
    if (function_ != Statistic::Median)
        return {count, query.format(function_ == Statistic::Min ? "min($1)" : "max($1)", {value})};
    const Term rank = query.bindWindow(
        query.format("row_number() OVER (PARTITION BY $1 ORDER BY $2 NULLS LAST)", {partition, value}), "place");
    const Term valueCount =
        query.bindWindow(query.format("count($2) OVER (PARTITION BY $1)", {partition, value}), "values");
    const Term middle = query.format("CASE WHEN $1 - $2 + $1 BETWEEN 0 AND 2 THEN $3 END", {rank, valueCount, value});
    return {count, query.format("min($1)", {middle}), query.format("max($1)", {middle})};
}

std::optional<Decimal> TotalsQuery::parseAggregate(std::span<const std::string> cells) const {
    const Decimal count(std::stoull(cells.front()));
    if (function_ >= Statistic::Count) return count;
    if (count.isZero()) return getEmptyAggregate(function_);
    std::vector<Decimal> values;
    for (const std::string& text : cells.subspan(1)) {
        Vector cell;
        parseResultCell(cell, text, type_);
        if (cell.state[0] != State::Valid)
            throw UnsupportedFeatureError(
                Message::tr("The aggregate has more digits than can be represented exactly."));
        values.push_back(scan_.query.isSpark() ? cell.number[0].normalize() : cell.number[0]);
    }
    return function_ == Statistic::Mean  ? divide(values.front(), count)
           : function_ == Statistic::Sum ? values.front()
                                         : computeMedian(values);
}

void TotalsQuery::readRows(const Rows& rows) {
    if (rows.size() > maxGroupCount)
        throw UnsupportedFeatureError(Message::tr("It has more than the limit of %1 groups.").arg(maxGroupCount));
    if (groupTypes_.empty()) groups_[{}] = {"", getEmptyAggregate(function_)};
    for (const std::vector<std::string>& row : rows) {
        const QueryBuilder::Words words = scan_.parseWords(row);
        const auto cells = std::span(row).subspan(words.size());
        const std::uint64_t count = std::stoull(cells[groupTypes_.size()]);
        if (exclusionFlag_.extract(words) != 0) {
            unknownCount_ += exclusionFlag_.extract(words) == 2 ? count : 0;
            continue;
        }
        rowCount_ += count;
        valuelessGroupCount_ += cells[groupTypes_.size() + 1] == "0" ? 1 : 0;
        std::vector<Vector> key(groupTypes_.size());
        std::vector<KeyPart> parts;
        for (const Type type : groupTypes_) {
            parseResultCell(key[parts.size()], cells[parts.size()], type);
            parts.push_back({&key[parts.size()], type});
        }
        RawVector<KeyHash> hash(1, KeyHash{0, 0});
        if (!parts.empty()) hashKeys(parts, std::array<std::uint8_t, 1>{1}, hash);
        std::string scratch;
        groups_[{hash[0].low, hash[0].high}] = {std::string(formatKey(parts, 0, scratch)),
                                                parseAggregate(cells.subspan(parts.size() + 1))};
    }
}

Totals TotalsQuery::getTotals(const TotalsQuery* lookup) const {
    Totals totals{.rowCount = rowCount_, .emptyGroupCount = valuelessGroupCount_, .hasRowNumbers = false};
    totals.invalidRows.add(1, unknownCount_);
    for (const auto& [key, group] : groups_) {
        totals.groups.push_back({group.label, 0, group.value, {}});
        if (lookup != nullptr)
            totals.groups.back().lookupValue =
                lookup->groups_.contains(key) ? lookup->groups_.at(key).value : getEmptyAggregate(lookup->function_);
    }
    if (lookup != nullptr) {
        totals.invalidLookupRows.add(1, lookup->unknownCount_);
        for (const auto& [key, group] : lookup->groups_) {
            if (!groups_.contains(key))
                totals.groups.push_back({group.label, 0, getEmptyAggregate(function_), group.value});
        }
    }
    std::ranges::sort(totals.groups, {}, &GroupValues::label);
    for (std::uint64_t index = 0; GroupValues& group : totals.groups) group.order = index++;
    return totals;
}

}  // namespace rowgate::sql
