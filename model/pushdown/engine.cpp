#include "model/pushdown/engine.h"

#include "model/pushdown/spark.h"
#include "model/source/postgres.h"

namespace rowgate {

namespace {

class DatabaseEngine final : public Engine {
public:
    DatabaseEngine(const Address& address, Progress& progress)
        : server_(address.server), progress_(progress), connection_(address, progress) {
        const auto isSupported = connection_.queryRows(
            "SELECT current_setting('server_encoding') = 'UTF8' AND current_setting('server_version_num')::int >= "
            "140000");
        if (isSupported.at(0).at(0) != "t")
            throw ErrorListException(
                {Message::tr("--engine database needs PostgreSQL 14 or later, and a database in UTF8."), server_});
        connection_.queryRows(std::string(disableJitSql));
    }

    [[nodiscard]] sql::Target getTarget() const override { return sql::Target::Postgres; }
    [[nodiscard]] bool canRead(const Path& lookup) const override { return Address::parse(lookup).server == server_; }
    sql::Rows runQuery(const std::string& sql) override { return connection_.queryRows(sql); }

    [[nodiscard]] std::vector<std::string> getSetupSql() const override {
        std::vector<std::string> statements = PostgresConnection::getSetupStatements();
        statements.emplace_back(disableJitSql);
        return statements;
    }

    OpenedTable openTable(const Path& table, const ReadOptions& options) override {
        if (options.skipLastRows.value_or(0) > 0 || options.skipTotalRow)
            throw ErrorListException({Message::tr("A PostgreSQL table has no row order, so skip_last_rows does not "
                                                  "apply. Exclude the rows with a query."),
                                      table.string()});
        const PostgresConnection::Selection selection = connection_.selectTable(Address::parse(table), options);
        // A query may return duplicate column names.
        sql::Relation relation{.from = selection.name.empty() ? selection.getPositionalSql() : selection.from,
                               .rowOrder = selection.hasCtid ? "ctid" : ""};
        std::vector<std::string> headers;
        for (const PostgresConnection::Column& column : selection.columns) {
            relation.columns.push_back({selection.name.empty() ? "c" + std::to_string(headers.size())
                                                               : sql::quoteName(getTarget(), column.name),
                                        column.sqlType});
            headers.push_back(column.name);
        }
        return {std::move(relation), createEmptyTable(table, std::move(headers), progress_, selection.name)};
    }

private:
    // JIT compilation of a query this large costs more time than it saves.
    static constexpr std::string_view disableJitSql = "SET LOCAL jit = off";

    std::string server_;
    Progress& progress_;
    PostgresConnection connection_;
};

class DryRunEngine final : public Engine {
public:
    DryRunEngine(sql::Target target, Progress& progress) : target_(target), progress_(progress) {}

    [[nodiscard]] sql::Target getTarget() const override { return target_; }
    [[nodiscard]] bool canRead(const Path& /*lookup*/) const override { return true; }
    sql::Rows runQuery(const std::string& /*sql*/) override {
        throw std::logic_error("An engine on paper runs nothing.");
    }
    [[nodiscard]] std::vector<std::string> getSetupSql() const override {
        return isSpark() ? Spark::getSettings() : PostgresConnection::getSetupStatements();
    }

    OpenedTable openTable(const Path& table, const ReadOptions& options) override {
        const Address address = Address::parse(table);
        const std::string name = !address.table.empty()                           ? address.table
                                 : address.isDatabase() && !options.sheet.empty() ? options.sheet
                                                                                  : getLocalPath(table).stem().string();
        sql::Relation relation{address.isDatabase() && !options.query.empty()
                                   ? "(\n" + getQuery(address, options) + "\n) AS query"
                                   : sql::quoteTableName(target_, name)};
        std::vector<std::string> headers;
        for (const std::vector<std::string>& names : options.expectedNames) {
            const std::string column = sql::quoteName(target_, headers.emplace_back(names.back()));
            relation.columns.push_back(
                {"CAST(" + column + (isSpark() ? " AS STRING)" : " AS TEXT)"), SqlColumnType::Text});
        }
        return {std::move(relation), createEmptyTable(table, std::move(headers), progress_)};
    }

private:
    [[nodiscard]] bool isSpark() const { return target_ == sql::Target::Spark; }

    sql::Target target_;
    Progress& progress_;
};

}  // namespace

std::unique_ptr<Engine> createDatabaseEngine(const Path& table, Progress& progress) {
    const Address address = Address::parse(table);
    if (address.kind != Address::Kind::Postgres)
        throw ErrorListException(
            {Message::tr("--engine database needs a table in PostgreSQL, such as postgresql://host/shop#orders."),
             table.string()});
    return std::make_unique<DatabaseEngine>(address, progress);
}

std::unique_ptr<Engine> createDryRunEngine(sql::Target target, Progress& progress) {
    return std::make_unique<DryRunEngine>(target, progress);
}

Table createEmptyTable(const Path& path, std::vector<std::string> headers, Progress& progress, std::string name) {
    const std::size_t width = headers.size();
    return {std::make_shared<const Source>(path, "",
                                           TableSchema{"elsewhere", width, std::move(headers), {}, std::move(name)}),
            {},
            progress};
}

}  // namespace rowgate
