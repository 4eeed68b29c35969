#include "model/sql/scan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>

#include "model/base/qt_text.h"
#include "model/base/text.h"

namespace rowgate::sql {

namespace {

constexpr std::size_t maxInlineRows = 1'000'000;

/// Embeds the lookup in the query as text. An unreadable cell becomes `?`, which no type parses.
Relation inlineLookup(Target target, const LookupTable& lookup, const std::vector<ColumnReadSpec>& readings,
                      bool isDistinct, Progress& progress) {
    if (lookup.getRowCount() > maxInlineRows) {
        throw UnsupportedFeatureError(
            Message::tr("The lookup %1 has over %2 rows, too many to embed in the query. Store it where the table is.")
                .arg(lookup.getDefinition().name)
                .arg(maxInlineRows));
    }
    std::vector<std::string> rows;
    std::vector<std::vector<std::string>> workerRows(lookup.getTable().getWorkerCount());
    const auto collectRows = [&](std::size_t worker, Batch& batch) {
        std::vector<QJsonArray> batchRows(batch.getRows().size());
        Vector cells;
        for (const ColumnReadSpec& reading : readings) {
            reading.readColumn(batch, cells);
            for (std::size_t row = 0; row < batchRows.size(); ++row) {
                batchRows[row].append(cells.state[row] == State::Valid
                                          ? cellToQString(formatPlain(cells, row, reading.format.type))
                                      : cells.state[row] == State::Empty ? ""
                                                                         : "?");
            }
        }
        workerRows[worker].clear();
        for (const QJsonArray& row : batchRows)
            workerRows[worker].push_back(QJsonDocument(row).toJson(QJsonDocument::Compact).toStdString());
    };
    lookup.getTable().scan(
        {Progress::Stage::Reading, collectRows,
         [&](std::size_t worker) { std::ranges::move(workerRows[worker], std::back_inserter(rows)); }},
        progress);
    if (isDistinct) {
        std::ranges::sort(rows);
        rows.erase(std::ranges::unique(rows).begin(), rows.end());
    }
    const std::string json = quoteText(target, "[" + join(rows, ",") + "]");
    const bool isSpark = target == Target::Spark;
    Relation relation{isSpark ? "explode(from_json(" + json + ", 'array<array<string>>'))"
                              : "jsonb_array_elements(" + json + ")"};
    for (std::size_t index = 0; index < readings.size(); ++index)
        relation.columns.push_back(
            {isSpark ? "col[" + std::to_string(index) + "]" : "value ->> " + std::to_string(index),
             SqlColumnType::NormalizedText});
    return relation;
}

}  // namespace

Scan::Scan(Target target, Relation relation, const std::string& prefix)
    : query(target, relation.from, prefix), relation_(std::move(relation)) {
    for (const Relation::LimitCheck& limit : relation_.limits)
        query.addLimitCheck(query.selectSource(limit.sql, "limit"), limit.reason, limit.confirmQuery);
}

ColumnTerms& Scan::readColumn(const ColumnReadSpec& reading, const std::string& name) {
    return cells_.emplace_back(query, relation_, reading, name);
}

Term Scan::isWellFormed() {
    return relation_.isWellFormed.empty() ? Term("TRUE") : query.selectSource(relation_.isWellFormed, "is_sound");
}

std::string Scan::getWordList() {
    if (query.packFlags().empty()) query.addFlag(Term("0"), "none");
    return query.joinTerms(query.packFlags(), ", ").text;
}

QueryBuilder::Words Scan::parseWords(const std::vector<std::string>& row) {
    QueryBuilder::Words words;
    while (words.size() < query.packFlags().size()) words.push_back(std::stoll(row.at(words.size())));
    return words;
}

SuiteScan::SuiteScan(Target target, Relation relation, const Suite& suite, const Binding& binding)
    : Scan(target, std::move(relation)),
      printer(query, [this](std::size_t index) -> ColumnTerms& { return getColumn(index); }),
      suite_(suite),
      binding_(binding) {}

ColumnTerms& SuiteScan::getColumn(std::size_t index) {
    const Field& field = suite_.fields[index];
    if (!columns_.contains(index))
        columns_[index] = &readColumn({binding_.getPosition(index), field.format, suite_.read.trim}, field.name);
    return *columns_[index];
}

Term SuiteScan::isChecked(const Test& test) {
    if (!test.where) return isWellFormed();
    return query.bind(query.joinAnd({isWellFormed(), query.format("$1 IS TRUE", {printer.printValue(*test.where)})}),
                      test.name + "_checks");
}

LookupScan::LookupScan(Target target, const std::optional<Relation>& relation, const LookupTable& lookup,
                       const Suite& suite, const Test& test, const std::string& prefix, Progress& progress)
    : Scan(target,
           relation ? *relation
                    : inlineLookup(target, lookup, lookup.getTestReadings(suite, test), test.isRowLevel(), progress),
           prefix) {
    for (ColumnReadSpec reading : lookup.getTestReadings(suite, test)) {
        const std::string name = lookup.getDefinition().name + "." + test.lookups.front().columns[columns.size()];
        const bool inheritsFormat = lookup.findDeclaredField(reading.position) == nullptr &&
                                    (reading.format.number != NumberFormat() || !reading.format.time.patterns.empty() ||
                                     reading.format.type == Type::Boolean);
        if (!relation) reading = {columns.size(), {.type = reading.format.type}};
        columns.push_back(&readColumn(reading, name));
        if (!relation || !inheritsFormat) continue;
        // The native engine would fall back to trying the default format on a sample of the cells.
        query.setSubject(name);
        query.addLimitCheck(
            columns.back()->isUnreadable(),
            Message::tr(
                "A cell does not match the format of the table's column. Set its format under the lookup's columns."));
    }
}

}  // namespace rowgate::sql
