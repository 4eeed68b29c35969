#include "model/service/job.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "model/execution/fix_binding.h"
#include "model/execution/waivers.h"
#include "model/history/history.h"
#include "model/output/junit.h"
#include "model/output/outputs.h"
#include "model/output/report.h"
#include "model/output/result_json.h"
#include "model/recheck/repeated_fixes.h"
#include "model/source/duckdb.h"

namespace rowgate {
namespace {

bool isPdf(const Path& report) {
    return toNameKey(report.extension().string()) == ".pdf";
}

/// Returns null if `options.outputDirectory` is empty. Throws if any output path is invalid.
std::unique_ptr<OutputDirectory> prepareOutputDirectory(const Suite& suite, const Path& table,
                                                        const SaveOptions& options) {
    if (isAddress(options.outputDirectory))
        throw ErrorListException({Message::tr("Only Spark can write to an address. Name a directory here.")});
    std::error_code errorCode;
    if (!options.outputDirectory.empty() && is_directory(table, errorCode) &&
        !proximate(options.outputDirectory, table).string().starts_with(".."))
        throw ErrorListException(
            {Message::tr("This is an input of the run, and is never overwritten. Choose another path for the output."),
             table.string()});
    std::vector<Path> inputs = listInputPaths(suite, table);
    inputs.insert(inputs.end(), {options.history, options.returnedFile});
    auto directory = options.outputDirectory.empty()
                         ? nullptr
                         : std::make_unique<OutputDirectory>(options.outputDirectory, options.replace, inputs);
    if (directory) std::ranges::copy(directory->getReservedPaths(), std::back_inserter(inputs));
    for (const Path& file : {options.report, options.junit}) {
        if (file.empty()) continue;
        checkNotInput(file, inputs);
        if (exists(file) && !is_regular_file(file))
            throw ErrorListException(
                {Message::tr("This is a directory or a device. A report needs a file."), file.string()});
    }
    if (!options.report.empty() && !options.junit.empty() &&
        !tryInvoke([&] { checkNotInput(options.junit, {options.report}); }))
        throw ErrorListException({Message::tr("Two outputs have this name."), options.junit.string()});
    const std::string extension = toNameKey(options.report.extension().string());
    if (!options.report.empty() && extension != ".html" && extension != ".htm" &&
        !(isPdf(options.report) && options.renderPdf))
        throw ErrorListException(
            {Message::tr(
                 "A report's name must end in .html. For a PDF, use the designer or print the page from a browser."),
             options.report.string()});
    return directory;
}

/// Syncs an engine's output, if it is on a local file system.
void syncTree(const Path& path) {
    std::error_code notDirectory;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path, notDirectory)) syncPath(entry);
    syncPath(path);
    syncPath(path.parent_path());
}

/// Adds the test that keeps pending rows in quarantine, if `table` has any.
void addPendingTest(Suite& suite, const Table& table) {
    std::erase_if(suite.tests, [](const Test& test) { return std::holds_alternative<PendingRule>(test.rule); });
    if (table.getOverlay().pending.size() == 0) return;
    suite.tests.insert(suite.tests.end() - (suite.gate.keepsTogether ? 1 : 0),
                       {.name = "recheck_pending",
                        .kind = "pending",
                        .origin = {Origin::Part::Schema},
                        .sentence = Message::tr("Each returned change must be confirmed or rejected"),
                        .action = Action::Drop,
                        .rule = PendingRule(),
                        .allowNoRows = true});
}

std::vector<Notice> getRecheckNotices(const ReturnedQuarantine& returned) {
    std::vector<Notice> notices = returned.notices;
    if (const auto pendingCount = std::ranges::count_if(returned.changes, &ReturnedQuarantine::Change::isPending);
        pendingCount > 0)
        notices.push_back({Message::tr("%# [change|changes] in the returned file [waits|wait] to be confirmed or "
                                       "rejected. Until then [its row stays|their rows stay] in quarantine, unchanged.",
                                       nullptr, pendingCount),
                           true});
    if (const auto reformattedCount = std::ranges::count(returned.changes, ReturnedQuarantine::Change::Kind::Ignored,
                                                         &ReturnedQuarantine::Change::kind);
        reformattedCount > 0)
        notices.push_back({Message::tr(
            "A spreadsheet reformatted %# [cell|cells] that did not fail. The table keeps its original format.",
            nullptr, reformattedCount)});
    return notices;
}

}  // namespace

Run checkTable(Suite suite, std::shared_ptr<const Table> table, const Path& history, Progress& progress,
               const Run* previous, std::shared_ptr<const ReturnedQuarantine> returned) {
    table = applyFixes(suite, std::move(table));
    checkEditedColumns(*table);
    addPendingTest(suite, *table);
    table = padWaivedRows(suite, std::move(table), progress);
    if (table->getLayout().paddedRows || (previous != nullptr && previous->table->getLayout().paddedRows))
        previous = nullptr;
    Measurement measurement = measureTable(suite, *table, progress, previous);
    Run run = evaluateRun(std::move(suite), std::move(table), std::move(measurement), history, std::move(returned));
    run.repeatedFixes = findRepeatedFixes(run, progress);
    return run;
}

Run evaluateRun(Suite suite, std::shared_ptr<const Table> table, Measurement measurement, const Path& history,
                std::shared_ptr<const ReturnedQuarantine> returned) {
    const bool needsHistory = std::ranges::any_of(
        suite.tests, [](const Test& test) { return test.enabled && getTraits(test.rule).baselineRunCount > 0; });
    BaselineRuns baseline;
    std::optional<RecordedRun> duplicate;
    const Result<void> read = tryInvoke([&] {
        const History runs(history, suite.name);
        const DeliveryId delivery = DeliveryId::fromTable(*table, measurement);
        if (!table->getOriginal() && !measurement.engineInfo) duplicate = runs.findFirstRun(delivery);
        if (needsHistory) baseline = runs.getBaselineRuns(suite, delivery);
    });
    if (!read && needsHistory) throw ErrorListException(read.error());
    RunResult result = evaluateVerdict(suite, table->getLayout(), measurement, baseline,
                                       returned ? getRecheckNotices(*returned) : std::vector<Notice>());
    if (duplicate) {
        result.notices.push_back(
            {Message::tr("The same content was checked before, on %1 as %2 (run %3). It may have been delivered twice.")
                 .arg(duplicate->timestamp.substr(0, 10))
                 .arg(duplicate->table)
                 .arg(std::to_string(duplicate->id))});
    }
    return {std::move(suite), std::move(table), std::move(measurement), std::move(result), std::move(returned)};
}

void validateSaveOptions(const Suite& suite, const Path& table, const SaveOptions& options) {
    if (prepareOutputDirectory(suite, table, options) && options.parquet) findDuckDb();
    std::ignore = History(options.history, suite.name);
}

SaveResult saveRun(const Run& run, const SaveOptions& options, Progress& progress) {
    const std::unique_ptr<OutputDirectory> directory =
        prepareOutputDirectory(run.suite, run.table->getSource().getPath(), options);
    std::map<std::string_view, std::string> fingerprints;
    std::map<Path, std::unique_ptr<File>> reports;
    // Write through a symlink instead of replacing it.
    const auto resolveTarget = [](const Path& path) { return weakly_canonical(absolute(path)); };
    const auto stage = [&](const Path& path, std::string_view bytes) {
        (reports[path] = File::createTemporary(resolveTarget(path).parent_path()))->append(bytes);
    };
    {
        const ScopedLanguage scopedLanguage(options.language);
        if (directory)
            fingerprints =
                writeOutputs(run, *directory, {options.normalize, options.workbook, options.parquet}, progress);
        if (!options.report.empty()) {
            const std::string html = renderReport(
                run,
                History(options.trendHistory.empty() ? options.history : options.trendHistory, run.suite.name)
                    .getRecentRuns(200),
                progress);
            stage(options.report, isPdf(options.report) ? options.renderPdf(html) : html);
        }
    }
    if (!options.junit.empty()) {
        JUnitWriter junit;
        junit.addTable(run);
        stage(options.junit, junit.toXml());
    }
    SaveResult saved{formatResultJson(run, fingerprints)};
    if (directory) directory->addFile(resultName).append(saved.json);
    std::vector<Path> directories;
    if (directory) {
        directory->syncFiles();
        directories.push_back(directory->getPath());
    }
    for (const auto& [path, file] : reports) {
        file->sync();
        directories.push_back(resolveTarget(path).parent_path());
    }
    progress.advance();  // The last cancellation point.
    AtomicFileSet fileSet(directories);
    if (directory) directory->publishFiles(fileSet);
    for (const auto& [path, file] : reports) {
        const Path target = resolveTarget(path);
        const std::filesystem::file_status oldStatus = status(target);
        fileSet.removeFile(target);
        fileSet.addFile(*file, target);
        std::error_code ignored;
        if (exists(oldStatus)) permissions(target, oldStatus.permissions(), ignored);
    }
    fileSet.syncDirectories();
    if (options.publish) saved.files = options.publish(saved.json);
    for (const Path& path : saved.files) syncTree(path);
    if (!options.history.empty()) recordRun(options.history, run);
    fileSet.commit();
    if (directory) {
        saved.files = directory->getFiles();
        saved.editedBackups = directory->getEditedBackups();
    }
    for (const auto& [path, file] : reports) saved.files.push_back(path);
    return saved;
}

}  // namespace rowgate
