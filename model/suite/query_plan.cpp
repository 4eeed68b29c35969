#include "model/suite/query_plan.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

namespace rowgate {

namespace {

/// Prepares a query against empty tables, inferring lookup columns from SQLite's missing-column errors.
class QueryPlanner {
public:
    QueryPlanner(const std::string& query, const Suite& suite) : query_(query), suite_(suite) {
        for (std::size_t index = 0; index < suite.lookups.size(); ++index) {
            if (containsWord(query, suite.lookups[index].name)) lookupColumns_[index] = {{"_none"}};
        }
    }

    QueryPlan buildPlan() {
        Result<QueryPlan> result = tryPlan();
        while (!result) {
            const Errors error = result.error();
            if (!addMissingColumn(error.front().text.toString(), result))
                throw ErrorListException(addSuggestion(error.front()));
        }
        return *result;
    }

private:
    static std::string parseMissingColumn(const std::string& error) {
        static const RE2 pattern(R"((?s)no such column: (?:[^.]*\.)?(.*)\.$|cannot join using column (.*) - column)");
        std::string column;
        std::string joinColumn;
        RE2::PartialMatch(error, pattern, &column, &joinColumn);
        return column + joinColumn;
    }

    [[nodiscard]] Error addSuggestion(Error error) const {
        std::vector<std::string> names;
        for (const Field& field : suite_.fields) names.push_back(field.name);
        if (const std::string name = parseMissingColumn(error.text.toString()); !name.empty())
            error.text = Message::join({error.text, formatSuggestion(name, names)});
        return error;
    }

    /// Adds the missing column to one lookup, or failing that to all. Returns true if that resolves or changes `error`.
    bool addMissingColumn(const std::string& error, Result<QueryPlan>& result) {
        const std::string name = parseMissingColumn(error);
        const auto before = lookupColumns_;
        for (const bool toAll : {false, true}) {
            for (const auto& [index, columns] : before) {
                if (name.empty() || std::ranges::contains(columns, name, &SqlColumn::name)) continue;
                lookupColumns_[index].push_back({name});
                result = tryPlan();
                if (result || result.error().front().text.toString() != error) return true;
                if (!toAll) lookupColumns_[index].pop_back();
            }
        }
        return false;
    }

    [[nodiscard]] Result<QueryPlan> tryPlan() const {
        return tryInvoke([&] {
            Database database = Database::createTemporary(suite_.now);
            createDataTable(database, suite_);
            QueryPlan plan;
            for (const auto& [index, columns] : lookupColumns_) {
                createTable(database, suite_.lookups[index].name, columns);
                plan.lookups.push_back(index);
            }
            Progress progress;
            database.allowOnlySelect(progress);
            plan.rowColumn = findRowColumn(database.prepare(query_));
            for (std::size_t column = 0; column < suite_.fields.size(); ++column) {
                const std::string& name = suite_.fields[column].name;
                const bool isRead = database.hasReadColumn("data", name);
                // SQLite does not report the columns that NATURAL or USING joins read.
                const bool joins =
                    containsWord(query_, "natural") || (containsWord(query_, "using") && containsWord(query_, name));
                if (isRead && containsWord(query_, name)) plan.namedColumns.push_back(column);
                if (isQueryable(suite_, column) && (isRead || joins)) plan.loadedColumns.push_back(column);
            }
            return plan;
        });
    }

    const std::string& query_;
    const Suite& suite_;
    std::map<std::size_t, std::vector<SqlColumn>> lookupColumns_;
};

}  // namespace

std::string quoteSqlName(std::string_view name) {
    return quoteSql(name, '"');
}

void createTable(const Database& database, std::string_view name, const std::vector<SqlColumn>& columns,
                 std::string_view decimalAffinity) {
    std::vector<std::string> parts;
    for (const auto& [column, type] : columns) {
        const bool isWhole = type == Type::Integer || type == Type::Boolean;
        parts.push_back((quoteSqlName(column) + " ")
                            .append(isWhole                 ? "INTEGER"
                                    : type == Type::Decimal ? decimalAffinity
                                                            : "TEXT"));
        if (name == "data" && column == "_row") parts.back() += " PRIMARY KEY";
    }
    database.execute("CREATE TABLE " + quoteSqlName(name) + " (" + join(parts) + ")");
}

bool isQueryable(const Suite& suite, std::size_t column) {
    return suite.columns[column].presence != Presence::Forbidden && toNameKey(suite.fields[column].name) != "_row";
}

void createDataTable(const Database& database, const Suite& suite, std::string_view decimalAffinity) {
    std::vector<SqlColumn> columns{{"_row", Type::Integer}};
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        if (isQueryable(suite, column))
            columns.push_back({suite.fields[column].name, suite.fields[column].format.type});
    }
    createTable(database, "data", columns, decimalAffinity);
}

QueryPlan planQuery(const std::string& query, const Suite& suite) {
    return QueryPlanner(query, suite).buildPlan();
}

std::optional<int> findRowColumn(const Database::Statement& query) {
    const std::vector<std::string> names = query.getColumnNames();
    const auto row = std::ranges::find(names, "_row", toNameKey);
    return row == names.end() ? std::nullopt : std::optional(static_cast<int>(row - names.begin()));
}

}  // namespace rowgate
