#pragma once

#include "model/base/subprocess.h"
#include "model/output/json.h"
#include "model/pushdown/engine.h"

namespace rowgate {

/// An Apache Spark session, started by Spark's launcher with the user's configuration.
class Spark final : public Engine {
public:
    /// SET statements that stop Spark from rounding, inferring types or skipping files.
    static std::vector<std::string> getSettings();
    static std::string toUrl(const Path& path);

    explicit Spark(Progress& progress);

    [[nodiscard]] sql::Target getTarget() const override { return sql::Target::Spark; }
    [[nodiscard]] bool canRead(const Path& lookup) const override;
    OpenedTable openTable(const Path& table, const ReadOptions& options) override;
    sql::Rows runQuery(const std::string& sql) override;
    [[nodiscard]] std::vector<std::string> getSetupSql() const override { return setupSql_; }

    /// Calls a method of the session in `spark_driver.py`.
    Json callDriver(const std::string& method, const std::vector<std::string>& arguments);

private:
    /// Creates a view of a file or directory, and returns its name.
    std::string createView(const Path& table, const std::string& format, const std::string& options = "");
    OpenedTable openTyped(const Path& table, const std::string& from);
    OpenedTable openParquet(const Path& table);
    OpenedTable openText(const Path& table, const ReadOptions& options);

    Progress& progress_;
    std::optional<Subprocess> driver_;  // Started lazily, so that an unsupported suite fails at once.
    std::vector<std::string> setupSql_ = getSettings();
};

}  // namespace rowgate
