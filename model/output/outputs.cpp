#include "model/output/outputs.h"

#include <map>
#include <utility>

#include "model/base/hash.h"
#include "model/output/changes_writer.h"
#include "model/output/clean_writer.h"
#include "model/output/failure_writer.h"
#include "model/output/fix_files.h"
#include "model/output/parquet_writer.h"
#include "model/output/result_json.h"
#include "model/output/workbook_writer.h"

namespace rowgate {
namespace {

struct BatchOutput {
    std::string clean;
    std::string quarantine;
    std::string failures;
    std::string changes;
    std::vector<QuarantinedRow> rows{};
};

/// The index of the table as it was delivered. Null if `table` has no overlay.
std::unique_ptr<const RowIndex> indexDeliveredRows(const Table& table, Progress& progress) {
    if (!table.getOriginal()) return nullptr;
    return std::make_unique<const RowIndex>(std::make_shared<const Table>(table.getOriginal()->withFixes(nullptr)),
                                            progress);
}

}  // namespace

std::map<std::string_view, std::string> writeOutputs(const Run& run, OutputDirectory& directory, OutputOptions options,
                                                     Progress& progress) {
    const bool workbook = options.workbook;
    const bool isBlocked = run.result.verdict == Verdict::Blocked;
    const std::unique_ptr<File> parquetInput = options.parquet && !isBlocked ? File::createTemporary() : nullptr;
    File* const clean = isBlocked || parquetInput ? parquetInput.get() : &directory.addFile(cleanName);
    File& quarantine = directory.addFile(quarantineName);
    File& failures = directory.addFile(failuresName);
    const FailureWriter failureWriter(run);
    const File* const workbookFile = workbook ? &directory.addFile(workbookName) : nullptr;
    std::optional<WorkbookWriter> workbookWriter;
    if (workbook) workbookWriter.emplace(run, failureWriter.getQuarantineHeaders(), *workbookFile, directory.getPath());
    const std::unique_ptr<const RowIndex> delivered = indexDeliveredRows(*run.table, progress);
    const ChangesWriter changesWriter(run, delivered.get());
    File* const changes = delivered || !run.suite.fixes.empty() ? &directory.addFile(changesName) : nullptr;
    Hasher quarantineFingerprint;
    const auto write = [&](BatchOutput& outputs) {
        if (clean != nullptr) clean->append(outputs.clean);
        quarantine.append(outputs.quarantine);
        quarantineFingerprint.update(outputs.quarantine);
        failures.append(outputs.failures);
        if (changes != nullptr) changes->append(outputs.changes);
        for (const QuarantinedRow& row : std::exchange(outputs.rows, {})) workbookWriter->addRow(row);
        for (std::string* text : {&outputs.clean, &outputs.quarantine, &outputs.failures, &outputs.changes})
            text->clear();
    };

    std::vector<CleanWriter> cleanWriters(run.table->getWorkerCount(),
                                          CleanWriter(run, options.normalize || options.parquet, options.parquet));
    std::vector<BatchOutput> outputs(run.table->getWorkerCount());
    BatchOutput headers{cleanWriters.front().formatHeader(), failureWriter.formatQuarantineHeader(),
                        failureWriter.formatFailuresHeader(), changesWriter.formatHeader()};
    write(headers);
    const auto process = [&](std::size_t worker, Batch& batch) {
        if (clean != nullptr) cleanWriters[worker].appendBatch(outputs[worker].clean, batch);
        changesWriter.appendBatch(outputs[worker].changes, batch);
        failureWriter.appendBatch(outputs[worker].quarantine, outputs[worker].failures, batch,
                                  workbook ? &outputs[worker].rows : nullptr);
    };
    const std::string fingerprint = run.table->scan(
        {Progress::Stage::Saving, process, [&](std::size_t worker) { write(outputs[worker]); }}, progress);
    if (fingerprint != run.measurement.fingerprint) run.table->getSource().throwChanged();

    std::map<std::string_view, std::string> files{{quarantineName, quarantineFingerprint.getHexDigest()}};
    if (parquetInput) {
        const File& parquet = directory.addFile(cleanParquetName);
        writeParquet(run, cleanWriters.front().getPositions(), *parquetInput, parquet, directory.getPath(), progress);
        files[cleanParquetName] = computeFingerprint(parquet);
    }
    if (workbook) {
        workbookWriter->finishWorkbook(progress);
        files[workbookName] = computeFingerprint(*workbookFile);
    }
    if (changes != nullptr) files[changesName] = computeFingerprint(*changes);
    if (!delivered) return files;
    for (const auto& [name, text] :
         {std::pair(removedName, formatRemovedCsv(run, *delivered)), {fixesName, formatFixesJson(run)}}) {
        File& file = directory.addFile(name);
        file.append(text);
        files[name] = computeFingerprint(file);
    }
    return files;
}

}  // namespace rowgate
