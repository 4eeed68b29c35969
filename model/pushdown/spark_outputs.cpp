#include "model/pushdown/spark_outputs.h"

#include <QUuid>
#include <algorithm>

#include "model/base/text.h"
#include "model/output/output_directory.h"

namespace rowgate {

namespace {

constexpr std::string_view quarantineParquetName = "quarantine.parquet";

std::string quoteForSpark(std::string_view text) {
    return sql::quoteText(sql::Target::Spark, text);
}

}  // namespace

SparkOutputs::SparkOutputs(Spark& spark, const Path& directory, bool replace, const std::vector<Path>& inputs)
    : spark_(spark), directory_(resolveTablePath({}, directory)), url_(Spark::toUrl(directory)) {
    if (!url_.ends_with('/')) url_ += '/';
    staging_ = url_ + ".rowgate-" + QUuid::createUuid().toString(QUuid::Id128).toStdString() + "/";
    const auto toCanonicalUrl = [](const Path& path) {
        return Spark::toUrl(isAddress(path) ? path : weakly_canonical(absolute(path))) + "/";
    };
    for (const Path& input : inputs) {
        for (const std::string_view name : {cleanParquetName, quarantineParquetName, resultName}) {
            if (!input.empty() && (toCanonicalUrl(input).starts_with(toCanonicalUrl(directory / name)) ||
                                   toCanonicalUrl(directory).starts_with(toCanonicalUrl(input))))
                throw ErrorListException(
                    {Message::tr(
                         "This is an input of the run, and is never overwritten. Choose another path for the output."),
                     input.string()});
        }
    }
    for (const std::string& name : spark.callDriver("names", {url_}).get<std::vector<std::string>>()) {
        const bool isOutput = name == cleanParquetName || name == quarantineParquetName || name == resultName;
        if (name == cleanName || name == quarantineName)
            throw ErrorListException(
                {Message::tr("The directory contains outputs of the native engine. Choose another."),
                 directory.string()});
        if (isOutput && !replace)
            throw ErrorListException(
                {Message::tr(
                     "The directory contains earlier outputs (%1). Choose another, or replace them with --force.")
                     .arg(name),
                 directory.string()});
        if (isOutput) previous_.push_back(name);
    }
    std::ranges::sort(previous_);  // So that clean.parquet is removed first.
}

void SparkOutputs::writeDataset(const std::string& name, const std::string& select, std::uint64_t rowCount) {
    spark_.runQuery("INSERT OVERWRITE DIRECTORY " + quoteForSpark(staging_ + name) + " USING parquet " + select);
    if (spark_.callDriver("count", {staging_ + name}) != rowCount)
        throw ErrorListException({Message::tr("Spark wrote a different number of rows than it checked. On a cluster, "
                                              "--out must be a directory that every worker shares."),
                                  directory_.string()});
    written_.push_back(name);
}

void SparkOutputs::writeRows(const Run& run, sql::RowQuery& rows) {
    const Binding& binding = run.measurement.binding;
    if (binding.hasForbidden() && run.measurement.tests[Suite::shapeTestIndex].failing.size() > 0)
        throw ErrorListException({Message::tr(
            "Spark cannot take a forbidden column out of a malformed row. Use the native engine for the outputs.")});
    std::vector<std::string> cells;
    for (std::size_t position = 0; position < rows.getCells().size(); ++position) {
        const bool isColumn = !std::ranges::binary_search(binding.unmatched, position) ||
                              std::ranges::binary_search(run.measurement.newColumns, position);
        if (isColumn && !binding.forbidden[position])
            cells.push_back(rows.getCells()[position].text + " AS " +
                            sql::quoteName(sql::Target::Spark, run.table->getLayout().getName(position)));
    }
    std::string failed = "''";
    std::string reasons = "''";
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        if (run.measurement.tests[index].failing.size() == 0) continue;
        const std::string fails = ", CASE WHEN " + rows.isFailing(index).text + " THEN ";
        failed.append(fails).append(quoteForSpark("; " + run.suite.tests[index].name)).append(" ELSE '' END");
        reasons.append(fails)
            .append(quoteForSpark(" " + Message::tr("%1.").arg(run.suite.tests[index].sentence).toString()))
            .append(" ELSE '' END");
    }
    const std::string from =
        " FROM " + std::string(PushDown::rowsViewName) + " WHERE (" + rows.isQuarantined().text + ")";
    spark_.callDriver("remove_at_end", {staging_});
    writeDataset(std::string(quarantineParquetName),
                 "SELECT substr(concat(" + failed + "), 3) AS _failed, substr(concat(" + reasons +
                     "), 2) AS _reasons, " + join(cells) +
                     (rows.getRawLine().text.empty() ? "" : ", " + rows.getRawLine().text + " AS _line") + from,
                 run.result.quarantined.size());
    if (run.result.verdict != Verdict::Blocked)
        writeDataset(std::string(cleanParquetName), "SELECT " + join(cells) + from + " = false",
                     run.getCleanRowCount());
}

std::vector<Path> SparkOutputs::publishFiles(const std::string& result) {
    spark_.callDriver("save", {staging_ + std::string(resultName), result});
    written_.emplace(written_.begin(), resultName);
    std::vector<std::string> moves;
    std::vector<Path> files;
    for (const std::string& name : previous_) moves.insert(moves.end(), {url_ + name, staging_ + "earlier-" + name});
    for (const std::string& name : written_) {
        moves.insert(moves.end(), {staging_ + name, url_ + name});
        files.push_back(directory_ / name);
    }
    spark_.callDriver("move", moves);
    return files;
}

}  // namespace rowgate
