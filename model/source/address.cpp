#include "model/source/address.h"

#include <re2/re2.h>

#include <QStandardPaths>
#include <algorithm>
#include <map>

#include "model/base/error.h"
#include "model/source/postgres.h"

namespace rowgate {

namespace {

Address::Kind getAddressKind(const std::string& text) {
    using Kind = Address::Kind;
    if (text.starts_with("postgresql://") || text.starts_with("postgres://")) return Kind::Postgres;
    if (text.starts_with("odbc:")) return Kind::Odbc;
    if (text.starts_with("spark:")) return Kind::Catalog;
    const std::size_t scheme = text.find("://");
    return scheme != std::string::npos && scheme > 1 && scheme < text.find('/') ? Kind::Url : Kind::File;
}

/// Applies to any text with a URI scheme, even an unknown one.
bool hasPassword(const std::string& rawText) {
    static const RE2 scheme(R"(^\s*[A-Za-z][\w+]+:)");
    static const RE2 passwordKey(R"((?i)(pwd|password|token|secret)\s*=)");
    // A colon, and then an @ before any query or table. A user's name may have an @, and a password nearly anything.
    static const RE2 beforeHost(R"(:/+[^/:\[]*:(?:(?:[^?#]*|\d*[^\d/?#,].*|\d*[?#][^=]*)@|.*@[^/?#&=]+/))");
    static const RE2 keywordList(R"((?i)=.*[\s;](pwd|password)\s*=|^\s*(pwd|password)\s*=.*[\s;]\w+\s*=)");
    if (RE2::PartialMatch(rawText, keywordList)) return true;
    const std::string text = QByteArray::fromPercentEncoding(QByteArray::fromStdString(rawText)).toStdString();
    return RE2::PartialMatch(text, scheme) &&
           (RE2::PartialMatch(text, passwordKey) || RE2::PartialMatch(rawText, beforeHost));
}

struct PasswordStore {
    std::mutex mutex;
    std::map<std::string, std::string> byServer;
};

PasswordStore& getPasswordStore() {
    static PasswordStore store;
    return store;
}

}  // namespace

Address Address::parse(const Path& path) {
    const std::string text = path.string();
    const Kind kind = getAddressKind(text);
    if (hasPassword(text) || (kind == Kind::Postgres && PostgresConnection::hasPassword(text))) {
        throw ErrorListException({Message::tr(
            "An address must not hold a password, which others could read there. For PostgreSQL use ~/.pgpass or "
            "PGPASSWORD; for ODBC, the data source's own settings or ROWGATE_ODBC_PASSWORD.")});
    }
    if (kind == Kind::File) return {};
    if (kind == Kind::Url) return {kind, text};
    if (kind == Kind::Catalog) return {kind, "spark:", text.substr(text.find(':') + 1)};
    std::size_t end = 0;
    for (bool inBraces = false; end < text.size() && (inBraces || text[end] != '#'); ++end)
        inBraces = text[end] == '{' || (inBraces && text[end] != '}');
    return {kind, text.substr(0, end), text.substr(std::min(end + 1, text.size()))};
}

std::string Address::getPassword() const {
    const std::scoped_lock lock(getPasswordStore().mutex);
    return getPasswordStore().byServer[server];
}

void Address::setPassword(const std::string& password) const {
    const std::scoped_lock lock(getPasswordStore().mutex);
    getPasswordStore().byServer[server] = password;
}

bool isAddress(const Path& table) {
    return getAddressKind(table.string()) != Address::Kind::File;
}

Path resolveTablePath(const Path& directory, const std::string& rawText) {
    return Address::parse(rawText).kind == Address::Kind::File ? directory / rawText : Path(rawText);
}

std::string toRelativeTablePath(const Path& directory, const Path& table) {
    return isAddress(table) ? table.string() : proximate(table, directory).generic_string();
}

std::string getSourceName(const Path& table) {
    const Address address = Address::parse(table);
    if (!address.table.empty()) return address.table;
    if (address.isDatabase()) return "query";
    return (table.has_filename() ? table : table.parent_path()).filename().string();
}

Path getLocalPath(const Path& table) {
    if (!isAddress(table)) return absolute(table.has_filename() || table.empty() ? table : table.parent_path());
    std::string name = getSourceName(table);
    std::ranges::replace_if(name, [](char byte) { return byte == '/' || byte == '\\' || byte == '.'; }, '_');
    const Path documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdString();
    std::error_code ignoredError;
    return (is_directory(documents, ignoredError) ? documents : documents.parent_path()) / name;
}

}  // namespace rowgate
