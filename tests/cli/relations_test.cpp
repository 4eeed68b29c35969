// Findings across columns, through `rowgate inspect` and `rowgate suggest`.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>
#include <random>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class RelationFindings : public ::testing::Test {
protected:
    /// `makeRow` gets the row number, from 2.
    void writeTable(const std::string& header, int rowCount, const std::function<std::string(int)>& makeRow) const {
        std::string table = header + '\n';
        for (int number = 2; number < rowCount + 2; ++number) (table += makeRow(number)) += '\n';
        scratch.writeFile("t.csv", table);
    }

    /// Each finding of `kind` as "columns: count: sentence".
    [[nodiscard]] Strings listFindings(const std::string& kind) const {
        const ProcessResult process = scratch.runCli({"inspect", "t.csv", "--json"});
        const nlohmann::json result = nlohmann::json::parse(process.out);
        Strings findings;
        for (const nlohmann::json& finding : result["findings"]) {
            if (finding["kind"] != kind) continue;
            findings.push_back(std::format("{}: {}: {}", join(finding["columns"].get<Strings>()),
                                           finding["count"].dump(), finding["sentence"].get<std::string>()));
        }
        return findings;
    }

    [[nodiscard]] std::string suggestSuiteText() const { return scratch.runCli({"suggest", "t.csv"}).out; }

    int drawBelow(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }

    ScratchDirectory scratch;
    std::mt19937 random{11};  // NOLINT(bugprone-random-generator-seed): tests are repeatable
};

TEST_F(RelationFindings, DependencyBlamesTheDependentCell) {
    writeTable("id,depot,route", 400,
               [](int row) { return std::format("{},D{},R{}", row, row % 40, (row == 100 ? 3 : row) % 8); });
    EXPECT_THAT(listFindings("dependency"), ElementsAre(HasSubstr("route, depot: 1: Rows with the same “depot”")));
}

TEST_F(RelationFindings, WrongDeterminantIsNotBlamedOnItsDependents) {
    // Each of three equivalent columns is wrong in one row.
    writeTable("id,a,b,c", 400, [](int row) {
        const auto getValue = [&](int wrongRow) { return (row + (row == wrongRow ? 7 : 0)) % 40; };
        return std::format("{},A{},B{},C{}", row, getValue(50), getValue(60), getValue(70));
    });
    EXPECT_THAT(
        listFindings("dependency"),
        testing::UnorderedElementsAre(HasSubstr("a, b, c: 1:"), HasSubstr("b, a, c: 1:"), HasSubstr("c, a, b: 1:")));
}

TEST_F(RelationFindings, DeterminantMayHaveTwoColumns) {
    writeTable("id,product,region,tariff", 900, [&](int row) {
        const int product = drawBelow(10);
        const int region = drawBelow(6);
        return std::format("{},P{},R{},T{}", row, product, region,
                           (product * 3 + region * 5 + (row == 77 ? 1 : 0)) % 13);
    });
    EXPECT_THAT(listFindings("dependency"), testing::Contains(HasSubstr("tariff, product, region: 1:")));
}

TEST_F(RelationFindings, NearKeysSkewAndSubgroupsAreNotDependencies) {
    writeTable("ticket,county,town,flag,constant", 1200, [&](int row) {
        const int county = drawBelow(30);
        return std::format("T{},C{},W{}-{},{},x", row - (row % 200 == 0 ? 1 : 0), county, county,
                           drawBelow(10) == 0 ? 1 : 0, drawBelow(40) == 0 ? "held" : "open");
    });
    EXPECT_THAT(listFindings("dependency"), IsEmpty());
}

TEST_F(RelationFindings, ConflictingCopiesAreFoundEvenIfManyRowsDiffer) {
    writeTable("id,part,length,width", 1500, [&](int row) {
        const int part = row % 60;
        return std::format("{},P{},{},{}", row, part, 1000 + part * 50 + (drawBelow(10) == 0 ? 1 + drawBelow(40) : 0),
                           7000 + part * 50 + (drawBelow(10) < 4 ? 1 + drawBelow(40) : 0));
    });
    EXPECT_THAT(listFindings("dependency"),
                testing::IsSupersetOf({HasSubstr("length, part:"), HasSubstr("width, part:")}));
}

TEST_F(RelationFindings, RoundedProductIsFound) {
    writeTable("quantity,price,total", 300, [&](int row) {
        const int quantity = 1 + drawBelow(20);
        const int price = 10'000 + drawBelow(900'000);
        const int cents = (quantity * price + 50) / 100 + (row == 40 ? 100 : 0);
        return std::format("{},{}.{:04},{}.{:02}", quantity, price / 10'000, price % 10'000, cents / 100, cents % 100);
    });
    EXPECT_THAT(listFindings("arithmetic"),
                ElementsAre(HasSubstr("total, quantity, price: 1: total = quantity * price")));
    EXPECT_THAT(suggestSuiteText(), HasSubstr("ABS(total - (quantity * price)) <= 0.005"));
}

TEST_F(RelationFindings, FormulaMustHoldWhenAnOperandVaries) {
    writeTable("quantity,class,category", 400, [&](int row) {
        const int category = 10 + drawBelow(80);
        return std::format("{},{},{}", row % 15 == 0 ? 3 : 1, category * 100 + drawBelow(40), category);
    });
    EXPECT_THAT(listFindings("arithmetic"), IsEmpty());
}

TEST_F(RelationFindings, SumOfSeveralColumnsIsFoundOnce) {
    writeTable("q1,q2,q3,q4,annual,other", 200, [&](int row) {
        const std::array values{drawBelow(500), drawBelow(500), drawBelow(500), drawBelow(500)};
        return std::format("{},{},{},{},{},{}", values[0], values[1], values[2], values[3],
                           values[0] + values[1] + values[2] + values[3] + (row % 50 == 0 ? 9 : 0), drawBelow(2000));
    });
    EXPECT_THAT(listFindings("arithmetic"), ElementsAre(HasSubstr(": 4: annual = q1 + q2 + q3 + q4 holds")));
}

TEST_F(RelationFindings, DuplicateRowsAreReportedWithTheirAmount) {
    writeTable("voucher,supplier,amount", 300, [](int row) {
        const int source = row > 298 ? row - 200 : row;
        return std::format("V{},S{},{}.25", source, source % 17, source);
    });
    EXPECT_THAT(
        listFindings("duplicate_rows"),
        ElementsAre(testing::AllOf(HasSubstr(": 3: "), HasSubstr("row 299 repeats row 99"), HasSubstr("add 300.75"))));
}

TEST_F(RelationFindings, RowsOfFewCategoriesMayRepeat) {
    writeTable("answer,gender,band", 300,
               [&](int) { return std::format("A{},G{},B{}", drawBelow(5), drawBelow(2), drawBelow(30)); });
    EXPECT_THAT(listFindings("duplicate_rows"), IsEmpty());
    EXPECT_THAT(suggestSuiteText(), Not(HasSubstr("kind: unique")));
}

TEST_F(RelationFindings, CompositeKeyIsFoundDespiteADuplicate) {
    writeTable("store,week,sales", 400, [&](int row) {
        const int index = row == 200 ? 20 : row;
        return std::format("S{},{},{}.5", index % 20, index / 20, drawBelow(9000));
    });
    EXPECT_THAT(listFindings("composite_key"), ElementsAre(HasSubstr("store, week: 1:")));
}

TEST_F(RelationFindings, OverwrittenSequenceIsFoundButNotAForeignKey) {
    int customerCount = 0;
    writeTable("reading,tick,customer", 400, [&](int row) {
        const int customer = customerCount == 0 || drawBelow(2) == 0 ? ++customerCount : 1 + drawBelow(customerCount);
        return std::format("{}.5,{},{}", drawBelow(9000), row > 20 && row % 4 == 0 ? 2 + drawBelow(15) : row, customer);
    });
    EXPECT_THAT(listFindings("repeated_value"), ElementsAre(HasSubstr("tick: 95:")));
}

TEST_F(RelationFindings, RandomCodesMayRepeatByChance) {
    writeTable("id,customer_id,amount", 2000,
               [&](int row) { return std::format("{},C{:05},{}.5", row, drawBelow(100'000), drawBelow(9000)); });
    EXPECT_THAT(listFindings("repeated_value"), IsEmpty());
}

TEST_F(RelationFindings, ShiftedHeaderIsFound) {
    const auto makeRow = [](int row) { return std::format("K{},2026-03-{:02},{}.50,Bonn", row, 1 + row % 28, row); };
    writeTable("ref,order_date,amount,city", 40, makeRow);
    EXPECT_THAT(listFindings("header_mismatch"), IsEmpty());
    writeTable("order_date,amount,city,note", 40, makeRow);
    EXPECT_THAT(listFindings("header_mismatch"), ElementsAre(HasSubstr("fit “amount” are under “city”")));
}

}  // namespace
}  // namespace rowgate::test
