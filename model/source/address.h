#pragma once

#include <string>

#include "model/base/file.h"

namespace rowgate {

/// The location of a remote table: `postgresql://host/shop#orders`, `odbc:DSN=shop#orders`, `spark:shop.orders`, or
/// a URL that only Spark can read. It is passed as a `Path`, and never contains a password.
struct Address {
    enum class Kind : std::uint8_t { File, Postgres, Odbc, Catalog, Url };

    /// Throws if `path` holds a password.
    static Address parse(const Path& path);

    [[nodiscard]] bool isDatabase() const { return kind == Kind::Postgres || kind == Kind::Odbc; }
    /// The password that the user entered for `server`, or empty. Stored in memory only. Thread-safe.
    [[nodiscard]] std::string getPassword() const;
    void setPassword(const std::string& password) const;

    Kind kind = Kind::File;
    std::string server{};  // The text before the table name.
    std::string table{};
};

bool isAddress(const Path& table);
/// Resolves a file path against `directory`, and keeps an address. Throws if `rawText` contains a password.
Path resolveTablePath(const Path& directory, const std::string& rawText);
/// The inverse of `resolveTablePath`.
std::string toRelativeTablePath(const Path& directory, const Path& table);
/// The file name, or the table name of an address.
std::string getSourceName(const Path& table);
/// The absolute path of `table` (in Documents, for an address). Suites and exports are saved beside it by default.
Path getLocalPath(const Path& table);

}  // namespace rowgate
