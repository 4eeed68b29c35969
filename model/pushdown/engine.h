#pragma once

#include "model/source/table.h"
#include "model/sql/scan.h"

namespace rowgate {

/// Runs SQL where the data is stored. Throws `ErrorListException` on error. Not thread-safe.
class Engine {
public:
    struct OpenedTable {
        sql::Relation relation;
        Table table;  // Layout only; no rows.
    };

    virtual ~Engine() = default;

    [[nodiscard]] virtual sql::Target getTarget() const = 0;
    /// A lookup that the engine cannot read is embedded in the query.
    [[nodiscard]] virtual bool canRead(const Path& lookup) const = 0;
    virtual OpenedTable openTable(const Path& table, const ReadOptions& options) = 0;
    virtual sql::Rows runQuery(const std::string& sql) = 0;
    /// The setup statements that it has run so far.
    [[nodiscard]] virtual std::vector<std::string> getSetupSql() const = 0;
};

/// Connects to the PostgreSQL server of `table`.
std::unique_ptr<Engine> createDatabaseEngine(const Path& table, Progress& progress);
/// Runs no queries, and assumes that every table has the requested columns, as text.
std::unique_ptr<Engine> createDryRunEngine(sql::Target target, Progress& progress);

Table createEmptyTable(const Path& path, std::vector<std::string> headers, Progress& progress, std::string name = "");

}  // namespace rowgate
