#include "model/source/postgres.h"

#include <libpq-fe.h>

#include <QFunctionPointer>
#include <QLibrary>
#include <algorithm>
#include <array>
#include <flat_map>

#include "model/base/platform.h"
#include "model/base/text.h"

namespace rowgate {

namespace {

QFunctionPointer resolveLibpqSymbol(const char* name) {
    const QFunctionPointer found = QLibrary::resolve("pq", 5, name);
    if (found == nullptr)
        throw ErrorListException({Message::tr("PostgreSQL needs the library libpq, which is not installed.")});
    return found;
}

// libpq is loaded when it is first needed. Linking it would add a third to the time of a run on a small file.
#define LIBPQ(name)                                                                               \
    [] {                                                                                          \
        static const auto found = reinterpret_cast<decltype(&(name))>(resolveLibpqSymbol(#name)); \
        return found;                                                                             \
    }()

SqlColumnType toSqlColumnType(Oid type) {
    // The OIDs of the built-in types never change.
    static const std::flat_map<Oid, SqlColumnType> builtInTypes{
        {25, SqlColumnType::Text},      {1043, SqlColumnType::Text},          {20, SqlColumnType::Integer},
        {21, SqlColumnType::Integer},   {23, SqlColumnType::Integer},         {700, SqlColumnType::Float},
        {701, SqlColumnType::Float},    {1700, SqlColumnType::Numeric},       {790, SqlColumnType::Money},
        {16, SqlColumnType::Boolean},   {1082, SqlColumnType::Date},          {1083, SqlColumnType::Time},
        {1184, SqlColumnType::Instant}, {1114, SqlColumnType::LocalTimestamp}};
    return builtInTypes.contains(type) ? builtInTypes.at(type) : SqlColumnType::Other;
}

constexpr std::string_view listTablesSql = R"(
SELECT CASE WHEN pg_table_is_visible(c.oid) THEN c.relname ELSE nspname || '.' || relname END,
       nspname || '.' || relname, format('%I.%I', nspname, relname), relkind IN ('r', 'm')
FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
WHERE relkind IN ('r', 'm', 'v', 'p', 'f') AND nspname !~ '^(pg_|information_schema$)'
ORDER BY NOT pg_table_is_visible(c.oid), 2)";

}  // namespace

void PostgresConnection::Closer::operator()(pg_conn* connection) const {
    if (LIBPQ(PQtransactionStatus)(connection) == PQTRANS_ACTIVE) {
        std::array<char, 256> ignored{};
        const std::unique_ptr<PGcancel, void (*)(PGcancel*)> cancel(LIBPQ(PQgetCancel)(connection),
                                                                    LIBPQ(PQfreeCancel));
        LIBPQ(PQcancel)(cancel.get(), ignored.data(), ignored.size());
    }
    LIBPQ(PQfinish)(connection);
}

std::string PostgresConnection::Selection::getPositionalSql() const {
    Texts aliases;
    while (aliases.size() < columns.size()) aliases.push_back("c" + std::to_string(aliases.size()));
    return "(SELECT * FROM " + from + ") AS placed(" + join(aliases) + ")";
}

bool PostgresConnection::hasPassword(const std::string& address) {
    // The table's name follows a `#`, unless that is part of the password.
    return std::ranges::any_of(std::array{address, address.substr(0, address.find('#'))}, [](const std::string& uri) {
        const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
            LIBPQ(PQconninfoParse)(uri.c_str(), nullptr), LIBPQ(PQconninfoFree));
        // libpq's parse error repeats the URI, so it is not reported.
        if (!options && !uri.contains('#'))
            throw ErrorListException(
                {Message::tr("The address is not a valid PostgreSQL URI. Write it as "
                             "postgresql://user@host:5432/database#table, without a password.")});
        for (const PQconninfoOption* option = options.get(); options && option->keyword != nullptr; ++option) {
            if (option->val != nullptr && std::string_view(option->dispchar) == "*") return true;
        }
        return false;
    });
}

PostgresConnection::Texts PostgresConnection::getSetupStatements() {
    return {"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            "SET LOCAL standard_conforming_strings = on",
            "SET LOCAL DateStyle = ISO",
            "SET LOCAL TimeZone = UTC",
            "SET LOCAL extra_float_digits = 3",
            "SET LOCAL synchronize_seqscans = off"};
}

PostgresConnection::PostgresConnection(const Address& address, Progress& progress)
    : server_(address.server), progress_(progress) {
    const std::string password = address.getPassword();
    // Keys before `dbname` are defaults that the address can override.
    const std::array<const char*, 9> keys{"connect_timeout",
                                          "keepalives_idle",
                                          "keepalives_interval",
                                          "keepalives_count",
                                          "fallback_application_name",
                                          "dbname",
                                          "client_encoding",
                                          "password",
                                          nullptr};
    const std::array<const char*, 9> values{
        "10", "30", "10", "3", "rowgate", server_.c_str(), "UTF8", password.c_str(), nullptr};
    connection_.reset(LIBPQ(PQconnectdbParams)(keys.data(), values.data(), 1));
    if (LIBPQ(PQstatus)(connection_.get()) != CONNECTION_OK) {
        throw ErrorListException({.text = Message::tr("No connection to PostgreSQL: %1")
                                              .arg(trimWhitespace(LIBPQ(PQerrorMessage)(connection_.get()))),
                                  .file = server_,
                                  .cause = Error::Cause::Connection});
    }
    LIBPQ(PQsetNoticeProcessor)(connection_.get(), [](void*, const char*) {}, nullptr);
    if (LIBPQ(PQsendQuery)(connection_.get(), join(getSetupStatements(), ";").c_str()) == 0) fail();
    while (readResult()) {
    }
}

void PostgresConnection::fail(const pg_result* result) const {
    // Only the primary message: the details may quote cells.
    const char* reason = LIBPQ(PQresultErrorField)(result, PG_DIAG_MESSAGE_PRIMARY);
    throw ErrorListException(
        {Message::tr("PostgreSQL did not finish, so the table is not checked: %1")
             .arg(trimWhitespace(reason != nullptr ? reason : LIBPQ(PQerrorMessage)(connection_.get()))),
         server_});
}

void PostgresConnection::waitForInput() {
    do {
        progress_.advance();
    } while (!platform::waitUntilReadable(LIBPQ(PQsocket)(connection_.get()), 50));
    if (LIBPQ(PQconsumeInput)(connection_.get()) == 0) fail();
}

PostgresConnection::ResultPtr PostgresConnection::readResult() {
    while (LIBPQ(PQisBusy)(connection_.get()) != 0) waitForInput();
    ResultPtr result(LIBPQ(PQgetResult)(connection_.get()), LIBPQ(PQclear));
    const ExecStatusType status = LIBPQ(PQresultStatus)(result.get());
    if (result && status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK && status != PGRES_COPY_OUT)
        fail(result.get());
    return result;
}

PostgresConnection::ResultPtr PostgresConnection::execute(const std::string& sql) {
    // This call takes one statement only, so a query cannot end the read-only transaction.
    if (LIBPQ(PQsendQueryParams)(connection_.get(), sql.c_str(), 0, nullptr, nullptr, nullptr, nullptr, 0) == 0) fail();
    ResultPtr result = readResult();
    if (!result) fail();
    while (LIBPQ(PQresultStatus)(result.get()) != PGRES_COPY_OUT && readResult()) {
    }
    return result;
}

std::vector<PostgresConnection::Texts> PostgresConnection::queryRows(const std::string& sql) {
    const ResultPtr result = execute(sql);
    std::vector<Texts> rows(static_cast<std::size_t>(LIBPQ(PQntuples)(result.get())));
    for (int row = 0; Texts& cells : rows) {
        for (int column = 0; column < LIBPQ(PQnfields)(result.get()); ++column)
            cells.emplace_back(LIBPQ(PQgetvalue)(result.get(), row, column));
        ++row;
    }
    return rows;
}

void PostgresConnection::copyRows(const std::string& sql, const std::function<void(std::string_view)>& callback) {
    execute("COPY (" + sql + ") TO STDOUT");
    for (int size = 0; size != -1;) {
        char* bytes = nullptr;
        size = LIBPQ(PQgetCopyData)(connection_.get(), &bytes, 1);
        const std::unique_ptr<void, void (*)(void*)> owner(bytes, LIBPQ(PQfreemem));
        if (size > 0) callback({bytes, static_cast<std::size_t>(size - 1)});
        if (size == 0) waitForInput();
        if (size < -1) fail();
    }
    // Only the final result confirms that all rows were received.
    if (!readResult()) fail();
    while (readResult()) {
    }
}

PostgresConnection::Selection PostgresConnection::selectTable(const Address& address, const ReadOptions& options) {
    Selection selection{"(\n" + getQuery(address, options) + "\n) AS query"};
    const std::vector<Texts> tables = queryRows(std::string(listTablesSql));
    std::string requested = address.table.empty() ? options.sheet : address.table;
    for (const Texts& table : tables) {
        selection.tableNames.push_back(table[0]);
        if (table[1] == requested) requested = table[0];
    }
    if (options.query.empty()) {
        const Texts& table = tables[findTableIndex(address, requested, selection.tableNames)];
        std::tie(selection.name, selection.from, selection.hasCtid) = std::tuple(table[0], table[2], table[3] == "t");
    }
    const ResultPtr emptyResult = execute("SELECT * FROM " + selection.from + " LIMIT 0");
    for (int column = 0; column < LIBPQ(PQnfields)(emptyResult.get()); ++column)
        selection.columns.push_back(
            {LIBPQ(PQfname)(emptyResult.get(), column), toSqlColumnType(LIBPQ(PQftype)(emptyResult.get(), column))});
    if (selection.columns.empty()) throw ErrorListException({Message::tr("The table has no columns."), server_});
    return selection;
}

}  // namespace rowgate
