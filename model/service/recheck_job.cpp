#include "model/service/recheck_job.h"

#include <algorithm>

#include "model/output/failure_writer.h"
#include "model/output/fix_files.h"
#include "model/output/output_directory.h"
#include "model/recheck/returned_file_comparer.h"
#include "model/service/job.h"
#include "model/source/overlay.h"

namespace rowgate {

namespace {

Run checkWithOverlay(const Run& run, CellEditOverlay overlay, const Path& history, Progress& progress,
                     std::shared_ptr<const ReturnedQuarantine> returned = {}) {
    const std::shared_ptr<const Table> original = run.table->getOriginal() ? run.table->getOriginal() : run.table;
    return checkTable(run.suite, applyOverlay(original, std::move(overlay), progress), history, progress, &run,
                      std::move(returned));
}

/// Copies `previous` into `current`, except for `excluded` rows. Returns the number of rows copied.
std::uint64_t mergePreviousEdits(const CellEditOverlay& previous, const RowSet& excluded, CellEditOverlay& current) {
    RowSet carried = previous.removed;
    current.removed |= carried -= excluded;
    for (const auto& [row, cells] : previous.cells) {
        if (excluded.contains(row)) continue;
        current.cells.emplace(row, cells);
        carried.add(row);
    }
    for (auto [test, rows] : previous.accepted) {
        carried |= rows -= excluded;
        if (rows.size() > 0) current.accepted[test] |= rows;
    }
    return carried.size();
}

/// Keeps the previous fixes, as a client may return rows in several files. `fingerprints` identify the delivery.
void addPreviousFixes(ReturnedQuarantine& returned, const std::vector<Path>& directories,
                      const std::vector<std::string>& fingerprints) {
    for (const Path& directory : directories) {
        const std::optional<CellEditOverlay> previous =
            directory.empty() ? std::nullopt : readFixes(directory / fixesName, "");
        if (!previous || !std::ranges::contains(fingerprints, previous->fingerprint)) continue;
        const auto rows =
            static_cast<std::int64_t>(mergePreviousEdits(*previous, returned.returnedRows, returned.baseOverlay));
        if (rows > 0)
            returned.notices.push_back(
                {Message::tr("For %# [row|rows] that this file lacks, the earlier fixes in %1 still apply.", nullptr,
                             rows)
                     .arg((directory / fixesName).string())});
        return;
    }
}

/// Compares `file` with the table version it was sent from: `delivered`, or the result of a previous recheck.
ReturnedQuarantine compareWithDelivery(const Run& delivered, const ReturnedFile& file,
                                       const ReturnedFileOptions& source, Progress& progress) {
    const std::string prefix = file.getTablePrefix();
    const std::string& fingerprint = delivered.measurement.fingerprint;
    if (fingerprint.starts_with(prefix)) return compareReturnedFile(delivered, file, progress);
    std::vector<Path> directories = source.fixesDirectories;
    directories.push_back(absolute(source.path).parent_path());
    for (const Path& directory : directories) {
        const std::optional<CellEditOverlay> previous =
            directory.empty() ? std::nullopt : readFixes(directory / fixesName, prefix);
        if (previous && previous->fingerprint == fingerprint)
            return compareReturnedFile(checkWithOverlay(delivered, *previous, {}, progress), file, progress);
    }
    throw ErrorListException(
        {Message::tr("By its _check, this file came from another table than %1, or from another version of "
                     "it. If it is from an earlier recheck, put that one's %2 beside it.")
             .arg(delivered.table->getSource().getName())
             .arg(fixesName),
         source.path.string()});
}

/// Reruns the suite of `run` with the reader behaviour of version 0.3.0.
Run checkAsLegacy(const Run& run, Progress& progress) {
    Suite suite = run.suite;
    suite.read.isLegacy = true;
    const Table& table = run.table->getOriginal() ? *run.table->getOriginal() : *run.table;
    auto legacy = table.getSource().getSchema() && table.getSource().canReopen()
                      ? std::make_shared<const Table>(table.getSource().getPath(), suite.read, progress)
                      : std::make_shared<const Table>(table.getSharedSource(), suite.read, progress);
    return checkTable(std::move(suite), std::move(legacy), {}, progress);
}

ReturnedFile readReturnedFile(const Run& run, const ReturnedFileOptions& source, Progress& progress) {
    Result<ReturnedFile> file = tryInvoke([&] {
        return ReturnedFile::read(source.path, source.encoding, FailureWriter(run).getCellHeaders(), progress);
    });
    if (file) return std::move(*file);
    Error& error = file.error().front();
    if (error.cause == Error::Cause::Encoding)
        error.text = Message::tr(
            "This is not UTF-8 text. Save it again as a workbook or as CSV UTF-8, or name its encoding with "
            "--fixed-encoding, such as windows-1252.");
    throw ErrorListException(error);
}

ReturnedQuarantine compareWithRun(const Run& run, const ReturnedFileOptions& source, Progress& progress) {
    const ReturnedFile file = readReturnedFile(run, source, progress);
    const std::shared_ptr<const Table>& original = run.table->getOriginal();
    if (original && run.measurement.fingerprint.starts_with(file.getTablePrefix()))
        return compareReturnedFile(run, file, progress);

    const std::string fingerprint = run.table->getDeliveryFingerprint(run.measurement.fingerprint);
    std::vector<std::string> fingerprints{fingerprint, run.table->toggleColumnNames(fingerprint)};
    Result<ReturnedQuarantine> returned = tryInvoke([&] {
        return original ? compareWithDelivery(checkTable(run.suite, original, {}, progress), file, source, progress)
                        : compareWithDelivery(run, file, source, progress);
    });
    if (!returned) {
        progress.advance();
        Result<ReturnedQuarantine> legacy = tryInvoke([&] {
            const Run delivered = checkAsLegacy(run, progress);
            return compareWithDelivery(delivered, readReturnedFile(delivered, source, progress), source, progress);
        });
        if (!legacy) throw ErrorListException(returned.error());
        returned = std::move(legacy);
        fingerprints.push_back(std::exchange(returned->baseOverlay.fingerprint, fingerprint));
    }

    // If the file was sent from the original delivery, later fixes are kept unless it overrides them.
    const std::string prefix = file.getTablePrefix();
    if (std::ranges::any_of(fingerprints,
                            [&](const std::string& candidate) { return candidate.starts_with(prefix); })) {
        original ? void(mergePreviousEdits(run.table->getOverlay(), {}, returned->baseOverlay))
                 : addPreviousFixes(*returned, source.fixesDirectories, fingerprints);
    }
    return std::move(*returned);
}

}  // namespace

ReturnedQuarantine readReturnedQuarantine(const Run& run, const ReturnedFileOptions& source, Progress& progress) {
    Result<ReturnedQuarantine> returned = tryInvoke([&] { return compareWithRun(run, source, progress); });
    if (returned) return std::move(*returned);
    // The file may have been sent before the last fixes were added. `_check` verifies which cells it was sent with.
    for (Suite suite = run.suite; !suite.fixes.empty();) {
        progress.advance();
        suite.fixes.pop_back();
        Result<ReturnedQuarantine> earlier =
            tryInvoke([&] { return compareWithRun(checkTable(suite, run.table, {}, progress), source, progress); });
        if (earlier) return std::move(*earlier);
    }
    if (!run.suite.fixes.empty() && returned.error().front().cause == Error::Cause::Other) {
        returned.error().push_back(
            {Message::tr("If a fix was edited or removed after the file was sent, recheck it with the fixes that the "
                         "suite had then.")});
    }
    throw ErrorListException(returned.error());
}

Run runRecheck(const Run& run, ReturnedQuarantine returned, const Path& history, Progress& progress) {
    returned.holdPendingRows();
    CellEditOverlay overlay = returned.buildOverlay();
    return checkWithOverlay(run, std::move(overlay), history, progress,
                            std::make_shared<const ReturnedQuarantine>(std::move(returned)));
}

}  // namespace rowgate
