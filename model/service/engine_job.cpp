#include "model/service/engine_job.h"

#include "model/pushdown/spark_outputs.h"

namespace rowgate {

namespace {

std::unique_ptr<Engine> createEngine(sql::Target target, const Path& table, Progress& progress) {
    return target == sql::Target::Spark ? std::make_unique<Spark>(progress) : createDatabaseEngine(table, progress);
}

void rejectFixes(const Suite& suite) {
    if (suite.fixes.empty()) return;
    throw ErrorListException(
        {Message::tr("The suite has fixes, which only the native engine applies."), suite.path.string()});
}

}  // namespace

std::pair<Run, SaveResult> runOnEngine(const Suite& suite, const Path& table, sql::Target target,
                                       const SaveOptions& options, Progress& progress) {
    rejectFixes(suite);
    if (!options.outputDirectory.empty() && target == sql::Target::Postgres)
        throw ErrorListException({Message::tr(
            "--engine database moves no rows, so it has no --out. The native engine reads the same address.")});
    if (options.normalize || options.workbook)
        throw ErrorListException({Message::tr("--normalize and --xlsx need the native engine.")});
    SaveOptions localOptions = options;
    localOptions.outputDirectory.clear();
    validateSaveOptions(suite, table, localOptions);
    const std::unique_ptr<Engine> engine = createEngine(target, table, progress);
    std::optional<SparkOutputs> outputs;
    if (!options.outputDirectory.empty())
        outputs.emplace(dynamic_cast<Spark&>(*engine), options.outputDirectory, options.replace,
                        listInputPaths(suite, table));
    PushDown plan(suite, *engine, table, outputs.has_value(), progress);
    Measurement measurement = plan.measure();
    measurement.fingerprint = plan.getTable()->toggleColumnNames(measurement.fingerprint);
    Run run = evaluateRun(suite, plan.getTable(), std::move(measurement), options.history);
    if (outputs) {
        const ScopedLanguage scopedLanguage(options.language);
        outputs->writeRows(run, plan.getRowQuery());
        localOptions.publish = [&](const std::string& result) { return outputs->publishFiles(result); };
    }
    SaveResult saved = saveRun(run, localOptions, progress);
    return {std::move(run), std::move(saved)};
}

std::string generateEngineScript(const Suite& suite, const Path& table, sql::Target target, Progress& progress) {
    rejectFixes(suite);
    if (!table.empty())
        return PushDown(suite, *createEngine(target, table, progress), table, false, progress).buildScript();
    return "-- " +
           Message::tr(
               "This script assumes that all columns are stored as text. Name the table to get the exact SQL for it.")
               .toString() +
           "\n" + buildDryRunScript(suite, target, progress);
}

}  // namespace rowgate
