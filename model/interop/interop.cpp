#include "model/interop/interop.h"

#include "model/interop/converters.h"

namespace rowgate::interop {

const std::vector<ExportFormat>& getExportFormats() {
    static const std::vector<ExportFormat> instances{
        {"gx", Message::tr("Great Expectations 1.x suite"), ".gx.json", exportGx},
        {"gx-0.18", Message::tr("Great Expectations 0.18 suite"), ".gx.json", exportLegacyGx},
        {"gx-checkpoint", Message::tr("Great Expectations checkpoint script"), "_checkpoint.py", exportCheckpoint},
        {"lhp", Message::tr("Lakehouse Plumber test actions"), ".lhp.yaml", exportLhp},
        {"lhp-expectations", Message::tr("Lakehouse Plumber expectations file"), "_quality.json",
         exportLhpExpectations},
        {"dlt", Message::tr("Databricks pipeline code"), "_pipeline.py", exportDlt},
        {"table-schema", Message::tr("Frictionless Table Schema"), ".schema.json", exportTableSchema}};
    return instances;
}

ConvertedSuite exportSuite(const LoadedSuite& loaded, const ExportFormat& format) {
    const Suite& suite = loaded.getValidSuite();
    ConversionReport report;
    if (!suite.waivers.empty()) report.addOmission("waivers", Message::tr("Waived rows fail in the export."));
    if (!suite.fixes.empty())
        report.addOmission("fixes",
                           Message::tr("The export checks the cells without the suite's fixes, and adds no columns."));
    if (suite.gate.moneyColumn) report.addOmission("gate.money", explainNoEquivalent());
    if (suite.hasSensitiveColumn()) report.addOmission("sensitive", Message::tr("The export masks no values."));
    if (!suite.params.empty())
        report.addDifference("params", Message::tr("Each parameter is fixed at its current value."));
    std::string text = format.write(loaded, report);
    return {std::move(text), report.getWarnings()};
}

namespace {

const Importer& findImporter(const Json& content, const Path& file) {
    static const std::array instances{getGxImporter(), getTableSchemaImporter(), getLhpImporter()};
    const auto* match = std::ranges::find_if(instances, [&](const Importer& item) { return item.canImport(content); });
    if (match != instances.end()) return *match;
    throw ErrorListException(
        {content.contains("rowgate")
             ? Message::tr("This is a Rowgate suite already.")
             : Message::tr("This is not a Great Expectations suite, Lakehouse Plumber file or Table Schema."),
         file.string()});
}

/// Converts an error outside any rule to an `ErrorListException` for `file`.
void runWithFileErrors(const Path& file, const std::function<void()>& callback) {
    if (const Message reason = ConversionReport().convertRule("", callback); !reason.empty())
        throw ErrorListException({reason, file.string()});
}

}  // namespace

std::vector<std::string> listImportSources(const Path& file) {
    const Json content = readExternalFile(file);
    std::vector<std::string> names;
    runWithFileErrors(file, [&] { names = findImporter(content, file).listSources(content); });
    return names;
}

ConvertedSuite importSuite(const ImportRequest& request, Progress& progress) {
    const Json content = readExternalFile(request.file);
    const Importer& importer = findImporter(content, request.file);
    SuiteBuilder builder(request, progress);
    runWithFileErrors(request.file, [&] {
        const std::vector<std::string> names = importer.listSources(content);
        auto chosen = std::ranges::find(names, request.source);
        if (chosen == names.end()) chosen = std::ranges::find(names, request.source, getUnqualifiedName);
        if (!request.source.empty() && chosen == names.end()) {
            throw UnsupportedFeatureError(
                Message::join({Message::tr("It has no rules for a table %1.").arg(quote(request.source)),
                               names.empty() ? Message() : formatSuggestion(request.source, names)}));
        }
        importer.importRules(content, names.empty() ? "" : request.source.empty() ? names.front() : *chosen, builder);
    });
    return builder.buildSuite();
}

}  // namespace rowgate::interop
