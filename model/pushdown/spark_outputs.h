#pragma once

#include "model/execution/run.h"
#include "model/pushdown/push_down.h"
#include "model/pushdown/spark.h"

namespace rowgate {

/// Writes `clean.parquet`, `quarantine.parquet` (directories of part files) and `result.json` to a hidden staging
/// directory that is deleted when the session ends, then publishes them together.
class SparkOutputs {
public:
    /// Throws if `directory` contains an input or, without `replace`, previous outputs.
    SparkOutputs(Spark& spark, const Path& directory, bool replace, const std::vector<Path>& inputs);

    void writeRows(const Run& run, sql::RowQuery& rows);
    std::vector<Path> publishFiles(const std::string& result);

private:
    void writeDataset(const std::string& name, const std::string& select, std::uint64_t rowCount);

    Spark& spark_;
    Path directory_;
    std::string url_;
    std::string staging_;
    std::vector<std::string> previous_;
    std::vector<std::string> written_;
};

}  // namespace rowgate
