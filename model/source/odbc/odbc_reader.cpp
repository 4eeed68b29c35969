#include <sql.h>
#include <sqlext.h>

#include <QString>
#include <QtGlobal>
#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <condition_variable>
#include <map>
#include <thread>
#include <tuple>

#include "model/base/text.h"
#include "model/source/address.h"
#include "model/source/table_reader.h"
#include "model/value/number_format.h"

namespace rowgate {

namespace {

SQLWCHAR* toWide(const QString& text) {
    return const_cast<SQLWCHAR*>(text.utf16());  // The calls only read it.
}

std::string toUtf8(const SQLWCHAR* text, qsizetype size = -1) {
    return QString::fromUtf16(reinterpret_cast<const char16_t*>(text), size).toStdString();
}

class OdbcHandle {
public:
    OdbcHandle(SQLSMALLINT kind, SQLHANDLE parent, const Address& address) : kind_(kind), address_(address) {
        SQLAllocHandle(kind, parent, &handle_);
    }
    OdbcHandle(const OdbcHandle&) = delete;
    OdbcHandle& operator=(const OdbcHandle&) = delete;
    ~OdbcHandle() {
        if (kind_ == SQL_HANDLE_DBC) {
            SQLEndTran(kind_, handle_, SQL_ROLLBACK);
            SQLDisconnect(handle_);
        }
        SQLFreeHandle(kind_, handle_);
    }

    [[nodiscard]] SQLHANDLE get() const { return handle_; }

    /// Returns false for SQL_NO_DATA. Throws on an error.
    bool checkStatus(SQLRETURN status) const {
        if (SQL_SUCCEEDED(status) || status == SQL_NO_DATA) return status != SQL_NO_DATA;
        std::array<SQLWCHAR, 6> state{};
        std::array<SQLWCHAR, 1024> buffer{};
        SQLGetDiagRecW(kind_, handle_, 1, state.data(), nullptr, buffer.data(), buffer.size() - 1, nullptr);
        const bool isConnection = kind_ == SQL_HANDLE_DBC;
        QString reason = QString::fromStdString(toUtf8(buffer.data())).simplified();
        // A driver may echo the connection string.
        if (const QString password = getPassword(address_); !password.isEmpty()) reason.replace(password, "***");
        throw ErrorListException(
            {.text = (isConnection ? Message::tr("No connection through ODBC: %1")
                                   : Message::tr("The ODBC source did not finish, so the table is not checked: %1"))
                         .arg(reason.toStdString()),
             .file = address_.server,
             .cause = isConnection ? Error::Cause::Connection : Error::Cause::Other});
    }

    static QString getPassword(const Address& address) {
        const QString entered = QString::fromStdString(address.getPassword());
        return entered.isEmpty() ? qEnvironmentVariable("ROWGATE_ODBC_PASSWORD") : entered;
    }

private:
    SQLSMALLINT kind_;
    const Address& address_;
    SQLHANDLE handle_ = nullptr;
};

/// One connection with one statement, in a transaction that is rolled back.
class OdbcConnection {
public:
    OdbcConnection(const Address& address, Progress& progress) : environment_(SQL_HANDLE_ENV, nullptr, address) {
        SQLSetEnvAttr(environment_.get(), SQL_ATTR_ODBC_VERSION, toAttribute(SQL_OV_ODBC3), 0);
        const OdbcHandle& connection = connection_.emplace(SQL_HANDLE_DBC, environment_.get(), address);
        SQLSetConnectAttrW(connection.get(), SQL_ATTR_LOGIN_TIMEOUT, toAttribute(10), 0);
        connection.checkStatus(SQLDriverConnectW(connection.get(), nullptr, toWide(buildConnectionString(address)),
                                                 SQL_NTS, nullptr, 0, nullptr, SQL_DRIVER_NOPROMPT));
        // Not every driver supports these.
        SQLSetConnectAttrW(connection.get(), SQL_ATTR_ACCESS_MODE, toAttribute(SQL_MODE_READ_ONLY), 0);
        SQLSetConnectAttrW(connection.get(), SQL_ATTR_AUTOCOMMIT, toAttribute(SQL_AUTOCOMMIT_OFF), 0);
        statement_.emplace(SQL_HANDLE_STMT, connection.get(), address);
        std::ignore = tryInvoke([&] { execute("SET TRANSACTION READ ONLY"); });
        if (isPostgres()) execute("SET TIME ZONE 'UTC'");
        if (getInfo(SQL_DRIVER_NAME).starts_with("psqlodbca")) {
            throw ErrorListException(
                {.text = Message::tr("PostgreSQL's ANSI driver cannot return Unicode text. Use the driver "
                                     "“PostgreSQL Unicode”."),
                 .file = address.server,
                 .cause = Error::Cause::Connection});
        }
        isSqlite_ = getInfo(SQL_DBMS_NAME) == "SQLite";
        cancelThread_ = std::jthread([this, &progress](const std::stop_token& stop) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(50),
                                                           [&] { return stop.stop_requested(); })) {
                if (progress.isCancelled()) SQLCancel(getStatement());
            }
        });
    }

    void execute(const std::string& sql) {
        SQLFreeStmt(getStatement(), SQL_CLOSE);
        statement_->checkStatus(SQLExecDirectW(getStatement(), toWide(QString::fromStdString(sql)), SQL_NTS));
    }

    [[nodiscard]] bool isPostgres() const { return getInfo(SQL_DBMS_NAME) == "PostgreSQL"; }

    bool fetchRow() { return statement_->checkStatus(SQLFetch(getStatement())); }

    /// Each table's schema and name.
    std::vector<std::pair<std::string, std::string>> listTables() {
        SQLFreeStmt(getStatement(), SQL_CLOSE);
        statement_->checkStatus(
            SQLTablesW(getStatement(), nullptr, 0, nullptr, 0, nullptr, 0, toWide("TABLE,VIEW"), SQL_NTS));
        std::vector<std::pair<std::string, std::string>> result;
        while (fetchRow()) {
            std::string schema = readText(1);
            result.emplace_back(std::move(schema), readText(2));
        }
        return result;
    }

    [[nodiscard]] std::string quoteName(const std::string& text) const {
        const std::string quoteChar = getInfo(SQL_IDENTIFIER_QUOTE_CHAR);
        return trimWhitespace(quoteChar).empty() ? text : quoteSql(text, quoteChar.front());
    }

    struct Column {
        std::string name;
        SQLSMALLINT type = 0;
        bool isMoney = false;  // PostgreSQL's money type, which its driver reports as a double.
    };

    [[nodiscard]] std::vector<Column> describeColumns() const {
        SQLSMALLINT count = 0;
        statement_->checkStatus(SQLNumResultCols(getStatement(), &count));
        std::vector<Column> result(static_cast<std::size_t>(count));
        for (SQLUSMALLINT ordinal = 1; Column& column : result) {
            std::array<SQLWCHAR, 1024> buffer{};
            statement_->checkStatus(SQLDescribeColW(getStatement(), ordinal, buffer.data(), buffer.size() - 1, nullptr,
                                                    &column.type, nullptr, nullptr, nullptr));
            column.name = toUtf8(buffer.data());
            buffer.fill(0);
            SQLColAttributeW(getStatement(), ordinal, SQL_DESC_TYPE_NAME, buffer.data(), buffer.size(), nullptr,
                             nullptr);
            column.isMoney = isPostgres() && toUtf8(buffer.data()) == "money";
            if (column.isMoney) column.type = SQL_NUMERIC;
            ++ordinal;
        }
        return result;
    }

    void writeCell(SpoolWriter& writer, std::size_t position, const Column& column) {
        if (isSqlite_ && isNumeric(column.type)) {
            writeUncheckedNumber(writer, position, column.type);
            return;
        }
        switch (column.type) {
        case SQL_DOUBLE:
        case SQL_FLOAT:
            if (const auto value = readFixed<double>(position, SQL_C_DOUBLE)) writer.writeNumber(position, *value);
            break;
        case SQL_REAL:
            if (const auto value = readFixed<float>(position, SQL_C_FLOAT)) {
                std::array<char, 32> digits{};
                writer.writeCell(position, SourceCellType::Number,
                                 {digits.data(), std::to_chars(digits.begin(), digits.end(), *value).ptr});
            }
            break;
        case SQL_BIT:
            if (const auto value = readFixed<std::uint8_t>(position, SQL_C_BIT))
                writer.writeCell(position, SourceCellType::Boolean, *value != 0 ? "true" : "false");
            break;
        case SQL_TINYINT:
        case SQL_SMALLINT:
        case SQL_INTEGER:
        case SQL_BIGINT:
        case SQL_NUMERIC:
        case SQL_DECIMAL: {
            // As text, which is exact. A driver may take its decimal mark from the locale.
            std::string digits = readText(position);
            std::ranges::replace(digits, ',', '.');
            writer.writeCell(position, SourceCellType::Number, digits);
            break;
        }
        case SQL_TYPE_DATE:
        case SQL_TYPE_TIME:
        case SQL_TYPE_TIMESTAMP:
            writer.writeCell(position, SourceCellType::DateTime, readText(position));
            break;
        default:
            writer.writeCell(position, SourceCellType::Text, readText(position));
        }
    }

private:
    static bool isNumeric(SQLSMALLINT type) {
        return (type >= SQL_NUMERIC && type <= SQL_DOUBLE) || type == SQL_TINYINT || type == SQL_BIGINT ||
               type == SQL_BIT;
    }

    /// Any column of SQLite can hold any value, and its driver would convert `12 kg` to 12.
    void writeUncheckedNumber(SpoolWriter& writer, std::size_t position, SQLSMALLINT type) {
        const std::string cell = readText(position);
        const std::optional<Decimal> number = parsePlainNumber(cell);
        if (type == SQL_BIT && (cell == "0" || cell == "1")) {
            writer.writeCell(position, SourceCellType::Boolean, cell == "1" ? "true" : "false");
        } else if (number && cell.find_first_of(".eE") != std::string::npos) {
            writer.writeNumber(position, number->toDouble());
        } else {
            writer.writeCell(position, number ? SourceCellType::Number : SourceCellType::Text, cell);
        }
    }

    static SQLPOINTER toAttribute(std::uintptr_t value) {
        return reinterpret_cast<SQLPOINTER>(value);  // NOLINT(performance-no-int-to-ptr): required by ODBC
    }

    static QString buildConnectionString(const Address& address) {
        QString text = QString::fromStdString(address.server.substr(address.server.find(':') + 1));
        if (!text.contains('=')) text.prepend("DSN=");
        if (!text.endsWith(';')) text += ';';
        // Without these, PostgreSQL's driver buffers the whole table. Other drivers ignore them.
        for (const QString option : {"UseDeclareFetch=1;", "Fetch=10000;", "BoolsAsChar=0;"}) {
            if (!text.contains(';' + option.section('=', 0, 0) + '=', Qt::CaseInsensitive)) text += option;
        }
        QString password = OdbcHandle::getPassword(address);
        return password.isEmpty() ? text : text + "PWD={" + password.replace('}', "}}") + "};";
    }

    [[nodiscard]] SQLHANDLE getStatement() const { return statement_->get(); }

    [[nodiscard]] std::string getInfo(SQLUSMALLINT infoType) const {
        std::array<SQLWCHAR, 256> buffer{};
        SQLGetInfoW(connection_->get(), infoType, buffer.data(), buffer.size(), nullptr);
        return toUtf8(buffer.data());
    }

    template <class Value>
    [[nodiscard]] std::optional<Value> readFixed(std::size_t position, SQLSMALLINT type) const {
        Value value{};
        SQLLEN size = 0;
        statement_->checkStatus(
            SQLGetData(getStatement(), static_cast<SQLUSMALLINT>(position + 1), type, &value, sizeof value, &size));
        return size == SQL_NULL_DATA ? std::nullopt : std::optional(value);
    }

    std::string readText(std::size_t position) {
        constexpr SQLLEN chunkLength = 4096;  // In characters, including the terminator.
        for (SQLLEN filled = 0;; filled += chunkLength - 1) {
            characters_.resize(std::max(characters_.size(), static_cast<std::size_t>(filled + chunkLength)));
            SQLLEN bytes = 0;
            statement_->checkStatus(SQLGetData(getStatement(), static_cast<SQLUSMALLINT>(position + 1), SQL_C_WCHAR,
                                               &characters_[filled], chunkLength * 2, &bytes));
            if (bytes == SQL_NULL_DATA) return {};
            if (bytes != SQL_NO_TOTAL && bytes < chunkLength * 2) return toUtf8(characters_.data(), filled + bytes / 2);
        }
    }

    OdbcHandle environment_;
    std::optional<OdbcHandle> connection_;
    std::optional<OdbcHandle> statement_;
    std::vector<SQLWCHAR> characters_;
    bool isSqlite_ = false;
    std::jthread cancelThread_;
};

/// PostgreSQL's driver would drop an offset, and turn `infinity` or a year BC into an ordinary date, and round money.
std::string addExactCasts(const std::string& select, const std::vector<OdbcConnection::Column>& columns) {
    std::vector<std::string> names;
    std::vector<std::string> cells;
    for (const OdbcConnection::Column& column : columns) {
        names.push_back("c" + std::to_string(names.size()));
        const bool isTemporal = column.type >= SQL_TYPE_DATE && column.type <= SQL_TYPE_TIMESTAMP;
        cells.push_back(names.back() + (isTemporal ? "::text" : column.isMoney ? "::numeric" : ""));
    }
    return "SELECT " + join(cells) + " FROM (\n" + select + "\n) AS q(" + join(names) + ")";
}

std::string buildSelect(OdbcConnection& source, const Address& address, const ReadOptions& options,
                        TableSchema& tableSchema) {
    std::string query = getQuery(address, options);
    if (query.contains(';'))
        throw ErrorListException(
            {Message::tr("A query through ODBC must be one statement, with no semicolon in it."), address.server});
    if (!query.empty()) return query;
    const auto tables = source.listTables();
    std::map<std::string, int> nameCounts;
    for (const auto& [schema, name] : tables) ++nameCounts[name];
    std::string requested = address.table.empty() ? options.sheet : address.table;
    for (const auto& [schema, name] : tables) {
        const std::string qualified = join({schema, name}, ".");
        tableSchema.sheets.push_back(nameCounts[name] == 1 ? name : qualified);
        if (qualified == requested) requested = tableSchema.sheets.back();
    }
    const std::size_t selected = findTableIndex(address, requested, tableSchema.sheets);
    tableSchema.sheet = tableSchema.sheets[selected];
    const auto& [schema, name] = tables[selected];
    return "SELECT * FROM " + (schema.empty() ? "" : source.quoteName(schema) + ".") + source.quoteName(name);
}

TableSchema readOdbc(const ReadContext& context) {
    const Address address = Address::parse(context.path);
    context.progress.beginStage(Progress::Stage::Reading, 0);
    OdbcConnection source(address, context.progress);
    TableSchema tableSchema{"odbc"};
    const Result<void> result = tryInvoke([&] {
        const std::string select = buildSelect(source, address, context.options, tableSchema);
        source.execute(source.isPostgres() ? "SELECT * FROM (\n" + select + "\n) AS q LIMIT 0" : select);
        const std::vector<OdbcConnection::Column> columns = source.describeColumns();
        if (columns.empty()) context.fail(Message::tr("The table has no columns."));
        tableSchema.width = columns.size();
        std::ranges::transform(columns, std::back_inserter(tableSchema.headers.emplace()),
                               &OdbcConnection::Column::name);
        if (source.isPostgres()) source.execute(addExactCasts(select, columns));
        SpoolWriter writer(context);
        const std::vector<bool> projection = context.getProjection(*tableSchema.headers);
        while (source.fetchRow()) {
            for (std::size_t position = 0; position < columns.size(); ++position) {
                if (projection[position]) source.writeCell(writer, position, columns[position]);
            }
            writer.endRow();
            writer.flush();
        }
        writer.flush(true);
    });
    context.progress.advance();  // Throws if cancelled, which a driver reports as an error.
    if (!result) throw ErrorListException(result.error());
    return tableSchema;
}

bool isOdbcSource(const SourceProbe& probe) {
    return probe.addressKind == Address::Kind::Odbc;
}

}  // namespace

TableReader createOdbcReader() {
    return {.accepts = isOdbcSource, .read = readOdbc, .supportsQuery = true};
}

}  // namespace rowgate
