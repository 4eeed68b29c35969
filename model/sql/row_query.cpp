#include "model/sql/row_query.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <set>

#include "model/base/hash.h"
#include "model/base/text.h"
#include "model/execution/exact_sum.h"
#include "model/sql/texts.h"
#include "model/sql/times.h"

namespace rowgate::sql {

namespace {

constexpr std::size_t maxKeyCount = 100;

Decimal parseSum(const std::string& text) {
    const std::optional<Decimal> number = parsePlainNumber(text.empty() ? "0" : text);
    if (!number) throw ErrorListException({Message::tr("A number has more than 38 digits.")});
    return number->normalize();
}

std::uint64_t parseCount(const std::string& text) {
    return text.empty() ? 0 : std::stoull(text);
}

bool isRowDriftTest(const Test& test) {
    return test.enabled && std::holds_alternative<RowDriftRule>(test.rule);
}

}  // namespace

RowQuery::RowQuery(Target target, Relation relation, const Suite& suite, const Layout& layout, const Binding& binding)
    : scan(target, std::move(relation), suite, binding), suite_(suite), binding_(binding) {
    QueryBuilder& query = scan.query;
    if (!scan.getRelation().isWellFormed.empty())
        flags_[Suite::shapeTestIndex] = {
            query.addFlagIf(query.negate(scan.isWellFormed()), suite.tests[Suite::shapeTestIndex].name)};
    for (const std::size_t position : binding.unmatched) {
        if (!layout.isNamed(position))
            unnamedFlags_[position] =
                query.addFlagIf(query.format("NOT $1", {scan.readColumn({position}, "unnamed").isEmpty()}), "unnamed");
    }
}

std::size_t RowQuery::addSum(const Term& term, std::string_view hint) {
    Term bound = term;
    bound.form = Term::Form::Closed;
    bound.text = "coalesce(" + term.text + ", 0)";
    sums_.push_back(scan.query.bind(bound, hint));
    const auto index = std::ranges::find(sums_, sums_.back().text, &Term::text) - sums_.begin();
    if (index + 1 < std::ssize(sums_)) sums_.pop_back();
    return index;
}

const Test& RowQuery::beginTest(std::size_t index) {
    const Test& test = suite_.tests[index];
    QueryBuilder& query = scan.query;
    query.setSubject(test.name);
    if (test.where) checkedSums_[index] = addSum(query.format("CAST($1 AS INT)", {scan.isChecked(test)}), "checked");
    return test;
}

void RowQuery::addRowRule(std::size_t index, const RowRule& rule) {
    const Test& test = beginTest(index);
    QueryBuilder& query = scan.query;
    const Term isChecked = scan.isChecked(test);
    const Term code =
        query.format("coalesce(CAST($1 AS INT), 2)", {query.negate(scan.printer.printValue(*rule.predicate))});
    flags_[index] = {query.addFlag(
        isChecked.text == "TRUE" ? code : query.format("CASE WHEN $1 THEN $2 ELSE 0 END", {isChecked, code}),
        test.name)};
}

RowQuery::Key RowQuery::flagInvalidKeys(std::size_t index, bool allowEmpty) {
    const Test& test = suite_.tests[index];
    QueryBuilder& query = scan.query;
    Terms parts;
    Terms notNull{scan.isChecked(test)};
    Terms errors;
    for (const std::size_t column : test.columns) {
        parts.push_back(scan.getColumn(column).getValue());
        notNull.push_back(query.format("$1 IS NOT NULL", {parts.back()}));
        errors.push_back(allowEmpty ? scan.getColumn(column).isUnreadable()
                                    : query.format("$1 IS NULL", {parts.back()}));
    }
    flags_[index];
    if (const Term isInvalid = query.joinOr(errors); isInvalid.text != "FALSE")
        flags_[index] = {query.addFlag(
            query.format("CASE WHEN $1 THEN 2 ELSE 0 END", {query.joinAnd({notNull.front(), isInvalid})}), test.name)};
    return {parts, query.joinAnd(notNull)};
}

Terms RowQuery::getSortKeys(const Test& test, bool descending) {
    Terms order;
    for (const std::size_t column : test.orderBy)
        order.push_back(scan.query.format(descending ? "$1 DESC NULLS LAST" : "$1 NULLS LAST",
                                          {scan.getColumn(column).getValue()}));
    for (Term& term : order) term.form = Term::Form::Closed;
    return order;
}

void RowQuery::addKey(std::size_t index, const KeyRule& rule) {
    const Test& test = beginTest(index);
    QueryBuilder& query = scan.query;
    Key key = flagInvalidKeys(index, rule.allowEmpty);
    if (rule.matchesEmpty) {
        // An unreadable key part is also null, and must not be treated as empty.
        Terms readable{scan.isChecked(test)};
        for (const std::size_t column : test.columns)
            readable.push_back(query.negate(scan.getColumn(column).isUnreadable()));
        key.parts.push_back(key.isComplete = query.bind(query.joinAnd(readable), "is_whole"));
        if (key.isComplete.text == "TRUE") key.parts.pop_back();
    }
    if (keyColumns_.empty() && !test.where && !suite_.isSensitive(test.columns)) keyColumns_ = test.columns;
    if (test.where) key.parts.push_back(scan.isChecked(test));
    const bool descending = rule.keep == KeyRule::Keep::Last;
    Terms order = getSortKeys(test, descending);
    if (!scan.getRelation().rowOrder.empty())
        order.emplace_back(query.selectSource(scan.getRelation().rowOrder, "place").text + (descending ? " DESC" : ""));
    const Terms window{query.joinTerms(key.parts, ", "),
                       order.empty() ? key.parts.front() : query.joinTerms(order, ", ")};
    const Term occurrence =
        query.format(rule.keep == KeyRule::Keep::None ? "count(*) OVER (PARTITION BY $1)"
                                                      : "row_number() OVER (PARTITION BY $1 ORDER BY $2)",
                     window);
    windowSteps_.emplace_back([=, this, &query, &test] {
        flags_[index].push_back(query.addFlagIf(
            query.format("$1 > 1 AND $2", {query.bindWindow(occurrence, "copy"), key.isComplete}), test.name));
    });
}

void RowQuery::addReference(std::size_t index, const ReferenceRule& rule, LookupScan& lookup) {
    const Test& test = beginTest(index);
    QueryBuilder& query = scan.query;
    const Key key = flagInvalidKeys(index, rule.allowEmpty);
    const std::string foundColumn = "found_" + std::to_string(index);
    std::string keys;
    Terms usable{lookup.isWellFormed()};
    Terms equalities;
    for (ColumnTerms* column : lookup.columns) {
        usable.push_back(lookup.query.format("$1 IS NOT NULL", {column->getValue()}));
        if (equalities.size() == key.parts.size()) continue;
        const Type type = std::max(column->getType(), scan.getColumn(test.columns[equalities.size()]).getType());
        const auto toKeyType = [&](QueryBuilder& owner, ColumnTerms& cells) {
            return type == Type::DateTime && cells.getType() == Type::Date ? toEpochSeconds(owner, cells.getValue())
                                                                           : cells.getValue();
        };
        const std::string name = foundColumn + "_key" + std::to_string(equalities.size() + 1);
        keys.append(toKeyType(lookup.query, *column).text).append(" AS ").append(name).append(", ");
        equalities.push_back(
            query.format("$1 = $2", {toKeyType(query, scan.getColumn(test.columns[equalities.size()])), Term(name)}));
    }
    const std::string condition = lookup.query.joinAnd(usable).text;
    const std::string keysSql = lookup.query.buildWith(keys + condition) + "\nSELECT DISTINCT " + keys + "1 AS " +
                                foundColumn + " FROM " + lookup.query.getLastStep() + " WHERE " + condition;
    flags_[index].push_back(
        query.addFlagIf(query.format("$1 IS NULL AND $2",
                                     {query.joinKeys(keysSql, query.joinAnd(equalities), foundColumn), key.isComplete}),
                        test.name));
}

void RowQuery::addOrder(std::size_t index, const OrderRule& rule) {
    const Test& test = beginTest(index);
    QueryBuilder& query = scan.query;
    if (test.orderBy.empty())
        throw UnsupportedFeatureError(Message::tr("Its rows have no order. Give the test order_by."));
    const Key key = flagInvalidKeys(index, true);
    const Term value = key.parts.front();
    const Term isComplete = query.bind(key.isComplete, "is_whole");
    const Term previous = query.format(rule.ascending ? "lag($1) OVER (PARTITION BY $2 ORDER BY $3, $1)"
                                                      : "lag($1) OVER (PARTITION BY $2 ORDER BY $3, $1 DESC)",
                                       {value, isComplete, query.joinTerms(getSortKeys(test, false), ", ")});
    const std::string violation =
        std::string("$1 AND $2 ") + (rule.ascending ? "<" : ">") + (rule.strict ? "= $3" : " $3");
    windowSteps_.emplace_back([=, this, &query, &test] {
        flags_[index].push_back(query.addFlagIf(
            query.format(violation, {isComplete, value, query.bindWindow(previous, "before")}), test.name));
    });
}

void RowQuery::addTogether(std::size_t index) {
    const Test& test = beginTest(index);
    QueryBuilder& query = scan.query;
    Terms parts;
    Terms notNull;
    for (const std::size_t column : test.columns) {
        parts.push_back(scan.getColumn(column).getValue());
        notNull.push_back(query.format("$1 IS NOT NULL", {parts.back()}));
    }
    if (!scan.getRelation().isWellFormed.empty())
        query.addLimitCheck(query.negate(scan.isWellFormed()),
                            Message::tr("A row is malformed, so its group is not known."));
    windowSteps_.emplace_back([=, this, &query, &test] {
        const Term isBad = query.bind(query.format("CASE WHEN $1 THEN 1 ELSE 0 END", {isQuarantined()}), "is_bad");
        const Term hasBad = query.bindWindow(
            query.format("max($1) OVER (PARTITION BY $2)", {isBad, query.joinTerms(parts, ", ")}), "has_bad");
        flags_[index] = {
            query.addFlagIf(query.format("$1 > $2 AND $3", {hasBad, isBad, query.joinOr(notNull)}), test.name)};
    });
}

Term RowQuery::isQuarantined() {
    std::vector<QueryBuilder::Flag> flags;
    for (const auto& [index, testFlags] : flags_) {
        if (suite_.tests[index].quarantinesRows()) flags.append_range(testFlags);
    }
    return scan.query.isAnyFlagSet(flags);
}

Term RowQuery::buildRowKey() {
    QueryBuilder& query = scan.query;
    if (keyColumns_.empty()) return Term(printLiteral(query.getTarget(), {}, Type::Text));
    std::vector<QueryBuilder::Flag> flags;
    for (const auto& [index, testFlags] : flags_) flags.append_range(testFlags);
    Terms parts;
    for (const std::size_t column : keyColumns_)
        parts.push_back(query.format("coalesce($1, '')", {scan.getColumn(column).getRawText()}));
    return query.format("CASE WHEN $1 THEN left($2, 200) COLLATE \"C\" END", "CASE WHEN $1 THEN left($2, 200) END",
                        {query.isAnyFlagSet(flags), query.joinTerms(parts, " || ' | ' || ")});
}

void RowQuery::finishQuery(bool withCells) {
    QueryBuilder& query = scan.query;
    const Relation& relation = scan.getRelation();
    if (suite_.gate.moneyColumn && binding_.isBound(*suite_.gate.moneyColumn)) {
        ColumnTerms& amounts = scan.getColumn(*suite_.gate.moneyColumn);
        moneySum_ = addSum(query.cast(amounts.getValue(), Type::Decimal), "money");
        addSum(query.format("CASE WHEN NOT $1 OR $2 THEN 1 ELSE 0 END", {scan.isWellFormed(), amounts.isUnreadable()}),
               "no_money");
    }
    std::vector<std::string> columnSql;
    for (const Relation::Column& column : relation.columns) columnSql.push_back(column.sql);
    // The digest stops drift tests from using a previous run on the same content as their baseline.
    if (std::ranges::any_of(suite_.tests, isRowDriftTest)) {
        digestSum_ = addSum(
            query.selectSource(query.isSpark() ? "CAST(xxhash64(" + join(columnSql) + ") AS DECIMAL(20, 0))"
                                               : "hashtextextended(CAST(ROW(" + join(columnSql) + ") AS TEXT), 0)",
                               "digest"),
            "digest");
    }
    for (const auto& add : windowSteps_) add();
    wordList_ = scan.getWordList();
    selectList_ = wordList_ + ", " + buildRowKey().text + " AS row_key";
    std::set<std::string> extraColumns;
    for (const Term& sum : sums_) extraColumns.insert(sum.text);
    for (const std::string& sql : withCells ? columnSql : std::vector<std::string>())
        extraColumns.insert(cells_.emplace_back(query.selectSource(sql, "cell")).text);
    if (withCells && !relation.rawLine.empty())
        extraColumns.insert(
            (rawLine_ = query.selectSource(
                 "CASE WHEN NOT " + relation.isWellFormed + " THEN " + relation.rawLine + " END", "line"))
                .text);
    for (const std::string& name : extraColumns) selectList_.append(", ").append(name);
    rowsSql_ = query.buildWith(selectList_) + "\nSELECT " + selectList_ + " FROM " + query.getLastStep();
}

std::string RowQuery::getCountsSql(const std::string& view) const {
    std::string sums;
    std::string totals;
    for (const Term& sum : sums_) {
        sums.append(", sum(").append(sum.text).append(") AS ").append(sum.text);
        totals.append(", sum(").append(sum.text).append(")");
    }
    const std::string key = "CASE WHEN key_rank <= " + std::to_string(maxKeyCount) + " THEN row_key END";
    return (view.empty() ? scan.query.buildWith(selectList_) + ", marked AS (\n  SELECT " + selectList_ + " FROM " +
                               scan.query.getLastStep() + "\n), "
                         : "WITH ") +
           "counted AS (\n  SELECT " + wordList_ + ", row_key, count(*) AS row_count" + sums + " FROM " +
           (view.empty() ? "marked" : view) + " GROUP BY " + wordList_ +
           ", row_key\n), ranked AS (\n  SELECT *, row_number() OVER (PARTITION BY " + wordList_ +
           " ORDER BY row_key) AS key_rank FROM counted\n)\nSELECT " + wordList_ + ", " + key + ", sum(row_count)" +
           totals + "\nFROM ranked GROUP BY " + wordList_ + ", " + key;
}

void RowQuery::countGroup(const std::vector<std::string>& row, RowNumber firstRow, Measurement& measurement) {
    const QueryBuilder::Words words = scan.parseWords(row);
    const std::uint64_t rows = parseCount(row[words.size() + 1]);
    measurement.rowCount += rows;
    for (const auto& [index, sum] : checkedSums_)
        measurement.tests[index].checkedCount += parseCount(row[words.size() + 2 + sum]);
    for (const auto& [index, flags] : flags_) {
        const std::int64_t code = std::ranges::fold_left(
            flags, std::int64_t{0},
            [&](std::int64_t bits, const QueryBuilder::Flag& flag) { return bits | flag.extract(words); });
        if (code == 0) continue;
        TestMeasure& test = measurement.tests[index];
        test.failing.add(firstRow, rows);
        if (code == 2)
            (suite_.tests[index].needsMeasure(MeasureKind::Keys) ? test.invalidKeyCount : test.unknownCount) += rows;
        if (suite_.tests[index].quarantinesRows()) measurement.quarantinedByTests.add(firstRow, rows);
        if (!row[words.size()].empty()) measurement.engineInfo->keys[firstRow] = row[words.size()];
    }
    std::erase_if(unnamedFlags_, [&](const auto& column) { return column.second.extract(words) != 0; });
}

void RowQuery::readCounts(Rows counts, Measurement& measurement) {
    const std::size_t keyIndex = scan.query.packFlags().size();
    // Rows with a key come first, in key order.
    std::ranges::sort(counts, {}, [&](const std::vector<std::string>& row) {
        return std::tuple(row[keyIndex].empty(), std::cref(row[keyIndex]).get(), row);
    });
    for (const std::size_t column : keyColumns_)
        measurement.engineInfo->keyColumns.push_back(suite_.fields[column].name);
    std::uint64_t nextRow = 1;
    std::array<ExactSum, 3> sums;  // Total money, quarantined money, digests.
    std::uint64_t unknownMoney = 0;
    Hasher fingerprint;
    for (const std::vector<std::string>& row : counts) {
        const std::uint64_t rows = parseCount(row[keyIndex + 1]);
        const auto firstRow = static_cast<RowNumber>(nextRow);
        const std::uint64_t quarantinedCount = measurement.quarantinedByTests.size();
        const QueryBuilder::Words words = scan.parseWords(row);
        const bool fails = std::ranges::any_of(flags_, [&](const auto& test) {
            return std::ranges::any_of(test.second,
                                       [&](const QueryBuilder::Flag& flag) { return flag.extract(words) != 0; });
        });
        nextRow += fails ? rows : 0;
        if (nextRow >= std::numeric_limits<RowNumber>::max())
            throw ErrorListException({Message::tr("More than the limit of 4 billion rows fail.")});
        countGroup(row, firstRow, measurement);
        const auto getSum = [&](std::size_t sum) { return row[keyIndex + 2 + sum]; };
        if (moneySum_) sums[0].add(parseSum(getSum(*moneySum_)));
        if (moneySum_ && measurement.quarantinedByTests.size() > quarantinedCount) {
            sums[1].add(parseSum(getSum(*moneySum_)));
            unknownMoney += parseCount(getSum(*moneySum_ + 1));
        }
        digestSum_ ? sums[2].add(parseSum(getSum(*digestSum_))) : fingerprint.update(join(row));
    }
    fingerprint.update(std::to_string(measurement.rowCount) + " " + sums[2].getTotal().value_or(Decimal(0)).toString());
    measurement.fingerprint = fingerprint.getHexDigest();
    if (moneySum_) measurement.money = {sums[0].getTotal(), sums[1].getTotal(), unknownMoney};
    std::ranges::copy_if(binding_.unmatched, std::back_inserter(measurement.newColumns),
                         [&](std::size_t position) { return !unnamedFlags_.contains(position); });
    const std::uint64_t malformed = measurement.tests[Suite::shapeTestIndex].failing.size();
    for (const auto& [index, flags] : flags_) {
        if (!checkedSums_.contains(index)) measurement.tests[index].checkedCount = measurement.rowCount - malformed;
    }
    measurement.tests[Suite::shapeTestIndex].checkedCount = measurement.rowCount;
}

}  // namespace rowgate::sql
