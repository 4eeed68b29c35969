#pragma once

#include <QProcess>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

/// A per-test PostgreSQL server that listens only on a Unix socket in a private directory.
class PostgresServer {
public:
    /// Required for the role `guarded`.
    static constexpr std::string_view password = "s3cr;t}'pw";

    PostgresServer();
    PostgresServer(const PostgresServer&) = delete;
    PostgresServer& operator=(const PostgresServer&) = delete;
    ~PostgresServer();

    /// Runs `statements` in psql with `input` as standard input, and returns the output. Throws on failure.
    std::string runSql(const std::string& statements, std::string_view input = "") const;
    /// Creates the table `name` with text columns. `csv` must have a header.
    void loadCsv(const std::string& name, std::string_view csv) const;

    [[nodiscard]] std::string getAddress(const std::string& table = "", const std::string& user = "tester") const;
    [[nodiscard]] std::string getOdbcAddress(const std::string& table = "", const std::string& user = "tester") const;
    [[nodiscard]] Path getSocketDirectory() const { return directory_.getPath(); }

private:
    ScratchDirectory directory_;
    QProcess process_;
};

}  // namespace rowgate::test
