#include <toml++/toml.h>

#include "model/interop/interop.h"
#include "model/suite/yaml_write.h"
#include "tests/fuzz/targets.h"
#include "tests/support/dirty_data.h"

namespace rowgate::test {
namespace {

Strings readCaseValues(std::string_view key) {
    Strings values;
    for (const auto& file : std::filesystem::directory_iterator(ROWGATE_SOURCE_DIR "/tests/cases")) {
        if (file.path().extension() != ".toml") continue;
        toml::table cases = toml::parse_file(file.path().string());
        for (toml::node& testCase : *cases["case"].as_array()) {
            if (const auto text = testCase.at_path(key).value<std::string>()) values.push_back(*text);
        }
    }
    return values;
}

Strings makeSuiteSeeds() {
    Strings seeds;
    for (const std::string& body : readCaseValues("suite")) seeds.push_back("rowgate: 1\n" + body);
    const std::string schema = "rowgate: 1\n" + makeDirtySchema("codes.csv");
    const YamlNode root = parseYaml(schema + makeAllKindsTests());
    for (const YamlNode& test : root["tests"].items) seeds.push_back(schema + "  - " + writeFlowYaml(test) + "\n");
    return seeds;
}

Strings makeImportSeeds() {
    Strings seeds;
    for (const std::string& body : readCaseValues("suite")) {
        for (const interop::ExportFormat& format : interop::getExportFormats()) {
            const auto converted = tryInvoke(
                [&] { return interop::exportSuite(loadSuite(parseYaml("rowgate: 1\n" + body), "case.yaml"), format); });
            if (converted && !format.suffix.ends_with(".py")) seeds.push_back(converted->text);
        }
    }
    return seeds;
}

Strings makeExpressionSeeds() {
    Strings seeds;
    const YamlNode tests = parseYaml("tests:\n" + makeRandomConditions(1, 100))["tests"];
    for (const YamlNode& test : tests.items) seeds.push_back(test["expression"].text);
    return seeds;
}

}  // namespace

Strings getFuzzSeeds(const std::string& target) {
    if (target == "text") return readCaseValues("table");
    if (target == "suite") return makeSuiteSeeds();
    if (target == "import") return makeImportSeeds();
    if (target == "expression") return makeExpressionSeeds();
    if (target == "json")
        return {R"([{"a": 1.5e3, "b": {"c": [1, null]}}, {"a": "\u00e9\n", "d": true}])",
                "{\"a\":1,\"b\":\"x\"}\n{\"a\":-2.5,\"b\":\"y\\\"\"}\n{\"a\":null,\"b\":false}\n{\"b\":\n"};
    if (target == "sheet")
        return {
            "<row r='1'><c r='A1' t='s'><v>0</v></c><c t='inlineStr'><is><t>a&amp;_x000D_</t></is></c></row>"
            "<row r='3' hidden='1'><c s='1'><v>45000</v></c><c t='b'><v>1</v></c></row>"
            "<row><c s='4'><f>A1</f><v>1.25E4</v></c><c r='B4' t='e'><v>#N/A</v></c></row>"
            "<row><c s='3'><v>0.5</v></c><c t='d'><v>2026-01-31</v></c><c t='str'><v>&#233;</v></c></row>",
            "<row><c t='s'><v>0</v></c></row><row><c "
            "s='0'><v>2</v></c></row>\f<sst><si><t><![CDATA[a]]></t></si></sst>\f"
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[h]:mm'/></numFmts><cellXfs><xf "
            "numFmtId='164'/></cellXfs></styleSheet>"};
    return {"DD/MM/YYYY\n31/01/2026\n1.250,50\n(€ 5)\n1e-3\n99999999999999999999999999999999999999",
            "D MMM YY h:mm A\n5 Sept 26 1:30 PM\n12-\n2026-01-31T10:00:00.123+01:00",
            "excel_serial\n45000.25\n23:59:59.9", "YYYY-MM-DD HH:mm:ss Z\n9999-12-31 23:59:59 -0330\n0001-01-01"};
}

}  // namespace rowgate::test
