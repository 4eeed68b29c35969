#include "model/service/fixture.h"

#include <algorithm>
#include <map>

#include "model/output/masked_csv_writer.h"
#include "model/service/job.h"
#include "model/source/row_index.h"
#include "model/suite/load.h"
#include "model/suite/sections.h"
#include "model/suite/settings.h"
#include "model/suite/yaml_write.h"

namespace rowgate {

namespace {

using Shape = Parameter::Shape;

constexpr std::size_t maxFullCopyRows = 100;

Parameters getFixtureParameters() {
    return {{"rowgate", Shape::Count},
            {"description", Shape::Text},
            {.key = "table", .shape = Shape::Text, .required = true},
            {"sample", Shape::Flag},
            {"as_of", Shape::Text},
            {"params", Shape::Map},
            {"lookups", Shape::Map},
            {.key = "verdict",
             .shape = Shape::Choice,
             .required = true,
             .choices = {{"passed", {}}, {"warned", {}}, {"blocked", {}}}},
            {"failing", Shape::Section}};
}

/// A fixture's table is plain CSV, regardless of the suite's read options.
Run runFixture(const Path& suitePath, const YamlNode& fixture, const Path& directory, Progress& progress) {
    Overrides overrides{.asOf = fixture["as_of"].text};
    for (const YamlNode& param : fixture["params"].items) overrides.params[param.key] = param.text;
    for (const YamlNode& lookup : fixture["lookups"].items) overrides.lookups[lookup.key] = directory / lookup.text;
    Suite suite = readSuite(suitePath, overrides);
    // Table-level tests are meaningless on a sample.
    const bool isSample =
        Settings(YamlNode::makeMap({{"sample", fixture["sample"].isBlank() ? "no" : fixture["sample"].text}}),
                 {{"sample", Shape::Flag}})
            .getFlag("sample");
    for (Test& test : suite.tests)
        test.enabled = test.enabled && (!isSample || !test.isExplicit() || test.isRowLevel());
    if (isSample) suite.gate.maxBadRows.reset();
    suite.read = {.headerRow = 1,
                  .skipLastRows = 0,
                  .trim = suite.read.trim,
                  .multiline = true,
                  .keepBlankRows = suite.read.keepBlankRows,
                  .expectedNames = suite.read.expectedNames};
    auto table = std::make_shared<const Table>(directory / fixture["table"].text, suite.read, progress);
    return checkTable(std::move(suite), std::move(table), {}, progress);
}

/// Maps each failing test to its failing rows, or to `failed` or `error`.
YamlNode listFailures(const Run& run) {
    YamlNode failing = YamlNode::makeMap();
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        const RowSet& rows = run.measurement.tests[index].failing;
        const Status status = run.result.tests[index].status;
        std::vector<std::string> numbers;
        for (const RowNumber row : rows.getRowsFrom(0, rows.size())) numbers.push_back(std::to_string(row));
        if (numbers.empty() && status != Status::Failed && status != Status::Error) continue;
        failing.set(run.suite.tests[index].name,
                    numbers.empty() ? YamlNode::makeScalar(std::string(getName(status))) : YamlNode::makeList(numbers));
    }
    return failing;
}

Message describeMismatch(const YamlNode& expected, const YamlNode& actual) {
    const auto subtract = [](const YamlNode& left, const YamlNode& right) {
        std::vector<std::string> difference = left.getTexts();
        std::erase_if(difference, [excluded = right.getTexts()](const std::string& row) {
            return std::ranges::contains(excluded, row);
        });
        return difference;
    };
    const std::vector<std::string> missing = subtract(expected, actual);
    const std::vector<std::string> extra = subtract(actual, expected);
    return Message::join(
        {missing.empty() ? Message() : Message::tr("Expected and not found: %1.").arg(formatList(missing, 20)),
         extra.empty() ? Message() : Message::tr("Found and not expected: %1.").arg(formatList(extra, 20))});
}

RowSet selectSampleRows(const Run& run, const RowSet& allRows) {
    constexpr std::size_t rowsPerTest = 3;
    constexpr std::size_t cleanRowCount = 10;
    if (allRows.size() <= maxFullCopyRows) return allRows;
    RowSet selected;
    RowSet clean = allRows;
    for (const TestMeasure& measure : run.measurement.tests) {
        clean -= measure.failing;
        for (const RowNumber row : measure.failing.getRowsFrom(0, rowsPerTest)) {
            selected.add(row);
            if (const std::optional<RowNumber> other = measure.findRelatedRow(row)) selected.add(*other);
        }
    }
    selected.add(clean.getRowsFrom(0, cleanRowCount));
    return selected;
}

std::string formatSampleCsv(const Run& run, Progress& progress) {
    // A run of the fixture applies the fixes, so the copy must not have them already.
    const auto table = std::make_shared<const Table>(run.table->withFixes(nullptr));
    MaskedCsvWriter copy(run.suite, *table, MaskedCsvWriter::Masking::Sensitive, Scrambler::generateKey());
    std::string text = copy.formatHeader();
    const RowIndex index(table, progress);
    const RowSet selected = selectSampleRows(run, index.getRows());
    for (const Row& row : index.readRows(selected.getRowsFrom(0, selected.size()))) copy.appendRow(text, row);
    return text;
}

}  // namespace

Path getFixtureDirectory(const Path& suite) {
    return suite.parent_path() / (suite.stem().string() + ".fixtures");
}

std::vector<Path> listFixtures(const Path& suite) {
    std::vector<Path> fixtures;
    std::error_code errorCode;
    for (const auto& entry : std::filesystem::directory_iterator(getFixtureDirectory(suite), errorCode)) {
        if (entry.path().extension() == ".yaml") fixtures.push_back(entry.path());
    }
    std::ranges::sort(fixtures);
    return fixtures;
}

FixtureResult verifyFixture(const Path& suite, const Path& fixture, Progress& progress) {
    const YamlNode root = parseSuite(readSuiteText(fixture), fixture);
    Result<void> validation = tryInvoke([&] {
        const Settings settings(root, getFixtureParameters());
        if (root["failing"].kind != YamlNode::Kind::Map && !root["failing"].isBlank())
            settings.throwError("failing", Message::tr("A mapping is expected, as in {test: [2, 5]}."));
    });
    if (!validation) {
        for (Error& error : validation.error()) error.file = fixture.string();
        throw ErrorListException(validation.error());
    }
    const Run run = runFixture(suite, root, fixture.parent_path(), progress);
    YamlNode actual = listFailures(run);
    for (const YamlNode& expected : root["failing"].items) actual.getOrInsert(expected.key);

    FixtureResult result;
    for (const YamlNode& entry : actual.items) {
        FixtureResult::Detection detection{entry.key, {}, describeMismatch(root["failing"][entry.key], entry)};
        for (const YamlNode& row : entry.items) detection.rows.push_back(static_cast<RowNumber>(std::stoul(row.text)));
        if (!std::ranges::contains(run.suite.tests, entry.key, &Test::name))
            detection.mismatch = Message::tr("The suite has no such test.");
        result.detections.push_back(std::move(detection));
    }
    if (root["verdict"].text != getName(run.result.verdict))
        result.verdictMismatch = Message::tr("The verdict is %1, and should be %2.")
                                     .arg(getName(run.result.verdict))
                                     .arg(root["verdict"].text);
    for (const Test& test : run.suite.tests) {
        if (test.isExplicit()) result.tests.push_back(test.name);
    }
    return result;
}

Path saveFixture(const Run& run, const std::string& name, Progress& progress) {
    constexpr std::uint64_t maxLookupBytes = 1U << 20U;
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        throw ErrorListException({Message::tr("%1 cannot be the name of a file.").arg(quote(name))});
    const Path directory = getFixtureDirectory(run.suite.path);
    YamlNode fixture = YamlNode::makeMap({{"rowgate", std::to_string(suiteFormatVersion)},
                                          {"table", name + ".csv"},
                                          {"as_of", formatIso(Decimal(run.suite.now), Type::DateTime)}});
    std::map<std::string, std::string> files{{name + ".csv", formatSampleCsv(run, progress)}, {name + ".yaml", ""}};
    if (run.measurement.rowCount > maxFullCopyRows) fixture.set("sample", YamlNode::makeScalar("true"));
    for (const auto& [param, value] : run.suite.params) {
        if (!value.empty()) fixture.getOrInsert("params").set(param, YamlNode::makeScalar(value));
    }
    // Copy small lookups, so that the fixture stays valid when they change.
    for (std::size_t copyCount = 0; const auto& lookup : run.measurement.lookups) {
        if (!lookup) continue;
        const Path& source = lookup->getDefinition().table;
        std::string copy = proximate(source, directory).generic_string();
        if (is_regular_file(source) && file_size(source) <= maxLookupBytes) {
            copy = join({name, std::to_string(++copyCount), source.filename().string()}, ".");
            files[copy] = File::open(source)->read(0, maxLookupBytes);
        }
        fixture.getOrInsert("lookups").set(lookup->getDefinition().name, YamlNode::makeScalar(copy));
    }
    for (const auto& [file, bytes] : files) {
        if (exists(directory / file))
            throw ErrorListException(
                {Message::tr("There is a fixture of this name already."), (directory / file).string()});
    }
    files.erase(name + ".yaml");
    create_directories(directory);
    const Result<void> saved = tryInvoke([&] {
        for (const auto& [file, bytes] : files) saveFile(directory / file, bytes);
        const Run fixtureRun = runFixture(run.suite.path, fixture, directory, progress);
        fixture.set("verdict", YamlNode::makeScalar(std::string(getName(fixtureRun.result.verdict))));
        fixture.set("failing", listFailures(fixtureRun));
        saveFile(directory / (name + ".yaml"), writeYaml(fixture, "failing"));
    });
    if (saved) return directory / (name + ".yaml");
    std::error_code ignored;
    for (const auto& [file, bytes] : files) remove(directory / file, ignored);
    remove(directory, ignored);
    throw ErrorListException(saved.error());
}

}  // namespace rowgate
