#include "model/execution/queries.h"

#include <re2/re2.h>

#include <atomic>
#include <chrono>
#include <map>
#include <set>

#include "model/execution/query_numbers.h"
#include "model/execution/query_rewrite.h"
#include "model/expr/parser.h"
#include "model/profile/column_guess.h"
#include "model/suite/edits.h"
#include "model/suite/query_plan.h"

namespace rowgate {

namespace {

struct QueryColumn {
    std::string name;
    ColumnReadSpec reading;
    bool isAmbiguous = false;      // Its cells parse in more than one format.
    bool keepsUnreadable = false;  // Loads unreadable cells as text, as no type test reports them.
};

/// Set concurrently by the loading threads.
struct NumberFlags {
    std::atomic<bool> hasLongNumber = false;
    std::atomic<bool> hasLongWholeDecimal = false;  // A REAL column would round it.
};

Database::Value getQueryValue(Vector& cells, std::size_t row, const QueryColumn& column, NumberFlags& numbers) {
    const Type type = column.reading.format.type;
    if (cells.state[row] == State::Unreadable && column.keepsUnreadable) return cells.text[row];
    if (cells.state[row] != State::Valid) return nullptr;
    if (type == Type::Text) return cells.text[row];
    if (type == Type::Boolean) return std::int64_t{cells.boolean[row]};
    if (!isNumber(type)) return cells.arena.store(formatPlain(cells, row, type));
    const Database::Value value = toQueryValue(cells.number[row], type == Type::Integer, cells.arena);
    if (std::holds_alternative<Database::Blob>(value)) numbers.hasLongNumber = true;
    if (type == Type::Decimal && std::holds_alternative<std::int64_t>(value)) numbers.hasLongWholeDecimal = true;
    return value;
}

/// Loads and returns the well-formed rows. Only the table `data` gets a `_row` column.
RowSet loadTable(const Database& database, const std::string& name, const Table& table,
                 const std::vector<QueryColumn>& columns, NumberFlags& numbers, Progress& progress) {
    std::vector<std::string> names;
    if (name == "data") names.emplace_back("_row");
    for (const QueryColumn& column : columns) names.push_back(quoteSqlName(column.name));
    const std::size_t width = names.size();
    const auto prepareInsert = [&](std::size_t rows) {
        const std::string row = "(" + join(std::vector<std::string>(width, "?")) + ")";
        return database.prepare("INSERT INTO " + quoteSqlName(name) + " (" + join(names) + ") VALUES " +
                                join(std::vector(rows, row)));
    };
    const std::size_t rowsPerInsert = std::max<std::size_t>(1, 256 / width);
    Database::Statement insertMany = prepareInsert(rowsPerInsert);
    Database::Statement insertOne = prepareInsert(1);

    struct Worker {
        std::vector<Vector> cells;
        std::vector<Database::Value> values{};
        std::span<const RowNumber> rows{};
    };
    std::vector<Worker> workers(table.getWorkerCount(), {std::vector<Vector>(columns.size())});
    RowSet loaded;
    const auto read = [&](std::size_t index, Batch& batch) {
        Worker& worker = workers[index];
        worker.rows = batch.getRows();
        worker.values.clear();
        for (std::size_t column = 0; column < columns.size(); ++column)
            columns[column].reading.readColumn(batch, worker.cells[column]);
        for (std::size_t row = 0; row < worker.rows.size(); ++row) {
            if (width > columns.size()) worker.values.emplace_back(std::int64_t{worker.rows[row]});
            for (std::size_t column = 0; column < columns.size(); ++column)
                worker.values.push_back(getQueryValue(worker.cells[column], row, columns[column], numbers));
        }
    };
    const auto insert = [&](std::size_t index) {
        loaded.add(workers[index].rows);
        for (std::span<const Database::Value> rest = workers[index].values; !rest.empty();) {
            const std::size_t count = rest.size() >= rowsPerInsert * width ? rowsPerInsert * width : width;
            Database::Statement& statement = count == width ? insertOne : insertMany;
            statement.rebind(rest.first(count));
            statement.step();
            rest = rest.subspan(count);
        }
    };
    table.scan({Progress::Stage::Checking, read, insert}, progress);
    return loaded;
}

/// Each column has the type of the schema column with the same name, or else its inferred type.
std::vector<QueryColumn> getLookupColumns(const LookupTable& lookup, const Suite& suite, Progress& progress) {
    std::vector<QueryColumn> columns;
    for (const ColumnGuess& guess : guessColumnsBySyntax(lookup.getTable(), progress)) {
        const std::optional<std::size_t> schemaIndex = Scope{suite.fields}.findColumn(guess.name);
        columns.push_back(
            {guess.name,
             lookup.getReading(guess.position, schemaIndex ? suite.fields[*schemaIndex].format : guess.getFormat()),
             guess.isAmbiguous() && !schemaIndex && lookup.findDeclaredField(guess.position) == nullptr, true});
    }
    return columns;
}

/// Reports lookup contents that would make `query` miss rows silently.
void checkLookup(const Database& database, const std::string& query, const LookupTable& lookup,
                 const std::vector<QueryColumn>& columns, TestMeasure& result) {
    static const RE2 notIn(R"((?i)\bnot\s+in\b)");
    const std::string& name = lookup.getDefinition().name;
    if (lookup.getMalformedRows().size() > 0)
        result.error = Message::tr("Row %1 of %2 is malformed, so the query would not see it.")
                           .arg(std::to_string(lookup.getMalformedRows().at(0)))
                           .arg(name);
    for (const QueryColumn& column : columns) {
        if (!containsWord(query, column.name)) continue;
        if (column.isAmbiguous)
            result.error = Message::tr("In %1, the format of %2 is ambiguous. Set its type under the lookup's columns.")
                               .arg(name)
                               .arg(quote(column.name));
        if (RE2::PartialMatch(query, notIn) && !containsWord(query, "not null") &&
            database.execute("SELECT 1 FROM " + quoteSqlName(name) + " WHERE " + quoteSqlName(column.name) +
                             " IS NULL") == 1)
            result.doubt =
                Message::tr(
                    "In %1, %2 has an empty cell, and NOT IN a list with one is never true. Add IS NOT NULL, "
                    "or use NOT EXISTS.")
                    .arg(name)
                    .arg(quote(column.name));
    }
}

/// In `IN (SELECT name FROM lookup)`, SQL resolves an unknown name to the outer table, so every value matches.
void checkSubqueryColumns(const std::string& query, const std::string& lookup,
                          const std::vector<QueryColumn>& columns) {
    static const RE2 selection(
        R"re((?i)\bin\s*\(\s*select\s+(?:distinct\s+)?(?:["`[]([^"`\]]+).|([\pL_][\pL\pN_]*))\s+from\s+["`[]?([\pL\pN_]+)["`\]]?(?:\s+(?:as\s+)?\w+)?\s*(?:\)|\bwhere\b))re");
    std::vector<std::string> names;
    for (const QueryColumn& column : columns) names.push_back(column.name);
    std::string quoted;
    std::string unquoted;
    std::string table;
    for (re2::StringPiece rest(query); RE2::FindAndConsume(&rest, selection, &quoted, &unquoted, &table);) {
        const std::string name = quoted + unquoted;
        if (toNameKey(table) == toNameKey(lookup) && !std::ranges::contains(names, toNameKey(name), toNameKey))
            throw ErrorListException({Message::join(
                {Message::tr("%1 has no column %2.").arg(lookup).arg(quote(name)), formatSuggestion(name, names)})});
    }
}

TestMeasure runQuery(Database& database, const Suite& suite, const Test& test, const RowSet& rows,
                     QueryNumberState& state) {
    const auto& rule = std::get<QueryRule>(test.rule);
    TestMeasure result{.checkedCount = rows.size()};
    // A lookup may hold the same values as a sensitive column.
    const bool isSensitive =
        suite.isSensitive(rule.loadedColumns) || (suite.hasSensitiveColumn() && !test.lookups.empty());
    database.setLimits(rule.timeout);
    const std::vector<std::string> names = database.prepare(rule.query).getColumnNames();
    const Result<void> execution = tryInvoke([&] {
        Database::Statement query = database.prepare(rewriteQuery(rule.query, state.allowsLongNumbers));
        for (; query.step(); ++result.queryRowCount) {
            if (rule.rowColumn) {
                const std::int64_t row = query.getInteger(*rule.rowColumn);
                if (query.getText(*rule.rowColumn) != std::to_string(row) || !std::in_range<RowNumber>(row) ||
                    !rows.contains(static_cast<RowNumber>(row)))
                    throw ErrorListException(
                        {Message::tr("The query returned a _row that is not a row number of the table.")});
                result.failing.add(static_cast<RowNumber>(row));
            } else if (result.queryRowCount == 0 && !isSensitive) {
                for (int column = 0; column < std::ssize(names); ++column)
                    result.samples.emplace_back(
                        0, names[column] + " = " +
                               (suite.mayContainSensitiveRows(query.getText(column)) ? std::string(maskText)
                                                                                     : quote(query.getText(column))));
            }
        }
    });
    if (execution) return result;
    if (execution.error().front().cause == Error::Cause::Cancelled) throw ErrorListException(execution.error());
    if (std::exchange(state.hasSeenLongNumber, false)) {
        state.allowsLongNumbers = true;
        return runQuery(database, suite, test, rows, state);
    }
    return {.error =
                database.hasTimedOut()
                    ? Message::tr("The query timed out after %# [second|seconds]. Simplify it, or raise its timeout.",
                                  nullptr, rule.timeout.count())
                : isSensitive ? Message::tr("The query failed. The cause is not shown, as it reads a sensitive column.")
                              : execution.error().front().text};
}

}  // namespace

void runQueries(const Suite& suite, const Table& table, const std::vector<std::size_t>& indexes,
                Measurement& measurement, Progress& progress) {
    if (indexes.empty()) return;
    std::set<std::size_t> requested;
    std::map<std::size_t, std::vector<QueryColumn>> lookups;
    for (const std::size_t index : indexes) {
        const std::vector<std::size_t>& loaded = std::get<QueryRule>(suite.tests[index].rule).loadedColumns;
        requested.insert(loaded.begin(), loaded.end());
        for (const LookupUse& use : suite.tests[index].lookups) lookups[use.lookup];
    }
    for (auto& [index, columns] : lookups) columns = getLookupColumns(*measurement.lookups[index], suite, progress);
    const auto createTables = [&](std::string_view decimalAffinity) {
        Database database = Database::createTemporary(suite.now);
        createDataTable(database, suite, decimalAffinity);
        for (const auto& [index, columns] : lookups) {
            std::vector<SqlColumn> typed;
            for (const QueryColumn& column : columns) typed.push_back({column.name, column.reading.format.type});
            createTable(database, suite.lookups[index].name, typed, decimalAffinity);
        }
        return database;
    };

    // The lookups' columns are known only now. Validate the queries against them before loading any row.
    Database emptyDatabase = createTables("REAL");
    emptyDatabase.allowOnlySelect(progress);
    for (const std::size_t index : indexes) {
        const Test& test = suite.tests[index];
        const auto& rule = std::get<QueryRule>(test.rule);
        const Result<void> validation = tryInvoke([&] {
            if (findRowColumn(emptyDatabase.prepare(rule.query)) != rule.rowColumn)
                throw ErrorListException(
                    {Message::tr("A lookup has a column _row. Name the columns of the result, in place of *.")});
            for (const LookupUse& use : test.lookups)
                checkSubqueryColumns(rule.query, suite.lookups[use.lookup].name, lookups[use.lookup]);
        });
        if (!validation)
            throw ErrorListException({Message::tr("%1: %2").arg(test.name).arg(validation.error().front().text),
                                      test.file.string(), test.line});
    }

    std::vector<QueryColumn> columns;
    for (const std::size_t column : requested) {
        if (measurement.binding.isBound(column))
            columns.push_back(
                {suite.fields[column].name,
                 {measurement.binding.getPosition(column), suite.fields[column].format, suite.read.trim}});
    }
    RowSet rows;
    NumberFlags numbers;
    const auto loadTables = [&](std::string_view decimalAffinity) {
        Database loaded = createTables(decimalAffinity);
        loaded.execute("BEGIN");
        rows = loadTable(loaded, "data", table, columns, numbers, progress);
        for (const auto& [index, lookupColumns] : lookups)
            loadTable(loaded, suite.lookups[index].name, measurement.lookups[index]->getTable(), lookupColumns, numbers,
                      progress);
        loaded.execute("COMMIT");
        return loaded;
    };
    QueryNumberState state;
    std::optional<Database> loaded = loadTables("REAL");
    if (numbers.hasLongWholeDecimal) loaded.emplace(loadTables("NUMERIC"));
    Database& database = *loaded;
    registerExactFunctions(database, state);
    database.allowOnlySelect(progress);
    for (const std::size_t index : indexes) {
        const Test& test = suite.tests[index];
        TestMeasure lookupCheck;
        database.setLimits(std::chrono::hours(1));
        for (const LookupUse& use : test.lookups)
            checkLookup(database, std::get<QueryRule>(test.rule).query, *measurement.lookups[use.lookup],
                        lookups[use.lookup], lookupCheck);
        state = {.allowsLongNumbers = numbers.hasLongNumber, .hasTrueDivision = numbers.hasLongWholeDecimal};
        measurement.tests[index] =
            lookupCheck.error.empty() ? runQuery(database, suite, test, rows, state) : lookupCheck;
        measurement.tests[index].doubt = lookupCheck.doubt;
    }
}

}  // namespace rowgate
