#include "tests/fuzz/targets.h"

#include <stdexcept>

#include "model/base/text.h"
#include "model/discovery/suggest.h"
#include "model/interop/interop.h"
#include "model/service/engine_job.h"
#include "model/suite/lint.h"
#include "model/suite/plan.h"
#include "model/suite/yaml_write.h"
#include "model/value/format_inference.h"
#include "tests/support/dirty_data.h"
#include "tests/support/workbook.h"

namespace rowgate::test {
namespace {

const ScratchDirectory& getScratch() {
    static const ScratchDirectory scratch;
    return scratch;
}

void checkInvariant(bool condition, const std::string& message) {
    if (!condition) throw std::logic_error(message);
}

/// Returns nullopt if `callback` rejects its input. Throws on an internal error.
template <class Callback>
auto tryUnlessRejected(const Callback& callback) -> std::optional<decltype(callback())> {
    const auto result = tryInvoke(callback);
    if (result) return *result;
    for (const Error& error : result.error()) {
        const std::string text = error.describe();
        checkInvariant(!text.starts_with("Rowgate stopped on"), text);
    }
    return {};
}

/// Limits full runs to some inputs, so that most of the time is spent in the parser.
bool shouldRunPipeline(std::string_view bytes) {
    return bytes.size() % 8 == 0;
}

Strings readRows(const Path& path, std::size_t blockSize) {
    Progress progress;
    Strings rows;
    Table(path, {}, progress, {.blockSize = blockSize}).forEachRow(~std::size_t{0}, [&](const Row& row) {
        rows.push_back(std::to_string(row.number) + (row.isMalformed() ? "!" : ":") + join(row.cells, "|"));
    });
    return rows;
}

/// Checks that the rows are independent of the block size, and that a run counts every row.
void checkTableInvariants(const Path& path, bool runsPipeline) {
    const std::optional<Strings> rows = tryUnlessRejected([&] { return readRows(path, ExecutionOptions().blockSize); });
    checkInvariant(rows == tryUnlessRejected([&] { return readRows(path, 7); }),
                   "The rows depend on the size of a block");
    if (!rows || !runsPipeline) return;
    Progress progress;
    const auto table = std::make_shared<const Table>(path, ReadOptions(), progress);
    const auto suggested = tryUnlessRejected([&] { return suggestSuite(*table, {}, progress).text; });
    if (!suggested) return;
    const Suite suite = loadSuite(parseSuite(*suggested, "suite.yaml"), "suite.yaml").getValidSuite();
    const Run run = checkTable(suite, table, {}, progress);
    checkInvariant(run.measurement.rowCount == rows->size(), "rowCount differs from the rows read");
    saveRun(run, {.outputDirectory = getScratch().getPath("out"), .replace = true, .normalize = rows->size() % 2 == 0},
            progress);
}

void fuzzText(std::string_view bytes) {
    checkTableInvariants(getScratch().writeFile("table.csv", bytes), shouldRunPipeline(bytes));
}

void fuzzJson(std::string_view bytes) {
    checkTableInvariants(getScratch().writeFile("table.json", bytes), shouldRunPipeline(bytes));
}

/// `bytes` is the rows, shared strings and styles, separated by form feeds.
void fuzzSheet(std::string_view bytes) {
    const QByteArrayList sections = QByteArray(bytes.data(), std::ssize(bytes)).split('\f');
    std::map<std::string, std::string> parts = makeWorkbookParts(sections[0].toStdString());
    if (sections.size() > 1) parts["xl/strings.xml"] = sections[1].toStdString();
    if (sections.size() > 2) parts["xl/styles.xml"] = sections[2].toStdString();
    checkTableInvariants(writeZip(getScratch().getPath("table.xlsx"), parts), shouldRunPipeline(bytes));
}

void checkRoundTrip(const std::string& cell, const CellFormat& format) {
    Vector cells;
    cells.assignCell(cell, SourceCellType::Text);
    parseCells(cells, format);
    if (cells.state[0] != State::Valid) return;
    const std::string canonical = formatPlain(cells, 0, format.type);
    const Scalar reparsed = parseCellText(canonical, {.type = format.type});
    if (reparsed.state == State::Valid)
        checkInvariant(reparsed.number == cells.number[0], cell + " does not round-trip as " + canonical);
}

/// `bytes` is a date pattern followed by one cell per line.
void fuzzCells(std::string_view bytes) {
    Strings lines;
    for (const QString& line : QString::fromUtf8(bytes.data(), std::ssize(bytes)).split('\n'))
        lines.push_back(line.toStdString());
    std::vector<CellFormat> formats = inferFormats(lines);
    for (const Type type : {Type::Integer, Type::Decimal}) {
        formats.push_back({.type = type});
        formats.push_back({.type = type, .number = {',', {".", " "}, {"€", "kr."}, true, true}});
    }
    for (const Type type : {Type::Date, Type::DateTime, Type::Time}) {
        formats.push_back({.type = type});
        if (const auto pattern = TimePattern::compile(lines[0], type))
            formats.push_back(
                {.type = type, .time = {{*pattern}, TimeZone::fromName("America/Sao_Paulo").value_or(TimeZone())}});
    }
    for (const CellFormat& format : formats) {
        for (const std::string& line : lines) {
            if (format.type != Type::Boolean) checkRoundTrip(line, format);
            formatTypedCell(line, SourceCellType::Number, format);
        }
    }
    describeFormatSuggestions(lines, formats.back());
}

void exerciseSuite(const LoadedSuite& loaded, bool shouldExport) {
    static const Path table = getScratch().writeFile("dirty.csv", makeDirtyTable(1, 40));
    static const Path codes = getScratch().writeFile("codes.csv", makeDirtyTable(2, 10));
    lintSuite(loaded);
    if (!loaded.errors.empty()) return;
    Progress progress;
    // The fuzzer must not open arbitrary lookup paths.
    if (std::ranges::any_of(loaded.suite.lookups, [](const auto& lookup) { return lookup.table != codes; })) return;
    tryUnlessRejected([&] {
        return checkTable(loaded.suite, std::make_shared<const Table>(table, loaded.suite.read, progress), {},
                          progress);
    });
    if (!shouldExport) return;
    formatPlan(loaded);
    for (const interop::ExportFormat& format : interop::getExportFormats())
        tryUnlessRejected([&] { return interop::exportSuite(loaded, format); });
    if (!loaded.suite.table.empty()) return;
    for (const sql::Target target : {sql::Target::Postgres, sql::Target::Spark})
        tryUnlessRejected([&] { return generateEngineScript(loaded.suite, {}, target, progress); });
}

void fuzzExpression(std::string_view bytes) {
    static const YamlNode schema = parseYaml("rowgate: 1\n" + makeDirtySchema("codes.csv"));
    YamlNode root = schema;
    root.erase("lookups");
    root.set("tests", YamlNode::makeList());
    root.getOrInsert("tests").insert(
        0, YamlNode::makeMap({{"kind", "condition"},
                              {"expression", QString::fromUtf8(bytes.data(), std::ssize(bytes)).toStdString()}}));
    exerciseSuite(loadSuite(root, getScratch().getPath("suite.yaml")), shouldRunPipeline(bytes));
}

/// Checks that a suite round-trips through serialization and in-place editing.
void fuzzSuite(std::string_view bytes) {
    const Path path = getScratch().getPath("suite.yaml");
    std::optional<YamlNode> root = tryUnlessRejected([&] { return parseSuite(bytes, path); });
    if (!root || root->find("include") != nullptr) return;
    checkInvariant(parseYaml(writeYaml(*root)) == *root, "writeYaml does not round-trip");
    if (const auto loaded = tryUnlessRejected([&] { return loadSuite(*root, path); }))
        exerciseSuite(*loaded, shouldRunPipeline(bytes));
    root->set("tier", YamlNode::makeScalar("gold"));
    if (const auto edited = tryUnlessRejected([&] { return rewriteYaml(std::string(bytes), *root); }))
        checkInvariant(parseYaml(*edited) == *root, "rewriteYaml does not round-trip");
}

void fuzzImport(std::string_view bytes) {
    Progress progress;
    const auto converted = tryUnlessRejected(
        [&] { return interop::importSuite({getScratch().writeFile("rules.yaml", bytes)}, progress); });
    if (converted)
        checkInvariant(loadSuite(parseYaml(converted->text), "suite.yaml").errors.empty(), "Invalid imported suite");
}

}  // namespace

const std::map<std::string, FuzzTarget>& getFuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"text", fuzzText},
                                                           {"json", fuzzJson},
                                                           {"sheet", fuzzSheet},
                                                           {"cells", fuzzCells},
                                                           {"expression", fuzzExpression},
                                                           {"suite", fuzzSuite},
                                                           {"import", fuzzImport}};
    return targets;
}

}  // namespace rowgate::test
