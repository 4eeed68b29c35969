#pragma once

#include <deque>
#include <functional>
#include <map>

#include "model/pushdown/engine.h"
#include "model/sql/row_query.h"
#include "model/sql/totals_query.h"

namespace rowgate {

/// Compiles a suite to SQL queries and runs them on an engine.
class PushDown {
public:
    /// Throws one error for each unsupported test. With `keepsRows`, Spark retains the flagged rows for the outputs.
    PushDown(const Suite& suite, Engine& engine, const Path& table, bool keepsRows, Progress& progress);

    /// The SQL that `measure` would run.
    [[nodiscard]] std::string buildScript() const;
    /// Throws if the data exceeds a limit of the engine. Call at most once.
    Measurement measure();

    [[nodiscard]] const std::shared_ptr<const Table>& getTable() const { return table_; }
    [[nodiscard]] sql::RowQuery& getRowQuery() { return *rowQuery_; }

    static constexpr std::string_view rowsViewName = "rowgate_rows";

private:
    struct Query {
        std::string subject;
        std::string sql;
        sql::Scan* scan;  // Each result row starts with this scan's flag words.
        std::function<void(const sql::Rows&)> onRows;
    };

    void addTest(std::size_t index);
    void addLookupRowCount(std::size_t index);
    void addTotals(std::size_t index, const Aggregation& aggregation);
    sql::LookupScan& scanLookup(std::size_t index);
    void addCount(const std::string& subject, sql::Scan& scan, std::function<void(std::uint64_t)> callback);
    void checkLimits(sql::Scan& scan, const sql::Rows& rows);
    void addNotices();
    [[nodiscard]] Error createError(const Message& reason) const;

    const Suite& suite_;
    Engine& engine_;
    Progress& progress_;
    bool keepsRows_;
    std::shared_ptr<const Table> table_;
    sql::Relation relation_;
    std::map<std::string, sql::Relation> lookups_;  // By name: the lookups that the engine reads itself.
    Measurement measurement_;
    std::optional<sql::RowQuery> rowQuery_;
    std::deque<sql::SuiteScan> scans_;
    std::deque<sql::LookupScan> lookupScans_;
    std::deque<sql::TotalsQuery> totals_;
    std::vector<Query> queries_;
};

/// The SQL that `target` would run for `suite` if every column were stored as text.
std::string buildDryRunScript(const Suite& suite, sql::Target target, Progress& progress);

}  // namespace rowgate
