#pragma once

#include "model/base/sqlite.h"
#include "model/suite/suite.h"

namespace rowgate {

// Static analysis of a `sql` test's query, and creation of the tables that it runs on.

struct SqlColumn {
    std::string name;
    Type type = Type::Text;
};

std::string quoteSqlName(std::string_view name);
void createTable(const Database& database, std::string_view name, const std::vector<SqlColumn>& columns,
                 std::string_view decimalAffinity = "REAL");
/// Creates `data`, with `_row` and each column of the schema that a query may read.
void createDataTable(const Database& database, const Suite& suite, std::string_view decimalAffinity = "REAL");
bool isQueryable(const Suite& suite, std::size_t column);

struct QueryPlan {
    std::vector<std::size_t> namedColumns;   // Schema columns that the query text names.
    std::vector<std::size_t> loadedColumns;  // Also those read through `*` or a join by name.
    std::vector<std::size_t> lookups;
    std::optional<int> rowColumn;
};

/// Reads no data, so every lookup column is assumed to exist. Throws unless `query` is a single valid `SELECT`.
QueryPlan planQuery(const std::string& query, const Suite& suite);

std::optional<int> findRowColumn(const Database::Statement& query);

}  // namespace rowgate
