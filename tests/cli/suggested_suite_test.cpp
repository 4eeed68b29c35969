#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

TEST(SuggestedSuites, QuarantineNoCreditNoteHouseNumberOrVersion) {
    const ScratchDirectory scratch;
    std::string table = "invoice_no,amount,house_number,version\n";
    for (int row = 0; row < 300; ++row)
        table += std::format("INV{},{},{}{},1.{}{}\n", 1000 + row, 100 + (row % 90), 1 + (row % 140),
                             row % 15 == 0 ? "a" : "", row % 12, row % 20 == 0 ? ".1" : "");
    scratch.writeFile("t.csv", table + "INV1005,-105,6,1.5\n");
    scratch.writeFile("suite.yaml", scratch.runCli({"suggest", "t.csv"}).out);
    const auto result = nlohmann::json::parse(scratch.runCli({"run", "suite.yaml", "t.csv", "--json"}).out);
    EXPECT_EQ(result["verdict"], "warned");
    EXPECT_EQ(result["quarantined_rows"], 0);
}

TEST(SuggestedSuites, HaveNoTestMadeFromTheValuesOfATotalRow) {
    std::string table = "invoice,city,postcode,quantity,total\n";
    for (int row = 0; row < 300; ++row)
        table += std::format("INV{},City{},{},{},{}\n", 1000 + row, row % 4, 10115 + (row % 4), 1 + (row % 9),
                             100 + (row % 90));
    const std::string suite = ScratchDirectory().runCli({"suggest", "-"}, table + "Total,,,1500,99999\n").out;
    EXPECT_THAT(suite, testing::HasSubstr("kind: not_null, columns: [city]"));
    EXPECT_THAT(suite, testing::Not(testing::ContainsRegex("kind: (outlier|not_in_set)")));
}

}  // namespace

}  // namespace rowgate::test
