#include <QThread>
#include <future>
#include <tuple>

#include "model/base/sqlite.h"
#include "model/base/text.h"
#include "model/source/table.h"
#include "tests/support/orders_fixture.h"
#include "tests/support/postgres_server.h"

namespace rowgate::test {

namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Databases : public OrdersFixture {
protected:
    [[nodiscard]] nlohmann::json previewRows(Strings arguments) const {
        arguments.insert(arguments.begin(), {"preview", "--json"});
        const ProcessResult process = scratch.runCli(arguments);
        return process.exitCode == 0 ? nlohmann::json::parse(process.out)["rows"] : nlohmann::json(process.err);
    }

    void waitForQuery(const std::string& text) const {
        for (int attempt = 0; attempt < 500 && countRunningQueries(text) == "0\n"; ++attempt) QThread::msleep(10);
    }

    [[nodiscard]] std::string countRunningQueries(const std::string& text, const std::string& expression = "*") const {
        return server.runSql(
            "SELECT count(" + expression +
            ") FROM pg_stat_activity WHERE state = 'active' AND wait_event = 'PgSleep' AND query LIKE '%" + text +
            "%'");
    }

    PostgresServer server;
};

TEST_F(Databases, OrdersGiveExpectedCountsOnEveryAccessPath) {
    server.loadCsv("orders", *scratch.readFile("orders.csv"));
    expectCounts({server.getAddress("orders"), "--out", "out"});
    expectCounts({server.getOdbcAddress("public.orders")});
    expectCounts({server.getAddress(), "--query", "SELECT * FROM orders -- all of them"});
    const auto result =
        expectCounts({server.getAddress(), "--sheet", "ORDERS", "--engine", "database", "--report", "r.html"});
    const std::string key = result["tests"].back()["keys"][0];
    EXPECT_THAT(key, ::testing::StartsWith("ORD-"));
    EXPECT_THAT(*scratch.readFile("r.html"), HasSubstr(key));
    EXPECT_THAT(result["notices"].dump(), HasSubstr("Any one copy"));
    expectCounts({"orders.csv", "--out", "native"});
    // The server does not preserve row order.
    const auto sortLines = [&](const std::string& name) { return scratch.runProgram("sort", {name}).out; };
    EXPECT_TRUE(sortLines("out/clean.csv") == sortLines("native/clean.csv"));
    EXPECT_EQ(nlohmann::json::parse(scratch.runCli({"history", "orders.yaml", "--json"}).out).dump().find("postgresql"),
              std::string::npos);

    for (const Strings& extra : {Strings(), {server.getAddress("orders")}}) {
        Strings arguments{"export", "orders.yaml", "--to", "postgresql"};
        arguments.append_range(extra);
        EXPECT_THAT(server.runSql("", scratch.runCli(arguments).out), HasSubstr(key));
    }
}

TEST_F(Databases, ReadsCellsExactly) {
    server.runSql(
        R"(CREATE SCHEMA "s.1"; CREATE TABLE "s.1"."a""b'; --" ("x""\" numeric, f float8, r real, b bool, at timestamptz, t text);
        INSERT INTO "s.1"."a""b'; --" VALUES (12345678901234567890.123456789012345678, 0.1, 0.1, true, '2026-01-31 23:30+07', E'a\tb\\N\r\n"é😀,'),
            (NULL, NULL, NULL, NULL, NULL, NULL), (-1, 1e300, 2, false, 'infinity', repeat('ab', 5000)))");
    const std::string name = "s.1.a\"b'; --";
    nlohmann::json rows{
        {"12345678901234567890.123456789012345678", "0.1", "0.1", "true", "2026-01-31 16:30:00+00",
         "a\tb\\N\r\n\"é😀,"},
        {"", "", "", "", "", ""},
        {"-1", "1e+300", "2", "false", "infinity", server.runSql("SELECT repeat('ab', 5000)").substr(0, 10000)}};
    EXPECT_EQ(previewRows({server.getAddress(name)}), rows);

    EXPECT_EQ(previewRows({server.getOdbcAddress(name)}), rows);
    EXPECT_THAT(previewRows({server.getAddress("nothing")}).dump(), HasSubstr("has no table"));

    scratch.runProgram("python3",
                       {"-c",
                        "import sqlite3; sqlite3.connect('s.db').executescript('CREATE TABLE t (a text); INSERT "
                        "INTO t VALUES (\"é\"), (NULL)')"});
    EXPECT_EQ(previewRows({"odbc:Driver=SQLite3;Database=" + scratch.getPath("s.db").string() + "#t"}),
              nlohmann::json::parse(R"([["é"], [""]])"));
}

TEST_F(Databases, ServeAsLookups) {
    server.loadCsv("known", "id\n1\n2\n");
    scratch.writeFile("t.csv", "id\n1\n3\n");
    scratch.writeFile("rules/keys.yaml", "rowgate: 1\nlookups: {known: " + quoteSql(server.getAddress("known"), '"') +
                                             "}\ntests: [{kind: references, column: id, table: known}]");
    scratch.writeSuite("include: rules/keys.yaml\nschema: {columns: [{name: id, type: integer}]}");
    for (const Strings& arguments :
         {Strings{"run", "suite.yaml", "t.csv"},
          {"run", "suite.yaml", "t.csv", "--lookup", "known=" + server.getOdbcAddress("known")}})
        EXPECT_THAT(scratch.runCli(arguments).out, HasSubstr("Row: 3."));
}

TEST_F(Databases, RejectsWritingQueries) {
    server.runSql(
        "CREATE TABLE t AS SELECT 1 AS a; CREATE FUNCTION wipe() RETURNS int AS 'DELETE FROM t RETURNING a' LANGUAGE "
        "sql");
    for (const std::string& address : {server.getAddress(), server.getOdbcAddress()}) {
        for (const std::string query :
             {"SELECT wipe()", "DELETE FROM t RETURNING a",
              "SELECT 1) AS q; COMMIT; DELETE FROM t; SELECT * FROM (SELECT 1", "SELECT 1; COMMIT; DELETE FROM t"})
            EXPECT_TRUE(previewRows({address, "--query", query}).is_string()) << address << query;
    }
    EXPECT_EQ(server.runSql("SELECT count(*) FROM t"), "1\n");
}

TEST_F(Databases, NeverStoresPasswordAndRejectsItInAddress) {
    server.loadCsv("orders", *scratch.readFile("orders.csv"));
    const std::string password(PostgresServer::password);
    for (const auto& [variable, address] : {std::pair("PGPASSWORD=", server.getAddress("orders", "guarded")),
                                            {"ROWGATE_ODBC_PASSWORD=", server.getOdbcAddress("orders", "guarded")}}) {
        EXPECT_EQ(scratch.runCli({"run", "orders.yaml", address}).exitCode, 2);
        const ProcessResult process =
            scratch.runProgram("env", {variable + password, ROWGATE_PROGRAM, "run", "orders.yaml", address, "--out",
                                       "out", "--force", "--report", "r.html", "--junit", "j.xml"});
        EXPECT_EQ(process.exitCode, 0) << process.err;
        EXPECT_THAT(process.out, Not(HasSubstr("s3cr")));
    }
    for (const auto& [name, text] : scratch.readAllFiles()) EXPECT_EQ(text.find("s3cr"), std::string::npos) << name;
    for (const std::string address :
         {"postgresql://u:s3cr@/db", "postgres://u:s3cr/x#y@/db", "postgresql:///db?password=s3cr",
          "odbc:DSN=x;Pwd =s3cr", "postgresql://me@corp:s3cr@/db", "jdbc:postgresql://me:s3cr@/db",
          "ODBC:DSN=x;PWD=s3cr", "postgresql://me:12/s3cr@/db", "postgresql:///db?pass%77ord=s3cr",
          "postgresql://me:12?s3cr@host/db", "postgresql://me:12#s3cr@host/db", "postgresql://me:12/a#s3cr@host/db#t",
          "postgresql+psycopg2://me:12?a=s3cr@host/db", " postgresql:/me:s3cr@host/db", "host=h password=s3cr dbname=d",
          "s3a://k:s3cr@b/t.csv"}) {
        scratch.writeSuite("table: '" + address + "'\nschema: {columns: [{name: a}]}");
        for (const Strings& arguments : {Strings{"run", "orders.yaml", address, "orders.csv"},
                                         {"suggest", address},
                                         {"plan", "suite.yaml"},
                                         {"run", "orders.yaml", address, "--engine", "database"}}) {
            const ProcessResult process = scratch.runCli(arguments);
            EXPECT_THAT(process.err, HasSubstr("must not hold a password"));
            EXPECT_THAT(process.out + process.err, Not(HasSubstr("s3cr")));
        }
    }
}

constexpr std::string_view slowViewSql =
    "CREATE VIEW slow AS SELECT n AS a, CASE WHEN n = 50000 THEN pg_sleep(600)::text END AS b FROM generate_series(1, "
    "60000) n";

TEST_F(Databases, LostConnectionIsError) {
    server.runSql(std::string(slowViewSql));
    scratch.writeSuite("schema: {columns: [{name: a}, {name: b, nullable: false}]}\ntier: bronze");
    for (const Strings& table : {Strings{server.getAddress("slow")},
                                 {server.getOdbcAddress("slow")},
                                 {server.getAddress("slow"), "--engine", "database"}}) {
        Strings arguments{"run", "suite.yaml"};
        arguments.append_range(table);
        auto run = std::async([&] { return scratch.runCli(arguments); });
        waitForQuery("");
        EXPECT_EQ(countRunningQueries("", "pg_terminate_backend(pid, 5000)"), "1\n");
        const ProcessResult process = run.get();
        EXPECT_EQ(process.exitCode, 2);
        EXPECT_THAT(process.err, HasSubstr("did not finish"));
    }
    EXPECT_FALSE(scratch.readFile("suite.history.sqlite"));
}

TEST_F(Databases, CancelStopsServerQuery) {
    server.runSql(std::string(slowViewSql) + "; CREATE VIEW slow_start AS SELECT pg_sleep(600)::text AS a");
    // PostgreSQL's ODBC driver can be interrupted only until it has fetched its first rows.
    for (const std::string& address : {server.getAddress("slow"), server.getOdbcAddress("slow_start")}) {
        Progress progress;
        auto future = std::async([&] { return captureErrors([&] { std::ignore = Table(address, {}, progress); }); });
        waitForQuery("");
        progress.cancel();
        EXPECT_THAT(future.get(), HasSubstr("Cancelled"));
        for (int attempt = 0; attempt < 200 && countRunningQueries("") != "0\n"; ++attempt) QThread::msleep(10);
        EXPECT_EQ(countRunningQueries(""), "0\n");
    }
}

TEST_F(Databases, KeepsByteOrderMarkInLookupKey) {
    server.loadCsv("t", "a\nx\n\uFEFFx\n\uFEFFx\n");
    scratch.writeFile("known.csv", "a\ny\n\uFEFFx\n");
    scratch.writeSuite(
        "lookups: {known: known.csv}\nschema: {columns: [{name: a}]}\n"
        "tests: [{kind: references, column: a, table: known}]");
    for (const char* engine : {"native", "database"}) {
        const ProcessResult process =
            scratch.runCli({"run", "suite.yaml", server.getAddress("t"), "--engine", engine, "--json"});
        EXPECT_EQ(nlohmann::json::parse(process.out)["tests"].back()["failed"], 1) << engine;
    }
}

TEST_F(Databases, PushedDownDriftExcludesIdenticalContentFromBaseline) {
    server.loadCsv("t", "a\n1\n2\n3\n4\n");
    scratch.writeSuite("schema: {columns: [{name: a}]}\ntests: [{kind: row_drift, max_drop: 1, action: warn}]");
    const auto getStatus = [&] {
        return nlohmann::json::parse(
                   scratch.runCli({"run", "suite.yaml", server.getAddress("t"), "--engine", "database", "--json"})
                       .out)["tests"]
            .back()["status"];
    };
    EXPECT_EQ(getStatus(), "skipped");
    server.runSql("UPDATE t SET a = a || 'x'");
    EXPECT_EQ(getStatus(), "passed");
    server.runSql("DELETE FROM t WHERE a < '3'");
    EXPECT_EQ(getStatus(), "failed");
    EXPECT_EQ(getStatus(), "failed");
}

TEST_F(Databases, OdbcPreservesStoredValues) {
    server.runSql("CREATE TABLE m AS SELECT 92233720368547758.07::money AS amount");
    EXPECT_EQ(previewRows({server.getOdbcAddress("m")}), nlohmann::json::parse(R"([["92233720368547758.07"]])"));
    std::string ansi = server.getOdbcAddress("m");
    EXPECT_THAT(previewRows({ansi.replace(ansi.find("Unicode"), 7, "ANSI")}).dump(), HasSubstr("PostgreSQL Unicode"));

    const Path path = scratch.getPath("weights.db");
    const Database database(path, Database::Access::Create, {});
    database.execute("CREATE TABLE t (i INTEGER, r REAL)");
    database.execute("INSERT INTO t VALUES ('abc', '12 kg'), ('1,234', 1.5), (9007199254740993, NULL)");
    EXPECT_EQ(previewRows({"odbc:Driver=SQLite3;Database=" + path.string() + "#t"}),
              nlohmann::json::parse(R"([["abc", "12 kg"], ["1,234", "1.5"], ["9007199254740993", ""]])"));
}

TEST_F(Databases, Supports300DatetimeColumns) {
    Strings names;
    std::string suite = "schema:\n  columns:\n";
    for (int index = 0; index < 300; ++index)
        suite += "    - {type: datetime, name: " + names.emplace_back("c" + std::to_string(index)) + "}\n";
    Strings cells(names.size(), "2026-01-01 10:00:00");
    const std::string valid = join(cells, ",");
    cells.back() = "2026-02-30 10:00:00";
    server.loadCsv("wide", join(names, ",") + '\n' + valid + '\n' + join(cells, ",") + '\n');
    scratch.writeSuite(suite);
    const ProcessResult process =
        scratch.runCli({"run", "suite.yaml", server.getAddress("wide"), "--engine", "database", "--json"});
    ASSERT_EQ(process.exitCode, 1) << process.err;
    EXPECT_EQ(nlohmann::json::parse(process.out)["quarantined_rows"], 1);
}

}  // namespace

}  // namespace rowgate::test
