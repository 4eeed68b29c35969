#include "model/base/sqlite.h"

#include <re2/re2.h>
#include <sqlite3.h>

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QUrl>
#include <array>
#include <chrono>
#include <utility>

#include "model/base/error.h"
#include "model/base/text.h"

namespace rowgate {
namespace {

/// Whether the database has no WAL or journal file, and its directory is read-only, so a reader cannot create one.
bool cannotCreateLog(const Path& path) {
    std::error_code ignoredError;
    const Path target = weakly_canonical(path, ignoredError);
    return !QFileInfo(target.parent_path()).isWritable() && !exists(Path(target) += "-wal", ignoredError) &&
           !exists(Path(target) += "-journal", ignoredError);
}

/// Replaces double quotes around identifiers with backticks, which SQLite never parses as a string.
std::string backquoteIdentifiers(std::string_view sql) {
    static const RE2 tokenRegex(R"re((?s)(?:"((?:[^"]|"")*)"|('[^']*'|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/|.)))re",
                                RE2::Latin1);
    std::string result;
    std::string name;
    re2::StringPiece rest(sql.data(), sql.size());
    for (std::string other; RE2::Consume(&rest, tokenRegex, &name, &other);) {
        RE2::GlobalReplace(&name, "\"\"", "\"");
        result += other.empty() ? quoteSql(name, '`') : other;
    }
    return result;
}

}  // namespace

Database::Statement::Statement(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_finalize) {}

bool Database::Statement::step() {
    const int status = sqlite3_step(getHandle());
    if (status != SQLITE_ROW && status != SQLITE_DONE) database_->checkStatus(status);
    return status == SQLITE_ROW;
}

std::string Database::Statement::getText(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(getHandle(), column));
    return bytes == nullptr ? "" : bytes;
}

std::int64_t Database::Statement::getInteger(int column) const {
    return sqlite3_column_int64(getHandle(), column);
}

void Database::Statement::rebind(std::span<const Value> values) {
    sqlite3_reset(getHandle());
    for (int index = 1; const Value& value : values) {
        int status = SQLITE_OK;
        if (const auto* text = std::get_if<std::string_view>(&value)) {
            status = sqlite3_bind_text(getHandle(), index, text->empty() ? "" : text->data(),
                                       static_cast<int>(text->size()), SQLITE_STATIC);
        } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
            status = sqlite3_bind_int64(getHandle(), index, *integer);
        } else if (const auto* real = std::get_if<double>(&value)) {
            status = sqlite3_bind_double(getHandle(), index, *real);
        } else if (const auto* blob = std::get_if<Blob>(&value)) {
            status = sqlite3_bind_blob(getHandle(), index, blob->bytes.data(), static_cast<int>(blob->bytes.size()),
                                       SQLITE_STATIC);
        } else {
            status = sqlite3_bind_null(getHandle(), index);
        }
        if (status != SQLITE_OK) database_->checkStatus(status);
        ++index;
    }
}

std::vector<std::string> Database::Statement::getColumnNames() const {
    std::vector<std::string> names;
    for (int column = 0; column < sqlite3_column_count(getHandle()); ++column)
        names.emplace_back(sqlite3_column_name(getHandle(), column));
    return names;
}

/// The default VFS with a constant current time.
struct Database::FixedClockVfs : sqlite3_vfs {
    explicit FixedClockVfs(std::int64_t seconds) : sqlite3_vfs(*sqlite3_vfs_find(nullptr)), now(seconds) {
        zName = name.c_str();
        xCurrentTimeInt64 = [](sqlite3_vfs* vfs, sqlite3_int64* julianMilliseconds) {
            constexpr std::int64_t epoch = 210'866'760'000;
            *julianMilliseconds = (static_cast<FixedClockVfs*>(vfs)->now + epoch) * 1000;
            return SQLITE_OK;
        };
        sqlite3_vfs_register(this, 0);
    }
    FixedClockVfs(const FixedClockVfs&) = delete;
    FixedClockVfs& operator=(const FixedClockVfs&) = delete;
    ~FixedClockVfs() { sqlite3_vfs_unregister(this); }

    std::int64_t now;
    std::string name = "rowgate" + std::to_string(reinterpret_cast<std::uintptr_t>(this));
};

void Database::open(const char* name, int flags, const char* vfs) {
    constexpr int busyTimeoutMilliseconds = 10000;
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name, &connection, flags | SQLITE_OPEN_NOMUTEX, vfs);
    handle_.reset(connection);
    checkStatus(status);
    sqlite3_busy_timeout(connection, busyTimeoutMilliseconds);
}

Database::Database(Path path, Access access, Message errorHint)
    : path_(std::move(path)), errorHint_(std::move(errorHint)), handle_(nullptr, sqlite3_close) {
    constexpr std::array modes{SQLITE_OPEN_READONLY, SQLITE_OPEN_READWRITE, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
    // An absolute path is never parsed as `:memory:` or a URI.
    std::string name = absolute(path_);
    int flags = modes.at(std::to_underlying(access));
    if (access == Access::Read && cannotCreateLog(name)) {
        name = QUrl::fromLocalFile(QString::fromStdString(name)).toEncoded().toStdString() + "?immutable=1";
        flags |= SQLITE_OPEN_URI;
    }
    open(name.c_str(), flags, nullptr);
}

Database::Database(std::shared_ptr<FixedClockVfs> vfs) : vfs_(std::move(vfs)), handle_(nullptr, sqlite3_close) {
    open("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, vfs_->zName);
    execute("PRAGMA journal_mode = OFF");
    execute("PRAGMA cache_size = -200000");
}

Database Database::createTemporary(std::int64_t now) {
    return Database(std::make_shared<FixedClockVfs>(now));
}

void Database::allowOnlySelect(Progress& progress) {
    for (const int option : {SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER})
        sqlite3_db_config(getHandle(), option, 0, nullptr);
    const auto authorize = [](void* context, int action, const char* first, const char* second, const char*,
                              const char*) {
        Restrictions& restrictions = *static_cast<Restrictions*>(context);
        if (action == SQLITE_FUNCTION) return std::string_view(second) == "load_extension" ? SQLITE_DENY : SQLITE_OK;
        // A virtual table prepares statements of its own while it is read.
        if (!restrictions.isPreparing) return SQLITE_OK;
        if (action == SQLITE_READ) restrictions.readColumns.emplace(first, second);
        return action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE ? SQLITE_OK : SQLITE_DENY;
    };
    // Virtual tables are set up on first use, which the authorizer would refuse.
    execute("SELECT count(*) FROM json_each('[]'), json_tree('[]')");
    for (Statement tables = prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage = 0");
         tables.step();)
        std::ignore = tryInvoke([&] { return prepare("SELECT * FROM " + quoteSql(tables.getText(0), '"')); });
    restrictions_->progress = &progress;
    sqlite3_set_authorizer(getHandle(), authorize, restrictions_.get());
    const auto shouldInterrupt = [](void* context) {
        const Restrictions& restrictions = *static_cast<Restrictions*>(context);
        return restrictions.progress->isCancelled() || std::chrono::steady_clock::now() > restrictions.deadline ? 1 : 0;
    };
    sqlite3_progress_handler(getHandle(), 200, shouldInterrupt, restrictions_.get());
}

void Database::setLimits(std::chrono::seconds timeout) {
    restrictions_->deadline = std::chrono::steady_clock::now() + timeout;
    sqlite3_limit(getHandle(), SQLITE_LIMIT_LENGTH, 5 << 20);
}

Database::Statement Database::prepare(std::string_view sql, const std::vector<Value>& values) const {
    const QScopedValueRollback preparing(restrictions_->isPreparing, true);
    sqlite3_stmt* statement = nullptr;
    // A view may rely on double-quoted strings, but an unknown identifier in `sql` must be an error.
    if (restrictions_->progress != nullptr && sql.contains('"')) {
        checkStatus(sqlite3_prepare_v2(getHandle(), backquoteIdentifiers(sql).c_str(), -1, &statement, nullptr));
        sqlite3_finalize(statement);
    }
    const char* rest = nullptr;
    checkStatus(sqlite3_prepare_v2(getHandle(), sql.data(), static_cast<int>(sql.size()), &statement, &rest));
    Statement prepared(*this, statement);
    // Only a comment may follow the statement.
    sqlite3_stmt* second = nullptr;
    const int status =
        sqlite3_prepare_v2(getHandle(), rest, static_cast<int>(sql.data() + sql.size() - rest), &second, nullptr);
    const Statement trailing(*this, second);
    if (statement == nullptr || status != SQLITE_OK || second != nullptr || sql.contains('\0'))
        throwError(Message::tr("A query must be one statement."));
    if (restrictions_->progress != nullptr) {
        if (sqlite3_stmt_readonly(statement) == 0 || sqlite3_stmt_isexplain(statement) != 0 ||
            sqlite3_column_count(statement) == 0)
            checkStatus(SQLITE_AUTH);
        if (sqlite3_bind_parameter_count(statement) > 0)
            throwError(Message::tr("A query takes no ? or :name. Declare the value under params, and write ${name}."));
    }
    prepared.rebind(values);
    return prepared;
}

std::int64_t Database::execute(std::string_view sql, const std::vector<Value>& values) const {
    Statement statement = prepare(sql, values);
    return statement.step() ? statement.getInteger(0) : 0;
}

void Database::checkStatus(int status) const {
    if (status == SQLITE_INTERRUPT && restrictions_->progress != nullptr) restrictions_->progress->advance();
    if (status == SQLITE_AUTH || (status != SQLITE_OK && sqlite3_errcode(getHandle()) == SQLITE_AUTH))
        throwError(Message::tr("A query must be a SELECT."));
    if (status != SQLITE_OK) throwError(Message::tr("SQLite error: %1.").arg(sqlite3_errmsg(getHandle())));
}

void Database::throwError(const Message& cause) const {
    throw ErrorListException({Message::join({cause, errorHint_}), path_.string()});
}

}  // namespace rowgate
