#include <QPlainTextEdit>

#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

TEST_F(Designer, ImportsExternalRulesForOpenTable) {
    openSuite();
    user.triggerMenu("Import another tool's rules…");
    user.chooseFile(directory.writeFile("rules.json", R"({"expectations": [
        {"type": "expect_column_values_to_be_unique", "kwargs": {"column": "id"}},
        {"type": "expect_column_kl_divergence_to_be_less_than", "kwargs": {"column": "amount"}}]})"));
    user.click("Yes, for this table");
    user.waitForLabel("1 rule is omitted.");
    EXPECT_THAT(user.find<QPlainTextEdit>("Omitted and changed rules")->toPlainText(), HasText("amount_kl_divergence"));
    user.click("Import");
    user.waitUntilIdle();
    EXPECT_EQ(user.getContext().document.getPath(), directory.getPath("rules.yaml"));
    EXPECT_TRUE(user.getContext().document.isModified());
    EXPECT_THAT(user.getVerdictDetail(), HasText("id_be_unique"));
}

TEST_F(Designer, ExportsSuiteToExternalFormat) {
    openSuite("tests: [{name: positive, kind: range, column: amount, above: 0}]");
    user.triggerMenu("Export the suite to another tool…");
    user.selectOption("Format", "Databricks pipeline code");
    user.waitForLabel("1 rule is omitted.");
    user.click("Save…");
    user.chooseFile(directory.getPath("pipeline.py"));
    Driver::waitUntil("the file", [&] { return directory.readFile("pipeline.py").has_value(); });
    EXPECT_THAT(*directory.readFile("pipeline.py"), HasSubstr("\"positive\": \"coalesce(("));
}

}  // namespace
}  // namespace rowgate::ui::test
