#pragma once

#include <gmock/gmock.h>

#include "model/interop/external_file.h"
#include "model/interop/interop.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

inline constexpr const char* ordersSuite = R"(table: 'spark:shop.orders'
schema:
  columns:
    - {name: id, type: integer, nullable: false}
    - {name: status}
tests:
  - {name: key, kind: unique, column: id}
  - {name: known, kind: in_set, column: status, values: [new, paid], action: warn}
  - {name: positive, kind: range, column: id, above: 0, threshold: 25%}
)";

inline interop::ConvertedSuite exportAs(const std::string& suiteBody, std::string_view format) {
    const ScratchDirectory scratch;
    return exportSuite(loadSuiteFile(scratch.writeSuite(suiteBody)),
                       *std::ranges::find(interop::getExportFormats(), format, &interop::ExportFormat::name));
}

inline interop::ConvertedSuite importFile(const std::string& fileName, std::string_view content) {
    const ScratchDirectory scratch;
    Progress progress;
    return interop::importSuite({scratch.writeFile(fileName, content), scratch.getPath()}, progress);
}

inline Strings getOmittedNames(const interop::ConvertedSuite& conversion) {
    Strings names;
    for (const interop::ConversionWarning& warning : conversion.warnings) {
        if (warning.isOmitted) names.append_range(warning.names);
    }
    return names;
}

/// Compares YAML by content. Ignores comments and the tests that are disabled, whose descriptions are messages.
inline void expectYaml(const std::string& actual, std::string_view expected) {
    YamlNode root = parseYaml(actual);
    if (root.find("tests") != nullptr)
        std::erase_if(root.getOrInsert("tests").items,
                      [](const YamlNode& test) { return test["enabled"].text == "false"; });
    EXPECT_TRUE(root == parseYaml(expected)) << actual;
}

/// The value of `SUITE` in an exported Python script.
inline Json readScriptSettings(const std::string& script) {
    const ProcessResult python = ScratchDirectory().runProgram(
        "python3",
        {"-c",
         "import ast, json, sys\nbody = ast.parse(sys.stdin.buffer.read()).body\n"
         "print(json.dumps(next(ast.literal_eval(node.value) for node in body if isinstance(node, ast.AnnAssign))))"},
        script);
    EXPECT_EQ(python.exitCode, 0) << python.err;
    return Json::parse(python.out);
}

}  // namespace rowgate::test
