#include "tests/support/postgres_server.h"

#include <unistd.h>

#include <QDir>
#include <QThread>

#include "model/base/text.h"

namespace rowgate::test {

namespace {

/// Runs the PostgreSQL `program` as a non-root user, which PostgreSQL requires.
Strings makeSetprivArguments(const std::string& program, Strings arguments) {
    const Path root = "/usr/lib/postgresql";
    const QStringList versions = QDir(root.c_str()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    arguments.insert(arguments.begin(),
                     (root / versions.value(versions.size() - 1).toStdString() / "bin" / program).string());
    if (geteuid() == 0) arguments.insert(arguments.begin(), {"--reuid=nobody", "--regid=nogroup", "--clear-groups"});
    arguments.insert(arguments.begin(), "--pdeathsig=QUIT");
    return arguments;
}

}  // namespace

PostgresServer::PostgresServer() {
    if (geteuid() == 0) directory_.runProgram("chown", {"nobody", "."});
    const ProcessResult initdb = directory_.runProgram(
        "setpriv", makeSetprivArguments("initdb", {"-D", "data", "-U", "tester", "-E", "UTF8", "--locale=C.UTF-8",
                                                   "--locale-provider=icu", "--icu-locale=de", "--no-sync"}));
    if (initdb.exitCode != 0) throw std::runtime_error("initdb: " + initdb.err);
    saveFile(directory_.getPath("data/pg_hba.conf"), "local all guarded scram-sha-256\nlocal all all trust\n");
    if (geteuid() == 0) directory_.runProgram("chown", {"nobody", "data/pg_hba.conf"});
    QStringList qtArguments;
    // Unusual settings, which must not affect results.
    for (const std::string& argument : makeSetprivArguments(
             "postgres",
             {"-D", "data", "-k", getSocketDirectory(), "-h", "", "-F", "--DateStyle=German", "--TimeZone=Asia/Tokyo"}))
        qtArguments << QString::fromStdString(argument);
    process_.setWorkingDirectory(QString::fromStdString(getSocketDirectory()));
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start("setpriv", qtArguments);
    for (int attempt = 0;
         attempt < 500 &&
         directory_.runProgram("pg_isready", {"-h", getSocketDirectory(), "-U", "tester"}).exitCode != 0;
         ++attempt)
        QThread::msleep(20);
    runSql("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD " + quoteSql(password, '\''));
}

PostgresServer::~PostgresServer() {
    directory_.runProgram("kill", {"-QUIT", std::to_string(process_.processId())});
    process_.waitForFinished();
}

std::string PostgresServer::runSql(const std::string& statements, std::string_view input) const {
    const ProcessResult process =
        directory_.runProgram("psql",
                              {"-XqAt", "-v", "ON_ERROR_STOP=1", getAddress(), statements.empty() ? "-f" : "-c",
                               statements.empty() ? "-" : statements},
                              input);
    if (process.exitCode != 0) throw std::runtime_error("psql: " + process.err);
    return process.out;
}

void PostgresServer::loadCsv(const std::string& name, std::string_view csv) const {
    Strings columns = parseNaively(csv.substr(0, csv.find('\n') + 1)).front().cells;
    for (std::string& column : columns) column = quoteSql(column, '"') + " text";
    runSql("CREATE TABLE " + quoteSql(name, '"') + " (" + join(columns) + ")");
    runSql("COPY " + quoteSql(name, '"') + " FROM STDIN (FORMAT csv, HEADER)", csv);
}

std::string PostgresServer::getAddress(const std::string& table, const std::string& user) const {
    return "postgresql://" + user + "@/postgres?host=" + getSocketDirectory().string() +
           (table.empty() ? "" : "#" + table);
}

std::string PostgresServer::getOdbcAddress(const std::string& table, const std::string& user) const {
    return "odbc:Driver={PostgreSQL Unicode};Database=postgres;UID=" + user +
           ";Server=" + getSocketDirectory().string() + (table.empty() ? "" : "#" + table);
}

}  // namespace rowgate::test
