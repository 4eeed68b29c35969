#pragma once

#include <chrono>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "model/base/file.h"
#include "model/base/progress.h"

struct sqlite3;
struct sqlite3_stmt;

namespace rowgate {

/// A SQLite connection. Errors throw an `ErrorListException` with the path. Not thread-safe.
class Database {
public:
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::int64_t, std::string_view, double, Blob, std::nullptr_t>;

    /// A statement and its current row. It must not outlive the database.
    class Statement {
    public:
        /// False when there are no more rows.
        bool step();
        /// Resets and binds a value to each `?`. Strings must outlive the execution.
        void rebind(std::span<const Value> values);
        [[nodiscard]] std::vector<std::string> getColumnNames() const;
        [[nodiscard]] std::int64_t getInteger(int column) const;
        [[nodiscard]] std::string getText(int column) const;
        [[nodiscard]] sqlite3_stmt* getHandle() const { return statement_.get(); }

    private:
        friend class Database;
        Statement(const Database& database, sqlite3_stmt* statement);

        const Database* database_;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    };

    enum class Access : std::uint8_t { Read, Update, Create };

    /// `errorHint` is appended to each error message.
    Database(Path path, Access access, Message errorHint);

    /// A private database that leaves no file. SQL's `'now'` is `now`, in Unix seconds.
    static Database createTemporary(std::int64_t now);

    /// Makes later statements read-only and cancellable by `progress`; an unknown "name" is an error, not a string.
    void allowOnlySelect(Progress& progress);
    /// Fails statements that run past `timeout` or create a value over 5 MiB. Requires `allowOnlySelect`.
    void setLimits(std::chrono::seconds timeout);
    [[nodiscard]] bool hasTimedOut() const { return std::chrono::steady_clock::now() > restrictions_->deadline; }
    /// Requires `allowOnlySelect`.
    [[nodiscard]] bool hasReadColumn(const std::string& table, const std::string& column) const {
        return restrictions_->readColumns.contains({table, column});
    }

    /// One statement, with a value for each `?`. Strings must outlive it.
    [[nodiscard]] Statement prepare(std::string_view sql, const std::vector<Value>& values = {}) const;

    /// Runs one statement and returns the first integer of its first row, or 0.
    std::int64_t execute(std::string_view sql, const std::vector<Value>& values = {}) const;

    [[nodiscard]] sqlite3* getHandle() const { return handle_.get(); }

    [[noreturn]] void throwError(const Message& cause) const;

private:
    struct FixedClockVfs;
    struct Restrictions {
        Progress* progress = nullptr;
        std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
        std::set<std::pair<std::string, std::string>> readColumns{};
        bool isPreparing = false;
    };

    explicit Database(std::shared_ptr<FixedClockVfs> vfs);
    void open(const char* name, int flags, const char* vfs);
    void checkStatus(int status) const;

    Path path_;
    Message errorHint_;
    std::shared_ptr<FixedClockVfs> vfs_;
    std::unique_ptr<Restrictions> restrictions_ = std::make_unique<Restrictions>();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace rowgate
