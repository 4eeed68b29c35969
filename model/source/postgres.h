#pragma once

#include <functional>
#include <memory>

#include "model/base/progress.h"
#include "model/source/address.h"
#include "model/source/read_options.h"
#include "model/source/spool/read_context.h"
#include "model/source/sql_column_type.h"

struct pg_conn;
struct pg_result;

namespace rowgate {

/// One read-only snapshot transaction. Any error, including a lost connection, throws `ErrorListException`.
/// Cancellation stops the query on the server. Not thread-safe.
class PostgresConnection {
public:
    using Texts = std::vector<std::string>;
    struct Column {
        std::string name;
        SqlColumnType sqlType;
    };

    /// A table, a view or a query.
    struct Selection {
        std::string from;  // SQL.
        std::vector<Column> columns{};
        std::string name{};
        Texts tableNames{};  // All selectable tables.
        bool hasCtid = false;

        /// `from`, with its columns named c0, c1 and so on.
        [[nodiscard]] std::string getPositionalSql() const;
    };

    /// Statements that start the transaction and make value formats independent of server settings.
    static Texts getSetupStatements();

    PostgresConnection(const Address& address, Progress& progress);

    /// Whether libpq would find a password in `address`. Throws if it is not a URI that libpq accepts.
    static bool hasPassword(const std::string& address);

    /// The table named by `address`, or else by `options`. It must be on this server.
    Selection selectTable(const Address& address, const ReadOptions& options);
    /// Returns null as empty text.
    std::vector<Texts> queryRows(const std::string& sql);
    /// Calls `callback` with each row of `sql` as a line in COPY's text format.
    void copyRows(const std::string& sql, const std::function<void(std::string_view)>& callback);

private:
    struct Closer {
        void operator()(pg_conn* connection) const;
    };
    using ResultPtr = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    ResultPtr execute(const std::string& sql);
    ResultPtr readResult();
    void waitForInput();
    [[noreturn]] void fail(const pg_result* result = nullptr) const;

    std::string server_;
    Progress& progress_;
    std::unique_ptr<pg_conn, Closer> connection_;
};

}  // namespace rowgate
